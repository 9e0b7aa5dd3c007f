package fiveten

import (
	"encoding/json"

	"handplay/games"
)

type state struct {
	view  view
	picks throw // unrevealed
}

type view struct {
	standing
	rules     *variant
	locked    [2]bool
	last      throw
	ties      int // in a row
	abandoned bool
}

func (v *variant) Start(_ int, first games.Seat) games.State {
	s := &state{view: view{rules: v}}
	if v.calling == turns {
		s.view.caller = first
	}
	return s
}

func (s *state) View() games.View {
	public := s.view
	return &public
}

func (s *state) Play(seat games.Seat, move games.Move) (games.State, error) {
	p, err := s.view.check(seat, move)
	if err != nil {
		return nil, err
	}
	next := *s
	next.picks[seat-1], next.view.locked[seat-1] = p, true
	if next.view.locked == [2]bool{true, true} {
		v := &next.view
		v.standing, v.last = v.rules.after(v.standing, next.picks), next.picks
		if v.ties++; v.last.soleHit() != 0 {
			v.ties = 0
		}
		next.picks, v.locked = throw{}, [2]bool{}
	}
	return &next, nil
}

func (s *state) Pick(seat games.Seat) (games.Move, bool) {
	if !s.view.In(seat) || s.picks[seat-1] == 0 {
		return "", false
	}
	return s.picks[seat-1].name(), true
}

func (s *state) Resign(seat games.Seat) games.State {
	if !s.view.In(seat) {
		return s
	}
	next := &state{view: s.view}
	next.view.winner, next.view.locked = games.Other(seat), [2]bool{}
	return next
}

func (s *state) Timeout() games.State {
	switch awaited := s.view.Awaited(); len(awaited) {
	case 0:
		return s
	case 1:
		return s.Resign(awaited[0])
	default:
		next := *s
		next.view.abandoned = true
		return &next
	}
}

// record is the stored form.
type record struct {
	Picks     throw      `cbor:"1,keyasint"`
	Last      throw      `cbor:"2,keyasint"`
	Throws    uint8      `cbor:"3,keyasint,omitempty"`
	Ties      uint8      `cbor:"4,keyasint,omitempty"`
	Ready     games.Seat `cbor:"5,keyasint,omitempty"`
	Caller    games.Seat `cbor:"6,keyasint,omitempty"`
	Winner    games.Seat `cbor:"7,keyasint,omitempty"`
	Abandoned bool       `cbor:"8,keyasint,omitempty"`
}

func (s *state) Save() []byte {
	v := &s.view
	return games.Encode(&record{
		Picks: s.picks, Last: v.last, Throws: uint8(v.throws), Ties: uint8(v.ties),
		Ready: v.ready, Caller: v.caller, Winner: v.winner, Abandoned: v.abandoned,
	})
}

func (v *variant) Load(saved []byte) (games.State, error) {
	r := record{Picks: throw{lastPick + 1}} // stays unsound unless the record has picks
	if err := games.Decode(saved, &r); err != nil {
		return nil, err
	}
	s := &state{picks: r.Picks, view: view{
		standing: standing{throws: int(r.Throws), ready: r.Ready, caller: r.Caller, winner: r.Winner},
		rules:    v, last: r.Last, ties: int(r.Ties), abandoned: r.Abandoned,
		locked: [2]bool{r.Picks[0] != 0, r.Picks[1] != 0},
	}}
	if !s.sound() {
		return nil, games.ErrDamaged
	}
	return s, nil
}

func (s *state) sound() bool {
	v := &s.view
	for i, p := range s.picks {
		seat := games.Seat(i + 1)
		if p > lastPick || p != 0 && (v.over() || !v.rules.allows(v.standing, seat, p)) ||
			v.last[i] > lastPick || (v.last[i] == 0) != (v.throws == 0) {
			return false
		}
	}
	return min(v.ready, v.caller, v.winner) >= 0 && max(v.ready, v.caller, v.winner) <= 2 && v.throws <= throwCap &&
		(v.caller != 0) == (v.rules.calling == turns) && v.locked != [2]bool{true, true}
}

func (v *view) over() bool { return v.decided() || v.abandoned }

func (v *view) Turn() int { return v.throws }

func (v *view) In(seat games.Seat) bool { return (seat == 1 || seat == 2) && !v.over() }

func (v *view) awaits(seat games.Seat) bool { return v.In(seat) && !v.locked[seat-1] }

func (v *view) Awaited() []games.Seat {
	awaited := make([]games.Seat, 0, 2)
	for seat := games.Seat(1); seat <= 2; seat++ {
		if v.awaits(seat) {
			awaited = append(awaited, seat)
		}
	}
	return awaited
}

func (v *view) Legal(seat games.Seat) []games.Move {
	if !v.awaits(seat) {
		return nil
	}
	var legal []games.Move
	for _, p := range v.rules.legal(v.standing, seat) {
		legal = append(legal, p.name())
	}
	return legal
}

func (v *view) Outcome() (games.Outcome, bool) {
	if !v.over() {
		return games.Outcome{}, false
	}
	outcome := games.WonBy(v.winner)
	outcome.Abandoned = v.abandoned
	return outcome, true
}

func (v *view) Step(seat games.Seat, move games.Move) (*games.Step, error) {
	_, err := v.check(seat, move)
	return nil, err
}

func (v *view) check(seat games.Seat, move games.Move) (pick, error) {
	if !v.awaits(seat) {
		return 0, games.CheckTurn(v, seat, true)
	}
	p, ok := picksByName[move]
	if !ok {
		return 0, vocabulary.NotAMove(string(move))
	}
	if !v.rules.allows(v.standing, seat, p) {
		return 0, v.refuse(seat, p)
	}
	return p, nil
}

func (v *view) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]games.Seat{"ready": v.ready, "caller": v.caller})
}
