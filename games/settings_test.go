package games_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/games/fiveten"
	"handplay/games/gametest"
)

var rules = append(chopsticks.New().Rules(),
	games.Rule{Name: "best_of", Kind: games.Choice, Choices: []string{"1", "3", "5"}},
	games.Rule{Name: "clock", Kind: games.Duration, Min: 15, Max: 72 * 3600},
	games.Rule{Name: "penalty", Kind: games.FreeText, Max: 100},
	games.Rule{Name: "pair_limit", Kind: games.Number, Max: 1000},
)

var accepted = map[string]string{
	"  ":                                     "",
	"Best-Of = 3, MISÈRE: yes; fingers=07":   "best_of:3 fingers:7 misere:on",
	"fingers=6 best of 	=5 split limit=none": "best_of:5 fingers:6 split_limit:0",
	"splits=no overflow=Roll-Over":           "overflow:rollover splits:off",
	"`fingers=6 mirror=false`":               "fingers:6 mirror:off",
	"`fingers=6` *mirror=off*":               "fingers:6 mirror:off",
	"fingers=6,mirror=“on”,fingers=6":        "fingers:6 mirror:on",
	"clock=90 s":                             "clock:1m30s",
	"clock=3\u00a0min mirror=on":             "clock:3m mirror:on",
	"clock=1h30m":                            "clock:1h30m",
	"clock=1 hour and 10 seconds":            "clock:1h10s",
	"clock=1.5 Minutes":                      "clock:1m30s",
	"clock=2 days":                           "clock:48h",
	"clock=600s":                             "clock:10m",
	"penalty=Buys  the coffee clock=1m":      "clock:1m penalty:Buys the coffee",
	"penalty=sings, then x=y: loudly":        "penalty:sings, then x=y: loudly",
	"penalty=“sets clock=1m” fingers=3":      "fingers:3 penalty:sets clock=1m",
	"penalty='buys Bob's tea'":               "penalty:buys Bob's tea",
	`penalty="Help" on repeat clock=1m`:      `clock:1m penalty:"Help" on repeat`,
	"penalty=a\u202eb\x00\nc 👩‍🍳":            "penalty:ab c 👩‍🍳",
	"penalty=None":                           "penalty:",
	"penalty= clock=1m":                      "clock:1m penalty:",
}

func TestSettingsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range accepted {
		if got, err := games.ParseSettings(rules, typed); err != nil || fmt.Sprint(got) != "map["+want+"]" {
			t.Errorf("%q reads as %v, %v; want %s", typed, got, err, want)
		}
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for typed, want := range map[string]string{
		"fingres=5":                           `no rule called "fingres"; did you mean fingers?`,
		"fingers=5 colour=red":                `no rule called "colour"; choose preset, overflow`,
		"fingers=10":                          `fingers cannot be "10"; it takes 3 to 9.`,
		"best_of=-3":                          "it takes 1, 3 or 5",
		"best_of=4":                           "it takes 1, 3 or 5",
		"preset=classik":                      "did you mean classic?",
		"mirror=maybe":                        "on or off",
		"clock=90":                            `"90" is ambiguous`,
		"clock=1:30":                          `clock cannot be "1:30"`,
		"clock=5s":                            "15s to 72h",
		"clock=-1m":                           "15s to 72h",
		"clock=500ms":                         "15s to 72h",
		"fingers= mirror=on":                  "fingers needs a value",
		"fingers=5 fingers=6":                 "given twice",
		"fingers":                             "name=value",
		"penalty=" + strings.Repeat("é", 101): `é…" has 101 characters`,
	} {
		if _, err := games.ParseSettings(rules, typed); err == nil || !strings.Contains(gametest.Reason(err), want) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

func TestExamplesAreFewAndCanonical(t *testing.T) {
	for _, rule := range rules {
		examples := rule.Examples()
		if len(examples) == 0 || len(examples) > 25 {
			t.Errorf("%s has %d examples", rule.Name, len(examples))
		}
		for _, example := range examples {
			if got, err := rule.Parse(example); err != nil || got != example && rule.Kind != games.FreeText {
				t.Errorf("%s=%s reads as %q, %v", rule.Name, example, got, err)
			}
		}
	}
}

func FuzzParseSettings(f *testing.F) {
	for typed := range accepted {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		settings, err := games.ParseSettings(rules, typed)
		if _, refused := errors.AsType[*games.Refusal](err); err != nil && (!refused || utf8.RuneCountInString(gametest.Reason(err)) > 250) {
			t.Fatalf("%q gives %q", typed, err)
		}
		again := games.Settings{}
		for name, value := range settings {
			rule, _ := games.FindRule(rules, name)
			again[name], _ = rule.Parse(value)
			if _, err := time.ParseDuration(value); err != nil && rule.Kind == games.Duration {
				t.Error(err)
			}
		}
		if !maps.Equal(settings, again) {
			t.Errorf("%q reads as %q, which is not canonical: %q", typed, settings, again)
		}
	})
}

func TestCatalog(t *testing.T) {
	catalog := games.Catalog{chopsticks.New(), duel.New(), fiveten.New()}
	for typed, id := range map[string]games.ID{
		"Chop-Sticks": "chopsticks", "the finger game": "chopsticks", "sticks": "chopsticks", " BRAWL ": "duel", "`brawl`": "duel",
		"5-10-15-20": "fiveten", "5 10 15 20": "fiveten", "Five Ten": "fiveten",
	} {
		want, _ := catalog.Get(id)
		if got, err := catalog.Find(typed); err != nil || got != want {
			t.Errorf("%q finds %T, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{"dual": "did you mean duel?", "chop": "did you mean chopsticks?", "chess": "choose chopsticks, duel or fiveten", "": "choose"} {
		if _, err := catalog.Find(typed); err == nil || !strings.Contains(gametest.Reason(err), want) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
	if _, ok := catalog.Get("brawl"); ok {
		t.Error("Get took an alias")
	}
}
