package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// smallTable is the most players whose names leave an invitation room for more than its terms.
const smallTable = 4

// mostAwaited is the most invited players that an invitation names in full.
const mostAwaited = 8

// gathering is an invitation or a lobby: who asks whom, what is at stake, and the ways to answer.
func (m *MatchCards) gathering() chat.Card {
	r, card, info := m.full, m.frame(), m.Game.Info()
	var in, awaited []games.Seat
	var invited []store.PlayerNo
	for i, seat := range m.Seats {
		if seat.Accepted {
			in = append(in, games.Seat(i+1))
		} else {
			awaited, invited = append(awaited, games.Seat(i+1)), append(invited, seat.Player)
		}
	}
	invitation := games.Args{"Icon": info.Icon, "Host": games.Seat(1), "Invited": games.ListOf(games.And, awaited)}
	if len(awaited) > mostAwaited {
		invitation["Invited"] = several(awaited) // the ping names them all
	}
	words, actions := r.Line("match.challenge", invitation), []button.Action{button.Accept, button.Decline}
	if m.Rematch {
		words = r.Line("match.rematch", invitation)
	}
	var page page
	switch {
	case m.Contest.Lobby:
		actions = []button.Action{button.Join}
		page.add(chat.Large, m.short.Line("match.lobby", invitation))
	case m.crowded():
		page.add(chat.Small, words)
	default:
		page.add(chat.Large, words)
	}
	if m.Contest.Lobby && info.MaxPlayers > 2 || m.crowded() {
		page.add(m.listSize(), m.short.Line("match.joined", games.Args{"Count": games.Int(len(in)), "Most": games.Int(info.MaxPlayers), "Players": games.ListOf(games.And, in)}))
		actions = append(actions, button.Leave, button.Start)
		if m.Contest.Lobby {
			actions = append(actions, button.AddComputer)
		}
	}
	if len(m.Seats) <= smallTable {
		page.add(chat.Small, slices.Concat(r.Lines(info.Summary()), m.strengths(), m.series())...)
	}
	if m.offersDMs() {
		page.add(chat.Small, r.Line("dm.will_follow", nil))
	}
	terms := m.Contest.Terms
	if m.crowded() {
		terms.BestOf = 1
	}
	offer := m.short.offer(m.Game, terms, m.Contest, r.author(terms, m.People), actions)
	if m.Contest.Lobby && len(m.Seats) == 1 && !m.Contest.Guest { // as a guest the bot can ping nobody
		offer.Buttons = append(offer.Buttons, m.whileWaiting())
	}
	card.Sections = append(page, offer)
	if !m.Contest.Reposted {
		card.Notify, card.Notice = m.People.Users(invited), r.ChallengeNotice(games.Seat(1), m.title())
	}
	return card
}

// strengths gives the number of each player who has one, when the match can change it.
func (m *MatchCards) strengths() []chat.Line {
	var known []games.Value
	for i, seat := range m.Seats {
		if seat.Rating != 0 {
			known = append(known, games.Say("match.strength_of", games.Args{"Player": games.Seat(i + 1), "Strength": games.Int(seat.Rating)}))
		}
	}
	if known == nil || m.Contest.Terms.Unrated != 0 {
		return nil
	}
	return []chat.Line{m.short.Line("match.strengths", games.Args{"Players": games.Facts.Of(known...)})}
}
