package commands

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/daily"
	"handplay/bot/datetime"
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

// puzzleToday returns the date on the input's server, or elsewhere on the server where
// the sender last played a puzzle. It also returns their record, if they have one.
func puzzleToday(req *request.Request) (daily.Today, *store.Player, error) {
	var server *store.Server
	player, err := txn.Read(req.DB, func(r *txn.Reader) (_ *store.Player, err error) {
		if server, err = r.Store.Server(req.Actor.Server); err != nil {
			return nil, err
		}
		return people.Account(r, req.In.User)
	})
	if err != nil {
		return daily.Today{}, nil, err
	}
	zone := req.Referee.Defaults.On(server, nil).Zone()
	if req.Actor.Server.ID == "" && player != nil && player.Daily != nil && player.Daily.Zone != "" {
		zone = datetime.Zone(player.Daily.Zone)
	}
	today, ok := daily.Of(req.Games, req.DB.Now(), zone)
	if !ok {
		return today, nil, refusal.NoComputer
	}
	return today, player, nil
}

// PressDaily shows a puzzle, after the button's move or hint if that is for its position. Merely looking stores nothing.
func PressDaily(req *request.Request, b button.Button) error {
	today, player, err := puzzleToday(req)
	if err != nil {
		return err
	}
	pressed := b.Puzzle()
	dayOver := pressed.Day != 0 && !today.IsOpen(pressed.Day)
	if pressed.Day == 0 || dayOver {
		pressed = button.Puzzle{Day: today.Day, Edition: games.LatestEdition}
	}
	// The first use of a calendar makes it, which is too slow to do inside an update.
	if attempt := today.Resume(player, pressed.Day, pressed.Edition); pressed.Does == button.PuzzleRules {
		req.AnswerInPlace(req.Render.PuzzleRules(attempt))
		return nil
	}
	var shown render.Puzzle
	var roster txn.Roster
	return req.Change(func(u *txn.Update) error {
		players, err := people.Enrol(u, req.Actor)
		if err != nil {
			return err
		}
		shown, roster = render.Puzzle{Attempt: today.Resume(players[0], pressed.Day, pressed.Edition), DayOver: dayOver}, u.Roster
		if err := req.Referee.CheckPuzzle(&u.Reader, players[0], shown.Judge); err != nil {
			return err
		}
		var played, added bool
		switch {
		case pressed.Does == "":
		case !shown.Awaits(pressed.Edition, pressed.Turn):
			shown.Outdated = true
		case pressed.Does == button.PuzzleHint:
			shown.TakeHint()
			played = true
		default:
			if err := shown.Play(games.Move(pressed.Does)); err != nil {
				return err
			}
			played = true
		}
		if shown.Solved() && shown.Day() == today.Day {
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
		return req.Shareable(card, button.Puzzle{Day: shown.Day()}.Button())
	})
}

// ShareDaily shows how the sender solved a puzzle that is still open.
func ShareDaily(req *request.Request, b button.Button) error {
	today, player, err := puzzleToday(req)
	if err != nil {
		return err
	}
	if day := b.Puzzle().Day; today.IsOpen(day) {
		if attempt := today.Resume(player, day, games.LatestEdition); attempt.Solved() {
			req.Answer(req.Render.PuzzleSolved(attempt))
			return nil
		}
	}
	return request.Refuse(req.Render.PuzzleUnsolved())
}
