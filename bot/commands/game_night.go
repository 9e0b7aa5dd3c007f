package commands

import (
	"cmp"
	"slices"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// AskGameNight opens the form for a weekly event.
func AskGameNight(req *request.Request, _ button.Button) error {
	server, err := req.Server()
	if err != nil {
		return err
	}
	var channel chat.ChannelID
	if inChannel(req) {
		channel = cmp.Or(req.In.Parent, req.In.Channel)
	}
	if server != nil && len(server.Channels) > 0 && !slices.Contains(server.Channels, store.ChannelID(channel)) {
		channel = chat.ChannelID(server.Channels[0])
	}
	return req.Ask(req.Render.GameNightForm(req.Games, req.Referee.Defaults.On(server, nil).Zone().String(), channel))
}

// SubmitGameNight schedules it, as `/hands tournament repeat=weekly` would in the channel that was chosen.
func SubmitGameNight(req *request.Request, _ button.Button, form chat.Submission) (err error) {
	wanted := match.Proposal{Format: store.Format(form.Values[string(chat.OptFormat)]), Changes: games.Settings{}}
	var known bool
	if wanted.Game, known = req.Games.Get(games.ID(form.Values[string(chat.OptGame)])); !known {
		return request.InField(string(chat.OptGame), refusal.UnknownChoice)
	}
	if !slices.Contains(render.NightFormats, wanted.Format) {
		return request.InField(string(chat.OptFormat), refusal.UnknownChoice)
	}
	if name := strings.TrimSpace(form.Values[rules.Name.Name]); name != "" {
		if wanted.Plan.Name, err = rules.Name.Parse(name); err != nil {
			return request.InField(rules.Name.Name, err)
		}
	}
	start, err := rules.Start.Parse(form.Values[rules.Start.Name])
	if err != nil {
		return request.InField(rules.Start.Name, err)
	}
	if form.Channel == "" {
		return request.InField(render.PlaceField, refusal.NeedsPlace)
	}
	answerWithPanel(req)
	if err = actIn(req, form.Channel); err == nil {
		err = booking{Proposal: wanted}.schedule(req, start, "weekly")
	}
	return request.InField(render.PlaceField, err)
}

// answerWithPanel has an event answered with the panel, and its board posted apart, even in this channel.
func answerWithPanel(req *request.Request) {
	req.InPanel, req.In.Reply = true, privateOnly{req.In.Reply}
}

// confirmOpened answers a form, or the panel, that has opened a match or an event.
func confirmOpened(req *request.Request) {
	if req.InPanel {
		req.AnswerInPlace(req.Render.NightOpened(afterChange(req, req.Render.Setup)))
	} else {
		req.Answer(req.Render.Sentence(render.ChallengeOpened))
	}
}
