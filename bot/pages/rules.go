package pages

import (
	"errors"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

func ShowRules(c *call.Call, terms store.Terms, id store.ID, page int, show func(chat.Card)) error {
	game, variant, err := c.VariantOf(terms)
	if err != nil {
		return err
	}
	roster, err := c.Read(func(r *records.Reader) error { return r.Name(terms.Author) })
	if err == nil {
		show(c.Voice.Rules(say.Rules{Game: game, Variant: variant, Terms: terms, ID: id, People: c.People(roster), ShowsPNG: c.Platform.Traits().ShowsPNG}, page))
	}
	return err
}

// termsOf reads the terms of a match or an event.
func termsOf(c *call.Call, id store.ID) (store.Terms, error) {
	contest, err := records.Read(c.Book, func(r *records.Reader) (referee.Contest, error) { return c.Referee.Look(r, c.Actor, id) })
	if err != nil {
		return store.Terms{}, err
	}
	return contest.Place().Terms, nil
}

func usualTerms(c *call.Call, game games.Game) (store.Terms, error) {
	server, err := c.Server()
	if err != nil {
		return store.Terms{}, err
	}
	return c.Referee.Defaults.On(server, game).Terms(nil)
}

func MatchRules(c *call.Call, pressed button.Button) error {
	terms, err := termsOf(c, pressed.ID)
	if err != nil {
		return err
	}
	return ShowRules(c, terms, pressed.ID, 0, c.Tell)
}

func Rules(c *call.Call, command chat.Command) error {
	chosen, err := c.GamesOf(command)
	if err != nil {
		return err
	}
	if len(chosen) > 1 {
		c.Tell(c.Voice.WhichRules(chosen))
		return nil
	}
	terms, err := usualTerms(c, chosen[0])
	if err != nil {
		return err
	}
	return ShowRules(c, terms, 0, 0, c.Tell)
}

// RulesPage goes on under the server's terms once the match is over.
func RulesPage(c *call.Call, pressed button.Button) error {
	game, known := c.Games.Get(games.ID(pressed.Arg))
	if !known {
		return refusal.UnknownButton
	}
	terms, err := store.Terms{}, error(referee.ErrGone)
	if pressed.ID != 0 {
		terms, err = termsOf(c, pressed.ID)
	}
	if errors.Is(err, referee.ErrGone) {
		terms, err = usualTerms(c, game)
	}
	if err != nil {
		return err
	}
	return ShowRules(c, terms, pressed.ID, pressed.N, c.Retell)
}
