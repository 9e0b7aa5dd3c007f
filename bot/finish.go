package bot

import (
	"handplay/bot/bracket"
	"handplay/bot/rating"
	"handplay/games"
	"handplay/store"
)

// finish ends a match with places, and but for a walkover records its result.
func (u *update) finish(m *match, ending store.Ending, places []int) error {
	for i, place := range places {
		m.Seats[i].Place = place
	}
	return u.conclude(m, ending, places)
}

func (m *match) callOff(u *update, ending store.Ending) error {
	// The state may hold picks that will now never be revealed.
	m.State, m.Previous, m.state, m.view = nil, nil, nil, nil
	return u.conclude(m, ending, nil)
}

func (u *update) conclude(m *match, ending store.Ending, places []int) error {
	m.Phase, m.Ending, m.Ping = store.Over, ending, store.Ping{}
	for i := range m.Games {
		game := &m.Games[i]
		game.Plies = game.Plies[:game.Revealed]
	}
	touchBoard(&m.Venue)
	m.touchDMs()
	u.save(m)

	// The event is read before the players, as the store asks.
	var parent *event
	if m.Event != 0 {
		f, err := u.cached(m.Event, u.event)
		if err != nil {
			return err
		}
		parent, _ = f.(*event)
	}
	if err := u.free(m.ID, m.players()...); err != nil {
		return err
	}
	if places != nil && ending != store.Walkover {
		if err := u.recordResult(m, places); err != nil {
			return err
		}
	}
	switch {
	case parent == nil || parent.Phase != store.Playing:
		return nil
	case ending == store.BoardLost:
		return parent.callOff(u, ending)
	}
	bracket.Record(parent.Event, m.ID, verdictOn(m, places))
	return u.advanceEvent(parent)
}

// verdictOn tells an event how its match ended. One that an admin ended is played again.
func verdictOn(m *match, places []int) *bracket.Verdict {
	if m.Ending == store.EndedByAdmin {
		return nil
	}
	verdict := &bracket.Verdict{
		Walkover: m.Ending == store.Walkover || m.Ending == store.Abandoned,
		Idle:     m.Ending != store.PlayedOut && m.Ending != store.Resigned,
		Rated:    m.Terms.Unrated == 0,
	}
	if winner := (games.Outcome{Places: places}).Winner(); winner != 0 {
		verdict.Winner = m.Seats[winner-1].Player
	}
	return verdict
}

func (u *update) recordResult(m *match, places []int) error {
	// Reading the server before taking a number keeps results in step with seasons and rebuilds.
	server, err := u.server(m.Server)
	if err != nil {
		return err
	}
	seq, err := u.tx.NewID()
	if err != nil {
		return err
	}
	result := &store.Result{
		ID: m.ID, Server: m.Server, Seq: seq, At: u.now, Terms: m.Terms, Ending: m.Ending,
		Players: m.players(), Places: places, First: m.First, Games: m.Games,
	}
	u.changes.Results = append(u.changes.Results, result)
	if server == nil || !rating.Counts(result) {
		return nil
	}
	standings, before, err := u.rate(server, currentSeason(server).Generation, result)
	for i, standing := range standings {
		seat := &m.Seats[i]
		seat.Rating, seat.Provisional, seat.Streak = rating.Shown(standing), rating.Provisional(standing), standing.Streak
		seat.RatingChange = seat.Rating - before[i]
	}
	return err
}
