//go:build unix

package endtoend

import (
	"context"
	"flag"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

var seed = flag.Uint64("seed", 1, "seeds the players' moves and the moments of the kills")

const (
	tablesAtOnce = 6 // on each platform
	mostSittings = 20_000
	// impatience keeps someone who gets no answer well under the bot's limit on inputs.
	impatience = 2 * time.Second
)

// load is people who play match after match on every fake, and send again what seems lost.
type load struct {
	ledger
	host    *host
	ctx     context.Context
	random  *rand.Rand
	closing atomic.Bool
	playing sync.WaitGroup
	abort   context.CancelCauseFunc
}

// newLoad lifts the bot's own limit on calls to Discord, as the fake has none.
func (h *host) newLoad() *load {
	h.settings["discord.requests_per_second"] = "100000"
	h.t.Logf("-seed %d", *seed)
	l := &load{host: h, random: rand.New(rand.NewPCG(*seed, 0))}
	l.ctx, l.abort = context.WithCancelCause(h.ctx)
	h.t.Cleanup(l.playing.Wait)
	return l
}

// start fills a club's tables with people who pick in these ways.
func (l *load) start(c *club, ways ...way) {
	for place := range tablesAtOnce {
		random := rand.New(rand.NewPCG(l.random.Uint64(), 0))
		l.playing.Go(func() {
			for sitting := 0; sitting < mostSittings && !l.closing.Load() && l.ctx.Err() == nil; sitting++ {
				if err := l.sit(c, place, ways, random); err != nil {
					l.abort(err)
				}
			}
		})
	}
}

// sit plays two matches of one game among new people, so that the second moves standings that exist.
func (l *load) sit(c *club, server int, ways []way, random *rand.Rand) error {
	kinds := everyKind
	rules := ""
	if len(ways) == 0 {
		// A Duel of four needs edits, of which a Slack workspace gets few.
		kinds, rules = everyPair, "dms=off"
	}
	kind := kinds[random.IntN(len(kinds))]
	t := c.newTable(&l.ledger, server, kind.players)
	t.patience = impatience
	for range min(len(ways), kind.players) {
		t.ways = append(t.ways, ways[random.IntN(len(ways))])
	}
	for range 2 {
		t.seed = random.Uint64()
		if _, err := t.play(l.ctx, kind.game, rules); err != nil || l.closing.Load() {
			return err
		}
	}
	return nil
}

// runFor returns at a random moment, after at least one more move and at most so many have been shown.
func (l *load) runFor(moves int) {
	l.host.t.Helper()
	must(l.host.t, l.shown.reach(l.ctx, l.shown.total()+1+l.random.IntN(moves)))
	l.dither(5 * time.Millisecond)
}

// dither waits for nothing. It keeps a kill from always falling just after the same event.
func (l *load) dither(most time.Duration) { time.Sleep(time.Duration(l.random.Int64N(int64(most)))) }

// finish lets every match that has begun reach its final board.
func (l *load) finish() {
	l.host.t.Helper()
	l.closing.Store(true)
	l.playing.Wait()
	must(l.host.t, context.Cause(l.ctx))

	matches, strays := map[*club]int{}, map[*club]int{}
	for _, m := range l.all() {
		matches[m.club]++
		for _, v := range m.room.Views() {
			if v.Of == m.id && !v.Over {
				strays[m.club]++
				// Neither a post on Slack nor the answer to a command on Discord has a key that makes it
				// safe to repeat after a kill. The first of two invitations stands until it is pressed.
				if v.Turn > 0 {
					l.host.t.Errorf("a board on %s never caught up:\n%s", m.Name(), v.Text)
				}
			}
		}
	}
	for _, c := range l.host.clubs {
		l.host.t.Logf("%s: %d matches, %d invitations posted twice", c.Name(), matches[c], strays[c])
		if matches[c] == 0 {
			l.host.t.Errorf("nothing was played on %s", c.Name())
		}
	}
	l.host.t.Logf("%d moves", l.shown.total())
}
