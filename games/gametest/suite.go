package gametest

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"handplay/games"
	"handplay/games/solve"
)

// mostSteps is more than any game lasts under any rules.
const mostSteps = 1000

// randomGames is how many games the suite plays. .ci/run asks for the most.
func randomGames() int {
	switch {
	case os.Getenv("HANDPLAY_TEST_EXHAUSTIVE") != "":
		return 150
	case testing.Short():
		return 15
	default:
		return 50
	}
}

// Run holds a game to the contract. The game's folder needs testdata/playthrough.txt.
func Run(t *testing.T, game games.Game) {
	t.Run("rules", func(t *testing.T) { checkRules(t, game) })
	t.Run("random play", func(t *testing.T) {
		for seed := 0; seed < randomGames() && !t.Failed(); seed++ {
			playAtRandom(t, game, seed)
		}
	})
	t.Run("coach", func(t *testing.T) {
		if _, solvable := Variant(game, "").(games.Solvable); !solvable {
			t.Skip("the game has no solver")
		}
		for seed := range 12 {
			checkCoach(t, game, Seeded(seed))
		}
	})
	t.Run("playthrough", func(t *testing.T) { checkPlaythrough(t, game) })
}

func checkRules(t *testing.T, game games.Game) {
	for _, rule := range game.Rules() {
		if rule.Help == "" || utf8.RuneCountInString(English(games.Say(rule.Help, nil))) > 100 {
			t.Errorf("%s needs help of at most 100 characters", rule.Name)
		}
		if rule.Label == "" || utf8.RuneCountInString(English(games.Say(rule.Label, nil))) > 30 {
			t.Errorf("%s needs a label of at most 30 characters", rule.Name)
		}
		for _, value := range append(rule.Examples(), rule.Default) {
			if got, err := rule.Parse(value); err != nil || got != value {
				t.Errorf("%s=%s reads as %q, %v", rule.Name, value, got, err)
			}
		}
		if _, err := game.Configure(games.Settings{rule.Name: "nonsense"}); !isRefusal(err) {
			t.Errorf("%s=nonsense: got %v, want a refusal", rule.Name, err)
		}
	}
	variant := Must(game.Configure(games.Settings{"another_games_rule": "1"}))
	state := variant.Start(2, 1)
	Must(state.Play(1, Must(state.View().Parse(1, game.Info().Example, nil))))
}

// checkClauses wants an invitation to have something to say of any rules but the standard ones.
func checkClauses(t *testing.T, game games.Game, variant games.Variant) {
	standard := Variant(game, "")
	novel := slices.ContainsFunc(variant.Clauses(), func(clause games.Phrase) bool { return !strings.Contains(Text(standard.Clauses()), English(clause)) })
	if novel == reflect.DeepEqual(variant, standard) {
		t.Errorf("the clauses are:\n%s", Text(variant.Clauses()))
	}
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*games.Refusal](err)
	return ok
}

// randomVariant sets about half of the rules, and tries again after a contradiction.
func randomVariant(game games.Game, random *rand.Rand) games.Variant {
	for {
		settings := games.Settings{}
		for _, rule := range game.Rules() {
			if random.IntN(2) == 0 {
				settings[rule.Name] = solve.Any(rule.Examples(), random)
			}
		}
		if variant, err := game.Configure(settings); err == nil {
			return variant
		}
	}
}

func randomPlayers(game games.Game, random *rand.Rand) int {
	return 2 + random.IntN(2)*random.IntN(game.Info().MaxPlayers-1)
}

func playAtRandom(t *testing.T, game games.Game, seed int) {
	random := Seeded(seed)
	variant, players := randomVariant(game, random), randomPlayers(game, random)
	defer func() {
		if t.Failed() {
			t.Logf("seed %d, %d players, %v", seed, players, variant.Settings())
		}
	}()
	restored := Must(game.Configure(variant.Settings()))
	if !reflect.DeepEqual(restored, variant) {
		t.Fatalf("the settings restore %v", restored.Settings())
	}
	for _, page := range variant.HowToPlay().Pages {
		checkLength(t, page, 700)
	}
	checkClauses(t, game, variant)
	state := variant.Start(players, games.Seat(1+random.IntN(players)))
	for range mostSteps {
		saved := state.Save()
		loaded := Must(restored.Load(saved))
		if !reflect.DeepEqual(loaded, state) {
			t.Fatalf("saved %+v, loaded %+v", state, loaded)
		}
		checkDamage(t, restored, saved, random)
		checkBoard(t, state, players)
		if outcome, over := state.View().Outcome(); over {
			checkEnd(t, state, outcome, players)
			return
		}
		seat := solve.Any(state.View().Awaited(), random)
		checkMoves(t, state, seat)
		state = step(t, loaded, seat, players, random)
		if !bytes.Equal(loaded.Save(), saved) {
			t.Fatal("a step changed the state that it started from")
		}
	}
	t.Fatal("the game did not end")
}

func step(t *testing.T, state games.State, seat games.Seat, players int, random *rand.Rand) games.State {
	switch roll := random.IntN(100); {
	case roll == 0:
		quitter := games.Seat(1 + random.IntN(players))
		if state = state.Resign(quitter); state.View().In(quitter) {
			t.Error("a seat that resigned is still in")
		}
		return state
	case roll < players:
		next := state.Timeout()
		if Result(next) == "on" && next.View().Turn() != state.View().Turn()+1 {
			t.Error("a timeout neither ended the game nor moved it on")
		}
		return next
	default:
		return Must(state.Play(seat, solve.Any(state.View().Legal(seat), random)))
	}
}

// checkMoves tries every legal move: each reads as itself, and none shows while it is unrevealed.
func checkMoves(t *testing.T, state games.State, seat games.Seat) {
	view := state.View()
	var hidden games.View
	for _, move := range view.Legal(seat) {
		if got, err := view.Parse(seat, string(move), nil); got != move || len(move) > 40 || English(view.Describe(move)) == "" {
			t.Errorf("%q reads as %q, %v", move, got, err)
		}
		next := Must(state.Play(seat, move))
		if next.View().Turn() != view.Turn() {
			continue
		}
		if pick, ok := next.Pick(seat); !ok || pick != move {
			t.Errorf("picked %q, but the pick is %q", move, pick)
		}
		if _, err := next.Play(seat, move); !isRefusal(err) {
			t.Errorf("a second pick gives %v", err)
		}
		if hidden == nil {
			hidden = next.View()
		} else if !reflect.DeepEqual(next.View(), hidden) || !reflect.DeepEqual(next.View().Board(), hidden.Board()) {
			t.Errorf("the pick %q shows in the view", move)
		}
	}
}

func checkEnd(t *testing.T, state games.State, outcome games.Outcome, players int) {
	view := state.View()
	if len(outcome.Places) != players || slices.Min(outcome.Places) != 1 || slices.Max(outcome.Places) > players {
		t.Errorf("places are %v", outcome.Places)
	}
	if len(view.Awaited()) > 0 || !reflect.DeepEqual(state.Timeout(), state) {
		t.Error("a finished game goes on")
	}
	for seat := games.Seat(0); int(seat) <= players+1; seat++ {
		_, picked := state.Pick(seat)
		if picked || view.In(seat) || len(view.Legal(seat)) > 0 || !reflect.DeepEqual(state.Resign(seat), state) {
			t.Errorf("seat %d is still playing a finished game", seat)
		}
	}
}

func checkDamage(t *testing.T, variant games.Variant, saved []byte, random *rand.Rand) {
	if _, err := variant.Load(saved[:random.IntN(len(saved))]); !errors.Is(err, games.ErrDamaged) {
		t.Errorf("loading part of %x gives %v", saved, err)
	}
	damaged := bytes.Clone(saved)
	damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
	checkLoad(t, variant, damaged)
}

// checkLoad wants any bytes either refused, or loaded as a game that can go on.
func checkLoad(t *testing.T, variant games.Variant, saved []byte) {
	state, err := variant.Load(saved)
	if err != nil {
		return
	}
	view := state.View()
	if awaited := view.Awaited(); len(awaited) > 0 {
		Must(state.Play(awaited[0], view.Legal(awaited[0])[0])).View().Board()
	} else if Result(state) == "on" {
		t.Errorf("%x loads as a game that is stuck", saved)
	}
	view.Board()
	state.Timeout().View().Board()
}

func checkLength(t *testing.T, lines []games.Phrase, most int) {
	// Names can be far longer than "seat 1".
	length := utf8.RuneCountInString(Text(lines)) + 26*strings.Count(Text(lines), "seat ")
	if length == 0 || length >= most {
		t.Errorf("%d characters, want fewer than %d:\n%s", length, most, Text(lines))
	}
}
