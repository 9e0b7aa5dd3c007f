// Package activity counts a server's players and matches, week by week. It follows the
// results with a cursor, so a match's end does no counting and takes no lock for it.
package activity

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"time"

	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/store"
)

// Weeks is how many weeks are kept, the current one among them.
const Weeks = 12

// Week is the counts of the week that begins at Start.
type Week struct {
	Start time.Time
	store.UsageWeek
}

// Count adds a batch of a server's results to its counts. It returns the weeks, oldest first, or nil if there are more results to count.
func Count(db *txn.DB, defaults rules.Defaults, key store.ServerKey) (weeks []Week, err error) {
	err = db.Update(func(u *txn.Update) error {
		counts, err := load(u, key)
		if err != nil {
			return err
		}
		// The lock waits for matches that are ending, so no result can appear behind the cursor.
		server, err := u.LockServer(key)
		if err != nil {
			return err
		}
		c := counter{Usage: counts, store: u.Tx, server: key, now: u.Now, zone: defaults.On(server, nil).Zone(), lastPlayed: map[store.PlayerNo]store.Time{}}
		read, err := c.countBatch()
		if weeks = nil; read < txn.Batch {
			weeks = c.weeks()
		}
		if err != nil || read == 0 || server == nil || server.Purging {
			u.Discard()
			return err
		}
		var saved bytes.Buffer
		err = store.Encode(&saved, counts)
		u.Changes.Notes = append(u.Changes.Notes, store.Note{Key: store.UsageKey(key), Value: saved.Bytes()})
		return err
	})
	return weeks, err
}

// Drop deletes a server's counts.
func Drop(u *txn.Update, key store.ServerKey) {
	u.Changes.Notes = append(u.Changes.Notes, store.Note{Key: store.UsageKey(key)})
}

func load(u *txn.Update, key store.ServerKey) (*store.Usage, error) {
	saved, err := u.Tx.Note(store.UsageKey(key))
	if saved == nil {
		return &store.Usage{}, err
	}
	return store.Decode[store.Usage](saved)
}

// monday returns the start of the week that is so many after the one that a time is in.
func monday(at store.Time, zone *time.Location, weeksLater int) time.Time {
	local := at.Time().In(zone)
	sinceMonday := (int(local.Weekday()) + 6) % 7
	return time.Date(local.Year(), local.Month(), local.Day()-sinceMonday+7*weeksLater, 0, 0, 0, 0, zone)
}

// counter counts one batch.
type counter struct {
	*store.Usage
	store  store.Reader
	server store.ServerKey
	zone   *time.Location
	now    store.Time
	// lastPlayed holds the time of each player's latest result in the batch so far.
	lastPlayed map[store.PlayerNo]store.Time
}

// countBatch returns how many results it read.
func (c counter) countBatch() (int, error) {
	if c.Zone != c.zone.String() {
		// Weeks begin at other moments in another zone, so they are counted again.
		*c.Usage = store.Usage{Zone: c.zone.String()}
	}
	oldest := store.TimeOf(monday(c.now, c.zone, 1-Weeks))
	maps.DeleteFunc(c.Weeks, func(start store.Time, _ store.UsageWeek) bool { return start < oldest })
	results, err := c.store.Results(c.server, c.Cursor, txn.Batch)
	if err != nil {
		return 0, err
	}
	for _, result := range results {
		if c.Cursor = result.Seq; result.At < oldest {
			continue
		}
		if err := c.add(result); err != nil {
			return 0, err
		}
	}
	if len(results) == txn.Batch && results[len(results)-1].At < oldest {
		err = c.skipTo(oldest)
	}
	return len(results), err
}

// skipTo moves the cursor past the results before a time, by binary search.
func (c counter) skipTo(since store.Time) error {
	for beyond := store.ID(math.MaxInt64); c.Cursor < beyond; {
		middle := c.Cursor + (beyond-c.Cursor)/2
		next, err := c.store.Results(c.server, middle, 1)
		switch {
		case err != nil:
			return err
		case len(next) == 1 && next[0].At < since:
			c.Cursor = next[0].Seq
		default:
			beyond = middle
		}
	}
	return nil
}

func (c counter) add(result *store.Result) error {
	start := store.TimeOf(monday(result.At, c.zone, 0))
	week := c.Weeks[start]
	people := txn.Without(slices.Clone(result.Players), 0)
	for _, player := range people {
		switch before, err := c.playedBefore(player, result); {
		case err != nil:
			return err
		case before == 0:
			week.New++
		case before < start:
			week.Returning++
		}
		c.lastPlayed[player] = result.At
	}
	week.Matches = with(week.Matches, result.Terms.Game, week.Matches[result.Terms.Game]+1)
	if len(people) == 1 {
		week.Practice = with(week.Practice, result.Terms.Game, week.Practice[result.Terms.Game]+1)
	}
	c.Weeks = with(c.Weeks, start, week)
	return nil
}

// playedBefore returns the time of a player's result before this one, or zero.
func (c counter) playedBefore(player store.PlayerNo, result *store.Result) (store.Time, error) {
	if at, known := c.lastPlayed[player]; known {
		return at, nil
	}
	earlier, err := c.store.ResultsOf(c.server, player, result.Seq, 1)
	if len(earlier) == 0 {
		return 0, err
	}
	return earlier[0].At, nil
}

// with sets a key in a map that may be nil.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}

func (c counter) weeks() []Week {
	weeks := make([]Week, Weeks)
	for i := range weeks {
		start := monday(c.now, c.zone, i+1-Weeks)
		weeks[i] = Week{start, c.Weeks[store.TimeOf(start)]}
	}
	return weeks
}
