package commands

import (
	"handplay/bot/button"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

func coachOf(req *request.Request, variant games.Variant) (games.Coach, error) {
	if solvable, ok := variant.(games.Solvable); ok {
		return req.Coach(solvable)
	}
	return nil, refusal.NoComputer
}

func Hint(req *request.Request, pressed button.Button) error {
	m, err := seated(req, pressed.ID, match.PlayerMatch.CheckHint)
	if err != nil {
		return err
	}
	coach, err := coachOf(req, m.Variant)
	if err == nil {
		req.Answer(req.Cards(m.Match).Hint(coach.Hint(m.View, m.Seat)))
	}
	return err
}

func Review(req *request.Request, pressed button.Button) error {
	var result *store.Result
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		if result, err = match.Result(r, req.Actor, pressed.ID); err != nil {
			return err
		}
		return req.Referee.CheckReview(r, req.Actor, result)
	})
	if err != nil {
		return err
	}
	game, variant, err := req.VariantOf(result.Terms)
	if err != nil {
		return err
	}
	coach, err := coachOf(req, variant)
	if err == nil {
		named := req.Render.People(result.Server.ID, roster, result.Players...)
		req.Answer(req.Shareable(req.Render.Review(game, result, named, coach.Review(match.Transcripts(result))), pressed))
	}
	return err
}
