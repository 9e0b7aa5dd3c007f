package servers

import (
	"handplay/bot/chat"
	"handplay/store"
)

// Outlet is a channel in which the admin wants something posted.
func (a Admin) Outlet(channel chat.ChannelID, locale chat.Locale) store.Outlet {
	return store.Outlet{Channel: store.ChannelID(channel), Locale: string(locale), Admin: a.no}
}
