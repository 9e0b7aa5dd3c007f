package bot

import (
	"context"
	"errors"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

const (
	// pollEvery bounds the scheduler's sleep, since inputs and other processes add to the agenda.
	pollEvery  = time.Second
	agendaPage = 128
	// Few tasks run at once, so that a backlog of them leaves room for people's presses.
	fixtureTasks = 8
	serverTasks  = 2
)

// platform is a chat platform and its share of the scheduler, so that trouble on one delays no other.
type platform struct {
	chat.Platform
	name              store.Platform
	fixtures, servers slots
	// busy holds the tasks that are running, without their Due.
	busy sync.Map
}

func newPlatform(p chat.Platform) *platform {
	return &platform{Platform: p, name: store.Platform(p.Name()), fixtures: make(slots, fixtureTasks), servers: make(slots, serverTasks)}
}

// Run keeps the clocks and delivers what is behind, until the context ends.
func (b *Bot) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, p := range b.platforms {
		running.Go(func() {
			// The first pass looks a claim's length ahead, for what this store's last process left claimed.
			ahead := claimFor
			for ctx.Err() == nil {
				sleep := pollEvery
				next, err := b.pass(ctx, p, b.now().Add(ahead))
				if err != nil && ctx.Err() == nil {
					b.log.Error("reading the agenda failed", "platform", p.name, "error", err)
				} else if next != 0 {
					sleep = min(sleep, max(next.Sub(b.now()), pollEvery/50))
				}
				ahead = 0
				select {
				case <-ctx.Done():
				case <-time.After(sleep):
				}
			}
		})
	}
	running.Wait()
}

// Settle returns once every input is answered and all the work that is due is done, but for a large server's lengthy upkeep.
func (b *Bot) Settle(ctx context.Context) error {
	for {
		if err := b.work.wait(ctx); err != nil {
			return err
		}
		before := b.commits.Load()
		var failed error
		for _, p := range b.platforms {
			_, err := b.pass(ctx, p, b.now())
			failed = errors.Join(failed, err)
		}
		if err := errors.Join(failed, b.work.wait(ctx)); err != nil || b.commits.Load() == before {
			return err
		}
	}
}

// NextDue returns the next time after now at which something is due.
func (b *Bot) NextDue(ctx context.Context) (time.Time, bool, error) {
	var next store.Time
	for _, p := range b.platforms {
		tasks, err := b.agenda(ctx, p, store.Task{Due: b.now() + 1}, 1)
		if err != nil {
			return time.Time{}, false, err
		}
		if len(tasks) > 0 && (next == 0 || tasks[0].Due < next) {
			next = tasks[0].Due
		}
	}
	return next.Time(), next != 0, nil
}

func (b *Bot) agenda(ctx context.Context, p *platform, after store.Task, limit int) (tasks []store.Task, err error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	err = b.store.View(ctx, func(r store.Reader) error {
		tasks, err = r.Agenda(p.name, after, limit)
		return err
	})
	if err != nil {
		b.troubles.note(store.ServerKey{Platform: p.name}, b.now())
	}
	return tasks, err
}

// pass starts every task that is due by the horizon, and returns when the next one is.
func (b *Bot) pass(ctx context.Context, p *platform, horizon store.Time) (store.Time, error) {
	var after store.Task
	// An idle bot reads one task a pass.
	for limit := 1; ; limit = agendaPage {
		tasks, err := b.agenda(ctx, p, after, limit)
		if err != nil || len(tasks) == 0 {
			return 0, err
		}
		for _, after = range tasks {
			if after.Due > horizon || b.stopping.Load() {
				return after.Due, nil
			}
			b.begin(ctx, p, after)
		}
	}
}

func (b *Bot) begin(ctx context.Context, p *platform, task store.Task) {
	task.Due = 0
	b.work.add()
	defer b.work.done()
	if _, running := p.busy.LoadOrStore(task, true); running {
		return
	}
	pool, taken := p.fixtures, false
	if task.Kind == store.ServerTask {
		// A server's work can be long, and is not waited for.
		pool, taken = p.servers, p.servers.tryTake()
	} else {
		select {
		case pool <- struct{}{}:
			taken = true
		case <-ctx.Done():
		}
	}
	if !taken {
		p.busy.Delete(task)
		return
	}
	b.spawn(pool, "a scheduled task", func() error {
		defer p.busy.Delete(task)
		if task.Kind == store.ServerTask {
			return b.tend(p, store.ServerKey{Platform: p.name, ID: task.Server})
		}
		claims, err := b.tick(p, task.ID)
		var shown sync.WaitGroup
		b.deliver(p, claims, &shown)
		shown.Wait()
		return err
	})
}

// tick does what is due in a match or event, and claims its messages that are behind.
func (b *Bot) tick(p *platform, id store.ID) ([]target, error) {
	return b.apply(p, nil, func(u *update) error {
		f, err := u.fixture(id)
		if f == nil {
			return err
		}
		for _, display := range owing(f) {
			if u.claim(display) {
				u.save(f)
			}
		}
		return f.tick(u)
	})
}
