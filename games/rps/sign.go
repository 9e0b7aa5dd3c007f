package rps

import (
	"cmp"
	"math"
	"slices"

	"handplay/games"
)

// sign is what a hand shows. Its number is also its stored form.
type sign uint8

const (
	none sign = iota
	rock
	paper
	scissors
	lizard
	spock
)

var allSigns = []sign{rock, paper, scissors, lizard, spock}

var signs = [...]struct {
	move        games.Move
	emoji       string
	word, label games.MessageID
}{
	rock:     {"rock", "✊", "rps.rock", "rps.rock_label"},
	paper:    {"paper", "✋", "rps.paper", "rps.paper_label"},
	scissors: {"scissors", "✌️", "rps.scissors", "rps.scissors_label"},
	lizard:   {"lizard", "🦎", "rps.lizard", "rps.lizard_label"},
	spock:    {"spock", "🖖", "rps.spock", "rps.spock_label"},
}

// victories holds, for each sign, the signs that it beats and how.
var victories = [spock + 1][spock + 1]games.MessageID{
	rock:     {scissors: "rps.rock_scissors", lizard: "rps.rock_lizard"},
	paper:    {rock: "rps.paper_rock", spock: "rps.paper_spock"},
	scissors: {paper: "rps.scissors_paper", lizard: "rps.scissors_lizard"},
	lizard:   {spock: "rps.lizard_spock", paper: "rps.lizard_paper"},
	spock:    {scissors: "rps.spock_scissors", rock: "rps.spock_rock"},
}

// signOf returns none for a move that is no sign.
func signOf(move games.Move) sign {
	for _, s := range allSigns {
		if s.move() == move {
			return s
		}
	}
	return none
}

func (s sign) move() games.Move { return signs[s].move }

// edge is 1 if the sign beats the other, -1 if it loses to it, and otherwise 0.
func (s sign) edge(other sign) int {
	switch {
	case victories[s][other] != "":
		return 1
	case victories[other][s] != "":
		return -1
	default:
		return 0
	}
}

func (s sign) icon() games.Icon { return games.Icon{Name: string(s.move()), Emoji: signs[s].emoji} }

func (s sign) word() games.Phrase { return games.Say(signs[s].word, nil) }

func (s sign) label() games.Phrase { return games.Say(signs[s].label, nil) }

// against says which of two different signs wins, and how.
func (s sign) against(other sign) games.Phrase {
	return games.Say(cmp.Or(victories[s][other], victories[other][s]), nil)
}

// shown is the hand and its name.
func (s sign) shown() games.Phrase {
	return games.Say("rps.shown", games.Args{"Hand": s.icon(), "Sign": s.word()})
}

// thrown is shown in the past tense, so that nobody takes it for the pick that is locked in.
func (s sign) thrown() games.Phrase {
	return games.Say("rps.thrown", games.Args{"Hand": s.icon(), "Sign": s.word()})
}

// each makes a list with an item for each of the signs.
func each[Item games.Value](join games.Join, of []sign, item func(sign) Item) games.List {
	list := join.Of()
	for _, s := range of {
		list.Items = append(list.Items, item(s))
	}
	return list
}

// throw counts the players who showed each sign.
type throw [spock + 1]int

// score is the number of players whom a sign beat, less the number who beat it.
func (t throw) score(s sign) (score int) {
	for _, other := range allSigns {
		score += t[other] * s.edge(other)
	}
	return score
}

func (t throw) showing() (showing []sign) {
	for _, s := range allSigns {
		if t[s] > 0 {
			showing = append(showing, s)
		}
	}
	return showing
}

// staying lists the signs that throw again: those with the highest score, or the lowest when a loser is sought.
func (t throw) staying(goal string) []sign {
	if goal == loser {
		return best(t.showing(), func(s sign) int { return -t.score(s) })
	}
	return best(t.showing(), t.score)
}

// best lists the signs that are worth most.
func best(among []sign, worth func(sign) int) []sign {
	most := math.MinInt
	for _, s := range among {
		most = max(most, worth(s))
	}
	return slices.DeleteFunc(slices.Clone(among), func(s sign) bool { return worth(s) < most })
}
