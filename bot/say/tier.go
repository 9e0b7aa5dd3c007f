package say

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/bot/say/kit"
	"handplay/bot/standings"
	"handplay/games"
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

// held tells a player why their strength lags, if it does. It is for them alone, as it says whom their wins come from.
func (v Voice) held(s *store.Standing) []line {
	if !rating.Held(s) {
		return nil
	}
	return []line{v.Line("tier.held", nil)}
}

func (v Voice) resting() line {
	return v.Line("tier.resting", args{"Count": number(standings.RestDays)})
}

// key explains the icons on some rows.
func (v Voice) key(rows []standings.Ranked, by store.Order) chat.Section {
	var tiers []games.Value
	for _, tier := range slices.Backward(rating.Tiers) {
		if slices.ContainsFunc(rows, func(row standings.Ranked) bool { return by == store.ByRating && rating.TierOf(row.Strength) == tier }) {
			tiers = append(tiers, kit.Tier(tier))
		}
	}
	key := chat.Section{Size: chat.Small}
	if tiers != nil {
		key.Lines = []line{v.Writer.Line(games.Facts.Of(tiers...))}
	}
	if slices.ContainsFunc(rows, func(row standings.Ranked) bool { return row.Resting }) {
		key.Lines = append(key.Lines, v.resting())
	}
	return key
}
