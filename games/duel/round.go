package duel

import (
	"math"

	"handplay/games"
)

// picks holds seat 1's pick first.
type picks [mostPlayers]pick

// fate is what became of an action. Its values are stored.
type fate uint8

const (
	landed fate = iota
	wasted      // its target had left
	broken
	blocked
	dodged
	parried
	tooFast // for a dodge
	tooSlow // for a parry
	secondAction
	throughBlock
	lastFate = throughBlock
)

// exit is how a player went out. Its values are stored.
type exit uint8

const (
	stillIn exit = iota
	resigned
	timedOut // left before the round resolved
	idled    // missed a round that nobody who picked survived
	fell
)

// fighter is what everyone knows of a player.
type fighter struct {
	hp        int8 // kept once out, to place those who fall together
	heldBy    seatSet
	missed    bool // the last round's clock
	exit      exit
	exitRound uint8
	revealed  pick // in the last round
	fate      fate
}

// resolve plays out a round in which everyone still in has a pick.
func (v *view) resolve(chosen *picks, missed seatSet) {
	in := v.living()
	for seat := range v.seats().all() {
		f := v.fighter(seat)
		f.revealed, f.fate, f.missed = chosen[seat-1], landed, missed.has(seat)
	}
	for seat := range in.all() {
		if f := v.fighter(seat); f.revealed.gesture.isAction() && !in.has(f.revealed.target) {
			f.fate = wasted
		} else if f.revealed.gesture.isCombo() && v.grapplers(seat) != 0 {
			f.fate = broken
		}
	}
	for seat := range in.all() {
		v.defend(seat)
	}
	for seat := range in.all() {
		v.fighter(seat).heldBy = 0
	}
	for seat := range in.all() {
		v.land(seat)
	}
	v.settle(in, missed)
	v.round++
	v.locked = 0
}

// aimedAt returns those whose revealed action targets the seat.
func (v *view) aimedAt(target games.Seat) seatSet {
	var sources seatSet
	for seat := range v.seats().all() {
		if p := v.fighter(seat).revealed; p.target == target && p.gesture.isAction() {
			sources |= only(seat)
		}
	}
	return sources
}

func (v *view) grapplers(target games.Seat) seatSet {
	sources := v.aimedAt(target)
	for seat := range sources.all() {
		if v.fighter(seat).revealed.gesture != grapple {
			sources &^= only(seat)
		}
	}
	return sources
}

// defend decides the fate of each action aimed at the seat.
func (v *view) defend(seat games.Seat) {
	defence := v.fighter(seat).revealed
	if defence.gesture.isAction() {
		return
	}
	var stopped *fighter
	named := false
	for source := range v.aimedAt(seat).all() {
		f := v.fighter(source)
		if f.fate == broken {
			continue
		}
		if f.fate = v.rules.meet(f, defence.gesture); f.fate != secondAction || named {
			continue
		}
		if named = source == defence.target; named || stopped == nil || f.revealed.gesture.damage() > stopped.revealed.gesture.damage() {
			stopped = f
		}
	}
	if stopped != nil && defence.gesture == dodge {
		stopped.fate = dodged
	} else if stopped != nil {
		stopped.fate = parried
	}
}

// meet is the fate of an action against a defence, unless it is the one that a dodge or parry stops.
func (v variant) meet(source *fighter, defence gesture) fate {
	action := source.revealed.gesture
	switch {
	case defence == block && action == pinkyIndex && !v.blockFastCombo:
		return throughBlock
	case defence == block:
		return blocked
	case defence == dodge && action.speed() == fast:
		return tooFast
	case defence == parry && action.speed() == slow && (source.heldBy == 0 || !v.parryHeldThumb):
		return tooSlow
	default:
		return secondAction
	}
}

func (v *view) land(source games.Seat) {
	f := v.fighter(source)
	action, target := f.revealed.gesture, f.revealed.target
	if !action.isAction() {
		return
	}
	switch f.fate {
	case wasted, broken, dodged:
		return
	case blocked:
		v.fighter(target).hp -= min(1, action.damage())
		return
	case parried:
		source, target = target, source
	default:
	}
	v.fighter(target).hp -= action.damage()
	if action == grapple {
		v.fighter(target).heldBy |= only(source)
	}
}

// settle takes out those who fell, or starts sudden death.
func (v *view) settle(in, missed seatSet) {
	picked, best := in&^missed, int8(math.MinInt8)
	for seat := range picked.all() {
		best = max(best, v.fighter(seat).hp)
	}
	var level seatSet
	for seat := range picked.all() {
		if v.fighter(seat).hp == best {
			level |= only(seat)
		}
	}
	v.suddenDeath = best <= 0 && level.count() > 1 && v.round+1 < v.rules.rounds
	for seat := range in.all() {
		switch f := v.fighter(seat); {
		case v.suddenDeath && level.has(seat):
			f.hp = 1 // and not held: it took an attack from each of them to fell them all
		case best <= 0 && missed.has(seat):
			v.remove(seat, idled)
		case f.hp <= 0:
			v.remove(seat, fell)
		}
	}
}

// remove takes a seat out in the current round, and ends its holds.
func (v *view) remove(seat games.Seat, how exit) {
	f := v.fighter(seat)
	f.exit, f.exitRound, f.heldBy = how, v.round+1, 0
	v.locked &^= only(seat)
	for other := range v.seats().all() {
		v.fighter(other).heldBy &^= only(seat)
	}
}
