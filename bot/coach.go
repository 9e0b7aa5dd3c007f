package bot

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/games"
	"handplay/store"
)

func (c *call) coachOf(variant games.Variant) (games.Coach, error) {
	if solvable, ok := variant.(games.Solvable); ok {
		return c.coach(solvable)
	}
	return nil, refusal.NoComputer
}

func (c *call) hint(pressed button.Button) error {
	m, err := c.seated(pressed.ID, referee.Mine.CheckHint)
	if err != nil {
		return err
	}
	coach, err := c.coachOf(m.Variant)
	if err == nil {
		c.tell(c.cards(m.Match).Hint(coach.Hint(m.View, m.Seat)))
	}
	return err
}

func (c *call) review(pressed button.Button) error {
	var result *store.Result
	roster, err := c.read(func(r *records.Reader) (err error) {
		if result, err = referee.Result(r, c.actor, pressed.ID); err != nil {
			return err
		}
		return c.referee.CheckReview(r, c.actor, result)
	})
	if err != nil {
		return err
	}
	game, variant, err := c.variantOf(result.Terms)
	if err != nil {
		return err
	}
	coach, err := c.coachOf(variant)
	if err == nil {
		c.tell(c.voice.Review(game, result, c.voice.People(result.Server.ID, roster, result.Players...), coach.Review(referee.Transcripts(result))))
	}
	return err
}

func (d *desk) variantOf(terms store.Terms) (games.Game, games.Variant, error) {
	game := d.games.Stored(games.ID(terms.Game))
	variant, err := game.Configure(games.Settings(terms.GameRules))
	if err != nil {
		return nil, nil, refusal.Unplayable
	}
	return game, variant, nil
}

func (c *call) showRules(terms store.Terms) error {
	game, variant, err := c.variantOf(terms)
	if err == nil {
		c.tell(c.voice.Rules(game, variant, terms))
	}
	return err
}

func (c *call) matchRules(pressed button.Button) error {
	contest, err := records.Read(c.book, func(r *records.Reader) (referee.Contest, error) { return c.referee.Look(r, c.actor, pressed.ID) })
	if err != nil {
		return err
	}
	return c.showRules(contest.Place().Terms)
}

func (c *call) rules(command chat.Command) error {
	chosen, err := c.gamesOf(command)
	if err != nil {
		return err
	}
	if len(chosen) > 1 {
		c.tell(c.voice.WhichRules(chosen))
		return nil
	}
	server, err := c.server()
	if err != nil {
		return err
	}
	terms, err := c.referee.Defaults.On(server, chosen[0]).Terms(nil)
	if err != nil {
		return err
	}
	return c.showRules(terms)
}

// server reads the record of the input's server, or nil.
func (c *call) server() (*store.Server, error) {
	return records.Read(c.book, func(r *records.Reader) (*store.Server, error) { return r.Store.Server(c.actor.Server) })
}

func (c *call) help(chat.Command) error {
	c.tell(c.voice.Help(c.games))
	return nil
}
