package fiveten

import "handplay/games"

func (v *variant) HowToPlay() games.Guide {
	total := games.Args{"Mine": handIcons[1], "Theirs": handIcons[2]}
	ties, typing := games.Say("fiveten.how_ties", nil), games.Say("fiveten.how_typing_both", nil)
	if v.calling == turns {
		ties, typing = games.Say("fiveten.how_misses", nil), games.Say("fiveten.how_typing", nil)
	}
	return games.Guide{
		Steps: [3]games.Picture{
			{Hands: legend, Caption: games.Say("fiveten.step_show", nil)},
			{Hands: pickOf(1, 3).shown(), Caption: v.callingRule()},
			{Hands: games.Say("fiveten.picture_total", total), Caption: v.winningRule()},
		},
		Pages: [][]games.Phrase{{
			v.foulsRule(), ties, typing,
			games.Say("fiveten.how_draw", games.Args{"Count": games.Int(throwCap)}),
		}},
	}
}

func (v *variant) Clauses() []games.Phrase {
	return []games.Phrase{v.callingRule(), v.winningRule(), v.foulsRule()}
}

func (v *variant) callingRule() games.Phrase {
	if v.calling == turns {
		return games.Say("fiveten.how_turns", nil)
	}
	return games.Say("fiveten.how_both_call", nil)
}

func (v *variant) winningRule() games.Phrase {
	switch {
	case !v.twice:
		return games.Say("fiveten.how_once", nil)
	case v.calling == turns:
		return games.Say("fiveten.how_twice_turns", nil)
	default:
		return games.Say("fiveten.how_twice", nil)
	}
}

func (v *variant) foulsRule() games.Phrase {
	switch {
	case v.fouls != strict:
		return games.Say("fiveten.how_blocked", nil)
	case v.calling == turns:
		return games.Say("fiveten.how_strict_turns", nil)
	default:
		return games.Say("fiveten.how_strict", nil)
	}
}

func (v *view) Lesson(seat games.Seat) games.Phrase {
	switch {
	case !v.mustCall(seat):
		return games.Say("fiveten.lesson_show", nil)
	case v.throws == 0:
		return games.Say("fiveten.lesson_hands", nil)
	case v.ready != 0 || v.throws == 1:
		return v.rules.winningRule()
	default:
		return games.Say("fiveten.lesson_habits", nil)
	}
}
