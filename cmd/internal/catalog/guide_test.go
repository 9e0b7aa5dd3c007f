package catalog_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/cmd/internal/catalog"
	"handplay/games"
)

// holdsUnder gives the rules under which each sentence of a rules page is true. "a=b|c" allows either value.
var holdsUnder = map[games.MessageID]string{
	"chopsticks.step_tap": "", "chopsticks.how_tap": "", "chopsticks.how_splits": "", "chopsticks.how_draw": "", "chopsticks.how_typing": "",
	"chopsticks.step_split": "splits=free|keep", "chopsticks.step_halves": "splits=halves", "chopsticks.step_no_splits": "splits=off|free|keep",
	"chopsticks.how_free": "splits=free", "chopsticks.how_keep": "splits=keep", "chopsticks.how_halves": "splits=halves",
	"chopsticks.how_typing_split": "splits=free|keep|halves",

	"duel.step_attack": "", "duel.step_grapple": "", "duel.how_attack": "", "duel.how_dodge": "", "duel.how_parry": "", "duel.how_grapple": "",
	"duel.how_holds": "", "duel.how_crowd": "", "duel.how_falling": "", "duel.how_last_round": "",
	"duel.step_defend": "block_fast_combo=on", "duel.how_block": "block_fast_combo=on",
	"duel.step_defend_gap": "block_fast_combo=off", "duel.how_block_gap": "block_fast_combo=off",
	"duel.how_held_thumb": "parry_held_thumb=on", "duel.how_held_thumb_lands": "parry_held_thumb=off",

	"fiveten.step_show": "", "fiveten.how_draw": "", "fiveten.how_once": "twice=off", "fiveten.how_blocked": "fouls=blocked",
	"fiveten.how_both_call": "calling=both", "fiveten.how_ties": "calling=both", "fiveten.how_typing_both": "calling=both",
	"fiveten.how_twice": "twice=on calling=both", "fiveten.how_strict": "fouls=strict calling=both",
	"fiveten.how_turns": "calling=turns", "fiveten.how_misses": "calling=turns", "fiveten.how_typing": "calling=turns",
	"fiveten.how_twice_turns": "twice=on calling=turns", "fiveten.how_strict_turns": "fouls=strict calling=turns",

	"rps.how_signs": "", "rps.step_crowd": "", "rps.how_ties": "", "rps.how_places": "", "rps.how_clock": "", "rps.how_typing": "",
	"rps.how_winner": "goal=winner", "rps.how_loser": "goal=loser",
}

var sentenceID = regexp.MustCompile(`\.(step|how)_`)

func TestRulesPagesAreTrueUnderEveryRule(t *testing.T) {
	for _, game := range catalog.Games {
		t.Run(string(game.Info().ID), func(t *testing.T) {
			settingsByText := map[string]games.Settings{}
			for _, variant := range variants(game) {
				settings, guide := variant.Settings(), variant.HowToPlay()
				phrases := slices.Concat(guide.Pages...)
				for _, step := range guide.Steps {
					phrases = append(phrases, step.Hands, step.Caption)
				}
				all := games.Together(phrases...)
				for _, id := range messagesIn(all) {
					if condition, known := holdsUnder[id]; sentenceID.MatchString(string(id)) && (!known || !meets(settings, condition)) {
						t.Fatalf("%s is not known to hold under %v", id, settings)
					}
				}
				text := prose.In("").Text(all)
				if other, seen := settingsByText[text]; seen && !maps.Equal(other, settings) {
					t.Fatalf("the pages do not tell %v from %v", settings, other)
				}
				settingsByText[text] = settings
				for _, span := range prose.In("").Line(all) {
					if typed, isMove := span.(chat.Code); isMove && !isEverLegal(variant, string(typed)) {
						t.Fatalf("%q is never a legal move under %v", typed, settings)
					}
				}
			}
		})
	}
}

// variants combines every value of each rule, and a number's least, usual and greatest.
func variants(game games.Game) (all []games.Variant) {
	combinations := []games.Settings{{}}
	for _, rule := range game.Rules() {
		values := rule.Examples()
		if rule.Kind == games.Number {
			values = []string{values[0], rule.Default, values[len(values)-1]}
		} else if rule.Name == "preset" {
			continue // it only sets other rules
		}
		var grown []games.Settings
		for _, settings := range combinations {
			for _, value := range values {
				settings[rule.Name] = value
				grown = append(grown, maps.Clone(settings))
			}
		}
		combinations = grown
	}
	for _, settings := range combinations {
		if variant, err := game.Configure(settings); err == nil {
			all = append(all, variant)
		}
	}
	return all
}

func messagesIn(value games.Value) (ids []games.MessageID) {
	var parts []games.Value
	switch value := value.(type) {
	case games.Phrase:
		ids, parts = []games.MessageID{value.ID}, slices.Collect(maps.Values(value.Args))
	case games.List:
		parts = value.Items
	}
	for _, part := range parts {
		ids = append(ids, messagesIn(part)...)
	}
	return ids
}

func meets(settings games.Settings, condition string) bool {
	for term := range strings.FieldsSeq(condition) {
		if name, values, _ := strings.Cut(term, "="); !slices.Contains(strings.Split(values, "|"), settings[name]) {
			return false
		}
	}
	return true
}

// isEverLegal plays at random until a seat could make the typed move.
func isEverLegal(variant games.Variant, typed string) bool {
	random := rand.New(rand.NewPCG(1, 2))
	state := variant.Start(2, 1)
	for range 5000 {
		view := state.View()
		if len(view.Awaited()) == 0 {
			state = variant.Start(2, 1)
			continue
		}
		seat := view.Awaited()[0]
		legal := view.Legal(seat)
		if move, err := view.Parse(seat, typed, nil); err == nil && slices.Contains(legal, move) {
			return true
		}
		state, _ = state.Play(seat, legal[random.IntN(len(legal))])
	}
	return false
}
