package duel

import (
	"slices"
	"strings"

	"handplay/games"
)

func (g gesture) label() games.Phrase {
	if g.damage() == 0 {
		return g.term()
	}
	return games.Say("duel.attack_label", g.traits())
}

// The grids are shared by every board: one for when anyone is free, one for when all are held.
var freeGrid, heldGrid = gridOf(allGestures), gridOf(heldGestures)

func gridOf(usable []gesture) [][]games.Option {
	options := make([]games.Option, len(allGestures))
	for i, g := range allGestures {
		options[i] = games.Option{Label: g.label(), Move: games.Move(g.name()), Disabled: !slices.Contains(usable, g)}
	}
	return [][]games.Option{options[0:3:3], options[3:5:5], options[5:7:7], options[7:]}
}

var basics = []games.Phrase{
	games.Say("duel.note_attacks", nil),
	games.Say("duel.note_defences", nil),
	games.Say("duel.note_grapple", nil),
}

func (v *view) Board() games.Board {
	board := games.Board{Rows: make([]games.Phrase, v.players), Reveal: v.reveal()}
	held := 0
	for seat := range v.seats().all() {
		board.Rows[seat-1] = v.row(v.fighter(seat))
		if v.fighter(seat).heldBy != 0 {
			held++
		}
	}
	if v.over() {
		board.Heading = games.Say("duel.after", games.Args{"Count": games.Int(v.round)})
		return board
	}
	board.Heading = games.Say("duel.round", games.Args{"Round": games.Int(v.round + 1), "Rounds": games.Int(v.rules.rounds)})
	board.Grid, board.Notes = freeGrid, slices.Clip(basics)
	if held == v.living().count() {
		board.Grid = heldGrid
	}
	if !v.rules.blockFastCombo {
		board.Notes = append(board.Notes, games.Say("duel.note_block_gap", nil))
	}
	if held > 0 {
		board.Notes = append(board.Notes, games.Say("duel.note_held", nil))
	}
	if held > 0 && v.rules.parryHeldThumb {
		board.Notes = append(board.Notes, games.Say("duel.note_held_thumb", nil))
	}
	return board
}

func (v *view) row(f *fighter) games.Phrase {
	hp := games.Int(f.hp)
	switch f.exit {
	case resigned:
		return games.Say("duel.row_resigned", nil)
	case timedOut, idled:
		return games.Say("duel.row_timed_out", nil)
	case fell:
		return games.Say("duel.row_fell", games.Args{"Round": games.Int(f.exitRound), "HP": hp})
	default:
	}
	most := int(v.rules.hp)
	width := min(most, 10)
	full := (int(f.hp)*width + most - 1) / most
	bar := games.Literal(strings.Repeat("▰", full) + strings.Repeat("▱", width-full))
	if f.heldBy != 0 && !v.over() {
		return games.Say("duel.row_held", games.Args{"Bar": bar, "HP": hp, "Holders": f.heldBy.join(games.And)})
	}
	return games.Say("duel.row", games.Args{"Bar": bar, "HP": hp})
}

func (s seatSet) join(join games.Join) games.List { return games.ListOf(join, s.list()) }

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
			Question: games.Say("duel.ask_confirm", games.Args{"Move": v.Describe(move)}),
			Options:  []games.Option{{Label: games.Say("duel.confirm", nil), Move: move}},
		}, nil
	}
	step := &games.Step{Question: p.gesture.question()}
	for _, option := range completions {
		label := games.Say("duel.most_damaging", nil)
		if option.target != 0 {
			label = games.Say("duel.target", games.Args{"Player": option.target, "HP": games.Int(v.fighter(option.target).hp)})
		}
		step.Options = append(step.Options, games.Option{Label: label, Move: option.move()})
	}
	return step, nil
}

func (g gesture) question() games.Phrase {
	switch g {
	case dodge:
		return games.Say("duel.ask_dodge", nil)
	case parry:
		return games.Say("duel.ask_parry", nil)
	case grapple:
		return games.Say("duel.ask_grapple", nil)
	default:
		return games.Say("duel.ask_target", games.Args{"Gesture": g.term()})
	}
}

func (*view) Describe(move games.Move) games.Phrase {
	p, ok := pickOf(move)
	if !ok {
		return games.Unknown(move)
	}
	described := p.gesture.term()
	if p.gesture.damage() > 0 {
		described = games.Say("duel.attack", p.gesture.traits())
	}
	if p.target == 0 {
		return described
	}
	return games.Say("duel.aimed", games.Args{"Move": described, "Target": p.target})
}
