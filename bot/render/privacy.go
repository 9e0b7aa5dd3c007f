package render

import (
	"time"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
)

// Privacy says what is stored, how to erase it, and whom to tell of a problem. Either address may be empty.
func (r Renderer) Privacy(tombstoneLife time.Duration, policy, support string) chat.Card {
	contacts := r.Section("privacy.no_support", nil)
	if support != "" {
		contacts = r.Section("privacy.support", games.Args{"Address": prose.Span{Span: chat.Address(support)}})
	}
	if policy != "" {
		contacts.Lines = append(contacts.Lines, r.Line("privacy.policy", games.Args{"Address": prose.Span{Span: chat.Address(policy)}}))
	}
	contacts.Size, contacts.Divided = chat.Small, true
	contacts.Buttons = Rows(r.commandButtons(chat.CmdSettings, chat.CmdForget))
	return r.Titled(r.Text("privacy.title", nil),
		chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line("privacy.stored", nil), r.Line("daily.privacy", nil), r.Line("tell.privacy", nil), r.Line("lobby.privacy", nil), r.Line("privacy.read", nil)}},
		r.Section("privacy.erase", games.Args{"Count": games.Int(tombstoneLife / (24 * time.Hour))}),
		contacts)
}
