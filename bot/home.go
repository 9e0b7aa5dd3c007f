package bot

import (
	"context"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// homeMatches is how many open matches fit on a home page.
const homeMatches = maxOpen

func (c *call) home() error {
	// The page replaces what was pressed, which must not be a board.
	if press, ok := c.in.Action.(chat.Press); ok && press.On != chat.Home {
		return no(say.UnknownButton)
	}
	// Without an answer the page only lacks the admin's buttons.
	admin, _ := c.isAdmin()
	return c.present(c.replace, func(r *reading) (chat.Card, error) {
		page := say.Home{Admin: admin}
		player, err := r.account(c.in.User)
		if err != nil {
			return chat.Card{}, err
		}
		var me store.PlayerNo
		if player != nil {
			me = player.No
			if page.Matches, err = r.openMatches(player); err != nil {
				return chat.Card{}, err
			}
			page.Matches = page.Matches[:min(homeMatches, len(page.Matches))]
			if page.Records, err = r.records(c.serverKey(), c.games, player, me); err != nil {
				return chat.Card{}, err
			}
		}
		seasons, err := r.seasons(c.serverKey())
		if err != nil {
			return chat.Card{}, err
		}
		page.Tops, err = r.leaderboards(c.serverKey(), seasons, c.games, button.Leaderboard{Season: len(seasons)}, me)
		return c.voice().Home(page), err
	})
}

func (c *call) ask(form chat.Form) error {
	if press, ok := c.in.Action.(chat.Press); !ok || press.On != chat.Home {
		return no(say.UnknownButton)
	}
	c.respond(func(ctx context.Context, reply chat.Responder) error { return reply.Ask(ctx, form) })
	return nil
}

func (c *call) askChallenge(button.Button) error { return c.ask(c.voice().ChallengeForm(c.games)) }

func (c *call) askRules(pressed button.Button) error {
	game, err := c.scope(pressed.Arg)
	if err != nil {
		return err
	}
	var server *store.Server
	err = c.read(c.platform, func(r *reading) (err error) {
		server, err = r.store.Server(c.serverKey())
		return err
	})
	if err != nil {
		return err
	}
	var set store.Settings
	if server != nil {
		set = server.Rules[store.GameID(house.Scope(game))]
	}
	// Rules that contradict each other have no values in force, and the form is how to mend them.
	inForce, _ := c.defaults.On(server, game).Values()
	return c.ask(c.voice().RulesForm(game, games.Settings(set), inForce))
}

func (c *call) submit(form chat.Submission) error {
	for field, value := range form.Values {
		if err := checkLength(value); err != nil {
			return c.inField(field, form, err)
		}
	}
	switch id, _ := button.Decode(form.Form); id.Action {
	case button.ChallengeForm:
		return c.inField(string(chat.OptOpponent), form, c.submitChallenge(form))
	case button.RulesForm:
		return c.submitRules(id.Arg, form)
	default:
		return no(say.UnknownButton)
	}
}

func (c *call) submitChallenge(form chat.Submission) error {
	if form.Channel == "" {
		return c.inField(say.PlaceField, form, no(say.NeedsPlace))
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
			return c.inField(rule.Name, form, err)
		}
	}
	return c.inField(rules[0].Name, form, c.changeRules(game, func(games.Settings) (games.Settings, error) { return wanted, nil }))
}

// inField pins a refusal of a form to one of its fields, unless it is pinned already.
func (c *call) inField(field string, action chat.Action, err error) error {
	reason, refused := c.asRefusal(err)
	if _, isForm := action.(chat.Submission); !isForm || !refused || reason.field != "" {
		return err
	}
	return &refusal{card: reason.card, field: field}
}
