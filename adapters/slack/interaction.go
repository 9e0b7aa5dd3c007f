package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"handplay/bot/chat"
)

type identified struct {
	ID string `json:"id"`
}

// interactionPayload is a press on a button, a choice in a menu, or a submitted form.
type interactionPayload struct {
	Type             string     `json:"type"`
	Trigger          string     `json:"trigger_id"`
	ResponseURL      string     `json:"response_url"`
	Team             identified `json:"team"`
	Organisation     identified `json:"enterprise"`
	OrganisationWide bool       `json:"is_enterprise_install"`
	User             struct {
		ID       string `json:"id"`
		Username string `json:"username"`
		Name     string `json:"name"`
	} `json:"user"`
	Channel struct {
		Name string `json:"name"`
	} `json:"channel"`
	Container struct {
		Channel   string `json:"channel_id"`
		TS        string `json:"message_ts"`
		Thread    string `json:"thread_ts"`
		Ephemeral bool   `json:"is_ephemeral"`
	} `json:"container"`
	Message struct {
		Team   string          `json:"team"`
		Blocks json.RawMessage `json:"blocks"`
	} `json:"message"`
	Actions []struct {
		elementState
		ID string `json:"action_id"`
		TS string `json:"action_ts"`
	} `json:"actions"`
	View shownView `json:"view"`
}

// shownView is a modal or a home page, as Slack reports it.
type shownView struct {
	ID            string          `json:"id"`
	Type          string          `json:"type"`
	InstalledTeam string          `json:"app_installed_team_id"`
	Form          chat.ButtonID   `json:"callback_id"`
	Metadata      formMetadata    `json:"private_metadata"`
	Title         shownText       `json:"title"`
	Submit        shownText       `json:"submit"`
	Blocks        json.RawMessage `json:"blocks"`
	State         struct {
		Values map[string]map[string]elementState `json:"values"`
	} `json:"state"`
}

type shownText struct {
	Text string `json:"text"`
}

func (p *interactionPayload) submitted() bool { return p.Type == "view_submission" }

func (p *interactionPayload) pressed() bool {
	return p.Type == "block_actions" && len(p.Actions) > 0 && (p.Actions[0].Type == "button" || p.Actions[0].isMenu())
}

func (p *interactionPayload) heading() heading {
	switch {
	case p.pressed():
		return heading{sender: p.User.ID, ts: p.Actions[0].TS}
	case p.submitted():
		return heading{sender: p.User.ID}
	}
	return heading{}
}

func (p *interactionPayload) overdue(r *pendingAck) {
	if p.submitted() {
		holdForm(r, &p.View)
	}
	r.ack()
}

// workspace finds who owns the button. In a shared channel that need not be the team of whoever pressed it.
func (p *interactionPayload) workspace(ctx context.Context, a *Adapter) (*workspace, error) {
	if a.installs == nil {
		return a.singleWorkspace(ctx) // it shows buttons for no other
	}
	team := cmp.Or(p.View.InstalledTeam, p.Message.Team, p.Team.ID)
	return a.workspace(ctx, installation(team, p.Organisation.ID, p.OrganisationWide))
}

func (p *interactionPayload) input(ctx context.Context, a *Adapter, r *pendingAck) (chat.Input, error) {
	w, err := p.workspace(ctx, a)
	if err != nil {
		return chat.Input{}, err
	}

	base := responder{w: w, pending: r, userID: p.User.ID, username: cmp.Or(p.User.Username, p.User.Name)}
	if p.submitted() {
		return p.submission(ctx, base), nil
	}
	return p.press(ctx, base), nil
}

func (p *interactionPayload) submission(ctx context.Context, base responder) chat.Input {
	w, origin := base.w, base.w.openOrigin(p.View.Metadata)
	var submission chat.Submission
	input := base.newInput(ctx, p.Trigger, func(ctx context.Context) { submission = w.readForm(ctx, p.User.ID, &p.View) })
	submission.On = origin.On
	input.Channel, input.Reach = scoped[chat.ChannelID](w.server, origin.Channel), origin.Reach
	w.markUnseen(submission.People, cmp.Or(submission.Channel, input.Channel))

	form := &formReply{responder: base, view: &p.View, fromHome: origin.On == chat.Home}
	input.Action, input.Reply = submission, form
	if origin.Channel != "" {
		input.Reply = &channelFormReply{form: form, messageReply: &messageReply{
			responder: base, url: w.newReplyURL(origin.URL, origin.Expires.Add(-responseURLLife)), channel: origin.Channel,
			thread: origin.Thread, reach: origin.Reach, onEphemeral: origin.On == chat.Private,
		}}
	}
	return input
}

func (p *interactionPayload) press(ctx context.Context, base responder) (input chat.Input) {
	w, where, action := base.w, p.Container, &p.Actions[0]
	id := cmp.Or(p.Trigger, p.User.ID+"/"+action.TS)
	base.trigger = p.Trigger
	press := chat.Press{Button: chat.ButtonID(action.ID), On: chat.Private}
	var lookups []lookup
	if action.isMenu() {
		lookups = append(lookups, func(ctx context.Context) { press.Chosen = w.readSelection(ctx, p.User.ID, &action.elementState) })
	}

	switch {
	case p.View.Type == "home":
		input = base.newInput(ctx, id, lookups...)
		press.On, input.Reply = chat.Home, &viewReply{responder: base}
	case p.View.ID != "":
		input = base.newInput(ctx, id, lookups...)
		input.Reply = &viewReply{responder: base, pressedIn: p.View.ID}
	default:
		if !where.Ephemeral {
			press.On, press.Message = chat.Posted, w.message(where.Channel, where.TS)
			press.Current = hasButton(p.Message.Blocks, action.ID)
		}
		reply := &messageReply{
			responder: base, url: w.newReplyURL(p.ResponseURL, base.pending.happened),
			channel: where.Channel, pressed: press.Message, onEphemeral: where.Ephemeral,
		}
		if where.Thread != where.TS { // a message with replies counts as in its own thread
			reply.thread = where.Thread
		}
		input = reply.newInputIn(ctx, id, p.Channel.Name, lookups...)
	}
	if press.Chosen != nil {
		w.markUnseen(press.Chosen.People, input.Channel)
	}
	input.Action = press
	return input
}

// hasButton looks through a message's blocks, as Slack holds them.
func hasButton(blocks json.RawMessage, id string) bool {
	type element struct {
		ID string `json:"action_id"`
	}
	var rows []struct {
		Elements  []element
		Accessory element
	}
	_ = json.Unmarshal(blocks, &rows) // a block of another shape is skipped, and the rest is decoded
	for _, row := range rows {
		if slices.Contains(row.Elements, element{id}) || row.Accessory.ID == id {
			return true
		}
	}
	return false
}
