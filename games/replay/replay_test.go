package replay

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/games/fiveten"
	"handplay/games/gametest"
	"handplay/games/solve"
)

func run(game games.Game, rules string, players int, solve bool, input string) ([]string, error) {
	var out strings.Builder
	err := Run(strings.NewReader(input), &out, gametest.Variant(game, rules), players, solve)
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n"), err
}

func TestOutput(t *testing.T) {
	for _, c := range []struct {
		game               games.Game
		rules              string
		solve              bool
		input, wantLastOne string
	}{
		{chopsticks.New(), "preset=classic", false, "",
			`{"hands":[[1,1],[1,1]],"legal":{"1":["tap left left","tap left right","tap right left","tap right right"]},"winner":null}`},
		{chopsticks.New(), "", true, "1 tap right left\n2 tap left right\n1 tap right left\n2 tap right right",
			`{"best":{"1":{"tap right right":1}},"hands":[[1,4],[0,1]],"legal":{"1":["tap left right","tap right right","split 2 3","split 3 2","split 4 1"]},"value":1,"winner":null}`},
		{duel.New(), "", true, "1 grapple 2\n2 pinky\n1 block", `{"held_by":[[],[1]],"hp":[9,10],"legal":{"2":["thumb","block","grapple"]},"winner":null}`},
		{duel.New(), "hp=3", true, "2 thumb\n1 pinky 2\n", `{"best":{},"held_by":[[],[]],"hp":[0,2],"legal":{},"value":-1,"winner":2}`},
		{fiveten.New(), "", false, strings.Repeat("1 0 0\n2 0 0\n", 50), `{"caller":0,"legal":{},"ready":0,"winner":0}`},
		{fiveten.New(), "calling=turns twice=on", false, "1 5 10\n2 show 5\n1 5 10", `{"caller":1,"legal":{"2":["show 0","show 5","show 10"]},"ready":1,"winner":null}`},
	} {
		lines, err := run(c.game, c.rules, 2, c.solve, c.input)
		if got := lines[len(lines)-1]; err != nil || got != c.wantLastOne {
			t.Errorf("%q ends with\n%s, %v; want\n%s", c.input, got, err, c.wantLastOne)
		}
	}
}

func TestAFairGameIsWorthPlainZero(t *testing.T) {
	for _, game := range []games.Game{chopsticks.New(), duel.New(), fiveten.New()} {
		if lines, err := run(game, "", 2, true, ""); err != nil || !strings.Contains(lines[0], `"value":0,`) {
			t.Errorf("got %s, %v", lines[0], err)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	want, _ := run(duel.New(), "", 2, false, "1 thumb\n2 block\n")
	got, err := run(duel.New(), "", 2, false, "\ufeff1\tThumb \r\n\r\n  \r\n 2: ✊")
	if err != nil || len(got) != 3 || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct {
		game        games.Game
		players     int
		solve       bool
		input, want string
	}{
		{chopsticks.New(), 2, false, "1 tap left left\n\n1 tap left left", "line 3: It is seat 2's turn."},
		{duel.New(), 3, false, "1 pinky", "line 1: 1 fast needs a target"},
		{duel.New(), 2, false, "1 pinky 1", "line 1: You cannot aim at yourself"},
		{duel.New(), 2, false, "3 pinky", `line 1: "3 pinky" does not start with a seat from 1 to 2`},
		{duel.New(), 2, false, "pinky", "does not start with a seat"},
		{duel.New(), 2, false, "1 block\n2 " + strings.Repeat("x", 3000), "line 2: it is longer than 2000 bytes"},
		{fiveten.New(), 2, false, "1 0 0\n2 0 5\n1 0 0", "line 3: This game is over."},
		{fiveten.New(), 3, false, "", "cannot seat 3"},
		{duel.New(), 9, false, "", "cannot seat 9"},
		{duel.New(), 1, false, "", "at least 2"},
		{duel.New(), 3, true, "", "only a game of 2"},
	} {
		if _, err := run(c.game, "", c.players, c.solve, c.input); err == nil || !strings.Contains(gametest.Reason(err), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestListedMovesPlayToTheEnd(t *testing.T) {
	random := gametest.Seeded(1)
	for players := 2; players <= 8; players++ {
		var input string
		for {
			lines := gametest.Must(run(duel.New(), "hp=4", players, false, input))
			var last position
			if err := json.Unmarshal([]byte(lines[len(lines)-1]), &last); err != nil {
				t.Fatal(err)
			}
			if last.Winner != nil {
				break
			}
			if len(last.Legal) == 0 {
				t.Fatalf("nobody is awaited after:\n%s", input)
			}
			for seat := games.Seat(1); int(seat) <= players; seat++ {
				if moves := last.Legal[seat]; moves != nil {
					input += fmt.Sprintln(seat, solve.Any(moves, random))
				}
			}
		}
	}
}
