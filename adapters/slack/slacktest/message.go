package slacktest

import (
	"container/list"
	"context"
	"encoding/json"
	"slices"
)

// Content is what a message or view shows.
type Content struct {
	Raw     string // the text as sent, markup included, a line for each piece
	Text    string // the same as read: mentions and dates (in UTC) resolved, escapes undone
	Buttons []Button
	Menus   []Field  // those outside a form's inputs, which tell the app of a choice at once
	Pings   []string // user ids, "channel", "here" and "everyone"; an edit notifies none of them
	Blocks  json.RawMessage
}

// Button is a button that can be seen.
type Button struct{ Label, ActionID, BlockID, Value, Style, URL string }

// HasButton reports whether a button has this label.
func (c Content) HasButton(label string) bool {
	return slices.ContainsFunc(c.Buttons, func(b Button) bool { return b.Label == label })
}

// Message is a message as it stood when read.
type Message struct {
	Content
	ChannelID string
	TS        string
	ThreadTS  string
	From      string // a user id
	OnlyFor   string // the user who sees an ephemeral message
	Fallback  string // the top-level text, which notifications show
	Files     []File
}

type message struct {
	Message
	channel    *Channel
	shelf      *list.List // the channel's messages, or one person's ephemerals
	onShelf    *list.Element
	inOrder    *list.Element
	awaiting   waiters
	hasReplies bool
}

// post shows a new message, of which ChannelID and TS are filled in here.
func (s *Server) post(c *Channel, body Message, by cause) *message {
	body.ChannelID, body.TS = c.ID, s.newTS()
	if parent := s.messages[body.ThreadTS]; parent == nil {
		body.ThreadTS = "" // Slack then posts in the channel, and reports no error
	} else if body.OnlyFor == "" {
		parent.hasReplies = true
	}
	m := &message{Message: body, channel: c, shelf: &c.messages}
	if m.OnlyFor != "" {
		m.shelf = &s.users[m.OnlyFor].ephemerals
	}
	m.onShelf, m.inOrder = m.shelf.PushBack(m), s.oldest.PushBack(m)
	s.messages[m.TS] = m
	if s.opts.Load && m.OnlyFor != "" && m.shelf.Len() > loadEphemerals {
		s.forget(m.shelf.Front().Value.(*message))
	}
	if s.opts.Load && s.oldest.Len() > loadMessages {
		s.forget(s.oldest.Front().Value.(*message))
	}
	s.show(Created, m, by)
	if m.From == c.w.Bot.ID {
		m.echo(m.wire())
	}
	return m
}

func (s *Server) edit(m *message, body Message, by cause) { m.echo(s.rewrite(m, body, by)) }

// rewrite changes a message, and returns the event that tells of it.
func (s *Server) rewrite(m *message, body Message, by cause) object {
	before, ts := m.wire(), s.newTS()
	m.Content, m.Fallback = body.Content, body.Fallback
	s.show(Edited, m, by)
	after := m.wire()
	after["edited"] = object{"user": m.From, "ts": ts}
	return object{"subtype": "message_changed", "hidden": true, "ts": ts, "message": after, "previous_message": before}
}

func (s *Server) remove(m *message, by cause) {
	s.forget(m)
	s.show(Deleted, m, by)
	m.echo(object{"subtype": "message_deleted", "hidden": true, "ts": s.newTS(), "deleted_ts": m.TS, "previous_message": m.wire()})
}

func (s *Server) forget(m *message) {
	m.shelf.Remove(m.onShelf)
	s.oldest.Remove(m.inOrder)
	delete(s.messages, m.TS)
}

func (s *Server) show(kind ChangeKind, m *message, by cause) {
	c := Change{Kind: kind, Message: m.Message}
	if m.OnlyFor != "" {
		c.Surface, c.Audience = Ephemeral, m.OnlyFor
	} else if m.channel.owner != nil {
		c.Surface, c.Audience = InDM, m.channel.owner.ID
	}
	waiting := []*waiters{&m.awaiting}
	if c.Audience != "" && kind == Created && by.delivery == nil {
		waiting = append(waiting, &s.users[c.Audience].awaiting[c.Surface])
	}
	s.record(c, by, waiting...)
	m.channel.changed.fire()
}

// echo tells the app of activity in its DMs, its own included.
func (m *message) echo(event object) {
	if c := m.channel; c.owner != nil && m.OnlyFor == "" && c.w.install.has("im:history") {
		c.w.s.send(m.dmEvent(event))
	}
}

func (m *message) dmEvent(event object) *Delivery {
	event["type"], event["channel"], event["channel_type"], event["event_ts"] = "message", m.ChannelID, "im", event["ts"]
	return m.channel.w.newEvent(event.json())
}

func (m *message) wire() object {
	w := m.channel.w
	o := object{"type": "message", "user": m.From, "text": m.Fallback, "ts": m.TS, "team": w.ID}
	if m.From == w.Bot.ID {
		o["bot_id"], o["app_id"] = w.install.botID, AppID
	}
	if m.Blocks != nil {
		o["blocks"] = m.Blocks
	}
	if m.thread() != "" {
		o["thread_ts"] = m.thread()
	}
	return o
}

// thread is the thread_ts that Slack reports, which for a message with replies is its own ts.
func (m *message) thread() string {
	if m.hasReplies {
		return m.TS
	}
	return m.ThreadTS
}

func (s *Server) snapshot(shelf *list.List) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := make([]Message, 0, shelf.Len())
	for e := shelf.Front(); e != nil; e = e.Next() {
		all = append(all, e.Value.(*message).Message)
	}
	return all
}

// Messages lists what everyone in the channel sees, oldest first.
func (c *Channel) Messages() []Message { return c.w.s.snapshot(&c.messages) }

// Ephemerals lists the messages that only this person sees, in any channel, oldest first.
func (u *User) Ephemerals() []Message { return u.w.s.snapshot(&u.ephemerals) }

// DMs lists both sides of the person's conversation with the bot, oldest first.
func (u *User) DMs() []Message { return u.dm.Messages() }

// Message returns the present state of a message, if it still exists.
func (s *Server) Message(ts string) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m := s.messages[ts]; m != nil {
		return m.Message, true
	}
	return Message{}, false
}

// WaitMessage returns the channel's newest message that matches, waiting until there is one.
// It works under Options.Load, and wakes only for this channel. match must not call the fake.
func (c *Channel) WaitMessage(ctx context.Context, match func(Message) bool) (Message, error) {
	var found Message
	err := c.w.s.waitOn(ctx, &c.changed, func() bool {
		c.w.s.mu.Lock()
		defer c.w.s.mu.Unlock()
		for e := c.messages.Back(); e != nil; e = e.Prev() {
			if m := e.Value.(*message); match(m.Message) {
				found = m.Message
				return true
			}
		}
		return false
	})
	return found, err
}

// DeleteMessage removes a message as an admin would, or dismisses an ephemeral one. It reports whether it was there.
func (s *Server) DeleteMessage(ts string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := s.messages[ts]
	if m != nil {
		s.remove(m, byPerson)
	}
	return m != nil
}

// Reload makes all of the person's ephemeral messages vanish, as reloading Slack does. The app is not told.
func (u *User) Reload() {
	for _, m := range u.Ephemerals() {
		u.w.s.DeleteMessage(m.TS)
	}
}
