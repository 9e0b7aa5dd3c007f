package simulation

import (
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

// These checks are the promise that nobody loses through a fault of ours, the platform's or the network's.

// ranOut reports whether a commit is a clock running out. acted is set if a person caused it.
func ranOut(before, v *version, acted bool) bool {
	switch {
	case before.Phase == store.Over:
		return false
	case v.Ending == store.Expired:
		return true
	case v.match == nil || before.Phase != store.Playing:
		return false
	}
	return slices.Contains([]store.Ending{store.TimedOut, store.Walkover, store.Abandoned}, v.Ending) || !acted && v.match.Turn != before.match.Turn
}

// checkTimeout makes sure that whoever ran out of time could have played.
func (w *world) checkTimeout(f *history, before *version) {
	v, now, allowed := f.latest, time.Now(), before.Terms.Clock
	if v.Ending == store.Expired {
		allowed = v.Terms.Invite
	}
	w.counts["clocks run out"]++
	from := now.Add(-min(allowed, 3*time.Minute))
	if since := w.weather.reachable; since.IsZero() || since.After(from) {
		w.fail(nobodyForfeits, "%d ran out of time, though the bot has been reachable only since %v", v.ID, since)
	}
	deadline := before.Deadline.Time().Add(-w.clockError)
	if since := w.socket.silentSince; !since.IsZero() && since.Before(deadline) {
		w.fail(nobodyForfeits, "%d ran out of time at %v, though the socket has been silent since %v", v.ID, deadline, since)
	}
	if v.Ending == store.Expired {
		return
	}
	// A board can be deleted between the edit that proves it is there and the commit that follows. A guest has no such edit.
	if board := w.boardOf(before); !before.Boardless && !v.Guest && !v.PrivateBoards && (board == nil || !board.deleted.IsZero() && now.Sub(board.deleted) > 30*time.Second) {
		w.fail(nobodyForfeits, "match %d ran out of time with no board", v.ID)
	}
	w.checkFollowed(before)
	if v.InArena && slices.ContainsFunc(before.match.Seats, func(seat store.Seat) bool { return seat.ReserveUsed > 0 }) {
		allowed = 5 * time.Second // what is left to someone who has used up their reserve
	}
	for _, p := range w.awaited(before) {
		dm := p.dms[v.ID]
		unreachable := before.Boardless && (p.closedDMs || dm != nil && !dm.deleted.IsZero()) || w.waitedADay(v)
		switch shown, ok := f.reached(before.match.Turn, p); {
		case unreachable:
		case !ok && v.PrivateBoards:
			w.checkUnwritable(p, f, before)
		case !ok:
			w.fail(turnsWereShown, "%s ran out of time in match %d, on turn %d", p.Name, v.ID, before.match.Turn)
		case now.Sub(shown) < allowed:
			w.fail(nobodyForfeits, "%s ran out of their %v in match %d, though the turn reached them at %v", p.Name, allowed, v.ID, shown)
		}
		if f.turnedAway[p].After(from) && !before.match.Extended {
			w.fail(nobodyForfeits, "%s ran out of time in match %d, though a full disk refused their move at %v", p.Name, v.ID, f.turnedAway[p])
		}
		// A process can wait only for the inputs that it holds itself.
		inHand := func(d *delivery) bool {
			return d.from == p && d.move.ID == v.ID && d.move.N == before.match.Turn && d.arrived.Before(deadline) && !p.spams
		}
		if w.setup.processes <= 1 && slices.ContainsFunc(w.inFlight, inHand) {
			w.fail(nobodyForfeits, "%s ran out of time in match %d, though the bot held their move", p.Name, v.ID)
		}
	}
}

// checkNotEarly looks at the answer to a typed move. While every write is confirmed, the bot knows when each turn was shown.
func (w *world) checkNotEarly(d *delivery, card chat.Card) {
	f := w.ledger.histories[w.about(&message{reader: d.from}, card)]
	if f == nil || !w.healthy || d.move.ID != 0 {
		return
	}
	text := words(card)
	for _, v := range f.since(d.arrived) {
		if _, early := w.shows(v, d.from, text, tooEarly); !early {
			continue
		}
		if shown, ok := f.reached(v.match.Turn, d.from); ok && shown.Before(d.in.Time) {
			w.fail(movesTaken, "%s typed a move at %v for a turn shown at %v, and was told that it came too early", d.from.Name, d.in.Time, shown)
		}
	}
}
