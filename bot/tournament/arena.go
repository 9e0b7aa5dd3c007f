package tournament

import (
	"cmp"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	arenaLength = 30 * time.Minute
	// crowded is how many matches at once have more boards than a platform lets the bot post and keep up to date.
	crowded = 8
	// longestBoardDelay is how long a match of a crowded arena then goes without a board, if nobody needs one.
	longestBoardDelay = 30 * time.Second
)

func (e *Event) isLiveArena() bool { return e.Format == store.Arena && e.Phase == store.Playing }

// fitToLength shortens a clock with which someone who has walked off would cost their opponent much of the arena.
func (e *Event) fitToLength() {
	e.Length = cmp.Or(e.Length, arenaLength)
	e.Terms.Clock = min(e.Terms.Clock, max(e.Length/10, time.Minute).Truncate(time.Minute))
	e.Terms.Hours, e.Terms.Zone = "", "" // its own time does not stop, so neither do its clocks
}

// Tick implements referee.Organiser.
func (o Organiser) Tick(u *txn.Update, contest match.Contest) error {
	if e, ok := contest.(*Event); ok && e.isLiveArena() && u.Now >= e.WakeAt() {
		return e.advance(u, 0)
	}
	return nil
}

// prioritiseDMs lets the DMs of an arena's new match go ahead of its board, and leaves
// the channel's allowance to those who need it by putting off a board that nobody does.
func (e *Event) prioritiseDMs(m *match.Match, now store.Time) {
	m.InArena = true
	for _, seat := range m.Seats {
		if !seat.FollowsDM || !e.Entrants[bracket.Seed(e.Event, seat.Player)].Tally.InDM {
			return
		}
	}
	if len(e.Pairings) > crowded {
		m.Board.NotBefore = now.Add(min(m.Terms.Clock/2, longestBoardDelay))
	}
}

// score takes in a match that ended in time, and notes on it where that leaves its players.
func (e *Event) score(u *txn.Update, m *match.Match) error {
	if u.Now < e.Deadline {
		bracket.Record(e.Event, m.ID, verdictOn(m))
		for i, seat := range m.Seats {
			m.Seats[i].Placing = bracket.Placing(e.Event, seat.Player)
			e.Entrants[bracket.Seed(e.Event, seat.Player)].Tally.InDM = !seat.NeedsBoard()
		}
	}
	return e.advance(u, 0)
}
