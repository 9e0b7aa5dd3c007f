package chopsticks

import (
	"slices"

	"handplay/games"
)

// hand shows one side's fingers with their number.
func hand(side, fingers uint8) games.Phrase {
	return games.Say("chopsticks.hand", games.Args{"Hand": icon(side, fingers), "Fingers": count(fingers)})
}

func (h hands) shown() games.Phrase { return games.Together(hand(0, h[0]), hand(1, h[1])) }

func (v *variant) HowToPlay() games.Guide {
	tap := func(added, had, has uint8) games.Phrase {
		return games.Say("chopsticks.picture_tap", games.Args{"Added": hand(1, added), "Had": hand(0, had), "Has": hand(0, has)})
	}
	last := games.Picture{Hands: hands{}.shown(), Caption: games.Say("chopsticks.step_no_splits", nil)}
	typing := games.Say("chopsticks.how_typing", nil)
	if before, after, ok := v.exampleSplit(); ok {
		last = games.Picture{Hands: games.Say("chopsticks.picture_split", games.Args{"Before": before.shown(), "After": after.shown()}), Caption: v.splitStep()}
		typing = games.Together(typing, games.Say("chopsticks.how_typing_split", games.Args{"Move": games.Literal(split(after).name())}))
	}
	return games.Guide{
		Steps: [3]games.Picture{
			{Hands: tap(1, 1, 2), Caption: games.Say("chopsticks.step_tap", nil)},
			{Hands: tap(v.fingers-2, 2, 0), Caption: games.Together(v.outRule(), v.goal())},
			last,
		},
		Pages: [][]games.Phrase{{
			games.Say("chopsticks.how_tap", nil),
			games.Say("chopsticks.how_splits", games.Args{"Rules": games.Together(v.splitRules()...)}),
			games.Say("chopsticks.how_draw", games.Args{"Count": games.Int(moveCap)}),
			typing,
		}},
	}
}

// exampleSplit returns a split that these rules allow, if there is any.
func (v *variant) exampleSplit() (before, after hands, ok bool) {
	for _, example := range [][2]hands{{{0, 2}, {1, 1}}, {{1, 3}, {2, 2}}, {{1, 1}, {0, 2}}, {{1, 2}, {2, 1}}} {
		before, after = example[0], example[1]
		if before[1] < v.fingers && v.splitFault(position{hands: [2]hands{before}}, after) == noFault {
			return before, after, true
		}
	}
	return hands{}, hands{}, false
}

func (v *variant) splitStep() games.Phrase {
	switch v.splits {
	case halves:
		return games.Say("chopsticks.step_halves", nil)
	case keepBoth:
		return games.Together(games.Say("chopsticks.step_split", nil), games.Say("chopsticks.how_keep", nil))
	default:
		return games.Say("chopsticks.step_split", nil)
	}
}

func (v *variant) Clauses() []games.Phrase { return append(v.splitRules(), v.outRule(), v.goal()) }

// Lesson explains a tap first, and then what the position has made possible.
func (s *state) Lesson(games.Seat) games.Phrase {
	now, legal := s.now(), s.legal()
	switch {
	case len(s.moves) < 2:
		return games.Say("chopsticks.lesson_tap", nil)
	case slices.ContainsFunc(legal, func(m move) bool { return m.isTap() && s.rules.tapped(now, m) == 0 }):
		return s.rules.outRule()
	case legal[len(legal)-1].isTap() || len(s.moves) >= 6:
		return s.rules.goal()
	case min(now.mine()[0], now.mine()[1]) == 0 && s.rules.revive:
		return games.Say("chopsticks.lesson_revive", nil)
	default:
		return games.Say("chopsticks.lesson_split", nil)
	}
}

func (v *variant) goal() games.Phrase {
	if v.misere {
		return games.Say("chopsticks.goal_misere", nil)
	}
	return games.Say("chopsticks.goal", nil)
}

func (v *variant) outRule() games.Phrase {
	if v.overflow == rollover {
		return games.Say("chopsticks.out_rollover", games.Args{"Fingers": games.Int(v.fingers)})
	}
	return games.Say("chopsticks.out_cutoff", games.Args{"Fingers": games.Int(v.fingers)})
}

func (v *variant) splitRules() []games.Phrase {
	var sentences []games.Phrase
	switch v.splits {
	case noSplits:
		return []games.Phrase{games.Say("chopsticks.splits_off", nil)}
	case halves:
		sentences = append(sentences, games.Say("chopsticks.how_halves", nil))
	case keepBoth:
		sentences = append(sentences, games.Say("chopsticks.how_keep", nil), v.liberties())
	default:
		sentences = append(sentences, games.Say("chopsticks.how_free", nil), v.liberties())
	}
	if v.splitLimit > 0 {
		sentences = append(sentences, v.limitRule())
	} else {
		sentences = append(sentences, games.Say("chopsticks.no_split_limit", nil))
	}
	return sentences
}

func (v *variant) limitRule() games.Phrase {
	return games.Say("chopsticks.split_limit", games.Args{"Count": games.Int(v.splitLimit)})
}

func (v *variant) liberties() games.Phrase {
	switch {
	case v.mirror && v.revive:
		return games.Say("chopsticks.may_both", nil)
	case v.mirror:
		return games.Say("chopsticks.may_mirror", nil)
	case v.revive:
		return games.Say("chopsticks.may_revive", nil)
	default:
		return games.Say("chopsticks.may_neither", nil)
	}
}
