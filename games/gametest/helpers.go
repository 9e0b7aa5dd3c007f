// Package gametest is the suite that every game passes, and helpers for a game's own tests.
package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"handplay/bot/prose"
	"handplay/games"
)

// Seeded returns a source that gives the same numbers on every run.
func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Must unwraps a result that a test has no reason to expect an error from.
func Must[Value any](value Value, err error) Value {
	if err != nil {
		panic(err)
	}
	return value
}

// Variant configures a game with rules as typed.
func Variant(game games.Game, rules string) games.Variant {
	return Must(game.Configure(Must(games.ParseSettings(game.Rules(), rules))))
}

// Coach solves a variant that is games.Solvable.
func Coach(variant games.Variant) games.Coach { return variant.(games.Solvable).Coach() }

// Play applies a script of steps, separated by ";": "SEAT MOVE", "SEAT resigns" or "timeout".
func Play(t testing.TB, state games.State, script string) games.State {
	t.Helper()
	for step := range strings.SplitSeq(script, ";") {
		step = strings.TrimSpace(step)
		switch ply := plyOf(step); {
		case step == "":
		case step == "timeout":
			state = state.Timeout()
		case ply.Move == "resigns":
			state = state.Resign(ply.Seat)
		default:
			var err error
			if state, err = state.Play(ply.Seat, ply.Move); err != nil {
				t.Fatalf("%s: %v", step, Reason(err))
			}
		}
	}
	return state
}

func plyOf(step string) games.Ply {
	first, move, _ := strings.Cut(strings.TrimSpace(step), " ")
	seat, _ := strconv.Atoi(first) // seat zero is refused
	return games.Ply{Seat: games.Seat(seat), Move: games.Move(move)}
}

// Transcript reads a script of moves in which seat 1 goes first.
func Transcript(script string) games.Transcript {
	transcript := games.Transcript{First: 1}
	for step := range strings.SplitSeq(script, ";") {
		transcript.Plies = append(transcript.Plies, plyOf(step))
	}
	return transcript
}

// Refused checks that a "SEAT MOVE" step is refused, for a reason that holds want.
func Refused(t testing.TB, state games.State, step, want string) {
	t.Helper()
	ply := plyOf(step)
	if _, err := state.Play(ply.Seat, ply.Move); err == nil || !strings.Contains(Reason(err), want) {
		t.Errorf("%s: got %v, want a refusal with %q", step, Reason(err), want)
	}
}

// Parses checks what seat 1's typing reads as: a move, "?" and a move that is only offered,
// or "!" and part of a refusal that offers none.
func Parses(t testing.TB, view games.View, names []string, cases map[string]string) {
	t.Helper()
	for typed, want := range cases {
		move, err := view.Parse(1, typed, names)
		if refusal, refused := errors.AsType[*games.Refusal](err); refused {
			if want == "?"+string(refusal.Offer) || refusal.Offer == "" && want[0] == '!' && strings.Contains(Reason(err), want[1:]) {
				continue
			}
		}
		if err != nil || string(move) != want {
			t.Errorf("%q reads as %q, %v; want %q", typed, move, Reason(err), want)
		}
	}
}

// Fields returns the game's own replay fields.
func Fields(state games.State) string { return string(Must(json.Marshal(state.View()))) }

// Result words an outcome: "on", "abandoned", or the places, such as "2 1".
func Result(state games.State) string {
	outcome, over := state.View().Outcome()
	switch {
	case !over:
		return "on"
	case outcome.Abandoned:
		return "abandoned"
	}
	places := make([]string, len(outcome.Places))
	for i, place := range outcome.Places {
		places[i] = strconv.Itoa(place)
	}
	return strings.Join(places, " ")
}

// English words a phrase, and calls the players by their seats.
func English(phrase games.Phrase) string { return prose.In("").Text(phrase) }

// Reason words an error that may be a refusal.
func Reason(err error) string { return fmt.Sprint(prose.Explain(err)) }

// Text joins lines, in English.
func Text(lines []games.Phrase) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(English(line) + "\n")
	}
	return text.String()
}

// Says checks that the lines hold each of the phrases.
func Says(t testing.TB, lines []games.Phrase, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if text := Text(lines); !strings.Contains(text, phrase) {
			t.Errorf("want %q in:\n%s", phrase, text)
		}
	}
}
