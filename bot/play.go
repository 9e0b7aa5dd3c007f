package bot

import (
	"errors"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// doubleTap is how soon after a match's end a press is taken for a second tap on its last move.
const doubleTap = 5 * time.Second

// move plays a button's move.
func (c *call) move(pressed button.Button) error {
	err := c.act(pressed.ID, func(u *update, f fixture) (outcome, error) { return u.move(f, pressed) })
	if errors.Is(err, errGone) {
		return c.moveAfterEnd(pressed.ID)
	}
	return err
}

func (u *update) move(f fixture, pressed button.Button) (outcome, error) {
	m, seat, err := u.seated(u.in.User, f)
	if err != nil {
		return outcome{}, err
	}
	press, isPress := u.in.Action.(chat.Press)
	if !isPress {
		if err := u.onceFor(m.Seats[seat-1].Player); err != nil {
			return outcome{}, err
		}
	}
	stale := m.Phase == store.Over || m.Phase == store.Playing && pressed.N != m.Turn
	if stale && isPress && press.On == chat.Posted && u.in.Direct() {
		return outcome{outdated: true}, nil
	}
	if err := m.checkIn(seat); err != nil {
		return outcome{}, err
	}
	if stale {
		return outcome{}, no(say.EarlierTurn)
	}
	if !slices.Contains(m.view.Awaited(), seat) {
		return outcome{}, u.notAwaited(m, seat)
	}
	move := games.Move(pressed.Arg)
	next, illegal := m.state.Play(seat, move)
	// A press takes its second step even when complete, so that its timing tells nothing. Nobody sees someone type.
	if pressed.Action == button.Pick && (isPress || illegal != nil) {
		step, err := m.view.Step(seat, move)
		if err != nil {
			return outcome{}, u.explain(m, err)
		}
		if step != nil {
			return outcome{}, refuse(u.voice.Match(m.public(u.people, u.now)).Step(step))
		}
	}
	if illegal != nil {
		return outcome{}, u.explain(m, illegal)
	}
	before := m.view
	player := &m.Seats[seat-1]
	if player.FollowsDM = u.in.Direct() && player.DM.Want > 0; player.FollowsDM {
		touch(&m.Venue, &player.DM)
	}
	if err := u.played(m, seat, move, next); err != nil {
		return outcome{}, err
	}
	if err := u.computerMoves(m); err != nil {
		return outcome{}, err
	}
	return outcome{card: u.voice.Match(say.Match{Venue: &m.Venue, Seats: m.Seats, People: u.people}).Played(before.Describe(move))}, nil
}

func (u *update) onceFor(player store.PlayerNo) error {
	players, err := u.load(player)
	if err != nil || players[0] == nil {
		return firstOf(err, errGone)
	}
	return u.once(players[0])
}

// notAwaited tells a seat that is in play why it cannot move now.
func (r *reading) notAwaited(m *match, seat games.Seat) error {
	public := m.public(r.people, r.now)
	if pick, picked := m.state.Pick(seat); picked {
		return refuse(r.voice.Match(public).AlreadyPicked(pick))
	}
	return refuse(r.voice.Match(public).NotYourTurn())
}

// moveAfterEnd says how a match ended, and takes the buttons off a DM that fell behind.
func (c *call) moveAfterEnd(id store.ID) error {
	result, people, err := c.result(id)
	if err != nil {
		return err
	}
	card := c.voice().Finished(result, people)
	if c.now().Sub(result.At) < doubleTap {
		return refuse(card)
	}
	c.retell(card)
	return nil
}

// result reads a finished match that the sender may know of.
func (c *call) result(id store.ID) (result *store.Result, people say.People, err error) {
	err = c.read(c.platform, func(r *reading) error {
		if result, err = r.store.Result(id); result == nil {
			return firstOf(err, errGone)
		}
		people = r.people
		if visible, err := r.mayKnow(&c.in, result.Server, result.Players); !visible {
			return firstOf(err, errGone)
		}
		return nil
	})
	return result, people, err
}

// played records a move whose outcome is next.
func (u *update) played(m *match, seat games.Seat, move games.Move, next games.State) error {
	m.Seats[seat-1].Moved = true
	game := &m.Games[len(m.Games)-1]
	game.Plies = append(game.Plies, store.Ply{Seat: int(seat), Move: string(move)})
	return u.advance(m, next, store.PlayedOut)
}

// advance moves a match to the game's next state, and on to the next turn, the next game or its end.
func (u *update) advance(m *match, next games.State, cause store.Ending) error {
	u.save(m)
	turn := m.view.Turn()
	m.setState(next)
	game := &m.Games[len(m.Games)-1]
	resolved := m.view.Turn() != turn
	ended, over := m.view.Outcome()
	if resolved || over && cause == store.PlayedOut {
		game.Revealed, m.Previous = len(game.Plies), nil
	}
	switch {
	case !over && resolved:
		u.openTurn(m)
		return nil
	case !over:
		touchBoard(&m.Venue)
		return nil
	case ended.Abandoned:
		return m.callOff(u, store.Abandoned)
	}
	if len(m.Seats) > 2 && resolved {
		// The last round was fought out, whoever left before it.
		cause = store.PlayedOut
	}
	game.Winner = int(ended.Winner())
	if cause != store.PlayedOut || len(m.Seats) > 2 {
		return u.finish(m, cause, ended.Places)
	}
	lead := 0
	for _, each := range m.Games {
		lead += map[int]int{1: 1, 2: -1}[each.Winner]
	}
	if left := m.Terms.BestOf - len(m.Games); left > 0 && max(lead, -lead) <= left {
		m.Previous = m.State
		u.beginGame(m)
		return nil
	}
	places := []int{1, 1}
	if lead != 0 {
		places[max(0, min(1, lead))] = 2
	}
	return u.finish(m, cause, places)
}

// firstIn returns who moves first in a match's game with this index.
func firstIn(first, game, players int) games.Seat { return games.Seat((first-1+game)%players + 1) }

func (u *update) beginGame(m *match) {
	m.setState(m.variant.Start(len(m.Seats), firstIn(m.First, len(m.Games), len(m.Seats))))
	m.Games = append(m.Games, store.Game{})
	u.openTurn(m)
}

// computerMoves plays every move that the match awaits from the computer. It
// picks as a round opens, before any person has, and from a spectator's view.
func (u *update) computerMoves(m *match) error {
	for m.Phase == store.Playing {
		awaited := m.view.Awaited()
		index := slices.IndexFunc(awaited, func(seat games.Seat) bool { return m.Seats[seat-1].Player == 0 })
		if index < 0 {
			return nil
		}
		coach, err := u.coach(m)
		if err != nil {
			return err
		}
		seat := awaited[index]
		move := coach.Choose(m.view, seat, games.Level(m.Terms.Level), u.bot.random)
		next, err := m.state.Play(seat, move)
		if err != nil {
			return errors.New("the computer chose a move that the game refused")
		}
		if err := u.played(m, seat, move, next); err != nil {
			return err
		}
	}
	return nil
}

// timeOut is the clock running out on everyone who is awaited.
func (u *update) timeOut(m *match) error {
	if err := errors.Join(m.load(), u.name(m.players()...)); err != nil {
		return err
	}
	if awaited := m.view.Awaited(); len(m.Seats) == 2 && len(awaited) == 1 && !m.Seats[awaited[0]-1].Moved {
		if m.Event == 0 {
			return m.callOff(u, store.Abandoned)
		}
		m.setState(m.state.Timeout())
		ended, _ := m.view.Outcome()
		return u.finish(m, store.Walkover, ended.Places)
	}
	if err := u.advance(m, m.state.Timeout(), store.TimedOut); err != nil {
		return err
	}
	return u.computerMoves(m)
}

// withdraw is a seat's resignation.
func (u *update) withdraw(m *match, seat games.Seat) error {
	game := &m.Games[len(m.Games)-1]
	hidden := slices.DeleteFunc(game.Plies[game.Revealed:], func(ply store.Ply) bool { return ply.Seat == int(seat) })
	game.Plies = game.Plies[:game.Revealed+len(hidden)]
	if err := u.advance(m, m.state.Resign(seat), store.Resigned); err != nil {
		return err
	}
	if err := u.free(m.ID, m.Seats[seat-1].Player); err != nil {
		return err
	}
	return u.computerMoves(m)
}
