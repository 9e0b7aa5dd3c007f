package simulation

import (
	"reflect"
	"slices"
	"time"

	"handplay/bot/say"
	"handplay/store"
)

// ledger is what has been committed, as seen on its way into the store.
type ledger struct {
	fixtures map[store.ID]*fixture
	// order holds them oldest first.
	order []*fixture
	// open counts the fixtures that are still in the store.
	open int
	// changed is when one of them last had a new state to show.
	changed   time.Time
	people    say.People
	forgotten []store.PlayerNo
	results   map[store.ID]*store.Result
	moves     map[*person][]*move
	// watch, if set, is told of each commit first.
	watch func(*store.Changes)
}

func newLedger() ledger {
	return ledger{
		fixtures: map[store.ID]*fixture{}, people: say.People{},
		results: map[store.ID]*store.Result{}, moves: map[*person][]*move{},
	}
}

// fixture is the history of a match or an event.
type fixture struct {
	// versions holds each state that called for a message, and latest the last of all.
	versions []*version
	latest   *version
	dropped  bool
	// shown is when each turn was first shown.
	shown map[showing]time.Time
	// turnedAway is when a full disk last cost each person a move.
	turnedAway map[*person]time.Time
}

func (w *world) personOf(player store.PlayerNo) *person {
	if identity := w.ledger.people[player]; identity != nil {
		return w.person(identity.Name)
	}
	return nil
}

// enter takes in one commit.
func (w *world) enter(changes *store.Changes) {
	l := &w.ledger
	if l.watch != nil {
		l.watch(changes)
	}
	for _, player := range changes.Players {
		l.people[player.No] = &player.Identity
	}
	for _, player := range changes.DropPlayers {
		w.checkNoLossShed(player, changes)
		w.checkErased(player)
		l.forgotten = append(l.forgotten, player)
		w.counts["players forgotten"]++
	}
	for _, m := range changes.Matches {
		w.enterVersion(&version{Venue: &m.Venue, match: m}, changes)
	}
	for _, e := range changes.Events {
		w.enterVersion(&version{Venue: &e.Venue, event: e}, changes)
	}
	for _, result := range changes.Results {
		w.enterResult(result)
	}
	for _, entry := range changes.Log {
		w.counts["admin actions: "+string(entry.Action)]++
	}
	for _, id := range slices.Concat(changes.DropMatches, changes.DropEvents) {
		if f := l.fixtures[id]; f != nil && !f.dropped {
			w.narrate("committed: dropped", id)
			f.dropped = true
			l.open--
			if f.latest.Phase == store.Over {
				w.checkCaughtUp(f)
			}
		}
	}
}

func (w *world) enterVersion(v *version, changes *store.Changes) {
	if *narrating {
		w.narrate("committed:", v.ID, "phase", v.Phase, "ending", v.Ending, "version", v.Version, "board", v.Board, v.clock())
	}
	f := w.ledger.fixtures[v.ID]
	if f == nil {
		f = &fixture{shown: map[showing]time.Time{}, turnedAway: map[*person]time.Time{}}
		w.ledger.fixtures[v.ID], w.ledger.order = f, append(w.ledger.order, f)
		w.ledger.open++
	}
	before := f.latest
	if f.latest, v.at = v, time.Now(); before == nil || before.Version != v.Version || before.Board.Message != v.Board.Message {
		f.versions, w.ledger.changed = append(f.versions, v), time.Now()
	}
	w.count(before, v)
	if before != nil {
		moved := v.match != nil && w.enterMoves(f, before.match, v)
		w.checkTimeout(f, before, moved || len(changes.Players)+len(changes.DropPlayers) > 0)
	}
	if v.Board.Shown >= v.Board.Want && (before == nil || before.Board.Shown < v.Board.Want) {
		w.checkCaughtUp(f)
	}
}

var endingNames = map[store.Ending]string{
	store.PlayedOut: "played out", store.Resigned: "resigned", store.TimedOut: "timed out", store.Walkover: "walkover", store.Abandoned: "abandoned",
	store.Declined: "declined", store.Cancelled: "cancelled", store.Expired: "expired", store.EndedByAdmin: "ended by an admin", store.BoardLost: "board lost",
}

func (w *world) count(before, v *version) {
	switch {
	case before != nil && before.Phase == v.Phase, v.Phase == store.Gathering:
	case v.Phase == store.Over:
		if v.match != nil {
			w.counts["endings: "+endingNames[v.Ending]]++
		}
	case v.event != nil:
		w.counts["events: "+string(v.event.Format)]++
	default:
		w.counts["matches"]++
		w.counts["matches of "+string(v.Terms.Game)]++
		if len(v.match.Seats) > 2 {
			w.counts["matches of three or more"]++
		}
		if v.Terms.Level != "" {
			w.counts["matches with the computer"]++
		}
	}
}

// enterResult checks that a match has one result, which holds its revealed moves.
func (w *world) enterResult(result *store.Result) {
	first := w.ledger.results[result.ID]
	w.ledger.results[result.ID] = result
	f := w.ledger.fixtures[result.ID]
	switch {
	case first != nil && first.Seq != result.Seq:
		w.fail(movesOnce, "match %d has a second result", result.ID)
	case first == nil && f != nil && f.latest.Phase == store.Over && !reflect.DeepEqual(result.Games, f.latest.match.Games):
		w.fail(movesKept, "the result of match %d holds %v, not %v", result.ID, result.Games, f.latest.match.Games)
	}
}

// checkTimeout makes sure that whoever ran out of time could have played. acted is set if a person caused the commit.
func (w *world) checkTimeout(f *fixture, before *version, acted bool) {
	v, now, allowed := f.latest, time.Now(), before.Terms.Clock
	switch {
	case before.Phase == store.Over:
		return
	case v.Ending == store.Expired:
		allowed = v.Terms.Invite
	case v.match == nil || before.Phase != store.Playing:
		return
	case v.Ending == store.TimedOut || v.Ending == store.Walkover || v.Ending == store.Abandoned:
	case acted || v.match.Turn == before.match.Turn:
		return
	}
	w.counts["clocks run out"]++
	from := now.Add(-min(allowed, 3*time.Minute))
	if since := w.weather.reachable; since.IsZero() || since.After(from) {
		w.fail(nobodyForfeits, "%d ran out of time, though the bot has been reachable only since %v", v.ID, since)
	}
	if v.Ending == store.Expired {
		return
	}
	// A board can be deleted between the edit that proves it is there and the commit that follows.
	if board := w.boardOf(before); !before.Boardless && (board == nil || !board.deleted.IsZero() && now.Sub(board.deleted) > 30*time.Second) {
		w.fail(nobodyForfeits, "match %d ran out of time with no board", v.ID)
	}
	for _, p := range w.awaited(before) {
		dm := p.dms[v.ID]
		unreachable := before.Boardless && (p.closedDMs || dm != nil && !dm.deleted.IsZero())
		if shown, ok := f.reached(before.match.Turn, p); !unreachable && (!ok || now.Sub(shown) < allowed) {
			w.fail(nobodyForfeits, "%s ran out of their %v in match %d, though the turn reached them at %v", p.Name, allowed, v.ID, shown)
		}
		if f.turnedAway[p].After(from) && !before.match.Excused {
			w.fail(nobodyForfeits, "%s ran out of time in match %d, though a full disk refused their move at %v", p.Name, v.ID, f.turnedAway[p])
		}
	}
}
