package call

import (
	"maps"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/events"
	"handplay/bot/referee"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

// Draw makes the card for one of a contest's lasting messages.
func (d *Desk) Draw(contest referee.Contest, slot store.Slot) (chat.Card, error) {
	voice := say.In(chat.Locale(contest.Place().Locale))
	if e, ok := contest.(*events.Event); ok {
		return voice.Event(say.Event{Event: e.Event, Catalog: d.Games, People: voice.People(e.Server.ID, e.Roster, e.Named()...)}), nil
	}
	m := contest.(*referee.Match)
	if slot == store.PingSlot {
		return voice.Ping(&m.Venue, m.Game, voice.People(m.Server.ID, m.Roster, m.Players()...)), nil
	}
	if err := m.Load(); err != nil && m.State != nil {
		return chat.Card{}, err
	}
	if slot == store.BoardSlot {
		return voice.Match(d.public(voice, m)).Board(), nil
	}
	seat := games.Seat(slot.Seat())
	holder := m.Seats[seat-1]
	voice = VoiceFor(m.Roster[holder.Player], &m.Venue)
	switch cards := voice.Match(d.public(voice, m)); {
	case slot < store.PingSlot || holder.LeftDM:
		return cards.RetiredDM(seat), nil
	case holder.Types:
		return cards.TypedDM(seat, m.Pick(seat)), nil
	default:
		return cards.DM(seat, m.Pick(seat)), nil
	}
}

// public is a loaded match as a spectator may know it. Every card of a match is made from this.
func (d *Desk) public(voice say.Voice, m *referee.Match) say.Match {
	public := say.Match{
		Venue: &m.Venue, Seats: m.Seats, Game: m.Game, View: m.View, Turn: m.Turn, Deadline: m.RunsOut(d.Book.Now()).Time(),
		InEvent: m.Event != 0, Rematch: m.RematchOf != 0, Tutorial: m.Tutorial, People: voice.People(m.Server.ID, m.Roster, m.Named()...),
		Winners: make([]games.Seat, len(m.Games)),
	}
	for i, game := range m.Games {
		public.Winners[i] = games.Seat(game.Winner)
	}
	if m.Decides {
		public.Decision = &say.Decision{Absent: m.Absent, Picked: slices.Collect(maps.Keys(m.FirstPicks))}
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

func (c *Call) Cards(m *referee.Match) *say.MatchCards { return c.Voice.Match(c.public(c.Voice, m)) }

// Listed is a player's matches as their own lists show them.
func (c *Call) Listed(mine []referee.Mine) []say.Mine {
	listed := make([]say.Mine, len(mine))
	for i, m := range mine {
		listed[i] = say.Mine{Match: c.public(c.Voice, m.Match), Seat: m.Seat}
	}
	return listed
}
