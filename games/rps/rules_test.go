package rps

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
	"handplay/games/solve"
)

func start(rules string, players int) games.State {
	return gametest.Variant(New(), rules).Start(players, 1)
}

func TestWhatBeatsWhat(t *testing.T) {
	beats := map[games.Move]string{
		"rock": "scissors lizard", "paper": "rock spock", "scissors": "paper lizard", "lizard": "spock paper", "spock": "scissors rock",
	}
	for _, rules := range []string{"signs=5", "signs=5 goal=loser"} {
		for mine := range beats {
			for theirs := range beats {
				want := "2 1"
				if mine == theirs {
					want = "on"
				} else if strings.Contains(beats[mine], string(theirs)) {
					want = "1 2"
				}
				if got := gametest.Result(gametest.Play(t, start(rules, 2), fmt.Sprintf("1 %s; 2 %s", mine, theirs))); got != want {
					t.Errorf("%s: %s against %s gives %s, want %s", rules, mine, theirs, got, want)
				}
			}
		}
	}
}

func TestPlacesAndWhoIsIn(t *testing.T) {
	const (
		fourWays = "1 paper; 2 rock; 3 rock; 4 scissors;" // +1, 0, 0 and -1
		twoSigns = "1 paper; 2 paper; 3 paper; 4 rock;"
		twoPairs = "1 paper; 2 paper; 3 rock; 4 rock;"
	)
	for name, c := range map[string]struct {
		rules              string
		players            int
		script, places, in string
	}{
		"a crowd is scored":              {"", 4, fourWays, "1 2 2 4", "1"},
		"the lowest score loses":         {"goal=loser", 4, fourWays, "1 2 2 4", "4"},
		"level scores throw again":       {"", 3, "1 rock; 2 paper; 3 scissors", "on", "1,2,3"},
		"two signs can both stay":        {"signs=5", 4, "1 rock; 2 paper; 3 scissors; 4 lizard", "on", "1,3"},
		"the winning sign stays":         {"", 4, twoSigns, "on", "1,2,3"},
		"the losing sign stays":          {"goal=loser", 4, twoPairs, "on", "3,4"},
		"out later is better":            {"", 4, twoSigns + "1 rock; 2 paper; 3 rock", "2 1 2 4", "2"},
		"safe sooner is better":          {"goal=loser", 4, twoPairs + "3 rock; 4 paper", "1 1 4 3", "3"},
		"a miss is the worst left":       {"", 4, twoSigns + "1 rock; 3 paper; timeout", "2 3 1 4", "3"},
		"misses share a place":           {"", 4, twoSigns + "2 rock; timeout", "2 1 2 4", "2"},
		"the throw goes on without":      {"", 4, "1 rock; 2 rock; 3 scissors; timeout", "on", "1,2"},
		"a miss is the loser":            {"goal=loser", 4, "1 rock; 3 scissors; 4 paper; timeout", "1 4 1 1", "2"},
		"a later miss is the loser":      {"goal=loser", 4, twoPairs + "4 rock; timeout", "1 1 4 3", "3"},
		"all miss at once":               {"", 3, "timeout", "abandoned", "1,2,3"},
		"the last two miss":              {"", 4, twoPairs + "timeout", "1 1 3 3", "1,2"},
		"the last two miss, and lose":    {"goal=loser", 4, twoPairs + "timeout", "1 1 3 3", "3,4"},
		"a resigner's pick is dropped":   {"", 3, "1 scissors; 2 paper; 1 resigns; 3 rock", "3 1 2", "2"},
		"a resignation brings a throw":   {"", 3, "1 rock; 2 paper; 3 resigns", "2 1 3", "2"},
		"resigning does not get you off": {"goal=loser", 3, "1 rock; 2 resigns", "1 3 1", "2"},
		"49 ties":                        {"", 2, strings.Repeat("1 rock; 2 rock;", 49), "on", "1,2"},
		"50 ties":                        {"", 2, strings.Repeat("1 rock; 2 rock;", 50), "1 1", "1,2"},
		"the 50th throw counts":          {"", 2, strings.Repeat("1 rock; 2 rock;", 49) + "1 rock; 2 paper", "2 1", "2"},
		"level losers":                   {"goal=loser", 4, twoPairs + strings.Repeat("3 rock; 4 rock;", 49), "1 1 3 3", "3,4"},
	} {
		state := gametest.Play(t, start(c.rules, c.players), c.script)
		if places, fields := gametest.Result(state), gametest.Fields(state); places != c.places || fields != `{"in":[`+c.in+`]}` {
			t.Errorf("%s: places are %s with %s, want %s with %s in", name, places, fields, c.places, c.in)
		}
	}
}

func TestTheLoserRulesFindOneLoser(t *testing.T) {
	game := New()
	variant, random := gametest.Must(game.Configure(game.(games.Decider).LoserRules())), gametest.Seeded(1)
	for range 300 {
		players := 2 + random.IntN(mostPlayers-1)
		state := variant.Start(players, 1)
		for awaited := state.View().Awaited(); len(awaited) > 0; awaited = state.View().Awaited() {
			if len(awaited) == 1 && random.IntN(5) == 0 {
				state = state.Timeout()
			} else {
				state = gametest.Must(state.Play(awaited[0], solve.Any(state.View().Legal(awaited[0]), random)))
			}
		}
		outcome, _ := state.View().Outcome()
		// Only a player who is last alone can have the place that equals the number of players.
		if want := fmt.Sprintf(`{"in":[%d]}`, slices.Index(outcome.Places, players)+1); gametest.Fields(state) != want {
			t.Fatalf("places are %v, with %s", outcome.Places, gametest.Fields(state))
		}
	}
}

// eachThrow plays every way that the seats from first on can split among three signs, and gives its chance under even mixing.
func eachThrow(state games.State, first, players int, visit func(after games.State, chance float64)) {
	n := players - first + 1
	for rocks := range n + 1 {
		for papers := range n - rocks + 1 {
			after, rest := state, n-rocks-papers
			for i, move := range slices.Concat(slices.Repeat([]games.Move{"rock"}, rocks), slices.Repeat([]games.Move{"paper"}, papers), slices.Repeat([]games.Move{"scissors"}, rest)) {
				after = gametest.Must(after.Play(games.Seat(first+i), move))
			}
			visit(after, factorial(n)/factorial(rocks)/factorial(papers)/factorial(rest)/math.Pow(3, float64(n)))
		}
	}
}

func factorial(n int) float64 { return math.Gamma(float64(n + 1)) }

func TestMeanThrows(t *testing.T) {
	for _, rules := range []string{"goal=winner", "goal=loser"} {
		var mean [mostPlayers + 1]float64
		for players := 2; players <= mostPlayers; players++ {
			throws, tie := 1.0, 0.0
			eachThrow(start(rules, players), 1, players, func(after games.State, chance float64) {
				if left := len(after.View().Awaited()); left == players {
					tie += chance
				} else {
					throws += chance * mean[left]
				}
			})
			mean[players] = throws / (1 - tie)
		}
		for players, want := range map[int]float64{2: 1.5, 3: 2.25, 8: 2.7192, 16: 3.1859} {
			if math.Abs(mean[players]-want) > 0.00005 {
				t.Errorf("%s: %d players take %.5f throws, want %v", rules, players, mean[players], want)
			}
		}
	}
}

// Against a crowd that mixes evenly, every sign is the last one in as often as any other player, so no mix does better.
func TestNoSignGainsOnAnEvenCrowd(t *testing.T) {
	for _, rules := range []string{"goal=winner", "goal=loser"} {
		for _, players := range []int{3, 8, 16} {
			for _, move := range start(rules, players).View().Legal(1) {
				last := 0.0
				eachThrow(gametest.Must(start(rules, players).Play(1, move)), 2, players, func(after games.State, chance float64) {
					if in := after.View().(*view).lastIn(); in[0] == 1 {
						last += chance / float64(len(in))
					}
				})
				if math.Abs(last-1/float64(players)) > 1e-9 {
					t.Errorf("%s: among %d, %s is the last one in with chance %v", rules, players, move, last)
				}
			}
		}
	}
}

func TestTheBoardSaysWhy(t *testing.T) {
	for _, c := range []struct {
		rules        string
		players      int
		script, want string
	}{
		{"", 2, "1 rock; 2 paper", "Paper wraps rock."},
		{"", 2, "1 rock; 2 rock", "Everyone picked rock: a tie."},
		{"", 3, "1 rock; 2 paper; 3 scissors", "All scored the same"},
		{"", 4, "1 paper; 2 rock; 3 rock; 4 scissors", "rock 0 · paper +1 · scissors -1.\n✋ paper, still in: seat 1\n✊ rock, out: seat 2, seat 3\n✌️ scissors, out: seat 4"},
		{"goal=loser", 3, "1 rock; 2 scissors; 3 scissors", "Rock blunts scissors.\n✌️ scissors, still in: seat 2, seat 3\n✊ rock, safe: seat 1"},
		{"", 5, "1 rock; 2 scissors; 3 rock; 4 rock; 5 rock; 5 resigns; 1 rock; 3 rock; timeout", "seat 1, seat 3\nOut earlier: seat 2\nResigned: seat 5\nRan out of time: seat 4"},
		{"", 2, strings.Repeat("1 rock; 2 rock;", 50), "After 50 rounds"},
	} {
		board := gametest.Play(t, start(c.rules, c.players), c.script).View().Board()
		gametest.Says(t, slices.Concat(board.Reveal, board.Groups), c.want)
	}
}
