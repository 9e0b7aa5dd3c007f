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
	// mostPinged is how many long names fit a phone's screen.
	mostPinged = 25
	// reminderAttempts is few, as a post that seemed to fail may have arrived, and Slack would not drop its repeat.
	reminderAttempts = 7
)

// Remind is the job that pings people about an event before its start: the first in its channel, and any more in its thread.
func Remind(svc *request.Services, job *store.Job, reminder *store.Reminder) (store.Time, error) {
	first := reminder.Rest == nil
	var due []store.PlayerNo
	e, err := txn.Read(svc.DB, func(r *txn.Reader) (*tournament.Event, error) {
		contest, err := svc.Tournaments.Find(r, reminder.Event)
		e, found := contest.(*tournament.Event)
		if !found {
			return nil, err
		}
		due = slices.DeleteFunc(e.Audience(reminder), func(player store.PlayerNo) bool { return !first && !slices.Contains(reminder.Rest, player) })
		return e, r.LoadNames(append([]store.PlayerNo{e.Plan.Author, e.Plan.PrizeAuthor, reminder.Editor}, due[:min(len(due), mostPinged)]...)...)
	})
	switch now := svc.DB.Now(); {
	case err != nil || e == nil || e.Phase != store.Gathering || job.Failures >= reminderAttempts:
		return 0, err
	case e.Deadline <= now:
		return now.Add(newStartWait), nil
	}
	pinged := min(len(due), mostPinged)
	switch card := eventCards(svc, render.In(chat.Locale(e.Locale)), e).Notice(reminder, due[:pinged]); {
	case pinged == 0:
	case first:
		err = svc.PostFor(job, e.Channel, e.Opened, card)
	default:
		err = svc.PostInThread(job, &e.Contest, card)
	}
	if err != nil || pinged == len(due) {
		return 0, err
	}
	// Each message is a job of its own, so that trying one again repeats no other.
	next := *reminder
	next.Rest = due[pinged:]
	return 0, svc.DB.Update(func(u *txn.Update) error {
		_, err := scheduler.AddJob(u, store.ReminderJob, e.Server, u.Now, next)
		return err
	})
}
