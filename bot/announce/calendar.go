package announce

import (
	"time"

	"handplay/bot/flow"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

// recurring is the timetable of one kind of job.
type recurring struct {
	kind  store.JobKind
	state func(*store.Server) *store.Recurring
	// every is how many weeks or months apart the rules want it, or zero.
	every func(rules.Set) int
	// after returns its first date after another.
	after func(date time.Time, every int) time.Time
	hour  int
}

var (
	seasonEnds = recurring{
		kind: store.EndSeasonJob, state: func(s *store.Server) *store.Recurring { return &s.AutoSeason }, every: rules.Set.SeasonMonths,
		after: func(date time.Time, months int) time.Time {
			return time.Date(date.Year(), time.January+time.Month((int(date.Month()-1)/months+1)*months), 1, 0, 0, 0, 0, time.UTC)
		},
	}
	recaps = recurring{
		kind: store.RecapJob, state: func(s *store.Server) *store.Recurring { return &s.Recap }, hour: 9,
		every: func(rules rules.Set) int {
			if rules.HasRecap() {
				return 1
			}
			return 0
		},
		after: func(date time.Time, _ int) time.Time { return date.AddDate(0, 0, 7-(int(date.Weekday())+6)%7) }, // a Monday
	}
)

// on is the recurring job's moment on a date.
func (r recurring) on(date time.Time, zone *time.Location) store.Time {
	return store.TimeOf(time.Date(date.Year(), date.Month(), date.Day(), r.hour, 0, 0, 0, zone))
}

// next is the first date whose moment is still to come.
func (r recurring) next(now store.Time, every int, zone *time.Location) store.Time {
	year, month, day := now.Time().In(zone).Date()
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if now < r.on(date, zone) {
		date = date.AddDate(0, 0, -1)
	}
	return store.TimeOf(r.after(date, every))
}

// Calendar keeps one platform's recurring jobs.
type Calendar struct {
	*request.Services
	// reading lets one recap at a time read results, so that all of them together take one core at most.
	reading flow.Semaphore
}

// NewCalendar returns the calendar of one platform.
func NewCalendar(svc *request.Services) Calendar { return Calendar{svc, make(flow.Semaphore, 1)} }

func (c Calendar) rules(server *store.Server) rules.Set { return c.Referee.Defaults.On(server, nil) }

// Hook keeps the jobs of each server that an update saves in step with its
// settings. Its daily upkeep saves it, and so takes in a host's new default.
func (c Calendar) Hook(u *txn.Update) error {
	for _, server := range u.Changes.Servers {
		for _, r := range []recurring{seasonEnds, recaps} {
			if err := c.schedule(u, server, r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c Calendar) schedule(u *txn.Update, server *store.Server, r recurring) (err error) {
	rules, state := c.rules(server), r.state(server)
	old := *state
	if every := r.every(rules); every == 0 || server.Purging {
		*state = store.Recurring{}
	} else {
		if every != state.Every {
			state.Every, state.Day = every, r.next(u.Now, every, rules.Zone())
		}
		state.Due = r.on(state.Day.Time(), rules.Zone())
	}
	if state.Due == old.Due {
		return nil
	}
	if old.Job != 0 {
		err = scheduler.DropJob(u, old.Job)
	}
	if state.Due != 0 && err == nil {
		state.Job, err = scheduler.AddJob(u, r.kind, server.Key, state.Due, struct{}{})
	}
	return err
}

// wanted reports whether a job is the one that the server awaits, under the settings as they now are.
func (c Calendar) wanted(server *store.Server, r recurring, job *store.Job) bool {
	return server != nil && r.state(server).Job == job.ID && r.state(server).Every == r.every(c.rules(server))
}

// conclude does a recurring job's work, if it is still wanted, and moves on to its next date.
func (c Calendar) conclude(r recurring, job *store.Job, work func(*txn.Update, *store.Server) error) error {
	return c.DB.Update(func(u *txn.Update) error {
		server, err := u.LockServer(job.Server)
		if server == nil || r.state(server).Job != job.ID {
			return err
		}
		state, rules := r.state(server), c.rules(server)
		if u.SaveServer(server); !c.wanted(server, r, job) {
			state.Due = store.AtOnce // the host's default has changed, and even the same date needs a new job
			return nil
		}
		state.Day = max(r.next(u.Now, state.Every, rules.Zone()), store.TimeOf(r.after(state.Day.Time(), state.Every)))
		return work(u, server)
	})
}

// DestinationOf is where a recurring job posts: where it was set, or else in the first channel that is listed for games, if any.
func DestinationOf(server *store.Server, state *store.Recurring) store.Destination {
	destination := state.Destination
	if destination.Channel == "" && len(server.Channels) > 0 {
		destination.Channel = server.Channels[0]
	}
	return destination
}
