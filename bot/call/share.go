package call

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/public"
	"handplay/store"
)

// InCompany reports whether the input was made in a place that others read.
func (c *Call) InCompany() bool { return c.In.Channel != "" && !c.In.Direct() }

// Shareable gives a private card a Share button, where there is anyone to share it with. shows is a button that draws the same card.
func (c *Call) Shareable(card chat.Card, shows button.Button) chat.Card {
	if !c.InCompany() {
		return card
	}
	return public.Voice{Voice: c.Voice}.Shareable(card, shows)
}

// PublicVoice speaks a server's language, or if it has set none the one that a job has kept.
func (d *Desk) PublicVoice(server *store.Server, kept string) public.Voice {
	return public.In(d.Referee.Defaults.On(server, nil).Locale(chat.Locale(kept)))
}
