package games

import "slices"

// Catalog is the games on offer.
type Catalog []Game

// Get returns the game with exactly this id.
func (c Catalog) Get(id ID) (Game, bool) {
	for _, game := range c {
		if game.Info().ID == id {
			return game, true
		}
	}
	return nil, false
}

// Find returns the game that someone typed, by its id or an alias.
func (c Catalog) Find(typed string) (Game, error) {
	want := fold(typed)
	var ids, known []string
	for _, game := range c {
		info := game.Info()
		names := append([]string{string(info.ID)}, info.Aliases...)
		if slices.ContainsFunc(names, func(name string) bool { return fold(name) == want }) {
			return game, nil
		}
		ids, known = append(ids, string(info.ID)), append(known, names...)
	}
	if near, ok := Nearest(typed, known); ok {
		return nil, Refuse("game.unknown_near", Args{"Typed": Quote(typed), "Near": Literal(near)})
	}
	return nil, Refuse("game.unknown", Args{"Typed": Quote(typed), "Games": Literals(Or, ids)})
}
