package discordtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"
)

// post is a message's present state.
type post struct {
	Message
	changed signal
}

// ChangeKind is what happened to a message.
type ChangeKind string

// The kinds of Change.
const (
	Created ChangeKind = "CREATE"
	Edited  ChangeKind = "UPDATE"
	Deleted ChangeKind = "DELETE"
)

// Change is one entry of the ordered log of what people saw, their own DMs included.
type Change struct {
	Kind    ChangeKind
	Message Message
	// Next is the cursor just after this change.
	Next int
}

// Cursor is the end of the change log. The log starts at 0.
func (s *Server) Cursor() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.log)
}

// Changes is the log from cursor on.
func (s *Server) Changes(cursor int) []Change {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.log[cursor:])
}

// WaitFor returns the first change from cursor on that matches, waiting for it if need be.
func (s *Server) WaitFor(ctx context.Context, cursor int, matches func(Change) bool) (Change, error) {
	if s.options.Load {
		return Change{}, errors.New("a load run keeps no change log")
	}
	var found Change
	err := s.WaitUntil(ctx, func() bool {
		for _, change := range s.Changes(cursor) {
			if cursor = change.Next; matches(change) {
				found = change
				return true
			}
		}
		return false
	})
	return found, err
}

// Latest is m as it is now.
func (m Message) Latest() Message {
	m.Channel.server.mu.Lock()
	defer m.Channel.server.mu.Unlock()
	return m.post.Message
}

// WaitMessage returns m once its present state matches. On an error it returns the last state.
func (s *Server) WaitMessage(ctx context.Context, m Message, matches func(Message) bool) (Message, error) {
	err := s.await(ctx, &m.post.changed, func() bool {
		m = m.Latest()
		return matches(m)
	})
	return m, err
}

// Messages is what everyone in c sees now, oldest first.
func (c *Channel) Messages() []Message {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	return standing(slices.SortedFunc(maps.Values(c.posts), func(a, b *post) int { return cmp.Compare(a.ID, b.ID) }))
}

// Ephemeral is the ephemeral messages that u sees now, oldest first.
func (u *User) Ephemeral() []Message {
	u.server.mu.Lock()
	defer u.server.mu.Unlock()
	return standing(u.ephemeral)
}

// Dismiss hides an ephemeral message from u, as restarting their client also does.
// The bot is not told, and its edits still succeed.
func (u *User) Dismiss(m Message) {
	u.server.mu.Lock()
	defer u.server.unlock()
	m.post.Dismissed = m.Ephemeral() && m.OnlyFor == u
}

// DMs is both sides of u's conversation with the bot, oldest first.
func (u *User) DMs() []Message { return u.DM().Messages() }

func standing(posts []*post) []Message {
	var messages []Message
	for _, p := range posts {
		if !p.gone() && !p.Dismissed {
			messages = append(messages, p.Message)
		}
	}
	return messages
}

func (p *post) gone() bool { return p.Deleted || p.Channel.gone() }

// SendDM types text to the bot.
func (u *User) SendDM(text string) Message {
	u.server.mu.Lock()
	defer u.server.unlock()
	u.dmStarted = true
	return u.server.publish(Message{Channel: u.openDM(), Author: u, Content: text}).Message
}

// EditDM changes the words of a message that u typed.
func (u *User) EditDM(m Message, text string) Message {
	u.server.mu.Lock()
	defer u.server.unlock()
	m.post.Content, m.post.Edited = text, u.server.options.Now().Truncate(time.Microsecond)
	u.server.record(Edited, m.post)
	return m.post.Message
}

// Unfurl gives m a link's preview: a MESSAGE_UPDATE that is no edit.
func (s *Server) Unfurl(m Message) {
	s.mu.Lock()
	defer s.unlock()
	m.post.embeds = []byte(`[{"type":"link","title":"A page"}]`)
	s.record(Edited, m.post)
}

// Redeliver sends m's MESSAGE_CREATE again.
func (s *Server) Redeliver(m Message) {
	s.mu.Lock()
	defer s.unlock()
	s.dispatchMessage(Created, m)
}

// DeleteMessage deletes m, as a moderator would.
func (s *Server) DeleteMessage(m Message) {
	s.mu.Lock()
	defer s.unlock()
	s.remove(m.post)
}

// Forget frees m and any thread of it without telling anyone, so that a load run's memory follows its open messages.
func (s *Server) Forget(m Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(m.Channel.posts, m.ID)
	if thread := s.channels[m.ID]; thread != nil {
		delete(s.channels, m.ID)
		thread.Guild.channels = slices.DeleteFunc(thread.Guild.channels, func(c *Channel) bool { return c == thread })
	}
}

func (s *Server) publish(m Message) *post {
	p := &post{Message: m}
	p.ID, p.post, p.OnlyFor = s.nextID(), p, cmp.Or(m.OnlyFor, m.Channel.Recipient)
	if m.flags&flagSilent == 0 && !m.Ephemeral() {
		p.Pings = m.Mentions
		pings := len(m.Mentions.Users)+len(m.Mentions.Roles) > 0 || m.Mentions.Everyone
		if m.Author == s.bot && (pings || m.Channel.Recipient != nil) {
			p.Notification = &Notification{Text: m.Content}
		}
	}
	if !m.Ephemeral() {
		m.Channel.posts[p.ID] = p
	} else if !s.options.Load {
		m.OnlyFor.ephemeral = append(m.OnlyFor.ephemeral, p)
	}
	s.record(Created, p)
	return p
}

func (s *Server) remove(p *post) {
	if !p.Deleted {
		p.Deleted = true
		delete(p.Channel.posts, p.ID)
		s.record(Deleted, p)
	}
}

func (s *Server) record(kind ChangeKind, p *post) {
	change := Change{Kind: kind, Message: p.Message}
	if !s.options.Load {
		change.Next = len(s.log) + 1
		s.log = append(s.log, change)
	}
	if s.options.OnChange != nil {
		s.untold = append(s.untold, change)
	}
	p.changed.fire()
	if !p.Ephemeral() && !p.Channel.lacksBot() {
		s.dispatchMessage(kind, p.Message)
	}
}

func (s *Server) dispatchMessage(kind ChangeKind, m Message) {
	c, intent := m.Channel, intentGuildMessages
	if c.Guild == nil {
		intent = intentDirectMessages
	}
	s.dispatch(c.Guild, intent, "MESSAGE_"+string(kind), func() []byte {
		if kind == Deleted {
			return fmt.Appendf(nil, `{%s"id":"%d","channel_id":"%d"}`, c.guildField(), m.ID, c.ID)
		}
		return m.wire(c.guildField())
	})
}
