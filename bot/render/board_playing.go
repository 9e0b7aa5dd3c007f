package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

// prompt is what a card of a match in play asks of its readers.
type prompt struct {
	status games.Phrase
	// movers are the seats whose moves are offered.
	movers   []games.Seat
	controls []chat.Button
	// timed adds the clock, locks shows who has picked, and private adds a way to the board.
	timed, locks, private bool
	// lasting is set on a card that is never edited, which so cannot say who is to move.
	lasting bool
	// picked is set when the status names the reader's pick.
	picked bool
}

// live shows the hands, then why they are so, then who is awaited, and then the buttons.
func (m *MatchCards) live(p prompt) chat.Card {
	r, board, card := m.short, m.View.Board(), m.frame()
	if bestOf := m.Contest.Terms.BestOf; bestOf > 1 {
		card.Title = r.Facts(m.heading(), games.Say("match.game", games.Args{"Number": games.Int(len(m.Winners)), "Most": games.Int(bestOf)}), board.Heading)
	} else {
		card.Title = r.Facts(m.heading(), board.Heading)
	}
	if m.Previous != nil {
		m.recall(&board)
	}
	var page page
	if p.private && m.Contest.Boardless {
		page.add(chat.Small, r.Line("match.boardless", nil))
	}
	var rows rows
	if board.Groups == nil {
		rows = m.rows(board, p)
	}
	story, groups := m.addPlay(&page, board, rows), r.Lines(board.Groups...)
	page.add(m.listSize(), groups...)
	notes := r.Lines(m.notes(board, p.movers)...)
	page.add(chat.Small, notes...)

	status := r.Writer.Line(p.status)
	card.Spoken = spoken(card.Title, []chat.Line{status}, story, groups, rows.lines(), notes)
	card.HoldsPick = p.picked
	if p.private && !p.picked {
		card.Notice = r.Writer.Text(p.status)
	}
	if p.timed {
		status = append(status, r.Line("match.due", games.Args{"When": Deadline(m.Deadline)})...)
	}
	if p.private {
		status = r.Linked(status, m.Contest)
	}
	// A crowd's rows do not show who is awaited, so that stands out, unless rows and news already fill a phone.
	if m.crowded() && (rows == nil || len(story) == 0) {
		page.add(chat.Body, status)
	} else {
		page.add(chat.Small, status)
	}
	if p.movers != nil {
		page.offer(m.grid(m.View.Moves(p.movers...), button.Pick)...)
	}
	if p.controls != nil {
		page.offer(p.controls)
	}
	card.Sections = page
	return card
}

// recall puts the end of the game before on a board that has nothing of its own to tell yet.
func (m *MatchCards) recall(board *games.Board) {
	before := m.Previous.Board()
	last := len(m.Winners) - 1
	verdict := games.Say("match.game_drawn", games.Args{"Number": games.Int(last)})
	if winner := m.Winners[last-1]; winner != 0 {
		verdict = games.Say("match.game_won", games.Args{"Player": winner, "Number": games.Int(last)})
	}
	board.Clash, board.Reveal = before.Clash, []games.Phrase{verdict}
	if told := len(before.Reveal); told > 0 && before.Clash.ID == "" {
		board.Reveal = []games.Phrase{before.Reveal[told-1], verdict}
	}
	for i, row := range board.Rows {
		if row.Hands.ID == "" {
			board.Rows[i].Hands = before.Rows[i].Hands
		}
	}
}

// addStory adds what just happened, and returns it.
func (m *MatchCards) addStory(page *page, board games.Board) []chat.Line {
	var clash []chat.Line
	if board.Clash.ID != "" {
		clash = m.short.Lines(board.Clash)
		page.add(chat.Large, clash...)
	}
	reveal := m.short.Lines(board.Reveal...)
	switch {
	case m.crowded():
		page.divide(chat.Small, reveal...)
	case clash == nil:
		page.divide(chat.Body, reveal...)
	case m.Tutorial && m.isLive():
		page.add(chat.Small, reveal...) // leaves room for the lesson
	default:
		page.add(chat.Body, reveal...)
	}
	return append(clash, reveal...)
}

// notes holds what is about to matter, and help in the first round or a tutorial.
func (m *MatchCards) notes(board games.Board, movers []games.Seat) []games.Phrase {
	notes := board.Notes
	firstRound := m.Turn == 1 || m.Turn == 2 && !m.Game.Info().Secret
	if len(movers) > 0 && (firstRound || m.Tutorial) {
		notes = slices.Insert(notes, 0, games.Say("match.lesson", games.Args{"Lesson": m.View.Lesson(movers[0])}))
	}
	if reason := m.Contest.Terms.Unrated; reason == store.PairLimit && m.Turn == 1 {
		notes = append(notes, games.Say(unratedBecause[reason], nil))
	}
	return notes
}

var kindStyles = [...]chat.Style{games.Quiet: chat.Ordinary, games.Attack: chat.Primary, games.Special: chat.Success}

func (m *MatchCards) grid(options [][]games.Option, action button.Action) [][]chat.Button {
	grid := make([][]chat.Button, len(options), len(options)+1)
	for i, row := range options {
		grid[i] = make([]chat.Button, len(row))
		for j, option := range row {
			grid[i][j] = m.short.Button(option.Label, kindStyles[option.Kind], button.Button{Action: action, ID: m.Contest.ID, N: m.Turn, Arg: string(option.Move)})
			grid[i][j].Icon = chat.Icon(option.Icon)
			for _, move := range option.Alike {
				grid[i][j].Alike = append(grid[i][j].Alike, button.Button{Action: action, ID: m.Contest.ID, N: m.Turn, Arg: string(move)}.Encode())
			}
		}
	}
	return grid
}
