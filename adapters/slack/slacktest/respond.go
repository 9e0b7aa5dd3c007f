package slacktest

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	maxReplies   = 5
	responseLife = 30 * time.Minute
)

// response is a message sent to a response URL or in a command's ack.
type response struct {
	Text     string          `json:"text"`
	Blocks   json.RawMessage `json:"blocks"`
	Type     string          `json:"response_type"`
	Replace  *flag           `json:"replace_original"`
	Delete   flag            `json:"delete_original"`
	ThreadTS string          `json:"thread_ts"`
}

// flag is a boolean, which Slack also takes in quotes.
type flag bool

func (f *flag) UnmarshalJSON(data []byte) error {
	return json.Unmarshal([]byte(strings.Trim(string(data), `"`)), (*bool)(f))
}

func (s *Server) serveResponseURL(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		http.Error(w, "invalid_payload", http.StatusBadRequest)
		return
	}
	serial, _ := strconv.Atoi(r.PathValue("id"))
	d := locked(s, func() *Delivery { return s.replyable[serial] })
	call := Call{Method: ResponseURL, Body: string(body)}
	if d != nil && d.channel != nil {
		call.Channel = d.channel.ID
	}
	refused, answer := s.perform(w, call, func() *refusal {
		if call.Channel == "" {
			return refuse("expired_url")
		}
		return d.respond(body)
	})
	switch {
	case !answer:
	case refused != nil && refused.violation && refused.code != "used_url":
		http.Error(w, refused.code, http.StatusBadRequest)
	case refused != nil:
		http.Error(w, refused.code, http.StatusNotFound)
	case d.kind == commandEnvelope:
		_, _ = io.WriteString(w, "ok")
	default:
		writeJSON(w, http.StatusOK, object{"ok": true})
	}
}

// ExpireResponseURLs ends the life of those issued in the channel so far, for a test that cannot move the clock.
func (c *Channel) ExpireResponseURLs() {
	c.w.s.mu.Lock()
	defer c.w.s.mu.Unlock()
	for _, d := range c.w.s.replyable {
		d.expired = d.expired || d.channel == c
	}
}

func (d *Delivery) respond(body []byte) *refusal {
	s, by := d.s, cause{ResponseURL, d}
	if d.expired || s.opts.Now().Sub(d.issued) > responseLife {
		return refuse("expired_url")
	}
	if d.replies++; d.replies > maxReplies {
		return violate("used_url", "a response URL takes five messages")
	}
	var r response
	if err := json.Unmarshal(body, &r); err != nil {
		return violate("invalid_payload", err.Error())
	}
	// A reply to a press replaces the pressed message unless it says otherwise.
	replace := d.pressed != ""
	if r.Replace != nil {
		replace = bool(*r.Replace)
	}
	original := s.messages[d.pressed]
	switch {
	case d.channel.w.install.revoked != "":
		return refuse("no_service")
	case d.channel.deleted:
		return refuse("channel_not_found")
	case d.channel.archived:
		return refuse("channel_is_archived")
	case !replace && !bool(r.Delete):
		return d.postResponse(r, by)
	case d.pressed == "":
		return violate("message_not_found", "a command has no original to replace or delete")
	case original == nil && s.opts.OKForDeleted:
		return nil
	case original == nil:
		return refuse("message_not_found")
	case bool(r.Delete):
		s.remove(original, by)
		if r.Text == "" && isAbsent(r.Blocks) {
			return nil
		}
		return d.postResponse(r, by)
	}
	m, refused := s.compose(d.channel, r.Text, r.Blocks)
	if refused == nil {
		s.edit(original, m, by)
	}
	return refused
}

func (d *Delivery) postResponse(r response, by cause) *refusal {
	m, refused := d.s.compose(d.channel, r.Text, r.Blocks)
	if refused != nil {
		return refused
	}
	switch r.Type {
	case "", "ephemeral":
		m.OnlyFor = d.user.ID
	case "in_channel":
	default:
		return violate("invalid_payload", "response_type "+r.Type)
	}
	m.ThreadTS = r.ThreadTS
	d.s.post(d.channel, m, by)
	return nil
}

func (d *Delivery) answerCommand(typed string, body []byte) *refusal {
	var r response
	if !json.Valid(body) {
		r.Text = string(body) // over HTTP, plain text is a message too
	} else if err := json.Unmarshal(body, &r); err != nil {
		return violate("invalid_payload", err.Error())
	}
	if r.Type == "in_channel" {
		d.s.post(d.channel, d.s.typedMessage(d.user, typed), byPerson)
		d.s.note(ViaAck, violate("command_published", "an in_channel ack shows everyone the typed command"))
	}
	if r.Text == "" && isAbsent(r.Blocks) {
		return nil
	}
	return d.postResponse(r, cause{ViaAck, d})
}
