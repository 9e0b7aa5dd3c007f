package simulation

import (
	"cmp"
	"fmt"
	"hash"
	"hash/fnv"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"handplay/bot/chat"
	"handplay/bot/rules"
	every "handplay/cmd/internal/catalog"
	"handplay/store"
	"handplay/store/bolt"
	"handplay/store/postgres"
)

var catalog = every.Games

// shortGames keeps matches brief, so that a run meets many beginnings and endings.
var shortGames = rules.Defaults{
	rules.All:    {"clock": "1m", "invite": "2m", "best_of": "1"},
	"duel":       {"hp": "3", "rounds": "5"},
	"chopsticks": {"preset": "classic"},
}

// setup is all that tells one world from another.
type setup struct {
	seed uint64
	// processes is how many bots share the store, if more than one.
	processes int
	// postgres is the URL of a database, or empty for bbolt.
	postgres string
	// racing lets commits that come close together reach the store at once, in an order that no seed decides.
	racing bool
	conditions
	plant plant
}

type conditions struct {
	// healthy keeps the store, the platform and the network from failing, so that all the trouble is people's.
	healthy bool
	// clockError is how far the host's clock is ahead.
	clockError time.Duration
	// often names a fault or a trick that is to be far more common than usual.
	often string
}

// world belongs to the test's goroutine. The bots reach it only through await, fail and note.
type world struct {
	setup
	t         *testing.T
	random    *rand.Rand
	store     store.Archive
	processes []*process
	weather   weather
	quirks    quirks
	socket    socket
	messages  messages
	ledger    ledger
	wardrobe  wardrobe
	crowd     *crowd
	counts    map[string]int
	// trace sums up what happened and when, to tell whether two runs were the same.
	trace hash.Hash64

	agenda       []happening
	batch        []*commit
	newestCommit *commit
	inFlight     []*delivery
	intents      int
	steps        atomic.Int64
	wake         chan struct{}

	mu       sync.Mutex
	waiting  []operation
	failures map[check]string
	notes    []string
}

type happening struct {
	at  time.Time
	run func()
}

// operation is a call of a bot's that the world has yet to take up.
type operation struct {
	name  string
	begin func()
}

// inWorld starts a world with no people and no faults, runs play in it, and returns it.
func inWorld(t *testing.T, s setup, play func(*world)) *world {
	t.Helper()
	w := &world{setup: s, random: rand.New(rand.NewPCG(s.seed, 0)), counts: map[string]int{}, failures: map[check]string{}, trace: fnv.New64a()}
	w.quirks = w.someQuirks()
	w.ledger, w.messages = newLedger(), newMessages()
	synctest.Test(t, func(t *testing.T) {
		w.t, w.wake = t, make(chan struct{}, 1)
		var err error
		if s.postgres == "" {
			w.store, err = bolt.OpenScratch(filepath.Join(t.TempDir(), "handplay.db"))
		} else {
			w.store, err = postgres.Open(t.Context(), s.postgres)
		}
		if err != nil {
			t.Fatal(err)
		}
		defer w.close()
		for range max(1, s.processes) {
			w.startProcess()
		}
		play(w)
	})
	return w
}

func (w *world) close() {
	for _, p := range w.processes {
		p.kill()
	}
	w.processes = nil
	time.Sleep(2 * time.Minute) // for the dead to give up whatever they wait for
	if err := w.store.Close(); err != nil {
		w.t.Error(err)
	}
	time.Sleep(time.Minute)
}

// after schedules something. Things that are due together happen in the order in which they were scheduled.
func (w *world) after(delay time.Duration, run func()) {
	at := time.Now().Add(delay)
	place, _ := slices.BinarySearchFunc(w.agenda, at, func(h happening, at time.Time) int { return at.Compare(h.at) })
	w.agenda = slices.Insert(w.agenda, place, happening{at, run})
}

// runUntil moves time on until done, and reports whether that came within the limit.
func (w *world) runUntil(limit time.Duration, done func() bool) bool {
	end := time.Now().Add(limit)
	timer := time.NewTimer(limit)
	defer timer.Stop()
	for {
		synctest.Wait()
		w.takeUpOperations()
		if done() {
			return true
		}
		next, last := end, len(w.agenda)-1
		if last >= 0 && w.agenda[last].at.Before(end) {
			next = w.agenda[last].at
		}
		switch wait := time.Until(next); {
		case wait > 0:
			timer.Reset(wait)
			select {
			case <-timer.C:
			case <-w.wake:
			}
		case next.Equal(end):
			return false
		default:
			due := w.agenda[last]
			w.agenda = w.agenda[:last]
			w.steps.Add(1)
			due.run()
		}
	}
}

// moment changes whenever time passes or the world does something.
func (w *world) moment() [2]int64 { return [2]int64{time.Now().UnixNano(), w.steps.Load()} }

func (w *world) wait(d time.Duration) { w.runUntil(d, func() bool { return false }) }

// takeUpOperations goes by name, so that it does not matter which goroutine came first.
func (w *world) takeUpOperations() {
	select {
	case <-w.wake:
	default:
	}
	w.mu.Lock()
	waiting := w.waiting
	w.waiting = nil
	w.mu.Unlock()
	slices.SortStableFunc(waiting, func(a, b operation) int { return cmp.Compare(a.name, b.name) })
	for _, op := range waiting {
		fmt.Fprint(w.trace, time.Now().UnixMilli(), op.name)
		op.begin()
	}
}

func (w *world) chance(p float64) bool { return w.random.Float64() < p }

func (w *world) between(least, most time.Duration) time.Duration {
	return (least + time.Duration(w.random.Int64N(int64(most-least)))).Truncate(time.Millisecond)
}

func oneOf[T any](w *world, options ...T) T { return options[w.random.IntN(len(options))] }

// check is one promise to players.
type check string

const (
	movesKept        check = "an acknowledged move is kept"
	movesOnce        check = "a move is applied once"
	cardsSecret      check = "no card shows a pick early"
	logsSecret       check = "no log line or metric shows a pick"
	everythingEnds   check = "every match and event ends"
	listsEmptied     check = "nothing stays on a player's list"
	boardsCatchUp    check = "every board catches up"
	boardsAdvance    check = "no board goes backwards"
	pressesCatchUp   check = "a guest's board catches up at the next press"
	guestsOnlyAnswer check = "a guest writes only through answers and tokens"
	nobodyForfeits   check = "no fault of ours forfeits anybody"
	standingsAgree   check = "standings equal a rebuild from the results"
	forgottenErased  check = "no record holds a forgotten person"
	lossesKept       check = "no loss can be escaped"
	sanctionsHold    check = "no sanction can be escaped"
	nobodyStalls     check = "nobody can stall a match"
	movesTaken       check = "a move that was typed in its turn is taken"
	timeoutsPrompt   check = "a timeout lands within 3 s"
	nobodySlowed     check = "nobody is slowed by another"
	nobodySpammed    check = "nobody is spammed"
	tokensSecret     check = "no token reaches a log, an export or the store"
	tokensDropped    check = "a spent token costs one try"
	dmsTidied        check = "no DM is left asking for a move"
	inputsAnswered   check = "every input is answered"
	noErrors         check = "nothing fails but what was made to"
)

// fail keeps the first breach of each check.
func (w *world) fail(broken check, format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if _, known := w.failures[broken]; !known {
		w.failures[broken] = time.Now().UTC().Format("15:04:05.000 ") + fmt.Sprintf(format, args...)
	}
}

func (w *world) failed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, caught := w.failures[w.plant.breaks]
	return caught || w.plant.breaks == "" && len(w.failures) > 0
}

func (w *world) report(t *testing.T) {
	t.Helper()
	for broken, how := range w.failures {
		t.Errorf("seed %d breaks %q: %s", w.seed, broken, how)
	}
}

// narrate tells a run's story under -narrate.
func (w *world) narrate(what ...any) {
	if *narrating {
		fmt.Println(append([]any{time.Now().UTC().Format("15:04:05.000")}, what...)...)
	}
}

const platformName chat.PlatformName = "simulated"
