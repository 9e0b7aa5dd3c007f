//go:build unix

package endtoend

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"handplay/bot/rating"
	"handplay/cmd/internal/driver"
	"handplay/games"
	"handplay/store"
)

// What an audit can find.
var (
	errLost      = errors.New("something acknowledged is not in the store")
	errUnsent    = errors.New("the store holds a move that was not sent, or holds one twice")
	errResult    = errors.New("results and boards disagree")
	errStandings = errors.New("standings and results disagree")
)

// readAll closes the store.
func (h *host) readAll(archive store.Archive, err error) *store.Changes {
	h.t.Helper()
	must(h.t, err)
	defer archive.Close()
	all := new(store.Changes)
	must(h.t, archive.Walk(h.ctx, func(b *store.Batch) error {
		all.Matches, all.Events = append(all.Matches, b.Matches...), append(all.Events, b.Events...)
		all.Servers, all.Players = append(all.Servers, b.Servers...), append(all.Players, b.Players...)
		all.Results, all.Standings = append(all.Results, b.Results...), append(all.Standings, b.Standings...)
		all.Rivalries, all.PairCounts = append(all.Rivalries, b.Rivalries...), append(all.PairCounts, b.PairCounts...)
		all.Log, all.Notes = append(all.Log, b.Log...), append(all.Notes, b.Notes...)
		all.Jobs, all.Tombstones = append(all.Jobs, b.Jobs...), append(all.Tombstones, b.Tombstones...)
		return nil
	}))
	return all
}

// readFile checks and reads a copy of the store file, so that the next process finds it just as the last one left it.
func (h *host) readFile() *store.Changes {
	h.t.Helper()
	spare := filepath.Join(h.folder, "audit.db")
	h.copyFile(h.storeFile(), spare)
	must(h.t, driver.CheckStore(spare))
	return h.readAll(driver.OpenStore(spare))
}

func (h *host) copyFile(from, to string) {
	h.t.Helper()
	data, err := os.ReadFile(from)
	must(h.t, err)
	must(h.t, os.WriteFile(to, data, 0o600))
}

// holdings is a store's records, by their keys.
type holdings struct {
	matches  map[store.ID]*store.Match
	events   map[store.ID]*store.Event
	results  map[store.ID]*store.Result
	accounts map[store.PlayerNo]store.UserID
	// leftToTheClock marks the open matches that the test does not play.
	leftToTheClock map[store.ID]bool
}

func index(records *store.Changes) holdings {
	held := holdings{map[store.ID]*store.Match{}, map[store.ID]*store.Event{}, map[store.ID]*store.Result{}, map[store.PlayerNo]store.UserID{}, map[store.ID]bool{}}
	for _, m := range records.Matches {
		held.matches[m.ID] = m
	}
	for _, e := range records.Events {
		held.events[e.ID] = e
	}
	for _, r := range records.Results {
		held.results[r.ID] = r
	}
	for _, p := range records.Players {
		held.accounts[p.No] = p.User
	}
	return held
}

// moves lists what is stored of one person's moves in a match.
func (held holdings) moves(id store.ID, by *driver.Person) (moves []string) {
	var played []store.Game
	var players []store.PlayerNo
	if result := held.results[id]; result != nil {
		played, players = result.Games, result.Players
	} else if open := held.matches[id]; open != nil {
		played = open.Games
		for _, seat := range open.Seats {
			players = append(players, seat.Player)
		}
	}
	for _, game := range played {
		for _, ply := range game.Plies {
			if held.accounts[players[ply.Seat-1]] == by.Account {
				moves = append(moves, ply.Move)
			}
		}
	}
	return moves
}

func (l *ledger) all() []*match {
	return driver.Locked(l, func() []*match { return slices.Clone(l.matches) })
}

// audit holds what people sent and saw against a store that nothing has written since it was read.
func (l *ledger) audit(records *store.Changes) error {
	held := index(records)
	faults := []error{auditStandings(records)}
	for _, m := range l.all() {
		faults = append(faults, m.auditMoves(held), m.auditBoard(held))
		delete(held.results, m.id)
	}
	for id := range held.results {
		if l.inherited.results[id] == nil && !l.inherited.leftToTheClock[id] {
			faults = append(faults, fmt.Errorf("%w: nobody played match %d", errResult, id))
		}
	}
	return errors.Join(faults...)
}

// auditMoves wants each person's stored moves to be those they sent, in order, short of at most an unanswered last one.
func (m *match) auditMoves(held holdings) error {
	for _, by := range m.people {
		var sent []string
		acknowledged := 0
		for _, mv := range m.played() {
			if mv.by != by {
				continue
			}
			if sent = append(sent, mv.text); m.acknowledged(mv) {
				acknowledged = len(sent)
			}
		}
		var fault error
		switch stored := held.moves(m.id, by); {
		case len(stored) > len(sent) || !slices.Equal(stored, sent[:len(stored)]):
			fault = errUnsent
		case len(stored) < acknowledged:
			fault = errLost
		default:
			continue
		}
		return fmt.Errorf("%w: in match %d on %s, %s sent %q, %d were acknowledged, and the store has %q",
			fault, m.id, m.Name(), by.Handle, sent, acknowledged, held.moves(m.id, by))
	}
	return nil
}

// auditBoard wants the store to be at least as far on as the board, and to agree with a final one.
func (m *match) auditBoard(held holdings) error {
	board, open, result := m.board(), held.matches[m.id], held.results[m.id]
	switch {
	case result == nil && (board.Over || open == nil || open.Turn < board.Turn):
		return fmt.Errorf("%w: match %d is behind its board:\n%s", errLost, m.id, board.Text)
	case !board.Over:
		return nil
	}
	winner := "" // which is right for the computer
	seat := games.Outcome{Places: result.Places}.Winner()
	for _, p := range m.people {
		if seat != 0 && p.Account == held.accounts[result.Players[seat-1]] {
			winner = p.Handle
		}
	}
	shown, won := driver.Winner(board.Text)
	if won != (seat != 0) || shown != winner || driver.NewRating.MatchString(board.Text) != rating.Counts(result) {
		return fmt.Errorf("%w: match %d has the places %v, and the board:\n%s", errResult, m.id, result.Places, board.Text)
	}
	return nil
}

// auditStandings rebuilds the standings from the results.
func auditStandings(records *store.Changes) error {
	type key struct {
		store.Table
		Player store.PlayerNo
	}
	stored, rebuilt := map[key]*store.Standing{}, map[key]*store.Standing{}
	for _, s := range records.Standings {
		stored[key{s.Table, s.Player}] = s
	}
	seasons := map[store.ServerKey][]store.Season{}
	for _, server := range records.Servers {
		seasons[server.Key] = server.Seasons
	}
	rivalries := map[store.Table]rating.Rivalries{}
	bySeq := func(a, b *store.Result) int { return cmp.Compare(a.Seq, b.Seq) }
	for _, result := range slices.SortedFunc(slices.Values(records.Results), bySeq) {
		if !rating.Counts(result) {
			continue
		}
		table := store.Table{Server: result.Server, Game: result.Terms.Game}
		var itsSeason store.Season
		for _, season := range seasons[result.Server] {
			if season.After < result.Seq {
				table.Generation, itsSeason = season.Generation, season
			}
		}
		var standings []*store.Standing
		for _, player := range result.Players {
			at := key{table, player}
			rebuilt[at] = cmp.Or(rebuilt[at], rating.Fresh(table, player))
			rebuilt[at].Resting = result.Seq <= itsSeason.Aged
			standings = append(standings, rebuilt[at])
		}
		if rivalries[table] == nil {
			rivalries[table] = rating.Rivalries{}
		}
		rating.ApplyIn(itsSeason, result, standings, rivalries[table])
		for _, wins := range rating.DropAbsent(standings) {
			wins.Credit(rebuilt[key{table, wins.Winner}])
		}
	}
	accounts := index(records).accounts
	for at, standing := range rebuilt {
		standing.Hidden = accounts[at.Player] == "" // they are forgotten
	}
	if diff := gocmp.Diff(rebuilt, stored, cmpopts.EquateApprox(1e-9, 0)); diff != "" {
		return fmt.Errorf("%w (-rebuilt +stored):\n%s", errStandings, diff)
	}
	return nil
}
