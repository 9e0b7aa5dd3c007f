package request

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/render"
	"handplay/store"
)

// CanShare reports whether the input was made in a channel that others read, and in which its sender may write.
func (req *Request) CanShare() bool { return req.In.Channel != "" && !req.In.Direct() && !req.In.Muted }

// Shareable gives a private card a Share button, where it can be shared. shows is a button that draws the same card.
func (req *Request) Shareable(card chat.Card, shows button.Button) chat.Card {
	if !req.CanShare() {
		return card
	}
	return req.Render.Shareable(card, shows)
}

// ServerRenderer speaks a server's language, or if it has set none the one that a job has kept.
func (svc *Services) ServerRenderer(server *store.Server, kept string) render.Renderer {
	return render.In(svc.Referee.Defaults.On(server, nil).Locale(chat.Locale(kept)))
}
