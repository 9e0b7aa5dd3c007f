package chopsticks

import (
	"encoding/json"
	"fmt"
	"slices"

	"handplay/games"
)

// state is its own view, since nothing in this game is hidden.
type state struct {
	rules   *variant
	history []position // from the opening to now
	moves   []move
	quitter games.Seat // resigned or ran out of time
}

func (v *variant) Start(_ int, first games.Seat) games.State {
	return &state{rules: v, history: []position{opening(first)}}
}

// StartAt takes seat 1's left and right hands, then seat 2's, as in "1-3 0-2".
func (v *variant) StartAt(spelt games.Position, first games.Seat) (games.State, error) {
	p := opening(first)
	one, two := &p.hands[0], &p.hands[1]
	_, err := fmt.Sscanf(string(spelt)+"\n", "%d-%d %d-%d\n", &one[0], &one[1], &two[0], &two[1])
	if err != nil || !v.canStart(p) {
		return nil, games.Refuse("chopsticks.bad_position", games.Args{"Typed": games.Quote(string(spelt))})
	}
	return &state{rules: v, history: []position{p}}, nil
}

func (v *variant) canStart(p position) bool {
	return !slices.ContainsFunc(p.hands[:], func(h hands) bool { return h == hands{} || max(h[0], h[1]) >= v.fingers })
}

// record is the stored form. The moves give everything else, in a byte each.
type record struct {
	First   games.Seat `cbor:"1,keyasint"`
	Moves   []move     `cbor:"2,keyasint,omitempty"`
	Quitter games.Seat `cbor:"3,keyasint,omitempty"`
	From    *[2]hands  `cbor:"4,keyasint,omitempty"` // nil for the usual opening
}

func (s *state) Save() []byte {
	start := s.history[0]
	r := record{First: start.seat(), Moves: s.moves, Quitter: s.quitter}
	if start != opening(r.First) {
		r.From = &start.hands
	}
	return games.Encode(&r)
}

func (v *variant) Load(saved []byte) (games.State, error) {
	var r record
	if err := games.Decode(saved, &r); err != nil {
		return nil, err
	}
	if r.First < 1 || r.First > 2 || r.Quitter < 0 || r.Quitter > 2 || len(r.Moves) > moveCap {
		return nil, games.ErrDamaged
	}
	history := append(make([]position, 0, len(r.Moves)+1), opening(r.First))
	if r.From != nil {
		history[0].hands = *r.From
	}
	if !v.canStart(history[0]) {
		return nil, games.ErrDamaged
	}
	for i, m := range r.Moves {
		if m >= moveCodes || v.winner(history[i]) != 0 || v.fault(history[i], m) != noFault {
			return nil, games.ErrDamaged
		}
		history = append(history, v.after(history[i], m))
	}
	return &state{rules: v, history: history, moves: r.Moves, quitter: r.Quitter}, nil
}

func (s *state) now() position { return s.history[len(s.history)-1] }

// seen counts the times that a position has come up.
func (s *state) seen(p position) int {
	times := 0
	for _, earlier := range s.history {
		if earlier == p {
			times++
		}
	}
	return times
}

func (s *state) result() (winner games.Seat, over bool) {
	if s.quitter != 0 {
		return games.Other(s.quitter), true
	}
	winner = s.rules.winner(s.now())
	return winner, winner != 0 || len(s.moves) >= moveCap || s.seen(s.now()) >= 3
}

func (s *state) over() bool {
	_, over := s.result()
	return over
}

func (s *state) legal() []move { return s.rules.appendLegal(make([]move, 0, mostMoves), s.now()) }

func (s *state) check(seat games.Seat, spelt games.Move) (move, error) {
	if err := games.CheckTurn(s, seat, false); err != nil {
		return 0, err
	}
	m, ok := movesByName[spelt]
	if !ok {
		return 0, vocabulary.NotAMove(string(spelt))
	}
	if why := s.rules.fault(s.now(), m); why != noFault {
		return 0, s.refuse(m, why)
	}
	return m, nil
}

func (s *state) Play(seat games.Seat, spelt games.Move) (games.State, error) {
	m, err := s.check(seat, spelt)
	if err != nil {
		return nil, err
	}
	return s.after(m), nil
}

func (s *state) after(m move) *state {
	return &state{
		rules:   s.rules,
		history: slices.Concat(s.history, []position{s.rules.after(s.now(), m)}),
		moves:   slices.Concat(s.moves, []move{m}),
	}
}

func (s *state) Resign(seat games.Seat) games.State {
	if !s.In(seat) {
		return s
	}
	next := *s
	next.quitter = seat
	return &next
}

func (s *state) Timeout() games.State { return s.Resign(s.now().seat()) }

func (s *state) View() games.View { return s }

func (*state) Pick(games.Seat) (games.Move, bool) { return "", false }

func (s *state) Turn() int { return len(s.moves) }

func (s *state) In(seat games.Seat) bool { return (seat == 1 || seat == 2) && !s.over() }

func (s *state) Awaited() []games.Seat {
	if s.over() {
		return nil
	}
	return []games.Seat{s.now().seat()}
}

func (s *state) Legal(seat games.Seat) []games.Move {
	if s.over() || seat != s.now().seat() {
		return nil
	}
	var legal []games.Move
	for _, m := range s.legal() {
		legal = append(legal, m.name())
	}
	return legal
}

func (s *state) Outcome() (games.Outcome, bool) {
	if winner, over := s.result(); over {
		return games.WonBy(winner), true
	}
	return games.Outcome{}, false
}

func (s *state) Step(seat games.Seat, spelt games.Move) (*games.Step, error) {
	_, err := s.check(seat, spelt)
	return nil, err
}

func (s *state) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string][2]hands{"hands": s.now().hands})
}
