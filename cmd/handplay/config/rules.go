package config

import (
	"maps"
	"slices"
	"strings"

	"handplay/bot/rules"
	"handplay/games"
)

const rulesSection = "rules"

// longestSetting is more than any rule's value but free text needs, and less than any secret.
const longestSetting = 30

func (l *loader) applyRule(e entry) string {
	if len(e.path) != 3 || !isPlainName(e.path[1]) || !isPlainName(e.path[2]) {
		if e.value != "" {
			l.fault(e.origin, "a house rule needs all or a game, and then its name, as in rules.all.clock or rules.duel.hp")
		}
		return ""
	}
	name := strings.Join(e.path, ".")
	game, err := l.findScope(e.path[1])
	var rule games.Rule
	if err == nil {
		rule, err = games.FindRule(rules.For(game), e.path[2])
	}
	if err != nil {
		l.fault(e.origin, "%s: %w", name, l.catalog.Redirect(err))
		return ""
	}
	if strings.TrimSpace(e.value) == "" {
		return ""
	}
	value, err := rule.Parse(e.value)
	if err != nil {
		if len(e.value) > longestSetting {
			err = games.Refuse("rule.takes", games.Args{"Allowed": rule.Allowed()})
		}
		l.fault(e.origin, "%s: %w", name, err)
		return ""
	}
	scope := rules.Scope(game)
	if l.config.Rules[scope] == nil {
		l.config.Rules[scope] = games.Settings{}
	}
	l.config.Rules[scope][rule.Name] = value
	name = ruleKey(scope, rule.Name)
	l.origins[name] = e.origin
	return name
}

func ruleKey(scope games.ID, rule string) string {
	return rulesSection + "." + string(scope) + "." + rule
}

// findScope returns nil for all games.
func (l *loader) findScope(typed string) (games.Game, error) {
	if typed == string(rules.All) {
		return nil, nil
	}
	return l.catalog.Find(typed)
}

// checkRules finds rules that are each allowed but contradict one another.
func (l *loader) checkRules() {
	for _, game := range l.catalog {
		if _, err := l.config.Rules.On(nil, game).Variant(); err != nil {
			id := game.Info().ID
			var origins []string
			for _, rule := range slices.Sorted(maps.Keys(l.config.Rules[id])) {
				origins = append(origins, l.origins[ruleKey(id, rule)])
			}
			l.fault(strings.Join(origins, ", "), "%s.%s: %w", rulesSection, id, err)
		}
	}
}
