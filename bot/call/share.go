package call

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/public"
)

// InCompany reports whether the input was made in a place that others read.
func (c *Call) InCompany() bool { return c.In.Channel != "" && !c.In.Direct() }

// Shareable gives a private card a Share button, where there is anyone to share it with. shows is a button that draws the same card.
func (c *Call) Shareable(card chat.Card, shows button.Button) chat.Card {
	if !c.InCompany() {
		return card
	}
	return public.Voice{Voice: c.Voice.Voice.Voice}.Shareable(card, shows)
}
