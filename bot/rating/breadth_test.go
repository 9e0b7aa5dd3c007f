package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"handplay/store"
)

// club is one table, whose members go by their index.
type club struct {
	members   []*store.Standing
	rivalries Rivalries
}

func newClub(size int) club { return club{fresh(size), Rivalries{}} }

// finish plays a match whose players placed in this order.
func (c club) finish(members ...int) {
	result, standings := &store.Result{At: 1}, []*store.Standing{}
	for i, member := range members {
		result.Places, standings = append(result.Places, i+1), append(standings, c.members[member])
	}
	c.apply(result, standings)
}

func (c club) apply(result *store.Result, standings []*store.Standing) []store.StrengthChange {
	changes := Apply(result, standings, c.rivalries)
	for _, wins := range DropAbsent(standings) {
		wins.Credit(c.members[slices.IndexFunc(c.members, func(s *store.Standing) bool { return s.Player == wins.Winner })])
	}
	return changes
}

// mingle has every member but the first play the next, so that none is the first's alone.
func (c club) mingle() club {
	for i := 1; i+1 < len(c.members); i++ {
		result := &store.Result{At: 1, Places: []int{1, 1}}
		c.apply(result, c.members[i:i+2])
	}
	return c
}

func TestOpponentsWhoHavePlayedOnlyYouCountAsOne(t *testing.T) {
	for name, farm := range map[string]func(n int) []int{
		"four in turn":         func(n int) []int { return []int{0, 1 + n%4} },
		"a new one each time":  func(n int) []int { return []int{0, 1 + n} },
		"four at once":         func(int) []int { return []int{0, 1, 2, 3, 4} },
		"in changing pairs":    func(n int) []int { return []int{0, 1 + n%5, 1 + (n+1)%5} },
		"after a loss to each": func(n int) []int { return [][]int{{1 + n%4, 0}, {0, 1 + n%4}}[min(1, n/4)] },
	} {
		c := newClub(41)
		for n := range 40 {
			c.finish(farm(n)...)
		}
		cheat := c.members[0]
		if main, suspect := Suspect(cheat); cheat.Strength > narrowLimit+mostOverLimit || !Held(cheat) || !suspect || !main.Exclusive {
			t.Errorf("%s: strength %d, with the main opponents %+v", name, cheat.Strength, main)
		}
	}
}

// The counts are kept a match at a time. Here they are worked out from the whole history instead.
func TestMainOpponentsMatchTheHistory(t *testing.T) {
	const size = 9
	dice := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		c, history := newClub(size), [][]int{}
		for range 12 {
			match := dice.Perm(size)[:2+dice.IntN(2)]
			if !slices.Contains(match, 0) && dice.IntN(4) > 0 {
				match[0] = 0
			}
			c.finish(match...)
			history = append(history, match)

			wins := make([]int, size) // the group of exclusive opponents is at 0
			for opponent := 1; opponent < size; opponent++ {
				beaten, countsAs := 0, 0
				for _, past := range history {
					switch mine, theirs := slices.Index(past, 0), slices.Index(past, opponent); {
					case theirs >= 0 && mine < 0:
						countsAs = opponent
					case mine >= 0 && mine < theirs:
						beaten++
					}
				}
				wins[countsAs] += beaten
			}
			slices.Sort(wins)
			if got, want := MainOpponentsOf(c.members[0]).Wins, wins[size-1]+wins[size-2]; got != want {
				t.Fatalf("after %v the main opponents gave %d wins, not %d", history, got, want)
			}
		}
	}
}

// farms are the ways in which member 0 can use two spare accounts, as the places in each nth match.
var farms = map[string]func(n int) []int{
	"in turn":             func(n int) []int { return []int{0, 1 + n%2} },
	"one, then the other": func(n int) []int { return []int{0, 1 + n/300} },
	"both at once":        func(int) []int { return []int{0, 1, 2} },
	"through a fattened spare": func(n int) []int {
		return [][]int{{1, 2}, {1, 2}, {0, 1}}[n%3]
	},
	"with thrown matches": func(n int) []int {
		return [][]int{{1, 0}, {2, 0}, {0, 1}, {0, 2}, {0, 1}, {0, 2}}[n%6]
	},
}

func TestNoFarmOfTwoReachesAnHonest12And4OrSilver(t *testing.T) {
	dice, honest := rand.New(rand.NewPCG(1, 1)), math.MaxInt
	for trial := range 400 {
		opponents, order := 3+trial%8, dice.Perm(16)
		if trial < 8 {
			slices.Sort(order) // losing last is the worst
		}
		c := newClub(1 + opponents).mingle()
		for _, n := range order {
			if opponent := 1 + n%opponents; n < 12 {
				c.finish(0, opponent)
			} else {
				c.finish(opponent, 0)
			}
		}
		honest = min(honest, c.members[0].Strength)
	}
	t.Logf("the least that an honest 12 and 4 reaches is %d", honest)
	for name, farm := range farms {
		c, best := newClub(3), 0
		for n := range 600 {
			c.finish(farm(n)...)
			best = max(best, c.members[0].Strength)
		}
		if cheat := c.members[0]; best >= honest || TierOf(best) >= Silver || !Held(cheat) || Points(cheat) <= honest {
			t.Errorf("farming %s reached %d with %d points, against an honest %d", name, best, Points(cheat), honest)
		}
	}
}

func TestAFewRealWinsDoNotCashInAFarm(t *testing.T) {
	c := newClub(9).mingle()
	for n := range 600 {
		c.finish(0, 1+n%2)
	}
	for opponent := 3; opponent < 9; opponent++ {
		c.finish(0, opponent)
	}
	if cheat := c.members[0]; TierOf(cheat.Strength) >= Gold || TierOf(Points(cheat)) != Legend {
		t.Errorf("the cheat has %d, from %d points", cheat.Strength, Points(cheat))
	}
}

func TestThreeFriendsAreRankedByWhoIsBetter(t *testing.T) {
	c := newClub(3)
	for range 40 {
		for _, pair := range [][2]int{{0, 1}, {1, 2}, {0, 2}} {
			c.finish(pair[0], pair[1])
			c.finish(pair[1], pair[0])
			c.finish(pair[0], pair[1])
		}
	}
	if a, b, last := c.members[0].Strength, c.members[1].Strength, c.members[2].Strength; a <= b || b <= last {
		t.Errorf("the best has %d, the next %d and the last %d", a, b, last)
	}
}

// The first beats the second two times in three, and both always beat the third.
func TestTwoGoodPlayersInASmallClubDoNotEndLevel(t *testing.T) {
	c := newClub(3)
	for range 60 {
		for _, pair := range [][2]int{{0, 1}, {1, 0}, {0, 1}, {0, 2}, {1, 2}} {
			c.finish(pair[0], pair[1])
		}
	}
	if best, next := c.members[0], c.members[1]; best.Strength <= next.Strength {
		t.Errorf("%d points give %d, and %d give %d", Points(best), best.Strength, Points(next), next.Strength)
	}
}

func TestPlayingMoreOpponentsLiftsTheHold(t *testing.T) {
	c := newClub(8).mingle()
	for range 6 {
		c.finish(0, 1)
	}
	before := Held(c.members[0])
	for n := range 12 {
		c.finish(0, 2+n%6)
	}
	if s := c.members[0]; !before || Held(s) || s.Strength != Points(s) {
		t.Errorf("held at first: %t; now %d of %d points count", before, s.Strength, Points(s))
	}
}

func TestFeeders(t *testing.T) {
	for _, test := range []struct {
		beaten  []int
		feeders []store.PlayerNo
		percent int
	}{
		{[]int{1, 1, 1, 1}, nil, 0},
		{[]int{1, 1, 1, 1, 1}, []store.PlayerNo{2}, 100},
		{[]int{1, 2, 2, 3, 3, 3}, []store.PlayerNo{4, 3}, 83},
		{[]int{1, 1, 2, 2, 3, 3, 4, 4}, nil, 0},
	} {
		c := newClub(5).mingle()
		for _, opponent := range test.beaten {
			c.finish(0, opponent)
		}
		main, _ := Suspect(c.members[0])
		if percent := 100 * main.Wins / len(test.beaten); !slices.Equal(main.Players, test.feeders) || percent != test.percent {
			t.Errorf("after beating %v: %d%% from %v", test.beaten, percent, main.Players)
		}
	}
}

// Skill is normal, and how much people play is log-normal about 15 matches.
func TestTiersSpreadOverSimulatedClubs(t *testing.T) {
	const people = 1200
	dice := rand.New(rand.NewPCG(1, 1))
	for _, spread := range []float64{100, 250} {
		shares := make([]int, len(Tiers))
		for _, size := range slices.Concat(slices.Repeat([]int{30}, people/60), []int{people / 2}) {
			c, skills := newClub(size), make([]float64, size)
			var seats []int
			for i := range size {
				skills[i] = spread * dice.NormFloat64()
				seats = append(seats, slices.Repeat([]int{i}, 1+int(15*math.Exp(1.2*dice.NormFloat64())))...)
			}
			dice.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
			for pair := range slices.Chunk(seats, 2) {
				if len(pair) < 2 || pair[0] == pair[1] {
					continue
				}
				if dice.Float64() > 1/(1+math.Pow(10, (skills[pair[1]]-skills[pair[0]])/400)) {
					slices.Reverse(pair)
				}
				c.finish(pair...)
			}
			for _, s := range c.members {
				shares[TierOf(s.Strength)]++
			}
		}
		t.Logf("with skill ± %v, the tiers of %d people hold %v", spread, people, shares)
		if slices.Max(shares) > people/3 || slices.Min(shares) < people/100 || shares[Legend] > people/8 {
			t.Error("that is a poor spread")
		}
	}
}
