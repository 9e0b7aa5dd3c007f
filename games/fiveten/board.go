package fiveten

import "handplay/games"

const tiesBeforeNudge = 5

var handEmoji = [shows]games.Literal{"✊✊", "✊✋", "✋✋"}

func amount(palms int) games.Int { return games.Int(fingersAPalm * palms) }

// parts is what a message can say of a pick, with or without who made it.
func (p pick) parts(player games.Seat) games.Args {
	return games.Args{"Player": player, "Hands": handEmoji[p.show()], "Show": amount(p.show()), "Call": amount(p.call())}
}

func (v *view) Board() games.Board {
	board := games.Board{Rows: []games.Phrase{v.row(1), v.row(2)}, Reveal: v.reveal()}
	if v.over() {
		board.Heading = games.Say("fiveten.after", games.Args{"Count": games.Int(v.throws)})
		return board
	}
	board.Heading = games.Say("fiveten.throw", games.Args{"Number": games.Int(v.throws + 1)})
	board.Notes, board.Grid = v.notes(), v.grid()
	return board
}

func (v *view) row(seat games.Seat) games.Phrase {
	role := games.Say(v.role(seat), nil)
	if v.ready == seat && !v.over() {
		return games.Say("fiveten.row_ready", games.Args{"Role": role})
	}
	return role
}

func (v *view) role(seat games.Seat) games.MessageID {
	switch {
	case v.winner == seat:
		return "fiveten.row_won"
	case v.winner != 0:
		return "fiveten.row_lost"
	case v.abandoned:
		return "fiveten.row_absent"
	case v.over():
		return "fiveten.row_drew"
	case v.caller == 0:
		return "fiveten.row_both"
	case v.caller == seat:
		return "fiveten.row_caller"
	default:
		return "fiveten.row_shower"
	}
}

// labels are shared by every board.
var labels = func() (labels [lastPick + 1]struct{ plain, strict games.Phrase }) {
	for p := pick(1); p <= lastPick; p++ {
		label := games.Say("fiveten.show_label", p.parts(0))
		if p.calls() {
			label = games.Say("fiveten.call_label", p.parts(0))
		}
		labels[p].plain, labels[p].strict = label, label
		if p.foul() {
			labels[p].strict = games.Say("fiveten.foul_label", p.parts(0))
		}
	}
	return labels
}()

func (v *view) option(p pick) games.Option {
	if v.rules.fouls == strict {
		return games.Option{Label: labels[p].strict, Move: p.name()}
	}
	return games.Option{Label: labels[p].plain, Move: p.name(), Disabled: p.foul()}
}

func (v *view) grid() [][]games.Option {
	grid := make([][]games.Option, shows, shows+1)
	for show := range shows {
		grid[show] = make([]games.Option, noCall)
		for call := range noCall {
			grid[show][call] = v.option(pickOf(show, call))
		}
	}
	if v.caller != 0 {
		grid = append(grid, []games.Option{v.option(pickOf(0, noCall)), v.option(pickOf(1, noCall)), v.option(pickOf(2, noCall))})
	}
	return grid
}

func (v *view) notes() []games.Phrase {
	task, fouls := games.Say("fiveten.note_both", nil), games.Say("fiveten.note_blocked", nil)
	if v.caller != 0 {
		task = games.Say("fiveten.note_turns", nil)
	}
	if v.rules.fouls == strict {
		fouls = games.Say("fiveten.note_strict", nil)
	}
	notes := []games.Phrase{task, fouls}
	if v.rules.twice {
		notes = append(notes, games.Say("fiveten.note_twice", nil))
	}
	if v.ties >= tiesBeforeNudge {
		notes = append(notes, games.Say("fiveten.note_ties", games.Args{"Count": games.Int(v.ties)}))
	}
	if left := throwCap - v.throws; left <= 5 {
		notes = append(notes, games.Say("fiveten.note_cap", games.Args{"Count": games.Int(left)}))
	}
	return notes
}

func (v *view) reveal() []games.Phrase {
	if v.throws == 0 {
		return nil
	}
	lines := []games.Phrase{v.last[0].tell(1), v.last[1].tell(2), v.verdict()}
	if v.throws >= throwCap && v.winner == 0 {
		lines = append(lines, games.Say("fiveten.capped", games.Args{"Count": games.Int(throwCap)}))
	}
	return lines
}

func (p pick) tell(seat games.Seat) games.Phrase {
	switch {
	case p.foul():
		return games.Say("fiveten.fouled", p.parts(seat))
	case p.calls():
		return games.Say("fiveten.called", p.parts(seat))
	default:
		return games.Say("fiveten.showed", p.parts(seat))
	}
}

func (v *view) verdict() games.Phrase {
	total := amount(v.last.total())
	switch fouler, hitter := v.last.soleFoul(), v.last.soleHit(); {
	case fouler != 0:
		return games.Say("fiveten.total_foul", games.Args{"Total": total, "Player": fouler})
	case hitter != 0 && v.rules.twice && !v.over():
		return games.Say("fiveten.total_ready", games.Args{"Total": total, "Player": hitter})
	case hitter != 0:
		return games.Say("fiveten.total_hit", games.Args{"Total": total, "Player": hitter})
	case v.caller != 0:
		return games.Say("fiveten.total_miss", games.Args{"Total": total, "Player": v.caller})
	case v.last[0].foul():
		return games.Say("fiveten.total_fouls", games.Args{"Total": total})
	case v.last[0].call() == v.last.total():
		return games.Say("fiveten.total_both", games.Args{"Total": total})
	default:
		return games.Say("fiveten.total_nobody", games.Args{"Total": total})
	}
}

func (*view) Describe(move games.Move) games.Phrase {
	switch p, ok := picksByName[move]; {
	case !ok:
		return games.Unknown(move)
	case p.foul():
		return games.Say("fiveten.your_foul", p.parts(0))
	case p.calls():
		return games.Say("fiveten.your_call", p.parts(0))
	default:
		return games.Say("fiveten.your_show", p.parts(0))
	}
}

func (v *view) refuse(seat games.Seat, p pick) error {
	show := p.show()
	calls := games.Or.Of(amount(show), amount(show+1), amount(show+2))
	switch {
	case !v.mustCall(seat):
		return games.Refuse("fiveten.not_caller", games.Args{"Player": v.caller, "Example": games.Literal(pickOf(show, noCall).name())})
	case !p.calls():
		return games.Refuse("fiveten.must_call", games.Args{"Calls": calls, "Example": games.Literal(pickOf(show, show+1).name())})
	default:
		return games.Refuse("fiveten.impossible", games.Args{"Show": amount(show), "Call": amount(p.call()), "Calls": calls})
	}
}
