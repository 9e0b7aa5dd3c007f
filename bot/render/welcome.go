package render

import (
	"handplay/bot/chat"
	"handplay/games"
)

// Welcome introduces the bot to a server that has just added it.
func (r Renderer) Welcome(catalog games.Catalog) chat.Card {
	titles := ListOf(games.And, catalog, func(game games.Game) games.Value { return game.Info().Title() })
	return r.Titled(r.Text("setup.welcome_title", nil), r.Section("setup.welcome", games.Args{"Games": titles}), chat.Section{
		Size: chat.Small, Lines: []chat.Line{r.Line("setup.welcome_note", nil)},
		Buttons: Rows([]chat.Button{r.CommandButton(games.Say("setup.play", nil), chat.Primary, toMenu), r.SetupButton()}),
	})
}
