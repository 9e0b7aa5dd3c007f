package fiveten

import (
	"strconv"

	"handplay/games"
)

const tiesBeforeNudge = 5

var handEmoji = [shows]string{"✊✊", "✊✋", "✋✋"}

func amount(palms int) string { return strconv.Itoa(fingersAPalm * palms) }

func (v *view) Board() games.Board {
	board := games.Board{Rows: []games.Line{v.row(1), v.row(2)}, Reveal: v.reveal()}
	if v.over() {
		board.Heading = "After " + games.Count(v.throws, "throw")
		return board
	}
	board.Heading = "Throw " + strconv.Itoa(v.throws+1)
	board.Notes, board.Grid = v.notes(), v.grid()
	return board
}

func (v *view) row(seat games.Seat) games.Line {
	var text string
	switch {
	case v.winner == seat:
		text = "won"
	case v.winner != 0:
		text = "lost"
	case v.abandoned:
		text = "did not pick"
	case v.over():
		text = "drew"
	case v.caller == 0:
		text = "shows and calls"
	case v.caller == seat:
		text = "has the call"
	default:
		text = "only shows"
	}
	if v.ready == seat && !v.over() {
		return games.Line{games.Text(text + " · "), games.Bold("⭐ ready")}
	}
	return games.Line{games.Text(text)}
}

// labels are shared by every board.
var labels = func() (labels [lastPick + 1]struct{ plain, strict games.Line }) {
	for p := pick(1); p <= lastPick; p++ {
		text := handEmoji[p.show()] + " show " + amount(p.show())
		if p.calls() {
			text = handEmoji[p.show()] + " call " + amount(p.call())
		}
		labels[p].plain = games.Line{games.Text(text)}
		if p.foul() {
			text += " (foul)"
		}
		labels[p].strict = games.Line{games.Text(text)}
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

func (v *view) notes() []games.Line {
	task, fouls := "Pick your two hands, and call the total of all four.", "The other player adds 0, 5 or 10, so no other call can be picked."
	if v.caller != 0 {
		task = "Pick your two hands. The caller also calls the total of all four."
	}
	if v.rules.fouls == strict {
		fouls = "The other player adds 0, 5 or 10. Any other call is a foul, and loses."
	}
	notes := games.Paragraphs("✊ fist is 0, ✋ palm is 5. "+task, fouls)
	if v.rules.twice {
		notes = append(notes, games.Line{games.Text("It takes two sole hits in a row to win.")})
	}
	if v.ties >= tiesBeforeNudge {
		notes = append(notes, games.Line{games.Textf("%d ties in a row. Try changing hands.", v.ties)})
	}
	if left := throwCap - v.throws; left <= 5 {
		notes = append(notes, games.Line{games.Text("The game is a draw in " + games.Count(left, "throw") + ".")})
	}
	return notes
}

func (v *view) reveal() []games.Line {
	if v.throws == 0 {
		return nil
	}
	lines := make([]games.Line, 0, 4)
	for i, p := range v.last {
		text := " showed " + handEmoji[p.show()] + " " + amount(p.show())
		if p.calls() {
			text += " and called " + amount(p.call())
		}
		if p.foul() {
			text += ", a foul"
		}
		lines = append(lines, games.Line{games.Name(games.Seat(i + 1)), games.Text(text + ".")})
	}
	lines = append(lines, append(games.Line{games.Bold("Total " + amount(v.last.total()))}, v.verdict()...))
	if v.throws >= throwCap && v.winner == 0 {
		lines = append(lines, games.Line{games.Textf("No winner after %d throws: a draw.", throwCap)})
	}
	return lines
}

func (v *view) verdict() games.Line {
	switch fouler, hitter := v.last.soleFoul(), v.last.soleHit(); {
	case fouler != 0:
		return games.Line{games.Text(": "), games.Name(fouler), games.Text("'s call was impossible, which loses the game.")}
	case hitter != 0 && v.rules.twice && !v.over():
		return games.Line{games.Text(": only "), games.Name(hitter), games.Text(" called it, and needs one more.")}
	case hitter != 0:
		return games.Line{games.Text(": only "), games.Name(hitter), games.Text(" called it.")}
	case v.caller != 0:
		return games.Line{games.Text(": a miss, so the call passes to "), games.Name(v.caller), games.Text(".")}
	case v.last[0].foul():
		return games.Line{games.Text(": two fouls are a tie.")}
	case v.last[0].call() == v.last.total():
		return games.Line{games.Text(": both called it, so it is a tie.")}
	default:
		return games.Line{games.Text(": nobody called it, so it is a tie.")}
	}
}

func (*view) Describe(move games.Move) games.Line {
	p, ok := picksByName[move]
	if !ok {
		return games.Line{games.Text(string(move))}
	}
	text := handEmoji[p.show()] + " " + string(move)
	if p.foul() {
		text += " (a foul)"
	}
	return games.Line{games.Text(text)}
}

func (v *view) refuse(seat games.Seat, p pick) error {
	show := p.show()
	calls := amount(show) + ", " + amount(show+1) + " or " + amount(show+2)
	switch {
	case !v.mustCall(seat):
		return games.Refuse(games.Name(v.caller), games.Textf(` has the call, so just show your hands, as in "show %s".`, amount(show)))
	case !p.calls():
		return games.Refusef(`You must also call the total (%s), as in "%s".`, calls, pickOf(show, show+1).name())
	default:
		return games.Refusef("If you show %s, the total cannot be %s; call %s.", amount(show), amount(p.call()), calls)
	}
}
