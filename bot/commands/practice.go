package commands

import (
	"handplay/bot/button"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/txn"
	"handplay/store"
)

// SharePractice shows how the sender's practice ended. It leaves out what is for their eyes alone.
func SharePractice(req *request.Request, pressed button.Button) error {
	m, err := txn.Read(req.DB, func(r *txn.Reader) (*match.Match, error) {
		result, err := match.Result(r, req.Actor, pressed.ID)
		if err != nil {
			return nil, err
		}
		if result.Terms.Unrated != store.WithComputer || req.Actor.Among(r.Roster, result.Players...) == 0 {
			return nil, refusal.NotPlaying
		}
		return req.Referee.Finished(r, result)
	})
	if err == nil {
		req.Answer(req.Cards(m).SharedResult())
	}
	return err
}
