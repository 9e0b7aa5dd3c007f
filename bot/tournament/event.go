// Package tournament runs hills, knockouts, leagues and arenas. Package bracket
// decides their pairings, and package match plays each as an ordinary match.
package tournament

import (
	"iter"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// Organiser opens events and moves them on. It implements match.Tournaments.
type Organiser struct{ Referee *match.Referee }

// Event is a stored event. It is a match.Contest.
type Event struct {
	*store.Event
	// Roster names the players, once they have been looked up.
	Roster  txn.Roster
	referee *match.Referee
	// now is the time of the read or the update that found it.
	now store.Time
}

func (o Organiser) wrap(r *txn.Reader, record *store.Event) *Event {
	e := &Event{record, r.Roster, o.Referee, r.Now}
	r.Cache(e)
	return e
}

// Find implements match.Tournaments.
func (o Organiser) Find(r *txn.Reader, id store.ID) (match.Contest, error) {
	if cached, ok := r.Cached(id).(*Event); ok {
		return cached, nil
	}
	record, err := r.Store.Event(id)
	if record == nil {
		return nil, err
	}
	return o.wrap(r, record), nil
}

// Base implements txn.Contest.
func (e *Event) Base() *store.Contest { return &e.Contest }

// Messages implements txn.Contest.
func (e *Event) Messages() iter.Seq2[store.Slot, *store.TrackedMessage] {
	return func(yield func(store.Slot, *store.TrackedMessage) bool) { yield(store.BoardSlot, &e.Board) }
}

// WakeAt implements txn.Contest.
func (e *Event) WakeAt() store.Time {
	switch {
	case e.awaitsCheckIn():
		return e.Deadline.Add(-checkInLead)
	case e.Phase == store.Gathering:
		return e.Deadline
	case e.isLiveArena():
		return e.arenaWakeAt()
	}
	return 0
}

// Stage implements txn.Contest.
func (e *Event) Stage(changes *store.Changes, drop bool) {
	if drop {
		changes.DropEvents = append(changes.DropEvents, e.ID)
	} else {
		changes.Events = append(changes.Events, e.Event)
	}
}

// Players implements match.Contest.
func (e *Event) Players() []store.PlayerNo {
	players := []store.PlayerNo{e.Event.Host, e.Longest.Player, e.Record.Player}
	for _, entrant := range e.Entrants {
		players = append(players, entrant.Player)
	}
	return append(players, e.CoChampions...) // on a hill they may have left
}

// Named implements match.Contest.
func (e *Event) Named() []store.PlayerNo {
	return append(e.Players(), e.Plan.Author, e.Plan.PrizeAuthor, e.Terms.Author, e.EndedBy)
}

// Host implements match.Contest.
func (e *Event) Host() store.PlayerNo { return e.Event.Host }

// Participants implements match.Contest.
func (e *Event) Participants() []match.Participant {
	participants := make([]match.Participant, len(e.Entrants))
	for i, entrant := range e.Entrants {
		participants[i] = match.Participant{Player: entrant.Player, In: entrant.Accepted && !entrant.Withdrawn}
	}
	return participants
}

// Size implements match.Contest.
func (e *Event) Size() (least, most int) {
	if e.Format == store.Decision {
		return 1, maxAsked
	}
	return bracket.MinPlayers, bracket.MaxPlayers(e.Format)
}

// AddPlayer implements match.Contest.
func (e *Event) AddPlayer(u *txn.Update, player *store.Player) error {
	if includes(e.Excluded, player) {
		return refusal.Barred
	}
	people.NoteContest(u, player, e.ID)
	if bracket.Seed(e.Event, player.No) < 0 {
		e.Entrants = append(e.Entrants, store.Entrant{Player: player.No})
	}
	entrant := &e.Entrants[bracket.Seed(e.Event, player.No)]
	entrant.Accepted, entrant.Withdrawn = true, false
	if e.isLiveArena() {
		bracket.Rest(entrant, u.Now)
	}
	return nil
}

// RemovePlayer implements match.Contest.
func (e *Event) RemovePlayer(u *txn.Update, player store.PlayerNo) error {
	if e.Phase == store.Gathering {
		return e.removeFromLobby(u, player)
	}
	seed := bracket.Seed(e.Event, player)
	// The first two on a hill are playing, and leave when their match ends.
	waitingInLine := e.Format == store.Hill && seed > 1
	// Someone who has had no match in an arena has no score to keep a place for.
	neverPaired := e.Format == store.Arena && e.Entrants[seed].Tally.Met == nil
	if waitingInLine || neverPaired {
		e.Entrants = slices.Delete(e.Entrants, seed, seed+1)
		return nil
	}
	e.Entrants[seed].Withdrawn = true
	if e.isLiveArena() {
		bracket.Rest(&e.Entrants[seed], u.Now)
	}
	return e.advance(u, 0)
}
