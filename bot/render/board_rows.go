package render

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// row is one player on a board: who they are and how they stand, and then their health or their hands.
type row struct{ name, health, hands chat.Line }

type rows []row

// lines gives each player's parts in the order in which to read them out.
func (r rows) lines() []chat.Line {
	lines := make([]chat.Line, 0, 2*len(r))
	for _, row := range r {
		for _, part := range [...]chat.Line{row.name, row.health, row.hands} {
			if part != nil {
				lines = append(lines, part)
			}
		}
	}
	return lines
}

func (m Match) crowded() bool { return len(m.Seats) > 2 }

// mostListed is how many players a card has room to name at its usual size.
const mostListed = 8

// listSize is the size for lines that name every player.
func (m Match) listSize() chat.Size {
	if len(m.Seats) > mostListed {
		return chat.Small
	}
	return chat.Body
}

// several names some seats in a sentence, and only counts the end of a long list.
func several(seats []games.Seat) games.Value {
	if len(seats) <= mostListed {
		return games.ListOf(games.And, seats)
	}
	const named = mostListed - 2
	return games.Say("match.and_others", games.Args{"Players": games.ListOf(games.Commas, seats[:named]), "Count": games.Int(len(seats) - named)})
}

// The cells of a health bar.
var (
	highCell  chat.Span = chat.Icon{Name: "hp_high", Emoji: "🟩"}
	lowCell   chat.Span = chat.Icon{Name: "hp_low", Emoji: "🟥"}
	emptyCell chat.Span = chat.Icon{Name: "hp_empty", Emoji: "⬛"}
)

// bar is full only at full health, and empty only at none.
func bar(health, full, most int) chat.Line {
	width, cell := min(full, most), highCell
	filled := (health*width + full - 1) / full
	if filled == width && health < full {
		filled--
	}
	if 3*health <= full {
		cell = lowCell
	}
	cells := make(chat.Line, width, width+4)
	for i := range cells {
		if cells[i] = emptyCell; i < filled {
			cells[i] = cell
		}
	}
	return cells
}

func (m *MatchCards) rows(board games.Board, p prompt) rows {
	const longBar, shortBar = 10, 5
	r, awaited, all := m.short, m.View.Awaited(), make(rows, len(m.Seats))
	for i, shown := range board.Rows {
		seat := games.Seat(i + 1)
		facts := append(make([]games.Value, 0, 4), m.rowName(seat, shown))
		if m.crowded() && shown.Full > 0 && m.View.In(seat) {
			facts = append(facts, games.Say("match.row_health", games.Args{"HP": games.Int(shown.Health)}))
		}
		if m.Contest.Terms.BestOf > 1 {
			facts = append(facts, games.Say("match.wins", games.Args{"Count": m.wins(seat)}))
		}
		if shown.Status.ID != "" {
			facts = append(facts, shown.Status)
		}
		switch isAwaited := slices.Contains(awaited, seat); {
		case m.Contest.Phase == store.Over || m.crowded():
		case p.locks && !isAwaited:
			facts = append(facts, games.Say("match.row_locked", nil))
		case isAwaited && !m.Game.Info().Secret && !p.lasting:
			facts = append(facts, games.Say("match.row_to_move", nil))
		}
		all[i].name = r.Writer.Line(games.Facts.Of(facts...))
		if shown.Hands.ID != "" {
			all[i].hands = r.Writer.Line(shown.Hands)
		}
		if shown.Full > 0 && m.crowded() {
			all[i].name = append(append(bar(shown.Health, shown.Full, shortBar), chat.Plain(" ")), all[i].name...)
		} else if shown.Full > 0 {
			all[i].health = append(bar(shown.Health, shown.Full, longBar), r.Line("match.health", games.Args{"HP": games.Int(shown.Health)})...)
		}
	}
	return all
}

// rowName is a mention on a board that pings, and otherwise as much of the name as there is room for.
func (m *MatchCards) rowName(seat games.Seat, row games.Row) games.Value {
	switch name := m.full.Writer.Seats[seat-1]; {
	case m.InEvent:
		return prose.Span{Span: name}
	case m.crowded() || m.Contest.Terms.BestOf > 1 || row.Hands.ID != "":
		return seat
	default:
		return prose.Span{Span: chat.Strong(chat.TextOf(name))}
	}
}

// addPlay shows how the players stand and what just happened, and returns the latter. A screen reader
// names every cell of a health bar, so on a board with bars the score and the news come first.
func (m *MatchCards) addPlay(page *page, board games.Board, rows rows) (story []chat.Line) {
	if len(rows) == 0 || board.Rows[0].Full == 0 {
		m.addRows(page, rows)
		return m.addStory(page, board)
	}
	story = m.short.Lines(board.Reveal...)
	barsFit := len(m.Seats) <= mostBars
	if len(story) > 0 || !m.crowded() || !barsFit { // a crowd's bars start level, and need the room
		page.add(chat.Small, m.score(board, !barsFit))
	}
	if m.crowded() || m.Tutorial && m.isLive() {
		page.add(chat.Small, story...)
	} else {
		page.add(chat.Body, story...)
	}
	if board.Clash.ID != "" {
		clash := m.short.Lines(board.Clash)
		page.add(chat.Large, clash...)
		story = append(clash, story...)
	}
	if barsFit {
		m.addRows(page, rows)
	}
	return story
}

// mostBars is how many health bars fit a phone, along with a round's news and the moves.
const mostBars = 4

// score gives every player's health in one line of words, with how they stand if no row will say so.
func (m *MatchCards) score(board games.Board, withStatus bool) chat.Line {
	scores := make([]games.Value, len(board.Rows))
	for i, row := range board.Rows {
		scores[i] = games.Say("duel.score", games.Args{"Player": games.Seat(i + 1), "HP": games.Int(row.Health)})
		if withStatus && row.Status.ID != "" {
			scores[i] = games.Say("match.score_with", games.Args{"Score": scores[i], "Status": row.Status})
		}
	}
	return m.short.Writer.Line(games.Facts.Of(scores...))
}

// addRows sets two players' hands face to face, between their names.
func (m *MatchCards) addRows(page *page, rows rows) {
	for i, row := range rows {
		facing := i == 1 && !m.crowded() && row.hands != nil
		if !facing {
			page.add(chat.Body, row.name)
		}
		if row.health != nil {
			page.add(chat.Body, row.health)
		}
		if row.hands != nil {
			page.add(chat.Large, row.hands)
		}
		if facing {
			page.add(chat.Body, row.name)
		}
	}
}

func (m Match) wins(seat games.Seat) games.Int {
	wins, played := games.Int(0), m.Winners
	if m.Contest.Phase == store.Over && m.Contest.Ending != store.PlayedOut {
		played = played[:len(played)-1]
	}
	for _, winner := range played {
		if winner == seat {
			wins++
		}
	}
	return wins
}
