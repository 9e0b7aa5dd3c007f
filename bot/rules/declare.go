package rules

import (
	"strconv"
	"time"

	"handplay/games"
	"handplay/store"
)

// Every rule that has been declared, in the order of its declaration.
var (
	matchRules, serverRules []games.Rule
	// EventRules holds those that only an event takes.
	EventRules []games.Rule
)

// declare adds a rule to a list. Parsing, defaults, help and menus all read the lists,
// and a rule in matchRules is also kept in a match's terms, its rematches and its repeats.
func declare(list *[]games.Rule, rule games.Rule) games.Rule {
	*list = append(*list, rule)
	return rule
}

// ValueIn returns what a rule of every match is set to in a match's terms.
// A match that was opened before the rule existed has its default.
func ValueIn(terms store.Terms, rule games.Rule) string {
	if field, ok := termsFields[rule.Name]; ok {
		return field.get(terms)
	}
	if value, ok := terms.Rules[rule.Name]; ok {
		return value
	}
	return rule.Default
}

func setIn(terms *store.Terms, rule games.Rule, value string) {
	if field, ok := termsFields[rule.Name]; ok {
		field.set(terms, value)
		return
	}
	if terms.Rules == nil {
		terms.Rules = store.Settings{}
	}
	terms.Rules[rule.Name] = value
}

// termsFields holds the rules that stored records have a field for. A new rule needs no entry, as it goes in Terms.Rules.
var termsFields = map[string]struct {
	get func(store.Terms) string
	set func(*store.Terms, string)
}{
	BestOf.Name: {
		func(t store.Terms) string { return strconv.Itoa(t.BestOf) },
		func(t *store.Terms, value string) { t.BestOf = asNumber(value) },
	},
	Clock.Name: {
		func(t store.Terms) string { return games.SpellDuration(int(t.Clock.Seconds())) },
		func(t *store.Terms, value string) { t.Clock = asDuration(value) },
	},
	Invite.Name: {
		func(t store.Terms) string { return games.SpellDuration(int(t.Invite.Seconds())) },
		func(t *store.Terms, value string) { t.Invite = asDuration(value) },
	},
	Rated.Name: {
		func(t store.Terms) string { return toggle(t.Unrated != store.RatedOff) },
		func(t *store.Terms, value string) {
			if value == games.Off {
				t.Unrated = store.RatedOff
			}
		},
	},
	DMs.Name: {
		func(t store.Terms) string { return toggle(t.DMs) },
		func(t *store.Terms, value string) { t.DMs = value == games.On },
	},
	Penalty.Name: {
		func(t store.Terms) string { return t.Penalty },
		func(t *store.Terms, value string) { t.Penalty = value },
	},
}

// Values are checked before they are kept, so these conversions cannot fail.

func asNumber(value string) int {
	number, _ := strconv.Atoi(value)
	return number
}

func asDuration(value string) time.Duration {
	duration, _ := time.ParseDuration(value)
	return duration
}

func toggle(on bool) string {
	if on {
		return games.On
	}
	return games.Off
}
