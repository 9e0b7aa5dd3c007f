package rps

import "handplay/games"

// record is the stored form.
type record struct {
	Players   []savedPlayer `cbor:"1,keyasint"`
	Throws    uint8         `cbor:"2,keyasint,omitempty"`
	Abandoned bool          `cbor:"3,keyasint,omitempty"`
}

type savedPlayer struct {
	Pick  sign  `cbor:"1,keyasint,omitempty"`
	Shown sign  `cbor:"2,keyasint,omitempty"`
	Place uint8 `cbor:"3,keyasint,omitempty"`
	Exit  exit  `cbor:"4,keyasint,omitempty"`
}

func (s *state) Save() []byte {
	v := &s.view
	r := record{Players: make([]savedPlayer, v.count), Throws: uint8(v.throws), Abandoned: v.abandoned}
	for i, p := range v.players[:v.count] {
		r.Players[i] = savedPlayer{Pick: s.picks[i], Shown: p.shown, Place: uint8(p.place), Exit: p.exit}
	}
	return games.Encode(&r)
}

func (v variant) Load(saved []byte) (games.State, error) {
	var r record
	if err := games.Decode(saved, &r); err != nil {
		return nil, err
	}
	if len(r.Players) < 2 || len(r.Players) > mostPlayers {
		return nil, games.ErrDamaged
	}
	s := &state{view: view{rules: v, count: len(r.Players), throws: int(r.Throws), abandoned: r.Abandoned}}
	for i, p := range r.Players {
		if int(max(p.Pick, p.Shown)) > v.signs || int(p.Place) > len(r.Players) || p.Exit > late || p.Pick != none && p.Place != 0 {
			return nil, games.ErrDamaged
		}
		s.picks[i], s.view.players[i] = p.Pick, player{shown: p.Shown, locked: p.Pick != none, place: int(p.Place), exit: p.Exit}
	}
	if !s.view.sound() {
		return nil, games.ErrDamaged
	}
	return s, nil
}

func (v *view) sound() bool {
	canGoOn := len(v.stillIn()) > 1 && len(v.Awaited()) > 0 && v.throws < throwCap && !v.abandoned
	return (canGoOn || v.over()) && (v.throws > 0) == (len(v.throwers()) > 1)
}
