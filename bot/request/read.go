package request

import (
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Read looks at the store once. Cards are made afterwards, from what it found.
func (req *Request) Read(look func(*txn.Reader) error) (txn.Roster, error) {
	return txn.Read(req.DB, func(r *txn.Reader) (txn.Roster, error) { return r.Roster, look(r) })
}

// ReadStandings looks at the standings of the input's server. me is the sender's number, or zero.
func (req *Request) ReadStandings(look func(r *txn.Reader, view standings.View, me store.PlayerNo) error) (render.People, error) {
	if err := req.needServer(); err != nil {
		return nil, err
	}
	roster, err := req.Read(func(r *txn.Reader) error {
		view, err := standings.Of(r, req.Actor.Server)
		if err != nil {
			return err
		}
		me, err := people.Number(r, req.In.User)
		if err != nil {
			return err
		}
		return look(r, view, me)
	})
	return req.People(roster), err
}

// People names those on a card that is about the input's server.
func (req *Request) People(roster txn.Roster) render.People {
	return req.Render.People(req.Actor.Server.ID, roster)
}

// Scope finds a game by name, and gives nil for all of them.
func (req *Request) Scope(typed string) (games.Game, error) {
	if req.IsLabel(typed, games.Say("command.choice_all", nil)) || req.IsLabel(typed, games.Say("help.all_games", nil)) {
		return nil, nil
	}
	return req.FindGame(typed)
}

// GameOf returns the command's game, or the default one.
func (req *Request) GameOf(command chat.Command) (games.Game, error) {
	if typed := command.Arg(chat.OptGame); typed != "" {
		return req.FindGame(typed)
	}
	return req.Games[0], nil
}

// GamesOf returns the command's game, or every game.
func (req *Request) GamesOf(command chat.Command) (games.Catalog, error) {
	typed := command.Arg(chat.OptGame)
	if typed == "" {
		return req.Games, nil
	}
	game, err := req.Scope(typed)
	if game == nil {
		return req.Games, err
	}
	return games.Catalog{game}, nil
}

// VariantOf returns the game of some terms, set up under their rules.
func (svc *Services) VariantOf(terms store.Terms) (games.Game, games.Variant, error) {
	game := svc.Games.Stored(games.ID(terms.Game))
	variant, err := game.Configure(games.Settings(terms.GameRules))
	if err != nil {
		return nil, nil, refusal.Unplayable
	}
	return game, variant, nil
}

// Server reads the record of the input's server, or nil.
func (req *Request) Server() (*store.Server, error) {
	return txn.Read(req.DB, func(r *txn.Reader) (*store.Server, error) { return r.Store.Server(req.Actor.Server) })
}
