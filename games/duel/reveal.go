package duel

import "handplay/games"

// reveal tells the last round: each pick with what came of it, then who fell.
func (v *view) reveal() []games.Phrase {
	lines := make([]games.Phrase, 0, v.players)
	for seat := range v.seats().all() {
		if line, told := v.tell(seat); told {
			lines = append(lines, line)
		}
	}
	var fallen seatSet
	for seat := range v.seats().all() {
		if f := v.fighter(seat); f.exit == fell && f.exitRound == v.round {
			fallen |= only(seat)
		} else if f.exit == idled && f.exitRound == v.round {
			lines = append(lines, games.Say("duel.idled", games.Args{"Player": seat}))
		}
	}
	if fallen != 0 {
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
	return games.Say("duel.idle_defence", games.Args{"Player": seat, "Gesture": f.revealed.gesture.term()}), true
}

func (v *view) tellAction(seat games.Seat) games.Phrase {
	f := v.fighter(seat)
	g, target := f.revealed.gesture, f.revealed.target
	action := games.Args{"Source": seat, "Target": target, "Gesture": g.term(), "Damage": games.Int(g.damage())}
	switch {
	case f.fate == wasted:
		return games.Say("duel.wasted", action)
	case f.fate == broken:
		return games.Say("duel.broken", games.Args{"Source": seat, "Gesture": g.term(), "Grapplers": v.grapplers(seat).join(games.And)})
	case f.fate == dodged:
		return games.Say("duel.dodged", action)
	case g == grapple:
		return v.tellGrapple(seat)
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
	case f.fate == secondAction && v.fighter(target).revealed.gesture == dodge:
		return games.Say("duel.hit_past_dodge", action)
	case f.fate == secondAction:
		return games.Say("duel.hit_past_parry", action)
	default:
		return games.Say("duel.hit", action)
	}
}

func (v *view) tellGrapple(seat games.Seat) games.Phrase {
	f := v.fighter(seat)
	both := games.Args{"Source": seat, "Target": f.revealed.target}
	switch {
	case f.fate == blocked:
		return games.Say("duel.grapple_blocked", both)
	case f.fate == parried:
		return games.Say("duel.grapple_parried", both)
	case f.fate == secondAction && v.fighter(f.revealed.target).revealed.gesture == dodge:
		return games.Say("duel.caught_past_dodge", both)
	case f.fate == secondAction:
		return games.Say("duel.caught_past_parry", both)
	default:
		return games.Say("duel.caught", both)
	}
}
