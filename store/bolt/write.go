package bolt

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"handplay/store"
)

// apply writes changes and keeps the indexes true. After an error the
// transaction must be rolled back.
func (t *txn) apply(c *store.Changes) error {
	t.erased = t.erased || len(c.DropPlayers)+len(c.DropTombstones) > 0
	// A player is dropped first, so that their account is free for a new one.
	return cmp.Or(
		each(c.DropPlayers, t.dropPlayer),
		each(c.Matches, func(m *store.Match) error {
			return putScheduled(t, matches, idKey(m.ID), contestTask(&m.Contest, store.MatchTask), m)
		}),
		each(c.Events, func(e *store.Event) error {
			return putScheduled(t, events, idKey(e.ID), contestTask(&e.Contest, store.EventTask), e)
		}),
		each(c.Servers, func(s *store.Server) error {
			task := dueKey(s.Key.Platform, store.Task{Due: s.Due, Kind: store.ServerTask, Server: s.Key.ID})
			return putScheduled(t, servers, serverKey(s.Key), task, s)
		}),
		each(c.Players, t.putPlayer),
		each(c.Results, t.putResult),
		each(c.Standings, t.putStanding),
		each(c.Rivalries, func(r *store.Rivalry) error {
			return putRecord(t, rivalries, tableKey(r.Table).pair(r.Pair), nil, r)
		}),
		each(c.PairCounts, func(p *store.PairCount) error {
			return putRecord(t, pairCounts, pairCountKey(p.Server, p.Game, p.Pair), nil, p)
		}),
		each(c.Log, func(e *store.LogEntry) error {
			return putRecord(t, adminLog, serverKey(e.Server).falling(e.Seq), nil, e)
		}),
		each(c.Notes, t.putNote),
		each(c.Jobs, t.putJob),
		each(c.Tombstones, func(r *store.Tombstone) error { return putRecord(t, tombstones, r.Key[:], nil, r) }),
		each(c.DropJobs, t.dropJob),
		each(c.DropTombstones, func(k store.TombstoneKey) error { return t.delete(tombstones, k[:]) }),
		each(c.DropMatches, func(id store.ID) error { return t.dropScheduled(matches, idKey(id)) }),
		each(c.DropEvents, func(id store.ID) error { return t.dropScheduled(events, idKey(id)) }),
		each(c.DropServers, func(s store.ServerKey) error { return t.dropScheduled(servers, serverKey(s)) }),
	)
}

func each[T any](items []T, do func(T) error) error {
	for _, item := range items {
		if err := do(item); err != nil {
			return err
		}
	}
	return nil
}

// vacant refuses to let a new record take the account or the Seq of another.
func (t *txn) vacant(b bucket, k key) error {
	value, err := t.get(b, k)
	if value != nil {
		return fmt.Errorf("two records claim one key in %s", bucketNames[b])
	}
	return err
}

func contestTask(v *store.Contest, kind store.TaskKind) key {
	return dueKey(v.Server.Platform, store.Task{Due: v.Due, Kind: kind, ID: v.ID})
}

// dueKey is a task's key in the agenda, or nil if it is never due.
func dueKey(platform store.Platform, task store.Task) key {
	if task.Due == 0 {
		return nil
	}
	return taskKey(platform, task)
}

// putScheduled writes a record whose header is its key in the agenda.
func putScheduled[R any](t *txn, b bucket, k, task key, record *R) error {
	if err := t.reschedule(b, k, task); err != nil {
		return err
	}
	return putRecord(t, b, k, task, record)
}

func (t *txn) dropScheduled(b bucket, k key) error {
	return cmp.Or(t.reschedule(b, k, nil), t.delete(b, k))
}

func (t *txn) reschedule(b bucket, k, task key) error {
	old, err := t.header(b, k)
	if err != nil || bytes.Equal(old, task) {
		return err
	}
	if len(old) > 0 {
		err = t.delete(agenda, old)
	}
	if err != nil || task == nil {
		return err
	}
	return t.put(agenda, task, nil)
}

func (t *txn) putJob(j *store.Job) error {
	err := t.dropJob(j.ID)
	if err == nil && j.Server.ID != "" {
		err = t.put(serverJobs, serverKey(j.Server).id(j.ID), nil)
	}
	task := dueKey(j.Server.Platform, store.Task{Due: j.Due, Kind: store.JobTask, ID: j.ID})
	return cmp.Or(err, putScheduled(t, jobs, idKey(j.ID), task, j))
}

func (t *txn) dropJob(id store.ID) error {
	j, err := t.Job(id)
	if j == nil {
		return err
	}
	return cmp.Or(t.delete(serverJobs, serverKey(j.Server).id(id)), t.dropScheduled(jobs, idKey(id)))
}

func (t *txn) putResult(r *store.Result) error {
	k := serverKey(r.Server).id(r.Seq)
	known, err := t.get(resultIDs, idKey(r.ID))
	if err == nil && known == nil {
		if there, _ := getRecord[store.Result](t, results, k); there != nil && there.ID == r.ID {
			return store.Damaged("a result is missing from %s", bucketNames[resultIDs])
		}
		err = cmp.Or(
			t.vacant(results, k),
			t.put(resultIDs, idKey(r.ID), k),
			each(historyKeys(r), func(k key) error { return t.put(histories, k, nil) }),
		)
	}
	return cmp.Or(err, putRecord(t, results, k, nil, r))
}

func (t *txn) dropResult(k key) error {
	r, err := getIndexed[store.Result](t, results, k)
	if err != nil {
		return err
	}
	return cmp.Or(
		each(historyKeys(r), func(k key) error { return t.delete(histories, k) }),
		t.delete(resultIDs, idKey(r.ID)),
		t.delete(results, k),
	)
}

func historyKeys(r *store.Result) (keys []key) {
	for _, player := range r.Players {
		if player != 0 {
			keys = append(keys, serverKey(r.Server).player(player).falling(r.Seq))
		}
	}
	return keys
}

func (t *txn) putNote(n store.Note) error {
	if n.Value == nil {
		return t.delete(notes, newKey().text(n.Key))
	}
	return t.put(notes, newKey().text(n.Key), n.Value)
}

// clearBatch is how many records a Sweep or Purge deletes at once. Each can
// dirty a few pages of the indexes.
const clearBatch = 128

// clear deletes a batch of the records under a prefix, and reports whether none are left.
func (t *txn) clear(prefix key, buckets ...bucket) (done bool, err error) {
	room := clearBatch
	for _, b := range buckets {
		keys, err := collect(t, b, span{prefix: prefix, limit: room + 1}, func(rest fields, _ []byte) (key, error) {
			return slices.Concat(prefix, key(rest)), nil
		})
		if err != nil {
			return false, err
		}
		if err := each(keys[:min(room, len(keys))], func(k key) error { return t.drop(b, k) }); err != nil {
			return false, err
		}
		if room -= len(keys); room < 0 {
			return false, nil
		}
	}
	return true, nil
}

func (t *txn) drop(b bucket, k key) error {
	switch b {
	case results:
		return t.dropResult(k)
	case standings:
		return t.dropStanding(k)
	case serverJobs:
		f := fields(k)
		f.server()
		return t.dropJob(f.id())
	default:
		return t.delete(b, k)
	}
}
