package duel

import (
	"slices"
	"strconv"
	"strings"

	"handplay/games"
)

func number[N ~int | ~int8 | ~uint8](n N) string { return strconv.Itoa(int(n)) }

func (g gesture) label() string {
	if g.damage() == 0 {
		return g.name()
	}
	return g.name() + " · " + number(g.damage()) + " " + string(g.speed())
}

// The grids are shared by every board: one for when anyone is free, one for when all are held.
var freeGrid, heldGrid = gridOf(allGestures), gridOf(heldGestures)

func gridOf(usable []gesture) [][]games.Option {
	options := make([]games.Option, len(allGestures))
	for i, g := range allGestures {
		options[i] = games.Option{Label: games.Line{games.Text(g.label())}, Move: games.Move(g.name()), Disabled: !slices.Contains(usable, g)}
	}
	return [][]games.Option{options[0:3:3], options[3:5:5], options[5:7:7], options[7:]}
}

var (
	basics = games.Paragraphs(
		"Attacks show their damage and speed.",
		"Block cuts attacks to 1. Dodge avoids one, unless fast. Parry returns one, unless slow.",
		"Grapple breaks a combo (+) and holds for a round.",
	)
	blockGap  = games.Line{games.Text("In this game, pinky+index goes through a block.")}
	holdNote  = games.Line{games.Text("Held: only thumb, block or grapple, and only at the holder.")}
	thumbNote = games.Line{games.Text("A held player's thumb can be parried.")}
)

func (v *view) Board() games.Board {
	board := games.Board{Rows: make([]games.Line, v.players), Reveal: v.reveal()}
	held := 0
	for seat := range v.seats().all() {
		board.Rows[seat-1] = v.row(v.fighter(seat))
		if v.fighter(seat).heldBy != 0 {
			held++
		}
	}
	if v.over() {
		board.Heading = "After " + games.Count(int(v.round), "round")
		return board
	}
	board.Heading = "Round " + number(v.round+1) + " of " + number(v.rules.rounds)
	board.Grid, board.Notes = freeGrid, slices.Clip(basics)
	if held == v.living().count() {
		board.Grid = heldGrid
	}
	if !v.rules.blockFastCombo {
		board.Notes = append(board.Notes, blockGap)
	}
	if held > 0 {
		board.Notes = append(board.Notes, holdNote)
	}
	if held > 0 && v.rules.parryHeldThumb {
		board.Notes = append(board.Notes, thumbNote)
	}
	return board
}

func (v *view) row(f *fighter) games.Line {
	switch f.exit {
	case resigned:
		return games.Line{games.Text("resigned")}
	case timedOut, idled:
		return games.Line{games.Text("out of time")}
	case fell:
		return games.Line{games.Text("fell in round " + number(f.exitRound) + " at " + number(f.hp) + " HP")}
	default:
	}
	most := int(v.rules.hp)
	width := min(most, 10)
	full := (int(f.hp)*width + most - 1) / most
	row := games.Line{games.Text(strings.Repeat("▰", full) + strings.Repeat("▱", width-full) + " " + number(f.hp) + " HP")}
	if f.heldBy != 0 && !v.over() {
		row = appendNames(append(row, games.Text(" · held by ")), f.heldBy, " and ")
	}
	return row
}

func appendNames(line games.Line, seats seatSet, between string) games.Line {
	for seat := range seats.all() {
		if seat != seats.lowest() {
			line = append(line, games.Text(between))
		}
		line = append(line, games.Name(seat))
	}
	return line
}

// Step asks something after every gesture in a crowd, so that the time taken gives nothing away.
func (v *view) Step(seat games.Seat, move games.Move) (*games.Step, error) {
	p, err := v.check(seat, move)
	if err != nil || p.target != 0 || !v.crowded() {
		return nil, err
	}
	completions := v.completions(seat, p.gesture)
	if len(completions) == 1 {
		move := completions[0].move()
		return &games.Step{
			Question: slices.Concat(games.Line{games.Text("Lock in ")}, v.Describe(move), games.Line{games.Text("?")}),
			Options:  []games.Option{{Label: games.Line{games.Text("Confirm")}, Move: move}},
		}, nil
	}
	question := "Whom will you " + p.gesture.name() + "?"
	if p.gesture.damage() > 0 {
		question = "Who is the target of your " + p.gesture.name() + "?"
	}
	step := &games.Step{Question: games.Line{games.Text(question)}}
	for _, option := range completions {
		label := games.Line{games.Text("Most damaging")}
		if option.target != 0 {
			label = games.Line{games.Name(option.target), games.Text(" · " + number(v.fighter(option.target).hp) + " HP")}
		}
		step.Options = append(step.Options, games.Option{Label: label, Move: option.move()})
	}
	return step, nil
}

func (*view) Describe(move games.Move) games.Line {
	p, ok := pickOf(move)
	if !ok {
		return games.Line{games.Text(string(move))}
	}
	text := p.gesture.name()
	if p.gesture.damage() > 0 {
		text += " (" + number(p.gesture.damage()) + " damage, " + string(p.gesture.speed()) + ")"
	}
	if p.target == 0 {
		return games.Line{games.Text(text)}
	}
	return games.Line{games.Text(text + " against "), games.Name(p.target)}
}
