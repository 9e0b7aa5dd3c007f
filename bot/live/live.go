// Package live keeps a leaderboard in a channel current. Each is a job, which
// sleeps until an update changes its server or that server's standings.
package live

import (
	"errors"

	"handplay/bot/call"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/store"
)

// Most is how many live leaderboards a server can have.
const Most = 5

// Open adds a live leaderboard, and returns its job.
func Open(a servers.Admin, outlet store.Outlet, game store.GameID) (store.ID, error) {
	if len(a.Home.Live) >= Most {
		return 0, refusal.TooManyLive.Past(Most)
	}
	id, err := jobs.Add(a.Update, store.LiveJob, a.Home.Key, a.Now, store.LiveBoard{Outlet: outlet, Game: game, Made: a.Now})
	a.Home.Live = append(a.Home.Live, id)
	return id, errors.Join(err, a.Log(store.LogEntry{Action: store.DidLive, Channel: outlet.Channel}))
}

// MakeRoom ends those of a full server's leaderboards that have been deleted, which only a write can tell.
func MakeRoom(d *call.Desk, server *store.Server) error {
	if server == nil || len(server.Live) < Most {
		return nil
	}
	rewrite := jobs.With(func(job *store.Job, state *store.LiveBoard) (store.Time, error) {
		if state.Digest = 0; state.Message == "" {
			return 0, nil
		}
		return Refresh(d, job, state)
	})
	for _, id := range server.Live {
		job, err := records.Read(d.Book, func(r *records.Reader) (*store.Job, error) { return r.Store.Job(id) })
		if job != nil {
			_, _ = rewrite(job) // whatever is left undone, the job does once it is woken
			err = d.Book.Update(func(u *records.Update) error { return jobs.Wake(u, id) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Watch wakes the leaderboards that an update may have changed.
func Watch(u *records.Update) error {
	var changed []store.ServerKey
	for _, server := range u.Changes.Servers {
		records.Include(&changed, server.Key)
	}
	for _, standing := range u.Changes.Standings {
		records.Include(&changed, standing.Table.Server)
	}
	for _, key := range changed {
		server, err := u.Server(key)
		if err != nil {
			return err
		} else if server == nil || server.Purging {
			continue
		}
		for _, id := range server.Live {
			if err := jobs.Wake(u, id); err != nil {
				return err
			}
		}
	}
	return nil
}
