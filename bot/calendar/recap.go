package calendar

import (
	"context"
	"errors"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// busyWait is the least that a recap waits for the platform's allowance, since each try reads the season again.
const busyWait = 30 * time.Second

// Recap is the job that posts the week that has just ended, if anyone played in it.
func (c Calendar) Recap(job *store.Job) (store.Time, error) {
	server, _, err := c.look(job)
	if err != nil || server == nil {
		return 0, err
	}
	outlet := Outlet(server, &server.Recap)
	w := newWeek(server, recapping.on(server.Recap.Day.Time().AddDate(0, 0, -7), c.rules(server).Zone()), server.Recap.Due)
	if c.wanted(server, recapping, job) && outlet.Channel != "" && server.RemovedAt == 0 {
		err = c.replay(job, w)
	}
	var refused bool
	if err == nil && w.Matches > 0 {
		refused, err = c.announce(job, w, outlet)
	}
	if busy, limited := errors.AsType[*chat.Busy](err); limited {
		return c.Book.Now().Add(max(busy.RetryAfter, busyWait)), nil
	} else if errors.Is(err, refusal.Rebuilding) {
		return c.Book.Now().Add(rebuildWait), nil
	} else if errors.Is(err, jobs.ErrOvertaken) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return 0, c.conclude(recapping, job, func(u *records.Update, server *store.Server) error {
		if server.Recap.Seen = max(server.Recap.Seen, w.seen); w.Matches == 0 {
			return nil
		}
		return report(u, server, recapping, outlet.Channel, refused)
	})
}

// replay reads a week's results, and those before them in its season. If there is none since the last recap, it reads nothing.
func (c Calendar) replay(job *store.Job, w *week) error {
	more, err := records.Read(c.Book, func(r *records.Reader) (bool, error) {
		news, err := r.Store.Results(job.Server, w.server.Recap.Seen, 1)
		if len(news) == 0 {
			return false, err
		}
		restDue, err := standings.RestDue(r, w.server)
		if standings.Stale(w.server) || restDue != 0 && restDue <= r.Now {
			return false, refusal.Rebuilding
		}
		return true, err
	})
	for more && err == nil {
		c.reading.Take(context.Background())
		more, err = records.Read(c.Book, w.readOn)
		c.reading.Release()
		err = errors.Join(err, jobs.Renew(c.Book, job))
	}
	return err
}

func (c Calendar) announce(job *store.Job, w *week, outlet store.Outlet) (refused bool, err error) {
	recap, busiest := w.summary()
	roster, err := records.Read(c.Book, func(r *records.Reader) (records.Roster, error) {
		ladder, err := standings.Of(r, job.Server)
		if err != nil {
			return nil, err
		}
		pages, err := ladder.Pages(games.Catalog{c.Games.Stored(games.ID(busiest.game))}, standings.Query{Season: busiest.season})
		if err != nil {
			return nil, err
		}
		recap.Top = pages[0]
		return r.Roster, r.Name(recap.Climb.Player, recap.Streak.Player, recap.Upset.Player, recap.Upset.Beaten)
	})
	if err != nil {
		return false, err
	}
	recap.Top.Rows = slices.DeleteFunc(recap.Top.Rows[:min(3, len(recap.Top.Rows))], func(row standings.Ranked) bool { return row.Resting })
	voice := c.PublicVoice(w.server, outlet.Locale)
	card := voice.Recap(recap, c.Games, voice.People(job.Server.ID, roster))
	card.Urgency = chat.NobodyWaits
	return c.TryPost(job, outlet.Channel, w.to, card, attempts(w.server.Recap.Told))
}
