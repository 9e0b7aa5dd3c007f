package rules

import (
	"bytes"

	"slices"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"handplay/games"
	"handplay/games/duel"
	"handplay/games/gametest"
	"handplay/store"
)

// declareHints adds a rule for the length of a test, as a newcomer would add one for good.
func declareHints(t *testing.T) games.Rule {
	before := matchRules
	t.Cleanup(func() { matchRules = before })
	matchRules = slices.Clone(before)
	return declare(&matchRules, games.Rule{Name: "hints", Kind: games.Toggle, Default: games.On})
}

func TestEveryValueOfEveryRuleReachesTheRematch(t *testing.T) {
	declareHints(t)
	set := Defaults{}.On(nil, duel.New())
	for _, rule := range matchRules {
		values := rule.Examples()
		if rule.Kind == games.FreeText {
			values = []string{"sings"}
		}
		for _, value := range values {
			terms := gametest.Must(set.Terms(games.Settings{rule.Name: value}))
			var encoded bytes.Buffer
			if err := store.Encode(&encoded, &terms); err != nil {
				t.Fatal(err)
			}
			stored := gametest.Must(store.Decode[store.Terms](encoded.Bytes()))
			rematch := gametest.Must(set.Terms(ChangesFor(*stored)))
			if got := ValueIn(rematch, rule); got != value || !cmp.Equal(terms, rematch) {
				t.Errorf("%s=%s is %s in the rematch, which differs by:\n%s", rule.Name, value, got, cmp.Diff(terms, rematch))
			}
		}
	}
}

func TestOneDeclarationIsEnough(t *testing.T) {
	old := gametest.Must(Defaults{}.On(nil, duel.New()).Terms(nil))
	hints := declareHints(t)
	if got := ValueIn(old, hints); got != games.On {
		t.Errorf("a match from before the rule has hints=%s", got)
	}
	for _, list := range [][]games.Rule{For(nil), For(duel.New()), ForEvent(duel.New())} {
		if !slices.ContainsFunc(list, func(rule games.Rule) bool { return rule.Name == hints.Name }) {
			t.Error("it cannot be typed everywhere")
		}
	}
	server := &store.Server{Rules: map[store.GameID]store.Settings{"all": {"hints": games.Off}}}
	if got := ValueIn(gametest.Must(Defaults{}.On(server, duel.New()).Terms(nil)), hints); got != games.Off {
		t.Errorf("a server's hints=off gives a match hints=%s", got)
	}
}

func TestARematchFollowsAServerThatHasSinceSwitchedOffRatingAndDMs(t *testing.T) {
	first := gametest.Must(Defaults{}.On(nil, duel.New()).Terms(nil))
	off := Defaults{All: {Rated.Name: games.Off, DMs.Name: games.Off}}.On(nil, duel.New())
	if rematch, err := off.Terms(ChangesFor(first)); err != nil || rematch.DMs || rematch.Unrated != store.RatedOff {
		t.Errorf("got %+v, %v", rematch, err)
	}
}

func TestEveryRuleCanBeShownInAMenu(t *testing.T) {
	for _, rule := range slices.Concat(For(nil), EventRules) {
		for id, most := range map[games.MessageID]int{rule.Label: 30, rule.Help: 100} {
			if text := gametest.English(games.Say(id, nil)); text == string(id) || utf8.RuneCountInString(text) > most {
				t.Errorf("%s has the label or help %q, which is missing or over %d characters", rule.Name, text, most)
			}
		}
		if len(rule.Examples()) == 0 && rule.Kind != games.FreeText {
			t.Errorf("%s offers no values", rule.Name)
		}
		for _, value := range rule.Examples() {
			if _, err := rule.Parse(value); err != nil {
				t.Errorf("%s offers %s, and refuses it", rule.Name, value)
			}
		}
	}
}
