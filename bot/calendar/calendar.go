// Package calendar does what a server has set to happen by itself: it turns seasons, and posts the weekly recap.
//
// Each routine has one job, named in the server's record. The update that does
// the routine also replaces that job with the next, so it is done once.
package calendar

import (
	"time"

	"handplay/bot/call"
	"handplay/bot/flow"
	"handplay/bot/house"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/store"
)

// routine is the timetable of one kind of job.
type routine struct {
	kind  store.JobKind
	state func(*store.Server) *store.Routine
	// every is how many weeks or months apart the rules want it, or zero.
	every func(house.Rules) int
	// after returns its first date after another.
	after func(date time.Time, every int) time.Time
	hour  int
}

var (
	turning = routine{
		kind: store.TurnJob, state: func(s *store.Server) *store.Routine { return &s.Turning }, every: house.Rules.SeasonMonths,
		after: func(date time.Time, months int) time.Time {
			return time.Date(date.Year(), time.January+time.Month((int(date.Month()-1)/months+1)*months), 1, 0, 0, 0, 0, time.UTC)
		},
	}
	recapping = routine{
		kind: store.RecapJob, state: func(s *store.Server) *store.Routine { return &s.Recap }, hour: 9,
		every: func(rules house.Rules) int {
			if rules.HasRecap() {
				return 1
			}
			return 0
		},
		after: func(date time.Time, _ int) time.Time { return date.AddDate(0, 0, 7-(int(date.Weekday())+6)%7) }, // a Monday
	}
)

// on is the routine's moment on a date.
func (r routine) on(date time.Time, zone *time.Location) store.Time {
	return store.TimeOf(time.Date(date.Year(), date.Month(), date.Day(), r.hour, 0, 0, 0, zone))
}

// next is the first date whose moment is still to come.
func (r routine) next(now store.Time, every int, zone *time.Location) store.Time {
	year, month, day := now.Time().In(zone).Date()
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	if now < r.on(date, zone) {
		date = date.AddDate(0, 0, -1)
	}
	return store.TimeOf(r.after(date, every))
}

// Calendar keeps one platform's routines.
type Calendar struct {
	*call.Desk
	// reading lets one recap at a time read results, so that all of them together take one core at most.
	reading flow.Slots
}

// New returns the calendar of a desk.
func New(d *call.Desk) Calendar { return Calendar{d, make(flow.Slots, 1)} }

func (c Calendar) rules(server *store.Server) house.Rules { return c.Referee.Defaults.On(server, nil) }

// Watch keeps the jobs of each server that an update saves in step with its
// settings. Its daily upkeep saves it, and so takes in a host's new default.
func (c Calendar) Watch(u *records.Update) error {
	for _, server := range u.Changes.Servers {
		for _, r := range []routine{turning, recapping} {
			if err := c.schedule(u, server, r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c Calendar) schedule(u *records.Update, server *store.Server, r routine) (err error) {
	rules, state := c.rules(server), r.state(server)
	old := *state
	if every := r.every(rules); every == 0 || server.Purging {
		*state = store.Routine{}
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
		err = jobs.Drop(u, old.Job)
	}
	if state.Due != 0 && err == nil {
		state.Job, err = jobs.Add(u, r.kind, server.Key, state.Due, struct{}{})
	}
	return err
}

// wanted reports whether a job is the one that a server's routine awaits, under the settings as they now are.
func (c Calendar) wanted(server *store.Server, r routine, job *store.Job) bool {
	return server != nil && r.state(server).Job == job.ID && r.state(server).Every == r.every(c.rules(server))
}

// conclude does a routine's work, if it is still wanted, and moves on to its next date.
func (c Calendar) conclude(r routine, job *store.Job, work func(*records.Update, *store.Server) error) error {
	return c.Book.Update(func(u *records.Update) error {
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

// Outlet is where a routine posts: where it was set, or else in the first channel that is listed for games, if any.
func Outlet(server *store.Server, state *store.Routine) store.Outlet {
	outlet := state.Outlet
	if outlet.Channel == "" && len(server.Channels) > 0 {
		outlet.Channel = server.Channels[0]
	}
	return outlet
}
