package reader_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/games/fiveten"
	"handplay/games/gametest"
	"handplay/games/rps"
	"handplay/games/solve"
)

var secretGames = []games.Game{duel.New(), fiveten.New(), rps.New()}

// person makes the moves of seat 1 in a practice.
type person func(p *gametest.Practice) func(games.View) games.Move

func practise(game games.Game, rules string, level games.Level, who person, random *rand.Rand) *gametest.Practice {
	p := &gametest.Practice{Variant: gametest.Variant(game, rules), Level: level, Random: random}
	p.Person = who(p)
	return p
}

// shares plays matches, and returns the share that nobody won, that the person won, and that the computer won.
func shares(p *gametest.Practice, matches int) (won [3]float64) {
	for range matches {
		won[p.Match()] += 1 / float64(matches)
	}
	return won
}

func buttons(game games.Game, rules string) []games.Move {
	return gametest.Variant(game, rules).Start(2, 1).View().Legal(1)
}

// orFirst falls back on the first legal move, which for a held player is thumb.
func orFirst(view games.View, move games.Move) games.Move {
	if legal := view.Legal(1); !slices.Contains(legal, move) {
		return legal[0]
	}
	return move
}

// counting is a way to keep one's place when taking moves in turn.
type counting int

const (
	everyRound counting = iota
	afreshEachGame
	pausingWhenHeld
	countings
)

func inTurn(count counting, moves ...games.Move) person {
	return func(*gametest.Practice) func(games.View) games.Move {
		turn := 0
		return func(view games.View) games.Move {
			if count == afreshEachGame {
				turn = view.Turn()
			}
			wanted := moves[turn%len(moves)]
			move := orFirst(view, wanted)
			if count != pausingWhenHeld || move == wanted {
				turn++
			}
			return move
		}
	}
}

func atRandom(p *gametest.Practice) func(games.View) games.Move {
	return func(view games.View) games.Move { return solve.Any(view.Legal(1), p.Random) }
}

func perfectly(p *gametest.Practice) func(games.View) games.Move {
	return func(view games.View) games.Move {
		return gametest.Coach(p.Variant).Choose(view, 1, games.Perfect, nil, p.Random)
	}
}

// withHabit follows a habit so often, and otherwise picks at random.
func withHabit(often float64, habit func(p *gametest.Practice, legal []games.Move) games.Move) person {
	return func(p *gametest.Practice) func(games.View) games.Move {
		return func(view games.View) games.Move {
			legal := view.Legal(1)
			if move := habit(p, legal); p.Random.Float64() < often && slices.Contains(legal, move) {
				return move
			}
			return solve.Any(legal, p.Random)
		}
	}
}

func favouring(move games.Move) person {
	return withHabit(0.5, func(*gametest.Practice, []games.Move) games.Move { return move })
}

var (
	repeating = withHabit(0.6, func(p *gametest.Practice, _ []games.Move) games.Move { return p.Played })
	copying   = withHabit(0.6, func(p *gametest.Practice, _ []games.Move) games.Move { return p.Answered })
	goingOn   = withHabit(0.6, func(p *gametest.Practice, legal []games.Move) games.Move {
		return legal[(slices.Index(legal, p.Played)+1)%len(legal)]
	})
)

func TestReaderBeatsOneMoveAndTwoInTurn(t *testing.T) {
	for _, game := range secretGames {
		random, moves, worst := gametest.Seeded(1), buttons(game, ""), 1.0
		for i, first := range moves {
			for j, second := range moves {
				if testing.Short() && j != i && j != i+1 {
					continue
				}
				count := counting(i+j) % countings
				p := practise(game, "", games.Reader, inTurn(count, first, second), random)
				shares(p, 10)
				won := shares(p, 20)[2]
				if worst = min(worst, won); won < 0.85 {
					t.Errorf("against %s and %s, counted in way %d, it wins %.2f of matches 11 to 30", first, second, count, won)
				}
			}
		}
		t.Logf("in %s it wins at least %.2f", game.Info().ID, worst)
	}
}

func TestReaderLearnsUnderEveryHouseRule(t *testing.T) {
	for game, variants := range map[games.Game][]string{
		rps.New():     {"signs=5", "goal=loser"},
		fiveten.New(): {"calling=turns", "fouls=strict", "twice=on", "calling=turns twice=on fouls=strict"},
		duel.New():    {"hp=3 rounds=5", "hp=6 rounds=12 parry_held_thumb=off block_fast_combo=off"},
	} {
		for _, rules := range variants {
			moves := buttons(game, rules)
			for _, move := range []games.Move{moves[0], moves[len(moves)/2], moves[len(moves)-1]} {
				p := practise(game, rules, games.Reader, inTurn(everyRound, move), gametest.Seeded(1))
				shares(p, 10)
				if won := shares(p, 20)[2]; won < 0.85 {
					t.Errorf("with %s, against %s it wins %.2f", rules, move, won)
				}
			}
		}
	}
}

// aimed gives a move any target that it needs. Where the move is not legal, it picks another.
func aimed(legal []games.Move, move games.Move, random *rand.Rand) games.Move {
	other := func(m games.Move) bool { return strings.Fields(string(m))[0] != string(move) }
	if wanted := slices.DeleteFunc(slices.Clone(legal), other); len(wanted) > 0 {
		legal = wanted
	}
	return solve.Any(legal, random)
}

func TestReaderLearnsInACrowd(t *testing.T) {
	for game, move := range map[games.Game]games.Move{rps.New(): "rock", duel.New(): "thumb+index"} {
		variant, random, wins := gametest.Variant(game, ""), gametest.Seeded(1), map[games.Level]int{}
		coach := gametest.Coach(variant)
		for _, level := range []games.Level{games.Perfect, games.Reader} {
			known := map[games.Seat]games.Memory{}
			for range 300 {
				state := variant.Start(3, 1)
				for before := state.View(); before.In(3); before = state.View() {
					for _, seat := range before.Awaited() {
						pick := coach.Choose(before, seat, level, known, random)
						if seat != 3 {
							pick = aimed(before.Legal(seat), move, random)
						}
						state = gametest.Must(state.Play(seat, pick))
					}
					for _, seat := range before.Awaited()[:len(before.Awaited())-1] {
						known[seat] = coach.Learn(known[seat], before, state.View(), seat, 3)
					}
				}
				if outcome, _ := state.View().Outcome(); outcome.Winner() == 3 {
					wins[level]++
				}
			}
		}
		t.Logf("against two who pick %s, the wins in 300 are %v", move, wins)
		if wins[games.Reader] < wins[games.Perfect]+30 {
			t.Error("reading gains too little")
		}
	}
}

func TestNormalPunishesOneButton(t *testing.T) {
	for _, game := range secretGames {
		for _, move := range buttons(game, "") {
			p := practise(game, "", games.Normal, inTurn(everyRound, move), gametest.Seeded(1))
			if won := shares(p, 30)[1]; won > 0.3 {
				t.Errorf("%s wins %.2f of its first 30 matches", move, won)
			}
		}
	}
}

// players lists simulated people with habits. In Chopsticks they also look a few moves ahead.
func players(game games.Game) []person {
	if !game.Info().Secret {
		return []person{looking(games.Easy, repeating), looking(games.Normal, repeating), looking(games.Normal, goingOn), looking(games.Perfect, copying)}
	}
	var people []person
	for i, move := range buttons(game, "") {
		people = append(people, favouring(move), []person{repeating, copying, goingOn}[i%3])
	}
	return people
}

// looking plays at a level, but for one move in six, which is made by habit.
func looking(level games.Level, habit person) person {
	return func(p *gametest.Practice) func(games.View) games.Move {
		byHabit := habit(p)
		return func(view games.View) games.Move {
			if p.Random.IntN(6) == 0 {
				return byHabit(view)
			}
			return gametest.Coach(p.Variant).Choose(view, 1, level, nil, p.Random)
		}
	}
}

func TestRivalsGetHarder(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of matches to rank them")
	}
	for _, game := range append(secretGames, chopsticks.New()) {
		var scores []float64
		for _, rival := range games.Rivals {
			random, people, score := gametest.Seeded(1), players(game), 0.0
			for _, who := range people {
				won := shares(practise(game, "", rival.Level, who, random), 900/len(people))
				score += (won[1] + won[0]/2) / float64(len(people))
			}
			if scores = append(scores, score); len(scores) > 1 && score > scores[len(scores)-2]-0.03 {
				t.Errorf("in %s, %s is no harder than the rival before", game.Info().ID, rival.Level)
			}
		}
		t.Logf("in %s people score %.2f", game.Info().ID, scores)
	}
}

func TestOnlyTheFirstTwoRivalsLoseToOneButton(t *testing.T) {
	for _, game := range append(secretGames, chopsticks.New()) {
		var best []float64
		for rung, rival := range games.Rivals {
			most := 0.0
			for _, move := range buttons(game, "") {
				most = max(most, shares(practise(game, "", rival.Level, inTurn(everyRound, move), gametest.Seeded(1)), 30)[1])
			}
			if best = append(best, most); rung < 2 && most < 0.5 || rung >= 2 && most > 0.2 {
				t.Errorf("in %s, the best button wins %.2f against %s", game.Info().ID, most, rival.Level)
			}
		}
		t.Logf("in %s the best button wins %.2f", game.Info().ID, best)
	}
}

func TestKnowingARivalsStyleBeatsIt(t *testing.T) {
	beating := map[games.Move]games.Move{"": "rock", "rock": "paper", "paper": "scissors", "scissors": "rock"}
	for level, answer := range map[games.Level]func(p *gametest.Practice) games.Move{
		games.Pip:  func(*gametest.Practice) games.Move { return "paper" },
		games.Hop:  func(*gametest.Practice) games.Move { return "scissors" },
		games.Echo: func(p *gametest.Practice) games.Move { return beating[p.Played] },
		games.Fox:  func(p *gametest.Practice) games.Move { return beating[beating[p.Played]] },
	} {
		who := withHabit(1, func(p *gametest.Practice, _ []games.Move) games.Move { return answer(p) })
		if won := shares(practise(rps.New(), "", level, who, gametest.Seeded(1)), 200)[1]; won < 0.6 {
			t.Errorf("knowing %s's style wins %.2f of matches", level, won)
		}
	}
}

// The start is a draw with best play, so a win needs a rival that errs.
func TestEveryChopsticksRivalCanBeBeaten(t *testing.T) {
	for _, rival := range games.Rivals {
		won := shares(practise(chopsticks.New(), "", rival.Level, perfectly, gametest.Seeded(1)), 200)[1]
		t.Logf("best play beats %s in %.2f of matches", rival.Level, won)
		if running := math.Pow(won, float64(rival.Wins)); running < 0.1 {
			t.Errorf("the chance of %d wins running is %.2f", rival.Wins, running)
		}
	}
}

func openingWith(move games.Move) person {
	return func(p *gametest.Practice) func(games.View) games.Move {
		return func(view games.View) games.Move {
			if view.Turn() == 0 {
				return move
			}
			return atRandom(p)(view)
		}
	}
}

func TestTells(t *testing.T) {
	for _, c := range []struct {
		game games.Game
		who  person
		want string
	}{
		{rps.New(), favouring("rock"), "Your habit: picking rock, "},
		{rps.New(), goingOn, "going round rock, paper, scissors, "},
		{rps.New(), copying, "copying the other player"},
		{fiveten.New(), repeating, "showing the same again, "},
		{duel.New(), inTurn(pausingWhenHeld, "block"), "picking Block, "},
		{duel.New(), openingWith("grapple"), "picking Grapple to open a game, "},
	} {
		p := practise(c.game, "", games.Perfect, c.who, gametest.Seeded(1))
		shares(p, 30)
		tell, found := c.game.(games.Readable).Tell(p.Memory)
		if !found {
			t.Errorf("no tell, want %q", c.want)
			continue
		}
		gametest.Says(t, []games.Phrase{tell}, c.want)
	}
}

func TestSomeoneWithNoHabitIsRarelyToldOne(t *testing.T) {
	const matches = 20
	people := 25
	if testing.Short() {
		people = 5
	}
	for _, game := range secretGames {
		for name, who := range map[string]person{"random": atRandom, "perfect": perfectly} {
			random, told := gametest.Seeded(1), 0.0
			for range people {
				p := practise(game, "", games.Reader, who, random)
				for range matches {
					p.Match()
					if _, found := game.(games.Readable).Tell(p.Memory); found {
						told += 1 / float64(people*matches)
					}
				}
			}
			t.Logf("in %s a %s player is told one after %.3f of matches", game.Info().ID, name, told)
			if told > 0.04 {
				t.Error("that is too often")
			}
		}
	}
}

func TestMemoryStaysSmall(t *testing.T) {
	for game, variants := range map[games.Game][]string{rps.New(): {"", "signs=5"}, fiveten.New(): {""}, duel.New(): {""}} {
		var memory games.Memory
		for _, rules := range variants {
			p := practise(game, rules, games.Reader, atRandom, gametest.Seeded(1))
			p.Memory = memory
			shares(p, 200)
			memory = p.Memory
		}
		t.Logf("%s takes %d bytes", game.Info().ID, len(memory))
		if len(memory) >= 4000 {
			t.Error("that is too much")
		}
	}
}

func TestADamagedMemoryIsNoObstacle(t *testing.T) {
	for _, game := range secretGames {
		p := practise(game, "", games.Reader, atRandom, gametest.Seeded(1))
		shares(p, 5)
		for whole := p.Memory; p.Random.IntN(100) > 0; {
			p.Memory = slices.Clone(whole)
			p.Memory[p.Random.IntN(len(whole))] = byte(p.Random.IntN(256))
			game.(games.Readable).Tell(p.Memory)
			if outcome := p.Game(1); len(outcome.Places) != 2 || len(p.Memory) == 0 {
				t.Fatal("the game was not played out and learnt from")
			}
		}
	}
}

// BenchmarkMove measures all that a round costs: choosing a move, and learning from the reveal.
func BenchmarkMove(b *testing.B) {
	for _, game := range secretGames {
		p := practise(game, "", games.Reader, repeating, gametest.Seeded(1))
		shares(p, 100)
		coach, state := gametest.Coach(p.Variant), p.Variant.Start(2, 1)
		before, move := state.View(), buttons(game, "")[0]
		after := gametest.Play(b, state, fmt.Sprintf("1 %s; 2 %[1]s", move)).View()
		b.Run(string(game.Info().ID), func(b *testing.B) {
			for b.Loop() {
				coach.Choose(before, 2, games.Reader, map[games.Seat]games.Memory{1: coach.Learn(p.Memory, before, after, 1, 2)}, p.Random)
			}
		})
	}
}
