package commands

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/daily"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

func Daily(req *request.Request, _ chat.Command) error { return PressDaily(req, button.Button{}) }

// PressDaily shows today's puzzle, after the button's move if that is for its position. Merely looking stores nothing.
func PressDaily(req *request.Request, pressed button.Button) error {
	today, ok := daily.Of(req.Games, req.DB.Now())
	if !ok {
		return refusal.NoComputer
	}
	var shown render.Puzzle
	var roster txn.Roster
	return req.Change(func(u *txn.Update) error {
		players, err := people.Enrol(u, req.Actor)
		if err != nil {
			return err
		}
		if err := req.Referee.CheckPuzzle(&u.Reader, players[0], today.Judge); err != nil {
			return err
		}
		shown, roster = render.Puzzle{Attempt: today.Resume(players[0])}, u.Roster
		var played, added bool
		switch {
		case pressed.ID == 0:
		case games.Day(pressed.ID) != today.Day:
			shown.DayOver = true
		case pressed.Arg == "":
		case !shown.Awaits(pressed.N):
			shown.Outdated = true
		default:
			if err := shown.Play(games.Move(pressed.Arg)); err != nil {
				return err
			}
			played = true
		}
		if shown.Solved() {
			shown.Solvers, added, err = shown.AddSolver(u, req.Actor.Server)
		} else if played {
			// The server needs a record, so that its players are purged with it.
			_, err = servers.Open(u, req.Actor.Server)
		}
		if !played && !added {
			u.Discard()
		}
		// This comes last, as solvers who read the server before they locked it would wait on each other.
		return cmp.Or(err, people.CheckPlayer(u, req.Actor.Server, players[0]))
	}, func() chat.Card {
		card := req.Render.Puzzle(shown, req.Actor.Server.ID, roster)
		if !shown.Solved() {
			return card
		}
		return req.Shareable(card, button.Button{Action: button.Daily, ID: store.ID(today.Day)})
	})
}

// ShareDaily shows how the sender solved today's puzzle.
func ShareDaily(req *request.Request, pressed button.Button) error {
	today, ok := daily.Of(req.Games, req.DB.Now())
	if !ok {
		return refusal.NoComputer
	}
	player, err := txn.Read(req.DB, func(r *txn.Reader) (*store.Player, error) { return people.Account(r, req.In.User) })
	if err != nil {
		return err
	}
	attempt := today.Resume(player)
	if !attempt.Solved() || games.Day(pressed.ID) != today.Day {
		return request.Refuse(req.Render.PuzzleUnsolved())
	}
	req.Answer(req.Render.PuzzleSolved(attempt))
	return nil
}
