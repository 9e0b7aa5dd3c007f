package rps

import (
	"slices"

	"handplay/games"
)

type state struct {
	view  view
	picks [mostPlayers]sign // unrevealed
}

func (v variant) Start(players int, _ games.Seat) games.State {
	return &state{view: view{rules: v, count: min(players, mostPlayers)}}
}

func (s *state) View() games.View {
	public := s.view
	return &public
}

func (s *state) Play(seat games.Seat, move games.Move) (games.State, error) {
	if _, err := s.view.Step(seat, move); err != nil {
		return nil, err
	}
	next := *s
	next.picks[seat-1], next.view.player(seat).locked = signOf(move), true
	return next.advance(), nil
}

func (s *state) Pick(seat games.Seat) (games.Move, bool) {
	if !s.view.In(seat) || s.picks[seat-1] == none {
		return "", false
	}
	return s.picks[seat-1].move(), true
}

func (s *state) Resign(seat games.Seat) games.State {
	if !s.view.In(seat) {
		return s
	}
	return s.without([]games.Seat{seat}, resigned)
}

func (s *state) Timeout() games.State {
	missing := s.view.Awaited()
	switch len(missing) {
	case 0:
		return s
	case s.view.count:
		next := *s
		next.view.abandoned = true
		return next.finish()
	default:
		return s.without(missing, late)
	}
}

// without gives some players the worst place left. Where a loser is sought, that finds it.
func (s state) without(seats []games.Seat, why exit) *state {
	v := &s.view
	worst := v.bestPlaceLeft() + len(v.stillIn()) - len(seats)
	for _, seat := range seats {
		p := v.player(seat)
		p.place, p.exit, p.locked, s.picks[seat-1] = worst, why, false, none
	}
	if v.rules.goal == loser {
		return s.finish()
	}
	return s.advance()
}

// advance throws once every pick is in, and ends a game that cannot go on.
func (s *state) advance() *state {
	v := &s.view
	if len(v.stillIn()) > 1 && len(v.Awaited()) == 0 {
		v.reveal(s.picks)
		s.picks = [mostPlayers]sign{}
	}
	if len(v.stillIn()) < 2 || v.throws >= throwCap {
		return s.finish()
	}
	return s
}

// finish leaves those who are still in level, and their picks unseen.
func (s *state) finish() *state {
	place := s.view.bestPlaceLeft()
	for _, seat := range s.view.stillIn() {
		p := s.view.player(seat)
		p.place, p.locked = place, false
	}
	s.picks = [mostPlayers]sign{}
	return s
}

// reveal scores a throw, and places those who leave in it by their scores.
func (v *view) reveal(picks [mostPlayers]sign) {
	for i, pick := range picks {
		v.players[i].shown, v.players[i].locked = pick, false
	}
	v.throws++
	thrown, top := v.lastThrow(), v.bestPlaceLeft()
	staying := thrown.staying(v.rules.goal)
	for _, seat := range v.stillIn() {
		p := v.player(seat)
		if slices.Contains(staying, p.shown) {
			continue
		}
		p.place = top
		for _, other := range allSigns {
			if thrown.score(other) > thrown.score(p.shown) {
				p.place += thrown[other]
			}
		}
	}
}

// bestPlaceLeft is first, unless a loser is sought: then those who are safe have taken the top places.
func (v *view) bestPlaceLeft() int {
	if v.rules.goal == winner {
		return 1
	}
	return 1 + len(v.where(func(p player) bool { return p.place != 0 && p.exit == playedOut }))
}
