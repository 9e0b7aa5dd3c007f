package bot

import (
	"errors"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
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

func (c *call) showRules(terms store.Terms, id store.ID, page int, show func(chat.Card)) error {
	game, variant, err := c.variantOf(terms)
	if err == nil {
		show(c.voice.Rules(say.Rules{Game: game, Variant: variant, Terms: terms, ID: id}, page))
	}
	return err
}

// termsOf reads the terms of a match or an event.
func (c *call) termsOf(id store.ID) (store.Terms, error) {
	contest, err := records.Read(c.book, func(r *records.Reader) (referee.Contest, error) { return c.referee.Look(r, c.actor, id) })
	if err != nil {
		return store.Terms{}, err
	}
	return contest.Place().Terms, nil
}

func (c *call) usualTerms(game games.Game) (store.Terms, error) {
	server, err := c.server()
	if err != nil {
		return store.Terms{}, err
	}
	return c.referee.Defaults.On(server, game).Terms(nil)
}

func (c *call) matchRules(pressed button.Button) error {
	terms, err := c.termsOf(pressed.ID)
	if err != nil {
		return err
	}
	return c.showRules(terms, pressed.ID, 0, c.tell)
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
	terms, err := c.usualTerms(chosen[0])
	if err != nil {
		return err
	}
	return c.showRules(terms, 0, 0, c.tell)
}

// rulesPage goes on under the server's terms once the match is over.
func (c *call) rulesPage(pressed button.Button) error {
	game, known := c.games.Get(games.ID(pressed.Arg))
	if !known {
		return refusal.UnknownButton
	}
	terms, err := store.Terms{}, error(referee.ErrGone)
	if pressed.ID != 0 {
		terms, err = c.termsOf(pressed.ID)
	}
	if errors.Is(err, referee.ErrGone) {
		terms, err = c.usualTerms(game)
	}
	if err != nil {
		return err
	}
	return c.showRules(terms, pressed.ID, pressed.N, c.retell)
}

// server reads the record of the input's server, or nil.
func (c *call) server() (*store.Server, error) {
	return records.Read(c.book, func(r *records.Reader) (*store.Server, error) { return r.Store.Server(c.actor.Server) })
}

func (c *call) help(chat.Command) error {
	c.tell(c.voice.Help(c.games, c.in.SeemsAdmin))
	return nil
}

func (c *call) adminHelp(button.Button) error {
	c.retell(c.voice.AdminHelp())
	return nil
}
