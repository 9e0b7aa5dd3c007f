package slacktest

import (
	"encoding/json"
	"slices"
	"time"
)

var retryDelays = []time.Duration{0, time.Minute, 5 * time.Minute}

type retry struct {
	due time.Time
	of  *Delivery
}

func (w *Workspace) newEvent(event json.RawMessage) *Delivery {
	d := w.s.newDelivery(eventEnvelope)
	team := orNull(w.ID)
	if w.install.OrgInstall {
		team = nil
	}
	payload := object{
		"type": "event_callback", "token": legacyToken, "api_app_id": AppID, "team_id": w.ID, "event": event,
		"event_id": w.s.newID("Ev"), "event_time": d.issued.Unix(), "is_ext_shared_channel": false,
		"authorizations": []object{{
			"enterprise_id": orNull(w.EnterpriseID), "team_id": team, "user_id": w.Bot.ID,
			"is_bot": true, "is_enterprise_install": w.install.OrgInstall,
		}},
	}
	if w.EnterpriseID != "" {
		payload["enterprise_id"] = w.EnterpriseID
	}
	d.payload = payload.json()
	return d
}

// SendEvent wraps any inner event for this workspace and delivers it.
func (w *Workspace) SendEvent(event json.RawMessage) *Delivery {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	if !json.Valid(event) {
		return w.s.impossible("the event is not JSON")
	}
	return w.s.send(w.newEvent(event))
}

// SendRaw writes any bytes to a socket. A frame with an envelope_id must be acknowledged; one
// without counts as acknowledged at once. In HTTP mode the frame's payload is posted.
func (s *Server) SendRaw(frame []byte) *Delivery {
	var e struct {
		ID      string          `json:"envelope_id"`
		Type    string          `json:"type"`
		Payload json.RawMessage `json:"payload"`
		Accepts bool            `json:"accepts_response_payload"`
	}
	_ = json.Unmarshal(frame, &e) // a frame that does not decode is sent all the same
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.newDelivery(e.Type)
	d.envelopeID, d.frame, d.payload = e.ID, frame, e.Payload
	if e.Accepts {
		d.onAck = func([]byte) *refusal { return nil }
	}
	return s.send(d)
}

// Uninstall disables the bot token and sends app_uninstalled. Slack also sends tokens_revoked,
// before or after: call RevokeTokens for that.
func (w *Workspace) Uninstall() *Delivery {
	return w.disable("account_inactive", object{"type": "app_uninstalled"})
}

// RevokeTokens revokes the bot token and sends tokens_revoked.
func (w *Workspace) RevokeTokens() *Delivery {
	return w.disable("token_revoked", object{"type": "tokens_revoked", "tokens": object{"oauth": []string{}, "bot": []string{w.Bot.ID}}})
}

func (w *Workspace) disable(code string, event object) *Delivery {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	w.install.revoked, event["event_ts"] = code, w.s.newTS()
	d := w.newEvent(event.json())
	// With the install gone, these events carry no authorizations.
	var payload object
	_ = json.Unmarshal(d.payload, &payload)
	delete(payload, "authorizations")
	d.payload = payload.json()
	return w.s.send(d)
}

// Retry delivers an event again now, with the same event id, as after an ack that went missing.
func (d *Delivery) Retry() *Delivery { return locked(d.s, d.retry) }

func (d *Delivery) retry() *Delivery {
	if d.kind != eventEnvelope {
		return d.s.impossible("Slack retries only events")
	}
	again := d.s.newDelivery(eventEnvelope)
	again.payload, again.attempt, again.expects = d.payload, d.attempt+1, d.expects
	return d.s.send(again)
}

func (d *Delivery) scheduleRetry() {
	s := d.s
	if d.kind != eventEnvelope || d.frame != nil || d.attempt >= len(retryDelays) || len(s.retries) >= loadDeliveries {
		return
	}
	s.retries = append(s.retries, retry{s.opts.Now().Add(retryDelays[d.attempt]), d})
}

// retryLoop polls, since an injected clock cannot say when it has moved.
func (s *Server) retryLoop() {
	tick := time.NewTicker(50 * time.Millisecond)
	defer tick.Stop()
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-tick.C:
		}
		s.mu.Lock()
		var due []*Delivery
		s.retries = slices.DeleteFunc(s.retries, func(r retry) bool {
			if r.due.After(s.opts.Now()) {
				return false
			}
			due = append(due, r.of)
			return true
		})
		for _, d := range due {
			d.retry()
		}
		s.mu.Unlock()
	}
}
