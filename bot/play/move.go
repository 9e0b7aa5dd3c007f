package play

import (
	"errors"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// doubleTap is how soon after a match's end a press is taken for a second tap on its last move.
const doubleTap = 5 * time.Second

func PressMove(c *call.Call, pressed button.Button) error {
	return makeMove(c, pressed.ID, referee.Move{Move: games.Move(pressed.Arg), Turn: pressed.N, Complete: pressed.Action == button.Play})
}

func makeMove(c *call.Call, id store.ID, move referee.Move) error {
	c.Moving = true
	var ruled referee.Outcome
	err := act(c, id, func(u *records.Update, contest referee.Contest) (_ outcome, err error) {
		move.InDM = c.In.Direct()
		if m, deciding := referee.Deciding(contest); deciding {
			return firstPick(c, u, m, move)
		}
		if ruled, err = referee.Play(u, c.Actor, contest, move); err != nil {
			return outcome{}, err
		}
		return answerMove(c, ruled, move)
	})
	switch {
	case errors.Is(err, referee.ErrGone):
		return moveAfterEnd(c, id)
	case err == nil && ruled.Ruling == referee.Early && !move.InDM:
		return noteSeen(c, ruled.Mine)
	}
	return err
}

func answerMove(c *call.Call, ruled referee.Outcome, move referee.Move) (outcome, error) {
	press, pressed := c.In.Action.(chat.Press)
	_, typedInDM := c.In.Action.(chat.Typed)
	switch ruled.Ruling {
	case referee.Asked:
		return asking(func() chat.Card { return c.Cards(ruled.Match).Step(ruled.Step) }), nil
	case referee.Early:
		return outcome{asks: !typedInDM, amend: c.Voice.TooEarly, card: func() chat.Card { return c.Voice.TooEarly(personal(c, ruled.Mine)) }}, nil
	case referee.Outdated:
		if pressed && press.On == chat.Posted && move.InDM {
			return outcome{amend: c.Voice.Outdated}, nil
		}
		if err := ruled.CheckIn(); err != nil {
			return outcome{}, err
		}
		return outcome{}, refusal.EarlierTurn
	default:
		return outcome{card: func() chat.Card { return c.Cards(ruled.Match).Played(ruled.Before.Describe(move.Move)) }}, nil
	}
}

// personal is a player's own view of a loaded match, with its buttons.
func personal(c *call.Call, m referee.Mine) chat.Card {
	return c.Cards(m.Match).Personal(m.Seat, m.Pick(m.Seat))
}

// moveAfterEnd says how a match ended, and takes the buttons off a DM that fell behind.
func moveAfterEnd(c *call.Call, id store.ID) error {
	c.TuneIn()
	result, roster, err := result(c, id)
	if err != nil {
		return err
	}
	card := c.Voice.Finished(result, c.Voice.People(result.Server.ID, roster))
	if c.Book.Now().Sub(result.At) < doubleTap {
		return call.Refuse(card)
	}
	c.Retell(card)
	return nil
}

// result reads a finished match that the sender may know of.
func result(c *call.Call, id store.ID) (result *store.Result, roster records.Roster, err error) {
	roster, err = c.Read(func(r *records.Reader) (err error) {
		result, err = referee.Result(r, c.Actor, id)
		return err
	})
	return result, roster, err
}

// seated reads a match in which the sender has a seat, and which passes a check.
func seated(c *call.Call, id store.ID, check func(referee.Mine, *records.Reader) error) (referee.Mine, error) {
	return records.Read(c.Book, func(r *records.Reader) (referee.Mine, error) {
		contest, err := c.Referee.Look(r, c.Actor, id)
		if err != nil {
			return referee.Mine{}, err
		}
		m, err := referee.Seated(c.Actor, contest)
		if err != nil {
			return m, err
		}
		return m, check(m, r)
	})
}

// mine reads the sender's record, or nil, and their open matches.
func mine(c *call.Call) (player *store.Player, mine []referee.Mine, err error) {
	_, err = c.Read(func(r *records.Reader) (err error) {
		if player, err = people.Account(r, c.In.User); err == nil {
			mine, err = c.Referee.OpenMatches(r, player)
		}
		return err
	})
	return player, mine, err
}

func stillIn(mine []referee.Mine) []referee.Mine {
	return slices.DeleteFunc(slices.Clone(mine), func(m referee.Mine) bool { return m.CheckResign() != nil })
}

func MoveOrList(c *call.Call, command chat.Command) error {
	if move, ok := command.Args[chat.OptMove]; ok {
		return Typed(c, move)
	}
	mine, err := records.Read(c.Book, func(r *records.Reader) ([]referee.Mine, error) {
		player, err := people.Account(r, c.In.User)
		if err != nil {
			return nil, err
		}
		return c.Referee.ListedMatches(r, player)
	})
	if err == nil {
		c.Tell(c.Voice.OpenMatches(c.Listed(mine)))
	}
	return err
}

func OpenMatch(c *call.Call, pressed button.Button) error {
	m, err := seated(c, pressed.ID, func(m referee.Mine, _ *records.Reader) error { return m.Load() })
	if err != nil {
		return err
	}
	c.Tell(personal(c, m))
	return noteSeen(c, m)
}

// noteSeen lets a player who has been shown their own card type a move, though the board is behind.
func noteSeen(c *call.Call, m referee.Mine) error {
	if m.Phase != store.Playing || m.Seats[m.Seat-1].Reached != 0 {
		return nil
	}
	return c.Courier.NoteSeen(m)
}

func Resign(c *call.Call, _ chat.Command) error {
	_, mine, err := mine(c)
	if err != nil {
		return err
	}
	switch playing := c.Listed(stillIn(mine)); len(playing) {
	case 0:
		c.Tell(c.Voice.NothingAwaits(c.Listed(mine)))
	case 1:
		c.Tell(c.Voice.Match(playing[0].Match).ConfirmResign(playing[0].Seat))
	default:
		c.Tell(c.Voice.WhichToResign(playing))
	}
	return nil
}

func AskToResign(c *call.Call, pressed button.Button) error {
	m, err := seated(c, pressed.ID, func(m referee.Mine, _ *records.Reader) error { return m.CheckResign() })
	if err == nil {
		c.Tell(c.Cards(m.Match).ConfirmResign(m.Seat))
	}
	return err
}

func ConfirmResign(c *call.Call, pressed button.Button) error {
	return act(c, pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		return outcome{card: c.Saying(say.YouResigned)}, referee.Resign(u, c.Actor, contest)
	})
}
