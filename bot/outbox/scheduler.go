package outbox

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// pollEvery bounds the scheduler's sleep, since inputs and other processes add to the agenda.
	pollEvery  = time.Second
	agendaPage = 128
	// Many contests can wait on one proof, but few tasks commit at once, so
	// that a backlog of them leaves room for people's presses.
	waitingTasks = 512
	contestTasks = 8
	serverTasks  = 2
	jobTasks     = 32
	// longestTurn is when a contest's task makes room for the next, as it may be waiting on a solve or a slow write.
	longestTurn = time.Second
	// promptSteps is how much of a server's work counts as prompt. On a large server the rest can take minutes.
	promptSteps = 40
	// maxRest is the longest that a task which keeps failing is left alone.
	maxRest = 10 * time.Minute
)

// Chores is the work on the agenda that is not a contest's.
type Chores struct {
	RunJob func(store.ID) error
	// StepServer does a little of a server's upkeep, and reports whether there was any.
	StepServer func(store.ServerID) (bool, error)
	// AwaitInputs returns once all that a user has sent so far has been acted on, but for
	// a move that waits on a solve. That can matter only in a match with the computer.
	AwaitInputs func(user chat.UserID, withComputer bool)
}

// Scheduler runs what is due on one platform, so that trouble there delays no other.
type Scheduler struct {
	// Lengthy counts the work that is not prompt.
	Lengthy flow.WorkGroup

	courier                          *Outbox
	chores                           Chores
	waiting, contests, servers, jobs flow.Semaphore
	stopped                          atomic.Bool
	// crowds counts the jobs that have been started, by when they fell due.
	crowds flow.Throttle
	// running holds the tasks in hand, and resting those that have failed, each without its Due.
	running, resting sync.Map
}

type rest struct {
	failures int
	until    store.Time
}

// NewScheduler returns a scheduler that is not yet running.
func NewScheduler(courier *Outbox, chores Chores) *Scheduler {
	return &Scheduler{
		courier: courier, chores: chores,
		waiting: make(flow.Semaphore, waitingTasks), contests: make(flow.Semaphore, contestTasks),
		servers: make(flow.Semaphore, serverTasks), jobs: make(flow.Semaphore, jobTasks),
		crowds: flow.Throttle{Most: crowdJobs, Window: crowdEvery},
	}
}

// Stop keeps any more tasks from starting.
func (s *Scheduler) Stop() { s.stopped.Store(true) }

// Run makes a Pass whenever something is due, and paces the jobs, until the context ends.
func (s *Scheduler) Run(ctx context.Context) {
	db := s.courier.DB
	// The first pass looks a claim's length ahead, for what this store's last process left claimed.
	for ahead := claimFor; ctx.Err() == nil; ahead = 0 {
		sleep := pollEvery
		next, err := s.pass(ctx, db.Now().Add(ahead), s.holdsBack)
		if err != nil && ctx.Err() == nil {
			s.courier.Log.Error("reading the agenda failed", "platform", db.Platform, "error", err)
		} else if next != 0 {
			sleep = min(sleep, max(next.Sub(db.Now()), pollEvery/50))
		}
		select {
		case <-ctx.Done():
		case <-time.After(sleep):
		}
	}
}

// NextDue returns the next time after now at which something is due, or zero.
func (s *Scheduler) NextDue() (store.Time, error) {
	tasks, err := s.agenda(store.Task{Due: s.courier.DB.Now() + 1}, 1)
	if len(tasks) == 0 {
		return 0, err
	}
	return tasks[0].Due, nil
}

func (s *Scheduler) agenda(after store.Task, limit int) ([]store.Task, error) {
	db := s.courier.DB
	tasks, err := txn.Read(db, func(r *txn.Reader) ([]store.Task, error) { return r.Store.Agenda(r.Platform, after, limit) })
	if err != nil {
		s.courier.Referee.Uptime.NoteStoreFailure(db.Now())
	}
	return tasks, err
}

// Pass starts every task that is due by the horizon, and returns when the next one is.
func (s *Scheduler) Pass(ctx context.Context, horizon store.Time) (store.Time, error) {
	return s.pass(ctx, horizon, func(store.Task) bool { return false })
}

// pass leaves out the jobs that are to be held back, and then returns when to come back for them.
func (s *Scheduler) pass(ctx context.Context, horizon store.Time, holdsBack func(store.Task) bool) (again store.Time, _ error) {
	var after store.Task
	// An idle bot reads one task a pass.
	for limit := 1; ; limit = agendaPage {
		tasks, err := s.agenda(after, limit)
		if err != nil || len(tasks) == 0 {
			return again, err
		}
		for _, task := range tasks {
			switch after = task; {
			case task.Due > horizon || s.stopped.Load() || ctx.Err() != nil:
				return min(task.Due, cmp.Or(again, task.Due)), ctx.Err()
			case task.Kind == store.JobTask && holdsBack(task):
				// Jobs come last in their moment, so the next page can skip the rest of it.
				after, again = store.Task{Due: task.Due + 1}, s.courier.DB.Now().Add(crowdEvery)
			default:
				s.Start(ctx, task)
			}
		}
	}
}

// Start begins a task in the background, unless it is running or resting, or there is no room for it.
func (s *Scheduler) Start(ctx context.Context, task store.Task) {
	task.Due = 0
	work := s.courier.Work
	work.Add()
	defer work.Done()
	if failed, ok := s.resting.Load(task); ok && failed.(rest).until > s.courier.DB.Now() {
		return
	}
	if _, running := s.running.LoadOrStore(task, true); running {
		return
	}
	var pool flow.Semaphore
	var taken bool
	switch task.Kind {
	case store.ServerTask:
		pool, taken = s.servers, s.servers.TryTake() // a server's work can be long, and is not waited for
	case store.JobTask:
		pool, taken = s.jobs, s.jobs.TryTake()
	default:
		pool, taken = s.waiting, s.waiting.Take(ctx)
	}
	if !taken {
		s.running.Delete(task)
		return
	}
	work.Go(func() {
		defer s.running.Delete(task)
		defer pool.Release()
		s.conclude(task, flow.CatchPanic(func() error { return s.run(task) }))
	})
}

func (s *Scheduler) run(task store.Task) error {
	switch task.Kind {
	case store.ServerTask:
		return s.tend(task.Server)
	case store.JobTask:
		return s.chores.RunJob(task.ID)
	default:
		return s.attend(task.ID)
	}
}

// conclude rests a task that fails by itself, such as a match that this build cannot play.
func (s *Scheduler) conclude(task store.Task, err error) {
	earlier, _ := s.resting.LoadAndDelete(task)
	if err == nil {
		return
	}
	c := s.courier
	c.Log.Error("a scheduled task failed", "platform", c.DB.Platform, "id", task.ID, "error", err)
	if errors.Is(err, txn.ErrUnsaved) {
		c.Referee.Uptime.NoteStoreFailure(c.DB.Now())
		return
	}
	failed, _ := earlier.(rest)
	s.resting.Store(task, rest{failed.failures + 1, c.DB.Now().Add(flow.Backoff(failed.failures+1, maxRest))})
}

func (s *Scheduler) tend(server store.ServerID) error {
	for step := 0; !s.stopped.Load(); step++ {
		if step == promptSteps {
			defer s.courier.Work.HandOver(&s.Lengthy)()
		}
		if worked, err := s.chores.StepServer(server); !worked || err != nil {
			return err
		}
	}
	return nil
}

// attend keeps a contest's clock, and writes its messages that are behind.
func (s *Scheduler) attend(id store.ID) error {
	c := s.courier
	contest, err := c.look(id)
	if contest == nil || err != nil {
		return err
	}
	proof := s.prove(contest)
	s.contests.Take(context.Background())
	release := sync.OnceFunc(s.contests.Release)
	defer release()
	defer time.AfterFunc(longestTurn, release).Stop()
	claims, err := c.tick(id, proof)
	var shown sync.WaitGroup
	c.deliver(claims, &shown)
	shown.Wait()
	return err
}

// prove finds out, once a deadline has passed, whether everything that was sent in time has been acted on.
func (s *Scheduler) prove(contest match.Contest) match.LivenessProof {
	c := s.courier
	proof := match.LivenessProof{At: c.DB.Now()}
	if !match.Overdue(contest, proof.At) {
		return match.LivenessProof{}
	}
	ctx, cancel := Context()
	defer cancel()
	server := chat.ServerID(contest.Base().Server.ID)
	if _, connected := c.Platform.ConnectedSince(server); !connected || c.Platform.CatchUp(ctx, server) != nil {
		return proof
	}
	if m, ok := contest.(*match.Match); ok {
		for _, seat := range m.Seats {
			if identity := m.Roster[seat.Player]; identity != nil {
				s.chores.AwaitInputs(chat.UserID(identity.User), slices.Contains(m.Players(), 0))
			}
		}
	}
	proof.Alive = true
	return proof
}
