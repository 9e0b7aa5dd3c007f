package servers

import (
	"maps"
	"slices"

	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// RulesChange is what a change to a scope's house rules did.
type RulesChange struct {
	// Before and After hold the values in force.
	Before, After games.Settings
	// Overriding lists the games that keep their own setting of a rule that was changed for all.
	Overriding []games.Game
}

// ChangeRules edits what the server has set for a game, or for all games when it is nil.
func (a Admin) ChangeRules(defaults rules.Defaults, game games.Game, edit func(set games.Settings) error) (change RulesChange, err error) {
	scope := store.GameID(rules.Scope(game))
	old := a.Record.Rules[scope]
	// Rules that already contradict each other have no values before; only those after must hold.
	change.Before, _ = defaults.On(a.Record, game).Values()
	set := games.Settings{}
	maps.Copy(set, old)
	if err := edit(set); err != nil {
		return change, err
	}
	if a.Record.Rules == nil {
		a.Record.Rules = map[store.GameID]store.Settings{}
	}
	a.Record.Rules[scope] = store.Settings(set)
	if change.After, err = defaults.On(a.Record, game).Values(); err != nil {
		return change, err
	}
	var changed []string
	for _, rule := range rules.For(game) {
		was, wasSet := old[rule.Name]
		is, isSet := set[rule.Name]
		if was == is && wasSet == isSet {
			continue
		}
		entry := store.LogEntry{Action: store.DidReset, Game: scope, Rule: rule.Name, Value: is}
		if isSet {
			entry.Action = store.DidSet
		}
		if err := a.Log(entry); err != nil {
			return change, err
		}
		changed = append(changed, rule.Name)
	}
	for _, other := range a.games {
		own := a.Record.Rules[store.GameID(other.Info().ID)]
		if game == nil && slices.ContainsFunc(changed, func(name string) bool { _, isSet := own[name]; return isSet }) {
			change.Overriding = append(change.Overriding, other)
		}
	}
	return change, nil
}
