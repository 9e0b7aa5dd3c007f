package call

import (
	"strings"

	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Read looks at the store once. Cards are made afterwards, from what it found.
func (c *Call) Read(look func(*records.Reader) error) (records.Roster, error) {
	return records.Read(c.Book, func(r *records.Reader) (records.Roster, error) { return r.Roster, look(r) })
}

// ReadLadder looks at the standings of the input's server. me is the sender's number, or zero.
func (c *Call) ReadLadder(look func(r *records.Reader, ladder standings.Ladder, me store.PlayerNo) error) (say.People, error) {
	if err := c.needServer(); err != nil {
		return nil, err
	}
	roster, err := c.Read(func(r *records.Reader) error {
		ladder, err := standings.Of(r, c.Actor.Server)
		if err != nil {
			return err
		}
		me, err := people.Number(r, c.In.User)
		if err != nil {
			return err
		}
		return look(r, ladder, me)
	})
	return c.People(roster), err
}

// People names those on a card that is about the input's server.
func (c *Call) People(roster records.Roster) say.People {
	return c.Voice.People(c.Actor.Server.ID, roster)
}

// Scope finds a game by name, and gives nil for all of them.
func (c *Call) Scope(typed string) (games.Game, error) {
	// A client may send back a completion's label in place of its value.
	for _, game := range append(games.Catalog{nil}, c.Games...) {
		if choice, typed := c.Voice.ScopeChoice(game), strings.TrimSpace(typed); strings.EqualFold(typed, choice.Value) || strings.EqualFold(typed, choice.Label) {
			return game, nil
		}
	}
	return c.FindGame(typed)
}

// GameOf returns the command's game, or the default one.
func (c *Call) GameOf(command chat.Command) (games.Game, error) {
	if typed := command.Arg(chat.OptGame); typed != "" {
		return c.FindGame(typed)
	}
	return c.Games[0], nil
}

// GamesOf returns the command's game, or every game.
func (c *Call) GamesOf(command chat.Command) (games.Catalog, error) {
	typed := command.Arg(chat.OptGame)
	if typed == "" {
		return c.Games, nil
	}
	game, err := c.Scope(typed)
	if game == nil {
		return c.Games, err
	}
	return games.Catalog{game}, nil
}

func (d *Desk) VariantOf(terms store.Terms) (games.Game, games.Variant, error) {
	game := d.Games.Stored(games.ID(terms.Game))
	variant, err := game.Configure(games.Settings(terms.GameRules))
	if err != nil {
		return nil, nil, refusal.Unplayable
	}
	return game, variant, nil
}

// Server reads the record of the input's server, or nil.
func (c *Call) Server() (*store.Server, error) {
	return records.Read(c.Book, func(r *records.Reader) (*store.Server, error) { return r.Store.Server(c.Actor.Server) })
}
