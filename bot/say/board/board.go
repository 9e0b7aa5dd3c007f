package board

import (
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

// Match is all that a match's cards are made from. It holds neither the
// game's state nor its moves, so no card can show a secret pick by mistake.
type Match struct {
	Venue *store.Venue
	Seats []store.Seat
	Game  games.Game
	// View is nil before the start, and after an ending with no game to show.
	View games.View
	// Previous is the game before this one, while its ending is still news.
	Previous games.View
	// Winners holds the winning seat of each game begun, or zero.
	Winners []games.Seat
	Turn    int
	// Deadline is when the clock runs out, counted from now if it has yet to start.
	Deadline time.Time
	InEvent  bool
	Rematch  bool
	People   kit.People
}

// IsPractice reports whether one person plays the computer.
func (m Match) IsPractice() bool { return len(m.Seats) == 2 && m.Seats[1].Player == 0 }

func (m Match) players() []store.PlayerNo {
	players := make([]store.PlayerNo, len(m.Seats))
	for i, seat := range m.Seats {
		players[i] = seat.Player
	}
	return players
}

// MatchCards makes one match's cards in one language.
type MatchCards struct {
	Match
	voice Voice
}

// Match returns the maker of a match's cards.
func (v Voice) Match(m Match) *MatchCards {
	return &MatchCards{m, Voice{v.Seated(m.People, m.players())}}
}

// Names lists the players' names, seat 1's first.
func (m *MatchCards) Names() []string {
	names := make([]string, len(m.Seats))
	for i, seat := range m.voice.Writer.Seats {
		names[i] = prose.Plain(seat)
	}
	return names
}

func (m *MatchCards) title() phrase { return m.Game.Info().Title() }

func (m *MatchCards) frame() chat.Card {
	return chat.Card{Title: m.voice.Writer.Text(m.title()), Tone: Tone(m.Venue.Phase), Footer: m.voice.Footer(m.Venue)}
}

// Board is the match's one public message.
func (m *MatchCards) Board() chat.Card {
	v, card := m.voice, m.frame()
	switch {
	case m.Venue.Phase == store.Gathering:
		m.gathering(&card)
	case m.View == nil && m.Venue.Phase == store.Playing:
		card.Sections = []chat.Section{v.Section("answer.unplayable", nil)}
	case m.View == nil:
		card.Sections = []chat.Section{{Lines: []line{v.Writer.Line(v.Mentions(m.People, m.players())), v.Line(CalledOff[m.Venue.Ending], nil)}}}
		card.Footer = v.Facts(kit.IDFact(m.Venue.ID))
	default:
		m.Table(&card, true)
		if m.Venue.Phase == store.Playing {
			m.addControls(&card, m.waitingFor())
			if last := &card.Sections[len(card.Sections)-1]; m.offersDMs() {
				controls := &last.Buttons[len(last.Buttons)-1]
				*controls = append(*controls, v.On(m.Venue.ID, button.DMMe)...)
			}
		}
		if m.InEvent && !m.Venue.Reposted {
			card.Notify, card.Notice = m.People.Users(m.players()), v.Text("match.begun_notice", args{"Game": m.title()})
		}
	}
	return card
}

// Personal is one player's own view, as in their DM. It says nothing of who
// else has picked, so it needs no edit until the turn changes.
func (m *MatchCards) Personal(seat games.Seat, pick games.Move) chat.Card {
	if m.View == nil {
		card := m.Board()
		card.Notify = nil
		return card
	}
	v, card := m.voice, m.frame()
	m.Table(&card, false)
	if m.Venue.Boardless && m.Venue.Phase == store.Playing {
		card = v.noting("match.boardless", card)
	}
	last := &card.Sections[len(card.Sections)-1]
	if m.Venue.Phase == store.Over {
		// Rematch is left to the board, whose channel a new match needs.
		last.Lines[0], last.Buttons = v.Linked(last.Lines[0], m.Venue), kit.Rows(m.reviewButton())
		return card
	}
	var status phrase
	switch {
	case !m.View.In(seat):
		card.Sections = append(card.Sections, chat.Section{Lines: []line{v.Linked(v.Line("match.you_are_out", nil), m.Venue)}})
		return card
	case pick != "":
		status = m.lockedIn(pick)
	case slices.Contains(m.View.Awaited(), seat):
		status = games.Say("match.your_move", args{"Example": literal(m.Game.Info().Example)})
	default:
		status, *last = m.waitingFor(), chat.Section{}
	}
	m.addControls(&card, status)
	last.Lines[len(last.Lines)-1] = v.Linked(last.Lines[len(last.Lines)-1], m.Venue)
	return card
}

func (m *MatchCards) waitingFor() phrase {
	return games.Say("match.waiting", args{"Players": games.ListOf(games.And, m.View.Awaited())})
}

func (m *MatchCards) lockedIn(pick games.Move) phrase {
	return games.Say("match.picked", args{"Move": m.View.Describe(pick)})
}

func (m *MatchCards) gathering(card *chat.Card) {
	v := m.voice
	var in, awaited []games.Seat
	var invited []store.PlayerNo
	for i, seat := range m.Seats {
		if seat.Accepted {
			in = append(in, games.Seat(i+1))
		} else {
			awaited, invited = append(awaited, games.Seat(i+1)), append(invited, seat.Player)
		}
	}
	invitation := args{"Host": games.Seat(1), "Invited": games.ListOf(games.And, awaited)}
	lines, actions := []line{v.Line("match.challenge", invitation)}, []button.Action{button.Accept, button.Decline}
	switch {
	case m.Venue.Lobby:
		lines[0], actions = v.Line("match.lobby", invitation), []button.Action{button.Join}
	case m.Rematch:
		lines[0] = v.Line("match.rematch", invitation)
	}
	if most := m.Game.Info().MaxPlayers; m.Venue.Lobby && most > 2 || len(m.Seats) > 2 {
		lines = append(lines, v.Line("match.joined", args{"Count": number(len(in)), "Most": number(most), "Players": games.ListOf(games.And, in)}))
		actions = append(actions, button.Leave, button.Start)
		if m.Venue.Lobby {
			actions = append(actions, button.AddComputer)
		}
	}
	if m.offersDMs() {
		lines = append(lines, v.Line("dm.will_follow", nil))
	}
	terms := m.Venue.Terms
	if len(m.Seats) > 2 {
		terms.BestOf = 1
	}
	card.Sections = []chat.Section{{Lines: lines}, v.Offer(m.Game, terms, m.Venue, actions)}
	if !m.Venue.Reposted {
		card.Notify, card.Notice = m.People.Users(invited), v.ChallengeNotice(games.Seat(1), m.title())
	}
}

// Table fills in the players, the last reveal, and then the moves or the result.
func (m *MatchCards) Table(card *chat.Card, showLocks bool) {
	v, board, bestOf := m.voice, m.View.Board(), m.Venue.Terms.BestOf
	over := m.Venue.Phase == store.Over
	players := m.playerRows(board, showLocks && !over && m.Game.Info().Secret)
	if bestOf > 1 {
		players = append(players, v.Line("match.score", args{"First": games.Seat(1), "FirstWins": m.wins(1), "Second": games.Seat(2), "SecondWins": m.wins(2)}))
	}
	if over {
		card.Sections = append(kit.Sections(chat.Section{Lines: players}, chat.Section{Lines: v.Lines(board.Reveal...)}), m.result())
		return
	}
	if bestOf > 1 {
		card.Title = v.Facts(m.title(), games.Say("match.game", args{"Number": number(len(m.Winners)), "Most": number(bestOf)}), board.Heading)
	} else {
		card.Title = v.Facts(m.title(), board.Heading)
	}
	reveal := board.Reveal
	if m.Previous != nil {
		reveal = slices.Concat(m.Previous.Board().Reveal, []phrase{m.lastGame()})
	}
	moves := chat.Section{Lines: v.Lines(board.Notes...), Buttons: m.grid(board.Grid, button.Pick)}
	card.Sections = append(kit.Sections(chat.Section{Lines: players}, chat.Section{Lines: v.Lines(reveal...)}), moves)
}

func (m *MatchCards) playerRows(board games.Board, showLocks bool) []line {
	awaited := m.View.Awaited()
	lines := make([]line, len(m.Seats))
	for i := range lines {
		seat := games.Seat(i + 1)
		row := args{"Player": seat, "Row": board.Rows[i]}
		if showLocks && m.View.In(seat) && !slices.Contains(awaited, seat) {
			lines[i] = m.voice.Line("match.row_locked", row)
		} else {
			lines[i] = m.voice.Line("match.row", row)
		}
	}
	return lines
}

func (m Match) wins(seat games.Seat) number {
	wins, played := number(0), m.Winners
	if m.Venue.Phase == store.Over && m.Venue.Ending != store.PlayedOut {
		played = played[:len(played)-1]
	}
	for _, winner := range played {
		if winner == seat {
			wins++
		}
	}
	return wins
}

func (m Match) lastGame() phrase {
	last := len(m.Winners) - 1
	if winner := m.Winners[last-1]; winner != 0 {
		return games.Say("match.game_won", args{"Player": winner, "Number": number(last)})
	}
	return games.Say("match.game_drawn", args{"Number": number(last)})
}

func (m *MatchCards) grid(options [][]games.Option, action button.Action) [][]chat.Button {
	grid := make([][]chat.Button, len(options), len(options)+1)
	for i, row := range options {
		grid[i] = make([]chat.Button, len(row))
		for j, option := range row {
			grid[i][j] = m.voice.Press(option.Label, chat.Primary, button.Button{Action: action, ID: m.Venue.ID, N: m.Turn, Arg: string(option.Move)})
			grid[i][j].Disabled = option.Disabled
		}
	}
	return grid
}

// addControls ends the card with the status, the clock and the buttons that are not moves.
func (m *MatchCards) addControls(card *chat.Card, status phrase) {
	v, last := m.voice, &card.Sections[len(card.Sections)-1]
	if reason := m.Venue.Terms.Unrated; reason == store.PairLimit && m.Turn == 1 {
		last.Lines = append(last.Lines, v.Line(unratedBecause[reason], nil))
	}
	last.Lines = append(last.Lines, v.Line("match.status", args{"Status": status, "When": kit.Deadline(m.Deadline)}))
	actions := []button.Action{button.MatchRules, button.Resign}
	if m.IsPractice() {
		actions = append(actions, button.Hint)
	}
	last.Buttons = append(last.Buttons, v.On(m.Venue.ID, actions...))
}
