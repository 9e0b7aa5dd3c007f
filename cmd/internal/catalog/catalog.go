// Package catalog is the one list of games. The program offers these, and its tests and benchmarks play them all.
package catalog

import (
	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/games/fiveten"
	"handplay/games/rps"
)

// Games lists the default game first.
var Games = games.Catalog{duel.New(), chopsticks.New(), fiveten.New(), rps.New()}
