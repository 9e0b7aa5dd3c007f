package chopsticks

import "handplay/games"

func (t *table) Review(match []games.Transcript) []games.Line {
	return games.ReviewEach(match, t.review)
}

// slip is a move that gave away a win or a draw.
type slip struct {
	before *state
	move   move
}

func (t *table) review(game games.Transcript) []games.Line {
	s := &state{rules: &t.rules, history: []position{opening(game.First)}}
	if arranged, err := t.rules.StartAt(game.From, game.First); err == nil {
		s = arranged.(*state)
	}
	// The last slip is the one that was never given back.
	var last *slip
	for _, ply := range game.Plies {
		m, err := s.check(ply.Seat, ply.Move)
		if err != nil {
			break
		}
		if t.trueWorth(s, m).sign() < t.trueWorth(s, t.trueBest(s)[0]).sign() {
			last = &slip{s, m}
		}
		s = s.after(m)
	}
	var lines []games.Line
	switch opener := t.score(s.history[0]); {
	case last != nil:
		lines = t.tellSlip(*last)
	case opener == 0:
		lines = games.Paragraphs("Neither player made a mistake.")
	default:
		lines = []games.Line{{games.Text("Neither player made a mistake: under these rules "), games.Name(t.favourite(s.history[0])), games.Text(" had a win from the start.")}}
	}
	if winner, over := s.result(); winner == 0 && t.score(s.now()) != 0 {
		ending := " had a winning position when play stopped."
		if over {
			ending = " had a winning position, but " + s.drawnBy() + " drew first."
		}
		lines = append(lines, games.Line{games.Name(t.favourite(s.now())), games.Text(ending)})
	}
	return lines
}

// favourite is who wins a decided position.
func (t *table) favourite(p position) games.Seat {
	if t.score(p) > 0 {
		return p.seat()
	}
	return games.Other(p.seat())
}

func (t *table) tellSlip(slip slip) []games.Line {
	s, p := slip.before, slip.before.now()
	better, worth := t.recommend(s)
	verdict, instead := "gave up the win", "won"
	if t.trueWorth(s, slip.move) < 0 {
		verdict = "was the losing move"
	}
	switch {
	case s.drawsNow(better):
		instead = "drawn by " + s.after(better).drawnBy()
	case worth == 0:
		instead = "held the draw"
	case t.warning(s.after(better)) != nil:
		instead = "won, unless repetition or the move limit drew first"
	}
	return []games.Line{
		{games.Textf("Move %d: ", len(s.moves)+1), games.Name(p.seat()), games.Textf("'s %s, with %s against %s, %s.", slip.move.name(), p.mine(), p.theirs(), verdict)},
		{games.Bold(string(better.name())), games.Text(" would have " + instead + ".")},
	}
}
