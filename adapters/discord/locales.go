package discord

import (
	"github.com/bwmarrin/discordgo"

	"handplay/bot/chat"
)

// translations holds one text by Discord's names for locales.
type translations = map[discordgo.Locale]string

// ownNames lists the languages that Discord names otherwise than the catalogue does.
var ownNames = map[chat.Locale][]discordgo.Locale{"es": {"es-ES", "es-419"}, "sv": {"sv-SE"}}

// commandTranslations has the descriptions and choices in each language. The names of commands
// and options stay in English, so that one quoted on a shared board works for every reader.
func (a *Adapter) commandTranslations() map[chat.TextID]translations {
	all := map[chat.TextID]translations{}
	for locale, texts := range a.config.Wordings() {
		names, renamed := ownNames[locale]
		if !renamed {
			names = []discordgo.Locale{discordgo.Locale(locale)}
		}
		for id, text := range texts {
			if all[id] == nil {
				all[id] = translations{}
			}
			for _, name := range names {
				all[id][name] = text
			}
		}
	}
	return all
}
