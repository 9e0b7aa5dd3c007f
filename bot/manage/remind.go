package manage

import (
	"errors"
	"time"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/events"
	"handplay/bot/records"
	"handplay/bot/say"
	"handplay/store"
)

// newStartWait is how long a reminder that missed the start waits for the event to be given another.
const newStartWait = 5 * time.Second

// Remind is the job that calls a scheduled event's entrants.
func Remind(d *call.Desk, job *store.Job, id *store.ID) (store.Time, error) {
	e, err := records.Read(d.Book, func(r *records.Reader) (*events.Event, error) {
		contest, err := d.Events.Find(r, *id)
		if e, found := contest.(*events.Event); found {
			return e, r.Name(e.Named()...)
		}
		return nil, err
	})
	switch now := d.Book.Now(); {
	case err != nil || e == nil || !e.Scheduled() || len(e.Accepted()) == 0:
		return 0, err
	case e.Deadline <= now:
		return now.Add(newStartWait), nil
	}
	err = d.PostFor(job, e.Channel, e.Opened, cardsOf(d, say.In(chat.Locale(e.Locale)), e).Reminder(e.Accepted()))
	if _, limited := errors.AsType[*chat.Busy](err); limited || err == nil {
		return 0, err
	}
	// It may have arrived all the same, and a lost ping is better than a second one.
	d.Log.Warn("a reminder was not delivered", "platform", d.Book.Platform, "id", e.ID, "error", err)
	return 0, nil
}
