package announce

import (
	"errors"

	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/scheduler"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// MaxLive is how many live leaderboards a server can have.
const MaxLive = 5

// OpenLive adds a live leaderboard, and returns its job.
func OpenLive(a servers.Admin, destination store.Destination, game store.GameID) (store.ID, error) {
	if len(a.Record.Live) >= MaxLive {
		return 0, refusal.TooManyLive.Past(MaxLive)
	}
	id, err := scheduler.AddJob(a.Update, store.LiveJob, a.Record.Key, a.Now, store.LiveBoard{Destination: destination, Game: game, Made: a.Now})
	a.Record.Live = append(a.Record.Live, id)
	return id, errors.Join(err, a.Log(store.LogEntry{Action: store.DidLive, Channel: destination.Channel}))
}

// DropDeletedLive ends those of a full server's leaderboards that have been deleted, which only a write can tell.
func DropDeletedLive(svc *request.Services, server *store.Server) error {
	if server == nil || len(server.Live) < MaxLive {
		return nil
	}
	rewrite := scheduler.WithData(func(job *store.Job, state *store.LiveBoard) (store.Time, error) {
		if state.Digest = 0; state.Message == "" {
			return 0, nil
		}
		return RefreshLive(svc, job, state)
	})
	for _, id := range server.Live {
		job, err := txn.Read(svc.DB, func(r *txn.Reader) (*store.Job, error) { return r.Store.Job(id) })
		if job != nil {
			_, _ = rewrite(job) // whatever is left undone, the job does once it is woken
			err = svc.DB.Update(func(u *txn.Update) error { return scheduler.WakeJob(u, id) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// LiveHook wakes the leaderboards that an update may have changed.
func LiveHook(u *txn.Update) error {
	var changed []store.ServerKey
	for _, server := range u.Changes.Servers {
		txn.Include(&changed, server.Key)
	}
	for _, standing := range u.Changes.Standings {
		txn.Include(&changed, standing.Table.Server)
	}
	for _, key := range changed {
		server, err := u.Server(key)
		if err != nil {
			return err
		} else if server == nil || server.Purging {
			continue
		}
		for _, id := range server.Live {
			if err := scheduler.WakeJob(u, id); err != nil {
				return err
			}
		}
	}
	return nil
}
