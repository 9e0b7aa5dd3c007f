package bot

import (
	"maps"
	"slices"

	"handplay/bot/button"
)

// Actions lists every button that the bot takes.
func Actions() []button.Action {
	actions := []button.Action{button.Run}
	actions = slices.AppendSeq(actions, maps.Keys(buttonHandlers))
	actions = slices.AppendSeq(actions, maps.Keys(moderatorButtonHandlers))
	return slices.AppendSeq(actions, maps.Keys(adminButtonHandlers))
}
