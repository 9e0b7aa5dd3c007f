//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"handplay/bot/button"
	"handplay/store"
)

// way is how someone makes a move.
type way int

const (
	onBoard way = iota
	byDMButton
	byTyping
)

// match is the moves that people have sent in one match.
type match struct {
	*table
	id store.ID

	mu    sync.Mutex
	moves []move
	// leftDM holds those who gave up on their DM, which then no longer follows the match.
	leftDM map[*person]bool
}

type move struct {
	by   *person
	turn int
	text string
	// step is the private question that the move answers, if there was one.
	step string
}

func (m *match) board() view { return m.room.view(m.id) }

func (m *match) sent() []move {
	return locked(&m.mu, func() []move { return slices.Clone(m.moves) })
}

// acknowledged reports whether any message has told a move's player that it was played.
func (m *match) acknowledged(mv move) bool {
	confirms := func(said message) bool { return said.ID == mv.step && said.says("Your move is in") }
	return m.board().shows(mv.by, mv.turn) || mv.by.dm.view(m.id).shows(mv.by, mv.turn) ||
		locked(m.room, func() bool { return slices.ContainsFunc(m.room.history, confirms) })
}

// mostTurns is more than any game allows.
const mostTurns = 500

// finish plays to the result. All who are awaited in a turn move at once.
func (m *match) finish(ctx context.Context) error {
	for range mostTurns {
		board := m.board()
		if board.over {
			return nil
		}
		turn, ctx := errgroup.WithContext(ctx)
		for _, by := range m.awaited(board) {
			turn.Go(func() error { return m.move(ctx, by, board) })
		}
		if err := turn.Wait(); err != nil {
			return err
		}
	}
	return fmt.Errorf("match %d does not end:\n%s", m.id, m.board().Text)
}

// moveOnce has the first who is awaited move, which leaves a secret game in the middle of a round.
func (m *match) moveOnce(ctx context.Context) error {
	board := m.board()
	return m.move(ctx, m.awaited(board)[0], board)
}

func (m *match) awaited(board view) []*person {
	return slices.DeleteFunc(slices.Clone(m.people), func(p *person) bool { return !slices.Contains(board.awaited, p.name) })
}

// choose picks at random among the moves that are always legal and keep a game short.
func (m *match) choose(by *person, board view) control {
	controls := board.controls(button.Pick)
	if at := slices.IndexFunc(controls, func(c control) bool { return c.meaning().Arg == m.always[by] }); at >= 0 {
		return controls[at]
	}
	hard := slices.DeleteFunc(slices.Clone(controls), func(c control) bool {
		return !strings.Contains(c.meaning().Arg, "thumb") && !strings.HasPrefix(c.meaning().Arg, "tap")
	})
	if len(hard) > 0 {
		controls = hard
	}
	random := rand.New(rand.NewPCG(m.seed, uint64(board.turn<<8+slices.Index(m.people, by))))
	return controls[random.IntN(len(controls))]
}

// move makes one move, and returns once the board shows it.
func (m *match) move(ctx context.Context, by *person, board view) error {
	choice := m.choose(by, board)
	mv := move{by: by, turn: board.turn, text: choice.meaning().Arg}
	send := func(ctx context.Context, first bool) error { return m.offer(ctx, by, board, choice, first) }
	if len(board.awaited)+strings.Count(board.Text, "locked in") > 2 {
		step, err := m.askForStep(ctx, by, board, choice)
		if err != nil {
			return err
		}
		target := step.controls(button.Play)[0]
		mv.text, mv.step = target.meaning().Arg, step.ID
		send = func(context.Context, bool) error { return m.press(by, step, target.ID) }
	}
	m.mu.Lock()
	m.moves = append(m.moves, mv)
	m.mu.Unlock()
	what := fmt.Sprintf("%s's %s in turn %d of match %d", by.name, mv.text, mv.turn, m.id)
	return m.insist(ctx, what, m.patience, func(ctx context.Context, first bool) error {
		if err := send(ctx, first); err != nil {
			return err
		}
		_, err := m.room.awaitView(ctx, func(v view) bool { return v.id == m.id && v.shows(by, mv.turn) })
		if err == nil {
			m.ledger.shown.add()
		}
		return err
	})
}

func (m *match) wayOf(by *person, board view) way {
	seat := slices.Index(m.people, by)
	if seat >= len(m.ways) || board.says("Chopsticks") || locked(&m.mu, func() bool { return m.leftDM[by] }) {
		return onBoard
	}
	return m.ways[seat]
}

// offer sends a choice in the person's own way. A repeat goes by the board, whose
// buttons carry their turn: typed again, it could be a new move in the next one.
func (m *match) offer(ctx context.Context, by *person, board view, choice control, first bool) error {
	if !first {
		m.mu.Lock()
		m.leftDM[by] = true
		m.mu.Unlock()
	}
	switch m.wayOf(by, board) {
	case byTyping:
		m.write(by, choice.meaning().Arg)
		return nil
	case byDMButton:
		dm, err := by.dm.awaitView(ctx, func(v view) bool { return v.id == m.id && slices.Contains(v.Buttons, choice) })
		if err != nil {
			return err
		}
		return m.press(by, dm.message, choice.ID)
	default:
		return m.press(by, board.message, choice.ID)
	}
}

// askForStep returns the private question that follows a gesture while more than two play.
func (m *match) askForStep(ctx context.Context, by *person, board view, choice control) (step message, err error) {
	err = m.insist(ctx, by.name+"'s second step", min(m.patience, lostAnswer), func(ctx context.Context, first bool) (err error) {
		if err := m.offer(ctx, by, board, choice, first); err != nil {
			return err
		}
		in := by.dm
		if m.wayOf(by, board) == onBoard {
			in = m.room
		}
		step, err = in.awaitMessage(ctx, 0, func(said message) bool {
			targets := said.controls(button.Play)
			return len(targets) > 0 && (in == by.dm || said.onlyFor == by.account) &&
				targets[0].meaning().ID == m.id && targets[0].meaning().N == board.turn
		})
		return err
	})
	return step, err
}
