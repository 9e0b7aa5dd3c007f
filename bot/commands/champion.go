package commands

import (
	"handplay/bot/chat"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/txn"
	"handplay/store"
)

// AnnounceChampion is the job that tells an event's channel who has won.
func AnnounceChampion(svc *request.Services, job *store.Job, event *store.Event) (store.Time, error) {
	return 0, postAboutEvent(svc, job, event, event.Champions(), render.Renderer.Champion)
}

// AskForThreads is the job that tells an event's host why its matches are in the channel.
func AskForThreads(svc *request.Services, job *store.Job, refused *store.ThreadRefusal) (store.Time, error) {
	event, err := txn.Read(svc.DB, func(r *txn.Reader) (*store.Event, error) { return r.Store.Event(refused.Event) })
	if event == nil {
		return 0, err
	}
	return 0, postAboutEvent(svc, job, event, []store.PlayerNo{event.Host}, func(r render.Renderer, e render.Event) chat.Card {
		return r.ThreadRefused(e, refused.Permissions)
	})
}

// postAboutEvent posts a card that pings some players, unless they have all been forgotten.
func postAboutEvent(svc *request.Services, job *store.Job, event *store.Event, players []store.PlayerNo, draw func(render.Renderer, render.Event) chat.Card) error {
	roster, err := txn.Read(svc.DB, func(r *txn.Reader) (txn.Roster, error) {
		return r.Roster, r.LoadNames(append([]store.PlayerNo{event.Plan.Author, event.Plan.PrizeAuthor}, players...)...)
	})
	if err != nil {
		return err
	}
	renderer := render.In(chat.Locale(event.Locale))
	people := renderer.People(event.Server.ID, roster)
	card := draw(renderer, render.Event{Event: event, Catalog: svc.Games, People: people})
	if card.Notify = people.Users(players); len(card.Notify) == 0 {
		return nil
	}
	return svc.PostFor(job, event.Channel, event.Opened, card)
}
