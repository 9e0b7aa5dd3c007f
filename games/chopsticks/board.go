package chopsticks

import (
	"slices"
	"strconv"
	"strings"

	"handplay/games"
)

func digit(n uint8) string { return strconv.Itoa(int(n)) }

func (h hands) String() string { return digit(h[0]) + "-" + digit(h[1]) }

func (s *state) Board() games.Board {
	now := s.now()
	board := games.Board{Rows: []games.Line{row(now.hands[0]), row(now.hands[1])}, Reveal: s.reveal()}
	if s.over() {
		board.Heading = "After " + games.Count(len(s.moves), "move")
		return board
	}
	board.Heading = "Move " + strconv.Itoa(len(s.moves)+1)
	legal := s.legal()
	options, labels := make([]games.Option, len(legal)), make(games.Line, len(legal))
	tapCount := 0
	for i, m := range legal {
		labels[i] = games.Text(s.label(m))
		options[i] = games.Option{Label: labels[i : i+1 : i+1], Move: m.name()}
		if m.isTap() {
			tapCount++
		}
	}
	board.Grid = slices.AppendSeq(slices.Collect(slices.Chunk(options[:tapCount], 2)), slices.Chunk(options[tapCount:], 4))
	board.Notes = s.notes(tapCount < len(legal))
	return board
}

func row(h hands) games.Line {
	return games.Line{games.Text("left " + fingers(h[0]) + " · right " + fingers(h[1]))}
}

func fingers(n uint8) string {
	if n == 0 {
		return "0 (out)"
	}
	return digit(n) + " " + strings.Repeat("●", int(n))
}

func (s *state) label(m move) string {
	if !m.isTap() {
		return string(m.name())
	}
	now := s.now()
	result := "out"
	if n := s.rules.after(now, m).mine()[m.to()]; n > 0 {
		result = digit(n)
	}
	return string(m.name()) + " (" + digit(now.mine()[m.from()]) + "+" + digit(now.theirs()[m.to()]) + " → " + result + ")"
}

func (s *state) notes(canSplit bool) []games.Line {
	now := s.now()
	notes := games.Paragraphs(s.rules.goal()+" "+s.rules.outRule(), "Tap: your hand, then the hand it adds to.")
	if canSplit {
		notes = append(notes, games.Line{games.Text("Split: your new left and right.")})
	} else if s.rules.splitFault(now, hands{}) == mustTap {
		notes = append(notes, games.Line{games.Name(now.seat()), games.Text(" has reached the split limit, and must tap.")})
	}
	if s.seen(now) == 2 {
		notes = append(notes, games.Line{games.Text("This position has come up twice. A third time is a draw.")})
	}
	if left := moveCap - len(s.moves); left <= 10 {
		notes = append(notes, games.Line{games.Text("The game is a draw in " + games.Count(left, "move") + ".")})
	}
	return notes
}

func (s *state) reveal() []games.Line {
	if len(s.moves) == 0 {
		return nil
	}
	last := len(s.moves) - 1
	lines := []games.Line{s.rules.narrate(s.history[last], s.moves[last])}
	switch now := s.now(); {
	case s.rules.winner(now) == now.seat():
		lines = append(lines, games.Line{games.Name(now.seat()), games.Text(" has no hands left, which wins under these rules.")})
	case s.rules.winner(now) != 0:
		lines = append(lines, games.Line{games.Name(now.seat()), games.Text(" has no hands left.")})
	case s.seen(now) >= 3:
		lines = append(lines, games.Line{games.Text("This position has come up three times: a draw.")})
	case len(s.moves) >= moveCap:
		lines = append(lines, games.Line{games.Textf("No winner after %d moves: a draw.", moveCap)})
	}
	return lines
}

func (v *variant) narrate(p position, m move) games.Line {
	mine := p.mine()
	if !m.isTap() {
		return games.Line{games.Name(p.seat()), games.Text(" split " + mine.String() + " into " + m.into().String() + ".")}
	}
	added, had, has := mine[m.from()], p.theirs()[m.to()], v.after(p, m).mine()[m.to()]
	ending := "."
	if has == 0 {
		ending = ", so it is out."
	} else if has != added+had {
		ending = ", which wraps to " + digit(has) + "."
	}
	return games.Line{
		games.Name(p.seat()), games.Text("'s " + sides[m.from()] + " tapped "), games.Name(games.Other(p.seat())),
		games.Text("'s " + sides[m.to()] + ": " + digit(added) + "+" + digit(had) + " = " + digit(added+had) + ending),
	}
}

func (*state) Describe(spelt games.Move) games.Line {
	m, ok := movesByName[spelt]
	switch {
	case !ok:
		return games.Line{games.Text(string(spelt))}
	case m.isTap():
		return games.Line{games.Text("tap their " + sides[m.to()] + " with your " + sides[m.from()])}
	default:
		return games.Line{games.Text("split into left " + digit(m.into()[0]) + ", right " + digit(m.into()[1]))}
	}
}

func (s *state) refuse(m move, why fault) error {
	switch mine := s.now().mine(); why {
	case ownHandOut:
		return games.Refusef("Your %s hand is out, so it cannot tap.", sides[m.from()])
	case theirHandOut:
		return games.Refusef("Their %s hand is out, so it cannot be tapped.", sides[m.to()])
	case splitsOff:
		return games.Refusef("There are no splits under these rules, so you must tap.")
	case mustTap:
		return games.Refusef("After %s in a row you must tap.", games.Count(int(s.rules.splitLimit), "split"))
	case wrongTotal:
		return games.Refusef("You have %s up, and a split must keep that total.", games.Count(int(mine[0]+mine[1]), "finger"))
	case tooMany:
		return games.Refusef("A split can put at most %d fingers on a hand.", s.rules.fingers-1)
	case unchanged:
		return games.Refusef("Your hands are already %s, and a split must change something.", mine)
	case notHalves:
		return games.Refusef("Under these rules only a lone hand with an even number can split, into equal halves.")
	case emptied:
		return games.Refusef("Under these rules a split must leave a finger on both hands.")
	case revived:
		return games.Refusef("Under these rules a split cannot bring back a hand that is out.")
	default:
		return games.Refusef("Under these rules a split cannot just swap your hands.")
	}
}
