package rps

import (
	"slices"
	"strings"

	"handplay/games"
)

// The odder phrases are emoji's shortcodes, which reach a vocabulary as words.
var vocabulary = games.NewVocabulary(
	"rps.advice",
	map[string]string{
		"rock":     "rock|rocks|stone|fist|r|✊|🪨|🗿|moyai",
		"paper":    "paper|palm|p|✋|📄|📃|📰|🧻|page facing up|page with curl|newspaper|roll of paper",
		"scissors": "scissors|scissor|s|✌|✂|v|victory",
		"lizard":   "lizard|l|🦎|🤏|pinching",
		"spock":    "spock|🖖|vulcan|vulcan salute",
		"":         "i|a|throw|pick|choose|play|shoot|hand",
	})

func (v *view) Parse(seat games.Seat, typed string, _ []string) (games.Move, error) {
	move, err := parse(typed)
	if err != nil {
		return "", vocabulary.Offer(v, seat, typed, err, parseAmongWords)
	}
	return move, nil
}

func parse(typed string) (games.Move, error) {
	tokens, err := vocabulary.Read(games.Words(typed))
	if err != nil {
		return "", err
	}
	if tokens = slices.Compact(tokens); len(tokens) != 1 || signOf(games.Move(tokens[0])) == none {
		return "", vocabulary.NotAMove(typed)
	}
	return games.Move(tokens[0]), nil
}

// parseAmongWords takes no lone letter for a sign, such as the end of "let's".
func parseAmongWords(run string) (games.Move, error) {
	return parse(strings.Join(slices.DeleteFunc(strings.Fields(run), func(word string) bool { return len(word) == 1 }), " "))
}
