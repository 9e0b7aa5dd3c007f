package slack

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"slices"
	"strings"

	"handplay/bot/chat"
)

// commandPayload is a slash command.
type commandPayload struct {
	Command          string `json:"command"`
	Text             string `json:"text"`
	Team             string `json:"team_id"`
	Organisation     string `json:"enterprise_id"`
	OrganisationWide flag   `json:"is_enterprise_install"`
	Channel          string `json:"channel_id"`
	ChannelName      string `json:"channel_name"`
	User             string `json:"user_id"`
	Username         string `json:"user_name"`
	ResponseURL      string `json:"response_url"`
	Trigger          string `json:"trigger_id"`
}

// flag is a boolean, which a command quotes even in JSON.
type flag bool

func (f *flag) UnmarshalJSON(text []byte) error {
	*f = strings.Trim(string(text), `"`) == "true"
	return nil
}

// commandFromForm reads a command as HTTP mode sends it, with the same names as in JSON.
func commandFromForm(form url.Values) payload {
	fields := make(map[string]string, len(form))
	for name := range form {
		fields[name] = form.Get(name)
	}
	body, err := json.Marshal(fields)
	if err != nil {
		return nil
	}
	return decode[commandPayload](body)
}

func (p *commandPayload) heading() heading { return heading{sender: p.User} }

func (p *commandPayload) overdue(r *pendingAck) { r.ack() }

func (p *commandPayload) input(ctx context.Context, a *Adapter, r *pendingAck) (chat.Input, error) {
	root := chat.Root(strings.TrimPrefix(p.Command, "/"))
	if !slices.ContainsFunc(chat.Roots, func(spec chat.RootSpec) bool { return spec.Root == root }) {
		ackWith(r, notice(chat.TextID("platform.unknown_command").In("")))
		return chat.Input{}, nil
	}
	w, err := a.workspace(ctx, installation(p.Team, p.Organisation, bool(p.OrganisationWide)))
	if errors.Is(err, errUnknownWorkspace) || errors.Is(err, errRemoved) {
		ackWith(r, notice(chat.TextID("platform.not_installed").In("")))
	}
	if err != nil {
		return chat.Input{}, err
	}

	reply := &messageReply{
		responder: responder{w: w, pending: r, userID: p.User, username: p.Username},
		url:       w.newReplyURL(p.ResponseURL, r.happened), channel: p.Channel, command: true,
	}
	var text chat.Text
	input := reply.newInputIn(ctx, p.Trigger, p.ChannelName, func(ctx context.Context) { text = w.readText(ctx, p.User, p.Text) })
	w.markUnseen(text.Mentions, input.Channel)
	input.Action = chat.CommandLine{Root: root, Text: text}
	return input, nil
}
