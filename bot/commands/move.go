package commands

import (
	"errors"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// doubleTap is how soon after a match's end a press is taken for a second tap on its last move.
const doubleTap = 5 * time.Second

func PressMove(req *request.Request, pressed button.Button) error {
	return makeMove(req, pressed.ID, match.Move{Move: games.Move(pressed.Arg), Turn: pressed.N, Complete: pressed.Action == button.Play})
}

func makeMove(req *request.Request, id store.ID, move match.Move) error {
	req.IsMove = true
	var ruled match.Outcome
	err := act(req, id, func(u *txn.Update, contest match.Contest) (_ outcome, err error) {
		move.InDM = req.In.Direct()
		if m, deciding := match.Deciding(contest); deciding {
			return firstPick(req, u, m, move)
		}
		if ruled, err = match.Play(u, req.Actor, contest, move); err != nil {
			return outcome{}, err
		}
		return answerMove(req, ruled, move)
	})
	switch {
	case errors.Is(err, match.ErrGone):
		return moveAfterEnd(req, id)
	case err == nil && ruled.Ruling == match.Early && (!move.InDM || ruled.PrivateBoards):
		return noteSeen(req, ruled.PlayerMatch)
	}
	return err
}

func answerMove(req *request.Request, ruled match.Outcome, move match.Move) (outcome, error) {
	press, pressed := req.In.Action.(chat.Press)
	_, typedInDM := req.In.Action.(chat.Typed)
	switch ruled.Ruling {
	case match.Asked:
		return asking(func() chat.Card { return req.Cards(ruled.Match).Step(ruled.Step) }), nil
	case match.Early:
		if typedInDM || ruled.PrivateBoards {
			return outcome{amend: req.Render.TooEarly, card: func() chat.Card { return req.Render.TooEarly(personal(req, ruled.PlayerMatch)) }}, nil
		}
		return asking(func() chat.Card { return req.Render.TooEarly(personal(req, ruled.PlayerMatch)) }), nil
	case match.Outdated:
		if pressed && (press.On == chat.Posted && move.InDM || ruled.PrivateBoards) {
			return outcome{amend: req.Render.Outdated}, nil
		}
		if err := ruled.CheckCanMove(); err != nil {
			return outcome{}, err
		}
		return outcome{}, refusal.EarlierTurn
	default:
		return outcome{card: func() chat.Card { return req.Cards(ruled.Match).Played(ruled.Before.Describe(move.Move)) }}, nil
	}
}

// personal is a player's own view of a loaded match, with its buttons.
func personal(req *request.Request, m match.PlayerMatch) chat.Card {
	return req.Cards(m.Match).Personal(m.Seat, m.Pick(m.Seat))
}

// moveAfterEnd says how a match ended, and takes the buttons off a DM that fell behind.
func moveAfterEnd(req *request.Request, id store.ID) error {
	req.LoadLocale()
	result, roster, err := result(req, id)
	if err != nil {
		return err
	}
	if press, _ := req.In.Action.(chat.Press); result.Event != 0 && press.On == chat.Private && MyBoard(req, button.Button{ID: result.Event}) == nil {
		return nil // an arena's private board had fallen behind
	}
	card := req.Render.Finished(result, req.Render.People(result.Server.ID, roster))
	if req.DB.Now().Sub(result.At) < doubleTap {
		return request.Refuse(card)
	}
	req.AnswerInPlace(card)
	return nil
}

// result reads a finished match that the sender may know of.
func result(req *request.Request, id store.ID) (result *store.Result, roster txn.Roster, err error) {
	roster, err = req.Read(func(r *txn.Reader) (err error) {
		result, err = match.Result(r, req.Actor, id)
		return err
	})
	return result, roster, err
}

// seated reads a match in which the sender has a seat, and which passes a check.
func seated(req *request.Request, id store.ID, check func(match.PlayerMatch, *txn.Reader) error) (match.PlayerMatch, error) {
	return txn.Read(req.DB, func(r *txn.Reader) (match.PlayerMatch, error) {
		contest, err := req.Referee.FindVisible(r, req.Actor, id)
		if err != nil {
			return match.PlayerMatch{}, err
		}
		m, err := match.Seated(req.Actor, contest)
		if err != nil {
			return m, err
		}
		return m, check(m, r)
	})
}

// mine reads the sender's record, or nil, and their open matches.
func mine(req *request.Request) (player *store.Player, mine []match.PlayerMatch, err error) {
	_, err = req.Read(func(r *txn.Reader) (err error) {
		if player, err = people.Account(r, req.In.User); err == nil {
			mine, err = req.Referee.OpenMatches(r, player)
		}
		return err
	})
	return player, mine, err
}

func stillIn(mine []match.PlayerMatch) []match.PlayerMatch {
	return slices.DeleteFunc(slices.Clone(mine), func(m match.PlayerMatch) bool { return m.CheckResign() != nil })
}

func OpenMatch(req *request.Request, pressed button.Button) error {
	m, err := seated(req, pressed.ID, func(m match.PlayerMatch, _ *txn.Reader) error { return m.Load() })
	if err != nil {
		return err
	}
	if m.PrivateBoards && !req.In.Direct() {
		return act(req, m.ID, func(*txn.Update, match.Contest) (outcome, error) { return outcome{}, nil })
	}
	req.Answer(personal(req, m))
	return noteSeen(req, m)
}

// noteSeen lets a player who has been shown their own card type a move, though the board is behind.
func noteSeen(req *request.Request, m match.PlayerMatch) error {
	if m.Phase != store.Playing || m.Seats[m.Seat-1].Reached != 0 {
		return nil
	}
	at := req.Outbox.VisibleSince()
	leased, err := req.Outbox.Change(m.ID, func(u *txn.Update, contest outbox.Contest) error {
		if now, ok := contest.(*match.Match); ok && now.Turn == m.Turn {
			now.NoteShown(m.OwnSlot(), now.ClockVersion, at)
			u.Save(now)
		}
		return nil
	})
	req.Outbox.Deliver(leased)
	return err
}

func Resign(req *request.Request, _ chat.Command) error {
	_, mine, err := mine(req)
	if err != nil {
		return err
	}
	switch playing := req.Listed(stillIn(mine)); len(playing) {
	case 0:
		req.Answer(req.Render.NothingAwaits(req.Listed(mine)))
	case 1:
		req.Answer(req.Render.Match(playing[0].Match).ConfirmResign(playing[0].Seat))
	default:
		req.Answer(req.Render.WhichToResign(playing))
	}
	return nil
}

func AskToResign(req *request.Request, pressed button.Button) error {
	m, err := seated(req, pressed.ID, func(m match.PlayerMatch, _ *txn.Reader) error { return m.CheckResign() })
	if err == nil {
		req.Answer(req.Cards(m.Match).ConfirmResign(m.Seat))
	}
	return err
}

func ConfirmResign(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, func(u *txn.Update, contest match.Contest) (outcome, error) {
		return outcome{card: req.Sentence(render.YouResigned)}, match.Resign(u, req.Actor, contest)
	})
}

// firstPick joins the sender to a decision that has yet to throw.
func firstPick(req *request.Request, u *txn.Update, m *match.Match, move match.Move) (outcome, error) {
	if m.Channel != req.Actor.Channel && m.SeatOf(req.Actor) == 0 {
		return outcome{}, refusal.JoinOnBoard
	}
	if seat := m.SeatOf(req.Actor); move.Typed && seat != 0 {
		if err := people.DeduplicateAs(u, req.Actor, m.Seats[seat-1].Player); err != nil {
			return outcome{}, err
		}
		if !(match.PlayerMatch{Match: m, Seat: seat}).ReachedBy(req.Actor.Input.At) {
			return asking(func() chat.Card { return req.Render.TooEarly(req.Cards(m).Board()) }), m.Load()
		}
	}
	earlier, err := m.FirstPick(u, req.Actor, move.Move)
	if earlier != "" {
		return asking(func() chat.Card { return req.Cards(m).FirstPick(earlier) }), nil
	}
	return outcome{card: func() chat.Card { return req.Cards(m).Played(m.Opening().View().Describe(move.Move)) }}, err
}
