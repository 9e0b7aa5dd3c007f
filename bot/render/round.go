package render

import (
	"handplay/games"
	"handplay/store"
)

// RoundName names a round of a tournament.
func RoundName(round store.Round) games.Phrase {
	switch round.Pairings {
	case 0:
		return games.Say("thread.league_round", games.Args{"Number": games.Int(round.Number)})
	case 1:
		return games.Say("event.final", nil)
	case 2:
		return games.Say("event.semi_finals", nil)
	case 4:
		return games.Say("event.quarter_finals", nil)
	}
	return games.Say("event.round_of", games.Args{"Players": games.Int(2 * round.Pairings)})
}

// heading is the game, after the round in a tournament.
func (m *MatchCards) heading() games.Value {
	if m.Contest.Round == (store.Round{}) {
		return m.title()
	}
	return games.Facts.Of(RoundName(m.Contest.Round), m.title())
}
