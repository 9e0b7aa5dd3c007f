// Package habit finds patterns in a player's picks, for games in which best play is random.
package habit

import (
	"math"
	"slices"

	"handplay/games"
)

// What it takes to tell a habit from luck. The bar is high because several habits are tried.
const (
	leastPicks    = 4
	leastSurprise = 2.4
)

// Tally counts one player's picks among some options, which are numbered from zero.
type Tally struct {
	Picks []int
	// Steps counts picks by how many options on from the one before they were, going round.
	Steps []int
	last  int // below zero when no pick came before
}

// New returns a tally with no picks.
func New(options int) *Tally {
	return &Tally{Picks: make([]int, options), Steps: make([]int, options), last: -1}
}

// Add counts the next pick.
func (t *Tally) Add(pick int) {
	t.Picks[pick]++
	if t.last >= 0 {
		t.Steps[t.stepTo(pick)]++
	}
	t.last = pick
}

// Break makes the next pick follow from nothing.
func (t *Tally) Break() { t.last = -1 }

// Successor is the option after the last pick, going round, or else the first.
func (t *Tally) Successor() int { return (t.last + 1) % len(t.Picks) }

// Evidence counts the times that the player did what making this pick next would be.
func (t *Tally) Evidence(pick int) int {
	if t.last < 0 {
		return t.Picks[pick]
	}
	return t.Picks[pick] + t.Steps[t.stepTo(pick)]
}

func (t *Tally) stepTo(pick int) int { return (pick - t.last + len(t.Picks)) % len(t.Picks) }

// Verdict says whether the player was predictable. It takes a name for favouring each option, and each step.
func (t *Tally) Verdict(favouring, stepping func(int) games.Phrase) games.Phrase {
	best, name := strongest(t.Picks), favouring
	if best.tries < leastPicks {
		return games.Say("game.habit_too_few", nil)
	}
	if step := strongest(t.Steps); step.tries >= leastPicks && step.surprise > best.surprise {
		best, name = step, stepping
	}
	evidence := games.Args{"Habit": name(best.index), "Share": games.Percent(best.share), "Chance": games.Percent(1 / float64(len(t.Picks)))}
	if best.surprise > leastSurprise {
		return games.Say("game.habit_found", evidence)
	}
	return games.Say("game.habit_faint", evidence)
}

type pattern struct {
	index, tries int
	share        float64
	surprise     float64 // in standard deviations above chance
}

func strongest(counts []int) pattern {
	most, tries := slices.Max(counts), 0
	for _, count := range counts {
		tries += count
	}
	if tries == 0 {
		return pattern{}
	}
	chance, share := 1/float64(len(counts)), float64(most)/float64(tries)
	return pattern{slices.Index(counts, most), tries, share, (share - chance) / math.Sqrt(chance*(1-chance)/float64(tries))}
}
