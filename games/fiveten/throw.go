package fiveten

import (
	"fmt"

	"handplay/games"
)

const throwCap = 50

// pick is a player's hands and call in one byte, which is also its stored form.
// Zero is no pick. Amounts are counted in palms, so 3 stands for 15.
type pick uint8

const (
	shows        = 3 // no palm, one or two
	noCall       = 5 // after the calls of 0 to 4 palms
	perShow      = noCall + 1
	lastPick     = pick(shows * perShow)
	fingersAPalm = 5
)

func pickOf(show, call int) pick { return pick(1 + show*perShow + call) }

func (p pick) show() int   { return int(p-1) / perShow }
func (p pick) call() int   { return int(p-1) % perShow }
func (p pick) calls() bool { return p.call() != noCall }

// foul is a call that no hands of the other player could make right.
func (p pick) foul() bool { return p.calls() && (p.call() < p.show() || p.call() >= p.show()+shows) }

func (p pick) name() games.Move { return pickNames[p] }

var pickNames, picksByName = func() (names [lastPick + 1]games.Move, picks map[games.Move]pick) {
	picks = map[games.Move]pick{}
	for p := pick(1); p <= lastPick; p++ {
		name := fmt.Sprint("show ", fingersAPalm*p.show())
		if p.calls() {
			name += fmt.Sprint(" call ", fingersAPalm*p.call())
		}
		names[p], picks[games.Move(name)] = games.Move(name), p
	}
	return names, picks
}()

// throw is both picks, by seat.
type throw [2]pick

func (t throw) total() int { return t[0].show() + t[1].show() }

func (t throw) soleHit() games.Seat  { return sole(t[0].call() == t.total(), t[1].call() == t.total()) }
func (t throw) soleFoul() games.Seat { return sole(t[0].foul(), t[1].foul()) }

// sole returns the one seat of which something is true, or zero.
func sole(first, second bool) games.Seat {
	switch {
	case first == second:
		return 0
	case first:
		return 1
	default:
		return 2
	}
}

// standing is all that the rest of a game depends on.
type standing struct {
	throws int
	ready  games.Seat
	caller games.Seat // zero when both call
	winner games.Seat
}

func (s standing) decided() bool { return s.winner != 0 || s.throws >= throwCap }

func (s standing) mustCall(seat games.Seat) bool { return s.caller == 0 || s.caller == seat }

func (v *variant) allows(s standing, seat games.Seat, p pick) bool {
	return p.calls() == s.mustCall(seat) && (!p.foul() || v.fouls == strict)
}

func (v *variant) legal(s standing, seat games.Seat) []pick {
	picks := make([]pick, 0, lastPick)
	for p := pick(1); p <= lastPick; p++ {
		if v.allows(s, seat, p) {
			picks = append(picks, p)
		}
	}
	return picks
}

func (v *variant) after(s standing, t throw) standing {
	s.throws++
	switch fouler, hitter := t.soleFoul(), t.soleHit(); {
	case fouler != 0:
		s.winner = games.Other(fouler)
	case hitter != 0 && v.twice && s.ready != hitter:
		s.ready = hitter
	case hitter != 0:
		s.winner = hitter
	case s.caller != 0:
		s.caller = games.Other(s.caller)
	}
	return s
}
