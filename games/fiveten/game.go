// Package fiveten is 5 10 15 20: show two hands, and call the total of all four.
package fiveten

import "handplay/games"

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

var aliases = []string{"5 10 15 20", "five ten fifteen twenty", "5 10 15", "5 10"}

func (game) Info() games.Info {
	return games.Info{
		ID: "fiveten", Aliases: aliases, Icon: palm, MaxPlayers: 2, Secret: true,
		Example: "show 5 call 15",
	}
}

const (
	strict = "strict"
	turns  = "turns"
)

var (
	foulsRule = games.Rule{
		Name: "fouls", Label: "label.fouls", Kind: games.Choice, Choices: []string{"blocked", strict}, Default: "blocked",
		Help: "fiveten.rule_fouls",
	}
	twiceRule   = games.Rule{Name: "twice", Label: "label.twice", Kind: games.Toggle, Default: games.Off, Help: "fiveten.rule_twice"}
	callingRule = games.Rule{
		Name: "calling", Label: "label.calling", Kind: games.Choice, Choices: []string{"both", turns}, Default: "both",
		Help: "fiveten.rule_calling",
	}
)

func (game) Rules() []games.Rule { return []games.Rule{foulsRule, twiceRule, callingRule} }

func (game) Configure(layers ...games.Settings) (games.Variant, error) {
	read := games.Layers{Settings: layers}
	v := &variant{fouls: read.Value(foulsRule), twice: read.On(twiceRule), calling: read.Value(callingRule)}
	if read.Err != nil {
		return nil, read.Err
	}
	return v, nil
}

type variant struct {
	fouls, calling string
	twice          bool
}

func (v *variant) Settings() games.Settings {
	return games.Settings{foulsRule.Name: v.fouls, twiceRule.Name: games.OnOff(v.twice), callingRule.Name: v.calling}
}

func (v *variant) BestOf() int {
	if v.calling == turns {
		return 1
	}
	return 3
}

func (*variant) Chart() (games.Chart, bool) { return games.Chart{}, false }
