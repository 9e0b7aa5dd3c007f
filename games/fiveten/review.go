package fiveten

import (
	"math"

	"handplay/games"
)

// What it takes to tell a habit from luck. The bar is high because six habits are tried.
const (
	leastThrows   = 4
	leastSurprise = 2.4
)

// habits counts a player's hands, and how each followed from the one before.
type habits struct {
	hands [shows]int
	steps [shows]int // by palms added, going round from 10 to 0
}

var (
	handHabits = [shows]string{"showing 0", "showing 5", "showing 10"}
	stepHabits = [shows]string{"showing the same again", "going round 0, 5, 10", "going round 10, 5, 0"}
)

func (*table) Review(match []games.Transcript) []games.Line {
	var players [2]habits
	for _, game := range match {
		var last throw
		for _, ply := range game.Plies {
			p, ok := picksByName[ply.Move]
			if !ok {
				break
			}
			h, before := &players[ply.Seat-1], last[ply.Seat-1]
			h.hands[p.show()]++
			if before != 0 {
				h.steps[(p.show()-before.show()+shows)%shows]++
			}
			last[ply.Seat-1] = p
		}
	}
	var lines []games.Line
	for i, h := range players {
		lines = append(lines,
			games.Line{games.Name(games.Seat(i + 1)), games.Textf("'s hands: ✊✊ 0 ×%d · ✊✋ 5 ×%d · ✋✋ 10 ×%d", h.hands[0], h.hands[1], h.hands[2])},
			games.Line{games.Text(h.verdict())})
	}
	return lines
}

func (h habits) verdict() string {
	best := strongest(h.hands, handHabits)
	if best.tries < leastThrows {
		return "Too few throws to tell a habit from luck."
	}
	if step := strongest(h.steps, stepHabits); step.tries >= leastThrows && step.surprise > best.surprise {
		best = step
	}
	evidence := best.habit + ", " + games.Percent(best.share) + " of the time (chance is 33%)."
	if best.surprise > leastSurprise {
		return "Predictable: " + evidence
	}
	return "Hard to predict. The nearest to a habit was " + evidence
}

type pattern struct {
	habit    string
	tries    int
	share    float64
	surprise float64 // in standard deviations above chance
}

func strongest(counts [shows]int, names [shows]string) pattern {
	most, tries := 0, 0
	for i, count := range counts {
		if tries += count; count > counts[most] {
			most = i
		}
	}
	if tries == 0 {
		return pattern{}
	}
	const chance = 1.0 / shows
	share := float64(counts[most]) / float64(tries)
	return pattern{names[most], tries, share, (share - chance) / math.Sqrt(chance*(1-chance)/float64(tries))}
}
