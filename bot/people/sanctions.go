package people

import (
	"time"

	"handplay/bot/txn"
	"handplay/store"
)

// banReviewPeriod is how long a ban may be a moderator's way to keep a rival out. By then admins have had time to lift it.
const banReviewPeriod = 7 * 24 * time.Hour

// RecentBanners lists the moderators who have lately banned someone who is still banned.
// They take no title from an event that opens now. The server may be nil.
func RecentBanners(server *store.Server, now store.Time) (moderators []store.PlayerNo) {
	if server == nil {
		return nil
	}
	for _, sanction := range server.Sanctions {
		if sanction.Action == store.DidBan && now.Sub(sanction.At) < banReviewPeriod {
			txn.Include(&moderators, sanction.Moderator)
		}
	}
	return moderators
}
