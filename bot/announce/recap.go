package announce

import (
	"context"
	"errors"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/scheduler"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// busyWait is the least that a recap waits for the platform's rate limit, since each try reads the results again.
const busyWait = 30 * time.Second

// Recap is the job that posts the week that has just ended, if anyone played in it.
func (c Calendar) Recap(job *store.Job) (store.Time, error) {
	server, _, err := c.load(job)
	if err != nil || server == nil {
		return 0, err
	}
	destination := DestinationOf(server, &server.Recap)
	from := recaps.on(server.Recap.Day.Time().AddDate(0, 0, -7), c.rules(server).Zone())
	w := &week{server: server, from: from, to: server.Recap.Due, seen: standings.SeqBefore(server, from, c.DB.Now())}
	if c.wanted(server, recaps, job) && destination.Channel != "" && server.RemovedAt == 0 {
		err = c.read(job, w)
	}
	var refused bool
	if err == nil && w.Matches > 0 {
		refused, err = c.announce(job, w, destination)
	}
	if limit, limited := errors.AsType[*chat.RateLimitError](err); limited {
		return c.DB.Now().Add(max(limit.RetryAfter, busyWait)), nil
	} else if errors.Is(err, refusal.Rebuilding) {
		return c.DB.Now().Add(rebuildWait), nil
	} else if errors.Is(err, scheduler.ErrOvertaken) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	return 0, c.conclude(recaps, job, func(u *txn.Update, server *store.Server) error {
		if w.Matches == 0 {
			return nil
		}
		return report(u, server, recaps, destination.Channel, refused)
	})
}

// read takes in a week's results, a batch at a time.
func (c Calendar) read(job *store.Job, w *week) error {
	_, err := txn.Read(c.DB, func(r *txn.Reader) (struct{}, error) { return struct{}{}, standings.CheckSettled(r, w.server) })
	for more := true; more && err == nil; {
		c.reading.Take(context.Background())
		more, err = txn.Read(c.DB, w.readOn)
		c.reading.Release()
		err = errors.Join(err, scheduler.RenewLease(c.DB, job))
	}
	return err
}

func (c Calendar) announce(job *store.Job, w *week, destination store.Destination) (refused bool, err error) {
	recap, busiest := w.summary()
	roster, err := txn.Read(c.DB, func(r *txn.Reader) (txn.Roster, error) {
		view, err := standings.Of(r, job.Server)
		if err != nil {
			return nil, err
		}
		pages, err := view.Pages(games.Catalog{c.Games.Stored(games.ID(busiest.game))}, standings.Query{Season: busiest.season})
		if err != nil {
			return nil, err
		}
		recap.Top = pages[0]
		return r.Roster, r.LoadNames(recap.Climb.Player, recap.Streak.Player, recap.Upset.Player, recap.Upset.Beaten)
	})
	if err != nil {
		return false, err
	}
	recap.Top.Rows = slices.DeleteFunc(recap.Top.Rows[:min(3, len(recap.Top.Rows))], func(row standings.Ranked) bool { return row.Resting })
	renderer := c.ServerRenderer(w.server, destination.Locale)
	card := renderer.Recap(recap, c.Games, renderer.People(job.Server.ID, roster))
	card.Urgency = chat.NobodyWaits
	return c.TryPost(job, destination.Channel, w.to, card, attempts(w.server.Recap.Told))
}
