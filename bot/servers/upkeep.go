package servers

import (
	"cmp"
	"context"
	"time"

	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/standings"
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

// Keeper does the background work of a platform's servers.
type Keeper struct {
	Book     *records.Book
	Platform chat.Directory
}

func askContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), askTimeout)
}

// Removed starts the countdown to a server's purge.
func (k Keeper) Removed(key store.ServerKey) error {
	return k.change(key, func(u *records.Update, server *store.Server) error {
		server.RemovedAt = u.Now
		return nil
	})
}

// change applies a change to a server that still has a record.
func (k Keeper) change(key store.ServerKey, change func(*records.Update, *store.Server) error) error {
	return k.Book.Update(func(u *records.Update) error {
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
func (k Keeper) Step(id store.ServerID) (worked bool, err error) {
	key := k.Book.Key(id)
	server, err := records.Read(k.Book, func(r *records.Reader) (*store.Server, error) { return r.Store.Server(key) })
	switch now := k.Book.Now(); {
	case server == nil || server.Due > now:
		return false, err
	case server.Purging:
		return true, k.purge(key)
	case standings.Stale(server):
		return true, k.change(key, standings.Rebuild)
	case len(server.Retired) > 0:
		return true, k.sweep(key, server.Retired[0])
	case now < server.CheckAt:
		return true, k.change(key, rest)
	}
	return true, k.checkInstalled(key)
}

// rest ages the results that are due, or with none sleeps until the next is, or the next check.
func rest(u *records.Update, server *store.Server) error {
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

func (k Keeper) sweep(key store.ServerKey, generation store.ID) error {
	ctx, cancel := records.Context()
	defer cancel()
	if done, err := k.Book.Store.Sweep(ctx, key, generation); !done {
		return err
	}
	return k.change(key, func(_ *records.Update, server *store.Server) error {
		server.Retired = records.Without(server.Retired, generation)
		return nil
	})
}

// checkInstalled starts a purge only on the platform's own word that the bot is gone, so never on an outage.
func (k Keeper) checkInstalled(key store.ServerKey) error {
	ctx, cancel := askContext()
	defer cancel()
	installed, unknown := k.Platform.Installed(ctx, chat.ServerID(key.ID))
	return k.change(key, func(u *records.Update, server *store.Server) error {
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
func (k Keeper) purge(key store.ServerKey) error {
	ctx, cancel := records.Context()
	defer cancel()
	if done, err := k.Book.Store.Purge(ctx, key); !done {
		return err
	}
	return k.Book.Update(func(u *records.Update) error {
		members, err := u.Tx.Members(key, 0, records.Batch)
		switch {
		case err != nil:
			return err
		case len(members) > 0:
			return people.Sever(u, key.ID, members)
		}
		return drop(u, key)
	})
}

// drop deletes a server's own record, with any sign-up that is still open for a start far ahead.
func drop(u *records.Update, key store.ServerKey) error {
	server, err := u.LockServer(key)
	if server == nil {
		return err
	}
	for _, fixture := range server.Fixtures {
		if _, err := u.Tx.Event(fixture.Event); err != nil {
			return err
		}
		u.Changes.DropEvents = append(u.Changes.DropEvents, fixture.Event)
	}
	u.Changes.DropServers = []store.ServerKey{key}
	return nil
}
