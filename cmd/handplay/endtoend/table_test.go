//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"sync"
	"time"

	"handplay/bot/button"
	"handplay/cmd/internal/catalog"
	"handplay/cmd/internal/driver"
	"handplay/games"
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
	room   *driver.Room
	people []*driver.Person
	// ways is how each of the people picks in a secret game. Anyone past its end uses the board.
	ways []way
	// patience is how long they wait before they send an input again.
	patience time.Duration
	seed     uint64
	// always holds the one move of those who do not pick at random.
	always map[*driver.Person]string
}

// newTable seats people who send everything once.
func (c *club) newTable(l *ledger, server, people int, ways ...way) *table {
	return &table{club: c, ledger: l, room: c.NewRoom(c.servers[server%len(c.servers)]), people: c.NewPeople(people), ways: ways, patience: driver.Stall}
}

// insist repeats an attempt, each time patience runs out or the bot restarts, until it succeeds.
func (t *table) insist(ctx context.Context, what string, patience time.Duration, attempt func(ctx context.Context, first bool) error) error {
	ctx, cancel := context.WithTimeout(ctx, driver.Stall)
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
			return fmt.Errorf("%s on %s: %w%s", what, t.Name(), err, t.room.Lately())
		}
	}
}

// lostAnswer is well past the three seconds after which a platform drops an answer.
const lostAnswer = 10 * time.Second

// answer acts until the person gets a private answer. The action must be harmless to repeat.
func (t *table) answer(ctx context.Context, by *driver.Person, act func() error) (answer driver.Message, err error) {
	cursor := t.room.Cursor()
	err = t.insist(ctx, "an answer for "+by.Handle, lostAnswer, func(ctx context.Context, _ bool) (err error) {
		if err = act(); err == nil {
			answer, err = t.room.AwaitMessage(ctx, cursor, func(m driver.Message) bool { return m.OnlyFor == by && m.Text != "" })
		}
		return err
	})
	return answer, err
}

// ask runs a command as the first person.
func (t *table) ask(ctx context.Context, line string) (driver.Message, error) {
	return t.answer(ctx, t.people[0], func() error { return t.sent(t.Run(t.people[0], t.room, line)) })
}

// open runs a command as the first person, and returns the board that it posts.
func (t *table) open(ctx context.Context, line string) (board driver.View, err error) {
	err = t.insist(ctx, line, t.patience, func(ctx context.Context, _ bool) (err error) {
		if err = t.sent(t.Run(t.people[0], t.room, line)); err == nil {
			board, err = t.room.AwaitView(ctx, func(v driver.View) bool { return !v.Over })
		}
		return err
	})
	return board, err
}

func (t *table) press(by *driver.Person, on driver.Message, b button.Button) error {
	return t.sent(t.Press(by, on, b.Encode()))
}

// start has everyone but the first press a button, until the match has begun.
func (t *table) start(ctx context.Context, board driver.View, action button.Action) error {
	if !board.Offers(action) {
		return fmt.Errorf("no button to %s on:\n%s", action, board.Text)
	}
	return t.insist(ctx, string(action), t.patience, func(ctx context.Context, _ bool) error {
		for _, guest := range t.people[1:] {
			if err := t.press(guest, board.Message, board.Controls(action)[0]); err != nil {
				return err
			}
		}
		_, err := t.room.AwaitView(ctx, func(v driver.View) bool { return v.Of == board.Of && v.Turn > 0 })
		return err
	})
}

// begin has the first person challenge the others, who accept.
func (t *table) begin(ctx context.Context, game games.ID, rules string) (*match, error) {
	challenge := "/hands challenge"
	for _, guest := range t.people[1:] {
		challenge += " @" + guest.Handle
	}
	board, err := t.open(ctx, fmt.Sprint(challenge, " ", game, " ", rules))
	if err != nil {
		return nil, err
	}
	return t.adopt(board.Of, game), t.start(ctx, board, button.Accept)
}

// adopt enters a match of the table's in the ledger.
func (t *table) adopt(id store.ID, game games.ID) *match {
	played, _ := catalog.Games.Get(game)
	m := &match{table: t, id: id, game: played.Info(), leftDM: map[*driver.Person]bool{}}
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
func (t *table) play(ctx context.Context, game games.ID, rules string) (*match, error) {
	m, err := t.begin(ctx, game, rules)
	if err != nil {
		return nil, err
	}
	return m, m.finish(ctx)
}

// counter counts events.
type counter struct {
	driver.Watched
	count int
}

func (c *counter) add() { c.Change(func() { c.count++ }) }

func (c *counter) total() int { return driver.Locked(c, func() int { return c.count }) }

func (c *counter) reach(ctx context.Context, total int) error {
	return c.Until(ctx, func() bool { return c.count >= total })
}
