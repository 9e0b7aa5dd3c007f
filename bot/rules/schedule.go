package rules

import (
	"handplay/bot/datetime"
	"handplay/games"
)

var repeatChoices = []string{"weekly", "daily", "weekdays", games.Off}

func readRepeat(typed string) (string, error) {
	repeat, ok := datetime.ReadRepeat(typed)
	if ok {
		return repeat.String(), nil
	}
	if near, ok := games.Nearest(typed, repeatChoices); ok {
		return "", games.Refuse("rule.bad_value_near", games.Args{"Rule": games.Literal("repeat"), "Typed": games.Quote(typed), "Near": games.Literal(near)})
	}
	return "", games.Refuse("rule.bad_value", games.Args{"Rule": games.Literal("repeat"), "Typed": games.Quote(typed), "Allowed": games.Say("when.repeat_takes", nil)})
}
