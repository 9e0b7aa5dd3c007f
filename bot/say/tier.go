package say

import (
	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say/kit"
	"handplay/bot/standings"
	"handplay/store"
)

var restingIcon = chat.Icon{Emoji: "💤"}

// badge marks a row as resting, or else with any medal.
func badge(row standings.Ranked) chat.Icon {
	if row.Resting {
		return restingIcon
	}
	return medals[row.Rank]
}

// tier tells a standing's tier, and how far the next is.
func (v Voice) tier(s *store.Standing) line {
	tier := rating.TierOf(s.Strength)
	if tier == rating.Legend {
		return v.Line("tier.top", args{"Tier": kit.Tier(tier)})
	}
	next := tier + 1
	return v.Line("tier.next", args{"Tier": kit.Tier(tier), "Count": number(next.Floor() - s.Strength), "Next": kit.Tier(next)})
}

// held tells a player why their strength lags. It is for them alone, as it says whom their wins come from.
func (v Voice) held() line { return v.Line("tier.held", nil) }

func (v Voice) resting() line {
	return v.Line("tier.resting", args{"Count": number(standings.RestDays)})
}
