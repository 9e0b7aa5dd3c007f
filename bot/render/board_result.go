package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"

	"handplay/games"
	"handplay/store"
)

// result is the winner, the deciding hands, and what each player takes away. Only
// the board offers a rematch, as a new match needs its channel.
func (m *MatchCards) result(onBoard bool) chat.Card {
	var top []games.Seat
	byPlace := make([]games.Seat, len(m.Seats))
	for i, seat := range m.Seats {
		byPlace[i] = games.Seat(i + 1)
		if seat.Place == 1 {
			top = append(top, byPlace[i])
		}
	}
	slices.SortStableFunc(byPlace, func(a, b games.Seat) int { return m.Seats[a-1].Place - m.Seats[b-1].Place })

	r, board, card := m.full, m.View.Board(), m.frame()
	var page page
	heading := r.Lines(headline(top, m.Contest.Ending))
	ended, _ := m.View.Outcome()
	if last := m.last(); last != nil && ended.LoserSought {
		heading = r.Lines(losersHeadline(last, m.Contest.Ending))
	}
	page.add(chat.Large, heading...)
	var rows rows
	if !m.crowded() {
		rows = m.rows(board, prompt{})
	}
	story := m.addPlay(&page, board, rows)
	outcomes := append(m.outcomes(byPlace), m.series()...)
	card.Spoken = spoken(card.Title, heading, story, rows.lines(), outcomes)
	page.divide(m.listSize(), outcomes...)
	if !m.crowded() && m.Arena == 0 && m.Seats[0].RatingChange != 0 {
		page.add(chat.Small, r.Line("result.strength_explained", nil))
	}

	var buttons []chat.Button
	if link := r.Linked(nil, m.Contest); !onBoard && link != nil {
		page.add(chat.Small, link[1:])
	}
	if onBoard && !m.InEvent && m.Contest.Ending != store.Walkover {
		buttons = r.Buttons(m.Contest.ID, button.Rematch)
	}
	if onBoard && m.IsPractice() {
		var lines []chat.Line
		lines, buttons = r.afterPractice(m.Contest, m.Game, m.Seats, m.Progress)
		page.divide(chat.Body, lines...)
	}
	if _, listsRounds := m.View.(games.Recounter); (listsRounds || !m.crowded()) && m.Contest.Ending != store.Walkover {
		buttons = append(buttons, r.Buttons(m.Contest.ID, button.Review)...)
	}
	page.offer(Rows(buttons)...)
	card.Sections = page
	return card
}

func (m *MatchCards) outcomes(byPlace []games.Seat) []chat.Line {
	r := m.short
	if m.Contest.Ending == store.Walkover {
		return []chat.Line{r.Line("result.unchanged", nil)}
	}
	var lines []chat.Line
	for _, seat := range byPlace {
		if outcome := m.outcomeFor(m.Seats[seat-1]); len(outcome) > 0 {
			lines = append(lines, r.Writer.Line(games.Facts.Of(append([]games.Value{seat}, outcome...)...)))
		}
	}
	for _, seat := range byPlace {
		s := m.Seats[seat-1]
		if tier := rating.TierOf(s.Rating); tier > rating.TierOf(s.Rating-s.RatingChange) {
			lines = append(lines, r.Line("tier.moved_up", games.Args{"Player": seat, "Tier": Tier(tier)}))
		}
	}
	if winner := m.Seats[byPlace[0]-1]; winner.Streak > 1 && m.Contest.Terms.Unrated == 0 {
		lines = append(lines, r.Line("result.streak", games.Args{"Player": byPlace[0], "Count": games.Int(winner.Streak)}))
	}
	if m.Contest.Terms.Unrated == store.NothingPlayed {
		lines = append(lines, r.Line(unratedBecause[store.NothingPlayed], nil))
	}
	switch terms, last := m.Contest.Terms, m.last(); {
	case terms.Penalty == "" || last == nil:
	case terms.Author != 0:
		lines = append(lines, r.Line("moderation.penalty_by", games.Args{"Players": games.ListOf(games.And, last), "Author": r.author(terms, m.People), "Penalty": games.Literal(terms.Penalty)}))
	default:
		lines = append(lines, r.Line("result.penalty", games.Args{"Players": games.ListOf(games.And, last), "Penalty": games.Literal(terms.Penalty)}))
	}
	return lines
}

// last lists those in the worst place, unless all are level.
func (m Match) last() (last []games.Seat) {
	worst := slices.MaxFunc(m.Seats, func(a, b store.Seat) int { return a.Place - b.Place }).Place
	for i, seat := range m.Seats {
		if seat.Place == worst && worst > 1 {
			last = append(last, games.Seat(i+1))
		}
	}
	return last
}

func losersHeadline(last []games.Seat, ending store.Ending) games.Phrase {
	losers := games.Args{"Players": several(last), "Count": games.Int(len(last))}
	switch ending {
	case store.Resigned:
		return games.Say("result.loss_resigned", losers)
	case store.TimedOut, store.Walkover:
		return games.Say("result.loss_on_time", losers)
	default:
		return games.Say("result.loss", losers)
	}
}

func headline(top []games.Seat, ending store.Ending) games.Phrase {
	if len(top) != 1 {
		level := games.Args{"Players": several(top)}
		switch ending {
		case store.Resigned:
			return games.Say("result.draw_resigned", level)
		case store.TimedOut:
			return games.Say("result.draw_on_time", level)
		default:
			return games.Say("result.draw", level)
		}
	}
	winner := games.Args{"Player": top[0]}
	switch ending {
	case store.Resigned:
		return games.Say("result.win_resigned", winner)
	case store.TimedOut:
		return games.Say("result.win_on_time", winner)
	case store.Walkover:
		return games.Say("result.walkover", winner)
	default:
		return games.Say("result.win", winner)
	}
}

func (m Match) outcomeFor(seat store.Seat) []games.Value {
	var outcome []games.Value
	if len(m.Seats) > 2 {
		outcome = append(outcome, games.Ordinal(seat.Place))
	}
	switch rated := m.Contest.Terms.Unrated == 0; {
	case rated && seat.Rating == 0:
		outcome = append(outcome, games.Say("result.idle", nil))
	case rated:
		outcome = append(outcome, ratingChange(seat))
	}
	return outcome
}

func ratingChange(seat store.Seat) games.Phrase {
	shown := games.Int(seat.Rating)
	if seat.RatingChange == 0 {
		return games.Say("result.rating_same", games.Args{"Rating": shown})
	}
	if seat.RatingChange < 0 {
		return games.Say("result.rating_down", games.Args{"Rating": shown, "Change": games.Int(-seat.RatingChange)})
	}
	return games.Say("result.rating_up", games.Args{"Rating": shown, "Change": games.Int(seat.RatingChange)})
}

// Finished answers a move in a match that has ended.
func (r Renderer) Finished(result *store.Result, people People) chat.Card {
	if winner := (games.Outcome{Places: result.Places}).Winner(); winner != 0 {
		return r.WithSeats(people, result.Players).Answer("result.already_won", games.Args{"Player": winner})
	}
	if slices.ContainsFunc(result.Places, func(place int) bool { return place > 1 }) {
		return r.Answer("result.already_over", nil)
	}
	return r.Answer("result.already_drawn", nil)
}
