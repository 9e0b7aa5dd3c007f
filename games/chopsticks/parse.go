package chopsticks

import (
	"fmt"
	"slices"
	"strings"

	"handplay/games"
)

var sides = []string{"left", "right"}

// moveNames and movesByName hold every move's canonical spelling.
var moveNames, movesByName = func() (names [moveCodes]games.Move, moves map[games.Move]move) {
	moves = map[games.Move]move{}
	for m := range moveCodes {
		if m.isTap() {
			names[m] = games.Move("tap " + sides[m.from()] + " " + sides[m.to()])
		} else {
			names[m] = games.Move(fmt.Sprintf("split %d %d", m.into()[0], m.into()[1]))
		}
		moves[names[m]] = m
	}
	return names, moves
}()

func (m move) name() games.Move { return moveNames[m] }

var vocabulary = games.NewVocabulary(
	"chopsticks.advice",
	map[string]string{
		"tap":   "tap|t|hit|attack|touch|add|strike|poke|slap",
		"split": "split|s|transfer|share|divide|redistribute|rearrange|shift|bump|combine|merge",
		"swap":  "swap|switch|flip|mirror",
		"left":  "left|l|👈", "right": "right|r|👉",
		"left left": "ll", "left right": "lr", "right left": "rl", "right right": "rr",
		"with": "with|using", "mine": "my|mine", "theirs": "their|theirs|his|her",
		"": "on|onto|to|into|and|hand|hands|your|from|at",
	})

func (s *state) Parse(seat games.Seat, typed string, _ []string) (games.Move, error) {
	parse := func(typed string) (games.Move, error) {
		if m, ok := s.labelled(games.Words(typed)); ok {
			return m, nil
		}
		return parse(typed, s.now().mine())
	}
	m, err := parse(typed)
	// A label can end with a remark in brackets.
	if before, _, bracketed := strings.Cut(typed, "("); err != nil && bracketed {
		if m, errBefore := parse(before); errBefore == nil {
			return m, nil
		}
	}
	if err != nil {
		return "", vocabulary.Offer(s, seat, typed, err, parse)
	}
	return m, nil
}

func parse(typed string, mine hands) (games.Move, error) {
	tokens, err := vocabulary.Read(games.Words(typed))
	if err != nil {
		return "", err
	}
	var verbs, operands []string
	reversed := false // as in "tap their left with my right"
	for _, token := range tokens {
		switch token {
		case "tap", "split":
			verbs = append(verbs, token)
		case "swap":
			verbs = append(verbs, "split")
		case "with", "mine":
			reversed = reversed || len(operands) == 1
		case "theirs":
			reversed = reversed || len(operands) == 0
		default:
			operands = append(operands, token)
		}
	}
	if len(operands) == 0 && slices.Contains(tokens, "swap") {
		operands = []string{digit(mine[1]), digit(mine[0])}
	}
	if len(operands) == 1 && len(operands[0]) == 2 { // as in "split 22"
		operands = strings.Split(operands[0], "")
	}
	verb := "split"
	if len(operands) > 0 && slices.Contains(sides, operands[0]) {
		verb = "tap"
		if reversed {
			slices.Reverse(operands)
		}
	}
	spelt := games.Move(verb + " " + strings.Join(operands, " "))
	if _, ok := movesByName[spelt]; !ok || slices.ContainsFunc(verbs, func(v string) bool { return v != verb }) {
		return "", vocabulary.NotAMove(typed)
	}
	return spelt, nil
}
