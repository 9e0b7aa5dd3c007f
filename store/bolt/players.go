package bolt

import (
	"bytes"
	"cmp"
	"slices"

	"handplay/store"
)

// playerHeader holds the player's servers as one text, and then those whom they block.
func playerHeader(p *store.Player) key {
	servers := newKey()
	for _, server := range p.Servers {
		servers = servers.text(string(server))
	}
	header := newKey().text(string(servers))
	for _, n := range p.Blocked {
		header = header.player(n)
	}
	return header
}

// indexedBy reads back a playerHeader.
func indexedBy(header fields) (p store.Player) {
	if header == nil {
		return p
	}
	for servers := fields(header.sized()); len(servers) > 0; {
		p.Servers = append(p.Servers, store.ServerID(servers.text()))
	}
	for len(header) > 0 {
		p.Blocked = append(p.Blocked, header.player())
	}
	return p
}

func (t *txn) putPlayer(p *store.Player) error {
	k, header := idKey(store.ID(p.No)), playerHeader(p)
	old, err := t.header(players, k)
	if err == nil && old == nil {
		account := accountKey(p.Platform, p.User)
		err = cmp.Or(t.vacant(accounts, account), t.put(accounts, account, k))
	}
	if err == nil && !bytes.Equal(old, header) {
		err = t.reindex(p, indexedBy(old), *p)
	}
	return cmp.Or(err, putRecord(t, players, k, header, p))
}

func (t *txn) dropPlayer(n store.PlayerNo) error {
	k := idKey(store.ID(n))
	p, err := getRecord[store.Player](t, players, k)
	if p == nil {
		return err
	}
	return cmp.Or(t.reindex(p, *p, store.Player{}), t.delete(accounts, accountKey(p.Platform, p.User)), t.delete(players, k))
}

// reindex moves p's entries from the Servers and Blocked of before to those of after.
func (t *txn) reindex(p *store.Player, before, after store.Player) error {
	return cmp.Or(
		move(t, members, before.Servers, after.Servers, func(server store.ServerID) key {
			return serverKey(store.ServerKey{Platform: p.Platform, ID: server}).player(p.No)
		}),
		move(t, blocks, before.Blocked, after.Blocked, func(n store.PlayerNo) key { return newKey().player(n).player(p.No) }),
	)
}

func move[T comparable](t *txn, index bucket, before, after []T, keyOf func(T) key) error {
	return each(slices.Concat(before, after), func(item T) error {
		switch {
		case !slices.Contains(after, item):
			return t.delete(index, keyOf(item))
		case !slices.Contains(before, item):
			return t.put(index, keyOf(item), nil)
		}
		return nil
	})
}
