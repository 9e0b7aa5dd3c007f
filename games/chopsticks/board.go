package chopsticks

import (
	"strconv"

	"handplay/games"
)

func digit(n uint8) string { return strconv.Itoa(int(n)) }

func (h hands) literal() games.Literal { return games.Literal(digit(h[0]) + "-" + digit(h[1])) }

var sideTerms = [2]games.Phrase{games.Say("chopsticks.left", nil), games.Say("chopsticks.right", nil)}

// term is the move's name in the reader's language.
func (m move) term() games.Phrase {
	if m.isTap() {
		return games.Say("chopsticks.tap", games.Args{"From": sideTerms[m.from()], "To": sideTerms[m.to()]})
	}
	return games.Say("chopsticks.split", games.Args{"Left": games.Int(m.into()[0]), "Right": games.Int(m.into()[1])})
}

func (s *state) Board() games.Board {
	now := s.now()
	board := games.Board{Rows: []games.Row{now.hands[0].row(), now.hands[1].row()}, Reveal: s.reveal()}
	if s.over() {
		board.Heading = games.Say("chopsticks.after", games.Args{"Count": games.Int(len(s.moves))})
		return board
	}
	board.Heading, board.Notes = games.Say("chopsticks.move", games.Args{"Number": games.Int(len(s.moves) + 1)}), s.notes()
	return board
}

// fingerEmoji is the nearest that Unicode has to each number of fingers.
var fingerEmoji = [mostFingers]string{"✖️", "☝️", "✌️", "🤟", "🖖", "🖐️", "🖐️☝️", "🖐️✌️", "🖐️🤟"}

func icon(side, fingers uint8) games.Icon {
	if fingers == 0 {
		return games.Icon{Name: "out", Emoji: fingerEmoji[0]}
	}
	return games.Icon{Name: sides[side] + "_" + digit(fingers), Emoji: fingerEmoji[fingers]}
}

func count(fingers uint8) games.Value {
	if fingers == 0 {
		return games.Say("chopsticks.hand_out", nil)
	}
	return games.Int(fingers)
}

func (h hands) row() games.Row {
	return games.Row{
		Status: games.Say("chopsticks.row", games.Args{"Left": count(h[0]), "Right": count(h[1])}),
		Hands:  games.Say("chopsticks.hands", games.Args{"Left": icon(0, h[0]), "Right": icon(1, h[1])}),
	}
}

// tap is what a message can say of one.
func (v *variant) tap(p position, m move) games.Args {
	added, had := games.Int(p.mine()[m.from()]), games.Int(p.theirs()[m.to()])
	return games.Args{
		"Player": p.seat(), "Added": added, "Had": had, "Sum": added + had, "Has": games.Int(v.tapped(p, m)),
	}
}

// tapped is what a tap leaves on the other player's hand.
func (v *variant) tapped(p position, m move) uint8 { return v.after(p, m).mine()[m.to()] }

func (s *state) notes() []games.Phrase {
	var notes []games.Phrase
	now := s.now()
	if s.rules.splitFault(now, hands{}) == mustTap {
		notes = append(notes, games.Say("chopsticks.note_must_tap", games.Args{"Player": now.seat()}))
	}
	if s.seen(now) == 2 {
		notes = append(notes, games.Say("chopsticks.note_repeated", nil))
	}
	if left := moveCap - len(s.moves); left <= 10 {
		notes = append(notes, games.Say("chopsticks.note_cap", games.Args{"Count": games.Int(left)}))
	}
	return notes
}

func (s *state) reveal() []games.Phrase {
	if len(s.moves) == 0 {
		return nil
	}
	last := len(s.moves) - 1
	lines := []games.Phrase{s.rules.narrate(s.history[last], s.moves[last])}
	switch now := s.now(); {
	case s.rules.winner(now) == now.seat():
		lines = append(lines, games.Say("chopsticks.no_hands_misere", games.Args{"Player": now.seat()}))
	case s.rules.winner(now) != 0:
		lines = append(lines, games.Say("chopsticks.no_hands", games.Args{"Player": now.seat()}))
	case s.seen(now) >= 3:
		lines = append(lines, games.Say("chopsticks.repeated", nil))
	case len(s.moves) >= moveCap:
		lines = append(lines, games.Say("chopsticks.capped", games.Args{"Count": games.Int(moveCap)}))
	}
	return lines
}

func (v *variant) narrate(p position, m move) games.Phrase {
	if !m.isTap() {
		return games.Say("chopsticks.did_split", games.Args{"Player": p.seat(), "Before": p.mine().literal(), "After": m.into().literal()})
	}
	switch v.tapped(p, m) {
	case 0:
		return games.Say("chopsticks.tapped_out", v.tap(p, m))
	case p.mine()[m.from()] + p.theirs()[m.to()]:
		return games.Say("chopsticks.tapped", v.tap(p, m))
	default:
		return games.Say("chopsticks.tapped_wraps", v.tap(p, m))
	}
}

func (*state) Describe(spelt games.Move) games.Phrase {
	m, ok := movesByName[spelt]
	switch {
	case !ok:
		return games.Unknown(spelt)
	case m.isTap():
		return games.Say("chopsticks.your_tap", games.Args{"From": sideTerms[m.from()], "To": sideTerms[m.to()]})
	default:
		return games.Say("chopsticks.your_split", games.Args{"Left": games.Int(m.into()[0]), "Right": games.Int(m.into()[1])})
	}
}

func (s *state) refuse(m move, why fault) error {
	switch mine := s.now().mine(); why {
	case ownHandOut:
		return games.Refuse("chopsticks.own_hand_out", games.Args{"Side": sideTerms[m.from()]})
	case theirHandOut:
		return games.Refuse("chopsticks.their_hand_out", games.Args{"Side": sideTerms[m.to()]})
	case splitsOff:
		return games.Refuse("chopsticks.splits_off", nil)
	case mustTap:
		return &games.Refusal{Reason: s.rules.limitRule()}
	case wrongTotal:
		return games.Refuse("chopsticks.wrong_total", games.Args{"Count": games.Int(mine[0] + mine[1])})
	case tooMany:
		return games.Refuse("chopsticks.too_many", games.Args{"Count": games.Int(s.rules.fingers - 1)})
	case unchanged:
		return games.Refuse("chopsticks.unchanged", games.Args{"Hands": mine.literal()})
	case notHalves:
		return games.Refuse("chopsticks.not_halves", nil)
	case emptied:
		return games.Refuse("chopsticks.emptied", nil)
	case revived:
		return games.Refuse("chopsticks.revived", nil)
	default:
		return games.Refuse("chopsticks.mirrored", nil)
	}
}
