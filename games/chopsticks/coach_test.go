package chopsticks

import (
	"slices"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
)

func tableFor(rules string) *table { return gametest.Coach(gametest.Variant(New(), rules)).(*table) }

func TestKnownResults(t *testing.T) {
	for rules, want := range map[string]float64{
		"preset=schoolyard": 0, "preset=classic": -1, "preset=splits": 0, "preset=rollover": 0,
		"splits=free mirror=off split_limit=0": -1,
	} {
		if got := tableFor(rules).Advise(start(rules).View()).Value; got != want {
			t.Errorf("%s is worth %v, want %v", rules, got, want)
		}
	}
	if got := tableFor("preset=classic").score(opening(1)).plies(); got != 8 {
		t.Errorf("classic ends on move %d, want 8", got)
	}
	rollover, unlike := tableFor("preset=rollover split_limit=0"), map[int32]bool{}
	reached, _ := search(&rollover.rules)
	for p := range reached {
		unlike[rollover.index(p)] = true
	}
	if got := len(unlike); got != 204 {
		t.Errorf("rollover reaches %d positions, want 204", got)
	}
}

// search finds each position's result and distance by repeated sweeps over the
// unsorted positions, sharing nothing with the solver but the rules.
func search(v *variant) (results, plies map[position]int) {
	all, results, plies := []position{opening(1)}, map[position]int{opening(1): 0}, map[position]int{}
	successors := map[position][]position{}
	for i := 0; i < len(all); i++ {
		p := all[i]
		if winner := v.winner(p); winner != 0 {
			results[p] = map[bool]int{true: 1, false: -1}[winner == p.seat()]
			continue
		}
		for _, m := range v.appendLegal(nil, p) {
			next := v.after(p, m)
			if _, known := results[next]; !known {
				all, results[next] = append(all, next), 0
			}
			successors[p] = append(successors[p], next)
		}
	}
	for depth, changed := 1, true; changed; depth++ {
		changed = false
		for p, next := range successors {
			switch {
			case results[p] != 0:
				continue
			case slices.ContainsFunc(next, func(n position) bool { return results[n] < 0 && plies[n] < depth }):
				results[p] = 1
			case !slices.ContainsFunc(next, func(n position) bool { return results[n] <= 0 || plies[n] == depth }):
				results[p] = -1
			default:
				continue
			}
			plies[p], changed = depth, true
		}
	}
	return results, plies
}

func TestPerfectGivesNothingUp(t *testing.T) {
	random := gametest.Seeded(1)
	for _, rules := range []string{
		"preset=schoolyard", "preset=classic", "preset=splits", "preset=rollover",
		"misere=on", "splits=halves", "revive=off fingers=6 split_limit=1", "fingers=3 split_limit=0",
	} {
		coach := tableFor(rules)
		results, plies := search(&coach.rules)
		for p, want := range results {
			if got := coach.score(p); got.sign() != want || want != 0 && got.plies() != plies[p] {
				t.Fatalf("%s: %v scores %d, want %d in %d", rules, p, got, want, plies[p])
			}
			s := &state{rules: &coach.rules, history: []position{p}}
			if s.over() {
				continue
			}
			moves := []games.Move{coach.Choose(s, p.seat(), games.Perfect, nil, random), coach.Choose(s, p.seat(), games.Reader, nil, random)}
			for move := range coach.Advise(s).Best[p.seat()] {
				moves = append(moves, move)
			}
			for _, move := range moves {
				if next := s.after(movesByName[move]).now(); results[next] != -want || want != 0 && plies[next] != plies[p]-1 {
					t.Fatalf("%s: %s is not best at %v", rules, move, p)
				}
			}
		}
	}
}

func TestLevels(t *testing.T) { gametest.CheckLadder(t, gametest.Variant(New(), "")) }

func TestHint(t *testing.T) {
	coach := tableFor("")
	gametest.Says(t, coach.Hint(start("").View(), 1), "it is a draw")
	winning := gametest.Play(t, start(""), strings.TrimSuffix(shortestWin, "1 tap right right"))
	gametest.Says(t, coach.Hint(winning.View(), 1), "tap right right", "you win within 1 move,")
	gametest.Says(t, tableFor("preset=classic").Hint(start("preset=classic").View(), 1), "holds out longest: 8 moves")
}

// In classic, 0-1 against 0-1 has one line: 0-1 v 0-2, 0-3 v 0-2, and a win.
func TestHintWarnsOfADrawByRuling(t *testing.T) {
	coach, s := tableFor("preset=classic"), at("preset=classic", hands{0, 1}, hands{0, 1})
	first := s.after(tap(1, 1))
	second := first.after(tap(1, 1))
	withHistory := func(twice position) *state {
		return &state{rules: s.rules, history: []position{twice, twice, s.now()}}
	}
	if text := gametest.Text(coach.Hint(s, 1)); !strings.Contains(text, "win within 3 moves") || strings.Contains(text, "draw") {
		t.Errorf("with no history the hint is %q", text)
	}
	gametest.Says(t, coach.Hint(withHistory(second.now()), 1), "repetition would draw first")
	gametest.Says(t, coach.Hint(withHistory(first.now()), 1), "draws at once, by repetition")
	s.moves = make([]move, moveCap-2)
	gametest.Says(t, coach.Hint(s, 1), "move limit would draw")
}

func TestReview(t *testing.T) {
	review := func(rules, script string) []games.Phrase {
		return tableFor(rules).Review([]games.Transcript{gametest.Transcript(script)}).Lessons
	}
	gametest.Says(t, review("", shortestWin), "was the losing move", "would have")
	gametest.Says(t, review("preset=classic", "1 tap left left"), "seat 2 had a win from the start", "when play stopped")
	match := []games.Transcript{gametest.Transcript(shortestWin), gametest.Transcript(shortestWin), {First: 2}}
	gametest.Says(t, tableFor("").Review(match).Lessons, "Game 2", "was the losing move")
	// The second player has a win here, but lets the opening come up three times.
	gametest.Says(t, review("mirror=off split_limit=0", thereAndBack+strings.TrimSuffix(thereAndBack, ";")), "repetition drew first")
}

func tap(from, to uint8) move { return move(2*from + to) }
