package rules

import (
	"slices"

	"handplay/games"
)

// The rules that only an event takes. A server sets none of them.
var (
	Name = declare(&EventRules, games.Rule{
		Name: "name", Label: "label.name", Help: "command.name_option",
		Kind: games.FreeText, Max: 50,
	})
	Start = declare(&EventRules, games.Rule{
		Name: "start", Label: "label.start", Help: "command.start_option",
		Kind: games.FreeText, Max: 60,
	})
	Repeat = declare(&EventRules, games.Rule{
		Name: "repeat", Label: "label.repeat", Help: "command.repeat_option",
		Kind: games.Worded, Takes: "when.repeat_takes", Read: readRepeat, Choices: repeatChoices, Default: games.Off,
	})
	Prize = declare(&EventRules, games.Rule{
		Name: "prize", Label: "schedule.prize_label", Help: "schedule.prize_option",
		Kind: games.FreeText, Max: 100,
	})
	Length = declare(&EventRules, games.Rule{
		Name: "length", Label: "label.length", Help: "command.length_option",
		Kind: games.Duration, Min: 60, Max: 6 * 3600, Default: "30m",
	})
)

// ForEvent lists the rules that can be given for an event in a game.
func ForEvent(game games.Game) []games.Rule { return slices.Concat(For(game), EventRules) }
