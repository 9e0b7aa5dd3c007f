package request

import (
	"cmp"
	"maps"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/render"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Draw makes the card for one of a contest's lasting messages.
func (svc *Services) Draw(contest outbox.Contest, slot store.Slot) (chat.Card, error) {
	renderer := render.In(chat.Locale(contest.Base().Locale))
	if e, ok := contest.(*tournament.Event); ok {
		return renderer.Event(render.Event{Event: e.Event, Catalog: svc.Games, People: renderer.People(e.Server.ID, e.Roster, e.NamedPlayers()...)}), nil
	}
	m := contest.(*match.Match)
	if slot.Kind == store.PingMessage {
		card := renderer.Ping(&m.Contest, m.Game, renderer.People(m.Server.ID, m.Roster, m.Players()...))
		card.ThreadName = cmp.Or(svc.eventThreadName(m.Event), renderer.Match(svc.public(renderer, m)).ThreadName())
		return card, nil
	}
	if err := m.Load(); err != nil && m.State != nil {
		return chat.Card{}, err
	}
	if slot.Kind == store.SharedBoard {
		card := renderer.Match(svc.shownTo(renderer, m, m.InDM)).Board()
		if m.Board.Message == "" {
			card.ThreadName = svc.eventThreadName(m.Event)
		}
		return card, nil
	}
	seat, holder := games.Seat(slot.Seat), m.Seats[slot.Seat-1]
	renderer = RendererFor(m.Roster[holder.Player], &m.Contest)
	switch cards := renderer.Match(svc.shownTo(renderer, m, m.PrivateBoards)); {
	case slot.Kind == store.PrivateBoard:
		return cards.PrivateBoard(seat, m.Pick(seat)), nil
	case slot.Kind == store.RetiredDM:
		return cards.RetiredDM(seat), nil
	case holder.LeftDM:
		return cards.LeftDM(seat), nil
	case holder.Types:
		return cards.TypedDM(seat, m.Pick(seat)), nil
	default:
		return cards.DM(seat, m.Pick(seat)), nil
	}
}

// eventThreadName names the thread of an event. It is empty if there is no such event.
func (svc *Services) eventThreadName(id store.ID) string {
	if id == 0 {
		return ""
	}
	event, _ := txn.Read(svc.DB, func(r *txn.Reader) (*store.Event, error) { return r.Store.Event(id) }) // unread, the platform names it
	if event == nil {
		return ""
	}
	return render.In(chat.Locale(event.Locale)).EventThreadName(event, svc.Games)
}

// shownTo is public, with a practice's tell if only its player will see the card.
func (svc *Services) shownTo(renderer render.Renderer, m *match.Match, playerAlone bool) render.Match {
	shown := svc.public(renderer, m)
	if playerAlone {
		shown.Progress.Memory = m.Progress.Memory
	}
	return shown
}

// public is a loaded match as a spectator may know it. Every card of a match is made from this.
func (svc *Services) public(renderer render.Renderer, m *match.Match) render.Match {
	public := render.Match{
		Contest: &m.Contest, Seats: m.Seats, Game: m.Game, View: m.View, Turn: m.Turn, Deadline: m.RunsOut(svc.DB.Now()).Time(),
		InEvent: m.Event != 0, Rematch: m.RematchOf != 0, Tutorial: m.Tutorial, People: renderer.People(m.Server.ID, m.Roster, m.Named()...),
		Winners: make([]games.Seat, len(m.Games)),
	}
	if m.InArena {
		public.Arena = m.Event
	}
	public.Progress = m.Progress
	public.Progress.Memory = nil // a tell is for its player alone
	for i, game := range m.Games {
		public.Winners[i] = games.Seat(game.Winner)
	}
	if m.Decides {
		public.Decision = &render.Decision{Absent: m.Absent, Picked: slices.Collect(maps.Keys(m.FirstPicks)), Throws: m.Throws(), Tally: m.Tally, Scheduled: m.Schedule != 0}
		if m.Variant != nil {
			public.Decision.Opening = m.Opening().View()
		}
	}
	if m.Previous != nil && m.Variant != nil {
		if previous, err := m.Variant.Load(m.Previous); err == nil {
			public.Previous = previous.View()
		}
	}
	return public
}

func (req *Request) Cards(m *match.Match) *render.MatchCards {
	return req.Render.Match(req.public(req.Render, m))
}

// Listed is a player's matches as their own lists show them.
func (req *Request) Listed(mine []match.PlayerMatch) []render.PlayerMatch {
	listed := make([]render.PlayerMatch, len(mine))
	for i, m := range mine {
		listed[i] = render.PlayerMatch{Match: req.public(req.Render, m.Match), Seat: m.Seat}
	}
	return listed
}
