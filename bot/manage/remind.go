package manage

import (
	"slices"
	"time"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/events"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/bot/say"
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
func Remind(d *call.Desk, job *store.Job, reminder *store.Reminder) (store.Time, error) {
	e, err := records.Read(d.Book, func(r *records.Reader) (*events.Event, error) {
		contest, err := d.Events.Find(r, reminder.Event)
		if e, found := contest.(*events.Event); found {
			return e, r.Name(e.Named()...)
		}
		return nil, err
	})
	switch now := d.Book.Now(); {
	case err != nil || e == nil || !e.Scheduled() || job.Failures >= reminderAttempts:
		return 0, err
	case e.Deadline <= now:
		return now.Add(newStartWait), nil
	}
	first := reminder.Rest == nil
	due := slices.DeleteFunc(e.Accepted(), func(player store.PlayerNo) bool { return !first && !slices.Contains(reminder.Rest, player) })
	called := min(len(due), mostCalled)
	switch card := cardsOf(d, say.In(chat.Locale(e.Locale)), e).Reminder(due[:called]); {
	case called == 0:
	case first:
		err = d.PostFor(job, e.Channel, e.Opened, card)
	default:
		err = d.PostAside(job, &e.Venue, card)
	}
	if err != nil || called == len(due) {
		return 0, err
	}
	// Each message is a job of its own, so that trying one again repeats no other.
	return 0, d.Book.Update(func(u *records.Update) error {
		_, err := jobs.Add(u, store.ReminderJob, e.Server, u.Now, store.Reminder{Event: e.ID, Rest: due[called:]})
		return err
	})
}
