package board

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/picture"
	"handplay/bot/say/kit"
	"handplay/games"
	"handplay/store"
)

func (m *MatchCards) result() chat.Section {
	var top []games.Seat
	byPlace := make([]games.Seat, len(m.Seats))
	for i, seat := range m.Seats {
		byPlace[i] = games.Seat(i + 1)
		if seat.Place == 1 {
			top = append(top, byPlace[i])
		}
	}
	slices.SortStableFunc(byPlace, func(a, b games.Seat) int { return m.Seats[a-1].Place - m.Seats[b-1].Place })

	section := chat.Section{Lines: m.voice.Lines(headline(top, m.Venue.Ending))}
	if m.Venue.Ending == store.Walkover {
		return section
	}
	if m.Venue.Terms.Unrated == store.NothingPlayed {
		section.Lines = append(section.Lines, m.voice.Line(unratedBecause[store.NothingPlayed], nil))
	}
	lastPlace := m.Seats[byPlace[len(byPlace)-1]-1].Place
	for _, seat := range byPlace {
		if outcome := m.outcomeFor(m.Seats[seat-1], lastPlace); len(outcome) > 0 {
			section.Lines = append(section.Lines, m.voice.Writer.Line(games.Facts.Of(append([]games.Value{seat}, outcome...)...)))
		}
	}
	var buttons []chat.Button
	if !m.InEvent {
		buttons = m.voice.On(m.Venue.ID, button.Rematch)
	}
	section.Buttons = kit.Rows(append(buttons, m.reviewButton()...))
	return section
}

func headline(top []games.Seat, ending store.Ending) phrase {
	if len(top) != 1 {
		level := args{"Players": games.ListOf(games.And, top)}
		switch ending {
		case store.Resigned:
			return games.Say("result.draw_resigned", level)
		case store.TimedOut:
			return games.Say("result.draw_on_time", level)
		default:
			return games.Say("result.draw", level)
		}
	}
	winner := args{"Player": top[0]}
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

func (m *MatchCards) reviewButton() []chat.Button {
	if len(m.Seats) > 2 || m.Venue.Ending == store.Walkover {
		return nil
	}
	return m.voice.On(m.Venue.ID, button.Review)
}

func (m Match) outcomeFor(seat store.Seat, lastPlace int) []games.Value {
	var outcome []games.Value
	if len(m.Seats) > 2 {
		outcome = append(outcome, games.Ordinal(seat.Place))
	}
	switch rated := m.Venue.Terms.Unrated == 0; {
	case rated && seat.Rating == 0:
		outcome = append(outcome, games.Say("result.idle", nil))
	case rated:
		outcome = append(outcome, ratingChange(seat))
		if seat.Streak > 0 {
			outcome = append(outcome, games.Say("result.streak", args{"Count": number(seat.Streak)}))
		}
	}
	if penalty := m.Venue.Terms.Penalty; penalty != "" && seat.Place == lastPlace && lastPlace > 1 {
		outcome = append(outcome, literal(penalty))
	}
	return outcome
}

func ratingChange(seat store.Seat) phrase {
	shown := number(seat.Rating)
	if seat.RatingChange < 0 {
		return games.Say("result.rating_down", args{"Rating": shown, "Change": number(-seat.RatingChange)})
	}
	return games.Say("result.rating_up", args{"Rating": shown, "Change": number(seat.RatingChange)})
}

// Review passes on the coach's account of a finished match.
func (v Voice) Review(game games.Game, result *store.Result, people kit.People, review games.Review) chat.Card {
	card := v.Titled(v.Text("result.review", args{"Game": game.Info().Title()}), chat.Section{Lines: v.Seated(people, result.Players).Lines(review.Lessons...)})
	var players [2]picture.Player
	for i := range players {
		players[i] = picture.Player{Name: string(v.Shown(people, result.Players[i])), Number: i + 1}
	}
	if figure := picture.Chances(v.Writer, players, review.Chances); figure.Picture != nil {
		card.Picture = figure.Picture
		card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: append(figure.Key, v.Line("result.review_chances", nil))})
	}
	card.Footer = v.Facts(kit.IDFact(result.ID))
	return card
}

// Finished answers a move in a match that has ended.
func (v Voice) Finished(result *store.Result, people kit.People) chat.Card {
	if winner := (games.Outcome{Places: result.Places}).Winner(); winner != 0 {
		return v.Seated(people, result.Players).Answer("result.already_won", args{"Player": winner})
	}
	return v.Answer("result.already_drawn", nil)
}
