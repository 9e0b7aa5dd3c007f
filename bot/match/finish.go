package match

import (
	"cmp"
	"slices"

	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// finish ends a match with places, and but for a walkover records its result.
func (m *Match) finish(u *txn.Update, ending store.Ending, places []int) error {
	for i, place := range places {
		m.Seats[i].Place = place
	}
	if !m.WasPlayed() && m.Terms.Unrated == 0 && ending != store.Walkover {
		m.Terms.Unrated = store.NothingPlayed
	}
	return m.conclude(u, ending, places)
}

// WasPlayed reports whether at least two seats have moved. Until then a match can earn nobody anything.
func (m *Match) WasPlayed() bool { return len(m.Seats)-len(m.idle()) >= 2 }

func (m *Match) idle() (players []store.PlayerNo) {
	for _, seat := range m.Seats {
		if !seat.Moved {
			players = append(players, seat.Player)
		}
	}
	return players
}

// CallOff implements Contest.
func (m *Match) CallOff(u *txn.Update, ending store.Ending) error {
	// The state may hold picks that will now never be revealed.
	m.State, m.Previous, m.state, m.View, m.FirstPicks = nil, nil, nil, nil, nil
	return m.conclude(u, ending, nil)
}

func (m *Match) conclude(u *txn.Update, ending store.Ending, places []int) error {
	m.Phase, m.Ending, m.Ping = store.Over, ending, store.Ping{}
	for i := range m.Games {
		game := &m.Games[i]
		game.Plies = game.Plies[:game.Revealed]
	}
	for i := range m.Seats {
		m.Seats[i].Rating = 0 // only a rated result has any
	}
	m.TouchBoard()
	m.retryBoard()
	m.touchDMs()
	u.Save(m)
	hasResult := places != nil && ending != store.Walkover
	// An arena comes for its results, so that a press costs the same in one of any size. One from before format 3 does not until it is told of one.
	if m.InArena && m.PrivateBoards && hasResult {
		m.ScoreBy = u.Now.Add(scorePatience)
	} else if event := cmp.Or(m.Event, m.Schedule); event != 0 {
		// The event is read before the players, as the store asks.
		if _, err := m.ref.Tournaments.Find(&u.Reader, event); err != nil {
			return err
		}
	}
	if err := m.free(u, m.Players()...); err != nil {
		return err
	}
	if err := m.learnHabits(u); err != nil {
		return err
	}
	progress, err := m.tallyPractice(u, places)
	if err != nil {
		return err
	}
	m.Progress = progress
	if err := m.ref.FilterPenalty(u, &m.Contest); err != nil {
		return err
	}
	if hasResult {
		if err := m.recordResult(u, places); err != nil {
			return err
		}
	}
	if m.Schedule != 0 {
		return m.ref.Tournaments.DecisionEnded(u, m)
	} else if m.Event == 0 || m.ScoreBy != 0 {
		return nil
	}
	return m.ref.Tournaments.MatchEnded(u, m)
}

func (m *Match) recordResult(u *txn.Update, places []int) error {
	result := &store.Result{
		ID: m.ID, Server: m.Server, At: u.Now, Terms: m.Terms, Ending: m.Ending, Event: m.Event,
		Players: m.Players(), Places: places, Idle: m.idle(), First: m.First, Games: m.Games,
	}
	if m.Event != 0 {
		// Only a rematch needs the penalty, and an event's match has none. Its author may not have played, so forgetting would miss it.
		result.Terms.Penalty = ""
	}
	if m.Decides {
		result.Absent, result.OpenToAll = m.Absent, m.Lobby
		if err := m.addToTally(u, places); err != nil {
			return err
		}
	}
	if m.Guest && m.Server.ID == "" {
		if winner := (games.Outcome{Places: places}).Winner(); winner != 0 {
			m.Seats[winner-1].Series++
		}
		for _, seat := range m.Seats {
			result.Series = append(result.Series, seat.Series)
		}
	}
	changes, err := standings.Record(u, result)
	for _, change := range changes {
		seat := &m.Seats[slices.Index(result.Players, change.Player)]
		seat.Rating, seat.RatingChange, seat.Streak = change.Strength, change.Strength-change.Before, change.Streak
	}
	return err
}
