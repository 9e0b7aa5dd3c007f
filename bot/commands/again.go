package commands

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
)

// Again holds a decision once more: among everyone who was asked, or open to all if it was.
func Again(req *request.Request, pressed button.Button) error {
	result, _, err := result(req, pressed.ID)
	if err != nil {
		return err
	}
	asked := slices.Concat(result.Players, result.Absent)
	var pending *match.Match
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		if pending, err = req.Referee.PendingAgain(r, result); err != nil {
			return err
		}
		return r.LoadNames(asked...)
	})
	game, known := req.Games.Get(games.ID(result.Terms.Game))
	me := req.Actor.Among(roster, asked...)
	switch {
	case err != nil:
		return err
	case result.Server != req.Actor.Server || me == 0 && !result.OpenToAll:
		return refusal.NotPlaying
	case !known || !canDecide(game):
		return refusal.Unplayable
	case pending != nil:
		return request.Refuse(req.Render.AlreadyAgain(&pending.Contest))
	}
	wanted := match.Proposal{Game: game, Changes: rules.ChangesFor(result.Terms), Rematch: result, Decides: true}
	for _, player := range asked {
		if guest := roster[player]; guest != nil && player != me && !result.OpenToAll {
			wanted.Opponents = append(wanted.Opponents, chat.User{ID: chat.UserID(guest.User)})
		}
	}
	return open(req, wanted)
}
