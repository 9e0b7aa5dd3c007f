package render

import (
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

var formats = map[store.Format]struct{ title, explained games.MessageID }{
	store.Hill:     {"event.hill", "event.hill_explained"},
	store.Knockout: {"event.knockout", "event.knockout_explained"},
	store.League:   {"event.league", "event.league_explained"},
	store.Decision: {title: "decide.title"},
	store.Arena:    {"arena.title", "arena.explained"},
}

const (
	// shortName keeps a pairing on one line of a phone, and 64 players in one message.
	shortName = 14
	// mostInvited and mostChampions are how many of each are named, to fit a phone.
	mostInvited, mostChampions = 7, 4
)

// Event is all that an event's board is made from.
type Event struct {
	*store.Event
	Catalog games.Catalog
	People  People
}

// eventCard makes an event's board in one language.
type eventCard struct {
	Event
	renderer   Renderer
	shortNames map[store.PlayerNo]string
}

func (e eventCard) short(player store.PlayerNo) games.Value {
	return e.renderer.shortly(e.shortNames, e.People, player)
}

func (e eventCard) mention(player store.PlayerNo) games.Value {
	return e.renderer.Mention(e.People, player)
}

// contestTitle names an event, or with no format a match.
func contestTitle(catalog games.Catalog, contest *store.Contest, format store.Format) games.Value {
	if format == "" {
		return gameTitle(catalog, contest.Terms.Game)
	}
	return games.Facts.Of(gameTitle(catalog, contest.Terms.Game), games.Say(formats[format].title, nil))
}

// Hosting is the maker of the cards that tell an event's name and schedule, and that manage it.
func (r Renderer) Hosting(e Event) ManagedEvent {
	return ManagedEvent{Event: e.Event, Renderer: r, People: e.People, Kind: contestTitle(e.Catalog, &e.Contest, e.Format)}
}

// Event is the event's one public message.
func (r Renderer) Event(event Event) chat.Card {
	managed := r.Hosting(event)
	e := eventCard{event, r, r.Shortened(event.People, shortName)}
	if e.Format == store.Decision {
		return e.scheduledDecision(managed)
	}
	card := r.Titled(r.Facts(contestTitle(e.Catalog, &e.Contest, e.Format)))
	card.Tone, card.Footer = Tone(e.Phase), r.Footer(&e.Contest)
	if e.Phase == store.Gathering {
		e.gathering(&card, managed)
		return managed.Named(card)
	}
	var spoken []chat.Line
	actions := []button.Action{button.Leave}
	switch e.Format {
	case store.Hill:
		card.Sections, actions = e.hill(), []button.Action{button.Join, button.Leave}
		if e.LastKing == 0 {
			actions = append(actions, button.Close)
		} else if e.Phase == store.Playing {
			card.Sections = append(card.Sections, r.Section("event.last_call", nil))
		}
	case store.Knockout:
		card.Sections, card.Picture = e.knockout()
	case store.Arena:
		card.Sections, spoken = e.arena()
	default:
		card.Sections, spoken = e.league()
	}
	buttons := r.Buttons(e.ID, append(actions, button.Manage)...)
	if e.Format == store.Arena {
		buttons = append(e.arenaButtons(), r.Buttons(e.ID, button.Manage)...)
	}
	if e.Phase == store.Over {
		ending := e.ending()
		card.Sections = slices.Insert(card.Sections, 0, ending)
		buttons = []chat.Button{r.leaderboardButton(e.Terms.Game)}
		if e.InArena {
			buttons = slices.Insert(buttons, 0, r.tableButton(e.ID))
		}
		if spoken != nil {
			spoken = slices.Concat(ending.Lines, spoken)
		}
	}
	card.Sections = Sections(append(card.Sections, chat.Section{Size: chat.Small, Lines: append(managed.prize(), managed.Timing()...), Buttons: PhoneRows(buttons)})...)
	if spoken != nil {
		card.Spoken = speak(card.Title, append(spoken, chat.Line{chat.Plain(card.Footer)}))
	}
	return managed.Named(card)
}

func (e eventCard) gathering(card *chat.Card, managed ManagedEvent) {
	r := e.renderer
	var in, invited []store.PlayerNo
	for _, entrant := range e.Entrants {
		if entrant.Accepted {
			in = append(in, entrant.Player)
		} else {
			invited = append(invited, entrant.Player)
		}
	}
	// The latest to join are named, so that each sees that their press counted.
	const named = 8
	unnamed := max(0, len(in)-named)
	var players games.Value = ListOf(games.Commas, in[unnamed:], func(player store.PlayerNo) games.Value { return r.ShownName(e.People, player) })
	if unnamed > 0 {
		players = games.Say("event.and_more", games.Args{"Players": players, "Count": games.Int(unnamed)})
	}
	taken := len(in)
	if bracket.HasWaitingList(managed.Event) {
		taken = len(e.Entrants) // those yet to confirm keep their places
	}
	size := games.Say("event.joined", games.Args{"Count": games.Int(taken), "Most": games.Int(bracket.MaxPlayers(e.Format))})
	lines := []chat.Line{r.Line("event.hosting", games.Args{"Host": e.mention(e.Host), "Format": games.Say(formats[e.Format].explained, nil)})}
	if e.Format == store.Arena {
		lines = append(lines, r.Line("arena.length", games.Args{"Length": games.Period(e.Length)}), r.Line("arena.pace", nil))
	}
	lines = slices.Concat(lines, managed.prize(), managed.waitingList())
	if e.Original != 0 {
		lines = []chat.Line{r.Line("hosting.another_time", nil)} // they read the rest when they signed up
	}
	if len(in) < bracket.MinPlayers {
		lines = append(lines, r.Line("event.too_few", games.Args{"Least": games.Int(bracket.MinPlayers)}))
	}
	actions := []button.Action{button.Join, button.Leave, button.Start}
	if len(invited) > 0 && e.Plan.Start != 0 {
		lines = append(lines, r.Line("schedule.unconfirmed", games.Args{"Count": games.Int(len(invited))}))
	} else if len(invited) > 0 {
		lines = append(lines, r.Line("event.invited", games.Args{"Players": e.mentionSome(invited, mostInvited)}))
		actions = []button.Action{button.Accept, button.Decline, button.Start}
	}
	closing := []chat.Line{r.Line("terms.closes", games.Args{"When": Deadline(e.Deadline.Time())})}
	actions = append(actions, button.Manage, button.Cancel)
	if e.Plan.Start != 0 {
		// A slip of the thumb should not undo a schedule, so Start and Cancel are behind Manage, which asks.
		lines, closing, actions = append(managed.Timing(), lines...), nil, []button.Action{button.Join, button.Leave, button.Manage}
	} else if len(in) >= bracket.MinPlayers {
		closing = []chat.Line{r.Line("hosting.starts", games.Args{"When": Deadline(e.Deadline.Time())})}
	}
	joined := chat.Section{Size: chat.Small}
	if len(in) > 0 {
		joined.Lines = []chat.Line{r.Writer.Line(players)}
	}
	buttons := r.Buttons(e.ID, append(actions, button.MatchRules)...)
	if e.CheckIn {
		buttons = slices.Insert(buttons, 1, r.myBoard(e.ID, "arena.im_here", chat.Primary))
	}
	if e.Plan.Days > 0 {
		buttons = append(buttons, managed.followButton(true))
	}
	offer := chat.Section{
		Divided: true, Lines: append(r.Offer(e.Catalog.Stored(games.ID(e.Terms.Game)), e.Terms, e.People), closing...),
		Buttons: PhoneRows(buttons),
	}
	card.Sections = Sections(chat.Section{Size: chat.Large, Lines: r.Lines(size)}, joined, chat.Section{Lines: lines}, offer)
	if !e.Reposted && e.Plan.Start == 0 { // those who must confirm a new time have been told apart
		card.Notify, card.Notice = e.People.Users(invited), r.ChallengeNotice(e.mention(e.Host), games.Literal(card.Title))
		if e.Original != 0 {
			card.Notice = r.Text("hosting.another_time_notice", games.Args{"Event": managed.Kind})
		}
	}
}

// ending says how the event ended. Any champions make a heading.
func (e eventCard) ending() chat.Section {
	r := e.renderer
	switch {
	case e.Replaced:
		return r.Section("hosting.replaced", nil)
	case e.Ending == store.PlayedOut && e.Champion == 0:
		none := r.Section("event.no_champion", nil)
		if e.Format != store.Hill && slices.ContainsFunc(e.Entrants, func(entrant store.Entrant) bool { return slices.Contains(e.NoTitle, entrant.Player) }) {
			none.Lines = append(none.Lines, r.Line("event.recused", nil))
		}
		return none
	case e.Ending == store.PlayedOut:
		return chat.Section{Size: chat.Large, Lines: []chat.Line{e.champions()}}
	}
	calledOff := chat.Section{Lines: []chat.Line{r.calledOff(&e.Contest, e.People)}}
	if e.Format == store.Hill && e.Champion != 0 {
		calledOff.Lines = append(calledOff.Lines, e.champions())
	}
	return calledOff
}

func (e eventCard) champions() chat.Line {
	r, shared := e.renderer, len(e.CoChampions) > 0
	players := e.mentionSome(e.Champions(), mostChampions)
	switch wins := games.Int(e.Longest.Wins); {
	case e.Format == store.Hill && shared:
		return r.Line("event.longest_reigns", games.Args{"Players": players, "Count": wins})
	case e.Format == store.Hill:
		return r.Line("event.longest_reign", games.Args{"Player": players, "Count": wins})
	case shared:
		return r.Line("event.champions", games.Args{"Players": players})
	}
	return r.Line("event.champion", games.Args{"Player": players})
}

// mentionSome names the first few players, and counts the rest.
func (e eventCard) mentionSome(players []store.PlayerNo, most int) games.Value {
	if len(players) <= most {
		return ListOf(games.And, players, e.mention)
	}
	return games.Say("event.and_more", games.Args{"Players": ListOf(games.Commas, players[:most], e.mention), "Count": games.Int(len(players) - most)})
}

// ConfirmClose asks a host before ending their event.
func (r Renderer) ConfirmClose(id store.ID) chat.Card {
	return r.Confirm(button.Button{Action: button.ConfirmClose, ID: id}, "event.confirm_close", nil)
}

// ConfirmWithdraw asks before leaving a tournament, which cannot be joined again.
func (r Renderer) ConfirmWithdraw(id store.ID) chat.Card {
	return r.Confirm(button.Button{Action: button.ConfirmLeave, ID: id}, "event.confirm_leave", nil)
}
