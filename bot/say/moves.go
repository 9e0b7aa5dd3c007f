package say

import (
	"slices"
	"strconv"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// Played confirms a move that was not made on a lasting message.
func (m Match) Played(move games.Line) chat.Card {
	words := append(append(line{text("Your move is in: ")}, m.seating().line(move)...), text("."))
	return sentence(append(words, boardLink(m.Venue)...)...)
}

// AlreadyPicked shows a player their own pick.
func (m Match) AlreadyPicked(pick games.Move) chat.Card {
	return sentence(append(m.lockedIn(pick), text(" A pick is final."))...)
}

// NotYourTurn names who is awaited.
func (m Match) NotYourTurn() chat.Card {
	return sentence(append(line{text("It is not your turn. ")}, m.waitingFor()...)...)
}

// Refused passes on a game's own reason.
func (m Match) Refused(refusal *games.Refusal) chat.Card {
	card := sentence(m.seating().line(refusal.Reason)...)
	if refusal.Offer != "" {
		card.Sections[0].Buttons = m.grid([][]games.Option{{{Label: m.View.Describe(refusal.Offer), Move: refusal.Offer}}}, button.Pick)
	}
	return card
}

// Refused passes on a reason that names no seat.
func Refused(refusal *games.Refusal) chat.Card { return Match{}.Refused(refusal) }

// Step asks the second, private question of a move.
func (m Match) Step(step *games.Step) chat.Card {
	return chat.Card{Sections: []chat.Section{{
		Lines:   []line{m.seating().line(step.Question)},
		Buttons: m.grid(slices.Collect(slices.Chunk(step.Options, rowWidth)), button.Play),
	}}}
}

// Hint passes on the coach's advice.
func (m Match) Hint(hint []games.Line) chat.Card { return paragraph(m.seating().lines(hint)) }

// Review passes on the coach's account of a finished match.
func Review(game games.Game, result *store.Result, people People, review []games.Line) chat.Card {
	card := titled(game.Info().Title+" · Review", chat.Section{Lines: seating{people, result.Players}.lines(review)})
	card.Footer = "id " + ID(result.ID)
	return card
}

// Outdated puts on top of a refreshed card the reason why a press on the old one did nothing.
func Outdated(card chat.Card) chat.Card {
	notice := chat.Section{Lines: []line{{text("That button was for an earlier turn, so nothing was played. Here is the match now.")}}}
	card.Sections = append([]chat.Section{notice}, card.Sections...)
	return card
}

// Finished answers a move in a match that has ended.
func Finished(result *store.Result, people People) chat.Card {
	outcome := line{text("That match is over. It was a draw.")}
	if winner := (games.Outcome{Places: result.Places}).Winner(); winner != 0 {
		outcome = line{text("That match is over. "), seating{people, result.Players}.mention(winner), text(" won.")}
	}
	return paragraph([]line{outcome})
}

// summary names a match to one of its players, as in "Duel with bob".
func (m Match) summary(seat games.Seat) string {
	others := slices.Delete(m.Names(), int(seat-1), int(seat))
	switch {
	case len(others) == 0:
		return m.Game.Info().Title + " lobby"
	case len(others) > 2:
		others = []string{others[0], strconv.Itoa(len(others)-1) + " others"}
	}
	return m.Game.Info().Title + " with " + strings.Join(others, " and ")
}

// Mine is a match as one of its players knows it.
type Mine struct {
	Match
	Seat games.Seat
	// Opened is when the current turn began.
	Opened store.Time
	// Move is the typed move as this match reads it, when the player is asked which match they meant.
	Move games.Move
}

// Awaited reports whether the match waits for this player.
func (m Mine) Awaited() bool { return m.View != nil && slices.Contains(m.View.Awaited(), m.Seat) }

func (m Mine) status() line {
	state := ": waiting for others."
	switch {
	case m.Venue.Phase == store.Gathering:
		state = ": not started."
	case m.Awaited():
		state = ": your move."
	case !m.View.In(m.Seat):
		state = ": you are out."
	}
	return append(line{strong(m.summary(m.Seat)), text(state)}, boardLink(m.Venue)...)
}

// listed numbers some matches, with a button for each that has an action.
func listed(heading string, matches []Mine, action func(Mine) button.Action) chat.Card {
	lines := []line{{text(heading)}}
	var buttons []chat.Button
	for i, m := range matches {
		number := strconv.Itoa(i+1) + ". "
		lines = append(lines, append(line{text(number)}, m.status()...))
		if act := action(m); act != "" {
			buttons = append(buttons, press(number+m.summary(m.Seat), chat.Ordinary, button.Button{Action: act, ID: m.Venue.ID, N: m.Turn, Arg: string(m.Move)}))
		}
	}
	return paragraph(lines, buttons...)
}

// WhichMatch asks where a typed move belongs.
func WhichMatch(matches []Mine) chat.Card {
	return listed("Several matches are waiting for you. Which is that move for? Nothing is played until you choose.", matches, func(m Mine) button.Action {
		if m.Move == "" {
			return ""
		}
		return button.Pick
	})
}

// OpenMatches lists a player's matches.
func OpenMatches(matches []Mine) chat.Card {
	if len(matches) == 0 {
		return NoMatch()
	}
	return listed("Your open matches:", matches, func(Mine) button.Action { return button.Open })
}

// NothingAwaits answers a move or a resignation that no match is ready for.
func NothingAwaits(matches []Mine) chat.Card {
	if len(matches) == 0 {
		return NoMatch()
	}
	return listed("None of your matches is waiting for a move from you.", matches, func(Mine) button.Action { return button.Open })
}

// WhichToResign asks which match to give up.
func WhichToResign(matches []Mine) chat.Card {
	return listed("Which match do you want to resign?", matches, func(Mine) button.Action { return button.Resign })
}

// ConfirmResign asks before a resignation.
func (m Match) ConfirmResign(seat games.Seat) chat.Card {
	return confirm(button.Button{Action: button.ConfirmResign, ID: m.Venue.ID}, text("Resign "), strong(m.summary(seat)), text("? It is a loss."))
}

// NoMatch answers a move, or a resignation, that has no match to go to.
func NoMatch() chat.Card {
	return sentence(text("You have no match in play. Start one with "), code("/hands challenge"), text(" in a channel, or try "), code("/hands practice"), text("."))
}
