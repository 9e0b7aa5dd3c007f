package slacktest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxText       = 40_000
	maxUpdateText = 4_000
)

func isAbsent(raw json.RawMessage) bool { return len(raw) == 0 || string(raw) == "null" }

// compose checks and renders a message from the bot.
func (s *Server) compose(c *Channel, text string, blocks json.RawMessage) (Message, *refusal) {
	p := page{s: s}
	if !isAbsent(blocks) {
		if p.addBlocks(blocks, maxMessageBlocks); p.fault != "" {
			return Message{}, violate("invalid_blocks", p.fault)
		}
	}
	if p.blocks == nil && text == "" {
		return Message{}, violate("no_text", "")
	}
	if utf8.RuneCountInString(text) > maxText {
		return Message{}, violate("msg_too_long", "")
	}
	if p.blocks == nil {
		p.addMrkdwn(text, true)
	} else {
		p.readMrkdwn(text, true) // hidden behind the blocks, but its mentions notify
	}
	return Message{Content: p.content(), From: c.w.Bot.ID, Fallback: text}, nil
}

func (s *Server) composeRequest(c *Channel, r *request) (Message, *refusal) {
	m, refused := s.compose(c, r.args["text"], json.RawMessage(r.args["blocks"]))
	m.ThreadTS = r.args["thread_ts"]
	return m, refused
}

// visibleChannel finds a channel that the token may know of.
func (s *Server) visibleChannel(r *request, id string) (*Channel, *refusal) {
	c := s.channels[id]
	if c == nil || c.w.install != r.install || c.deleted || c.kind.hidden() {
		return nil, refuse("channel_not_found")
	}
	return c, nil
}

// writableChannel finds a channel to write in; outside is whether that is allowed without joining.
func (s *Server) writableChannel(r *request, id string, outside bool) (*Channel, *refusal) {
	c, refused := s.visibleChannel(r, id)
	switch {
	case refused != nil:
		return nil, refused
	case c.archived:
		return nil, refuse("is_archived")
	case c.kind == PublicWithoutBot && (!outside || !r.install.has("chat:write.public")):
		return nil, refuse("not_in_channel")
	case c.owner != nil && c.owner.Bot:
		return nil, refuse("cannot_dm_bot")
	case c.owner != nil && c.owner.DMsFail:
		return nil, refuse("channel_not_found")
	}
	return c, nil
}

func (s *Server) postMessage(r *request) (object, *refusal) {
	id := r.args["channel"]
	if u := s.users[id]; u != nil {
		id = u.dm.ID
	}
	c, refused := s.writableChannel(r, id, true)
	if refused != nil {
		return nil, refused
	}
	if c.noThreads && r.args["thread_ts"] != "" {
		return nil, refuse("restricted_action_non_threadable_channel")
	}
	if refused := s.spendPost(c); refused != nil {
		return nil, refused
	}
	body, refused := s.composeRequest(c, r)
	if refused != nil {
		return nil, refused
	}
	m := s.post(c, body, r.cause())
	return object{"channel": c.ID, "ts": m.TS, "message": m.wire()}, nil
}

func (s *Server) postEphemeral(r *request) (object, *refusal) {
	c, refused := s.writableChannel(r, r.args["channel"], true)
	if refused != nil {
		return nil, refused
	}
	u, _ := s.visibleUser(r, r.args["user"])
	if u == nil || c.owner != nil && c.owner != u {
		return nil, refuse("user_not_in_channel")
	}
	body, refused := s.composeRequest(c, r)
	if refused != nil {
		return nil, refused
	}
	body.OnlyFor = u.ID
	return object{"message_ts": s.post(c, body, r.cause()).TS}, nil
}

// messageIn finds a message for the Web API, to which ephemeral ones do not exist.
func (s *Server) messageIn(c *Channel, ts string) (*message, *refusal) {
	m := s.messages[ts]
	if m == nil || m.channel != c || m.OnlyFor != "" {
		return nil, refuse("message_not_found")
	}
	return m, nil
}

func (s *Server) ownMessage(r *request, notOurs string) (*message, *refusal) {
	c, refused := s.writableChannel(r, r.args["channel"], !r.install.EditsNeedMembership)
	if refused != nil {
		return nil, refused
	}
	m, refused := s.messageIn(c, r.args["ts"])
	if refused == nil && m.From != c.w.Bot.ID {
		return nil, violate(notOurs, "")
	}
	return m, refused
}

func (s *Server) updateMessage(r *request) (object, *refusal) {
	m, refused := s.ownMessage(r, "cant_update_message")
	if refused != nil {
		return nil, refused
	}
	if utf8.RuneCountInString(r.args["text"]) > maxUpdateText {
		return nil, violate("msg_too_long", "")
	}
	body, refused := s.composeRequest(m.channel, r)
	if refused != nil {
		return nil, refused
	}
	if hasRichText(m.Blocks) && body.Blocks != nil && !hasRichText(body.Blocks) {
		return nil, refuse("block_mismatch")
	}
	s.edit(m, body, r.cause())
	return object{"channel": m.ChannelID, "ts": m.TS, "text": m.Fallback, "message": m.wire()}, nil
}

func hasRichText(blocks json.RawMessage) bool {
	type block struct{ Type string }
	var list []block
	return json.Unmarshal(blocks, &list) == nil && slices.Contains(list, block{"rich_text"})
}

func (s *Server) deleteMessage(r *request) (object, *refusal) {
	m, refused := s.ownMessage(r, "cant_delete_message")
	if refused != nil {
		return nil, refused
	}
	s.remove(m, r.cause())
	return object{"channel": m.ChannelID, "ts": m.TS}, nil
}

func (s *Server) getPermalink(r *request) (object, *refusal) {
	c, refused := s.visibleChannel(r, r.args["channel"])
	if refused != nil {
		return nil, refused
	}
	m, refused := s.messageIn(c, r.args["message_ts"])
	if refused != nil {
		return nil, refused
	}
	return object{"channel": c.ID, "permalink": fmt.Sprintf("%sarchives/%s/p%s", c.w.url(), c.ID, strings.Replace(m.TS, ".", "", 1))}, nil
}
