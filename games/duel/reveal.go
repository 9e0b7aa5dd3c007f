package duel

import "handplay/games"

// pair returns the two who fought the last round, if there were just two.
func (v *view) pair() (first, second games.Seat, ok bool) {
	var fought seatSet
	for seat := range v.seats().all() {
		if v.fighter(seat).revealed.gesture != 0 {
			fought |= only(seat)
		}
	}
	return fought.lowest(), (fought &^ only(fought.lowest())).lowest(), fought.count() == 2
}

// reveal tells the last round: what came of the picks, then who fell.
func (v *view) reveal() []games.Phrase {
	var lines []games.Phrase
	switch first, second, ok := v.pair(); {
	case v.players > 2 || !ok:
		lines = v.tellEach()
	case !v.suddenDeath:
		lines = append(lines, v.tellPair(first, second))
	}
	var fallen seatSet
	for seat := range v.seats().all() {
		if f := v.fighter(seat); f.exit == fell && f.exitRound == v.round {
			fallen |= only(seat)
		} else if f.exit == idled && f.exitRound == v.round {
			lines = append(lines, games.Say("duel.idled", games.Args{"Player": seat}))
		}
	}
	if fallen != 0 && v.players > 2 {
		lines = append(lines, games.Say("duel.fell", games.Args{"Players": fallen.join(games.And), "Count": games.Int(fallen.count())}))
	}
	if verdict := v.verdict(fallen); verdict != "" {
		lines = append(lines, games.Say(verdict, nil))
	}
	return lines
}

func (v *view) verdict(fallen seatSet) games.MessageID {
	switch living := v.living().count(); {
	case v.stalled:
		return "duel.stalled"
	case v.suddenDeath && !v.over():
		return "duel.sudden_death"
	case living == 0 && fallen.count() > 1:
		if outcome, _ := v.Outcome(); outcome.Winner() == 0 {
			return "duel.fell_level"
		}
		return "duel.none_standing"
	case living > 1 && v.over():
		return "duel.last_round"
	}
	return ""
}

// tellPair tells a round of a game for two in one sentence.
func (v *view) tellPair(mover, other games.Seat) games.Phrase {
	mine, theirs := v.fighter(mover).revealed.gesture, v.fighter(other).revealed.gesture
	if !mine.isAction() || theirs == grapple {
		mover, other, mine, theirs = other, mover, theirs, mine
	}
	both := games.Args{"Source": mover, "Target": other, "Dealt": games.Int(mine.damage()), "Taken": games.Int(theirs.damage())}
	switch {
	case !mine.isAction():
		return games.Say("duel.both_defended", nil)
	case !theirs.isAction():
		return v.tellAction(mover)
	case theirs == grapple:
		return games.Say("duel.both_held", nil)
	case mine != grapple:
		return games.Say("duel.both_hit", both)
	case theirs.isCombo():
		return games.Say("duel.broke_and_holds", both)
	default:
		return games.Say("duel.holds_but_hit", both)
	}
}

// tellEach gives a line to each pick, led by its hand.
func (v *view) tellEach() []games.Phrase {
	lines := make([]games.Phrase, 0, v.players)
	for seat := range v.seats().all() {
		if line, told := v.tell(seat); told {
			lines = append(lines, games.Say("duel.shown", games.Args{"Hand": v.fighter(seat).revealed.gesture.icon(), "Label": line}))
		}
	}
	return lines
}

func (v *view) tell(seat games.Seat) (line games.Phrase, told bool) {
	f := v.fighter(seat)
	switch g := f.revealed.gesture; {
	case g == 0:
		return line, false
	case g.isAction():
		return v.tellAction(seat), true
	case f.missed:
		return games.Say("duel.missed", games.Args{"Player": seat}), true
	}
	// A defence that met something is told in that action's line.
	for source := range v.aimedAt(seat).all() {
		if v.fighter(source).fate != broken {
			return line, false
		}
	}
	return games.Say("duel.idle_defence", games.Args{"Player": seat, "Gesture": f.revealed.gesture.label()}), true
}

// tellAction leaves the attack unnamed, as its hand stands beside the sentence.
func (v *view) tellAction(seat games.Seat) games.Phrase {
	f := v.fighter(seat)
	g, target := f.revealed.gesture, f.revealed.target
	action := games.Args{"Source": seat, "Target": target, "Damage": games.Int(g.damage())}
	switch {
	case f.fate == wasted:
		return games.Say("duel.wasted", action)
	case f.fate == broken:
		return games.Say("duel.broken", action)
	case f.fate == dodged:
		return games.Say("duel.dodged", action)
	case g == grapple && f.fate == blocked:
		return games.Say("duel.grapple_blocked", action)
	case g == grapple && f.fate == parried:
		return games.Say("duel.grapple_parried", action)
	case g == grapple && f.fate == secondAction:
		return games.Say("duel.caught_past_defence", action)
	case g == grapple:
		return games.Say("duel.caught", action)
	case f.fate == blocked:
		return games.Say("duel.blocked", action)
	case f.fate == parried && g.speed() == slow:
		return games.Say("duel.parried_held", action)
	case f.fate == parried:
		return games.Say("duel.parried", action)
	case f.fate == tooFast:
		return games.Say("duel.hit_too_fast", action)
	case f.fate == tooSlow:
		return games.Say("duel.hit_too_slow", action)
	case f.fate == throughBlock:
		return games.Say("duel.hit_through", action)
	case f.fate == secondAction:
		return games.Say("duel.hit_past_defence", action)
	default:
		return games.Say("duel.hit", action)
	}
}
