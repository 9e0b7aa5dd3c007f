package slack

import (
	"time"

	"handplay/bot/chat"
)

// seenLife is how long someone who acted in a channel is taken to be in it. Asking Slack would need more scopes.
const seenLife = 24 * time.Hour

// seenKey is a person in a channel.
type seenKey struct {
	user    chat.UserID
	channel chat.ChannelID
}

func (a *Adapter) markSeen(user chat.UserID, channel chat.ChannelID) {
	a.seen.Add(seenKey{user, channel}, a.config.Now().Add(seenLife))
}

// markUnseen marks those who may not be in the channel, and so may never hear of a mention there.
func (a *Adapter) markUnseen(people []chat.User, channel chat.ChannelID) {
	for i, person := range people {
		stale, _ := a.seen.Get(seenKey{person.ID, channel})
		people[i].Unseen = !person.Bot && !a.config.Now().Before(stale)
	}
}
