// Package scheduler runs whatever is due: contests' clocks, servers' upkeep, and jobs.
//
// Each of those records carries a due time, and the store indexes them as one
// agenda. Any process may take a task from it, so nothing is lost in a restart.
package scheduler

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"handplay/bot/flow"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// pollEvery bounds the scheduler's sleep, since inputs and other processes add to the agenda.
	pollEvery  = time.Second
	agendaPage = 128

	// These bound the tasks of each kind that run at once.
	maxContests = 512
	maxServers  = 2
	maxJobs     = 32

	// Jobs that fall due at one moment, as every server's recap does, start burstJobs at a time. That
	// is 25 a second: about half of what Discord allows, and too few commits for a press to notice.
	burstJobs  = 5
	burstEvery = 200 * time.Millisecond

	// promptSteps is how much of a server's work counts as prompt. On a large server the rest can take minutes.
	promptSteps = 40
	// maxTaskBackoff is the longest that a task which keeps failing is left alone.
	maxTaskBackoff = 10 * time.Minute
)

// Config is what a Scheduler works with.
type Config struct {
	DB   *txn.DB
	Work *flow.WorkGroup
	Log  *slog.Logger

	RunContest, RunJob func(store.ID) error
	// StepServer does a little of a server's upkeep, and reports whether there was any.
	StepServer func(store.ServerID) (bool, error)
	// BeforePass saves anything that the agenda should first take in. Run calls it only when a task is due,
	// so that most of it can be saved with a player's next move instead.
	BeforePass func() error
	// StoreFailed is told when the store could not be read or written.
	StoreFailed func(now store.Time)
	// LookAhead is how much of the future the first pass takes as due, for the leases that this store's last process left.
	LookAhead time.Duration
}

// Scheduler runs what is due on one platform, so that trouble there delays no other.
type Scheduler struct {
	Config
	// Lengthy counts the work that is not prompt.
	Lengthy flow.WorkGroup

	contests, servers, jobs flow.Semaphore
	stopped                 atomic.Bool
	// bursts counts the jobs that have been started, by when they fell due.
	bursts flow.Throttle
	// running holds the tasks under way, and failing a backoff for those that have failed, each without its Due.
	running, failing sync.Map
}

type backoff struct {
	failures int
	until    store.Time
}

// New returns a scheduler that is not yet running.
func New(config Config) *Scheduler {
	return &Scheduler{
		Config:   config,
		contests: make(flow.Semaphore, maxContests), servers: make(flow.Semaphore, maxServers), jobs: make(flow.Semaphore, maxJobs),
		bursts: flow.Throttle{Most: burstJobs, Window: burstEvery},
	}
}

// Stop keeps any more tasks from starting.
func (s *Scheduler) Stop() { s.stopped.Store(true) }

// Run makes a Pass whenever something is due, and paces the jobs, until the context ends.
func (s *Scheduler) Run(ctx context.Context) {
	for ahead := s.LookAhead; ctx.Err() == nil; ahead = 0 {
		sleep := pollEvery
		next, err := s.passIfDue(ctx, s.DB.Now().Add(ahead))
		if err != nil && ctx.Err() == nil {
			s.Log.Error("reading the agenda failed", "platform", s.DB.Platform, "error", err)
		} else if next != 0 {
			sleep = min(sleep, max(next.Sub(s.DB.Now()), pollEvery/50))
		}
		select {
		case <-ctx.Done():
		case <-time.After(sleep):
		}
	}
}

// passIfDue reads only one task while the bot is idle.
func (s *Scheduler) passIfDue(ctx context.Context, horizon store.Time) (again store.Time, _ error) {
	tasks, err := s.agenda(store.Task{}, 1)
	switch {
	case len(tasks) == 0:
		return 0, err
	case tasks[0].Due > horizon:
		return tasks[0].Due, nil
	}
	return s.pass(ctx, horizon, s.mustWait)
}

// mustWait reports whether a job must wait for the next burst. One that is
// late already also leaves half of the room to those that are not.
func (s *Scheduler) mustWait(job store.Task) bool {
	if late := s.DB.Now().Sub(job.Due) > 2*burstEvery; late && len(s.jobs) >= maxJobs/2 {
		return true
	}
	return !s.bursts.Allow(strconv.FormatInt(int64(job.Due), 10), time.Now())
}

// NextDue returns the next time after now at which something is due, or zero.
func (s *Scheduler) NextDue() (store.Time, error) {
	tasks, err := s.agenda(store.Task{Due: s.DB.Now() + 1}, 1)
	if len(tasks) == 0 {
		return 0, err
	}
	return tasks[0].Due, nil
}

func (s *Scheduler) agenda(after store.Task, limit int) ([]store.Task, error) {
	tasks, err := txn.Read(s.DB, func(r *txn.Reader) ([]store.Task, error) { return r.Store.Agenda(r.Platform, after, limit) })
	if err != nil {
		s.StoreFailed(s.DB.Now())
	}
	return tasks, err
}

// Pass starts every task that is due by the horizon, and returns when the next one is.
func (s *Scheduler) Pass(ctx context.Context, horizon store.Time) (store.Time, error) {
	return s.pass(ctx, horizon, func(store.Task) bool { return false })
}

// pass leaves out the jobs that must wait, and then returns when to come back for them.
func (s *Scheduler) pass(ctx context.Context, horizon store.Time, mustWait func(store.Task) bool) (again store.Time, _ error) {
	if err := s.BeforePass(); err != nil {
		s.logFailure(0, err)
	}
	var after store.Task
	for {
		tasks, err := s.agenda(after, agendaPage)
		if err != nil || len(tasks) == 0 {
			return again, err
		}
		for _, task := range tasks {
			switch after = task; {
			case task.Due > horizon || s.stopped.Load() || ctx.Err() != nil:
				return min(task.Due, cmp.Or(again, task.Due)), ctx.Err()
			case task.Kind == store.JobTask && mustWait(task):
				// Jobs come last in their moment, so the next page can skip the rest of it.
				after, again = store.Task{Due: task.Due + 1}, s.DB.Now().Add(burstEvery)
			default:
				s.Start(ctx, task)
			}
		}
	}
}

// Start begins a task in the background, unless it is running or backing off, or there is no room for it.
func (s *Scheduler) Start(ctx context.Context, task store.Task) {
	task.Due = 0
	s.Work.Add()
	defer s.Work.Done()
	if failed, ok := s.failing.Load(task); ok && failed.(backoff).until > s.DB.Now() {
		return
	}
	if _, running := s.running.LoadOrStore(task, true); running {
		return
	}
	var room flow.Semaphore
	var taken bool
	switch task.Kind {
	case store.ServerTask:
		room, taken = s.servers, s.servers.TryTake() // a server's work can be long, and is not waited for
	case store.JobTask:
		room, taken = s.jobs, s.jobs.TryTake()
	default:
		room, taken = s.contests, s.contests.Take(ctx)
	}
	if !taken {
		s.running.Delete(task)
		return
	}
	s.Work.Go(func() {
		defer s.running.Delete(task)
		defer room.Release()
		s.finish(task, flow.CatchPanic(func() error { return s.run(task) }))
	})
}

func (s *Scheduler) run(task store.Task) error {
	switch task.Kind {
	case store.ServerTask:
		return s.maintain(task.Server)
	case store.JobTask:
		return s.RunJob(task.ID)
	default:
		return s.RunContest(task.ID)
	}
}

// finish backs off a task that fails by itself, such as a match that this build cannot play.
func (s *Scheduler) finish(task store.Task, err error) {
	earlier, _ := s.failing.LoadAndDelete(task)
	if err == nil {
		return
	}
	if s.logFailure(task.ID, err); !errors.Is(err, txn.ErrUnsaved) {
		last, _ := earlier.(backoff)
		s.failing.Store(task, backoff{last.failures + 1, s.DB.Now().Add(flow.Backoff(last.failures+1, maxTaskBackoff))})
	}
}

func (s *Scheduler) logFailure(id store.ID, err error) {
	s.Log.Error("a scheduled task failed", "platform", s.DB.Platform, "id", id, "error", err)
	if errors.Is(err, txn.ErrUnsaved) {
		s.StoreFailed(s.DB.Now())
	}
}

func (s *Scheduler) maintain(server store.ServerID) error {
	for step := 0; !s.stopped.Load(); step++ {
		if step == promptSteps {
			defer s.Work.HandOver(&s.Lengthy)()
		}
		if worked, err := s.StepServer(server); !worked || err != nil {
			return err
		}
	}
	return nil
}
