package simulation

import (
	"sync/atomic"
	"time"

	"handplay/games"
)

const (
	// hardHP marks the rules of Duel that take long to solve, and are too large to stay solved.
	hardHP                 = "2"
	hardSolve, hardKeptFor = 10 * time.Second, time.Second
)

// timedGames returns the games as one process has them. What is solved does not depend on which worlds came before.
func timedGames() (all games.Catalog) {
	for _, game := range catalog {
		timed := timedGame{game, new(atomic.Int64)}
		if decider, decides := game.(games.Decider); decides {
			all = append(all, timedDecider{timed, decider})
		} else {
			all = append(all, timed)
		}
	}
	return all
}

type timedGame struct {
	games.Game
	solvedAt *atomic.Int64
}

// Tell passes on what the embedded interface would hide.
func (g timedGame) Tell(memory games.Memory) (games.Phrase, bool) {
	if readable, ok := g.Game.(games.Readable); ok {
		return readable.Tell(memory)
	}
	return games.Phrase{}, false
}

type timedDecider struct {
	timedGame
	games.Decider
}

type solvable interface {
	games.Variant
	games.Solvable
}

type timedVariant struct {
	solvable
	game timedGame
}

func (g timedGame) Configure(layers ...games.Settings) (games.Variant, error) {
	variant, err := g.Game.Configure(layers...)
	if solved, ok := variant.(solvable); ok {
		return timedVariant{solved, g}, err
	}
	return variant, err
}

func (v timedVariant) Coach() games.Coach {
	if _, solved := v.Solved(); !solved {
		time.Sleep(hardSolve)
		v.game.solvedAt.Store(time.Now().UnixMilli())
	}
	time.Sleep(time.Microsecond) // those who waited go on one by one, so that a seed repeats
	return v.solvable.Coach()
}

func (v timedVariant) Solved() (games.Coach, bool) {
	if v.Settings()["hp"] == hardHP && time.Since(time.UnixMilli(v.game.solvedAt.Load())) > hardKeptFor {
		return nil, false
	}
	return v.solvable.Coach(), true
}
