package say

import (
	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/board"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

var formats = map[store.Format]struct{ title, explained games.MessageID }{
	store.Hill:     {"event.hill", "event.hill_explained"},
	store.Knockout: {"event.knockout", "event.knockout_explained"},
	store.League:   {"event.league", "event.league_explained"},
}

// shortName keeps a pairing on one line of a phone, and 64 players in one message.
const shortName = 14

// Event is all that an event's board is made from.
type Event struct {
	*store.Event
	Catalog games.Catalog
	People  People
}

// eventCard makes an event's board in one language.
type eventCard struct {
	Event
	voice      Voice
	shortNames map[store.PlayerNo]string
}

func (e eventCard) short(player store.PlayerNo) games.Value {
	if name, known := e.shortNames[player]; known {
		return literal(name)
	}
	return e.voice.Shown(e.People, player)
}

func (e eventCard) mention(player store.PlayerNo) games.Value {
	return e.voice.Mention(e.People, player)
}

// contestTitle names an event, or with no format a match.
func contestTitle(catalog games.Catalog, venue *store.Venue, format store.Format) games.Value {
	if format == "" {
		return gameTitle(catalog, venue.Terms.Game)
	}
	return games.Facts.Of(gameTitle(catalog, venue.Terms.Game), games.Say(formats[format].title, nil))
}

// Event is the event's one public message.
func (v Voice) Event(event Event) chat.Card {
	e := eventCard{event, v, v.Shortened(event.People, shortName)}
	card := chat.Card{Title: v.Facts(contestTitle(e.Catalog, &e.Venue, e.Format)), Tone: board.Tone(e.Phase), Footer: v.Footer(&e.Venue)}
	if e.Phase == store.Gathering {
		e.gathering(&card)
		return card
	}
	actions := []button.Action{button.Leave}
	switch e.Format {
	case store.Hill:
		card.Sections, actions = e.hill(), []button.Action{button.Join, button.Leave}
		if e.LastKing == 0 {
			actions = append(actions, button.Close)
		} else if e.Phase == store.Playing {
			card.Sections = append(card.Sections, v.Section("event.last_call", nil))
		}
	case store.Knockout:
		card.Sections, card.Picture = e.knockout()
	default:
		card.Sections = e.league()
	}
	if e.Phase == store.Over {
		card.Sections = kit.Sections(append([]chat.Section{{Lines: e.ending()}}, card.Sections...)...)
		return card
	}
	card.Sections[len(card.Sections)-1].Buttons = kit.Rows(v.On(e.ID, actions...))
	return card
}

func (e eventCard) gathering(card *chat.Card) {
	v := e.voice
	var in, invited []store.PlayerNo
	for _, entrant := range e.Entrants {
		if entrant.Accepted {
			in = append(in, entrant.Player)
		} else {
			invited = append(invited, entrant.Player)
		}
	}
	lines := []line{
		v.Line("event.hosting", args{"Host": e.mention(e.Host), "Format": games.Say(formats[e.Format].explained, nil)}),
		v.Line("event.joined", args{
			"Count": number(len(in)), "Least": number(bracket.MinPlayers), "Most": number(bracket.MaxPlayers(e.Format)),
			"Players": kit.ListOf(games.Commas, in, e.short),
		}),
	}
	actions := []button.Action{button.Join, button.Leave, button.Start}
	if len(invited) > 0 {
		lines = append(lines, v.Line("event.invited", args{"Players": v.Mentions(e.People, invited)}))
		actions = []button.Action{button.Accept, button.Decline, button.Start}
	}
	game := e.Catalog.Stored(games.ID(e.Terms.Game))
	card.Sections = []chat.Section{{Lines: lines}, v.Offer(game, e.Terms, &e.Venue, actions)}
	if !e.Reposted {
		card.Notify, card.Notice = e.People.Users(invited), v.ChallengeNotice(e.mention(e.Host), literal(card.Title))
	}
}

func (e eventCard) ending() []line {
	v := e.voice
	var lines []line
	if e.Ending != store.PlayedOut {
		lines = append(lines, v.Line(board.CalledOff[e.Ending], nil))
	}
	switch {
	case e.Format == store.Hill && e.Longest.Wins > 0:
		lines = append(lines, v.Line("event.longest_reign", args{"Player": e.mention(e.Longest.Player), "Count": number(e.Longest.Wins)}))
	case e.Ending != store.PlayedOut:
	case e.Champion == 0:
		lines = append(lines, v.Line("event.no_champion", nil))
	default:
		lines = append(lines, v.Line("event.champion", args{"Player": e.mention(e.Champion)}))
	}
	return lines
}

// ConfirmClose asks a host before ending their event.
func (v Voice) ConfirmClose(id store.ID) chat.Card {
	return v.Confirm(button.Button{Action: button.ConfirmClose, ID: id}, "event.confirm_close", nil)
}

// ConfirmWithdraw asks before leaving a tournament, which cannot be joined again.
func (v Voice) ConfirmWithdraw(id store.ID) chat.Card {
	return v.Confirm(button.Button{Action: button.ConfirmLeave, ID: id}, "event.confirm_leave", nil)
}
