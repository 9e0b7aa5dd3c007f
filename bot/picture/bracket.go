package picture

import (
	"slices"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
)

// Round is a knockout's pairings from top to bottom. Each two feed one of the next round.
type Round struct {
	Name     games.Phrase
	Pairings []Pairing
}

// Pairing is a meeting in a knockout.
type Pairing struct {
	// Sides has a zero Player for one who is not yet known, and for a bye.
	Sides [2]Player
	// Winner is zero until it is Done, and when neither went on.
	Winner Player
	Done   bool
	// Told is how it stands, for those who see no picture. With no ID it goes untold.
	Told games.Phrase
}

func (p Pairing) waiting() bool { return !p.Done }

func (p Pairing) playing() bool { return !p.Done && !slices.Contains(p.Sides[:], Player{}) }

// What a phone has room for.
const (
	mostRounds   = 3
	mostPairings = 8
)

// Bracket shows the part of a knockout that matters now: three rounds from the
// first unfinished one or, while that is too large, everyone who is still in.
func Bracket(words prose.Writer, rounds []Round) Figure {
	first := 0
	for first < len(rounds)-mostRounds && !slices.ContainsFunc(rounds[first].Pairings, Pairing.waiting) {
		first++
	}
	shown, tree := rounds[first:min(first+mostRounds, len(rounds))], len(rounds[first].Pairings) <= mostPairings
	if !tree {
		shown = []Round{stillIn(rounds)}
	}
	alt, text := tellRounds(words, shown)
	return Figure{&chat.Picture{
		Alt: alt, Text: text,
		PNG: lazily(func() scene { return composeBracket(words, shown, tree, first+mostRounds >= len(rounds)) }),
	}, keyTo(words, playersOf(shown))}
}

func stillIn(rounds []Round) Round {
	open := Round{Name: games.Say("picture.still_in", nil)}
	for _, round := range rounds {
		for _, pairing := range round.Pairings {
			if !pairing.Done && pairing.Sides != [2]Player{} {
				open.Pairings = append(open.Pairings, pairing)
			}
		}
	}
	return open
}

func playersOf(rounds []Round) []Player {
	var players []Player
	for _, round := range rounds {
		for _, pairing := range round.Pairings {
			players = append(players, pairing.Sides[:]...)
		}
	}
	slices.SortFunc(players, func(a, b Player) int { return a.Number - b.Number })
	return slices.Compact(players)
}

// tellRounds lists the pairings, since names in other scripts would not line up in a tree of text.
func tellRounds(words prose.Writer, rounds []Round) (alt string, text []string) {
	var sentences []games.Phrase
	for _, round := range rounds {
		var told []string
		for _, pairing := range round.Pairings {
			if pairing.Told.ID != "" {
				told = append(told, words.Text(pairing.Told))
			}
		}
		if told == nil {
			continue
		}
		sentences = append(sentences, games.Say("picture.round", games.Args{"Round": round.Name, "Pairings": games.Literals(games.Commas, told)}))
		text = append(append(text, ""), wrap(words.Text(round.Name))...)
		for _, pairing := range told {
			text = append(text, wrap(pairing)...)
		}
	}
	if sentences == nil {
		alt = words.Text(games.Say("picture.nobody_left", nil))
		return alt, wrap(alt)
	}
	listed := prose.Clip(strings.TrimSpace(strings.Join(text, "\n")), textLimit-1)
	return prose.Clip(words.Text(games.Together(sentences...)), altLimit), strings.Split(listed, "\n")
}
