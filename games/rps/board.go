package rps

import (
	"slices"

	"handplay/games"
)

// throwsOfWarning is how long before the last throw a board speaks of it.
const throwsOfWarning = 5

func (v *view) crowded() bool { return v.count > 2 }

// throwers lists those who took part in the last throw.
func (v *view) throwers() []games.Seat {
	return v.where(func(p player) bool { return p.shown != none })
}

func (v *view) Board() games.Board {
	board := games.Board{Rows: make([]games.Row, v.count), Clash: v.clash(), Reveal: v.story()}
	if v.crowded() {
		board.Groups = v.groups()
	} else if v.throws > 0 {
		board.Rows = []games.Row{{Hands: v.players[0].shown.thrown()}, {Hands: v.players[1].shown.thrown()}}
	}
	if v.over() {
		board.Heading = games.Say("rps.after", games.Args{"Count": games.Int(v.throws)})
		return board
	}
	board.Heading = games.Say("rps.round", games.Args{"Number": games.Int(v.throws + 1)})
	if v.crowded() && v.throws > 0 && v.rules.goal == loser {
		board.Notes = append(board.Notes, games.Say("rps.note_loser", nil))
	}
	if left := throwCap - v.throws; left <= throwsOfWarning {
		board.Notes = append(board.Notes, games.Say("rps.note_cap", games.Args{"Count": games.Int(left)}))
	}
	return board
}

// groups names those who are in, then those who left in the last throw, and then the rest.
func (v *view) groups() (groups []games.Phrase) {
	add := func(heading games.Phrase, holds func(player) bool) {
		if seats := v.where(holds); len(seats) > 0 {
			groups = append(groups, games.Say("rps.group", games.Args{"Heading": heading, "Players": games.ListOf(games.Commas, seats)}))
		}
	}
	showed := func(s sign) func(player) bool {
		return func(p player) bool { return p.shown == s && p.exit == playedOut }
	}
	thrown := v.lastThrow()
	staying := thrown.staying(v.rules.goal)
	for _, s := range staying {
		add(games.Say("rps.in_with", games.Args{"Sign": s.shown()}), showed(s))
	}
	for _, s := range thrown.showing() {
		if !slices.Contains(staying, s) {
			add(v.leftWith(s), showed(s))
		}
	}
	add(v.leftWith(none), showed(none))
	add(games.Say("rps.resigned", nil), func(p player) bool { return p.exit == resigned })
	add(games.Say("rps.late", nil), func(p player) bool { return p.exit == late })
	return groups
}

// leftWith heads those who left with a sign in the last throw, or with none those who had no part in it.
func (v *view) leftWith(s sign) games.Phrase {
	switch {
	case v.throws == 0:
		return games.Say("rps.playing", nil)
	case s == none && v.rules.goal == loser:
		return games.Say("rps.safe_earlier", nil)
	case s == none:
		return games.Say("rps.out_earlier", nil)
	case v.rules.goal == loser:
		return games.Say("rps.safe_with", games.Args{"Sign": s.shown()})
	default:
		return games.Say("rps.out_with", games.Args{"Sign": s.shown()})
	}
}

// clash is a crowd's hands, counted. Two players' hands are in their rows.
func (v *view) clash() games.Phrase {
	thrown := v.lastThrow()
	switch {
	case v.throws == 0 && !v.over():
		return games.Say("rps.shoot", games.Args{"Hands": each(games.Sentences, v.rules.inPlay(), sign.icon)})
	case v.throws == 0 || !v.crowded():
		return games.Phrase{}
	}
	return games.Say("rps.row", games.Args{"Hands": each(games.Sentences, thrown.showing(), func(s sign) games.Phrase {
		return games.Say("rps.hands", games.Args{"Hand": s.icon(), "Count": games.Int(thrown[s])})
	})})
}

func (v *view) story() []games.Phrase {
	if v.throws == 0 {
		return nil
	}
	thrown := v.lastThrow()
	lines := []games.Phrase{why(thrown)}
	if showing := thrown.showing(); len(showing) > 1 && len(thrown.staying(v.rules.goal)) == len(showing) {
		lines = append(lines, games.Say("rps.level", nil))
	}
	if v.throws >= throwCap && len(v.lastIn()) > 1 {
		lines = append(lines, games.Say("rps.capped", games.Args{"Count": games.Int(throwCap)}))
	}
	return lines
}

// why tells what beat what, or where more than two signs met, their scores.
func why(thrown throw) games.Phrase {
	switch showing := thrown.showing(); len(showing) {
	case 1:
		return games.Say("rps.tie", games.Args{"Sign": showing[0].word()})
	case 2:
		return showing[0].against(showing[1])
	default:
		return games.Say("rps.scores", games.Args{"Scores": each(games.Facts, showing, func(s sign) games.Phrase {
			score := games.Args{"Sign": s.word(), "Score": games.Int(thrown.score(s))}
			if thrown.score(s) > 0 {
				return games.Say("rps.score_up", score)
			}
			return games.Say("rps.score", score)
		})})
	}
}

func (v *view) Moves(...games.Seat) [][]games.Option {
	var options []games.Option
	for _, s := range v.rules.inPlay() {
		options = append(options, games.Option{Icon: s.icon(), Label: s.label(), Kind: games.Attack, Move: s.move()})
	}
	return slices.Collect(slices.Chunk(options, 3))
}

func (*view) Describe(move games.Move) games.Phrase {
	if s := signOf(move); s != none {
		return s.shown()
	}
	return games.Unknown(move)
}
