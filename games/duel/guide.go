package duel

import "handplay/games"

func (v variant) HowToPlay() games.Guide {
	var attacks []games.Phrase
	for g := pinky; g <= allThree; g++ {
		attacks = append(attacks, games.Say("duel.how_attack", g.traits()))
	}
	defend := games.Say("duel.step_defend", nil)
	if !v.blockFastCombo {
		defend = games.Say("duel.step_defend_gap", nil)
	}
	return games.Guide{
		Steps: [3]games.Picture{
			{Hands: versus(thumb, pinky), Caption: games.Say("duel.step_attack", games.Args{"HP": games.Int(v.hp)})},
			{Hands: games.Say("duel.defences", games.Args{"Block": shownAs[block], "Dodge": shownAs[dodge], "Parry": shownAs[parry]}), Caption: defend},
			{Hands: versus(grapple, allThree), Caption: games.Say("duel.step_grapple", nil)},
		},
		Pages: [][]games.Phrase{
			append(attacks, v.explain(block), v.explain(dodge), v.explain(parry), v.explain(grapple)),
			{
				games.Together(games.Say("duel.how_holds", nil), v.heldThumb()),
				games.Say("duel.how_crowd", games.Args{"Most": games.Int(mostPlayers)}),
				games.Together(games.Say("duel.how_falling", nil), v.lastRound()),
			},
		},
	}
}

func (v variant) Clauses() []games.Phrase {
	return []games.Phrase{games.Say("duel.how_health", games.Args{"HP": games.Int(v.hp)}), v.lastRound(), v.heldThumb(), v.explain(block)}
}

func (v variant) lastRound() games.Phrase {
	return games.Say("duel.how_last_round", games.Args{"Round": games.Int(v.rounds)})
}

func (v variant) heldThumb() games.Phrase {
	if v.parryHeldThumb {
		return games.Say("duel.how_held_thumb", nil)
	}
	return games.Say("duel.how_held_thumb_lands", nil)
}

// explain tells what a gesture that is no attack does.
func (v variant) explain(g gesture) games.Phrase {
	hand := games.Args{"Hand": g.icon()}
	switch {
	case g == block && v.blockFastCombo:
		return games.Say("duel.how_block", hand)
	case g == block:
		return games.Say("duel.how_block_gap", hand)
	case g == dodge:
		return games.Say("duel.how_dodge", hand)
	case g == parry:
		return games.Say("duel.how_parry", hand)
	default:
		return games.Say("duel.how_grapple", hand)
	}
}

// Lesson explains a hold while it lasts, or else what the last round showed, or else each defence in turn.
func (v *view) Lesson(seat games.Seat) games.Phrase {
	me, rival := v.fighter(seat), v.fighter(v.opponents(seat).lowest())
	switch mine, theirs := me.revealed.gesture, rival.revealed.gesture; {
	case v.round == 0:
		return games.Say("duel.lesson_attacks", nil)
	case me.heldBy != 0:
		return games.Say("duel.held_gesture", nil)
	case rival.heldBy != 0:
		return games.Together(games.Say("duel.lesson_holding", nil), v.rules.heldThumb())
	case theirs >= block:
		return v.rules.explain(theirs)
	case mine >= block:
		return v.rules.explain(mine)
	case theirs.isCombo() && v.round%2 == 1:
		return games.Say("duel.lesson_combos", nil)
	default:
		return v.rules.explain(block + gesture(v.round-1)%4)
	}
}
