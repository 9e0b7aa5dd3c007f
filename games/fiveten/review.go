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
	handHabits = [shows]games.MessageID{"fiveten.habit_0", "fiveten.habit_5", "fiveten.habit_10"}
	stepHabits = [shows]games.MessageID{"fiveten.habit_same", "fiveten.habit_up", "fiveten.habit_down"}
)

func (*table) Review(match []games.Transcript) games.Review {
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
	var lines []games.Phrase
	for i, h := range players {
		lines = append(lines, games.Say("fiveten.review_player", games.Args{"Player": games.Seat(i + 1)}), games.Say("fiveten.review_hands", games.Args{
			"Fists": games.Int(h.hands[0]), "Mixed": games.Int(h.hands[1]), "Palms": games.Int(h.hands[2]),
		}), h.verdict())
	}
	return games.Review{Lessons: lines}
}

func (h habits) verdict() games.Phrase {
	best := strongest(h.hands, handHabits)
	if best.tries < leastThrows {
		return games.Say("fiveten.review_too_few", nil)
	}
	if step := strongest(h.steps, stepHabits); step.tries >= leastThrows && step.surprise > best.surprise {
		best = step
	}
	evidence := games.Args{"Habit": games.Say(best.habit, nil), "Share": games.Percent(best.share)}
	if best.surprise > leastSurprise {
		return games.Say("fiveten.review_predictable", evidence)
	}
	return games.Say("fiveten.review_unpredictable", evidence)
}

type pattern struct {
	habit    games.MessageID
	tries    int
	share    float64
	surprise float64 // in standard deviations above chance
}

func strongest(counts [shows]int, names [shows]games.MessageID) pattern {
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
