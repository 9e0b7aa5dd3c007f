package render

import (
	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// PrivateBoard is a match on a board that only its player sees. It always has a button, since a press is what keeps it writable.
func (m *MatchCards) PrivateBoard(seat games.Seat, pick games.Move) chat.Card {
	r := m.full
	if !m.isLive() {
		card := m.Board()
		card.Notify = nil
		switch {
		case m.Arena != 0:
			card.Sections[len(card.Sections)-1].Buttons = nil // the next match leaves no time for Review
			card.Sections = Sections(append(card.Sections, r.standing(m.Arena, m.Seats[seat-1].Placing))...)
		case m.View != nil:
			card = r.Shareable(card, button.Button{Action: button.Result, ID: m.Contest.ID})
		}
		return card
	}
	p := m.promptFor(seat, pick)
	if pick != "" {
		p.movers = nil // the next round will bring them back
	}
	if p.movers == nil {
		p.controls = append(p.controls, r.Button(games.Say("button.refresh", nil), chat.Ordinary, button.Button{Action: button.Open, ID: m.Contest.ID}))
	} else {
		p.status = games.Say("match.your_move", nil)
	}
	p.timed = p.timed && m.Arena != 0 // a practice waits
	return m.live(p)
}

// SharedResult is how a practice ended, with a way for its readers to play too.
func (m *MatchCards) SharedResult() chat.Card {
	card := m.result(false)
	last := &card.Sections[len(card.Sections)-1]
	last.Buttons = [][]chat.Button{{m.full.CommandButton(games.Say("arena.try_it", nil), chat.Primary, chat.CmdRivals, string(m.Contest.Terms.Game))}}
	return card
}

// ArenaBoard is an entrant's private board while they have no match.
func (r Renderer) ArenaBoard(e Event, player store.PlayerNo) chat.Card {
	card := r.Titled(r.EventThreadName(e.Event, e.Catalog))
	card.Tone = chat.Waiting
	if e.Phase != store.Gathering {
		card.Sections = []chat.Section{r.standing(e.ID, bracket.Placing(e.Event, bracket.ArenaTable(e.Event), player))}
		return card
	}
	ready := r.Section("arena.ready", nil)
	if e.Plan.Start != 0 && !e.CheckIn {
		ready = r.Section("arena.signed_up", games.Args{"When": moment(e.Plan.Start)})
	}
	ready.Buttons = [][]chat.Button{append([]chat.Button{r.myBoard(e.ID, "button.refresh", chat.Ordinary)}, r.Buttons(e.ID, button.Leave)...)}
	card.Sections = []chat.Section{ready}
	return card
}

// standing tells an entrant their place, and what comes next. With no rank, their last match is still to be scored.
func (r Renderer) standing(arena store.ID, placing store.Placing) chat.Section {
	next, buttons := games.Say("arena.next_opponent", nil), []chat.Button{r.myBoard(arena, "button.refresh", chat.Ordinary), r.tableButton(arena)}
	switch {
	case placing.Rank == 0:
		return chat.Section{Buttons: Rows(buttons)}
	case placing.Last:
		next, buttons = games.Say("arena.your_last", nil), []chat.Button{r.tableButton(arena)}
	case placing.Paused:
		next, buttons[0] = games.Say("arena.you_are_paused", nil), r.myBoard(arena, "arena.play_on", chat.Success)
	default:
		buttons = append(buttons, r.Buttons(arena, button.Leave)...)
	}
	return chat.Section{Divided: true, Lines: []chat.Line{r.ownPlace(placing), r.Writer.Line(next)}, Buttons: Rows(buttons)}
}

func (r Renderer) ownPlace(placing store.Placing) chat.Line {
	return r.Line("arena.your_place", games.Args{"Place": games.Int(placing.Rank), "Players": games.Int(placing.Of), "Count": games.Int(placing.Points)})
}

func (r Renderer) myBoard(arena store.ID, label games.MessageID, style chat.Style) chat.Button {
	return r.Button(games.Say(label, nil), style, button.Button{Action: button.MyBoard, ID: arena})
}

func (r Renderer) tableButton(arena store.ID) chat.Button {
	return r.Button(games.Say("arena.table", nil), chat.Ordinary, button.Button{Action: button.ArenaTable, ID: arena})
}

// BoardPing calls entrants who have no private board. It has no title, so a phone's notification shows its first words.
func (r Renderer) BoardPing(e Event, players []store.PlayerNo) chat.Card {
	card := r.Titled("",
		r.Section("arena.no_board", nil),
		chat.Section{Size: chat.Small, Lines: []chat.Line{r.Writer.Line(r.Mentions(e.People, players))}, Buttons: [][]chat.Button{{r.myBoard(e.ID, "arena.my_board", chat.Success)}}})
	card.Notify = e.People.Users(players)
	return card
}
