package servers

import (
	"cmp"

	"handplay/bot/chat"
	"handplay/store"
)

// Outlet is the channel of the admin's input, as a place to post in later.
func (a Admin) Outlet(in *chat.Input) store.Outlet {
	return store.Outlet{Channel: store.ChannelID(in.Channel), Locale: string(cmp.Or(in.ServerLocale, in.Locale)), Admin: a.no}
}
