package reader

import (
	"math"

	"handplay/games"
)

// Words names the habits in a trait.
type Words struct {
	// Name is such as "rock", and Picking such as "throwing rock".
	Name    func(Option) games.Value
	Picking func(Option) games.Phrase
	// Steps names the habit of moving no options on, one on, and so on as far as that means something.
	Steps []games.Phrase
	// Usual is the most that good play favours one option, where that is more than an even share.
	Usual float64
}

// habit is something that a person might tend to do, and how often they did.
type habit struct {
	name        games.Phrase
	hits, tries int
	chance      float64
	// luck is the chance of so many hits without the habit, weighted by how many like it are tried.
	luck float64
}

const (
	leastTries = 4
	// mostLuck is low because several habits are tried, and again after every match.
	mostLuck = 0.001
	// conditionWeight makes a habit with a condition, of which there are many, need more evidence.
	conditionWeight = 10
)

// Tell says what gives a person away, if the evidence is real.
func (g *Game) Tell(saved games.Memory) (games.Phrase, bool) {
	h := g.strongest(saved)
	if h.luck > mostLuck {
		return games.Phrase{}, false
	}
	return games.Say("tell.found", games.Args{"Habit": h.name, "Hits": games.Int(h.hits), "Tries": games.Int(h.tries)}), true
}

// Verdict says whether one seat of a two-player match was predictable in that match alone.
func (g *Game) Verdict(variant games.Variant, coach games.Coach, match []games.Transcript, seat games.Seat) games.Phrase {
	var memory games.Memory
	for _, game := range match {
		state := variant.Start(2, game.First)
		for _, ply := range game.Plies {
			next, err := state.Play(ply.Seat, ply.Move)
			if err != nil {
				break
			}
			if before, after := state.View(), next.View(); after.Turn() != before.Turn() {
				memory = coach.Learn(memory, before, after, seat, games.Other(seat))
			}
			state = next
		}
	}
	h := g.strongest(memory)
	if h.tries == 0 {
		return games.Say("game.habit_too_few", nil)
	}
	evidence := games.Args{"Habit": h.name, "Share": games.Percent(float64(h.hits) / float64(h.tries)), "Chance": games.Percent(h.chance)}
	if h.luck > mostLuck {
		return games.Say("game.habit_faint", evidence)
	}
	return games.Say("game.habit_found", evidence)
}

func (g *Game) strongest(saved games.Memory) habit {
	m, search := g.load(saved), search{best: habit{luck: math.Inf(1)}}
	for trait := range m.Tracks {
		if words := g.Traits[trait].Words; words != nil {
			search.track, search.Words = &m.Tracks[trait], words
			search.tryAll()
		}
	}
	return search.best
}

// search finds the habit that is least likely to be luck.
type search struct {
	*track
	*Words
	best habit
}

// test says something of the round with this index.
type test func(round int) bool

// condition is when a habit applies. Its name wraps the habit's.
type condition struct {
	holds  test
	weight float64
	name   func(habit games.Phrase) games.Phrase
}

func (s *search) tryAll() {
	plain := func(habit games.Phrase) games.Phrase { return habit }
	s.tryOptions(condition{func(int) bool { return true }, 1, plain})
	later := condition{func(i int) bool { return i > 0 }, 1, plain}
	s.trySteps(later)
	s.try(later, games.Say("tell.copying", nil), s.even(), func(i int) bool { return s.Picks[i] == s.Others[i-1] })

	s.tryOptions(condition{func(i int) bool { return s.Cues[i] == opening }, conditionWeight, func(habit games.Phrase) games.Phrase {
		return games.Say("tell.opening", games.Args{"Habit": habit})
	}})
	s.trySteps(condition{func(i int) bool { return i > 0 && s.Outcomes[i-1] == won }, conditionWeight, func(habit games.Phrase) games.Phrase {
		return games.Say("tell.after_win", games.Args{"Habit": habit})
	}})
	s.trySteps(condition{func(i int) bool { return i > 0 && s.Outcomes[i-1] == lost }, conditionWeight, func(habit games.Phrase) games.Phrase {
		return games.Say("tell.after_loss", games.Args{"Habit": habit})
	}})
	for before := Option(1); int(before) <= s.options; before++ {
		s.tryOptions(condition{func(i int) bool { return i > 0 && s.Picks[i-1] == before }, conditionWeight, func(habit games.Phrase) games.Phrase {
			return games.Say("tell.after_own", games.Args{"Habit": habit, "Before": s.Name(before)})
		}})
		s.tryOptions(condition{func(i int) bool { return i > 0 && s.Others[i-1] == before }, conditionWeight, func(habit games.Phrase) games.Phrase {
			return games.Say("tell.after_other", games.Args{"Habit": habit, "Before": s.Name(before)})
		}})
	}
}

// even is the chance of any one option, for someone with no habit.
func (s *search) even() float64 { return max(s.Usual, 1/float64(s.options)) }

func (s *search) tryOptions(when condition) {
	for option := Option(1); int(option) <= s.options; option++ {
		s.try(when, s.Picking(option), s.even(), func(i int) bool { return s.Picks[i] == option })
	}
}

func (s *search) trySteps(when condition) {
	for step, name := range s.Steps {
		s.try(when, name, s.even(), func(i int) bool { return s.step(s.Picks[i-1], s.Picks[i]) == step })
	}
	s.try(when, games.Say("tell.switching", nil), 1-1/float64(s.options), func(i int) bool { return s.Picks[i] != s.Picks[i-1] })
}

func (s *search) try(when condition, name games.Phrase, chance float64, hit test) {
	h := habit{chance: chance}
	for i := range s.Picks {
		if when.holds(i) {
			h.tries++
			if hit(i) {
				h.hits++
			}
		}
	}
	if h.tries < leastTries {
		return
	}
	if h.luck = when.weight * atLeast(h.hits, h.tries, chance); h.luck < s.best.luck {
		h.name = when.name(name)
		s.best = h
	}
}

// atLeast is the binomial distribution's upper tail.
func atLeast(hits, tries int, chance float64) (tail float64) {
	exactly := math.Pow(chance, float64(tries))
	for k := tries; k >= hits; k-- {
		tail += exactly
		exactly *= float64(k) / float64(tries-k+1) * (1 - chance) / chance
	}
	return tail
}
