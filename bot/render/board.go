package render

import (
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"

	"handplay/games"
	"handplay/store"
)

// Match is all that a match's cards are made from. It holds neither the
// game's state nor its moves, so no card can show a secret pick by mistake.
type Match struct {
	Contest *store.Contest
	Seats   []store.Seat
	Game    games.Game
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
	// Arena is the event that it is part of, if that is one.
	Arena store.ID
	// Tutorial is set on a newcomer's first practice, which explains each thing as it comes up.
	Tutorial bool
	// Progress is how a practice that has ended left its player. It has a memory only on a card that nobody else sees.
	Progress store.Progress
	// Decision is set when the match is to find one loser.
	Decision *Decision
	People   People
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
	// full names the players in full, with mentions. short uses short names, which suit a sentence.
	full, short Renderer
}

// Match returns the maker of a match's cards.
func (r Renderer) Match(m Match) *MatchCards {
	players := m.players()
	seated := r.WithSeats(m.People, players).withRival(m.Contest.Terms)
	return &MatchCards{m, seated, seated.WithShortNames(m.People, players)}
}

// Names lists the players' names, seat 1's first.
func (m *MatchCards) Names() []string {
	names := make([]string, len(m.Seats))
	for i, seat := range m.full.Writer.Seats {
		names[i] = chat.TextOf(seat)
	}
	return names
}

func (m *MatchCards) title() games.Phrase { return m.Game.Info().Title() }

func (m *MatchCards) frame() chat.Card {
	return chat.Card{Title: m.full.Facts(m.heading()), Tone: Tone(m.Contest.Phase), Footer: m.full.footer(m.Contest, matchID(m.Contest.ID)), Locale: m.full.Locale}
}

// Board is the match's one public message.
func (m *MatchCards) Board() chat.Card {
	r := m.full
	var card chat.Card
	switch {
	case m.Decision != nil && m.Contest.Phase != store.Playing:
		return m.decision()
	case m.Contest.Phase == store.Gathering:
		return m.gathering()
	case m.View == nil && m.Contest.Phase == store.Playing:
		card = m.frame()
		card.Sections = []chat.Section{r.Section("answer.unplayable", nil)}
		return card
	case m.View == nil:
		return m.calledOff()
	case m.Contest.Phase == store.Over:
		card = m.result(true)
	default:
		p := prompt{status: m.waitingFor(), timed: true, movers: m.View.Awaited(), locks: m.Game.Info().Secret, controls: m.controls()}
		if m.offersDMs() {
			p.controls = append(p.controls, r.Buttons(m.Contest.ID, button.DMMe)...)
		}
		card = m.live(p)
	}
	if m.InEvent && !m.Contest.Reposted && !m.Contest.AfterHours {
		card.Notify, card.Notice = m.People.Users(m.players()), r.Text("match.begun_notice", games.Args{"Game": m.title()})
	}
	return card
}

func (m *MatchCards) calledOff() chat.Card {
	r, card := m.full, m.frame()
	card.Sections = []chat.Section{{Lines: []chat.Line{r.Writer.Line(r.Mentions(m.People, m.players())), r.calledOff(m.Contest, m.People)}}}
	if m.IsPractice() {
		card.Sections[0].Buttons = Rows(r.commandButtons(toMenu))
	} else if !m.InEvent {
		again := r.CommandButton(games.Say("button.new_game", nil), chat.Ordinary, chat.CmdChallenge, string(m.Contest.Terms.Game))
		card.Sections[0].Buttons = [][]chat.Button{{again}}
	}
	card.Footer = r.Facts(matchID(m.Contest.ID))
	return card
}

// Personal is one player's own view, as in their DM. It says nothing of who
// else has picked, so it needs no edit until the turn changes.
func (m *MatchCards) Personal(seat games.Seat, pick games.Move) chat.Card {
	switch {
	case m.View == nil || m.Decision != nil && m.Contest.Phase == store.Over:
		card := m.Board()
		card.Notify = nil
		if m.Contest.Phase == store.Over && !m.IsPractice() {
			card.Sections[0].Buttons = nil // a new match needs the board's channel
		}
		return card
	case m.Contest.Phase == store.Over:
		return m.result(false)
	}
	return m.live(m.promptFor(seat, pick))
}

func (m *MatchCards) promptFor(seat games.Seat, pick games.Move) prompt {
	p := prompt{private: true, timed: true, controls: m.controls()}
	switch {
	case !m.View.In(seat):
		return prompt{private: true, status: games.Say("match.you_are_out", nil)}
	case pick != "":
		// A press on one of the moves brings the next round to a card that nothing else updates.
		p.status, p.picked, p.timed, p.movers = m.lockedIn(pick), true, false, []games.Seat{seat}
	case !slices.Contains(m.View.Awaited(), seat):
		p.status = m.waitingFor()
	default:
		p.status, p.movers = games.Say("match.your_move", nil), []games.Seat{seat}
		if m.Turn == 1 {
			p.status = games.Say("match.your_first_move", games.Args{"Example": m.example()})
		}
	}
	return p
}

func (m *MatchCards) controls() []chat.Button {
	if m.IsPractice() {
		return m.full.Buttons(m.Contest.ID, button.Hint, button.MatchRules, button.Resign)
	}
	return m.full.Buttons(m.Contest.ID, button.MatchRules, button.Resign)
}

func (m *MatchCards) waitingFor() games.Phrase {
	awaited, in := m.View.Awaited(), 0
	for i := range m.Seats {
		if m.View.In(games.Seat(i + 1)) {
			in++
		}
	}
	switch {
	case len(awaited) == in && len(m.Seats) == 2:
		return games.Say("match.waiting_both", nil)
	case len(awaited) == in && in > 3:
		return games.Say("match.waiting_all", nil)
	default:
		return games.Say("match.waiting", games.Args{"Players": several(awaited)})
	}
}

func (m *MatchCards) lockedIn(pick games.Move) games.Phrase {
	return games.Say("match.picked", games.Args{"Move": m.View.Describe(pick)})
}
