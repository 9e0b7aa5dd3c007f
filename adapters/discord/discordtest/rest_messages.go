package discordtest

import (
	"net/http"
	"strings"
	"time"
)

const nonceLife = 5 * time.Minute

// SetQuarantined makes opening a DM with anyone new fail with 20026, or work again.
func (s *Server) SetQuarantined(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.quarantined = on
}

// RefuseEditsOfAnswers keeps the bot's token from editing an interaction's messages, which Discord
// is reported to allow but does not promise.
func (s *Server) RefuseEditsOfAnswers() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answersFixed = true
}

func (s *Server) createDM(r *request) ([]byte, *refusal) {
	var body struct {
		Recipient ID `json:"recipient_id"`
	}
	if refused := unmarshal(r.body, &body); refused != nil {
		return nil, refused
	}
	u := s.users[body.Recipient]
	if u == nil || u == s.bot {
		return nil, invalidRecipient
	}
	if !u.dmStarted {
		if most := s.options.QuarantineAfter; s.quarantined || most > 0 && s.stats.DMsOpened >= most {
			return nil, quarantined
		}
		u.dmStarted = true
		s.stats.DMsOpened++
	}
	return u.openDM().wire(), nil
}

func (s *Server) createMessage(r *request) ([]byte, *refusal) {
	c, refused := s.visibleChannel(r)
	if refused != nil {
		return nil, refused
	}
	p := &r.payload
	if refused := c.mayPost(p); refused != nil {
		return nil, refused
	}
	nonce, echo := strings.Trim(string(present(p.Nonce)), `"`), ""
	if nonce != "" {
		echo = `"nonce":` + string(p.Nonce) + ","
	}
	if earlier := s.nonces.values[nonce]; p.EnforceNonce && earlier != nil && s.age(earlier.ID) < nonceLife {
		return earlier.wire(echo), nil
	}
	if p.Reference != nil && c.posts[p.Reference.MessageID] == nil && !p.Reference.optional() {
		return nil, scenario(400, 50035, "Invalid Form Body")
	}
	m, refused := s.apply(r, Message{Channel: c, Author: s.bot, flags: p.Flags &^ flagEphemeral})
	if refused != nil {
		return nil, refused
	}
	c.thread.Archived = false
	posted := s.publish(m)
	if nonce != "" {
		s.nonces.put(nonce, posted)
	}
	return posted.wire(echo), nil
}

// onMessage gets, edits or deletes a message with the bot's token.
func (s *Server) onMessage(r *request) ([]byte, *refusal) {
	c, refused := s.visibleChannel(r)
	if refused != nil {
		return nil, refused
	}
	switch p := c.posts[parseID(r.PathValue("message_id"))]; {
	case r.Method == http.MethodGet && !c.botPermissions().has(ReadMessageHistory):
		return nil, missingAccess
	case p == nil:
		return nil, unknownMessage
	case r.Method == http.MethodDelete && p.Author != s.bot:
		return nil, notInDM
	case r.Method == http.MethodPatch && p.Author != s.bot:
		return nil, notYourMessage
	case r.Method == http.MethodPatch && p.ReplyTo != 0 && s.answersFixed:
		return nil, answerNotEditable
	case !c.botPermissions().has(r.payload.permissions()):
		return nil, missingPermissions
	case r.Method == http.MethodPatch && s.age(p.ID) > time.Hour:
		if refused := s.throttleOldEdit(c); refused != nil {
			return nil, refused
		}
		return s.act(r, p)
	default:
		return s.act(r, p)
	}
}

// act does to p what the request's method says.
func (s *Server) act(r *request, p *post) ([]byte, *refusal) {
	switch r.Method {
	case http.MethodDelete:
		s.remove(p)
		return nil, nil
	case http.MethodGet:
	default:
		if refused := s.edit(r, p); refused != nil {
			return nil, refused
		}
	}
	return p.wire(""), nil
}

func (s *Server) edit(r *request, p *post) *refusal {
	switch {
	case p.gone():
		return unknownMessage
	case p.Channel.thread.Archived && !p.Ephemeral():
		return threadArchived
	case s.options.NoUploadsInEdits && r.Method == http.MethodPatch && r.payload.uploads && (p.flags|r.payload.Flags)&flagComponentsV2 != 0:
		return uploadInEdit
	}
	m, refused := s.apply(r, p.Message)
	if refused != nil {
		return refused
	}
	m.Edited, m.flags = s.options.Now(), m.flags&^flagLoading
	p.Message = m
	s.record(Edited, p)
	return nil
}
