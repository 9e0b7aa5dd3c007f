package match

import (
	"errors"

	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Move is a move as a player sent it.
type Move struct {
	games.Move
	Turn int
	// Complete is set when it answers the move's second step.
	Complete bool
	// Typed is set unless it was pressed, and InDM when it was made in the player's DM with the bot.
	Typed, InDM bool
}

// Ruling is what became of a move that was not refused.
type Ruling int

// The rulings.
const (
	Played Ruling = iota
	// Asked needs a second step.
	Asked
	// Outdated was pressed for an earlier turn.
	Outdated
	// Early was typed before its sender could have seen the turn.
	Early
)

// Outcome is what came of a move.
type Outcome struct {
	PlayerMatch
	Ruling Ruling
	// Before is the game as it stood, which can describe the move.
	Before games.View
	Step   *games.Step
}

// MoveRefusal is a move that the game does not take. With no Reason, the seat is not awaited.
type MoveRefusal struct {
	PlayerMatch
	Reason *games.Refusal
}

// Error gives nothing away: a reason can name a secret pick.
func (*MoveRefusal) Error() string { return "refused: not a move" }

// Refuse puts a game's refusal in its match, whose players it may name.
func (m PlayerMatch) Refuse(err error) error {
	if reason, ok := errors.AsType[*games.Refusal](err); ok {
		return &MoveRefusal{m, reason}
	}
	return err
}

// Play takes the actor's move. Unless it is Played, the game is as it was.
func Play(u *txn.Update, actor people.Actor, contest Contest, move Move) (Outcome, error) {
	m, err := Seated(actor, contest)
	if err != nil {
		return Outcome{}, err
	}
	seat := &m.Seats[m.Seat-1]
	if move.Typed {
		if err := people.DeduplicateAs(u, actor, seat.Player); err != nil {
			return Outcome{}, err
		}
	}
	if m.Phase == store.Over || m.Phase == store.Playing && move.Turn != m.Turn {
		return Outcome{PlayerMatch: m, Ruling: Outdated}, m.Load()
	}
	if err := m.CheckCanMove(); err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{PlayerMatch: m, Before: m.View}
	switch {
	case !m.Awaits(m.Seat):
		return Outcome{}, &MoveRefusal{PlayerMatch: m}
	case move.Typed && !m.ReachedBy(actor.Input.At):
		outcome.Ruling = Early
		return outcome, nil
	}
	next, illegal := m.state.Play(m.Seat, move.Move)
	// A press takes its second step even when complete, so that its timing tells nothing. Nobody sees someone type.
	if !move.Complete && (!move.Typed || illegal != nil) {
		if outcome.Step, err = m.View.Step(m.Seat, move.Move); outcome.Step != nil || err != nil {
			outcome.Ruling = Asked
			return outcome, m.Refuse(err)
		}
	}
	if illegal != nil {
		return Outcome{}, m.Refuse(illegal)
	}
	if err := m.checkUncoached(&u.Reader); err != nil {
		return Outcome{}, err
	}
	m.Interrupted = false
	if !move.InDM && !m.Boardless && !m.PrivateBoards {
		m.leaveDM(seat)
	} else if seat.FollowsDM {
		m.touchDM(seat)
	}
	if err := m.played(u, m.Seat, move.Move, next); err != nil {
		return Outcome{}, err
	}
	err = m.computerMoves(u)
	m.sparePing(actor)
	return outcome, err
}

// played records a move whose outcome is next.
func (m *Match) played(u *txn.Update, seat games.Seat, move games.Move, next games.State) error {
	m.chargeWait(u, seat)
	m.Seats[seat-1].Moved = true
	game := &m.Games[len(m.Games)-1]
	game.Plies = append(game.Plies, store.Ply{Seat: int(seat), Move: string(move)})
	if err := m.advance(u, next, store.PlayedOut); err != nil {
		return err
	}
	m.limitWait(u)
	return nil
}

// advance moves a match to the game's next state, and on to the next turn, the next game or its end.
func (m *Match) advance(u *txn.Update, next games.State, cause store.Ending) error {
	u.Save(m)
	before := m.View
	m.setState(next)
	game := &m.Games[len(m.Games)-1]
	resolved := m.View.Turn() != before.Turn()
	if resolved {
		if err := m.teachComputer(u, before); err != nil {
			return err
		}
	}
	ended, over := m.View.Outcome()
	if resolved || over && cause == store.PlayedOut {
		game.Revealed, m.Previous = len(game.Plies), nil
	}
	switch {
	case !over && resolved:
		m.openTurn()
		return nil
	case !over:
		m.TouchBoard()
		return nil
	case ended.Abandoned:
		return m.CallOff(u, store.Abandoned)
	}
	if len(m.Seats) > 2 && resolved {
		// The last round was fought out, whoever left before it.
		cause = store.PlayedOut
	}
	game.Winner = int(ended.Winner())
	if cause != store.PlayedOut || len(m.Seats) > 2 {
		return m.finish(u, cause, ended.Places)
	}
	leader, lead := m.leader()
	if left := m.Terms.BestOf - len(m.Games); left > 0 && lead <= left {
		m.Previous = m.State
		m.beginGame()
		return nil
	}
	return m.finish(u, cause, games.WonBy(leader).Places)
}

// leader returns which of two seats has won more games, and by how many.
func (m *Match) leader() (games.Seat, int) {
	var wins [3]int
	for _, game := range m.Games {
		wins[game.Winner]++
	}
	switch {
	case wins[1] > wins[2]:
		return 1, wins[1] - wins[2]
	case wins[2] > wins[1]:
		return 2, wins[2] - wins[1]
	}
	return 0, 0
}

// FirstIn returns who moves first in a match's game with this index.
func FirstIn(first, game, players int) games.Seat { return games.Seat((first-1+game)%players + 1) }

func (m *Match) beginGame() {
	m.setState(m.Variant.Start(len(m.Seats), FirstIn(m.First, len(m.Games), len(m.Seats))))
	m.Games = append(m.Games, store.Game{})
	m.openTurn()
}

// Resign gives up the actor's seat.
func Resign(u *txn.Update, actor people.Actor, contest Contest) error {
	m, err := Seated(actor, contest)
	if err != nil {
		return err
	}
	if err := m.CheckResign(); err != nil {
		return err
	}
	defer m.sparePing(actor)
	return m.withdraw(u, m.Seat)
}

func (m *Match) withdraw(u *txn.Update, seat games.Seat) error {
	if m.Load() != nil {
		return m.CallOff(u, store.Cancelled)
	}
	if !m.View.In(seat) {
		return nil
	}
	m.recordExit(seat)
	if err := m.advance(u, m.state.Resign(seat), store.Resigned); err != nil {
		return err
	}
	if gone := &m.Seats[seat-1]; gone.FollowsDM {
		m.touchDM(gone)
		gone.FollowsDM = false
	}
	if err := m.free(u, m.Seats[seat-1].Player); err != nil {
		return err
	}
	return m.computerMoves(u)
}
