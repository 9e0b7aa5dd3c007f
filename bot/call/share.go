package call

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/public"
	"handplay/store"
)

// CanShare reports whether the input was made in a channel that others read, and in which its sender may write.
func (c *Call) CanShare() bool { return c.In.Channel != "" && !c.In.Direct() && !c.In.Muted }

// Shareable gives a private card a Share button, where it can be shared. shows is a button that draws the same card.
func (c *Call) Shareable(card chat.Card, shows button.Button) chat.Card {
	if !c.CanShare() {
		return card
	}
	return public.Voice{Voice: c.Voice}.Shareable(card, shows)
}

// PublicVoice speaks a server's language, or if it has set none the one that a job has kept.
func (d *Desk) PublicVoice(server *store.Server, kept string) public.Voice {
	return public.In(d.Referee.Defaults.On(server, nil).Locale(chat.Locale(kept)))
}
