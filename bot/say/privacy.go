package say

import (
	"time"

	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
)

// Privacy says what is stored, how to erase it, and whom to tell of a problem. Either address may be empty.
func (v Voice) Privacy(traceLife time.Duration, policy, support string) chat.Card {
	contacts := v.Section("privacy.no_support", nil)
	if support != "" {
		contacts = v.Section("privacy.support", args{"Address": prose.Run{Run: chat.Address(support)}})
	}
	if policy != "" {
		contacts.Lines = append(contacts.Lines, v.Line("privacy.policy", args{"Address": prose.Run{Run: chat.Address(policy)}}))
	}
	contacts.Divided, contacts.Buttons = true, kit.Rows(v.commandButtons(chat.CmdSettings, chat.CmdForget))
	return v.Titled(v.Text("privacy.title", nil),
		chat.Section{Lines: []line{v.Line("privacy.stored", nil), v.Line("daily.privacy", nil), v.Line("privacy.read", nil)}},
		v.Section("privacy.erase", args{"Count": number(traceLife / (24 * time.Hour))}),
		contacts)
}
