package rating

import "handplay/games"

// Tier is a band of strength. A higher one is better.
type Tier int

// The tiers.
const (
	Rookie Tier = iota
	Bronze
	Silver
	Gold
	Diamond
	Legend
)

// Tiers lists them all, lowest first.
var Tiers = []Tier{Rookie, Bronze, Silver, Gold, Diamond, Legend}

// The floors split simulated clubs well, and wins over only two people never reach Silver.
var tiers = [...]struct {
	floor      int
	word, icon string
	name       games.MessageID
}{
	Rookie:  {0, "rookie", "🌱", "tier.rookie"},
	Bronze:  {1100, "bronze", "🟤", "tier.bronze"},
	Silver:  {1250, "silver", "⚪", "tier.silver"},
	Gold:    {1350, "gold", "🟡", "tier.gold"},
	Diamond: {1450, "diamond", "💎", "tier.diamond"},
	Legend:  {1550, "legend", "🐉", "tier.legend"},
}

// TierOf returns the tier of a strength.
func TierOf(strength int) Tier {
	tier := Legend
	for tier > Rookie && strength < tier.Floor() {
		tier--
	}
	return tier
}

// Floor is the least strength in the tier.
func (t Tier) Floor() int { return tiers[t].floor }

// String is the tier as commands and exports spell it.
func (t Tier) String() string { return tiers[t].word }

// Icon is the tier's emoji.
func (t Tier) Icon() string { return tiers[t].icon }

// Name is the tier as a card says it.
func (t Tier) Name() games.Phrase { return games.Say(tiers[t].name, nil) }
