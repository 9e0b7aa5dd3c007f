package commands

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"handplay/bot/chat"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/games"
)

// beforePenalty is what people type before a penalty: the rule's name as in a challenge, or the start of the board's own question.
var beforePenalty = regexp.MustCompile(`(?i)^([:,]\s+)?(penalty\s*[=:]|who\s)?`)

// DecideRules lists the rules that a decision takes.
func DecideRules(catalog games.Catalog) []games.Rule {
	return append(decisionMatchRules(catalog), rules.Start, rules.Repeat)
}

// decisionMatchRules lists those of a match's rules that a decision can change.
func decisionMatchRules(catalog games.Catalog) []games.Rule {
	allowed := []games.Rule{rules.Clock, rules.Penalty}
	if at := slices.IndexFunc(catalog, canDecide); at >= 0 {
		fixed := catalog[at].(games.Decider).LoserRules()
		for _, rule := range catalog[at].Rules() {
			if fixed[rule.Name] == "" {
				allowed = append(allowed, rule)
			}
		}
	}
	return allowed
}

// decideChanges reads a decision's penalty and rules. Rules may also follow the penalty in its own option.
func decideChanges(req *request.Request, command chat.Command, game games.Game) (games.Settings, error) {
	typed := command.Arg(chat.OptRules)
	if penalty := beforePenalty.ReplaceAllString(command.Arg(chat.OptPenalty), ""); penalty != "" {
		typed = rules.Penalty.Name + "=" + penalty + " " + typed
	}
	changes, err := games.ParseSettings(rules.ForEvent(game), typed)
	if err != nil {
		return nil, req.Games.Redirect(err)
	}
	allowed := DecideRules(req.Games)
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if _, err := games.FindRule(allowed, name); err != nil {
			return nil, request.Refuse(req.Render.NotForDecide(name, allowed))
		}
	}
	if penalty, given := changes[rules.Penalty.Name]; given {
		changes[rules.Penalty.Name] = strings.TrimRight(penalty, "?.")
	}
	return changes, nil
}
