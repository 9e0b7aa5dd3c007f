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
	"handplay/cmd/internal/driver"
	"handplay/games"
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
	id   store.ID
	game games.Info

	mu    sync.Mutex
	moves []move
	// leftDM holds those who gave up on their DM, which then no longer follows the match.
	leftDM map[*driver.Person]bool
}

type move struct {
	by   *driver.Person
	turn int
	text string
	// step is the private question that the move answers, if there was one.
	step string
}

func (m *match) board() driver.View { return m.room.View(m.id) }

func (m *match) played() []move {
	return driver.Locked(&m.mu, func() []move { return slices.Clone(m.moves) })
}

// acknowledged reports whether any message has told a move's player that it was played.
func (m *match) acknowledged(mv move) bool {
	confirms := func(said driver.Message) bool {
		return said.ID == mv.step && said.Text != "" && !said.Offers(button.Play, button.Pick)
	}
	return m.board().HasMove(mv.by, mv.turn) || mv.by.DM.View(m.id).HasMove(mv.by, mv.turn) ||
		slices.ContainsFunc(m.room.History(), confirms)
}

// mostTurns is more than any game allows.
const mostTurns = 500

// finish plays to the result. All who are awaited in a turn move at once.
func (m *match) finish(ctx context.Context) error {
	for range mostTurns {
		board := m.board()
		if board.Over {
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

func (m *match) awaited(board driver.View) []*driver.Person {
	return slices.DeleteFunc(slices.Clone(m.people), func(p *driver.Person) bool { return !board.Awaits(p) })
}

// choose picks at random among the moves that are always legal and keep a game short.
func (m *match) choose(by *driver.Person, board driver.View) button.Button {
	controls := board.Controls(button.Pick)
	if at := slices.IndexFunc(controls, func(c button.Button) bool { return c.Arg == m.always[by] }); at >= 0 {
		return controls[at]
	}
	hard := slices.DeleteFunc(slices.Clone(controls), func(c button.Button) bool {
		return !strings.Contains(c.Arg, "thumb") && !strings.HasPrefix(c.Arg, "tap")
	})
	if len(hard) > 0 {
		controls = hard
	}
	random := rand.New(rand.NewPCG(m.seed, uint64(board.Turn<<8+slices.Index(m.people, by))))
	return controls[random.IntN(len(controls))]
}

// move makes one move, and returns once the board shows it.
func (m *match) move(ctx context.Context, by *driver.Person, board driver.View) error {
	choice := m.choose(by, board)
	mv := move{by: by, turn: board.Turn, text: choice.Arg}
	send := func(ctx context.Context, first bool) error { return m.offer(ctx, by, board, choice, first) }
	if board.NeedsTarget() {
		step, err := m.askForStep(ctx, by, board, choice)
		if err != nil {
			return err
		}
		target := step.Controls(button.Play)[0]
		mv.text, mv.step = target.Arg, step.ID
		send = func(context.Context, bool) error { return m.press(by, step, target) }
	}
	m.mu.Lock()
	m.moves = append(m.moves, mv)
	m.mu.Unlock()
	what := fmt.Sprintf("%s's %s in turn %d of match %d", by.Handle, mv.text, mv.turn, m.id)
	return m.insist(ctx, what, m.patience, func(ctx context.Context, first bool) error {
		if err := send(ctx, first); err != nil {
			return err
		}
		_, err := m.room.AwaitView(ctx, func(v driver.View) bool { return v.Of == m.id && v.HasMove(by, mv.turn) })
		if err == nil {
			m.ledger.shown.add()
		}
		return err
	})
}

func (m *match) wayOf(by *driver.Person) way {
	seat := slices.Index(m.people, by)
	if seat >= len(m.ways) || !m.game.Secret || driver.Locked(&m.mu, func() bool { return m.leftDM[by] }) {
		return onBoard
	}
	return m.ways[seat]
}

// offer sends a choice in the person's own way. A repeat goes by the board, whose
// buttons carry their turn: typed again, it could be a new move in the next one.
func (m *match) offer(ctx context.Context, by *driver.Person, board driver.View, choice button.Button, first bool) error {
	if !first {
		m.mu.Lock()
		m.leftDM[by] = true
		m.mu.Unlock()
	}
	way := m.wayOf(by)
	if way == onBoard {
		return m.press(by, board.Message, choice)
	}
	dm, err := by.DM.AwaitView(ctx, func(v driver.View) bool { return v.Of == m.id && v.Turn == choice.N })
	switch {
	case err != nil:
		return err
	case way == byTyping:
		return m.sent(m.Type(by, choice.Arg))
	}
	return m.press(by, dm.Message, choice)
}

// askForStep returns the private question that follows a gesture while more than two play.
func (m *match) askForStep(ctx context.Context, by *driver.Person, board driver.View, choice button.Button) (step driver.Message, err error) {
	err = m.insist(ctx, by.Handle+"'s second step", min(m.patience, lostAnswer), func(ctx context.Context, first bool) (err error) {
		if err := m.offer(ctx, by, board, choice, first); err != nil {
			return err
		}
		in := by.DM
		if m.wayOf(by) == onBoard {
			in = m.room
		}
		step, err = in.AwaitMessage(ctx, 0, func(said driver.Message) bool {
			targets := said.Controls(button.Play)
			return len(targets) > 0 && (in == by.DM || said.OnlyFor == by) &&
				targets[0].ID == m.id && targets[0].N == board.Turn
		})
		return err
	})
	return step, err
}
