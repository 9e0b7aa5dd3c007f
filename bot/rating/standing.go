package rating

import (
	"cmp"
	"math"
	"slices"
	"time"

	"handplay/store"
)

const (
	week = 7 * 24 * time.Hour
	// historyLength is how many past strengths a standing keeps.
	historyLength = 30
	// StartStrength is a newcomer's strength.
	StartStrength = startRating - 2*startDeviation
	leastStrength = 100
)

// Fresh returns the standing of someone who has not played.
func Fresh(table store.Table, player store.PlayerNo) *store.Standing {
	return &store.Standing{Table: table, Player: player, Rating: startRating, Deviation: startDeviation, Volatility: startVolatility, Strength: StartStrength}
}

// Points is the rating minus twice the deviation: what a player has proved. A strength follows as much
// as is earned, but stands still where a win would lower it or a loss raise it, as a change of deviation can.
func Points(s *store.Standing) int { return int(math.Round(s.Rating - 2*s.Deviation)) }

// Counts reports whether a result bears on standings.
func Counts(result *store.Result) bool { return result.Terms.Unrated == 0 && !result.Voided }

// Rivalries holds some of one table's.
type Rivalries map[store.Pair]*store.Rivalry

// Apply moves the players' standings, given in order of seat, and their rivalries on by one result. It adds any rivalry that is missing.
func Apply(result *store.Result, standings []*store.Standing, rivalries Rivalries) []store.StrengthChange {
	return ApplyIn(store.Season{}, result, standings, rivalries)
}

// ApplyIn is Apply for a season that may have ended under the rules of an earlier store format.
func ApplyIn(season store.Season, result *store.Result, standings []*store.Standing, rivalries Rivalries) []store.StrengthChange {
	worth := earned
	if season.Unheld {
		worth = Points
	}
	if !season.Ungrouped {
		noteOpponents(standings)
	}
	rivalries.tally(season, result, standings)
	before, changes := make([]skill, len(standings)), make([]store.StrengthChange, len(standings))
	for i, s := range standings {
		before[i], changes[i].Before = skill{s.Rating, s.Deviation, s.Volatility}, s.Strength
		if s.LastPlayed != 0 {
			before[i] = before[i].rested(max(0, int(result.At.Sub(s.LastPlayed)/week)))
		}
	}
	for i, s := range standings {
		var meetings []meeting
		for j, opponent := range before {
			if j != i {
				score := float64(cmp.Compare(result.Places[j], result.Places[i])+1) / 2
				meetings = append(meetings, meeting{opponent, score, 1 / float64(len(before)-1)})
			}
		}
		next := before[i].after(meetings)
		s.Rating, s.Deviation, s.Volatility = next.rating, next.deviation, next.volatility
		s.LastPlayed = result.At
		switch proved := max(leastStrength, worth(s)); VerdictOf(result.Places, i) {
		case Win:
			s.Strength = max(s.Strength, proved)
			s.Wins++
			s.Streak++
			s.BestStreak = max(s.BestStreak, s.Streak)
		case Draw:
			s.Strength = proved
			s.Draws++
		case Loss:
			s.Strength = min(s.Strength, proved)
			s.Losses++
			s.Streak = 0
		}
		s.History = append(s.History[max(0, len(s.History)-historyLength+1):], s.Strength)
		changes[i].After, changes[i].Streak = s.Strength, s.Streak
	}
	return changes
}

// tally counts a result between every two of its players.
func (r Rivalries) tally(season store.Season, result *store.Result, standings []*store.Standing) {
	for i, s := range standings {
		for j, opponent := range standings {
			if i == j {
				continue
			}
			pair := store.PairOf(s.Player, opponent.Player)
			if r[pair] == nil {
				r[pair] = &store.Rivalry{Table: s.Table, Pair: pair}
			}
			wins := &r[pair].LowWins
			if s.Player == pair.High {
				wins = &r[pair].HighWins
			}
			switch {
			case result.Places[i] < result.Places[j]:
				*wins++
				s.Beaten.All++
				if slices.Contains(result.Returned, opponent.Player) {
					s.Beaten.Returned++
					continue
				}
				keepTopTwo(&s.Beaten.Most, store.Opponent{Player: opponent.Player, Times: *wins})
				if !season.Ungrouped {
					groupWin(s, opponent, *wins)
				}
			case result.Places[i] == result.Places[j] && i < j:
				r[pair].Draws++
			}
		}
	}
}

// Verdict is what a match was for one player.
type Verdict string

// The verdicts.
const (
	Win  Verdict = "win"
	Draw Verdict = "draw"
	Loss Verdict = "loss"
)

// VerdictOf judges the player at an index: first alone is a win, first with others a draw.
func VerdictOf(places []int, index int) Verdict {
	if places[index] != 1 {
		return Loss
	}
	for other, place := range places {
		if other != index && place == 1 {
			return Draw
		}
	}
	return Win
}

// Rated returns a result as ratings see it: without those who never moved, and with the rest placed among themselves.
func Rated(result *store.Result) *store.Result {
	if len(result.Idle) == 0 {
		return result
	}
	rated := *result
	rated.Players, rated.Places, rated.Idle = nil, nil, nil
	for i, player := range result.Players {
		if slices.Contains(result.Idle, player) {
			continue
		}
		place := 1
		for j, other := range result.Players {
			if result.Places[j] < result.Places[i] && !slices.Contains(result.Idle, other) {
				place++
			}
		}
		rated.Players, rated.Places = append(rated.Players, player), append(rated.Places, place)
	}
	return &rated
}
