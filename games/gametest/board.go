package gametest

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"handplay/games"
	"handplay/games/solve"
)

var gendered = regexp.MustCompile(`\b(he|she|him|her|his|hers)\b`)

func checkBoard(t *testing.T, state games.State, players int) {
	view := state.View()
	board := view.Board()
	if English(board.Heading) == "" || len(board.Rows) != players || len(board.Grid) > 4 {
		t.Errorf("the board has heading %q, %d rows and %d rows of buttons", English(board.Heading), len(board.Rows), len(board.Grid))
	}
	if text := Text(board.Reveal); gendered.MatchString(text) || view.Turn() > 0 && text == "" {
		t.Errorf("the reveal is %q", text)
	}
	for _, row := range board.Grid {
		if len(row) == 0 || len(row) > 5 {
			t.Errorf("a row has %d buttons", len(row))
		}
	}
	options := slices.Concat(board.Grid...)
	checkLabels(t, options)
	for _, seat := range view.Awaited() {
		var reachable []games.Move
		for _, option := range options {
			reachable = append(reachable, press(t, view, seat, option)...)
		}
		if legal := view.Legal(seat); !slices.Equal(slices.Sorted(slices.Values(legal)), slices.Sorted(slices.Values(reachable))) {
			t.Errorf("the buttons reach %v, but the legal moves are %v", reachable, legal)
		}
	}
	for _, option := range options {
		if got, err := view.Parse(view.Awaited()[0], English(option.Label), nil); got != option.Move {
			t.Errorf("the label %q reads as %q, %v", English(option.Label), got, err)
		}
	}
}

func checkLabels(t *testing.T, options []games.Option) {
	seen := map[string]bool{}
	for _, option := range options {
		label := English(option.Label)
		if seen[label] || label == "" || utf8.RuneCountInString(label) > 30 {
			t.Errorf("the label %q is repeated, empty or too long", label)
		}
		seen[label] = true
	}
}

// press returns the moves that a button can lead to.
func press(t *testing.T, view games.View, seat games.Seat, option games.Option) []games.Move {
	step, err := view.Step(seat, option.Move)
	switch {
	case isRefusal(err):
		return nil
	case err != nil || option.Disabled:
		t.Errorf("pressing %+v gives %v", option, err)
	case step != nil:
		if len(step.Options) > 10 || English(step.Question) == "" {
			t.Errorf("the step is %+v", step)
		}
		checkLabels(t, step.Options)
		var moves []games.Move
		for _, answer := range step.Options {
			moves = append(moves, answer.Move)
		}
		return moves
	}
	return []games.Move{option.Move}
}

var update = flag.Bool("update", false, "rewrite testdata/playthrough.txt")

// checkPlaythrough pins the wording, and the stored form too: saved games outlive a version.
func checkPlaythrough(t *testing.T, game games.Game) {
	const path = "testdata/playthrough.txt"
	var got strings.Builder
	variant := Variant(game, "")
	got.WriteString(Text(variant.HowToPlay()))
	for _, players := range slices.Compact([]int{2, min(3, game.Info().MaxPlayers)}) {
		random, state := Seeded(5), variant.Start(players, 1)
		transcript := games.Transcript{First: 1}
		fmt.Fprintf(&got, "\n# %d players\n%s", players, render(state.View().Board(), true))
		for view := state.View(); Result(state) == "on"; view = state.View() {
			seat := view.Awaited()[0]
			move := solve.Any(view.Legal(seat), random)
			state = Must(state.Play(seat, move))
			transcript.Plies = append(transcript.Plies, games.Ply{Seat: seat, Move: move})
			fmt.Fprintf(&got, "> %d %s: %s; saved %x\n", seat, move, English(view.Describe(move)), state.Save())
			if state.View().Turn() != view.Turn() {
				got.WriteString(render(state.View().Board(), false))
			}
		}
		fmt.Fprintf(&got, "places %s\n", Result(state))
		if _, solvable := variant.(games.Solvable); solvable && players == 2 {
			review := Coach(variant).Review([]games.Transcript{transcript})
			fmt.Fprintf(&got, "\n# Review\n%schances %.2f\n", Text(review.Lessons), review.Chances)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(Must(os.ReadFile(path))), got.String()); diff != "" {
		t.Errorf("%s differs; if that is meant, run with -update and read the result:\n%s", path, diff)
	}
}

func render(board games.Board, withButtons bool) string {
	text := English(board.Heading) + "\n"
	for i, row := range board.Rows {
		text += fmt.Sprintf("seat %d: %s\n", i+1, English(row))
	}
	text += Text(board.Reveal)
	if withButtons {
		text += Text(board.Notes)
		for _, row := range board.Grid {
			for _, option := range row {
				if option.Disabled {
					text += "(" + English(option.Label) + ")"
				} else {
					text += "[" + English(option.Label) + "]"
				}
			}
			text += "\n"
		}
	}
	return text + "\n"
}
