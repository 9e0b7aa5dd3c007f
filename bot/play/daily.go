package play

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/daily"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/games"
	"handplay/store"
)

func Daily(c *call.Call, _ chat.Command) error { return PressDaily(c, button.Button{}) }

// PressDaily shows today's puzzle, after the button's move if that is for its position. Merely looking stores nothing.
func PressDaily(c *call.Call, pressed button.Button) error {
	today, ok := daily.Of(c.Games, c.Book.Now())
	if !ok {
		return refusal.NoComputer
	}
	var shown say.Puzzle
	var roster records.Roster
	return c.Change(func(u *records.Update) error {
		players, err := people.Enrol(u, c.Actor)
		if err != nil {
			return err
		}
		if err := c.Referee.CheckPuzzle(&u.Reader, players[0], today.Judge); err != nil {
			return err
		}
		shown, roster = say.Puzzle{Sitting: today.Resume(players[0])}, u.Roster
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
			shown.Solvers, added, err = shown.Muster(u, c.Actor.Server)
		} else if played {
			// The server needs a record, so that its players are purged with it.
			_, err = servers.Open(u, c.Actor.Server)
		}
		if !played && !added {
			u.Discard()
		}
		// This comes last, as solvers who read the server before they locked it would wait on each other.
		return cmp.Or(err, people.CheckPlayer(u, c.Actor.Server, players[0]))
	}, func() chat.Card {
		card := c.Voice.Puzzle(shown, c.Actor.Server.ID, roster)
		if !shown.Solved() {
			return card
		}
		return c.Shareable(card, button.Button{Action: button.Daily, ID: store.ID(today.Day)})
	})
}

// ShareDaily shows how the sender solved today's puzzle.
func ShareDaily(c *call.Call, pressed button.Button) error {
	today, ok := daily.Of(c.Games, c.Book.Now())
	if !ok {
		return refusal.NoComputer
	}
	player, err := records.Read(c.Book, func(r *records.Reader) (*store.Player, error) { return people.Account(r, c.In.User) })
	if err != nil {
		return err
	}
	sitting := today.Resume(player)
	if !sitting.Solved() || games.Day(pressed.ID) != today.Day {
		return call.Refuse(c.Voice.PuzzleUnsolved())
	}
	c.Tell(c.Voice.PuzzleSolved(sitting))
	return nil
}
