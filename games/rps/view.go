package rps

import (
	"encoding/json"
	"slices"

	"handplay/games"
)

// exit is how a player left. Its number is also its stored form.
type exit uint8

const (
	playedOut exit = iota
	resigned
	late
)

type player struct {
	shown  sign // in the last throw, if they took part
	locked bool
	place  int // zero while they are in
	exit   exit
}

type view struct {
	rules     variant
	count     int
	players   [mostPlayers]player
	throws    int
	abandoned bool
}

func (v *view) player(seat games.Seat) *player { return &v.players[seat-1] }

func (v *view) where(holds func(player) bool) []games.Seat {
	seats := make([]games.Seat, 0, v.count)
	for i, p := range v.players[:v.count] {
		if holds(p) {
			seats = append(seats, games.Seat(i+1))
		}
	}
	return seats
}

func (v *view) stillIn() []games.Seat { return v.where(func(p player) bool { return p.place == 0 }) }

func (v *view) over() bool { return len(v.stillIn()) == 0 }

func (v *view) lastThrow() (thrown throw) {
	for _, p := range v.players {
		if p.shown != none {
			thrown[p.shown]++
		}
	}
	return thrown
}

func (v *view) Turn() int { return v.throws }

func (v *view) In(seat games.Seat) bool {
	return seat >= 1 && int(seat) <= v.count && v.player(seat).place == 0
}

func (v *view) Awaited() []games.Seat {
	return v.where(func(p player) bool { return p.place == 0 && !p.locked })
}

func (v *view) Legal(seat games.Seat) (legal []games.Move) {
	if !v.In(seat) || v.player(seat).locked {
		return nil
	}
	for _, s := range v.rules.inPlay() {
		legal = append(legal, s.move())
	}
	return legal
}

func (v *view) Outcome() (games.Outcome, bool) {
	if !v.over() {
		return games.Outcome{}, false
	}
	outcome := games.Outcome{Places: make([]int, v.count), Abandoned: v.abandoned, LoserSought: v.rules.goal == loser}
	for i := range outcome.Places {
		outcome.Places[i] = v.players[i].place
	}
	return outcome, true
}

func (v *view) Step(seat games.Seat, move games.Move) (*games.Step, error) {
	if err := games.CheckTurn(v, seat, true); err != nil {
		return nil, err
	}
	switch s := signOf(move); {
	case s == none:
		return nil, vocabulary.NotAMove(string(move))
	case !v.rules.allows(s):
		return nil, games.Refuse("rps.three_signs", games.Args{"Sign": s.word()})
	}
	return nil, nil
}

// lastIn lists those who are still in, and at the end the winners or the losers.
func (v *view) lastIn() []games.Seat {
	outcome, over := v.Outcome()
	if !over {
		return v.stillIn()
	}
	sought := 1
	if v.rules.goal == loser {
		sought = slices.Max(outcome.Places)
	}
	return v.where(func(p player) bool { return p.place == sought })
}

func (v *view) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string][]games.Seat{"in": v.lastIn()})
}
