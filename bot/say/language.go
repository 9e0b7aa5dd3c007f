package say

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/bot/say/locales"
	"handplay/bot/say/prose"
	"handplay/games"
)

// LanguageChoices offers each language under its own name, after the one that follows the client.
func (v Voice) LanguageChoices() []chat.Choice {
	choices := []chat.Choice{{Label: v.Text("language.auto", nil), Value: house.Auto}}
	for _, language := range locales.Languages {
		choices = append(choices, chat.Choice{Label: language.Name, Value: language.Tag})
	}
	return choices
}

// LanguageMenu has a button for each language. Corrections go to the address, if the host gives one.
func (v Voice) LanguageMenu(address string) chat.Card {
	const inRow = 3
	var buttons []chat.Button
	for _, choice := range v.LanguageChoices() {
		label := games.Say("language.name", args{"Name": literal(choice.Label)})
		buttons = append(buttons, v.Run(label, chat.Ordinary, chat.CmdSettings, string(chat.OptLanguage), choice.Value))
	}
	corrections := v.Line("language.tell_admin", nil)
	if address != "" {
		corrections = v.Line("language.corrections", args{"Address": prose.Run{Run: chat.Address(address)}})
	}
	return v.Titled(v.Text("language.title", nil),
		chat.Section{Buttons: slices.Collect(slices.Chunk(buttons, inRow))},
		chat.Section{Size: chat.Small, Lines: []line{v.Line("language.model_translated", nil), corrections}})
}

// languageSetting says which language a player has chosen.
func (v Voice) languageSetting(tag string) chat.Section {
	section := v.Section("language.follows_client", nil)
	if language, chosen := locales.Find(tag); chosen {
		section = v.Section("language.chosen", args{"Name": literal(language.Name)})
	}
	change := v.Run(games.Say("language.title", nil), chat.Ordinary, chat.CmdSettings, string(chat.OptLanguage))
	change.Icon.Emoji = "🌐" // for someone who cannot read the label
	section.Divided, section.Buttons = true, [][]chat.Button{{change}}
	return section
}
