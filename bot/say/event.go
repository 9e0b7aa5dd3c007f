package say

import (
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/board"
	"handplay/bot/say/hosting"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

var formats = map[store.Format]struct{ title, explained games.MessageID }{
	store.Hill:     {"event.hill", "event.hill_explained"},
	store.Knockout: {"event.knockout", "event.knockout_explained"},
	store.League:   {"event.league", "event.league_explained"},
	store.Arena:    {"arena.title", "arena.explained"},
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
	return e.voice.shortly(e.shortNames, e.People, player)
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

// Hosting is the maker of the cards that tell an event's name and schedule, and that manage it.
func (v Voice) Hosting(e Event) hosting.Event {
	return hosting.Event{Event: e.Event, Voice: v.Voice.Voice, People: e.People, Kind: contestTitle(e.Catalog, &e.Venue, e.Format)}
}

// Event is the event's one public message.
func (v Voice) Event(event Event) chat.Card {
	hosted := v.Hosting(event)
	e := eventCard{event, v, v.Shortened(event.People, shortName)}
	card := v.Titled(v.Facts(contestTitle(e.Catalog, &e.Venue, e.Format)))
	card.Tone, card.Footer = board.Tone(e.Phase), v.Footer(&e.Venue)
	if e.Phase == store.Gathering {
		e.gathering(&card, hosted)
		return hosted.Named(card)
	}
	var spoken []line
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
	case store.Arena:
		card.Sections, spoken = e.arena()
		actions = []button.Action{button.Join, button.Leave}
	default:
		card.Sections, spoken = e.league()
	}
	buttons := v.On(e.ID, append(actions, button.Manage)...)
	if e.Phase == store.Over {
		ending := e.ending()
		card.Sections = slices.Insert(card.Sections, 0, ending)
		buttons = []chat.Button{v.Run(games.Say("button.leaderboard", nil), chat.Ordinary, chat.CmdLeaderboard, string(e.Terms.Game))}
		if spoken != nil {
			spoken = slices.Concat(ending.Lines, spoken)
		}
	}
	card.Sections = kit.Sections(append(card.Sections, chat.Section{Size: chat.Small, Lines: hosted.Timing(), Buttons: kit.Phone(buttons)})...)
	if spoken != nil {
		card.Spoken = speak(card.Title, append(spoken, line{chat.Plain(card.Footer)}))
	}
	return hosted.Named(card)
}

func (e eventCard) gathering(card *chat.Card, hosted hosting.Event) {
	v := e.voice
	var in, invited []store.PlayerNo
	for _, entrant := range e.Entrants {
		if entrant.Accepted {
			in = append(in, entrant.Player)
		} else {
			invited = append(invited, entrant.Player)
		}
	}
	// The latest to join are named, so that each sees that their press counted.
	const named = 12
	unnamed := max(0, len(in)-named)
	var players games.Value = kit.ListOf(games.Commas, in[unnamed:], func(player store.PlayerNo) games.Value { return v.Shown(e.People, player) })
	if unnamed > 0 {
		players = games.Say("event.and_more", args{"Players": players, "Count": number(unnamed)})
	}
	size := games.Say("event.joined", args{"Count": number(len(in)), "Most": number(bracket.MaxPlayers(e.Format))})
	lines := []line{v.Line("event.hosting", args{"Host": e.mention(e.Host), "Format": games.Say(formats[e.Format].explained, nil)})}
	if e.Format == store.Arena {
		lines = append(lines, v.Line("arena.length", args{"Length": games.Period(e.Length)}))
	}
	if len(in) < bracket.MinPlayers {
		lines = append(lines, v.Line("event.too_few", args{"Least": number(bracket.MinPlayers)}))
	}
	actions := []button.Action{button.Join, button.Leave, button.Start}
	if len(invited) > 0 {
		lines = append(lines, v.Line("event.invited", args{"Players": v.Mentions(e.People, invited)}))
		actions = []button.Action{button.Accept, button.Decline, button.Start}
	}
	closing := []line{v.Line("terms.closes", args{"When": kit.Deadline(e.Deadline.Time())})}
	actions = append(actions, button.Manage, button.Cancel)
	if e.Plan.Start != 0 {
		// A slip of the thumb should not undo a schedule, so Start and Cancel are behind Manage, which asks.
		lines, closing, actions = append(hosted.Timing(), lines...), nil, []button.Action{button.Join, button.Leave, button.Manage}
	} else if len(in) >= bracket.MinPlayers {
		closing = []line{v.Line("hosting.starts", args{"When": kit.Deadline(e.Deadline.Time())})}
	}
	joined := chat.Section{Size: chat.Small}
	if len(in) > 0 {
		joined.Lines = []line{v.Writer.Line(players)}
	}
	offer := chat.Section{
		Divided: true, Lines: append(v.Offer(e.Catalog.Stored(games.ID(e.Terms.Game)), e.Terms, e.People), closing...),
		Buttons: kit.Phone(v.On(e.ID, append(actions, button.MatchRules)...)),
	}
	card.Sections = kit.Sections(chat.Section{Size: chat.Large, Lines: v.Lines(size)}, joined, chat.Section{Lines: lines}, offer)
	if !e.Reposted {
		card.Notify, card.Notice = e.People.Users(invited), v.ChallengeNotice(e.mention(e.Host), literal(card.Title))
	}
}

// ending makes a heading of any champion.
func (e eventCard) ending() chat.Section {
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
		return v.Section("event.no_champion", nil)
	default:
		lines = append(lines, v.Line("event.champion", args{"Player": e.mention(e.Champion)}))
	}
	if e.Ending == store.PlayedOut {
		return chat.Section{Size: chat.Large, Lines: lines}
	}
	return chat.Section{Lines: lines}
}

// ConfirmClose asks a host before ending their event.
func (v Voice) ConfirmClose(id store.ID) chat.Card {
	return v.Confirm(button.Button{Action: button.ConfirmClose, ID: id}, "event.confirm_close", nil)
}

// ConfirmWithdraw asks before leaving a tournament, which cannot be joined again.
func (v Voice) ConfirmWithdraw(id store.ID) chat.Card {
	return v.Confirm(button.Button{Action: button.ConfirmLeave, ID: id}, "event.confirm_leave", nil)
}
