package catalog_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"handplay/bot/locales"
	"handplay/cmd/internal/catalog"
	"handplay/games"
	"handplay/games/gametest"
)

// understand reads as the bot does: what was typed, and then that with the language's own words put into English.
func understand[Meaning any](tag, topic, typed string, read func(string) (Meaning, error)) (Meaning, error) {
	if meaning, err := read(typed); err == nil {
		return meaning, nil
	}
	english, _ := locales.In(tag).InEnglish(topic, typed)
	return read(english)
}

// ownWords returns a language's words for a topic, by their English.
func ownWords(tag, topic string) map[string][]string {
	words := map[string][]string{}
	for _, m := range gametest.Must(locales.Read(locales.Files, tag+"/words.yaml")) {
		if strings.HasPrefix(m.ID, "words."+topic+"_") || topic != "name" && strings.HasPrefix(m.ID, "words.any_") {
			words[locales.In(locales.English).Text(m.ID)] = strings.Split(m.Other, "|")
		}
	}
	return words
}

func eachLanguage(t *testing.T, test func(t *testing.T, tag string, game games.Game, id string)) {
	for _, language := range locales.Languages[1:] {
		t.Run(language.Tag, func(t *testing.T) {
			for _, game := range catalog.Games {
				test(t, language.Tag, game, string(game.Info().ID))
			}
		})
	}
}

func TestEveryGameAnswersToItsOwnNames(t *testing.T) {
	eachLanguage(t, func(t *testing.T, tag string, _ games.Game, id string) {
		for _, name := range append(ownWords(tag, "name")[id], locales.In(tag).Text(id+".title")) {
			if found, err := understand(tag, "name", name, catalog.Games.Find); err != nil || string(found.Info().ID) != id {
				t.Errorf("%q does not name %s", name, id)
			}
		}
	})
}

// sayings holds, beside each game's opening moves, the other ways in which its words are used.
var sayings = map[string][]string{
	"chopsticks": {"tap left with right", "tap right with left", "their left my right", "swap", "left on right", "1 on 1", "2 hand 0", "split 1 3", "split 4 1"},
	"duel":       {"fast", "mid", "slow", "slow combo", "combo fast", "block against"},
	"fiveten":    {"fist and palm 15", "5 show 15 call"},
	"rps":        {"lizard", "spock", "throw rock"},
}

var example = regexp.MustCompile("`[^`/={]+`")

func TestOwnWordsMakeTheSameMovesAsEnglish(t *testing.T) {
	eachLanguage(t, func(t *testing.T, tag string, game games.Game, id string) {
		view := gametest.Must(game.Configure()).Start(2, 1).View()
		parse := func(typed string) (games.Move, error) { return view.Parse(1, typed, []string{"alice", "bob"}) }
		shown := locales.In(tag).InOwnWords(id, game.Info().Example)
		if got, _ := understand(tag, id, shown, parse); got != gametest.Must(parse(game.Info().Example)) {
			t.Errorf("the example %q is read as %q", shown, got)
		}
		phrases := slices.Clone(sayings[id])
		for _, move := range view.Legal(1) {
			phrases = append(phrases, strings.ReplaceAll(string(move), "+", " "))
		}
		for english, words := range ownWords(tag, id) {
			for _, phrase := range phrases {
				for _, word := range words {
					typed := strings.Replace(" "+phrase+" ", " "+english+" ", " "+word+" ", 1)
					if got, _ := understand(tag, id, typed, parse); got != gametest.Must(parse(phrase)) {
						t.Errorf("%q is read as %q, not as %q", typed, got, phrase)
					}
				}
			}
		}
		shownMessages, _ := locales.In(tag).UpToDate(id) // a new game has no translation yet
		for _, m := range shownMessages {
			for _, typed := range example.FindAllString(m.Other, -1) {
				if _, err := understand(tag, id, typed, parse); err != nil && !strings.Contains(m.Other, "`{{") {
					t.Errorf("%s shows %s, which is no move", m.ID, typed)
				}
			}
		}
	})
}
