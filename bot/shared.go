package bot

import (
	"handplay/bot/button"
	"handplay/bot/pages"
	"handplay/bot/play"
	"handplay/bot/share"
)

// shareable lists the cards that can be shared.
var shareable = share.Handlers{
	button.Page:   share.Anonymously(pages.TurnPage),
	button.Stats:  share.Anonymously(pages.TurnStats),
	button.Daily:  play.ShareDaily,
	button.Review: play.Review,
}
