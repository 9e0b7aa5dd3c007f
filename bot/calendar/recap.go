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

// busyWait is the least that a recap waits for the platform's allowance, since each try reads the results again.
const busyWait = 30 * time.Second

// Recap is the job that posts the week that has just ended, if anyone played in it.
func (c Calendar) Recap(job *store.Job) (store.Time, error) {
	server, _, err := c.look(job)
	if err != nil || server == nil {
		return 0, err
	}
	outlet := Outlet(server, &server.Recap)
	from := recapping.on(server.Recap.Day.Time().AddDate(0, 0, -7), c.rules(server).Zone())
	w := &week{server: server, from: from, to: server.Recap.Due, seen: standings.SeqBefore(server, from, c.Book.Now())}
	if c.wanted(server, recapping, job) && outlet.Channel != "" && server.RemovedAt == 0 {
		err = c.read(job, w)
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
		if w.Matches == 0 {
			return nil
		}
		return report(u, server, recapping, outlet.Channel, refused)
	})
}

// read takes in a week's results, a batch at a time.
func (c Calendar) read(job *store.Job, w *week) error {
	_, err := records.Read(c.Book, func(r *records.Reader) (struct{}, error) { return struct{}{}, standings.CheckSettled(r, w.server) })
	for more := true; more && err == nil; {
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
