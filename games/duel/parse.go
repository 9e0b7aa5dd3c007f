package duel

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"handplay/games"
)

// A finger's token is its initial. Any other way to name a gesture gives the gesture's own name.
var vocabulary = games.NewVocabulary(
	"duel.advice",
	map[string]string{
		"p": "pinky|pinkie|little", "i": "index|pointer|forefinger|☝", "t": "thumb|thumbs|thumbs up|👍",
		"pinky":             "fast|quick|light",
		"index":             "moderate|medium|mid",
		"thumb":             "slow|heavy|slow heavy",
		"pinky+index":       "fast combo|combo fast|fast 2 combo|quick combo|🤘",
		"pinky+thumb":       "moderate 2 combo|medium 2 combo|🤙",
		"thumb+index":       "slow combo|combo slow|slow 2 combo|heavy combo|heavy 2 combo",
		"thumb+index+pinky": "3 combo|moderate 3 combo|medium 3 combo|triple|triple combo|all 3|🤟",
		"block":             "block|fist|clenched fist|guard|defend|✊|🛡|shield",
		"dodge":             "dodge|evade|duck|sidestep|palm up|open hand palm up|🫴",
		"parry":             "parry|counter|deflect|riposte|palm down|open hand palm down|🫳",
		"grapple":           "grapple|grab|hold|tackle|wrestle|chop|karate chop",
		"open":              "open hand|palm|✋",
		"moderate-combo":    "moderate combo|medium combo|mid combo|combo mid",
		"combo":             "combo|2 combo",
		"":                  "attack|hit|strike|with|finger|fingers|and|plus|at|on|to|vs|against|seat|player|target|most damaging",
	})

var byFingers = map[string]gesture{"p": pinky, "i": index, "t": thumb, "ip": pinkyIndex, "pt": pinkyThumb, "it": thumbIndex, "ipt": allThree}

// Parse takes the words as a gesture and a seat if it can, and otherwise looks
// for a player's name. An "@" asks for a name first.
func (v *view) Parse(seat games.Seat, typed string, names []string) (games.Move, error) {
	words := games.Words(typed)
	p, err := readPick(typed, words)
	if err != nil || strings.Contains(typed, "@") {
		switch named := readNamed(typed, words, names); {
		case len(named) == 1:
			p, err = named[0], nil
		case len(named) > 1:
			err = games.Refuse("duel.shared_name", games.Args{"Typed": games.Quote(typed), "First": games.Literal(named[0].move()), "Second": games.Literal(named[1].move())})
		case err != nil:
			err = cmp.Or(explainName(typed, words, names), vocabulary.Offer(v, seat, typed, err, func(run string) (games.Move, error) {
				p, err := readPick(run, games.Words(run))
				return p.move(), err
			}))
		}
	}
	if err != nil {
		return "", err
	}
	if !v.seats().has(seat) {
		return p.move(), nil
	}
	return v.spell(seat, p), nil
}

// readNamed returns each reading of the words as a gesture with a player's name after or before it.
func readNamed(typed string, words, names []string) []pick {
	var readings []pick
	for i, name := range names {
		wanted := games.Words(name)
		spare := len(words) - len(wanted)
		var rest []string
		switch {
		case len(wanted) == 0 || spare < 1:
			continue
		case slices.Equal(words[spare:], wanted):
			rest = words[:spare]
		case slices.Equal(words[:len(wanted)], wanted):
			rest = words[len(wanted):]
		}
		if p, err := readPick(typed, rest); err == nil && p.target == 0 {
			readings = append(readings, pick{p.gesture, games.Seat(i + 1)})
		}
	}
	return readings
}

// explainName refuses a last word that looks like a player's name, and returns nil for any other.
func explainName(typed string, words, names []string) error {
	if len(words) < 2 {
		return nil
	}
	last := words[len(words)-1]
	_, unknown := vocabulary.Read([]string{last})
	before, _ := readPick(typed, words[:len(words)-1])
	if unknown == nil || before.gesture == 0 {
		return nil
	}
	if near, ok := games.Nearest(last, names); ok {
		return games.Refuse("duel.nobody_near", games.Args{"Typed": games.Quote(last), "Player": games.Seat(slices.Index(names, near) + 1)})
	}
	if strings.Contains(typed, "@") {
		return games.Refuse("duel.nobody", games.Args{"Typed": games.Quote(last)})
	}
	return nil
}

// labelWords holds the attacks by the words on their English buttons, as those are and as they once were.
var labelWords = func() map[string]gesture {
	speeds := map[speed]string{fast: "fast", moderate: "moderate", slow: "slow"}
	byWords := map[string]gesture{}
	for g := pinky; g <= allThree; g++ {
		byWords[fmt.Sprint(g.damage(), " ", strings.Replace(speeds[g.speed()], "moderate", "mid", 1))] = g
		byWords[fmt.Sprint(strings.ReplaceAll(g.name(), "+", " "), " ", g.damage(), " ", speeds[g.speed()])] = g
	}
	return byWords
}()

func readPick(typed string, words []string) (pick, error) {
	// The number on a button is damage, and not a seat.
	if g, ok := labelWords[strings.Join(words, " ")]; ok {
		return pick{gesture: g}, nil
	}
	tokens, err := vocabulary.Read(words)
	if err != nil {
		return pick{}, err
	}
	var p pick
	if last := len(tokens) - 1; last > 0 {
		if seat, err := strconv.Atoi(tokens[last]); err == nil && seat > 0 {
			p.target, tokens = games.Seat(seat), tokens[:last]
		}
	}
	if p.gesture = gestureOf(tokens); p.gesture != 0 {
		return p, nil
	}
	switch strings.Join(tokens, " ") {
	case "open":
		return p, games.Refuse("duel.which_palm", games.Args{"Typed": games.Quote(typed)})
	case "moderate-combo":
		return p, games.Refuse("duel.which_combo", games.Args{"Typed": games.Quote(typed)})
	default:
		return p, vocabulary.NotAMove(typed)
	}
}

// gestureOf returns the gesture on which all the tokens agree, or zero.
func gestureOf(tokens []string) gesture {
	var fingers []string
	var meant []gesture
	combo := false
	for _, token := range tokens {
		switch {
		case token == "combo":
			combo = true
		case byFingers[token] != 0:
			fingers = append(fingers, token)
		default:
			meant = append(meant, gestureNamed(token))
		}
	}
	if len(fingers) > 0 {
		slices.Sort(fingers)
		meant = append(meant, byFingers[strings.Join(fingers, "")])
	}
	if meant = slices.Compact(meant); len(meant) != 1 || combo && !meant[0].isCombo() {
		return 0
	}
	return meant[0]
}
