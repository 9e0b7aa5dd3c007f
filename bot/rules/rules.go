// Package rules declares the rules of every match, and works out which rules
// hold from the host's defaults, a server's settings and a challenge's own.
package rules

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"handplay/games"
	"handplay/store"
)

// All stands for every game where rules are set.
const All games.ID = "all"

// pausesFrom is the shortest clock that runs only within a server's hours.
const pausesFrom = time.Hour

// The rules of every match, whatever its game. To add one, declare it here, write its
// label and help in bot/locales/en, and read it from a match's terms with ValueIn.
var (
	BestOf = declare(&matchRules, games.Rule{
		Name: "best_of", Label: "label.best_of", Help: "rule.help_best_of",
		Kind: games.Choice, Choices: []string{"1", "3", "5", "7", "9"}, Default: "1",
	})
	Clock = declare(&matchRules, games.Rule{
		Name: "clock", Label: "label.clock", Help: "rule.help_clock",
		Kind: games.Duration, Min: 15, Max: 72 * 3600, Default: "3m",
	})
	Invite = declare(&matchRules, games.Rule{
		Name: "invite", Label: "label.invite", Help: "rule.help_invite",
		Kind: games.Duration, Min: 60, Max: 72 * 3600, Default: "30m",
	})
	Rated = declare(&matchRules, games.Rule{
		Name: "rated", Label: "label.rated", Help: "rule.help_rated",
		Kind: games.Toggle, Default: "on",
	})
	DMs = declare(&matchRules, games.Rule{
		Name: "dms", Label: "label.dms", Help: "rule.help_dms",
		Kind: games.Toggle, Default: "on",
	})
	Penalty = declare(&matchRules, games.Rule{
		Name: "penalty", Label: "label.penalty", Help: "rule.help_penalty",
		Kind: games.FreeText, Max: 100,
	})
)

// serverMayForbid holds the rules that a challenge cannot turn on where its server has them off.
var serverMayForbid = []games.Rule{Rated, DMs}

// For lists the rules that can be set for a game, or for All when it is nil.
func For(game games.Game) []games.Rule {
	if game == nil {
		return slices.Concat(matchRules, serverRules)
	}
	return slices.Concat(game.Rules(), matchRules)
}

// Scope returns where a game's rules are kept: under its id, or All when it is nil.
func Scope(game games.Game) games.ID {
	if game == nil {
		return All
	}
	return game.Info().ID
}

// Defaults holds the host's own house rules, by game or All.
type Defaults map[games.ID]games.Settings

// Set is the house rules of one game, or of All, on one server.
type Set struct {
	game   games.Game
	layers []games.Settings
}

// On returns a game's rules on a server. Either may be nil.
func (d Defaults) On(server *store.Server, game games.Game) Set {
	scope := Scope(game)
	layers := []games.Settings{d[All], d[scope]}
	if server != nil {
		layers = append(layers, games.Settings(server.Rules[store.GameID(All)]), games.Settings(server.Rules[store.GameID(scope)]))
	}
	return Set{game, layers}
}

// Variant returns the game as it is played under these rules.
func (r Set) Variant() (games.Variant, error) { return r.game.Configure(r.layers...) }

// lookUp returns a rule's value, and whether anyone has set it.
func (r Set) lookUp(rule games.Rule) (string, bool) {
	for _, layer := range slices.Backward(r.layers) {
		if value, ok := layer[rule.Name]; ok {
			return value, true
		}
	}
	return rule.Default, false
}

func (r Set) value(rule games.Rule) string {
	value, _ := r.lookUp(rule)
	return value
}

func (r Set) on(rule games.Rule) bool { return r.value(rule) == games.On }

// PairLimit is how many rated matches two players get in a day.
func (r Set) PairLimit() int { return asNumber(r.value(PairLimit)) }

// AsSet gives each rule that For lists as it was set, without checking that they go together.
func (r Set) AsSet() games.Settings {
	values := games.Settings{}
	for _, rule := range For(r.game) {
		values[rule.Name] = r.value(rule)
	}
	return values
}

// Values gives the value in force of each rule that For lists.
func (r Set) Values() (games.Settings, error) {
	values := r.AsSet()
	if r.game == nil {
		return values, nil
	}
	variant, err := r.Variant()
	if err != nil {
		return nil, err
	}
	maps.Copy(values, variant.Settings())
	values[BestOf.Name] = strconv.Itoa(r.bestOf(variant))
	return values, nil
}

func (r Set) bestOf(variant games.Variant) int {
	if _, isSet := r.lookUp(BestOf); isSet {
		return asNumber(r.value(BestOf))
	}
	return variant.BestOf()
}

// SwitchedOffError is a challenge's attempt to turn on what its server has off.
type SwitchedOffError struct{ Rule string }

func (s *SwitchedOffError) Error() string { return s.Rule + " is off on this server" }

// Terms returns the terms of a match whose challenge makes these changes.
// It fails with a *games.Refusal or a *SwitchedOffError.
func (r Set) Terms(changes games.Settings) (store.Terms, error) {
	for _, rule := range serverMayForbid {
		if changes[rule.Name] == games.On && !r.on(rule) {
			return store.Terms{}, &SwitchedOffError{rule.Name}
		}
	}
	changed := Set{r.game, append(slices.Clip(r.layers), changes)}
	variant, err := changed.Variant()
	if err != nil {
		return store.Terms{}, err
	}
	terms := store.Terms{Game: store.GameID(r.game.Info().ID), GameRules: store.Settings(variant.Settings())}
	for _, rule := range matchRules {
		setIn(&terms, rule, changed.value(rule))
	}
	terms.BestOf = changed.bestOf(variant) // its default is the game's
	terms.HostsPenalty = terms.Penalty != r.value(Penalty)
	if terms.Clock >= pausesFrom && !r.Hours().Always() {
		terms.Hours, terms.Zone = r.value(OpenHours), r.value(Timezone)
	}
	if changed.on(Rated) && len(changes) > 0 {
		usual, err := r.Variant()
		if err != nil || !maps.Equal(usual.Settings(), variant.Settings()) {
			terms.Unrated = store.OtherRules
		}
	}
	return terms, nil
}

// ChangesFor returns the changes that give a rematch the terms of the match before.
func ChangesFor(terms store.Terms) games.Settings {
	changes := games.Settings{}
	maps.Copy(changes, terms.GameRules)
	for _, rule := range matchRules {
		changes[rule.Name] = ValueIn(terms, rule)
	}
	for _, rule := range serverMayForbid {
		if changes[rule.Name] == games.On {
			delete(changes, rule.Name) // the server may have turned it off since
		}
	}
	return changes
}
