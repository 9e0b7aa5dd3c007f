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
	if English(board.Heading) == "" || len(board.Rows) != players {
		t.Errorf("the board has heading %q and %d rows", English(board.Heading), len(board.Rows))
	}
	if text := Text(board.Reveal); gendered.MatchString(text) || view.Turn() > 0 && text == "" {
		t.Errorf("the reveal is %q", text)
	}
	if awaited := view.Awaited(); len(awaited) > 0 {
		checkButtons(t, view, awaited)
	}
	for _, seat := range view.Awaited() {
		checkButtons(t, view, []games.Seat{seat})
		checkLength(t, []games.Phrase{view.Lesson(seat)}, 100)
	}
}

// checkButtons wants buttons that reach all that the seats may do, and none that no seat can use.
func checkButtons(t *testing.T, view games.View, seats []games.Seat) {
	rows := view.Moves(seats...)
	if len(rows) > 4 || slices.ContainsFunc(rows, func(row []games.Option) bool { return len(row) == 0 || len(row) > 5 }) {
		t.Errorf("the buttons are %v", rows)
	}
	options := slices.Concat(rows...)
	checkLabels(t, options)
	usable := map[games.Move]bool{}
	for _, seat := range seats {
		var reachable []games.Move
		for _, option := range options {
			if moves := press(t, view, seat, option); moves != nil {
				reachable, usable[option.Move] = append(reachable, moves...), true
			}
		}
		if legal := view.Legal(seat); !slices.Equal(slices.Sorted(slices.Values(legal)), slices.Sorted(slices.Values(reachable))) {
			t.Errorf("the buttons reach %v, but the legal moves are %v", reachable, legal)
		}
	}
	for _, option := range options {
		if got, err := view.Parse(seats[0], English(option.Label), nil); got != option.Move {
			t.Errorf("the label %q reads as %q, %v", English(option.Label), got, err)
		}
		if !usable[option.Move] {
			t.Errorf("none of %v can play %s", seats, option.Move)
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
	case err != nil:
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
	return append([]games.Move{option.Move}, option.Alike...)
}

var update = flag.Bool("update", false, "rewrite testdata/playthrough.txt")

// checkPlaythrough pins the wording, and the stored form too: saved games outlive a version.
func checkPlaythrough(t *testing.T, game games.Game) {
	const path = "testdata/playthrough.txt"
	var got strings.Builder
	variant := Variant(game, "")
	guide := variant.HowToPlay()
	for _, step := range guide.Steps {
		got.WriteString(Text([]games.Phrase{step.Hands, step.Caption}))
	}
	got.WriteString(Text(slices.Concat(guide.Pages...)))
	for _, players := range slices.Compact([]int{2, min(3, game.Info().MaxPlayers)}) {
		random, state := Seeded(5), variant.Start(players, 1)
		transcript := games.Transcript{First: 1}
		fmt.Fprintf(&got, "\n# %d players\n%s", players, render(state.View()))
		for view := state.View(); Result(state) == "on"; view = state.View() {
			seat := view.Awaited()[0]
			move := solve.Any(view.Legal(seat), random)
			state = Must(state.Play(seat, move))
			transcript.Plies = append(transcript.Plies, games.Ply{Seat: seat, Move: move})
			fmt.Fprintf(&got, "> %d %s: %s; saved %x\n", seat, move, English(view.Describe(move)), state.Save())
			if state.View().Turn() != view.Turn() {
				got.WriteString(render(state.View()))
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

func render(view games.View) string {
	board := view.Board()
	text := English(board.Heading) + "\n"
	for i, row := range board.Rows {
		text += fmt.Sprintf("seat %d:", i+1)
		if row.Full > 0 {
			text += fmt.Sprintf(" %d/%d", row.Health, row.Full)
		}
		text += strings.TrimRight(" "+strings.TrimSpace(English(row.Hands)+" "+English(row.Status)), " ") + "\n"
	}
	text += strings.TrimPrefix(Text(slices.Concat([]games.Phrase{board.Clash}, board.Reveal, board.Notes)), "\n")
	if awaited := view.Awaited(); len(awaited) > 0 {
		text += "lesson: " + English(view.Lesson(awaited[0])) + "\n"
		for _, option := range slices.Concat(view.Moves(awaited...)...) {
			text += "[" + English(option.Label) + "]"
		}
		text += "\n"
	}
	return text + "\n"
}
