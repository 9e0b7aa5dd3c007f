package slack

import (
	"cmp"
	"context"
	"encoding/json"

	"handplay/bot/chat"
)

// payload is something that Slack sent. Each kind decodes only the fields that
// it needs, so that a change elsewhere in Slack's shapes breaks nothing.
type payload interface {
	heading() heading
	// input may ask Slack and the vault. An input with no Action is ignored.
	input(ctx context.Context, a *Adapter, r *pendingAck) (chat.Input, error)
	// overdue settles the pendingAck when the bot is slow.
	overdue(r *pendingAck)
}

// heading is what puts a payload in its place among others.
type heading struct {
	sender string // empty for a payload that needs only its ack
	ts     string // Slack's stamp, if it has one; all have one length, so they sort as text
	typed  bool
}

// decodeEnvelope returns nil for a payload that cannot be decoded.
func decodeEnvelope(kind string, body json.RawMessage) payload {
	switch kind {
	case "slash_commands":
		return decode[commandPayload](body)
	case "interactive":
		return decode[interactionPayload](body)
	case "events_api":
		return decode[eventPayload](body)
	}
	return nil
}

func decode[T any, P interface {
	*T
	payload
}](body []byte) payload {
	p := P(new(T))
	if json.Unmarshal(body, p) != nil {
		return nil
	}
	return p
}

// installation is the server that a team, or its whole organisation, makes.
func installation(team, organisation string, organisationWide bool) chat.ServerID {
	if organisationWide {
		team = ""
	}
	return chat.ServerID(cmp.Or(team, organisation))
}
