package fiveten

import (
	"slices"

	"handplay/games"
)

const tiesBeforeNudge = 5

var (
	fist, palm = games.Icon{Name: "fist", Emoji: "✊"}, games.Icon{Name: "palm", Emoji: "✋"}
	legend     = games.Say("fiveten.picture_hands", games.Args{"Fist": fist, "Palm": palm})
	handIcons  = [shows]games.List{{Items: []games.Value{fist, fist}}, {Items: []games.Value{fist, palm}}, {Items: []games.Value{palm, palm}}}
)

func amount(palms int) games.Int { return games.Int(fingersAPalm * palms) }

// parts is what a message can say of a pick.
func (p pick) parts() games.Args {
	return games.Args{"Hands": handIcons[p.show()], "Show": amount(p.show()), "Call": amount(p.call())}
}

func (v *view) Board() games.Board {
	board := games.Board{Rows: []games.Row{v.row(1), v.row(2)}, Reveal: v.reveal()}
	if v.over() {
		board.Heading = games.Say("fiveten.after", games.Args{"Count": games.Int(v.throws)})
		return board
	}
	board.Heading, board.Notes = games.Say("fiveten.round", games.Args{"Number": games.Int(v.throws + 1)}), v.notes()
	if v.throws == 0 {
		board.Clash = legend
	}
	return board
}

func (v *view) row(seat games.Seat) games.Row {
	var row games.Row
	if v.throws > 0 {
		row.Hands = v.last[seat-1].shown()
	}
	switch {
	case v.over():
	case v.ready == seat && v.caller == seat:
		row.Status = games.Say("fiveten.row_ready_caller", nil)
	case v.ready == seat:
		row.Status = games.Say("fiveten.row_ready", nil)
	case v.caller == seat:
		row.Status = games.Say("fiveten.row_caller", nil)
	}
	return row
}

// options holds each pick's button, and is shared by every board.
var options = func() (options [lastPick + 1]games.Option) {
	for p := pick(1); p <= lastPick; p++ {
		switch options[p].Move = p.name(); {
		case p.foul():
			options[p].Label = games.Say("fiveten.foul_label", p.parts())
		case p.calls():
			options[p].Label, options[p].Kind = games.Say("fiveten.call_label", p.parts()), games.Attack
		default:
			options[p].Label, options[p].Kind = games.Say("fiveten.show_label", p.parts()), games.Special
		}
	}
	return options
}()

// Moves has a row of calls for each pair of hands, and a last row for a player who only shows.
func (v *view) Moves(seats ...games.Seat) [][]games.Option {
	rows := make([][]games.Option, shows+1)
	for p := pick(1); p <= lastPick; p++ {
		row := shows
		if p.calls() {
			row = p.show()
		}
		if slices.ContainsFunc(seats, func(seat games.Seat) bool { return v.rules.allows(v.standing, seat, p) }) {
			rows[row] = append(rows[row], options[p])
		}
	}
	return slices.DeleteFunc(rows, func(row []games.Option) bool { return row == nil })
}

func (v *view) notes() []games.Phrase {
	switch left := throwCap - v.throws; {
	case left <= 5:
		return []games.Phrase{games.Say("fiveten.note_cap", games.Args{"Count": games.Int(left)})}
	case v.ties >= tiesBeforeNudge:
		return []games.Phrase{games.Say("fiveten.note_ties", games.Args{"Count": games.Int(v.ties)})}
	case v.rules.fouls == strict:
		return []games.Phrase{games.Say("fiveten.note_strict", nil)}
	default:
		return []games.Phrase{games.Say("fiveten.note_blocked", nil)}
	}
}

func (v *view) reveal() []games.Phrase {
	if v.throws == 0 {
		return nil
	}
	lines := []games.Phrase{v.verdict()}
	if v.throws >= throwCap && v.winner == 0 {
		lines = append(lines, games.Say("fiveten.capped", games.Args{"Count": games.Int(throwCap)}))
	}
	return lines
}

func (p pick) shown() games.Phrase {
	if p.calls() {
		return games.Say("fiveten.called", p.parts())
	}
	return games.Say("fiveten.showed", p.parts())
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
		return games.Say("fiveten.your_foul", p.parts())
	case p.calls():
		return games.Say("fiveten.your_call", p.parts())
	default:
		return games.Say("fiveten.your_show", p.parts())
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
