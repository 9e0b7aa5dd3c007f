package duel

import "handplay/games"

type state struct {
	view  view
	picks picks // unrevealed; an action always has its target
}

func (v variant) Start(players int, _ games.Seat) games.State {
	return &state{view: v.opening(players)}
}

func (v variant) opening(players int) view {
	start := view{rules: v, players: uint8(players)}
	for seat := range start.seats().all() {
		start.fighter(seat).hp = v.hp
	}
	return start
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
	if p.gesture.isAction() && p.target == 0 {
		targets := s.view.targets(seat)
		if targets.count() > 1 {
			return nil, games.Refuse("duel.needs_target", games.Args{"Gesture": p.gesture.label(), "Example": games.Literal(pick{p.gesture, targets.lowest()}.move())})
		}
		p.target = targets.lowest()
	}
	next := *s
	next.picks[seat-1] = p
	next.view.locked |= only(seat)
	return next.advance(0), nil
}

// advance resolves the round if nobody is awaited, and discards the picks that are done with.
func (s *state) advance(missed seatSet) *state {
	v := &s.view
	if v.over() {
		v.locked = 0
	}
	for seat := range (v.seats() &^ v.locked).all() {
		s.picks[seat-1] = pick{}
	}
	if !v.over() && v.awaited() == 0 {
		v.resolve(&s.picks, missed)
		s.picks = picks{}
	}
	return s
}

func (s *state) Pick(seat games.Seat) (games.Move, bool) {
	if !s.view.locked.has(seat) {
		return "", false
	}
	return s.view.spell(seat, s.picks[seat-1]), true
}

func (s *state) Resign(seat games.Seat) games.State {
	if !s.view.In(seat) {
		return s
	}
	next := *s
	next.view.remove(seat, resigned)
	return next.advance(0)
}

func (s *state) Timeout() games.State {
	if s.view.over() {
		return s
	}
	next := *s
	v := &next.view
	late, living := v.awaited(), v.living()
	if late == living {
		v.stalled = true
		return &next
	}
	for seat := range late.all() {
		if living.count() == 2 || v.fighter(seat).missed {
			v.remove(seat, timedOut)
		} else {
			next.picks[seat-1] = pick{gesture: block}
			v.locked |= only(seat)
		}
	}
	return next.advance(late)
}
