package duel

import "handplay/games"

// reveal tells the last round: each pick with what came of it, then who fell.
func (v *view) reveal() []games.Line {
	var lines []games.Line
	for seat := range v.seats().all() {
		if line := v.tell(seat); line != nil {
			lines = append(lines, line)
		}
	}
	var fallen seatSet
	for seat := range v.seats().all() {
		if f := v.fighter(seat); f.exit == fell && f.exitRound == v.round {
			fallen |= only(seat)
		} else if f.exit == idled && f.exitRound == v.round {
			lines = append(lines, games.Line{games.Name(seat), games.Text(" is out too: nobody who picked survived.")})
		}
	}
	if fallen != 0 {
		lines = append(lines, append(appendNames(nil, fallen, " and "), games.Text(" fell.")))
	}
	if verdict := v.verdict(fallen); verdict != "" {
		lines = append(lines, games.Line{games.Text(verdict)})
	}
	return lines
}

func (v *view) verdict(fallen seatSet) string {
	switch living := v.living().count(); {
	case v.stalled:
		return "Nobody picked in time."
	case v.suddenDeath && !v.over():
		return "Sudden death: those who fell level fight on at 1 HP."
	case living == 0 && fallen.count() > 1:
		if outcome, _ := v.Outcome(); outcome.Winner() == 0 {
			return "They fell level, with no rounds left."
		}
		return "Nobody is standing, so the least far below zero wins."
	case living > 1 && v.over():
		return "That was the last round, so HP decides."
	}
	return ""
}

func (v *view) tell(seat games.Seat) games.Line {
	f := v.fighter(seat)
	switch g := f.revealed.gesture; {
	case g == 0:
		return nil
	case g.isAction():
		return v.tellAction(seat)
	case f.missed:
		return games.Line{games.Name(seat), games.Text(" missed the clock, and blocked by default.")}
	}
	// A defence that met something is told in that action's line.
	for source := range v.aimedAt(seat).all() {
		if v.fighter(source).fate != broken {
			return nil
		}
	}
	return games.Line{games.Name(seat), games.Text("'s " + f.revealed.gesture.name() + " had nothing to stop.")}
}

func (v *view) tellAction(seat games.Seat) games.Line {
	f := v.fighter(seat)
	g := f.revealed.gesture
	source, target, action := games.Name(seat), games.Name(f.revealed.target), "'s "+g.name()
	damage := number(g.damage())
	reason := "."
	switch f.fate {
	case wasted:
		return games.Line{source, games.Text(action + " did nothing: "), target, games.Text(" had left.")}
	case broken:
		return append(appendNames(games.Line{source, games.Text(action + " was broken by a grapple from ")}, v.grapplers(seat), " and "), games.Text("."))
	case blocked:
		if g == grapple {
			return games.Line{target, games.Text("'s block stopped "), source, games.Text(action + ".")}
		}
		return games.Line{target, games.Text("'s block kept "), source, games.Text(action + " to 1 damage.")}
	case dodged:
		return games.Line{target, games.Text("'s dodge avoided "), source, games.Text(action + ".")}
	case parried:
		result := " takes " + damage + "."
		if g == grapple {
			result = " is held."
		} else if g.speed() == slow {
			action = "'s held " + g.name()
		}
		return games.Line{target, games.Text("'s parry turned "), source, games.Text(action + " back: "), source, games.Text(result)}
	case tooFast:
		reason = ": too fast to dodge."
	case tooSlow:
		reason = ": slow attacks beat a parry."
	case throughBlock:
		reason = ", straight through the block."
	case secondAction:
		reason = ": a " + v.fighter(f.revealed.target).revealed.gesture.name() + " stops only one."
	case landed:
	}
	if g == grapple {
		return games.Line{source, games.Text(action + " caught "), target, games.Text(reason)}
	}
	return games.Line{source, games.Text(action + " hit "), target, games.Text(" for " + damage + reason)}
}
