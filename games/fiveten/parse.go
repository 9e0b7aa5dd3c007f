package fiveten

import (
	"slices"
	"strconv"

	"handplay/games"
)

var vocabulary = games.NewVocabulary(
	"fiveten.advice",
	map[string]string{
		"show": "show|shows|showing|throw|throwing|hold|s", "call": "call|calls|calling|guess|guessing|say|shout|bet|predict|total|sum|c",
		"fist": "fist|closed|rock|✊", "palm": "palm|open|paper|✋",
		"fist fist": "fists|2 fists|both fists|both closed", "palm palm": "palms|2 palms|both palms|both open",
		"": "and|i|a|hand|hands|foul",
	})

func (v *view) Parse(seat games.Seat, typed string, _ []string) (games.Move, error) {
	move, err := parse(typed)
	if err != nil {
		return "", vocabulary.Offer(v, seat, typed, err, parse)
	}
	return move, nil
}

func parse(typed string) (games.Move, error) {
	tokens, err := vocabulary.Read(games.Words(typed))
	if err != nil {
		return "", err
	}
	tokens, call := takeLabelled(verbsFirst(tokens), "call")
	var hands, numbers []string
	for _, token := range tokens {
		switch token {
		case "fist":
			hands = append(hands, "0")
		case "palm":
			hands = append(hands, "5")
		case "show":
		default:
			numbers = append(numbers, token)
		}
	}
	// With no "call", a last number is the call unless it is all that says what to show.
	_, shown := takeLabelled(tokens, "show")
	if last := len(numbers) - 1; call == "" && (last > 0 || last == 0 && len(hands) > 0 && shown == "") {
		numbers, call = numbers[:last], numbers[last]
	}
	show := showOf(hands, numbers)
	move := games.Move("show " + show)
	if call != "" {
		move += games.Move(" call " + call)
	}
	// In "10 show 5" the last number is not the call.
	if _, ok := picksByName[move]; !ok || shown != "" && !slices.Contains(numbers, shown) {
		return "", vocabulary.NotAMove(typed)
	}
	return move, nil
}

// verbsFirst reads "5 show 15 call", as many languages order it, as "show 5 call 15".
func verbsFirst(tokens []string) []string {
	isVerb := func(token string) bool { return token == "show" || token == "call" }
	if len(tokens) == 0 || isVerb(tokens[0]) || !isVerb(tokens[len(tokens)-1]) {
		return tokens
	}
	for i := 1; i < len(tokens); i++ {
		if isVerb(tokens[i]) {
			tokens[i-1], tokens[i] = tokens[i], tokens[i-1]
		}
	}
	return tokens
}

// takeLabelled removes the label and the number after it.
func takeLabelled(tokens []string, label string) (rest []string, number string) {
	at := slices.Index(tokens, label)
	if at < 0 || at+1 == len(tokens) {
		return tokens, ""
	}
	if _, err := strconv.Atoi(tokens[at+1]); err != nil {
		return tokens, ""
	}
	return slices.Concat(tokens[:at], tokens[at+2:]), tokens[at+1]
}

var sums = map[[2]string]string{{"0", "0"}: "0", {"0", "5"}: "5", {"5", "0"}: "5", {"5", "5"}: "10"}

// showOf adds up two hands, named or numbered. A lone number is their sum, and
// must agree with any that are named. The result is empty if they make no sense.
func showOf(hands, numbers []string) string {
	switch {
	case len(hands) == 0 && len(numbers) == 1:
		return numbers[0]
	case len(hands) == 0 && len(numbers) == 2:
		return sums[[2]string(numbers)]
	case len(hands) == 2:
		if sum := sums[[2]string(hands)]; len(numbers) == 0 || slices.Equal(numbers, []string{sum}) {
			return sum
		}
	}
	return ""
}
