package duel

import (
	"cmp"
	"encoding/json"
	"slices"

	"handplay/games"
)

type view struct {
	rules       variant
	players     uint8
	round       uint8 // resolved so far
	locked      seatSet
	suddenDeath bool // began in the last round
	stalled     bool // everyone still in missed the clock
	fighters    [mostPlayers]fighter
}

func (v *view) fighter(seat games.Seat) *fighter { return &v.fighters[seat-1] }

func (v *view) seats() seatSet { return 1<<v.players - 1 }

func (v *view) living() seatSet {
	var living seatSet
	for seat := range v.seats().all() {
		if v.fighter(seat).exit == stillIn {
			living |= only(seat)
		}
	}
	return living
}

// crowded means that there is a choice of opponent.
func (v *view) crowded() bool { return v.living().count() > 2 }

func (v *view) over() bool { return v.stalled || v.round >= v.rules.rounds || v.living().count() < 2 }

func (v *view) awaited() seatSet {
	if v.over() {
		return 0
	}
	return v.living() &^ v.locked
}

func (v *view) Turn() int { return int(v.round) }

func (v *view) Awaited() []games.Seat { return v.awaited().list() }

func (v *view) In(seat games.Seat) bool { return !v.over() && v.living().has(seat) }

func (v *view) opponents(seat games.Seat) seatSet { return v.living() &^ only(seat) }

// targets is whom the seat's actions may be aimed at.
func (v *view) targets(seat games.Seat) seatSet {
	return cmp.Or(v.fighter(seat).heldBy, v.opponents(seat))
}

func (v *view) gestures(seat games.Seat) []gesture {
	if v.fighter(seat).heldBy != 0 {
		return heldGestures
	}
	return allGestures
}

// completions lists the complete picks of a gesture that the seat may use.
func (v *view) completions(seat games.Seat, g gesture) []pick {
	var options []pick
	if !g.isAction() {
		options = append(options, pick{gesture: g})
	}
	if g.isAction() || g != block && v.crowded() {
		for target := range v.targets(seat).all() {
			options = append(options, pick{g, target})
		}
	}
	return options
}

// spell leaves out the target when there is only one opponent.
func (v *view) spell(seat games.Seat, p pick) games.Move {
	if opponents := v.opponents(seat); opponents.count() == 1 && opponents.has(p.target) {
		p.target = 0
	}
	return p.move()
}

func (v *view) Legal(seat games.Seat) []games.Move {
	if !v.awaited().has(seat) {
		return nil
	}
	var legal []games.Move
	for _, g := range v.gestures(seat) {
		for _, p := range v.completions(seat, g) {
			legal = append(legal, v.spell(seat, p))
		}
	}
	return legal
}

// check refuses a move that the seat cannot make, whatever target it may yet be given.
func (v *view) check(seat games.Seat, move games.Move) (pick, error) {
	if !v.awaited().has(seat) {
		return pick{}, games.CheckTurn(v, seat, true)
	}
	p, ok := pickOf(move)
	switch {
	case !ok:
		return p, vocabulary.NotAMove(string(move))
	case !slices.Contains(v.gestures(seat), p.gesture):
		return p, games.Refuse("duel.held_gesture", nil)
	case p.target == 0:
		return p, nil
	case p.gesture == block:
		return p, games.Refuse("duel.aimed_block", nil)
	case p.target == seat:
		return p, games.Refuse("duel.aimed_at_self", nil)
	case !v.seats().has(p.target):
		return p, games.Refuse("duel.no_seat", games.Args{"Number": games.Int(p.target), "Most": games.Int(v.players)})
	case !v.living().has(p.target):
		return p, games.Refuse("duel.target_out", games.Args{"Player": p.target})
	case !v.targets(seat).has(p.target):
		return p, games.Refuse("duel.held_target", games.Args{"Holders": v.targets(seat).join(games.Or)})
	}
	return p, nil
}

func (v *view) Outcome() (games.Outcome, bool) {
	if !v.over() {
		return games.Outcome{}, false
	}
	places := make([]int, v.players)
	for seat := range v.seats().all() {
		places[seat-1] = 1
		for other := range v.seats().all() {
			if v.compare(v.fighter(other), v.fighter(seat)) > 0 {
				places[seat-1]++
			}
		}
	}
	return games.Outcome{Places: places, Abandoned: v.stalled && v.living() == v.seats()}, true
}

// compare is above zero when a places ahead of b.
func (v *view) compare(a, b *fighter) int {
	if v.stalled && a.exit == stillIn && b.exit == stillIn {
		return 0
	}
	return cmp.Or(cmp.Compare(a.lasted(), b.lasted()), cmp.Compare(a.hp, b.hp))
}

// lasted orders exits in time: by round, and then by the stage of the round.
func (f *fighter) lasted() int {
	if f.exit == stillIn {
		return 1 << 16
	}
	return int(f.exitRound)<<8 | int(max(f.exit, timedOut))
}

func (v *view) MarshalJSON() ([]byte, error) {
	var fields struct {
		HP     []int          `json:"hp"`
		HeldBy [][]games.Seat `json:"held_by"`
	}
	for _, f := range v.fighters[:v.players] {
		if f.exit != stillIn {
			f.hp = 0
		}
		fields.HP, fields.HeldBy = append(fields.HP, int(f.hp)), append(fields.HeldBy, f.heldBy.list())
	}
	return json.Marshal(fields)
}
