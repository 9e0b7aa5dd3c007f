package play

import (
	"cmp"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/say"
	"handplay/store"
)

// AnnounceChampion is the job that tells an event's channel who has won.
func AnnounceChampion(d *call.Desk, job *store.Job, event *store.Event) (store.Time, error) {
	return 0, announce(d, job, event, cmp.Or(event.Longest.Player, event.Champion), say.Voice.Champion)
}

// AskForThreads is the job that tells an event's host why its matches are in the channel.
func AskForThreads(d *call.Desk, job *store.Job, refused *store.ThreadRefusal) (store.Time, error) {
	event, err := records.Read(d.Book, func(r *records.Reader) (*store.Event, error) { return r.Store.Event(refused.Event) })
	if event == nil {
		return 0, err
	}
	return 0, announce(d, job, event, event.Host, func(v say.Voice, e say.Event) chat.Card { return v.ThreadRefused(e, refused.Permissions) })
}

// announce posts a card that pings one player, unless they have been forgotten.
func announce(d *call.Desk, job *store.Job, event *store.Event, player store.PlayerNo, draw func(say.Voice, say.Event) chat.Card) error {
	roster, err := records.Read(d.Book, func(r *records.Reader) (records.Roster, error) { return r.Roster, r.Name(player, event.Plan.Author) })
	if err != nil || roster[player] == nil {
		return err
	}
	voice := say.In(chat.Locale(event.Locale))
	card := draw(voice, say.Event{Event: event, Catalog: d.Games, People: voice.People(event.Server.ID, roster)})
	card.Notify = []chat.UserID{chat.UserID(roster[player].User)}
	return d.PostFor(job, event.Channel, event.Opened, card)
}
