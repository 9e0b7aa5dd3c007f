package games

import (
	"errors"
	"slices"
)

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

// Redirect improves on the refusal of an unknown rule that another game has, by naming that game.
// It returns any other error as it is.
func (c Catalog) Redirect(err error) error {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		for _, game := range c {
			if rule, has := lookUp(game.Rules(), refusal.unknownRule); has {
				return Refuse("rule.other_game", Args{"Rule": Literal(rule.Name), "Game": Literal(game.Info().ID)})
			}
		}
	}
	return err
}
