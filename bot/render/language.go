package render

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/bot/prose"
	"handplay/bot/rules"
	"handplay/games"
)

// LanguageChoices offers each language under its own name, after the one that follows the client.
func (r Renderer) LanguageChoices() []chat.Choice {
	choices := []chat.Choice{{Label: r.Text("language.auto", nil), Value: rules.Auto}}
	for _, language := range locales.Languages {
		choices = append(choices, chat.Choice{Label: language.Name, Value: language.Tag})
	}
	return choices
}

// LanguageMenu has a button for each language. Corrections go to the address, if the host gives one.
func (r Renderer) LanguageMenu(address string) chat.Card {
	const inRow = 3
	var buttons []chat.Button
	for _, choice := range r.LanguageChoices() {
		label := games.Say("language.name", games.Args{"Name": games.Literal(choice.Label)})
		buttons = append(buttons, r.CommandButton(label, chat.Ordinary, chat.CmdSettings, string(chat.OptLanguage), choice.Value))
	}
	corrections := r.Line("language.tell_admin", nil)
	if address != "" {
		corrections = r.Line("language.corrections", games.Args{"Address": prose.Span{Span: chat.Address(address)}})
	}
	return r.Titled(r.Text("language.title", nil),
		chat.Section{Buttons: slices.Collect(slices.Chunk(buttons, inRow))},
		chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("language.model_translated", nil), corrections}})
}

// languageSetting says which language a player has chosen.
func (r Renderer) languageSetting(tag string) chat.Section {
	section := r.Section("language.follows_client", nil)
	if language, chosen := locales.Find(tag); chosen {
		section = r.Section("language.chosen", games.Args{"Name": games.Literal(language.Name)})
	}
	change := r.CommandButton(games.Say("language.title", nil), chat.Ordinary, chat.CmdSettings, string(chat.OptLanguage))
	change.Icon.Emoji = "🌐" // for someone who cannot read the label
	section.Divided, section.Buttons = true, [][]chat.Button{{change}}
	return section
}
