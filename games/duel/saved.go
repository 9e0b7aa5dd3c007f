package duel

import "handplay/games"

// record is the stored form.
type record struct {
	Fighters    []fighterRecord `cbor:"1,keyasint"`
	Round       uint8           `cbor:"2,keyasint,omitempty"`
	SuddenDeath bool            `cbor:"3,keyasint,omitempty"`
	Stalled     bool            `cbor:"4,keyasint,omitempty"`
}

type fighterRecord struct {
	HP        int8       `cbor:"1,keyasint"`
	Pick      packedPick `cbor:"2,keyasint,omitempty"`
	Revealed  packedPick `cbor:"3,keyasint,omitempty"`
	Fate      fate       `cbor:"4,keyasint,omitempty"`
	HeldBy    seatSet    `cbor:"5,keyasint,omitempty"`
	Missed    bool       `cbor:"6,keyasint,omitempty"`
	Exit      exit       `cbor:"7,keyasint,omitempty"`
	ExitRound uint8      `cbor:"8,keyasint,omitempty"`
}

// packedPick holds the target above the gesture.
type packedPick uint8

func (p pick) pack() packedPick   { return packedPick(p.target)<<4 | packedPick(p.gesture) }
func (p packedPick) unpack() pick { return pick{gesture(p & 15), games.Seat(p >> 4)} }

func (s *state) Save() []byte {
	v := &s.view
	r := record{Fighters: make([]fighterRecord, v.players), Round: v.round, SuddenDeath: v.suddenDeath, Stalled: v.stalled}
	for i, f := range v.fighters[:v.players] {
		r.Fighters[i] = fighterRecord{
			HP: f.hp, Pick: s.picks[i].pack(), Revealed: f.revealed.pack(), Fate: f.fate,
			HeldBy: f.heldBy, Missed: f.missed, Exit: f.exit, ExitRound: f.exitRound,
		}
	}
	return games.Encode(&r)
}

func (v variant) Load(saved []byte) (games.State, error) {
	var r record
	if err := games.Decode(saved, &r); err != nil {
		return nil, err
	}
	if len(r.Fighters) < 2 || len(r.Fighters) > mostPlayers {
		return nil, games.ErrDamaged
	}
	s := &state{view: view{rules: v, players: uint8(len(r.Fighters)), round: r.Round, suddenDeath: r.SuddenDeath, stalled: r.Stalled}}
	for i, f := range r.Fighters {
		s.view.fighters[i] = fighter{
			hp: f.HP, revealed: f.Revealed.unpack(), fate: f.Fate,
			heldBy: f.HeldBy, missed: f.Missed, exit: f.Exit, exitRound: f.ExitRound,
		}
		if s.picks[i] = f.Pick.unpack(); f.Pick != 0 {
			s.view.locked |= only(games.Seat(i + 1))
		}
	}
	if !s.sound() {
		return nil, games.ErrDamaged
	}
	return s, nil
}

func (s *state) sound() bool {
	v := &s.view
	for seat := range v.seats().all() {
		f := v.fighter(seat)
		if !v.wellFormed(seat, s.picks[seat-1]) || !v.wellFormed(seat, f.revealed) || f.fate > lastFate || f.exit > fell ||
			f.hp > v.rules.hp || f.exit == stillIn && f.hp < 1 || f.heldBy&^v.opponents(seat) != 0 {
			return false
		}
	}
	if v.over() {
		return v.round <= v.rules.rounds && v.locked == 0
	}
	return v.locked&^v.living() == 0 && v.awaited() != 0
}

func (v *view) wellFormed(seat games.Seat, p pick) bool {
	switch {
	case p.gesture > grapple:
		return false
	case p.target == 0:
		return !p.gesture.isAction()
	default:
		return p.gesture != 0 && p.target != seat && v.seats().has(p.target)
	}
}
