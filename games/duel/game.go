// Package duel is rock-paper-scissors grown into a fight, for two to eight players.
package duel

import (
	"strconv"

	"handplay/games"
)

const mostPlayers = 8

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

var aliases = []string{"brawl"}

func (game) Info() games.Info {
	return games.Info{
		ID: "duel", Aliases: aliases, Icon: allThree.icon(), MaxPlayers: mostPlayers, Secret: true,
		Example: "5 slow",
	}
}

var (
	hpRule     = games.Rule{Name: "hp", Label: "label.hp", Kind: games.Number, Min: 1, Max: 20, Default: "10", Help: "duel.rule_hp"}
	roundsRule = games.Rule{Name: "rounds", Label: "label.rounds", Kind: games.Number, Min: 5, Max: 50, Default: "30", Help: "duel.rule_rounds"}
	parryRule  = games.Rule{Name: "parry_held_thumb", Label: "label.parry_held_thumb", Kind: games.Toggle, Default: games.On, Help: "duel.rule_parry_held_thumb"}
	blockRule  = games.Rule{Name: "block_fast_combo", Label: "label.block_fast_combo", Kind: games.Toggle, Default: games.On, Help: "duel.rule_block_fast_combo"}
)

func (game) Rules() []games.Rule { return []games.Rule{hpRule, roundsRule, parryRule, blockRule} }

func (game) Configure(layers ...games.Settings) (games.Variant, error) {
	read := games.Layers{Settings: layers}
	v := variant{
		hp: int8(read.Number(hpRule)), rounds: uint8(read.Number(roundsRule)),
		parryHeldThumb: read.On(parryRule), blockFastCombo: read.On(blockRule),
	}
	if read.Err != nil {
		return nil, read.Err
	}
	return v, nil
}

type variant struct {
	hp                             int8
	rounds                         uint8
	parryHeldThumb, blockFastCombo bool
}

func (v variant) Settings() games.Settings {
	return games.Settings{
		hpRule.Name: strconv.Itoa(int(v.hp)), roundsRule.Name: strconv.Itoa(int(v.rounds)),
		parryRule.Name: games.OnOff(v.parryHeldThumb), blockRule.Name: games.OnOff(v.blockFastCombo),
	}
}

func (variant) BestOf() int { return 1 }
