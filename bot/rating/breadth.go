package rating

import (
	"slices"

	"handplay/store"
)

const (
	// narrowLimit is how far points count in full for someone who has beaten only two people.
	narrowLimit = 1100
	// limitStep is the most that one win over anyone else raises that limit.
	limitStep = 100
	// Past the limit one point in every overLimitShare counts, up to mostOverLimit of them.
	overLimitShare = 4
	mostOverLimit  = 100
	// fewWins is how many wins say nothing about whom they come from.
	fewWins = 4
)

// keepTopTwo updates the two opponents who were beaten most with one opponent's new count.
func keepTopTwo(top *[2]store.Opponent, opponent store.Opponent) {
	switch {
	case opponent.Player == top[0].Player:
		top[0] = opponent
	case opponent.Times > top[0].Times:
		*top = [2]store.Opponent{opponent, top[0]}
	case opponent.Times > top[1].Times:
		top[1] = opponent
	}
}

// noteOpponents starts the AlwaysMet list of each player for whom this is a first match.
func noteOpponents(standings []*store.Standing) {
	for _, s := range standings {
		if s.Wins+s.Draws+s.Losses > 0 {
			continue
		}
		for _, opponent := range standings {
			if opponent != s {
				s.AlwaysMet = append(s.AlwaysMet, store.Opponent{Player: opponent.Player})
			}
		}
	}
}

// groupWin counts a win, which makes so many over that loser, as exclusive or shared.
func groupWin(winner, loser *store.Standing, times int) {
	at := slices.IndexFunc(loser.AlwaysMet, func(met store.Opponent) bool { return met.Player == winner.Player })
	if at < 0 {
		keepTopTwo(&winner.Beaten.MostShared, store.Opponent{Player: loser.Player, Times: times})
		return
	}
	loser.AlwaysMet[at].Times++
	winner.Beaten.Exclusive++
}

// SharedWins are a winner's wins over an opponent who has just played without them for the first time.
type SharedWins struct {
	Winner store.PlayerNo
	Over   store.Opponent
}

// Credit has the winner's standing count the opponent as a person of their own from now on.
func (w SharedWins) Credit(winner *store.Standing) {
	winner.Beaten.Exclusive -= w.Over.Times
	keepTopTwo(&winner.Beaten.MostShared, w.Over)
}

// DropAbsent takes those who are not in a match off its players' AlwaysMet lists, and returns
// the wins that the caller must credit to them. It goes with each call of Apply.
func DropAbsent(standings []*store.Standing) (shared []SharedWins) {
	for _, s := range standings {
		var kept []store.Opponent
		for _, met := range s.AlwaysMet {
			if slices.ContainsFunc(standings, func(other *store.Standing) bool { return other.Player == met.Player }) {
				kept = append(kept, met)
			} else if met.Times > 0 {
				shared = append(shared, SharedWins{met.Player, store.Opponent{Player: s.Player, Times: met.Times}})
			}
		}
		s.AlwaysMet = kept
	}
	return shared
}

// MainOpponents are the one or two from whom a player has the most wins.
type MainOpponents struct {
	Players []store.PlayerNo
	// Exclusive is set when one of the two is the group of all who have had no match without the player.
	Exclusive bool
	Wins      int
}

// MainOpponentsOf counts all of a player's exclusive opponents as one.
func MainOpponentsOf(s *store.Standing) MainOpponents {
	b := s.Beaten
	single, grouped := sumOf(b.Most[:]), sumOf(b.MostShared[:1])
	grouped.Exclusive, grouped.Wins = true, grouped.Wins+b.Exclusive
	if grouped.Wins > single.Wins {
		return grouped
	}
	return single
}

func sumOf(opponents []store.Opponent) (main MainOpponents) {
	for _, opponent := range opponents {
		if opponent.Times > 0 {
			main.Players, main.Wins = append(main.Players, opponent.Player), main.Wins+opponent.Times
		}
	}
	return main
}

// Suspect returns a player's main opponents, and reports whether most of the player's wins come from them.
func Suspect(s *store.Standing) (MainOpponents, bool) {
	main := MainOpponentsOf(s)
	if s.Beaten.All <= fewWins || 2*main.Wins <= s.Beaten.All {
		return MainOpponents{}, false
	}
	return main, true
}

// fullPointsLimit is how far a player's points count in full. Wins beyond their main
// opponents raise it, but by less the more those outweigh them, so farming lowers it.
func fullPointsLimit(s *store.Standing) int {
	narrow := MainOpponentsOf(s).Wins + s.Beaten.Returned
	others := s.Beaten.All - narrow
	if others <= 0 {
		return narrowLimit
	}
	weight := min(1, float64(others)/float64(narrow))
	return narrowLimit + int(limitStep*(1+float64(others)*weight*weight))
}

// earned is as much of a player's points as the spread of their wins bears out.
func earned(s *store.Standing) int {
	points, limit := Points(s), fullPointsLimit(s)
	if points <= limit {
		return points
	}
	return limit + min(mostOverLimit, (points-limit)/overLimitShare)
}

// Held reports whether a strength is lower for want of different opponents.
func Held(s *store.Standing) bool { return max(s.Strength, earned(s)) < Points(s) }
