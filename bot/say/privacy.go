package say

import (
	"time"

	"handplay/bot/chat"
	"handplay/bot/say/prose"
	"handplay/games"
)

// Privacy says what is stored, how to erase it, and whom to tell of a problem. Either address may be empty.
func (v Voice) Privacy(traceLife time.Duration, policy, support string) chat.Card {
	contacts := v.section("privacy.no_support", nil)
	if support != "" {
		contacts = v.section("privacy.support", args{"Address": prose.Run{Run: chat.Address(support)}})
	}
	if policy != "" {
		contacts.Lines = append(contacts.Lines, v.line("privacy.policy", args{"Address": prose.Run{Run: chat.Address(policy)}}))
	}
	contacts.Buttons = rows([]chat.Button{
		v.run(games.Say("button.settings", nil), chat.Ordinary, chat.CmdSettings),
		v.run(games.Say("button.erase", nil), chat.Ordinary, chat.CmdForget),
	})
	return titled(v.text("privacy.title", nil),
		chat.Section{Lines: []line{v.line("privacy.stored", nil), v.line("privacy.read", nil)}},
		v.section("privacy.erase", args{"Count": number(traceLife / (24 * time.Hour))}),
		contacts)
}
