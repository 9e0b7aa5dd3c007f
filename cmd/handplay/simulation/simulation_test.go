package simulation

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"
	"time"

	"handplay/store"
	"handplay/store/postgres/postgrestest"
)

var (
	matches   = flag.Int("matches", 0, "simulate at least this many matches, with progress, instead of a few worlds")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first world")
	narrating = flag.Bool("narrate", false, "print each input, commit, send and fault")
)

var exhaustive = os.Getenv("HANDPLAY_TEST_EXHAUSTIVE") != ""

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays many worlds")
	}
}

// worldSize is how many matches the people of one world set out to play.
const worldSize = 100

func TestMain(m *testing.M) {
	// Worlds are small and make much garbage.
	debug.SetGCPercent(800)
	os.Exit(m.Run())
}

// simulate plays one world through its storm, lets it come to rest, and audits it.
func simulate(t *testing.T, s setup, quota int) *world {
	t.Helper()
	return inWorld(t, s, func(w *world) {
		w.weather.stormy = !s.healthy
		w.crowd = newCrowd(w, quota)
		w.crowd.bustle()
		if s.often == rolePlay {
			w.crowd.tendRoles()
		}
		if s.healthy {
			w.weather.commitTime = 5 * time.Millisecond
			w.patrol()
		}
		w.after(weatherEvery, w.storm)
		if !w.runUntil(6*time.Hour, func() bool { return w.crowd.satisfied() || w.failed() }) {
			w.fail(everythingEnds, "only %d matches began", w.counts["matches"])
		}
		w.runUntil(2*time.Minute, w.failed)
		w.weather.stormy, w.crowd.quota = false, 0
		w.comeToRest()
		w.outwaitGuests()
		w.outwaitRoles()
		if !w.failed() {
			w.audit()
		}
	})
}

func (w *world) comeToRest() {
	w.runUntil(3*time.Hour, func() bool { return w.failed() || w.resting() || w.stalled() })
	w.runUntil(10*time.Second, w.failed)
}

// stalled reports whether nothing has changed for longer than the longest downtime and the longest clock.
// An arena that all have left may wait for its end.
func (w *world) stalled() bool {
	const longest = 25 * time.Minute
	return time.Since(w.ledger.changed) > longest && !slices.ContainsFunc(w.ledger.order, func(f *history) bool {
		e := f.latest.event
		return e != nil && e.Format == store.Arena && e.Phase == store.Playing && time.Since(e.Deadline.Time()) < longest
	})
}

// seeded returns the kind of world that a seed stands for. In every fourth
// several processes share the store, as they can on PostgreSQL.
func seeded(seed uint64) setup {
	s := setup{seed: seed}
	s.healthy, s.clockError = seed%3 == 0, []time.Duration{0, time.Minute, -time.Minute, 0, time.Hour}[seed%5]
	if seed%4 == 0 {
		s.processes = 2 + int(seed/4%2)
	}
	return s
}

func TestSimulation(t *testing.T) {
	run := campaign{worlds: 4, size: worldSize, everyFault: exhaustive, setup: func(_ *testing.T, seed uint64) setup { return seeded(seed) }}
	if testing.Short() {
		run.size = worldSize / 5
	}
	run.play(t)
}

func TestSimulationOnPostgreSQL(t *testing.T) {
	postgrestest.URL(t) // skips the whole test if there is none
	run := campaign{worlds: 3, size: worldSize / 5, setup: func(t *testing.T, seed uint64) setup {
		return setup{seed: seed, processes: 1 + int(seed%3), postgres: postgrestest.URL(t), racing: true}
	}}
	run.play(t)
}

// campaign is a run of worlds with successive seeds.
type campaign struct {
	worlds, size int
	setup        func(*testing.T, uint64) setup
	// everyFault has a default run go on until each kind of fault has struck.
	everyFault bool

	mu              sync.Mutex
	begun, failures int
	totals          map[string]int
}

const (
	maxFailures = 5
	// faultsWithin worlds, every kind of fault must have struck.
	faultsWithin = 30
)

func (c *campaign) play(t *testing.T) {
	c.totals = map[string]int{}
	if *matches > 0 {
		c.worlds, c.everyFault = (*matches+c.size-1)/c.size, false
	}
	started, test := time.Now(), t.Name()
	var running sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		running.Go(func() {
			for seed, more := c.next(); more; seed, more = c.next() {
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					var counts map[string]int
					defer func() {
						if c.tally(counts, t.Failed(), started); t.Failed() {
							t.Logf("to repeat: go test ./cmd/handplay/simulation -run '^%s$' -seed %d -matches 1 -narrate", test, seed)
						}
					}()
					w := simulate(t, c.setup(t, seed), c.size)
					w.report(t)
					counts = w.counts
				})
			}
		})
	}
	running.Wait()
	if *matches > 0 {
		for _, name := range slices.Sorted(maps.Keys(c.totals)) {
			fmt.Printf("%9d %s\n", c.totals[name], name)
		}
	}
	if missing := unstruck(c.totals); len(missing) > 0 && c.totals["matches"] >= faultsWithin*worldSize {
		t.Errorf("the run had none of %q", missing)
	}
}

func (c *campaign) next() (seed uint64, more bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	wanted := c.begun < c.worlds || c.everyFault && c.begun < faultsWithin && len(unstruck(c.totals)) > 0
	if !wanted || c.failures >= maxFailures {
		return 0, false
	}
	c.begun++
	return *firstSeed + uint64(c.begun-1), true
}

func (c *campaign) tally(counts map[string]int, failed bool, started time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if failed {
		c.failures++
	}
	for name, count := range counts {
		c.totals[name] += count
	}
	if c.totals["worlds"]++; c.totals["worlds"]%50 == 0 {
		fmt.Printf("%d matches in %v\n", c.totals["matches"], time.Since(started).Round(time.Second))
	}
}
