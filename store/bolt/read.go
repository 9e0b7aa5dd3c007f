package bolt

import (
	"bytes"

	"handplay/store"
)

func (t *txn) NewID() (store.ID, error) {
	t.lastID++
	return t.lastID, nil
}

func (t *txn) Match(id store.ID) (*store.Match, error) {
	return getRecord[store.Match](t, matches, idKey(id))
}

func (t *txn) Event(id store.ID) (*store.Event, error) {
	return getRecord[store.Event](t, events, idKey(id))
}

func (t *txn) Job(id store.ID) (*store.Job, error) {
	return getRecord[store.Job](t, jobs, idKey(id))
}

func (t *txn) Server(server store.ServerKey) (*store.Server, error) {
	return getRecord[store.Server](t, servers, serverKey(server))
}

// LockServer needs no lock, since updates run one at a time.
func (t *txn) LockServer(server store.ServerKey) (*store.Server, error) { return t.Server(server) }

func (t *txn) Players(numbers ...store.PlayerNo) ([]*store.Player, error) {
	return lookUp(numbers, func(n store.PlayerNo) (*store.Player, error) {
		return getRecord[store.Player](t, players, idKey(store.ID(n)))
	})
}

func (t *txn) Identities(numbers ...store.PlayerNo) ([]*store.Identity, error) {
	return lookUp(numbers, func(n store.PlayerNo) (*store.Identity, error) {
		return getRecord[store.Identity](t, players, idKey(store.ID(n)))
	})
}

func (t *txn) Accounts(platform store.Platform, users ...store.UserID) ([]store.PlayerNo, error) {
	return lookUp(users, func(user store.UserID) (store.PlayerNo, error) {
		value, err := t.get(accounts, accountKey(platform, user))
		if value == nil {
			return 0, err
		}
		return (*fields)(&value).player(), nil
	})
}

func (t *txn) Members(server store.ServerKey, after store.PlayerNo, limit int) ([]store.PlayerNo, error) {
	s := span{prefix: serverKey(server), bound: idKey(store.ID(after)), limit: limit}
	return collect(t, members, s, func(rest fields, _ []byte) (store.PlayerNo, error) { return rest.player(), nil })
}

func (t *txn) IsBlocked(numbers ...store.PlayerNo) (blocked bool, err error) {
	err = each(numbers, func(n store.PlayerNo) error {
		return t.scan(blocks, span{prefix: idKey(store.ID(n)), limit: 1}, func(fields, []byte) error {
			blocked = true
			return nil
		})
	})
	return blocked, err
}

func (t *txn) Tombstone(k store.TombstoneKey) (*store.Tombstone, error) {
	return getRecord[store.Tombstone](t, tombstones, k[:])
}

func (t *txn) Result(id store.ID) (*store.Result, error) {
	k, err := t.get(resultIDs, idKey(id))
	if k == nil {
		return nil, err
	}
	return getIndexed[store.Result](t, results, k)
}

func (t *txn) Results(server store.ServerKey, after store.ID, limit int) ([]*store.Result, error) {
	return collect(t, results, span{prefix: serverKey(server), bound: idKey(after), limit: limit}, decodeEntry[store.Result])
}

func (t *txn) ResultsOf(server store.ServerKey, player store.PlayerNo, before store.ID, limit int) ([]*store.Result, error) {
	s := newestFirst(serverKey(server).player(player), before, limit)
	return collect(t, histories, s, func(rest fields, _ []byte) (*store.Result, error) {
		return getIndexed[store.Result](t, results, serverKey(server).id(^rest.id()))
	})
}

func (t *txn) Log(server store.ServerKey, before store.ID, limit int) ([]*store.LogEntry, error) {
	return collect(t, adminLog, newestFirst(serverKey(server), before, limit), decodeEntry[store.LogEntry])
}

func newestFirst(prefix key, before store.ID, limit int) span {
	s := span{prefix: prefix, limit: limit}
	if before != 0 {
		s.bound = s.bound.falling(before)
	}
	return s
}

func decodeEntry[R any](_ fields, value []byte) (*R, error) { return decode[R](value) }

func (t *txn) Rivalry(table store.Table, pair store.Pair) (*store.Rivalry, error) {
	rivalry, err := getRecord[store.Rivalry](t, rivalries, tableKey(table).pair(pair))
	if rivalry != nil {
		rivalry.Table, rivalry.Pair = table, pair
	}
	return rivalry, err
}

func (t *txn) PairCount(server store.ServerKey, game store.GameID, pair store.Pair) (*store.PairCount, error) {
	count, err := getRecord[store.PairCount](t, pairCounts, pairCountKey(server, game, pair))
	if count != nil {
		count.Server, count.Game, count.Pair = server, game, pair
	}
	return count, err
}

func (t *txn) Note(name string) ([]byte, error) {
	value, err := t.get(notes, newKey().text(name))
	return bytes.Clone(value), err
}

func (t *txn) Agenda(platform store.Platform, after store.Task, limit int) ([]store.Task, error) {
	s := span{prefix: newKey().text(string(platform)), limit: limit}
	if after != (store.Task{}) {
		s.bound = taskKey(platform, after)[len(s.prefix):]
	}
	return collect(t, agenda, s, func(rest fields, _ []byte) (store.Task, error) {
		task := store.Task{Due: rest.time(), Kind: store.TaskKind(rest.take(1)[0])}
		if task.Kind == store.ServerTask {
			task.Server = store.ServerID(rest)
		} else {
			task.ID = rest.id()
		}
		return task, nil
	})
}
