package chopsticks

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"handplay/games"
)

// weeks is how long the calendar runs before it starts again: just over a year.
const weeks = 53

// grade is what makes a weekday's puzzles as hard as they are: the moves to the win, and the first moves to choose among.
type grade struct{ moves, choices int }

// manyChoices stands for that many or more.
const manyChoices = 4

// grades holds Monday's first.
var grades = [games.HardestPuzzle]grade{{2, 3}, {3, 3}, {3, manyChoices}, {4, 3}, {4, manyChoices}, {5, manyChoices}, {6, manyChoices}}

type puzzle struct {
	*table
	start   position
	weekday int
	// nth is its place among the puzzles of its rules and weekday.
	nth int
}

// calendar holds each weekday's puzzles. No two start from the same hands, whatever their rules.
var calendar = sync.OnceValue(func() (byWeekday [len(grades)][]puzzle) {
	random := rand.New(rand.NewPCG(1, 1))
	var all []puzzle
	for _, rules := range puzzleRules() {
		// These tables are small, and the cache would queue them behind any large solve.
		all = append(all, newTable(rules).puzzles(random)...)
	}
	// Each set of rules gives one puzzle before any gives two, or those with many fingers would fill the year.
	shuffle(all, random)
	slices.SortStableFunc(all, func(a, b puzzle) int { return cmp.Compare(a.nth, b.nth) })
	taken := map[[2]hands]bool{}
	for _, p := range all {
		if len(byWeekday[p.weekday]) < weeks && !taken[p.start.hands] {
			byWeekday[p.weekday], taken[p.start.hands] = append(byWeekday[p.weekday], p), true
		}
	}
	for _, puzzles := range byWeekday {
		shuffle(puzzles, random)
	}
	return byWeekday
})

func shuffle[Item any](items []Item, random *rand.Rand) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

// puzzleRules varies only what one line can state.
func puzzleRules() (all []variant) {
	for fingers := uint8(fingerRule.Min); fingers <= mostFingers; fingers++ {
		for _, overflow := range overflowRule.Choices {
			for _, splits := range splitsRule.Choices {
				all = append(all, variant{fingers: fingers, overflow: overflow, splits: splitStyle(splits), revive: true})
			}
		}
	}
	return all
}

// puzzles finds, in a random order, the positions that suit some weekday.
func (t *table) puzzles(random *rand.Rand) (found []puzzle) {
	positions := slices.Collect(t.positions)
	shuffle(positions, random)
	var counts [len(grades)]int
	for _, p := range positions {
		if t.score(p) <= 0 || !t.rules.canStart(p) {
			continue
		}
		weekday := slices.Index(grades[:], grade{(t.score(p).plies() + 1) / 2, min(t.choices(p), manyChoices)})
		if weekday >= 0 && t.hasOneBest(t.startAt(p)) {
			found = append(found, puzzle{t, p, weekday, counts[weekday]})
			counts[weekday]++
		}
	}
	return found
}

// choices counts the moves that lead to different positions.
func (t *table) choices(p position) int {
	var reached []int32
	for _, m := range t.rules.appendLegal(make([]move, 0, mostMoves), p) {
		reached = append(reached, t.index(t.rules.after(p, m)))
	}
	slices.Sort(reached)
	return len(slices.Compact(reached))
}

// hasOneBest reports whether all the best moves share a button.
func (t *table) hasOneBest(s *state) bool {
	best := t.trueBest(s)
	return !slices.ContainsFunc(best, func(m move) bool { return s.effectOf(m) != s.effectOf(best[0]) })
}

func (t *table) startAt(p position) *state { return &state{rules: &t.rules, history: []position{p}} }

func (game) Puzzle(day games.Day) games.Puzzle {
	const firstMonday = -3 // 1970 began on a Thursday
	days := int(day - firstMonday)
	p := calendar()[days%len(grades)][days/len(grades)%weeks]
	return games.Puzzle{
		Start: p.startAt(p.start),
		Moves: grades[p.weekday].moves, Difficulty: p.weekday + 1,
		Rules: games.Together(p.rules.outRule(), p.rules.puzzleSplits()), Judge: p.table,
	}
}

func (v *variant) puzzleSplits() games.Phrase {
	switch v.splits {
	case keepBoth:
		return games.Say("chopsticks.puzzle_keep", nil)
	case freeSplits:
		return games.Say("chopsticks.puzzle_free", nil)
	default:
		return v.splitRules()[0]
	}
}

func (t *table) Weigh(view games.View, spelt games.Move) games.Verdict {
	now := view.(*state).now()
	switch worth := t.worth(now, movesByName[spelt]); {
	case worth <= 0:
		return games.NoWin
	case worth < t.score(now):
		return games.Slower
	}
	return games.Fastest
}

func (t *table) Defend(view games.View) games.Move { return t.trueBest(view.(*state))[0].name() }

// BearsOn overlooks the rules that a short line of play may never meet.
func (t *table) BearsOn(rules games.Variant) bool {
	v, ok := rules.(*variant)
	return ok && v.fingers == t.rules.fingers && v.overflow == t.rules.overflow && v.splits == t.rules.splits && !v.misere
}
