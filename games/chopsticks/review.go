package chopsticks

import (
	"slices"

	"handplay/games"
)

// Review tells the lessons of one game: the last with a slip, or else the last.
func (t *table) Review(match []games.Transcript) games.Review {
	var review games.Review
	slipped := false
	for i, game := range match {
		end, last, chances := t.retrace(game)
		review.Chances = append(review.Chances, chances)
		if last == nil && slipped {
			continue
		}
		review.Lessons, slipped = t.lessons(end, last), last != nil
		if len(match) > 1 {
			review.Lessons = slices.Insert(review.Lessons, 0, games.Say("game.review_heading", games.Args{"Number": games.Int(i + 1)}))
		}
	}
	return review
}

// slip is a move that gave away a win or a draw.
type slip struct {
	before *state
	move   move
}

// retrace plays a game again. Its last slip is the one that was never given back.
func (t *table) retrace(game games.Transcript) (s *state, last *slip, chances []games.Percent) {
	s = &state{rules: &t.rules, history: []position{opening(game.First)}}
	if arranged, err := t.rules.StartAt(game.From, game.First); err == nil {
		s = arranged.(*state)
	}
	chances = append(chances, t.chance(s))
	for _, ply := range game.Plies {
		m, err := s.check(ply.Seat, ply.Move)
		if err != nil {
			break
		}
		if t.trueWorth(s, m).sign() < t.trueWorth(s, t.trueBest(s)[0]).sign() {
			last = &slip{s, m}
		}
		s = s.after(m)
		chances = append(chances, t.chance(s))
	}
	return s, last, chances
}

// chance is seat 1's. A move that draws by a ruling counts, as it does for a slip.
func (t *table) chance(s *state) games.Percent {
	if outcome, over := s.Outcome(); over {
		return games.Chance(outcome.Worth())
	}
	value := t.trueWorth(s, t.trueBest(s)[0]).sign()
	if s.now().seat() == 2 {
		value = -value
	}
	return games.Chance(float64(value))
}

func (t *table) lessons(s *state, last *slip) []games.Phrase {
	var lines []games.Phrase
	switch opener := t.score(s.history[0]); {
	case last != nil:
		lines = t.tellSlip(*last)
	case opener == 0:
		lines = append(lines, games.Say("chopsticks.review_faultless", nil))
	default:
		lines = append(lines, games.Say("chopsticks.review_foregone", games.Args{"Player": t.favourite(s.history[0])}))
	}
	switch winner, over := s.result(); {
	case winner != 0 || t.score(s.now()) == 0:
		return lines
	case over:
		return append(lines, games.Say("chopsticks.review_drawn", games.Args{"Player": t.favourite(s.now()), "Ruling": s.drawnBy()}))
	default:
		return append(lines, games.Say("chopsticks.review_stopped", games.Args{"Player": t.favourite(s.now())}))
	}
}

// favourite is who wins a decided position.
func (t *table) favourite(p position) games.Seat {
	if t.score(p) > 0 {
		return p.seat()
	}
	return games.Other(p.seat())
}

func (t *table) tellSlip(slip slip) []games.Phrase {
	s, p := slip.before, slip.before.now()
	played := games.Args{
		"Number": games.Int(len(s.moves) + 1), "Player": p.seat(), "Move": s.button(slip.move),
		"Mine": p.mine().literal(), "Theirs": p.theirs().literal(),
	}
	if t.trueWorth(s, slip.move) < 0 {
		return []games.Phrase{games.Say("chopsticks.review_losing", played), t.tellBetter(s)}
	}
	return []games.Phrase{games.Say("chopsticks.review_gave_up", played), t.tellBetter(s)}
}

func (t *table) tellBetter(s *state) games.Phrase {
	switch better, worth := t.recommend(s); {
	case s.drawsNow(better):
		return games.Say("chopsticks.better_draws_now", games.Args{"Move": s.advised(better), "Ruling": s.after(better).drawnBy()})
	case worth == 0:
		return games.Say("chopsticks.better_draws", games.Args{"Move": s.advised(better)})
	case t.warning(s.after(better)) != nil:
		return games.Say("chopsticks.better_may_win", games.Args{"Move": s.advised(better)})
	default:
		return games.Say("chopsticks.better_wins", games.Args{"Move": s.advised(better)})
	}
}
