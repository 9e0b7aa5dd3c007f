package chopsticks

import "handplay/games"

const (
	mostFingers = 9
	mostMoves   = 4 + mostFingers // the taps, and the splits of one total
	moveCap     = 200
)

// hands is a player's fingers: left, then right.
type hands [2]uint8

// position is everything that the repetition ruling compares.
type position struct {
	hands [2]hands // by seat
	runs  [2]uint8 // splits in a row, counted only under a limit
	mover uint8    // 0 or 1
}

func opening(first games.Seat) position {
	return position{hands: [2]hands{{1, 1}, {1, 1}}, mover: uint8(first - 1)}
}

func (p position) seat() games.Seat { return games.Seat(p.mover + 1) }
func (p position) mine() hands      { return p.hands[p.mover] }
func (p position) theirs() hands    { return p.hands[1-p.mover] }

// move is a tap or a split in one byte, which is also its stored form: the taps
// are 0 to 3, and a split is 4 + 10 x left + right.
type move uint8

const (
	taps      move = 4
	moveCodes      = taps + 100
)

func split(into hands) move { return taps + move(10*into[0]+into[1]) }

func (m move) isTap() bool { return m < taps }
func (m move) from() uint8 { return uint8(m / 2) }
func (m move) to() uint8   { return uint8(m % 2) }
func (m move) into() hands { return hands{uint8(m-taps) / 10, uint8(m-taps) % 10} }

// fault is why a move is not allowed.
type fault uint8

const (
	noFault fault = iota
	ownHandOut
	theirHandOut
	splitsOff
	mustTap
	wrongTotal
	tooMany
	unchanged
	notHalves
	emptied
	revived
	mirrored
)

func (v *variant) fault(p position, m move) fault {
	switch {
	case !m.isTap():
		return v.splitFault(p, m.into())
	case p.mine()[m.from()] == 0:
		return ownHandOut
	case p.theirs()[m.to()] == 0:
		return theirHandOut
	}
	return noFault
}

func (v *variant) splitFault(p position, into hands) fault {
	mine := p.mine()
	switch {
	case v.splits == noSplits:
		return splitsOff
	case v.splitLimit > 0 && p.runs[p.mover] >= v.splitLimit:
		return mustTap
	case into[0]+into[1] != mine[0]+mine[1]:
		return wrongTotal
	case max(into[0], into[1]) >= v.fingers:
		return tooMany
	case into == mine:
		return unchanged
	case v.splits == halves && (min(mine[0], mine[1]) > 0 || into[0] != into[1]):
		return notHalves
	case v.splits == keepBoth && min(into[0], into[1]) == 0:
		return emptied
	case !v.revive && (mine[0] == 0 && into[0] > 0 || mine[1] == 0 && into[1] > 0):
		return revived
	case !v.mirror && into == hands{mine[1], mine[0]}:
		return mirrored
	}
	return noFault
}

// appendLegal adds the legal moves of an unfinished position, taps first.
func (v *variant) appendLegal(moves []move, p position) []move {
	for m := range taps {
		if v.fault(p, m) == noFault {
			moves = append(moves, m)
		}
	}
	total := p.mine()[0] + p.mine()[1]
	for left := range total + 1 {
		if into := (hands{left, total - left}); v.splitFault(p, into) == noFault {
			moves = append(moves, split(into))
		}
	}
	return moves
}

// after applies a legal move.
func (v *variant) after(p position, m move) position {
	if m.isTap() {
		tapped := &p.hands[1-p.mover][m.to()]
		*tapped += p.mine()[m.from()]
		if v.overflow == rollover {
			*tapped %= v.fingers
		} else if *tapped >= v.fingers {
			*tapped = 0
		}
		p.runs[p.mover] = 0
	} else {
		p.hands[p.mover] = m.into()
		if v.splitLimit > 0 {
			p.runs[p.mover]++
		}
	}
	p.mover = 1 - p.mover
	return p
}

// winner is zero until the player to move has no hands left.
func (v *variant) winner(p position) games.Seat {
	switch {
	case p.mine() != hands{}:
		return 0
	case v.misere:
		return p.seat()
	default:
		return games.Other(p.seat())
	}
}
