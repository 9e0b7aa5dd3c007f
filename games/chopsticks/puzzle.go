package chopsticks

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"handplay/games"
)

// grade says what a weekday's puzzles are like.
type grade struct {
	// moves is how many the win takes.
	moves int
	// fewest and most bound the first moves to choose among.
	fewest, most int
	// fiveFingers keeps to the hands that everyone knows.
	fiveFingers bool
}

// weeks is how long a weekday's puzzles last before they start again. Five fingers allow few positions.
func (g grade) weeks() int {
	if g.fiveFingers {
		return 16
	}
	return 53
}

// week holds each day's grade, Monday's first.
type week [games.HardestPuzzle]grade

// editions holds the week of each games.Edition.
var editions = [games.LatestEdition + 1]week{
	{{2, 3, 3, false}, {3, 3, 3, false}, {3, 4, mostMoves, false}, {4, 3, 3, false}, {4, 4, mostMoves, false}, {5, 4, mostMoves, false}, {6, 4, mostMoves, false}},
	{{2, 2, 2, true}, {2, 3, mostMoves, true}, {3, 2, mostMoves, true}, {4, 3, 3, false}, {4, 4, mostMoves, false}, {5, 4, mostMoves, false}, {6, 4, mostMoves, false}},
}

type puzzle struct {
	*table
	start   position
	weekday int
	// nth is its place among the puzzles of its rules and weekday.
	nth int
}

// calendar holds each weekday's puzzles. No two start from the same hands, whatever their rules.
type calendar [len(week{})][]puzzle

// calendars makes each edition's calendar when it is first asked for.
var calendars = func() (all [len(editions)]func() calendar) {
	for i, grades := range editions {
		all[i] = sync.OnceValue(grades.calendar)
	}
	return all
}()

func (w week) calendar() (byWeekday calendar) {
	random := rand.New(rand.NewPCG(1, 1))
	var all []puzzle
	for _, rules := range puzzleRules() {
		// These tables are small, and the cache would queue them behind any large solve.
		all = append(all, newTable(rules).puzzles(w, random)...)
	}
	// The days with the fewest positions choose first. Then each set of rules gives one
	// puzzle before any gives two, or those with many fingers would fill the year.
	shuffle(all, random)
	slices.SortStableFunc(all, func(a, b puzzle) int {
		return cmp.Or(cmp.Compare(w[a.weekday].weeks(), w[b.weekday].weeks()), cmp.Compare(a.nth, b.nth))
	})
	taken := map[[2]hands]bool{}
	for _, p := range all {
		if len(byWeekday[p.weekday]) < w[p.weekday].weeks() && !taken[p.start.hands] {
			byWeekday[p.weekday], taken[p.start.hands] = append(byWeekday[p.weekday], p), true
		}
	}
	for _, puzzles := range byWeekday {
		shuffle(puzzles, random)
	}
	return byWeekday
}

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
func (t *table) puzzles(grades week, random *rand.Rand) (found []puzzle) {
	positions := slices.Collect(t.positions)
	shuffle(positions, random)
	var counts [len(week{})]int
	for _, p := range positions {
		if t.score(p) <= 0 || !t.rules.canStart(p) {
			continue
		}
		moves, choices := (t.score(p).plies()+1)/2, t.choices(p)
		weekday := slices.IndexFunc(grades[:], func(g grade) bool {
			return moves == g.moves && g.fewest <= choices && choices <= g.most && (!g.fiveFingers || t.rules.fingers == 5)
		})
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

func (game) Puzzle(day games.Day, edition games.Edition) games.Puzzle {
	const firstMonday = -3 // 1970 began on a Thursday
	days := int(day - firstMonday)
	weekday := days % len(week{})
	grade := editions[edition][weekday]
	p := calendars[edition]()[weekday][days/len(week{})%grade.weeks()]
	firstTap := p.rules.appendLegal(nil, p.start)[0]
	return games.Puzzle{
		Variant: &p.rules, Start: p.startAt(p.start),
		Moves: grade.moves, Difficulty: weekday + 1,
		Rules: games.Together(p.rules.outRule(), p.rules.puzzleSplits()), Judge: p.table,
		Primer: games.Say("chopsticks.puzzle_primer", p.rules.tap(p.start, firstTap)),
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
