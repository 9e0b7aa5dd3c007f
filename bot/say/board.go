package say

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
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
	People   People
}

func (m Match) seating() seating {
	players := make([]store.PlayerNo, len(m.Seats))
	for i, seat := range m.Seats {
		players[i] = seat.Player
	}
	return seating{m.People, players}
}

// Names lists the players' names, seat 1's first.
func (m Match) Names() []string {
	seats := m.seating()
	names := make([]string, len(m.Seats))
	for i := range names {
		names[i] = seats.name(games.Seat(i + 1))
	}
	return names
}

// Board is the match's one public message.
func (m Match) Board() chat.Card {
	card := chat.Card{Title: m.Game.Info().Title, Tone: tone(m.Venue.Phase), Footer: footer(m.Venue)}
	switch {
	case m.Venue.Phase == store.Gathering:
		m.gathering(&card)
	case m.View == nil:
		all := m.seating()
		card.Sections = []chat.Section{{Lines: []line{m.People.list(all.players), {text(calledOff[m.Venue.Ending])}}}}
		card.Footer = "id " + ID(m.Venue.ID)
	default:
		m.table(&card, true)
		if m.Venue.Phase == store.Playing {
			m.addControls(&card, m.waitingFor())
		}
		if m.InEvent && !m.Venue.Reposted {
			card.Notify, card.Notice = m.People.users(m.seating().players), "Your "+m.Game.Info().Title+" match has begun."
		}
	}
	return card
}

// Personal is one player's own view, as in their DM. It says nothing of who
// else has picked, so it needs no edit until the turn changes.
func (m Match) Personal(seat games.Seat, pick games.Move) chat.Card {
	if m.View == nil {
		card := m.Board()
		card.Notify = nil
		return card
	}
	card := chat.Card{Title: m.Game.Info().Title, Tone: tone(m.Venue.Phase), Footer: footer(m.Venue)}
	m.table(&card, false)
	if m.Venue.Phase == store.Over {
		// Rematch is left to the board, whose channel a new match needs.
		last := &card.Sections[len(card.Sections)-1]
		last.Lines[0], last.Buttons = append(last.Lines[0], boardLink(m.Venue)...), rows(m.reviewButton())
		return card
	}
	var status line
	switch {
	case !m.View.In(seat):
		card.Sections = append(card.Sections, chat.Section{Lines: []line{append(line{text("You are out.")}, boardLink(m.Venue)...)}})
		return card
	case pick != "":
		status = m.lockedIn(pick)
	case slices.Contains(m.View.Awaited(), seat):
		status = line{strong("Your move."), text(" Tap it, or DM it to me, like "), code(m.Game.Info().Example), text(".")}
	default:
		status = m.waitingFor()
		card.Sections[len(card.Sections)-1] = chat.Section{}
	}
	m.addControls(&card, status)
	last := &card.Sections[len(card.Sections)-1]
	last.Lines[len(last.Lines)-1] = append(last.Lines[len(last.Lines)-1], boardLink(m.Venue)...)
	if m.Game.Info().Secret && m.Venue.Terms.DMs {
		card.Footer += " · To stop match DMs: /hands settings dms off"
	}
	return card
}

func (m Match) waitingFor() line {
	return slices.Concat(line{text("Waiting for ")}, m.seating().list(m.View.Awaited()), line{text(".")})
}

func (m Match) lockedIn(pick games.Move) line {
	return append(append(line{text("🔒 You picked ")}, m.seating().line(m.View.Describe(pick))...), text("."))
}

func (m Match) gathering(card *chat.Card) {
	seats, id := m.seating(), m.Venue.ID
	var in, awaited []games.Seat
	var invited []store.PlayerNo
	for i, seat := range m.Seats {
		if seat.Accepted {
			in = append(in, games.Seat(i+1))
		} else {
			awaited, invited = append(awaited, games.Seat(i+1)), append(invited, seat.Player)
		}
	}
	most := m.Game.Info().MaxPlayers
	var lines []line
	var buttons []chat.Button
	if m.Venue.Lobby {
		lines = []line{{seats.mention(1), text(" wants to play. Who is in?")}}
		buttons = []chat.Button{on(id, "Join", chat.Primary, button.Join)}
	} else {
		verb := text(" challenges ")
		if m.Rematch {
			verb = " wants a rematch with "
		}
		lines = []line{slices.Concat(line{seats.mention(1), verb}, seats.list(awaited), line{text(".")})}
		buttons = []chat.Button{on(id, "Accept", chat.Primary, button.Accept), on(id, "Decline", chat.Ordinary, button.Decline)}
	}
	if m.Venue.Lobby && most > 2 || len(m.Seats) > 2 {
		lines = append(lines, append(line{textf("In (%d of up to %d): ", len(in), most)}, seats.list(in)...))
		buttons = append(buttons, on(id, "Leave", chat.Ordinary, button.Leave), on(id, "Start", chat.Primary, button.Start))
		if m.Venue.Lobby {
			buttons = append(buttons, on(id, "Add computer", chat.Ordinary, button.AddComputer))
		}
	}
	buttons = append(buttons, on(id, "Cancel", chat.Ordinary, button.Cancel), on(id, "Rules", chat.Ordinary, button.MatchRules))
	terms := m.Venue.Terms
	if len(m.Seats) > 2 {
		terms.BestOf = 1
	}
	card.Sections = []chat.Section{
		{Lines: lines},
		{Lines: append(termsLines(m.Game, terms), closesAt(m.Venue)), Buttons: rows(buttons)},
	}
	if !m.Venue.Reposted {
		card.Notify, card.Notice = m.People.users(invited), seats.name(1)+" challenges you to "+m.Game.Info().Title+"."
	}
}

// table fills in the players, the last reveal, and then the moves or the result.
func (m Match) table(card *chat.Card, showLocks bool) {
	board, seats := m.View.Board(), m.seating()
	over := m.Venue.Phase == store.Over
	if m.Venue.Terms.BestOf > 1 && !over {
		card.Title += " · Game " + strconv.Itoa(len(m.Winners)) + " of " + strconv.Itoa(m.Venue.Terms.BestOf)
	}
	if board.Heading != "" && !over {
		card.Title += " · " + board.Heading
	}
	awaited := m.View.Awaited()
	players := make([]line, len(m.Seats))
	for i := range players {
		seat := games.Seat(i + 1)
		players[i] = append(line{seats.mention(seat), text(" ")}, seats.line(board.Rows[i])...)
		if showLocks && !over && m.Game.Info().Secret && m.View.In(seat) && !slices.Contains(awaited, seat) {
			players[i] = append(players[i], text(" · 🔒 locked in"))
		}
	}
	if m.Venue.Terms.BestOf > 1 {
		players = append(players, line{text("Games won: "), seats.mention(1), textf(" %d, ", m.wins(1)), seats.mention(2), textf(" %d", m.wins(2))})
	}
	reveal := seats.lines(board.Reveal)
	if m.Previous != nil && !over {
		reveal = append(seats.lines(m.Previous.Board().Reveal), m.lastGame())
	}
	last := chat.Section{Lines: seats.lines(board.Notes), Buttons: m.grid(board.Grid, button.Pick)}
	if over {
		last = m.result()
	}
	card.Sections = append(sections(chat.Section{Lines: players}, chat.Section{Lines: reveal}), last)
}

func (m Match) wins(seat games.Seat) int {
	wins, played := 0, m.Winners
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

func (m Match) lastGame() line {
	number := len(m.Winners) - 1
	if winner := m.Winners[number-1]; winner != 0 {
		return line{m.seating().mention(winner), textf(" won game %d.", number)}
	}
	return line{textf("Game %d was a draw.", number)}
}

func (m Match) grid(options [][]games.Option, action button.Action) [][]chat.Button {
	seats := m.seating()
	grid := make([][]chat.Button, len(options), len(options)+1)
	for i, row := range options {
		grid[i] = make([]chat.Button, len(row))
		for j, option := range row {
			grid[i][j] = press(seats.label(option.Label), chat.Primary, button.Button{Action: action, ID: m.Venue.ID, N: m.Turn, Arg: string(option.Move)})
			grid[i][j].Disabled = option.Disabled
		}
	}
	return grid
}

// addControls ends the card with the status, the clock and the buttons that are not moves.
func (m Match) addControls(card *chat.Card, status line) {
	last, id := &card.Sections[len(card.Sections)-1], m.Venue.ID
	if reason := m.Venue.Terms.Unrated; reason == store.PairLimit && m.Turn == 1 {
		last.Lines = append(last.Lines, line{text(unratedBecause[reason])})
	}
	last.Lines = append(last.Lines, append(status, text(" Time runs out "), chat.Deadline(m.Deadline), text(".")))
	controls := []chat.Button{on(id, "Rules", chat.Ordinary, button.MatchRules), on(id, "Resign", chat.Danger, button.Resign)}
	if m.IsPractice() {
		controls = append(controls, on(id, "Hint", chat.Ordinary, button.Hint))
	}
	last.Buttons = append(last.Buttons, controls)
}

// IsPractice reports whether one person plays the computer.
func (m Match) IsPractice() bool { return len(m.Seats) == 2 && m.Seats[1].Player == 0 }

func (m Match) result() chat.Section {
	seats := m.seating()
	var top []games.Seat
	byPlace := make([]games.Seat, len(m.Seats))
	for i, seat := range m.Seats {
		byPlace[i] = games.Seat(i + 1)
		if seat.Place == 1 {
			top = append(top, byPlace[i])
		}
	}
	slices.SortStableFunc(byPlace, func(a, b games.Seat) int { return m.Seats[a-1].Place - m.Seats[b-1].Place })

	headline := append(line{strong("🤝 A draw"), text(" between ")}, seats.list(top)...)
	if len(top) == 1 {
		headline = line{text("🏆 "), seats.mention(top[0]), text(" "), strong("wins")}
	}
	headline = append(headline, map[store.Ending]text{
		store.PlayedOut: "!",
		store.Resigned:  " by resignation.",
		store.TimedOut:  " on time.",
		store.Walkover:  " by walkover. No rating changes.",
	}[m.Venue.Ending])
	section := chat.Section{Lines: []line{headline}}
	if m.Venue.Ending == store.Walkover {
		return section
	}
	lastPlace := m.Seats[byPlace[len(byPlace)-1]-1].Place
	for _, seat := range byPlace {
		if outcome := m.outcomeFor(m.Seats[seat-1], lastPlace); len(outcome) > 0 {
			section.Lines = append(section.Lines, append(line{seats.mention(seat)}, outcome...))
		}
	}
	var buttons []chat.Button
	if !m.InEvent {
		buttons = append(buttons, on(m.Venue.ID, "Rematch", chat.Primary, button.Rematch))
	}
	section.Buttons = rows(append(buttons, m.reviewButton()...))
	return section
}

func (m Match) reviewButton() []chat.Button {
	if len(m.Seats) > 2 || m.Venue.Ending == store.Walkover {
		return nil
	}
	return []chat.Button{on(m.Venue.ID, "Review", chat.Ordinary, button.Review)}
}

func (m Match) outcomeFor(seat store.Seat, lastPlace int) line {
	var outcome line
	if len(m.Seats) > 2 {
		outcome = append(outcome, text(" · "+ordinal(seat.Place)))
	}
	if m.Venue.Terms.Unrated == 0 {
		outcome = append(outcome, text(fmt.Sprintf(" · rating %s (%+d)", ratingText(seat.Rating, seat.Provisional), seat.RatingChange)))
		if seat.Streak > 0 {
			outcome = append(outcome, textf(" · streak %d", seat.Streak))
		}
	}
	if penalty := m.Venue.Terms.Penalty; penalty != "" && seat.Place == lastPlace && lastPlace > 1 {
		outcome = append(outcome, text(" · "), text(penalty))
	}
	return outcome
}

func ratingText(rating int, provisional bool) string {
	if provisional {
		return strconv.Itoa(rating) + "?"
	}
	return strconv.Itoa(rating)
}

// ordinal spells a place in a match, of which there are at most eight.
func ordinal(place int) string {
	return strconv.Itoa(place) + [...]string{"st", "nd", "rd", "th"}[min(place, 4)-1]
}
