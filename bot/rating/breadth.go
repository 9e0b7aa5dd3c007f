package rating

import "handplay/store"

const (
	// narrowBar is how far points count in full for someone who has beaten only two people.
	narrowBar = 1100
	// barStep is the most that one win over anyone else raises the bar.
	barStep = 100
	// Past the bar one point in every overBarShare counts, up to mostOverBar of them.
	overBarShare = 4
	mostOverBar  = 100
	// fewWins is how many wins say nothing about whom they come from.
	fewWins = 4
)

// beat notes one more win over an opponent, which makes so many against them.
func beat(b *store.Beaten, opponent store.Opponent, returned bool) {
	b.All++
	switch {
	case returned:
		b.Returned++
	case opponent.Player == b.Most[0].Player:
		b.Most[0] = opponent
	case opponent.Times > b.Most[0].Times:
		b.Most = [2]store.Opponent{opponent, b.Most[0]}
	case opponent.Times > b.Most[1].Times:
		b.Most[1] = opponent
	}
}

// bar is how far a player's points count in full. Wins beyond their two most beaten
// opponents raise it, but by less the more those two outweigh them, so farming lowers it.
func bar(b store.Beaten) int {
	narrow := b.Most[0].Times + b.Most[1].Times + b.Returned
	others := b.All - narrow
	if others <= 0 {
		return narrowBar
	}
	weight := min(1, float64(others)/float64(narrow))
	return narrowBar + int(barStep*(1+float64(others)*weight*weight))
}

// earned is as much of a player's points as the spread of their wins bears out.
func earned(s *store.Standing) int {
	points, bar := Points(s), bar(s.Beaten)
	if points <= bar {
		return points
	}
	return bar + min(mostOverBar, (points-bar)/overBarShare)
}

// Held reports whether a strength is lower for want of different opponents.
func Held(s *store.Standing) bool { return max(s.Strength, earned(s)) < Points(s) }

// MainOpponents returns the one or two opponents from whom most of a player's wins come, if they do, and their share in percent.
func MainOpponents(s *store.Standing) (players []store.PlayerNo, percent int) {
	wins := 0
	for _, opponent := range s.Beaten.Most {
		if opponent.Times > 0 {
			players, wins = append(players, opponent.Player), wins+opponent.Times
		}
	}
	if s.Beaten.All <= fewWins || 2*wins <= s.Beaten.All {
		return nil, 0
	}
	return players, 100 * wins / s.Beaten.All
}
