package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"handplay/store"
)

var (
	errDiskFull = fmt.Errorf("%w: no space left on device", errInjected)
	errStore    = fmt.Errorf("%w: the store did not answer", errInjected)
)

// gatedStore is the store as one process has it. Reads pass straight through, and writes wait for the world.
type gatedStore struct {
	store.Store
	process *process
}

// sharesStore reports whether a process must reckon with others on its store.
func (s setup) sharesStore() bool { return s.processes > 1 || s.postgres != "" }

func (s gatedStore) ProcessID() string {
	if s.process.world.sharesStore() {
		return s.process.name
	}
	return s.Store.ProcessID()
}

func (s gatedStore) Exclusive() bool { return s.ProcessID() != s.process.name }

func (s gatedStore) View(ctx context.Context, read func(store.Reader) error) error {
	if s.process.dead() {
		return errKilled
	}
	var delay time.Duration
	defer func() { time.Sleep(delay) }()
	return s.Store.View(context.WithoutCancel(ctx), func(r store.Reader) error { return read(staggered{r, s.process, &delay}) })
}

// staggered has the tasks of one pass each take a different time to read. They would otherwise race for the bot's slots, and no seed would repeat.
type staggered struct {
	store.Reader
	process *process
	delay   *time.Duration
}

func (r staggered) Agenda(platform store.Platform, after store.Task, limit int) ([]store.Task, error) {
	r.process.passed.Store(r.process.world.moment())
	return r.Reader.Agenda(platform, after, limit)
}

func (r staggered) Match(id store.ID) (*store.Match, error) {
	if r.process.passed.Load() == r.process.world.moment() {
		*r.delay = time.Duration(id % 1000)
	}
	return r.Reader.Match(id)
}

func (s gatedStore) Update(_ context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	var first probe
	_, _ = store.Decide(&first, decide) // a store may run an update more than once
	c := &commit{}
	c.write = func() error {
		return s.Store.Update(context.Background(), func(tx store.Tx) (changes *store.Changes, err error) {
			changes, err = decide(tx)
			c.changes, c.order = changes, decisions.Add(1)
			if err == nil && s.process.world.weather.diskFull {
				return nil, errDiskFull
			}
			return changes, err
		})
	}
	return s.await("update "+first.read, c)
}

func (s gatedStore) Sweep(_ context.Context, server store.ServerKey, generation store.ID) (bool, error) {
	return s.awaitDeletion("sweep "+string(server.ID), func() (bool, error) { return s.Store.Sweep(context.Background(), server, generation) })
}

func (s gatedStore) Purge(_ context.Context, server store.ServerKey) (bool, error) {
	return s.awaitDeletion("purge "+string(server.ID), func() (bool, error) { return s.Store.Purge(context.Background(), server) })
}

func (s gatedStore) awaitDeletion(name string, deleteSome func() (bool, error)) (bool, error) {
	var done atomic.Bool
	err := s.await(name, &commit{write: func() error {
		finished, err := deleteSome()
		done.Store(finished)
		return err
	}})
	return done.Load() && err == nil, err
}

func (s gatedStore) await(name string, c *commit) error {
	return s.process.await(name, func(finish func(error)) {
		c.from, c.finish = s.process, finish
		// Nothing tells apart two that are asked for at one moment, so they share their fate, and a seed repeats.
		w, id := s.process.world, fmt.Sprint(s.process.name, name, s.process.world.moment())
		if w.newestCommit != nil && w.newestCommit.id == id {
			w.newestCommit.twins = append(w.newestCommit.twins, c)
			return
		}
		c.id, w.newestCommit = id, c
		w.beginCommit(c)
	})
}

// probe names an update by the first record that it reads, and stops it there.
type probe struct {
	store.Tx
	read string
}

var errProbed = errors.New("probed")

func (p *probe) stop(key any) error {
	p.read = fmt.Sprint(key)
	return errProbed
}

func (p *probe) Match(id store.ID) (*store.Match, error)               { return nil, p.stop(id) }
func (p *probe) Job(id store.ID) (*store.Job, error)                   { return nil, p.stop(id) }
func (p *probe) Server(key store.ServerKey) (*store.Server, error)     { return nil, p.stop(key) }
func (p *probe) LockServer(key store.ServerKey) (*store.Server, error) { return nil, p.stop(key) }
func (p *probe) Players(no ...store.PlayerNo) ([]*store.Player, error) { return nil, p.stop(no) }
func (p *probe) Accounts(_ store.Platform, users ...store.UserID) ([]store.PlayerNo, error) {
	return nil, p.stop(users)
}

// decisions orders commits: two that share a record decide one after the other.
var decisions atomic.Uint64

type commit struct {
	from    *process
	write   func() error
	finish  func(error)
	changes *store.Changes
	order   uint64
	err     error
	id      string
	twins   []*commit
}

// end tells the bot how the commit and its twins went, or else that they failed.
func (c *commit) end(failure error) {
	for _, each := range append(c.twins, c) {
		each.finish(cmp.Or(failure, each.err))
	}
}

func (c *commit) run() {
	for _, each := range append(c.twins, c) {
		each.err = each.write()
	}
}

func (w *world) beginCommit(c *commit) {
	delay := w.weather.commitTime
	if w.strikes(slowCommit) {
		delay = w.between(100*time.Millisecond, 4*time.Second)
	} else if w.weather.stormy && w.chance(0.2) {
		delay = w.between(0, 50*time.Millisecond)
	}
	w.after(delay, func() {
		switch {
		case c.from.dead():
		case w.strikes(crashBeforeCommit):
			w.crash(c.from, w.downtime())
		case w.strikes(failedCommit):
			c.end(errStore)
		case !w.racing:
			w.commit(c)
		default:
			if w.batch = append(w.batch, c); len(w.batch) == 1 {
				w.after(100*time.Millisecond, func() {
					batch := slices.DeleteFunc(w.batch, func(c *commit) bool { return c.from.dead() })
					w.batch = nil
					w.commit(batch...)
				})
			}
		}
	})
}

func (w *world) commit(batch ...*commit) {
	if len(batch) == 1 {
		batch[0].run()
	} else {
		w.counts["racing commits"] += len(batch)
		var writing sync.WaitGroup
		for _, c := range batch {
			writing.Go(c.run)
		}
		writing.Wait()
	}
	written := slices.Clone(batch)
	for _, c := range batch {
		written = append(written, c.twins...)
	}
	slices.SortStableFunc(written, func(a, b *commit) int { return cmp.Compare(a.order, b.order) })
	for _, c := range written {
		if c.err == nil && c.changes != nil {
			w.counts["commits"]++
			w.enter(c.changes, c.from)
		}
	}
	for _, c := range batch {
		switch {
		case c.err != nil:
			c.end(nil)
		case w.strikes(crashAfterCommit):
			w.crash(c.from, w.downtime())
		case w.strikes(unknownCommit):
			c.end(errStore)
		case w.strikes(slowCommit):
			w.after(w.between(100*time.Millisecond, 4*time.Second), func() { c.end(nil) })
		default:
			c.end(nil)
		}
	}
}
