package gametest

import (
	"math/rand/v2"

	"handplay/games"
)

// Practice is a person in seat 1 against a computer that remembers them from game to game.
type Practice struct {
	Variant games.Variant
	Level   games.Level
	Person  func(games.View) games.Move
	Random  *rand.Rand

	Memory games.Memory
	// Played is the person's last revealed move, and Answered the computer's.
	Played, Answered games.Move
}

// Game plays one game.
func (p *Practice) Game(first games.Seat) games.Outcome {
	coach, state := Coach(p.Variant), p.Variant.Start(2, first)
	for {
		before := state.View()
		if outcome, over := before.Outcome(); over {
			return outcome
		}
		played, answered := p.Played, p.Answered
		for _, seat := range before.Awaited() {
			if seat == 1 {
				played = p.Person(before)
				state = Must(state.Play(seat, played))
			} else {
				answered = coach.Choose(before, seat, p.Level, map[games.Seat]games.Memory{1: p.Memory}, p.Random)
				state = Must(state.Play(seat, answered))
			}
		}
		p.Memory, p.Played, p.Answered = coach.Learn(p.Memory, before, state.View(), 1, 2), played, answered
	}
}

// Match plays a match of the usual length, and returns its winner, or zero.
func (p *Practice) Match() games.Seat {
	first, lead := games.Seat(1+p.Random.IntN(2)), 0.0
	for left := p.Variant.BestOf(); left > 0 && max(lead, -lead) <= float64(left); left-- {
		lead += p.Game(first).Worth()
		first = games.Other(first)
	}
	switch {
	case lead > 0:
		return 1
	case lead < 0:
		return 2
	}
	return 0
}
