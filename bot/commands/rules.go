package commands

import (
	"errors"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

func ShowRules(req *request.Request, terms store.Terms, id store.ID, page int, show func(chat.Card)) error {
	game, variant, err := req.VariantOf(terms)
	if err != nil {
		return err
	}
	roster, err := req.Read(func(r *txn.Reader) error { return r.LoadNames(terms.Author) })
	if err == nil {
		show(req.Render.Rules(render.Rules{Game: game, Variant: variant, Terms: terms, ID: id, People: req.People(roster), ShowsPNG: req.Platform.Capabilities().ShowsPNG}, page))
	}
	return err
}

// termsOf reads the terms of a match or an event.
func termsOf(req *request.Request, id store.ID) (store.Terms, error) {
	contest, err := txn.Read(req.DB, func(r *txn.Reader) (match.Contest, error) { return req.Referee.FindVisible(r, req.Actor, id) })
	if err != nil {
		return store.Terms{}, err
	}
	return contest.Base().Terms, nil
}

func usualTerms(req *request.Request, game games.Game) (store.Terms, error) {
	server, err := req.Server()
	if err != nil {
		return store.Terms{}, err
	}
	return req.Referee.Defaults.On(server, game).Terms(nil)
}

func MatchRules(req *request.Request, pressed button.Button) error {
	terms, err := termsOf(req, pressed.ID)
	if err != nil {
		return err
	}
	return ShowRules(req, terms, pressed.ID, 0, req.Answer)
}

func Rules(req *request.Request, command chat.Command) error {
	chosen, err := req.GamesOf(command)
	if err != nil {
		return err
	}
	if len(chosen) > 1 {
		req.Answer(req.Render.WhichRules(chosen))
		return nil
	}
	terms, err := usualTerms(req, chosen[0])
	if err != nil {
		return err
	}
	return ShowRules(req, terms, 0, 0, req.Answer)
}

// RulesPage goes on under the server's terms once the match is over.
func RulesPage(req *request.Request, pressed button.Button) error {
	game, known := req.Games.Get(games.ID(pressed.Arg))
	if !known {
		return refusal.UnknownButton
	}
	terms, err := store.Terms{}, error(match.ErrGone)
	if pressed.ID != 0 {
		terms, err = termsOf(req, pressed.ID)
	}
	if errors.Is(err, match.ErrGone) {
		terms, err = usualTerms(req, game)
	}
	if err != nil {
		return err
	}
	return ShowRules(req, terms, pressed.ID, pressed.N, req.AnswerInPlace)
}
