package board

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

// Decision is what a match that is to find one loser adds to its cards.
type Decision struct {
	// Opening is the game before any pick, which has the moves to offer.
	Opening games.View
	// Picked lists those who have made a first pick, and Absent those who were asked and never did.
	Picked, Absent []store.PlayerNo
}

// decision is the board of a decision before its first throw, and after its last.
func (m *MatchCards) decision() chat.Card {
	v, card := m.voice, m.frame()
	card.Title, card.Footer = v.Text("decide.title", nil), v.Facts(kit.IDFact(m.Venue.ID))
	var page page
	switch {
	case m.Venue.Phase == store.Gathering:
		m.askForPicks(&page, &card)
	case m.View == nil:
		page.add(chat.Body, v.Line(CalledOff[m.Venue.Ending], nil))
	default:
		page.add(chat.Large, v.Lines(m.verdict())...)
		if terms := m.Venue.Terms; terms.Author != 0 && terms.Penalty != "" {
			page.add(chat.Small, v.Line("moderation.author", args{"Author": v.author(terms, m.People)}))
		}
		m.addStory(&page, m.View.Board())
	}
	if absent := m.Decision.Absent; len(absent) > 0 {
		page.add(chat.Small, v.Line("decide.absent", args{"Players": v.Mentions(m.People, absent)}))
	}
	var said []line
	for _, section := range page {
		said = append(said, section.Lines...)
	}
	card.Sections, card.Spoken = page, spoken(card.Title, said)
	return card
}

func (m *MatchCards) askForPicks(page *page, card *chat.Card) {
	v := m.voice
	var picked, awaited []games.Seat
	var named []store.PlayerNo
	for i, seat := range m.Seats {
		if slices.Contains(m.Decision.Picked, seat.Player) {
			picked = append(picked, games.Seat(i+1))
		} else if awaited = append(awaited, games.Seat(i+1)); i > 0 {
			named = append(named, seat.Player)
		}
	}
	question := games.Say("decide.ask", args{"Host": games.Seat(1)})
	if penalty := m.Venue.Terms.Penalty; penalty != "" {
		question = games.Say("decide.ask_penalty", args{"Host": games.Seat(1), "Penalty": literal(penalty)})
	}
	page.add(chat.Body, m.brief.Lines(question)...)
	if picked != nil {
		page.add(chat.Small, m.brief.Line("decide.picked", args{"Players": games.ListOf(games.And, picked)}))
	}
	if awaited != nil {
		page.add(chat.Small, v.Line("match.waiting", args{"Players": games.ListOf(games.And, awaited)}))
	}
	if when := (args{"When": kit.Deadline(m.Venue.Deadline.Time())}); m.Venue.Lobby {
		page.add(chat.Small, v.Line("decide.open", when))
	} else {
		page.add(chat.Small, v.Line("decide.closes", when))
	}
	if opening := m.Decision.Opening; opening != nil {
		page.offer(m.grid(opening.Moves(1), button.Pick)...)
	}
	page.offer(v.On(m.Venue.ID, button.Start, button.Cancel))
	if !m.Venue.Reposted {
		card.Notify, card.Notice = m.People.Users(named), v.Writer.Text(question)
	}
}

// verdict names whoever is last, and what they owe.
func (m *MatchCards) verdict() phrase {
	worst := slices.MaxFunc(m.Seats, func(a, b store.Seat) int { return a.Place - b.Place }).Place
	var last []games.Seat
	for i, seat := range m.Seats {
		if seat.Place == worst {
			last = append(last, games.Seat(i+1))
		}
	}
	switch penalty := m.Venue.Terms.Penalty; {
	case len(last) > 1:
		return games.Say("decide.level", args{"Players": games.ListOf(games.And, last)})
	case penalty != "":
		return games.Say("decide.owes", args{"Player": last[0], "Penalty": literal(penalty)})
	}
	return games.Say("decide.loses", args{"Player": last[0]})
}

// FirstPick shows a player their own first pick in a decision.
func (m *MatchCards) FirstPick(pick games.Move) chat.Card {
	return m.voice.Answer("move.already_picked", args{"Move": m.Decision.Opening.Describe(pick)})
}

// series gives the running score of some rematches, where there are no ratings.
func (m *MatchCards) series() []line {
	if !slices.ContainsFunc(m.Seats, func(seat store.Seat) bool { return seat.Series > 0 }) || !m.Rematch {
		return nil
	}
	wins := make([]games.Value, len(m.Seats))
	for i, seat := range m.Seats {
		wins[i] = games.Say("result.series_wins", args{"Player": games.Seat(i + 1), "Count": number(seat.Series)})
	}
	return []line{m.brief.Line("result.series", args{"Scores": games.Facts.Of(wins...)})}
}
