package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

// Decision is what a match that is to find one loser adds to its cards.
type Decision struct {
	// Opening is the game before any pick, which has the moves to offer.
	Opening games.View
	// Picked lists those who have made a first pick, and Absent those who were asked and never did.
	Picked, Absent []store.PlayerNo
	// Throws holds the players' picks, and then each tie-break that the bot threw for them.
	Throws [][]games.Ply
	// Tally is its channel's, with this decision counted.
	Tally []store.DecisionCount
	// Scheduled is set if it opened by itself, so that its host must be pinged too.
	Scheduled bool
}

// decision is the board of a decision before its first throw, and after its last.
func (m *MatchCards) decision() chat.Card {
	r, card := m.full, m.frame()
	card.Title, card.Footer = r.Text("decide.title", nil), r.Facts(matchID(m.Contest.ID))
	var page page
	switch {
	case m.Contest.Phase == store.Gathering:
		m.askForPicks(&page, &card)
	case m.Contest.Ending == store.Cancelled && m.Contest.EndedBy == 0:
		page.add(chat.Body, r.Line("decide.cancelled", nil))
	case m.View == nil:
		page.add(chat.Body, r.calledOff(m.Contest, m.People))
	default:
		page.add(chat.Large, r.Lines(m.verdict())...)
		if terms := m.Contest.Terms; terms.Author != 0 && terms.Penalty != "" {
			page.add(chat.Small, r.Line("moderation.author", games.Args{"Author": r.author(terms, m.People)}))
		}
		page.add(chat.Small, m.throws()...)
	}
	if absent := m.Decision.Absent; len(absent) > 0 {
		page.add(chat.Small, r.Line("decide.absent", games.Args{"Players": r.Mentions(m.People, absent)}))
	}
	var said []chat.Line
	for _, section := range page {
		said = append(said, section.Lines...)
	}
	if m.Contest.Phase == store.Over {
		page = append(page, m.afterDecision())
	}
	card.Sections, card.Spoken = page, spoken(card.Title, said)
	return card
}

// afterDecision gives the channel's tally, and the way to decide once more.
func (m *MatchCards) afterDecision() chat.Section {
	r := m.full
	if m.View == nil { // nothing is kept of one that was called off
		return chat.Section{Buttons: Rows([]chat.Button{r.CommandButton(games.Say("schedule.decide_now", nil), chat.Ordinary, chat.CmdDecide)})}
	}
	again := r.Button(games.Say("schedule.again", nil), chat.Primary, button.Button{Action: button.Again, ID: m.Contest.ID})
	section := chat.Section{Size: chat.Small, Table: r.tally(m.Decision.Tally, m.People), Buttons: Rows([]chat.Button{again})}
	if section.Table != nil {
		section.Divided, section.Lines = true, r.Lines(games.Say("schedule.tally", nil))
	}
	return section
}

func (m *MatchCards) askForPicks(page *page, card *chat.Card) {
	r := m.full
	var picked, awaited []games.Seat
	var named []store.PlayerNo
	for i, seat := range m.Seats {
		if slices.Contains(m.Decision.Picked, seat.Player) {
			picked = append(picked, games.Seat(i+1))
		} else if awaited = append(awaited, games.Seat(i+1)); i > 0 || m.Decision.Scheduled {
			named = append(named, seat.Player)
		}
	}
	question := games.Say("decide.ask", games.Args{"Host": games.Seat(1)})
	if penalty := m.Contest.Terms.Penalty; penalty != "" {
		question = games.Say("decide.ask_penalty", games.Args{"Host": games.Seat(1), "Penalty": games.Literal(penalty)})
	}
	page.add(chat.Body, m.short.Lines(question)...)
	if picked != nil {
		page.add(chat.Small, m.short.Line("decide.picked", games.Args{"Players": games.ListOf(games.And, picked)}))
	}
	if awaited != nil {
		page.add(chat.Small, r.Line("match.waiting", games.Args{"Players": games.ListOf(games.And, awaited)}))
	}
	if when := (games.Args{"When": Deadline(m.Contest.Deadline.Time())}); m.Contest.Lobby {
		page.add(chat.Small, r.Line("decide.open", when))
	} else {
		page.add(chat.Small, r.Line("decide.closes", when))
	}
	if opening := m.Decision.Opening; opening != nil {
		page.offer(m.grid(opening.Moves(1), button.Pick)...)
	}
	page.offer(r.Buttons(m.Contest.ID, button.Start, button.Cancel))
	if !m.Contest.Reposted {
		card.Notify, card.Notice = m.People.Users(named), r.Writer.Text(question)
	}
}

// mostThrows is how many throws a result lists. Between the first and the latest, any more are left out.
const mostThrows = 6

// throws tells who threw what, and why the last throw settled it.
func (m *MatchCards) throws() (lines []chat.Line) {
	most := mostThrows
	if len(m.Seats) > mostListed {
		most = 2 // their names fill a phone
	}
	for n, throw := range m.Decision.Throws {
		switch hands := m.byMove(throw); {
		case n == 0:
			lines = append(lines, m.short.Line("decide.first_throw", games.Args{"Hands": hands}))
		case len(m.Decision.Throws)-n < most:
			lines = append(lines, m.short.Line("decide.tie_break", games.Args{"Hands": hands}))
		}
	}
	return append(lines, m.short.Lines(m.View.Board().Reveal...)...)
}

// byMove groups a throw's players by what they threw.
func (m *MatchCards) byMove(throw []games.Ply) games.List {
	var moves []games.Move
	throwers := map[games.Move][]games.Seat{}
	for _, ply := range throw {
		if throwers[ply.Move] == nil {
			moves = append(moves, ply.Move)
		}
		throwers[ply.Move] = append(throwers[ply.Move], ply.Seat)
	}
	return ListOf(games.Facts, moves, func(move games.Move) games.Value {
		return games.Say("decide.threw", games.Args{"Move": m.View.Describe(move), "Players": games.ListOf(games.And, throwers[move])})
	})
}

// verdict names whoever is last, and what they owe.
func (m *MatchCards) verdict() games.Phrase {
	worst := slices.MaxFunc(m.Seats, func(a, b store.Seat) int { return a.Place - b.Place }).Place
	var last []games.Seat
	for i, seat := range m.Seats {
		if seat.Place == worst {
			last = append(last, games.Seat(i+1))
		}
	}
	switch penalty := m.Contest.Terms.Penalty; {
	case len(last) > 1:
		return games.Say("decide.level", games.Args{"Players": games.ListOf(games.And, last)})
	case penalty != "":
		return games.Say("decide.owes", games.Args{"Player": last[0], "Penalty": games.Literal(penalty)})
	}
	return games.Say("decide.loses", games.Args{"Player": last[0]})
}

// FirstPick shows a player their own first pick in a decision.
func (m *MatchCards) FirstPick(pick games.Move) chat.Card {
	return m.full.Answer("move.already_picked", games.Args{"Move": m.Decision.Opening.Describe(pick)})
}

// series gives the running score of some rematches, where there are no ratings.
func (m *MatchCards) series() []chat.Line {
	if !slices.ContainsFunc(m.Seats, func(seat store.Seat) bool { return seat.Series > 0 }) || !m.Rematch {
		return nil
	}
	wins := make([]games.Value, len(m.Seats))
	for i, seat := range m.Seats {
		wins[i] = games.Say("result.series_wins", games.Args{"Player": games.Seat(i + 1), "Count": games.Int(seat.Series)})
	}
	return []chat.Line{m.short.Line("result.series", games.Args{"Scores": games.Facts.Of(wins...)})}
}
