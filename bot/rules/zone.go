package rules

import (
	"handplay/bot/datetime"
	"handplay/games"
)

// UnclearZoneError refuses a value of Timezone that is not one zone for sure. It wraps a *games.Refusal.
type UnclearZoneError struct {
	error
	// Likely holds the zones to offer, likeliest first.
	Likely []string
}

func (e *UnclearZoneError) Unwrap() error { return e.error }

func readZone(typed string) (string, error) {
	found, sure := datetime.FindZones(typed)
	switch {
	case sure:
		return found[0], nil
	case len(found) == 0:
		return "", games.Refuse("setting.unknown_zone", games.Args{"Typed": games.Quote(typed)})
	}
	return "", &UnclearZoneError{games.Refuse("when.which_zone", games.Args{"Typed": games.Quote(typed), "Zones": games.Literals(games.Or, found)}), found}
}
