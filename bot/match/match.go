package match

import (
	"errors"
	"fmt"
	"slices"

	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Match is a stored match and its game.
type Match struct {
	*store.Match
	Game games.Game
	// Roster names the players, once they have been looked up.
	Roster txn.Roster
	// Variant and View are set by Load. A match that has no game under way has no View.
	Variant games.Variant
	View    games.View

	state games.State
	ref   *Referee
	// now is the time of the look or the update that read it.
	now store.Time
}

func (ref *Referee) wrap(r *txn.Reader, record *store.Match) *Match {
	m := &Match{Match: record, Game: ref.Games.Stored(games.ID(record.Terms.Game)), Roster: r.Roster, ref: ref, now: r.Now}
	r.Cache(m)
	return m
}

// Load restores the game, which most bookkeeping can do without. It fails with refusal.Unplayable.
func (m *Match) Load() error {
	if m.Variant != nil {
		return nil
	}
	variant, err := m.Game.Configure(games.Settings(m.Terms.GameRules))
	if err == nil && m.State != nil {
		if m.state, err = variant.Load(m.State); err == nil {
			m.View = m.state.View()
		}
	}
	if err != nil {
		// The cause is flattened, so that it is not taken for a refusal of the move.
		return fmt.Errorf("%w: match %d: %s", refusal.Unplayable, m.ID, err.Error())
	}
	m.Variant = variant
	return nil
}

func (m *Match) setState(state games.State) {
	m.state, m.View, m.State = state, state.View(), state.Save()
}

// Pick returns a seat's own unrevealed pick in a loaded match. It is for that player's eyes alone.
func (m *Match) Pick(seat games.Seat) (pick games.Move) {
	if m.state != nil {
		pick, _ = m.state.Pick(seat)
	}
	return pick
}

// Base implements txn.Contest.
func (m *Match) Base() *store.Contest { return &m.Contest }

// Players lists the players by seat, with zero for the computer.
func (m *Match) Players() []store.PlayerNo {
	players := make([]store.PlayerNo, len(m.Seats))
	for i, seat := range m.Seats {
		players[i] = seat.Player
	}
	return players
}

// Named implements Contest.
func (m *Match) Named() []store.PlayerNo {
	named := slices.Concat(m.Players(), m.Absent, []store.PlayerNo{m.Terms.Author, m.EndedBy})
	for _, count := range m.Tally {
		named = append(named, count.Player)
	}
	return named
}

// Stage implements txn.Contest.
func (m *Match) Stage(changes *store.Changes, drop bool) {
	if drop {
		changes.DropMatches = append(changes.DropMatches, m.ID)
	} else {
		changes.Matches = append(changes.Matches, m.Match)
	}
}

// SeatOf returns the actor's seat in a match whose players have been named, or zero.
func (m *Match) SeatOf(actor people.Actor) games.Seat {
	return games.Seat(1 + slices.IndexFunc(m.Seats, func(seat store.Seat) bool { return actor.Among(m.Roster, seat.Player) != 0 }))
}

// Awaits reports whether a loaded match is waiting for a seat.
func (m *Match) Awaits(seat games.Seat) bool {
	return m.View != nil && slices.Contains(m.View.Awaited(), seat)
}

// PlayerMatch is a match and one player's seat in it.
type PlayerMatch struct {
	*Match
	Seat games.Seat
}

// Seated refuses an actor who has no seat in a contest whose players have been named.
func Seated(actor people.Actor, contest Contest) (PlayerMatch, error) {
	m, ok := contest.(*Match)
	if !ok {
		return PlayerMatch{}, refusal.UnknownButton
	}
	seat := m.SeatOf(actor)
	if seat == 0 {
		return PlayerMatch{}, refusal.NotPlaying
	}
	return PlayerMatch{m, seat}, nil
}

// CheckCanMove loads the match, and refuses a seat that has no part in play just now.
func (m PlayerMatch) CheckCanMove() error {
	switch err := m.Load(); {
	case m.Phase == store.Gathering:
		return refusal.NotStarted
	case m.Phase == store.Over:
		return refusal.AlreadyOver
	case err != nil:
		return err
	case !m.View.In(m.Seat):
		return refusal.YouAreOut
	}
	return nil
}

// CheckResign refuses a seat that has nothing to give up. Anyone may give up a match that cannot be played.
func (m PlayerMatch) CheckResign() error {
	if err := m.CheckCanMove(); !errors.Is(err, refusal.Unplayable) {
		return err
	}
	return nil
}

// OpenMatches returns a player's unfinished matches, with their players named. One that cannot be played has no View.
func (ref *Referee) OpenMatches(r *txn.Reader, player *store.Player) ([]PlayerMatch, error) {
	if player == nil {
		return nil, nil
	}
	var mine []PlayerMatch
	for _, id := range player.Open {
		contest, err := ref.Find(r, id)
		if m, ok := contest.(*Match); ok {
			_ = m.Load() // it harms none of the others
			mine = append(mine, PlayerMatch{m, games.Seat(slices.Index(m.Players(), player.No) + 1)})
			err = r.LoadNames(m.Players()...)
		}
		if err != nil {
			return nil, err
		}
	}
	return mine, nil
}
