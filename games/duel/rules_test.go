package duel

import (
	"fmt"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
)

func start(rules string, players int) games.State {
	return gametest.Variant(New(), rules).Start(players, 1)
}

var names = strings.Fields("pinky index thumb pinky+index pinky+thumb thumb+index thumb+index+pinky block dodge parry grapple")

// suffers is what the column's player suffers from the row's: damage, or H for
// a hold. Read the other way round, it gives what the row's player suffers. A
// parry's row holds what it turns back.
const suffers = `
	1 1 1 1 1 1 1  1 1 0 1
	2 2 2 2 2 2 2  1 0 0 2
	3 3 3 3 3 3 3  1 0 3 3
	3 3 3 3 3 3 3  1 3 0 0
	4 4 4 4 4 4 4  1 0 0 0
	5 5 5 5 5 5 5  1 0 5 0
	6 6 6 6 6 6 6  1 0 0 0
	0 0 0 0 0 0 0  0 0 0 0
	0 0 0 0 0 0 0  0 0 0 0
	1 2 0 3 4 0 6  0 0 0 H
	H H H H H H H  0 0 0 H`

func suffered(rules, from, by string, fromHeld, byHeld bool) string {
	switch canParry := !strings.Contains(rules, "parry_held_thumb=off"); {
	case from == "thumb" && by == "parry" && fromHeld && canParry:
		return "0"
	case from == "parry" && by == "thumb" && byHeld && canParry:
		return "3"
	case from == "pinky+index" && by == "block" && strings.Contains(rules, "block_fast_combo=off"):
		return "3"
	}
	position := map[string]int{}
	for i, name := range names {
		position[name] = i
	}
	return strings.Fields(suffers)[position[from]*len(names)+position[by]]
}

func TestEveryMeeting(t *testing.T) {
	holds := map[[2]bool]string{
		{false, false}: "", {true, false}: "1 grapple; 2 parry", {false, true}: "1 parry; 2 grapple", {true, true}: "1 grapple; 2 grapple",
	}
	for _, rules := range []string{"", "parry_held_thumb=off", "block_fast_combo=off", "parry_held_thumb=off block_fast_combo=off"} {
		for held, script := range holds {
			before := gametest.Play(t, start(rules, 2), script)
			for _, first := range names {
				for _, second := range names {
					checkMeeting(t, before, rules, held, [2]string{first, second})
				}
			}
		}
	}
}

func checkMeeting(t *testing.T, before games.State, rules string, held [2]bool, picked [2]string) {
	hp, heldBy := [2]int{10, 10}, [2]string{}
	for i, name := range picked {
		if held[i] && name != "thumb" && name != "block" && name != "grapple" {
			gametest.Refused(t, before, fmt.Sprint(i+1, " ", name), "You are held")
			return
		}
		if harm := suffered(rules, picked[1-i], name, held[1-i], held[i]); harm == "H" {
			heldBy[i] = fmt.Sprint(2 - i)
		} else {
			hp[i] -= int(harm[0] - '0')
		}
	}
	want := fmt.Sprintf(`{"hp":[%d,%d],"held_by":[[%s],[%s]]}`, hp[0], hp[1], heldBy[0], heldBy[1])
	if got := gametest.Fields(gametest.Play(t, before, "1 "+picked[0]+"; 2 "+picked[1])); got != want {
		t.Errorf("%q, held %v, %v: got %s, want %s", rules, held, picked, got, want)
	}
}

func TestChart(t *testing.T) {
	labels := []string{"1 fast", "2 mid", "3 slow", "3 fast", "4 mid", "5 slow", "6 mid", "Block", "Dodge", "Parry", "Grapple"}
	for _, rules := range []string{"hp=1", "block_fast_combo=off"} {
		chart, _ := gametest.Variant(New(), rules).Chart()
		for i, mine := range names {
			for j, theirs := range names {
				want := suffered(rules, mine, theirs, false, false) + "/" + suffered(rules, theirs, mine, false, false)
				if cell := chart.Cells[i][j]; gametest.English(chart.Moves[i]) != labels[i] || gametest.English(cell.Text) != want || cell.Edge != -chart.Cells[j][i].Edge {
					t.Errorf("%s against %s is %+v, want %s", mine, theirs, cell, want)
				}
			}
		}
		if chart.Cells[1][0].Edge <= 0 {
			t.Error("index does not come off better than pinky")
		}
	}
}

func TestRulings(t *testing.T) {
	const quiet, triple = "1 block; 2 block;", "thumb+index+pinky"
	for _, c := range []struct {
		name, rules, script string
		hp, heldBy, result  string
	}{
		{"a grapple breaks a combo aimed elsewhere", "", "1 thumb+index 2; 2 block; 3 grapple 1", "10,10,10", "[3],[],[]", "on"},
		{"a block takes 1 from each attack", "", "1 block; 2 thumb 1; 3 pinky+thumb 1; 4 grapple 1", "8,10,10,10", "", "on"},
		{"a dodge stops the most damaging that it can", "", "1 dodge; 2 index 1; 3 pinky+index 1; 4 grapple 1", "7,10,10,10", "[4],[],[],[]", "on"},
		{"a broken combo is not there to stop", "", "1 parry; 2 " + triple + " 1; 3 grapple 2; 4 index 1", "10,10,10,8", "[],[3],[],[]", "on"},
		{"ties go to the lowest seat", "", "1 parry; 2 index 1; 3 index 1", "8,8,10", "", "on"},
		{"a named player comes first", "", "1 parry 3; 2 pinky+thumb 1; 3 pinky 1; 4 index 1", "4,10,9,10", "", "on"},
		{"a named action that cannot be stopped", "", "1 parry 2; 2 thumb 1; 3 pinky 1", "7,10,9", "", "on"},
		{"a hold lasts one round", "", "1 grapple; 2 pinky; 1 block; 2 block", "9,10", "", "on"},
		{"a hold ends when its holder falls", "hp=3", "1 grapple 2; 2 thumb 1; 3 block", "0,3,3", "", "on"},
		{"a hold ends when its holder resigns", "", "1 grapple 2; 2 block; 3 grapple 1; 3 resigns; 1 pinky; 2 block", "10,9,0", "", "on"},
		{"least far below zero", "hp=2", "1 thumb; 2 index", "0,0", "", "1 2"},
		{"sudden death", "hp=3", "1 thumb+index; 2 thumb+index", "1,1", "", "on"},
		{"sudden death clears holds", "hp=3", "1 grapple; 2 grapple; 1 thumb; 2 thumb", "1,1", "", "on"},
		{"sudden death is for those level", "hp=1", "1 pinky 2; 2 thumb 3; 3 pinky 1; 1 pinky; 2 dodge", "1,0,0", "", "1 2 3"},
		{"those who fall level share a place", "hp=1", "1 pinky 2; 2 pinky 1; 3 grapple 1", "0,0,1", "", "2 2 1"},
		{"level with no rounds left", "hp=1 rounds=5", strings.Repeat(quiet, 4) + "1 pinky; 2 pinky", "0,0", "", "1 1"},
		{"most HP after the last round", "rounds=5", strings.Repeat(quiet, 4) + "1 block; 2 pinky", "9,10", "", "2 1"},
		{"level after the last round", "rounds=5", strings.Repeat(quiet, 5), "10,10", "", "1 1"},
		{"survivors place by HP", "rounds=5", strings.Repeat(quiet+"3 block;", 4) + "1 thumb 2; 2 pinky 3; 3 pinky 2", "10,6,9", "", "1 3 2"},
		{"those who fall later place higher", "hp=2", "1 thumb 3; 2 index 4; 3 dodge 2; 4 thumb+index 1; 2 thumb; 3 pinky", "0,1,0,0", "", "4 1 2 3"},

		{"with two, the awaited seat loses", "", "1 pinky; timeout", "10,0", "", "1 2"},
		{"both idle", "", quiet + "timeout", "10,10", "", "abandoned"},
		{"all idle", "", "timeout", "10,10,10,10,10,10", "", "abandoned"},
		{"all idle after an elimination", "hp=3", "1 thumb 3; 2 pinky 1; 3 pinky 1; timeout", "1,3,0", "", "1 1 3"},
		{"a first miss blocks", "", "1 thumb 3; 2 block; timeout", "10,10,9", "", "on"},
		{"a second miss leaves before the round", "", quiet + "timeout; 1 thumb 3; 2 pinky 1; timeout", "9,10,0", "", "on"},
		{"a pick forgives a miss", "", quiet + "timeout;" + quiet + "3 block;" + quiet + "timeout", "10,10,10", "", "on"},
		{"the last one who picks wins", "", "1 block; timeout; 1 pinky 2; timeout", "10,0,0", "", "1 2 2"},
		{"the idle never outlive all who picked", "hp=2", "1 thumb 2; 2 index 1; timeout", "0,0,0", "", "1 2 3"},
		{"nor join their sudden death", "hp=1", "1 pinky 2; 2 pinky 1; timeout", "1,1,0", "", "on"},
		{"a resignation voids the pick and what is aimed at it", "", "3 thumb 1; 1 thumb 3; 3 resigns; 2 pinky", "9,10,0", "", "on"},
		{"a resignation can complete a round", "", "1 thumb 2; 2 pinky 3; 3 resigns", "10,7,0", "", "on"},
		{"a resigned grapple breaks nothing", "", "3 grapple 1; 3 resigns; 1 thumb+index; 2 pinky", "9,5,0", "", "on"},
		{"leaving places below falling in that round", "hp=1", "3 resigns; 1 pinky; 2 dodge", "1,0,0", "", "1 2 3"},
		{"two left of three have no grace", "", "3 resigns; 1 block; timeout", "10,0,0", "", "1 2 2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			players := strings.Count(c.hp, ",") + 1
			if c.heldBy == "" {
				c.heldBy = "[]" + strings.Repeat(",[]", players-1)
			}
			s := gametest.Play(t, start(c.rules, players), c.script)
			want := `{"hp":[` + c.hp + `],"held_by":[` + c.heldBy + `]}`
			if fields, result := gametest.Fields(s), gametest.Result(s); fields != want || result != c.result {
				t.Errorf("got %s (%s), want %s (%s)", fields, result, want, c.result)
			}
		})
	}
}

func TestTargets(t *testing.T) {
	s := gametest.Play(t, start("", 5), "5 resigns; 1 pinky 2; 2 grapple 1; 3 block; 4 block")
	for step, want := range map[string]string{
		"2 pinky": "needs a target", "2 pinky 2": "yourself", "2 pinky 9": "no seat 9", "2 pinky 5": "seat 5 is out",
		"2 block 1": "no target", "1 thumb 3": "only at seat 2", "5 block": "You are out",
	} {
		gametest.Refused(t, s, step, want)
	}
	if pick, _ := gametest.Play(t, s, "1 thumb").Pick(1); pick != "thumb 2" {
		t.Errorf("a held player's bare thumb is %q", pick)
	}
}

func TestSteps(t *testing.T) {
	answers := func(s games.State, move games.Move) string {
		step := gametest.Must(s.View().Step(1, move))
		if step == nil {
			return "none"
		}
		var text string
		for _, option := range step.Options {
			text += fmt.Sprintf("[%s: %s]", gametest.English(option.Label), option.Move)
		}
		return text
	}
	crowd := start("", 3)
	held := gametest.Play(t, crowd, "1 pinky 3; 2 grapple 1; 3 block")
	for _, c := range [][2]string{
		{answers(crowd, "pinky"), "[seat 2 · 10 HP: pinky 2][seat 3 · 10 HP: pinky 3]"},
		{answers(crowd, "dodge"), "[Most damaging: dodge][seat 2 · 10 HP: dodge 2][seat 3 · 10 HP: dodge 3]"},
		{answers(crowd, "block"), "[Confirm: block]"},
		{answers(held, "thumb"), "[Confirm: thumb 2]"},
		{answers(crowd, "pinky 3"), "none"},
		{answers(crowd.Resign(3), "pinky"), "none"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestTyping(t *testing.T) {
	gametest.Parses(t, start("", 2).View(), []string{"alice", "bob"}, map[string]string{
		"Index + Thumb": "thumb+index", "slow combo": "thumb+index", "heavy": "thumb", "Slow (heavy) attack": "thumb",
		"Moderate 3-combo": "thumb+index+pinky", "Fast 2-combo": "pinky+index", "pinky,\u00a0thumb": "pinky+thumb",
		"✊": "block", "✊🏿": "block", ":fist::skin-tone-4:": "block", ":fist_tone2:": "block", "*`“BLOCK”`*": "block", "_dodge_": "dodge",
		"Open hand, palm down": "parry", "karate chop": "grapple", "👍☝️": "thumb+index", ":+1:": "thumb",
		"pinky @bob": "pinky", "parry 2": "parry", "thumb and index combo": "thumb+index",
		"pary": "!did you mean parry?", "thmub": "!did you mean thumb?", "moderate combo": "!could be pinky+thumb or", "✋": "!could be dodge",
		"block dodge": "!not a move", "pinky pinky": "!not a move", "slow pinky": "!not a move", "pinky combo": "!not a move", "scissors": "!pick pinky",
	})
	gametest.Parses(t, start("", 8).View(), []string{"alice", "Bob Jr.", "index", "sam", "Sam", "2", "李雷", "carol_x"}, map[string]string{
		"thumb+index bob jr": "thumb+index 2", "@Bob Jr. heavy": "thumb 2", "parry @carol_x": "parry 8", "pinky at 李雷": "pinky 7",
		"thumb index": "thumb+index", "thumb @index": "thumb 3", "pinky 2": "pinky 2", "pinky @2": "pinky 6", "pinky @4": "pinky 4",
		"dodge most damaging": "dodge", "3 combo 3": "thumb+index+pinky 3", "pinky seat 5": "pinky 5",
		"pinky sam": "!more than one player", "pinky alise": "!did you mean seat 1?", "pinky @zed": `!Nobody in this game is called "zed"`,
	})
}
