package kit

import (
	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say/prose"
	"handplay/games"
)

// TierIcon is a tier's picture.
func TierIcon(tier rating.Tier) chat.Icon { return chat.Icon{Emoji: tier.Icon()} }

// Tier is a tier's icon and name as a value.
func Tier(tier rating.Tier) games.Value {
	return games.Say("tier.badge", args{"Icon": prose.Run{Run: TierIcon(tier)}, "Name": tier.Name()})
}
