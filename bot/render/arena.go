package render

import (
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

const (
	// arenaRows is as much of an arena's table as fits a phone, beside a name and a schedule.
	arenaRows = 7
	// arenaPageRows is as much as fits on a page of its own.
	arenaPageRows = 10
)

// arena also returns its lines for a screen reader.
func (e eventCard) arena() ([]chat.Section, []chat.Line) {
	r, ranked := e.renderer, bracket.ArenaTable(e.Event.Event)
	if e.Phase == store.Over && !slices.ContainsFunc(ranked, func(entrant store.Entrant) bool { return entrant.Tally.Met != nil }) {
		return nil, nil
	}
	table := e.arenaRows(ranked, ranked[:min(arenaRows, len(ranked))])
	var clock, notes []chat.Line
	if more := len(ranked) - arenaRows; more > 0 {
		notes = append(notes, r.Line("event.more_lines", games.Args{"Count": games.Int(more)}))
	}
	switch {
	case e.Phase != store.Playing:
	case e.TimeUp:
		clock = []chat.Line{r.Line("arena.time_up", games.Args{"Count": games.Int(len(e.Pairings))})}
	default:
		clock = []chat.Line{r.Line("arena.ends_at", games.Args{"When": Deadline(e.Deadline.Time())})}
		playing, waiting := 2*len(e.Pairings), len(bracket.Waiting(e.Event.Event))
		field := games.Args{"Playing": games.Int(playing), "Waiting": games.Int(waiting), "Paused": games.Int(len(ranked) - playing - waiting)}
		notes = append(notes, r.Line("arena.field", field), r.Line("arena.rules", nil))
	}
	return []chat.Section{{Lines: clock}, {Table: &table.Table}, {Size: chat.Small, Lines: notes}}, slices.Concat(table.spoken, notes)
}

func (r Renderer) leaderboardButton(game store.GameID) chat.Button {
	return r.CommandButton(games.Say("button.leaderboard", nil), chat.Ordinary, chat.CmdLeaderboard, string(game))
}

// arenaButtons are those of a running arena's table, but for Manage.
func (e eventCard) arenaButtons() []chat.Button {
	r := e.renderer
	own := []chat.Button{r.myBoard(e.ID, "arena.my_board", chat.Primary), r.tableButton(e.ID)}
	if e.TimeUp {
		return own
	}
	return slices.Concat(r.Buttons(e.ID, button.Join), own, r.Buttons(e.ID, button.Leave))
}

func (e eventCard) arenaRows(ranked, shown []store.Entrant) *ranking {
	r := e.renderer
	table := r.ranking("event.column_points")
	for i, entrant := range shown {
		points := games.Int(entrant.Tally.Points)
		name := r.shortly(e.shortNames, e.People, entrant.Player)
		table.add(bracket.ArenaRank(e.Event.Event, ranked, entrant), e.Champion != 0 && points > 0, name, games.Say("arena.points", games.Args{"Count": points}), points)
		if e.Phase == store.Playing && bracket.OnFire(entrant) {
			table.Rows[i][1] = chat.Line{chat.Icon{Emoji: "🔥"}, chat.Plain(" "), chat.Strong(name)}
		}
	}
	return table
}

// ArenaPage is one page of an arena's table, for one reader.
type ArenaPage struct {
	ranked, rows  []store.Entrant
	number, pages int
	reader        store.PlayerNo
}

// ArenaPageOf returns a page, counted from 1, or with zero the one that has the reader. The reader is zero for a spectator.
func ArenaPageOf(e *store.Event, reader store.PlayerNo, number int) ArenaPage {
	p := ArenaPage{ranked: bracket.ArenaTable(e), reader: reader}
	p.pages = max(1, (len(p.ranked)+arenaPageRows-1)/arenaPageRows)
	if number == 0 {
		number = 1 + max(0, slices.IndexFunc(p.ranked, func(entrant store.Entrant) bool { return entrant.Player == reader }))/arenaPageRows
	}
	p.number = min(max(number, 1), p.pages)
	p.rows = p.ranked[(p.number-1)*arenaPageRows : min(p.number*arenaPageRows, len(p.ranked))]
	return p
}

// Players lists those whom the page names.
func (p ArenaPage) Players() (players []store.PlayerNo) {
	for _, entrant := range p.rows {
		players = append(players, entrant.Player)
	}
	return players
}

// ArenaTable shows a page of the table, and under it the reader's own place.
func (r Renderer) ArenaTable(event Event, page ArenaPage) chat.Card {
	table := eventCard{event, r, r.Shortened(event.People, shortName)}.arenaRows(page.ranked, page.rows)
	var foot chat.Section
	if page.reader != 0 {
		foot.Lines = []chat.Line{r.ownPlace(bracket.Placing(event.Event, page.ranked, page.reader))}
	}
	var turns []chat.Button
	turn := func(label games.MessageID, to int) {
		turns = append(turns, r.Button(games.Say(label, nil), chat.Ordinary, button.Button{Action: button.ArenaTable, ID: event.ID, N: to}))
	}
	if page.number > 2 {
		turn("arena.top", 1)
	}
	if page.number > 1 {
		turn("button.previous", page.number-1)
	}
	if page.number < page.pages {
		turn("button.next", page.number+1)
	}
	if turns == nil && event.Phase == store.Over {
		turns = append(turns, r.leaderboardButton(event.Terms.Game))
	} else if turns == nil {
		turn("button.refresh", 1)
	}
	foot.Buttons = Rows(turns)
	card := r.Titled(r.EventThreadName(event.Event, event.Catalog), chat.Section{Table: &table.Table}, foot)
	where := games.Args{"Number": games.Int(page.number), "Count": games.Int(page.pages)}
	if card.Footer = r.Text("arena.page", where); event.Phase == store.Over {
		card.Footer = r.Text("arena.final_page", where)
	}
	card.Spoken = speak(card.Title, append(table.spoken, foot.Lines...))
	return card
}
