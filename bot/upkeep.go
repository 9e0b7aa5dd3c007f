package bot

import (
	"context"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

const (
	// checkEvery is how often the bot asks whether it is still on a server, in case it missed being removed.
	checkEvery = 24 * time.Hour
	// checkAgain is how soon it asks again when the platform could not say.
	checkAgain = time.Hour
	// purgeAfter is how long a server's data outlives the bot's removal.
	purgeAfter = 30 * 24 * time.Hour
	// promptSteps is how much of a server's work Settle waits for. On a large server the rest can take minutes.
	promptSteps = 40
)

// removed starts the countdown to a server's purge.
func (c *call) removed() error {
	return c.changeServer(c.platform, c.serverKey(), func(u *update, server *store.Server) error {
		server.RemovedAt = u.now
		return nil
	})
}

// changeServer applies a change to a server that still has a record.
func (b *Bot) changeServer(p *platform, key store.ServerKey, change func(*update, *store.Server) error) error {
	_, err := b.apply(p, nil, func(u *update) error {
		server, err := u.lockServer(key)
		if server == nil {
			return err
		}
		u.saveServer(server)
		return change(u, server)
	})
	return err
}

// tend does a server's background work, one small update at a time. Each step
// leaves its place in the store, so any process can take the next.
func (b *Bot) tend(p *platform, key store.ServerKey) error {
	for step := 0; !b.stopping.Load(); step++ {
		if step == promptSteps {
			defer b.work.handOver(&b.lengthy)()
		}
		var server *store.Server
		err := b.read(p, func(r *reading) (err error) {
			server, err = r.store.Server(key)
			return err
		})
		switch {
		case server == nil || server.Due > b.now():
			return err
		case server.Purging:
			err = b.purge(p, key)
		case restating(server):
			err = b.changeServer(p, key, (*update).restate)
		case len(server.Retired) > 0:
			err = b.sweep(p, key, server.Retired[0])
		default:
			err = b.checkInstalled(p, key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func rebuilding(server *store.Server) int {
	return slices.IndexFunc(server.Seasons, func(season store.Season) bool { return season.Next != 0 })
}

// restating reports whether a server's standings have yet to reflect a void.
func restating(server *store.Server) bool { return len(server.Voiding) > 0 || rebuilding(server) >= 0 }

func (u *update) restate(server *store.Server) error {
	if len(server.Voiding) > 0 {
		return u.voidBatch(server)
	}
	if index := rebuilding(server); index >= 0 {
		return u.rebuildBatch(server, index)
	}
	return nil
}

func (b *Bot) sweep(p *platform, key store.ServerKey, generation store.ID) error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	if done, err := b.store.Sweep(ctx, key, generation); !done {
		return err
	}
	return b.changeServer(p, key, func(_ *update, server *store.Server) error {
		server.Retired = without(server.Retired, generation)
		return nil
	})
}

// checkInstalled starts a purge only on the platform's own word that the bot is gone, so never on an outage.
func (b *Bot) checkInstalled(p *platform, key store.ServerKey) error {
	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	installed, unknown := p.Installed(ctx, chat.ServerID(key.ID))
	return b.changeServer(p, key, func(u *update, server *store.Server) error {
		switch {
		case restating(server) || len(server.Retired) > 0:
		case unknown != nil:
			server.Due = u.now.Add(checkAgain)
		case installed:
			server.RemovedAt, server.Due = 0, u.now.Add(checkEvery)
		case server.RemovedAt == 0:
			server.RemovedAt, server.Due = u.now, u.now.Add(checkEvery)
		case u.now.Sub(server.RemovedAt) < purgeAfter:
			server.Due = min(u.now.Add(checkEvery), server.RemovedAt.Add(purgeAfter))
		default:
			server.Purging = true
		}
		return nil
	})
}

// purge deletes some more of a server's data: its results, then its players' ties to it, then its own record.
func (b *Bot) purge(p *platform, key store.ServerKey) error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	if done, err := b.store.Purge(ctx, key); !done {
		return err
	}
	_, err := b.apply(p, nil, func(u *update) error {
		members, err := u.tx.Members(key, 0, batchSize)
		if err != nil {
			return err
		}
		if len(members) == 0 {
			u.changes.DropServers = []store.ServerKey{key}
			_, err := u.lockServer(key)
			return err
		}
		players, err := u.load(members...)
		for _, player := range without(players, nil) {
			player.Servers = without(player.Servers, key.ID)
			if len(player.Servers) == 0 {
				u.changes.DropPlayers = append(u.changes.DropPlayers, player.No)
			} else {
				u.dropTitles(player, key.ID)
			}
		}
		return err
	})
	return err
}
