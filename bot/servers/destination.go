package servers

import (
	"handplay/bot/chat"
	"handplay/store"
)

// Destination is a channel in which the admin wants something posted.
func (a Admin) Destination(channel chat.ChannelID, locale chat.Locale) store.Destination {
	return store.Destination{Channel: store.ChannelID(channel), Locale: string(locale), Admin: a.No}
}
