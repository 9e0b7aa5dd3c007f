package render

import (
	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/bot/rating"
	"handplay/games"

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
func (r Renderer) tier(s *store.Standing) chat.Line {
	tier := rating.TierOf(s.Strength)
	if tier == rating.Legend {
		return r.Line("tier.top", games.Args{"Tier": Tier(tier)})
	}
	next := tier + 1
	return r.Line("tier.next", games.Args{"Tier": Tier(tier), "Count": games.Int(next.Floor() - s.Strength), "Next": Tier(next)})
}

// held tells a player why their strength lags. It is for them alone, as it says whom their wins come from.
func (r Renderer) held() chat.Line { return r.Line("tier.held", nil) }

func (r Renderer) resting() chat.Line {
	return r.Line("tier.resting", games.Args{"Count": games.Int(standings.RestDays)})
}

// TierIcon is a tier's picture.
func TierIcon(tier rating.Tier) chat.Icon { return chat.Icon{Emoji: tier.Icon()} }

// Tier is a tier's icon and name as a value.
func Tier(tier rating.Tier) games.Value {
	return games.Say("tier.badge", games.Args{"Icon": prose.Span{Span: TierIcon(tier)}, "Name": tier.Name()})
}
