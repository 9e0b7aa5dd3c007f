package txn

import (
	"errors"

	"handplay/bot/flow"
	"handplay/store"
)

// ErrUnsaved marks an update that was decided on, and that the store then failed to commit.
var ErrUnsaved = errors.New("the store did not save an update")

// Update is one attempt at a transaction.
type Update struct {
	Reader
	Tx      store.Tx
	Changes store.Changes
	// Saved lists the contests that have changed. The outbox stages them.
	Saved []Contest

	players   map[store.PlayerNo]*store.Player
	practices map[store.PlayerNo]*cachedPractice
	servers   []*store.Server
	changing  changing
	discarded bool
}

// Update commits what decide changes. decide may run more than once, and so does nothing but read.
func (db *DB) Update(decide func(*Update) error) error {
	ctx, cancel := Context()
	defer cancel()
	var decided, rescheduled bool
	var secret *[]byte
	err := db.Store.Update(ctx, func(tx store.Tx) (*store.Changes, error) {
		u := &Update{Reader: db.reader(tx), Tx: tx}
		err := flow.CatchPanic(func() error { return db.withHooks(u, decide) })
		if decided, rescheduled, secret = err == nil, false, nil; err != nil || u.discarded {
			return nil, err
		}
		c := &u.Changes
		rescheduled = len(u.Saved)+len(c.Servers)+len(c.DropServers)+len(c.Jobs)+len(c.DropJobs) > 0
		secret = u.secret
		return c, nil
	})
	switch {
	case err != nil && decided:
		return errors.Join(ErrUnsaved, err)
	case err != nil:
		return err
	case rescheduled:
		db.agendaChanges.Add(1)
	}
	db.secret.CompareAndSwap(nil, secret)
	return nil
}

func (db *DB) withHooks(u *Update, decide func(*Update) error) error {
	err := decide(u)
	for _, hook := range db.Hooks {
		if err == nil && !u.discarded {
			err = hook(u)
		}
	}
	if err != nil {
		return err
	}
	return u.stagePractices()
}

// Discard makes the update change nothing, as when it ends in a question.
func (u *Update) Discard() { u.discarded, u.Saved = true, nil }

// Save notes that a contest has changed.
func (u *Update) Save(c Contest) {
	if !u.discarded {
		Include(&u.Saved, c)
	}
}

// SavePlayer notes that a player's record has changed.
func (u *Update) SavePlayer(player *store.Player) { Include(&u.Changes.Players, player) }

// SaveServer notes that a locked server's record has changed.
func (u *Update) SaveServer(server *store.Server) { Include(&u.Changes.Servers, server) }

// Players returns records for changing, with nil for the computer and the forgotten.
func (u *Update) Players(numbers ...store.PlayerNo) ([]*store.Player, error) {
	if missing := unknownTo(u.players, numbers); len(missing) > 0 {
		found, err := u.Tx.Players(missing...)
		if err != nil {
			return nil, err
		}
		for i, player := range found {
			u.SetPlayer(missing[i], player)
		}
	}
	players := make([]*store.Player, len(numbers))
	for i, number := range numbers {
		players[i] = u.players[number]
	}
	return players, nil
}

// Player is Players for one.
func (u *Update) Player(number store.PlayerNo) (*store.Player, error) {
	players, err := u.Players(number)
	if err != nil {
		return nil, err
	}
	return players[0], nil
}

// SetPlayer gives later steps this record for a number, or with nil none.
func (u *Update) SetPlayer(number store.PlayerNo, player *store.Player) {
	if u.players == nil {
		u.players = map[store.PlayerNo]*store.Player{}
	}
	u.players[number], u.Roster[number] = player, nil
	if player != nil {
		u.Roster[number] = &player.Identity
	}
}

// Server returns a server's record, or nil. It may be changed only after LockServer.
func (u *Update) Server(key store.ServerKey) (*store.Server, error) {
	if server := u.cachedServer(key); server != nil || key.ID == "" {
		return server, nil
	}
	return u.cacheServer(u.Tx.Server(key))
}

// LockServer is Server for an update that may change it.
func (u *Update) LockServer(key store.ServerKey) (*store.Server, error) {
	server, err := u.Tx.LockServer(key)
	if known := u.cachedServer(key); known != nil && err == nil {
		return known, nil
	}
	return u.cacheServer(server, err)
}

// AddServer creates the record of a server that is locked and has none.
func (u *Update) AddServer(server *store.Server) {
	u.servers = append(u.servers, server)
	u.SaveServer(server)
}

func (u *Update) cachedServer(key store.ServerKey) *store.Server {
	for _, server := range u.servers {
		if server.Key == key {
			return server
		}
	}
	return nil
}

func (u *Update) cacheServer(server *store.Server, err error) (*store.Server, error) {
	if server != nil {
		u.servers = append(u.servers, server)
	}
	return server, err
}
