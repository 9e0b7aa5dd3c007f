package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"handplay/bot/rating"
	"handplay/bot/rules"
	"handplay/bot/standings"
	"handplay/cmd/internal/catalog"
	"handplay/cmd/internal/driver"
	"handplay/store"
	"handplay/store/bolt"
)

const (
	fillBatch = 50_000
	// veterans is how many of the first known people each play one in veteranShare of all the results.
	veterans     = 2
	veteranShare = 100
	// uncounted is how many results have come since the server's last upkeep.
	uncounted = 1000
	// lull comes before the last few results, so that most players are resting.
	lull = (standings.RestDays + 1) * 24 * time.Hour
)

// size is how much history a server has.
type size struct{ players, results int }

func (s size) String() string { return fmt.Sprintf("%d players, %d results", s.players, s.results) }

var smallServer = size{players: 100, results: 1000}

// history is a server's past, of seeded, rated duels.
type history struct {
	size
	server store.ServerKey
	// known are the people who can act, spread evenly among the players. The first plays in the first result.
	known []store.Identity
}

func (h history) knownPlayer(i int) store.PlayerNo {
	return store.PlayerNo(1 + i*(h.players/len(h.known)))
}

// resultID numbers results after the players, and leaves the next number for each one's Seq.
func (h history) resultID(i int) store.ID { return store.ID(h.players + 1 + 2*i) }

// lastOld is the last result before the lull. About two players in five play after it.
func (h history) lastOld() int { return h.results - h.players/4 - 1 }

// filled is a store with a history, kept to be copied.
type filled struct {
	path string
	// standings is in order of player.
	standings []*store.Standing
}

// stock puts a store with the history in dir. Each history is filled only once.
func (b *bench) stock(ctx context.Context, h history, dir string) ([]*store.Standing, error) {
	key := fmt.Sprint(h.size, h.server, h.known)
	original, ok := b.filled[key]
	if !ok {
		original.path = filepath.Join(b.scratch, "filled-"+strconv.Itoa(len(b.filled)))
		err := withStore(original.path, func(records *bolt.Store) (err error) {
			original.standings, err = b.fill(ctx, h, records)
			return err
		})
		if err != nil {
			return nil, err
		}
		b.filled[key] = original
	}
	return original.standings, copySynced(original.path, filepath.Join(dir, storeFile))
}

func withStore(path string, use func(*bolt.Store) error) error {
	records, err := driver.OpenStore(path)
	if err != nil {
		return err
	}
	return errors.Join(use(records), records.Close())
}

// copySynced leaves no dirty pages, which the bot's first commit would otherwise have to write.
func copySynced(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	copied, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, source)
	return errors.Join(err, copied.Sync(), copied.Close())
}

func (b *bench) fill(ctx context.Context, h history, records store.Archive) ([]*store.Standing, error) {
	duel, _ := catalog.Games.Get("duel")
	terms, err := rules.Defaults{"duel": {"hp": "1"}}.On(nil, duel).Terms(nil)
	if err != nil {
		return nil, err
	}
	if err := records.BeginCopy(ctx, h.resultID(h.results)); err != nil {
		return nil, err
	}
	write := func(changes store.Changes) error {
		return records.Update(ctx, func(store.Tx) (*store.Changes, error) { return &changes, nil })
	}
	table := store.Table{Server: h.server, Game: terms.Game}
	players, standings := h.newPlayers(table)
	rivalries := rating.Rivalries{}
	now := store.TimeOf(time.Now())
	began := now.Add(-lull - time.Duration(h.results)*time.Second)
	random := rand.New(rand.NewPCG(1, 2))
	for from := 0; from < h.results; from += fillBatch {
		b.progress("filling a server of %s: %d%%", h.size, 100*from/h.results)
		var results []*store.Result
		for i := from; i < min(from+fillBatch, h.results); i++ {
			result := h.newResult(i, random)
			result.Terms, result.At = terms, began.Add(time.Duration(i)*time.Second)
			if i > h.lastOld() {
				result.At = result.At.Add(lull)
			}
			host, guest := standings[result.Players[0]-1], standings[result.Players[1]-1]
			result.StrengthChanges = rating.Apply(result, []*store.Standing{host, guest}, rivalries)
			for _, wins := range rating.DropAbsent([]*store.Standing{host, guest}) {
				wins.Credit(standings[wins.Winner-1])
			}
			host.Resting, guest.Resting = i <= h.lastOld(), i <= h.lastOld()
			results = append(results, result)
		}
		if err := write(store.Changes{Results: results}); err != nil {
			return nil, err
		}
	}
	server := &store.Server{Key: h.server, Due: now.Add(24 * time.Hour), Seasons: []store.Season{{Started: began, Aged: h.resultID(h.lastOld()) + 1}}}
	// The weekly counts of play skip all but the last few results, as if the server's daily upkeep had seen the rest.
	var usage bytes.Buffer
	if err := store.Encode(&usage, &store.Usage{Zone: time.UTC.String(), Cursor: h.resultID(max(0, h.results-uncounted))}); err != nil {
		return nil, err
	}
	batches := []store.Changes{{Servers: []*store.Server{server}, Notes: []store.Note{{Key: store.UsageKey(h.server), Value: usage.Bytes()}}}}
	// Indexes take these out of order, which is slow in one large commit.
	for from := 0; from < h.players; from += fillBatch / 10 {
		to := min(from+fillBatch/10, h.players)
		batches = append(batches, store.Changes{Players: players[from:to], Standings: standings[from:to]})
	}
	inOrder := slices.SortedFunc(maps.Values(rivalries), func(a, b *store.Rivalry) int {
		return cmp.Or(cmp.Compare(a.Pair.Low, b.Pair.Low), cmp.Compare(a.Pair.High, b.Pair.High))
	})
	for batch := range slices.Chunk(inOrder, fillBatch) {
		batches = append(batches, store.Changes{Rivalries: batch})
	}
	b.progress("filling a server of %s: the standings", h.size)
	for _, batch := range batches {
		if err := write(batch); err != nil {
			return nil, err
		}
	}
	return standings, records.FinishCopy(ctx)
}

func (h history) newPlayers(table store.Table) ([]*store.Player, []*store.Standing) {
	players, standings := make([]*store.Player, h.players), make([]*store.Standing, h.players)
	for i := range players {
		number := store.PlayerNo(i + 1)
		identity := store.Identity{Platform: h.server.Platform, User: store.UserID(strconv.Itoa(1e9 + i)), Name: "member" + strconv.Itoa(i)}
		players[i] = &store.Player{No: number, Identity: identity, Servers: []store.ServerID{h.server.ID}}
		standings[i] = rating.Fresh(table, number)
	}
	for i, identity := range h.known {
		players[h.knownPlayer(i)-1].Identity = identity
	}
	return players, standings
}

// newResult has the players take turns to host, so that each has played.
func (h history) newResult(i int, random *rand.Rand) *store.Result {
	host := store.PlayerNo(1 + i%h.players)
	guest := store.PlayerNo(1 + (i+1+random.IntN(h.players-1))%h.players)
	if turn := i % veteranShare; turn < veterans && h.knownPlayer(turn) != host {
		guest = h.knownPlayer(turn)
	}
	winner := 1 + random.IntN(2)
	plies := []store.Ply{{Seat: winner, Move: "pinky"}, {Seat: 3 - winner, Move: "block"}}
	return &store.Result{
		ID: h.resultID(i), Seq: h.resultID(i) + 1, Server: h.server, Ending: store.PlayedOut, First: 1,
		Players: []store.PlayerNo{host, guest}, Places: []int{winner, 3 - winner},
		Games: []store.Game{{Plies: plies, Revealed: len(plies), Winner: winner}},
	}
}
