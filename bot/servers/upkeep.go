package servers

import (
	"cmp"
	"context"
	"time"

	"handplay/bot/activity"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/rules"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// checkEvery is how often the bot asks whether it is still on a server, in case it missed being removed.
	checkEvery = 24 * time.Hour
	// checkAgain is how soon it asks again when the platform could not say.
	checkAgain = time.Hour
	// purgeAfter is how long a server's data outlives the bot's removal.
	purgeAfter = 30 * 24 * time.Hour
	askTimeout = 5 * time.Second
)

// Maintenance does the background work of a platform's servers.
type Maintenance struct {
	DB       *txn.DB
	Platform chat.Directory
	Defaults rules.Defaults
}

func askContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), askTimeout)
}

// Joined notes that the bot has been added to a server, and reports whether it has no record of being there before.
func (m Maintenance) Joined(key store.ServerKey) (first bool, err error) {
	err = m.DB.Update(func(u *txn.Update) error {
		server, err := u.LockServer(key)
		if first = server == nil; err == nil && first {
			_, err = Open(u, key)
		} else if err == nil {
			server.RemovedAt = 0
			u.SaveServer(server)
		}
		return err
	})
	return first, err
}

// Removed starts the countdown to a server's purge. One that has no record gets one, so that it is not welcomed if it comes back.
func (m Maintenance) Removed(key store.ServerKey) error {
	return m.DB.Update(func(u *txn.Update) error {
		server, err := u.LockServer(key)
		if server == nil && err == nil {
			server, err = Open(u, key)
		}
		if server != nil {
			server.RemovedAt = u.Now
			u.SaveServer(server)
		}
		return err
	})
}

// Wake has a server's upkeep run now.
func (m Maintenance) Wake(key store.ServerKey) error {
	return m.change(key, func(u *txn.Update, server *store.Server) error {
		server.Due = u.Now
		return nil
	})
}

// change applies a change to a server that still has a record.
func (m Maintenance) change(key store.ServerKey, change func(*txn.Update, *store.Server) error) error {
	return m.DB.Update(func(u *txn.Update) error {
		server, err := u.LockServer(key)
		if server == nil {
			return err
		}
		u.SaveServer(server)
		return change(u, server)
	})
}

// Step does one small piece of a server's work, and reports whether there was
// any. It leaves its place in the store, so any process can take the next.
func (m Maintenance) Step(id store.ServerID) (worked bool, err error) {
	key := m.DB.Key(id)
	server, err := txn.Read(m.DB, func(r *txn.Reader) (*store.Server, error) { return r.Store.Server(key) })
	switch {
	case server == nil || server.Due > m.DB.Now():
		return false, err
	case server.Purging:
		return true, m.purge(key)
	case standings.Stale(server):
		return true, m.change(key, standings.Rebuild)
	case len(server.Retired) > 0:
		return true, m.sweep(key, server.Retired[0])
	}
	if weeks, err := activity.Count(m.DB, m.Defaults, key); weeks == nil || err != nil {
		return true, err
	}
	if m.DB.Now() < server.CheckAt {
		return true, m.change(key, rest)
	}
	return true, m.checkInstalled(key)
}

// rest ages the results that are due, or with none sleeps until the next is, or the next check.
func rest(u *txn.Update, server *store.Server) error {
	due, err := standings.RestDue(&u.Reader, server)
	switch {
	case err != nil || standings.Stale(server) || len(server.Retired) > 0 || server.Purging:
		return err
	case due != 0 && due <= u.Now:
		return standings.Rest(u, server)
	}
	server.Due = min(server.CheckAt, cmp.Or(due, server.CheckAt))
	return nil
}

func (m Maintenance) sweep(key store.ServerKey, generation store.ID) error {
	ctx, cancel := txn.Context()
	defer cancel()
	if done, err := m.DB.Store.Sweep(ctx, key, generation); !done {
		return err
	}
	return m.change(key, func(_ *txn.Update, server *store.Server) error {
		server.Retired = txn.Without(server.Retired, generation)
		return nil
	})
}

// checkInstalled starts a purge only on the platform's own word that the bot is gone, so never on an outage.
func (m Maintenance) checkInstalled(key store.ServerKey) error {
	ctx, cancel := askContext()
	defer cancel()
	installed, unknown := m.Platform.Installed(ctx, chat.ServerID(key.ID))
	return m.change(key, func(u *txn.Update, server *store.Server) error {
		switch {
		case unknown != nil:
			server.CheckAt = u.Now.Add(checkAgain)
		case installed:
			server.RemovedAt, server.CheckAt = 0, u.Now.Add(checkEvery)
		case server.RemovedAt == 0:
			server.RemovedAt, server.CheckAt = u.Now, u.Now.Add(checkEvery)
		case u.Now.Sub(server.RemovedAt) < purgeAfter:
			server.CheckAt = min(u.Now.Add(checkEvery), server.RemovedAt.Add(purgeAfter))
		default:
			server.Purging = true
		}
		return rest(u, server)
	})
}

// purge deletes some more of a server's data: its results, then its players' ties to it, then its own record.
func (m Maintenance) purge(key store.ServerKey) error {
	ctx, cancel := txn.Context()
	defer cancel()
	if done, err := m.DB.Store.Purge(ctx, key); !done {
		return err
	}
	return m.DB.Update(func(u *txn.Update) error {
		members, err := u.Tx.Members(key, 0, txn.Batch)
		switch {
		case err != nil:
			return err
		case len(members) > 0:
			return people.RemoveServer(u, key.ID, members)
		}
		return drop(u, key)
	})
}

// drop deletes a server's own record, with any sign-up that is still open for a start far ahead.
func drop(u *txn.Update, key store.ServerKey) error {
	server, err := u.LockServer(key)
	if server == nil {
		return err
	}
	for _, listed := range server.OpenEvents {
		if _, err := u.Tx.Event(listed.Event); err != nil {
			return err
		}
		u.Changes.DropEvents = append(u.Changes.DropEvents, listed.Event)
	}
	activity.Drop(u, key)
	u.Changes.DropServers = []store.ServerKey{key}
	return nil
}
