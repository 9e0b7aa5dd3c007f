package commands

import (
	"errors"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

// offerZones adds a button for each likely zone to the refusal of an unclear one. It leaves any other error as it is.
func offerZones(req *request.Request, err error) error {
	unclear, ok := errors.AsType[*rules.UnclearZoneError](err)
	if !ok {
		return err
	}
	reason, _ := req.ReasonFor(err)
	return request.Refuse(req.Render.WithZones(reason, unclear.Likely))
}

// SetZone takes one of those buttons from an admin.
func SetZone(req *request.Request, pressed button.Button) error {
	return SetRule(req, chat.Command{Name: chat.CmdSet, Args: map[chat.OptionName]chat.Text{
		chat.OptGame: {Body: string(rules.All)}, chat.OptRule: {Body: rules.Timezone.Name}, chat.OptValue: {Body: pressed.Arg},
	}})
}

// withZoneChange adds to an answer what becomes of a server's scheduled events, if its time zone has changed.
func withZoneChange(req *request.Request, card chat.Card, before, zone string, server *store.Server) chat.Card {
	if zone == before {
		return card
	}
	// The change is made, so it is answered even if they cannot be read.
	all, _ := txn.Read(req.DB, func(r *txn.Reader) ([]*tournament.Event, error) { return req.Tournaments.OpenEvents(r, server) })
	var scheduled, moving int
	for _, e := range all {
		if e.Scheduled() {
			scheduled++
		}
		if e.Plan.Days > 0 && !e.Plan.OwnZone {
			moving++
		}
	}
	card.Sections[0].Lines = append(card.Sections[0].Lines, req.Render.ZoneChanged(zone, scheduled, moving)...)
	return card
}
