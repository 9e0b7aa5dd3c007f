package bot

import (
	"context"
	"maps"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

func (c *call) home() error {
	// The page replaces what was pressed, which must not be a board.
	if press, ok := c.in.Action.(chat.Press); ok && press.On != chat.Home {
		return refusal.UnknownButton
	}
	// Without an answer the page only lacks the admin's buttons.
	admin, _ := c.isAdmin()
	page := say.Home{Admin: admin, Catalog: c.games}
	var mine []referee.Mine
	_, err := c.readLadder(func(r *records.Reader, ladder standings.Ladder, me store.PlayerNo) error {
		player, err := people.Account(r, c.in.User)
		if player != nil {
			if mine, err = c.referee.OpenMatches(r, player); err == nil {
				page.Careers, err = ladder.Careers(c.games, player, me)
			}
		}
		return err
	})
	if err == nil {
		page.Matches = c.listed(mine[:min(referee.MaxOpen, len(mine))])
		c.replace(c.voice.Home(page))
	}
	return err
}

func (c *call) ask(form chat.Form) error {
	if press, ok := c.in.Action.(chat.Press); !ok || press.On != chat.Home {
		return refusal.UnknownButton
	}
	c.respond(func(ctx context.Context, reply chat.Responder) error { return reply.Ask(ctx, form) })
	return nil
}

func (c *call) askChallenge(button.Button) error { return c.ask(c.voice.ChallengeForm(c.games)) }

func (c *call) askRules(pressed button.Button) error {
	game, err := c.scope(pressed.Arg)
	if err != nil {
		return err
	}
	server, err := c.server()
	if err != nil {
		return err
	}
	var set store.Settings
	if server != nil {
		set = server.Rules[store.GameID(house.Scope(game))]
	}
	// Rules that contradict each other have no values in force, and the form is how to mend them.
	inForce, _ := c.referee.Defaults.On(server, game).Values()
	return c.ask(c.voice.RulesForm(game, games.Settings(set), inForce))
}

func (c *call) submit(form chat.Submission) error {
	for field, value := range form.Values {
		if err := checkLength(value); err != nil {
			return inField(field, err)
		}
	}
	switch id, _ := button.Decode(form.Form); id.Action {
	case button.ChallengeForm:
		return inField(string(chat.OptOpponent), c.submitChallenge(form))
	case button.RulesForm:
		return c.submitRules(id.Arg, form)
	default:
		return refusal.UnknownButton
	}
}

func (c *call) submitChallenge(form chat.Submission) error {
	if form.Channel == "" {
		return inField(say.PlaceField, refusal.NeedsPlace)
	}
	c.in.Channel, c.in.Reach = form.Channel, chat.InServer
	return c.challenge(chat.Command{Name: chat.CmdChallenge, Users: form.People, Args: map[chat.OptionName]chat.Text{
		chat.OptGame:  {Body: form.Values[string(chat.OptGame)]},
		chat.OptRules: {Body: form.Values[string(chat.OptRules)]},
	}})
}

func (c *call) submitRules(scope string, form chat.Submission) error {
	if err := c.needAdmin(); err != nil {
		return err
	}
	game, err := c.scope(scope)
	if err != nil {
		return err
	}
	rules, wanted := house.RulesFor(game), games.Settings{}
	for _, rule := range rules {
		typed := strings.TrimSpace(form.Values[rule.Name])
		if typed == "" || typed == say.Unset {
			continue
		}
		if wanted[rule.Name], err = rule.Parse(typed); err != nil {
			return inField(rule.Name, err)
		}
	}
	return inField(rules[0].Name, c.changeRules(game, func(set games.Settings) error {
		clear(set)
		maps.Copy(set, wanted)
		return nil
	}))
}
