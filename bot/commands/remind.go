package commands

import (
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/scheduler"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// newStartWait is how long a reminder that missed the start waits for the event to be given another.
	newStartWait = 5 * time.Second
	// mostCalled is how many long names fit a phone's screen.
	mostCalled = 25
	// reminderAttempts is few, as a post that seemed to fail may have arrived, and Slack would not drop its repeat.
	reminderAttempts = 7
)

// Remind is the job that calls a scheduled event's entrants: the first in its channel, and any more in its thread.
func Remind(svc *request.Services, job *store.Job, reminder *store.Reminder) (store.Time, error) {
	e, err := txn.Read(svc.DB, func(r *txn.Reader) (*tournament.Event, error) {
		contest, err := svc.Tournaments.Find(r, reminder.Event)
		if e, found := contest.(*tournament.Event); found {
			return e, r.LoadNames(e.Named()...)
		}
		return nil, err
	})
	switch now := svc.DB.Now(); {
	case err != nil || e == nil || !e.Scheduled() || job.Failures >= reminderAttempts:
		return 0, err
	case e.Deadline <= now:
		return now.Add(newStartWait), nil
	}
	first := reminder.Rest == nil
	due := slices.DeleteFunc(e.Accepted(), func(player store.PlayerNo) bool { return !first && !slices.Contains(reminder.Rest, player) })
	called := min(len(due), mostCalled)
	switch card := eventCards(svc, render.In(chat.Locale(e.Locale)), e).Reminder(due[:called]); {
	case called == 0:
	case first:
		err = svc.PostFor(job, e.Channel, e.Opened, card)
	default:
		err = svc.PostInThread(job, &e.Contest, card)
	}
	if err != nil || called == len(due) {
		return 0, err
	}
	// Each message is a job of its own, so that trying one again repeats no other.
	return 0, svc.DB.Update(func(u *txn.Update) error {
		_, err := scheduler.AddJob(u, store.ReminderJob, e.Server, u.Now, store.Reminder{Event: e.ID, Rest: due[called:]})
		return err
	})
}
