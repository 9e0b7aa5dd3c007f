package games

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

var (
	skinTone = regexp.MustCompile(`:skin-tone-\d:|_tone\d|[\x{1F3FB}-\x{1F3FF}\x{200B}\x{FE0F}]`)
	// A minus sign counts only before a number that starts a word: "1-3" is two numbers.
	wordPattern = regexp.MustCompile(`:[a-z\d_+]+:|\pL[\pL\pM]*|(?:^| )-\d+|\d+|\p{So}`)

	// spellings gives one form to the numbers, emoji and shortcodes that mean the same.
	spellings = invert(map[string]string{
		"0": "zero", "1": "one", "2": "two", "3": "three", "4": "four", "5": "five",
		"6": "six", "7": "seven", "8": "eight", "10": "ten|🔟|:keycap_ten:", "15": "fifteen", "20": "twenty",
		"✊": "👊|🤛|🤜|:fist:|:raised_fist:|:fist_raised:|:punch:|:facepunch:|:oncoming_fist:",
		"✋": "🖐|🤚|:hand:|:raised_hand:|:hand_splayed:|:raised_hand_with_fingers_splayed:|:raised_back_of_hand:",
		"👍": ":+1:|:thumbsup:|:thumbs_up:|:thumbup:",
		"☝": "👆|:point_up:|:point_up_2:",
		"👈": "⬅|:point_left:|:arrow_left:",
		"👉": "➡|:point_right:|:arrow_right:",
		"🤘": ":the_horns:|:sign_of_the_horns:|:metal:",
		"🤙": ":call_me_hand:|:call_me:",
		"🤟": ":i_love_you_hand_sign:|:love_you_gesture:",
		"🫴": ":palm_up_hand:",
		"🫳": ":palm_down_hand:",
	})
)

// Words splits a typed move into lower-case words, numbers and emoji. It drops
// punctuation, markup and skin tones, and turns shortcodes into their emoji.
func Words(typed string) []string {
	text := skinTone.ReplaceAllString(strings.ToLower(PlainLetters(typed)), "")
	var words []string
	for _, word := range wordPattern.FindAllString(text, -1) {
		if spelling, ok := spellings[word]; ok {
			words = append(words, spelling)
		} else if word[0] == ':' {
			words = append(words, Words(strings.Trim(word, ":"))...)
		} else {
			words = append(words, strings.TrimSpace(word))
		}
	}
	return words
}

// Vocabulary is the phrases that a game's moves are typed in.
type Vocabulary struct {
	meanings map[string]string
	phrases  []string
	longest  int // in words
	advice   Phrase
}

// NewVocabulary takes each meaning with its phrases, which are separated by "|"
// and spelt as Words spells them. A meaning is any number of tokens, separated
// by spaces. The advice ends a refusal for which there is no suggestion.
func NewVocabulary(advice MessageID, phrases map[string]string) Vocabulary {
	v := Vocabulary{meanings: invert(phrases), advice: Say(advice, nil)}
	for _, phrase := range slices.Sorted(maps.Keys(v.meanings)) {
		v.longest = max(v.longest, strings.Count(phrase, " ")+1)
		if v.meanings[phrase] != "" && len(fold(phrase)) > 2 {
			v.phrases = append(v.phrases, phrase)
		}
	}
	return v
}

// Read turns words into tokens, the longest phrase first. A number stands for itself.
func (v Vocabulary) Read(words []string) ([]string, error) {
	var tokens []string
	for len(words) > 0 {
		meaning, length := v.match(words)
		if length == 0 {
			return nil, v.notAWord(words[0])
		}
		tokens, words = append(tokens, strings.Fields(meaning)...), words[length:]
	}
	return tokens, nil
}

func (v Vocabulary) notAWord(word string) error {
	if near, ok := Nearest(word, v.phrases); ok {
		return Refuse("game.not_a_word_near", Args{"Typed": Quote(word), "Near": Literal(near)})
	}
	return Refuse("game.not_a_word", Args{"Typed": Quote(word), "Advice": v.advice})
}

// NotAMove refuses known words that do not add up to a move.
func (v Vocabulary) NotAMove(typed string) error {
	return Refuse("game.not_a_move", Args{"Typed": Quote(typed), "Advice": v.advice})
}

// Offer improves on the refusal of typed words if just one run of the known ones is a move
// that the seat can make. A word one slip from a known one may belong to the move, so it prevents that.
func (v Vocabulary) Offer(view View, seat Seat, typed string, refusal error, parse func(string) (Move, error)) error {
	runs := []string{""}
	for words := Words(typed); len(words) > 0; {
		_, length := v.match(words)
		if length > 0 {
			runs[len(runs)-1] += " " + strings.Join(words[:length], " ")
		} else if v.isSlip(words[0]) {
			return refusal
		} else {
			runs = append(runs, "")
		}
		words = words[max(1, length):]
	}
	var moves []Move
	for _, run := range runs {
		if move, err := parse(run); err == nil && !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	if len(moves) != 1 {
		return refusal
	}
	if _, err := view.Step(seat, moves[0]); err != nil {
		return refusal
	}
	return &Refusal{Reason: Say("game.among_words", Args{"Typed": Quote(typed), "Move": Literal(moves[0])}), Offer: moves[0]}
}

func (v Vocabulary) isSlip(word string) bool {
	const shortest, longest = 4, 20
	return shortest <= len(word) && len(word) <= longest && slices.ContainsFunc(v.phrases, func(phrase string) bool {
		return len(phrase) > shortest && levenshtein.ComputeDistance(word, phrase) == 1
	})
}

func (v Vocabulary) match(words []string) (meaning string, length int) {
	for length := min(v.longest, len(words)); length > 0; length-- {
		if meaning, ok := v.meanings[withoutAccents(strings.Join(words[:length], " "))]; ok {
			return meaning, length
		}
	}
	if strings.Trim(words[0], "-0123456789") == "" {
		return words[0], 1
	}
	return "", 0
}

func invert(phrases map[string]string) map[string]string {
	meanings := map[string]string{}
	for meaning, list := range phrases {
		for phrase := range strings.SplitSeq(list, "|") {
			meanings[phrase] = meaning
		}
	}
	return meanings
}
