package commands

import (
	"handplay/bot/button"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/render"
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
	req.BesideBoard = true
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

// Review shows page N of a match's review. A result's own button has no page, and opens the first in a new card.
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
	review := render.Review{Game: game, Result: result, People: req.Render.People(result.Server.ID, roster, result.Players...)}
	transcripts := match.Transcripts(result)
	for _, transcript := range transcripts {
		review.Rounds = append(review.Rounds, games.Recount(variant, len(result.Players), transcript))
	}
	if len(result.Players) == 2 {
		coach, err := coachOf(req, variant)
		if err != nil {
			return err
		}
		review.FromCoach = coach.Review(transcripts)
	}
	card := req.Shareable(req.Render.ReviewPage(review, pressed.N), pressed)
	if pressed.N == 0 {
		req.Answer(card)
	} else {
		req.AnswerInPlace(card)
	}
	return nil
}
