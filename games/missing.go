package games

import "fmt"

// Stored returns the game that a record names. One that this build lacks has a
// name and nothing else, so that the record can still be listed and ended.
func (c Catalog) Stored(id ID) Game {
	if game, ok := c.Get(id); ok {
		return game
	}
	return missing(id)
}

type missing ID

func (m missing) Info() Info  { return Info{ID: ID(m), MaxPlayers: 2, missing: true} }
func (missing) Rules() []Rule { return nil }

func (m missing) Configure(...Settings) (Variant, error) {
	return nil, fmt.Errorf("this build lacks the game %q", string(m))
}
