package duel

import (
	"slices"

	"handplay/games"
)

// options holds each gesture's button, and is shared by every board.
var options = func() (options [grapple + 1]games.Option) {
	for _, g := range allGestures {
		options[g] = games.Option{Icon: g.icon(), Label: g.label(), Move: games.Move(g.name())}
		if g.damage() > 0 {
			options[g].Kind = games.Attack
		}
	}
	options[grapple].Kind = games.Special
	return options
}()

var (
	freeMoves = [][]games.Option{options[pinky:pinkyIndex], options[pinkyIndex:allThree], {options[allThree], options[grapple]}, options[block:grapple]}
	heldMoves = [][]games.Option{{options[thumb], options[grapple], options[block]}}
)

func (v *view) Moves(seats ...games.Seat) [][]games.Option {
	if slices.ContainsFunc(seats, func(seat games.Seat) bool { return v.fighter(seat).heldBy == 0 }) {
		return freeMoves
	}
	return heldMoves
}

// shownAs holds each gesture as its button shows it, ready to be a message's argument.
var shownAs = func() (shown [grapple + 1]games.Phrase) {
	for _, g := range allGestures {
		shown[g] = games.Say("duel.shown", games.Args{"Hand": g.icon(), "Label": options[g].Label})
	}
	return shown
}()

func versus(first, second gesture) games.Phrase {
	return games.Say("duel.versus", games.Args{"First": shownAs[first], "Second": shownAs[second]})
}

// roundsOfWarning is how near the last round must be for a board to name it. Most games end long before.
const roundsOfWarning = 5

func (v *view) Board() games.Board {
	board := games.Board{Rows: make([]games.Row, v.players), Reveal: v.reveal()}
	for seat := range v.seats().all() {
		board.Rows[seat-1] = v.row(v.fighter(seat))
	}
	if first, second, ok := v.pair(); ok {
		board.Clash = versus(v.fighter(first).revealed.gesture, v.fighter(second).revealed.gesture)
	}
	switch {
	case v.over():
		board.Heading = games.Say("duel.after", games.Args{"Count": games.Int(v.round)})
	case int(v.rules.rounds)-int(v.round) <= roundsOfWarning:
		board.Heading = games.Say("duel.late_round", games.Args{"Round": games.Int(v.round + 1), "Rounds": games.Int(v.rules.rounds)})
	default:
		board.Heading = games.Say("duel.round", games.Args{"Round": games.Int(v.round + 1)})
	}
	return board
}

func (v *view) row(f *fighter) games.Row {
	row := games.Row{Health: max(0, int(f.hp)), Full: int(v.rules.hp)}
	switch {
	case f.exit == resigned:
		row.Status = games.Say("duel.row_resigned", nil)
	case f.exit == timedOut || f.exit == idled:
		row.Status = games.Say("duel.row_timed_out", nil)
	case f.exit == fell:
		row.Status = games.Say("duel.row_fell", nil)
	case f.heldBy != 0 && !v.over():
		row.Status = games.Say("duel.row_held", nil)
	}
	if f.exit != stillIn && v.players > 2 {
		row.Health = 0 // those who left a crowd no longer count in it
	}
	return row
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
			Options:  []games.Option{{Label: games.Say("duel.confirm", nil), Kind: games.Attack, Move: move}},
		}, nil
	}
	step := &games.Step{Question: p.gesture.question()}
	for _, option := range completions {
		label := games.Say("duel.most_damaging", nil)
		if option.target != 0 {
			label = games.Say("duel.target", games.Args{"Player": option.target, "HP": games.Int(v.fighter(option.target).hp)})
		}
		step.Options = append(step.Options, games.Option{Label: label, Kind: games.Attack, Move: option.move()})
	}
	return step, nil
}

func (g gesture) question() games.Phrase {
	hand := games.Args{"Hand": g.icon(), "Gesture": g.label()}
	switch g {
	case dodge:
		return games.Say("duel.ask_dodge", hand)
	case parry:
		return games.Say("duel.ask_parry", hand)
	case grapple:
		return games.Say("duel.ask_grapple", hand)
	default:
		return games.Say("duel.ask_target", hand)
	}
}

func (*view) Describe(move games.Move) games.Phrase {
	p, ok := pickOf(move)
	if !ok {
		return games.Unknown(move)
	}
	described := games.Say("duel.picked", games.Args{"Hand": p.gesture.icon(), "Label": p.gesture.label()})
	if p.target == 0 {
		return described
	}
	return games.Say("duel.aimed", games.Args{"Move": described, "Target": p.target})
}
