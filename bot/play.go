package bot

import (
	"errors"
	"slices"
	"time"

	"handplay/bot/button"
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

func (c *call) pressMove(pressed button.Button) error {
	return c.move(pressed.ID, referee.Move{Move: games.Move(pressed.Arg), Turn: pressed.N, Complete: pressed.Action == button.Play})
}

func (c *call) move(id store.ID, move referee.Move) error {
	c.moving = true
	var ruled referee.Outcome
	err := c.act(id, func(u *records.Update, contest referee.Contest) (_ outcome, err error) {
		move.InDM = c.in.Direct()
		if m, deciding := referee.Deciding(contest); deciding {
			return c.firstPick(u, m, move.Move)
		}
		if ruled, err = referee.Play(u, c.actor, contest, move); err != nil {
			return outcome{}, err
		}
		return c.answerMove(ruled, move)
	})
	switch {
	case errors.Is(err, referee.ErrGone):
		return c.moveAfterEnd(id)
	case err == nil && ruled.Ruling == referee.Early && !move.InDM:
		return c.noteSeen(ruled.Mine)
	}
	return err
}

func (c *call) answerMove(ruled referee.Outcome, move referee.Move) (outcome, error) {
	press, pressed := c.in.Action.(chat.Press)
	_, typedInDM := c.in.Action.(chat.Typed)
	switch ruled.Ruling {
	case referee.Asked:
		return asking(func() chat.Card { return c.cards(ruled.Match).Step(ruled.Step) }), nil
	case referee.Early:
		return outcome{asks: !typedInDM, amend: c.voice.TooEarly, card: func() chat.Card { return c.voice.TooEarly(c.personal(ruled.Mine)) }}, nil
	case referee.Outdated:
		if pressed && press.On == chat.Posted && move.InDM {
			return outcome{amend: c.voice.Outdated}, nil
		}
		if err := ruled.CheckIn(); err != nil {
			return outcome{}, err
		}
		return outcome{}, refusal.EarlierTurn
	default:
		return outcome{card: func() chat.Card { return c.cards(ruled.Match).Played(ruled.Before.Describe(move.Move)) }}, nil
	}
}

// personal is a player's own view of a loaded match, with its buttons.
func (c *call) personal(m referee.Mine) chat.Card {
	return c.cards(m.Match).Personal(m.Seat, m.Pick(m.Seat))
}

// moveAfterEnd says how a match ended, and takes the buttons off a DM that fell behind.
func (c *call) moveAfterEnd(id store.ID) error {
	result, roster, err := c.result(id)
	if err != nil {
		return err
	}
	card := c.voice.Finished(result, c.voice.People(result.Server.ID, roster))
	if c.book.Now().Sub(result.At) < doubleTap {
		return refuse(card)
	}
	c.retell(card)
	return nil
}

// result reads a finished match that the sender may know of.
func (c *call) result(id store.ID) (result *store.Result, roster records.Roster, err error) {
	roster, err = c.read(func(r *records.Reader) (err error) {
		result, err = referee.Result(r, c.actor, id)
		return err
	})
	return result, roster, err
}

// seated reads a match in which the sender has a seat, and which passes a check.
func (c *call) seated(id store.ID, check func(referee.Mine, *records.Reader) error) (referee.Mine, error) {
	return records.Read(c.book, func(r *records.Reader) (referee.Mine, error) {
		contest, err := c.referee.Look(r, c.actor, id)
		if err != nil {
			return referee.Mine{}, err
		}
		m, err := referee.Seated(c.actor, contest)
		if err != nil {
			return m, err
		}
		return m, check(m, r)
	})
}

// mine reads the sender's record, or nil, and their open matches.
func (c *call) mine() (player *store.Player, mine []referee.Mine, err error) {
	_, err = c.read(func(r *records.Reader) (err error) {
		if player, err = people.Account(r, c.in.User); err == nil {
			mine, err = c.referee.OpenMatches(r, player)
		}
		return err
	})
	return player, mine, err
}

func stillIn(mine []referee.Mine) []referee.Mine {
	return slices.DeleteFunc(slices.Clone(mine), func(m referee.Mine) bool { return m.CheckResign() != nil })
}

func (c *call) play(command chat.Command) error {
	if move, ok := command.Args[chat.OptMove]; ok {
		return c.typedMove(move)
	}
	_, mine, err := c.mine()
	if err == nil {
		c.tell(c.voice.OpenMatches(c.listed(mine)))
	}
	return err
}

func (c *call) openMatch(pressed button.Button) error {
	m, err := c.seated(pressed.ID, func(m referee.Mine, _ *records.Reader) error { return m.Load() })
	if err != nil {
		return err
	}
	c.tell(c.personal(m))
	return c.noteSeen(m)
}

// noteSeen lets a player who has been shown their own card type a move, though the board is behind.
func (c *call) noteSeen(m referee.Mine) error {
	if m.Phase != store.Playing || m.Seats[m.Seat-1].Reached != 0 {
		return nil
	}
	return c.courier.NoteSeen(m)
}

func (c *call) resign(chat.Command) error {
	_, mine, err := c.mine()
	if err != nil {
		return err
	}
	switch playing := c.listed(stillIn(mine)); len(playing) {
	case 0:
		c.tell(c.voice.NothingAwaits(c.listed(mine)))
	case 1:
		c.tell(c.voice.Match(playing[0].Match).ConfirmResign(playing[0].Seat))
	default:
		c.tell(c.voice.WhichToResign(playing))
	}
	return nil
}

func (c *call) askToResign(pressed button.Button) error {
	m, err := c.seated(pressed.ID, func(m referee.Mine, _ *records.Reader) error { return m.CheckResign() })
	if err == nil {
		c.tell(c.cards(m.Match).ConfirmResign(m.Seat))
	}
	return err
}

func (c *call) confirmResign(pressed button.Button) error {
	return c.act(pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		return outcome{card: c.saying(say.YouResigned)}, referee.Resign(u, c.actor, contest)
	})
}
