//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"sync"
	"time"

	"handplay/bot/button"
	"handplay/store"
)

// ledger is every match that people have begun, to be held against the store.
type ledger struct {
	sync.Mutex
	matches []*match
	// inherited is what the store held before any of them.
	inherited holdings
	// shown counts the moves that have reached a board.
	shown counter
	// restarts tells players that an input is worth sending again at once.
	restarts counter
}

// table is some people in a channel.
type table struct {
	*club
	ledger *ledger
	room   *room
	people []*person
	// ways is how each of the people picks in a secret game. Anyone past its end uses the board.
	ways []way
	// patience is how long they wait before they send an input again.
	patience time.Duration
	seed     uint64
	// always holds the one move of those who do not pick at random.
	always map[*person]string
}

// newTable seats people who send everything once.
func (c *club) newTable(l *ledger, server, people int, ways ...way) *table {
	return &table{club: c, ledger: l, room: c.newRoom(server), people: c.newPeople(people), ways: ways, patience: stall}
}

// insist repeats an attempt, each time patience runs out or the bot restarts, until it succeeds.
func (t *table) insist(ctx context.Context, what string, patience time.Duration, attempt func(ctx context.Context, first bool) error) error {
	ctx, cancel := context.WithTimeout(ctx, stall)
	defer cancel()
	for first := true; ; first = false {
		once, giveUp := context.WithTimeout(ctx, patience)
		next := t.ledger.restarts.total() + 1
		go func() {
			_ = t.ledger.restarts.reach(once, next) // either way, the attempt is over
			giveUp()
		}()
		err := attempt(once, first)
		outOfPatience := once.Err() != nil && ctx.Err() == nil
		giveUp()
		if err == nil {
			return nil
		} else if !outOfPatience {
			return fmt.Errorf("%s on %s: %w%s", what, t.name, err, t.room.lately())
		}
	}
}

// lostAnswer is well past the three seconds after which a platform drops an answer.
const lostAnswer = 10 * time.Second

// answer acts until the person gets a private answer. The action must be harmless to repeat.
func (t *table) answer(ctx context.Context, by *person, act func() error) (answer message, err error) {
	cursor := t.room.cursor()
	err = t.insist(ctx, "an answer for "+by.name, lostAnswer, func(ctx context.Context, _ bool) (err error) {
		if err = act(); err == nil {
			answer, err = t.room.awaitMessage(ctx, cursor, func(m message) bool { return m.onlyFor == by.account && m.Text != "" })
		}
		return err
	})
	return answer, err
}

// ask runs a command as the first person.
func (t *table) ask(ctx context.Context, c command) (message, error) {
	return t.answer(ctx, t.people[0], func() error { return t.run(t.people[0], t.room, c) })
}

// open runs a command as the first person, and returns the board that it posts.
func (t *table) open(ctx context.Context, c command) (board view, err error) {
	err = t.insist(ctx, c.name, t.patience, func(ctx context.Context, _ bool) (err error) {
		if err = t.run(t.people[0], t.room, c); err == nil {
			board, err = t.room.awaitView(ctx, func(v view) bool { return !v.over })
		}
		return err
	})
	return board, err
}

// tap presses a board's button for an action, until the board is as wanted.
func (t *table) tap(ctx context.Context, by *person, board view, action button.Action, wanted func(view) bool) error {
	controls := board.controls(action)
	if len(controls) == 0 {
		return fmt.Errorf("no button to %s on:\n%s", action, board.Text)
	}
	return t.insist(ctx, string(action), t.patience, func(ctx context.Context, _ bool) (err error) {
		if err = t.press(by, board.message, controls[0].ID); err == nil {
			_, err = t.room.awaitView(ctx, func(v view) bool { return v.id == board.id && wanted(v) })
		}
		return err
	})
}

// begin has the first person challenge the others, who accept.
func (t *table) begin(ctx context.Context, game, rules string) (*match, error) {
	challenge := slash("hands challenge").naming("opponent", t.people[1:]...).with("game", game)
	if rules != "" {
		challenge = challenge.with("rules", rules)
	}
	board, err := t.open(ctx, challenge)
	if err != nil {
		return nil, err
	}
	m := t.adopt(board.id)
	for _, guest := range t.people[1:] {
		if err := t.tap(ctx, guest, board, button.Accept, func(v view) bool { return v.shows(guest, 0) }); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// adopt enters a match of the table's in the ledger.
func (t *table) adopt(id store.ID) *match {
	m := &match{table: t, id: id, leftDM: map[*person]bool{}}
	for _, by := range t.people {
		for _, text := range t.ledger.inherited.moves(id, by) {
			m.moves = append(m.moves, move{by: by, text: text})
		}
	}
	t.ledger.Lock()
	defer t.ledger.Unlock()
	t.ledger.matches = append(t.ledger.matches, m)
	return m
}

// play takes a match from its challenge to its result.
func (t *table) play(ctx context.Context, game, rules string) (*match, error) {
	m, err := t.begin(ctx, game, rules)
	if err != nil {
		return nil, err
	}
	return m, m.finish(ctx)
}
