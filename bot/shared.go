package bot

import (
	"handplay/bot/button"
	"handplay/bot/commands"
)

// shareable lists the cards that can be shared.
var shareable = commands.ShareHandlers{
	button.Page:   commands.Anonymously(commands.TurnPage),
	button.Stats:  commands.Anonymously(commands.TurnStats),
	button.Daily:  commands.ShareDaily,
	button.Result: commands.SharePractice,
	button.Review: commands.Review,
}
