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
	// Told describes the pairing in the alt text and the text form. It is left out if it has no ID.
	Told games.Phrase
}

func (p Pairing) waiting() bool { return !p.Done }

func (p Pairing) playing() bool { return !p.Done && !slices.Contains(p.Sides[:], Player{}) }

// What a phone has room for.
const (
	maxRounds   = 3
	maxPairings = 8
)

// Bracket shows the part of a knockout that matters now: three rounds from the
// first unfinished one or, while that is too large, everyone who is still in.
func Bracket(writer prose.Writer, rounds []Round) Figure {
	first := 0
	for first < len(rounds)-maxRounds && !slices.ContainsFunc(rounds[first].Pairings, Pairing.waiting) {
		first++
	}
	shown, tree := rounds[first:min(first+maxRounds, len(rounds))], len(rounds[first].Pairings) <= maxPairings
	if !tree {
		shown = []Round{stillIn(rounds)}
	}
	alt, text := describeRounds(writer, shown)
	return Figure{&chat.Picture{
		Alt: alt, Text: text,
		PNG: lazyPNG(func() scene { return composeBracket(writer, shown, tree, first+maxRounds >= len(rounds)) }),
	}, keyFor(writer, playersOf(shown))}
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

// describeRounds lists the pairings, since names in other scripts would not line up in a tree of text.
func describeRounds(writer prose.Writer, rounds []Round) (alt string, text []string) {
	var sentences []games.Phrase
	for _, round := range rounds {
		var described []string
		for _, pairing := range round.Pairings {
			if pairing.Told.ID != "" {
				described = append(described, writer.Text(pairing.Told))
			}
		}
		if described == nil {
			continue
		}
		sentences = append(sentences, games.Say("picture.round", games.Args{"Round": round.Name, "Pairings": games.Literals(games.Commas, described)}))
		text = append(append(text, ""), wrap(writer.Text(round.Name))...)
		for _, pairing := range described {
			text = append(text, wrap(pairing)...)
		}
	}
	if sentences == nil {
		alt = writer.Text(games.Say("picture.nobody_left", nil))
		return alt, wrap(alt)
	}
	listed := prose.Clip(strings.TrimSpace(strings.Join(text, "\n")), textLimit-1)
	return prose.Clip(writer.Text(games.Together(sentences...)), altLimit), strings.Split(listed, "\n")
}
