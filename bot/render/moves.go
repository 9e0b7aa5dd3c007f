package render

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// Played confirms a move that was not made on a lasting message.
func (m *MatchCards) Played(move games.Phrase) chat.Card {
	return m.full.Paragraph([]chat.Line{m.full.Linked(m.full.Line("move.played", games.Args{"Move": move}), m.Contest)})
}

// AlreadyPicked shows a player their own pick.
func (m *MatchCards) AlreadyPicked(pick games.Move) chat.Card {
	return m.full.Answer("move.already_picked", games.Args{"Move": m.View.Describe(pick)})
}

// NotYourTurn names who is awaited.
func (m *MatchCards) NotYourTurn() chat.Card {
	return m.full.Answer("move.not_your_turn", games.Args{"Waiting": m.waitingFor()})
}

// Refused passes on a game's own reason, with a button for the move that it offers.
func (m *MatchCards) Refused(refusal *games.Refusal) chat.Card {
	card := m.full.Refused(refusal)
	if refusal.Offer != "" {
		card.Sections[0].Buttons = m.grid([][]games.Option{{{Label: m.View.Describe(refusal.Offer), Kind: games.Attack, Move: refusal.Offer}}}, button.Pick)
	}
	return card
}

// Refused passes on a reason that belongs to no match.
func (r Renderer) Refused(refusal *games.Refusal) chat.Card {
	return r.Paragraph(r.Lines(refusal.Reason))
}

// Step asks the second, private question of a move.
func (m *MatchCards) Step(step *games.Step) chat.Card {
	const namesInRow = 2
	card := m.full.Paragraph(m.full.Lines(step.Question))
	card.Sections[0].Buttons = m.grid(slices.Collect(slices.Chunk(step.Options, namesInRow)), button.Play)
	return card
}

// MoveLabelled returns the move whose button has these words, if just one of a seat's has.
func (m *MatchCards) MoveLabelled(seat games.Seat, typed string) (found games.Move) {
	words := games.Words(typed)
	for _, option := range slices.Concat(m.View.Moves(seat)...) {
		if slices.Equal(words, games.Words(m.short.Writer.Text(option.Label))) {
			if found != "" {
				return ""
			}
			found = option.Move
		}
	}
	return found
}

// Hint passes on the coach's advice.
func (m *MatchCards) Hint(hint []games.Phrase) chat.Card {
	return m.full.Paragraph(m.full.Lines(hint...))
}

// Outdated puts on top of a refreshed card the reason why a press on the old one did nothing.
func (r Renderer) Outdated(card chat.Card) chat.Card { return r.noting("move.outdated", card) }

// TooEarly puts on top of a player's card the reason why what they typed did nothing.
func (r Renderer) TooEarly(card chat.Card) chat.Card { return r.noting("move.too_early", card) }

func (r Renderer) noting(notice games.MessageID, card chat.Card) chat.Card {
	card.Sections = slices.Insert(card.Sections, 0, r.Section(notice, nil))
	return card
}

// summary names a match to one of its players, as in "Duel with bob".
func (m *MatchCards) summary(seat games.Seat) games.Phrase {
	switch others := slices.Delete(m.Names(), int(seat-1), int(seat)); len(others) {
	case 0:
		return games.Say("move.lobby", games.Args{"Game": m.title()})
	case 1, 2:
		return games.Say("move.match", games.Args{"Game": m.title(), "Players": games.Literals(games.And, others)})
	default:
		return games.Say("move.crowded_match", games.Args{"Game": m.title(), "Player": games.Literal(others[0]), "Count": games.Int(len(others) - 1)})
	}
}

// PlayerMatch is a match as one of its players knows it.
type PlayerMatch struct {
	Match
	Seat games.Seat
	// Move is the typed move as this match reads it, when the player is asked which match they meant.
	Move games.Move
}

// Awaited reports whether the match waits for this player.
func (m PlayerMatch) Awaited() bool {
	if m.Decision != nil && m.Contest.Phase == store.Gathering {
		return !slices.Contains(m.Decision.Picked, m.Seats[m.Seat-1].Player)
	}
	return m.View != nil && slices.Contains(m.View.Awaited(), m.Seat)
}

// Status tells a player how one of their matches stands.
func (r Renderer) Status(m PlayerMatch) games.Phrase {
	match := games.Args{"Match": r.Match(m.Match).summary(m.Seat)}
	switch {
	case m.Awaited():
		return games.Say("move.status_awaited", match)
	case m.Contest.Phase == store.Gathering:
		return games.Say("move.status_gathering", match)
	case m.View == nil:
		return games.Say("move.status_unplayable", match)
	case !m.View.In(m.Seat):
		return games.Say("move.status_out", match)
	default:
		return games.Say("move.status_waiting", match)
	}
}

const shortList = 4

// listed numbers some matches, with a button for the action on each. Pick needs a move. In a long list the buttons are bare numbers.
func (r Renderer) listed(heading games.MessageID, matches []PlayerMatch, action button.Action) chat.Card {
	if len(matches) == 0 {
		return r.NoMatch()
	}
	lines, long := []chat.Line{r.Line(heading, nil)}, len(matches) > shortList
	var buttons []chat.Button
	for i, m := range matches {
		numbered := func(item games.Phrase) games.Phrase {
			return games.Say("format.numbered", games.Args{"Number": games.Int(i + 1), "Item": item})
		}
		lines = append(lines, r.Linked(r.Writer.Line(numbered(r.Status(m))), m.Contest))
		if action != button.Pick || m.Move != "" {
			label := numbered(r.Match(m.Match).summary(m.Seat))
			if long {
				label = games.Say("format.item_number", games.Args{"Number": games.Int(i + 1)})
			}
			buttons = append(buttons, r.Button(label, chat.Ordinary, button.Button{Action: action, ID: m.Contest.ID, N: m.Turn, Arg: string(m.Move)}))
		}
	}
	card := r.Paragraph(lines, buttons...)
	if long {
		card.Sections[0].Size = chat.Small
	}
	return card
}

// WhichMatch asks where a typed move belongs.
func (r Renderer) WhichMatch(matches []PlayerMatch) chat.Card {
	return r.listed("move.which_match", matches, button.Pick)
}

// OpenMatches lists a player's matches.
func (r Renderer) OpenMatches(matches []PlayerMatch) chat.Card {
	card := r.listed("move.open_matches", matches, button.Open)
	card.Sections = append(card.Sections, chat.Section{Buttons: Rows(r.commandButtons(toMenu))})
	return card
}

// NothingAwaits answers a move or a resignation that no match is ready for.
func (r Renderer) NothingAwaits(matches []PlayerMatch) chat.Card {
	return r.listed("move.nothing_awaits", matches, button.Open)
}

// TapToJoin answers a move that was typed for a decision which its sender has yet to join.
func (r Renderer) TapToJoin(decisions []PlayerMatch) chat.Card {
	return r.listed("move.tap_to_join", decisions, button.Open)
}

// WhichToResign asks which match to give up.
func (r Renderer) WhichToResign(matches []PlayerMatch) chat.Card {
	return r.listed("move.which_to_resign", matches, button.Resign)
}

// ConfirmResign asks before a resignation.
func (m *MatchCards) ConfirmResign(seat games.Seat) chat.Card {
	resign, match := button.Button{Action: button.ConfirmResign, ID: m.Contest.ID}, games.Args{"Match": m.summary(seat)}
	if m.View == nil {
		return m.full.Confirm(resign, "move.confirm_give_up", match)
	}
	return m.full.Confirm(resign, "move.confirm_resign", match)
}

// NoMatch answers a move, or a resignation, that has no match to go to.
func (r Renderer) NoMatch() chat.Card {
	return r.Paragraph([]chat.Line{r.Line("menu.no_match", nil)}, r.playAnyButton())
}
