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

var aliases = []string{"rps", "brawl", "rock paper scissors"}

func (game) Info() games.Info {
	return games.Info{
		ID: "duel", Title: "Duel", Aliases: aliases, MaxPlayers: mostPlayers, Secret: true,
		Summary: "Attack, defend or grapple in secret; the last one standing wins.",
		Example: "thumb+index",
	}
}

var (
	hpRule     = games.Rule{Name: "hp", Kind: games.Number, Min: 1, Max: 20, Default: "10", Help: "The health that each player starts with."}
	roundsRule = games.Rule{Name: "rounds", Kind: games.Number, Min: 5, Max: 50, Default: "30", Help: "The rounds after which the most HP wins."}
	parryRule  = games.Rule{Name: "parry_held_thumb", Kind: games.Toggle, Default: games.On, Help: "Whether a held player's thumb can be parried, slow as it is."}
	blockRule  = games.Rule{Name: "block_fast_combo", Kind: games.Toggle, Default: games.On, Help: "Whether a block holds pinky+index to 1 damage, like any other attack."}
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

func (v variant) HowToPlay() []games.Line {
	lines := []games.Line{
		{games.Textf("2 to %d players start with %d HP. Each round, all pick a gesture in secret, and all land at once. The last one standing wins.", mostPlayers, v.hp)},
	}
	for _, g := range allGestures {
		lines = append(lines, games.Line{games.Bold(g.name()), games.Text(": " + v.explain(g) + ".")})
	}
	return append(lines, games.Paragraphs(
		"A grapple can be blocked, dodged or parried. A held player can pick only thumb, block or grapple, and can aim only at a holder.",
		"With three or more, you choose a target. A dodge or parry stops the most damaging action that it can, unless you name a player.",
		"If the last players fall together, the one least far below zero wins; if level, they fight on at 1 HP.",
		"After round "+strconv.Itoa(int(v.rounds))+", the most HP wins.",
	)...)
}

func (v variant) explain(g gesture) string {
	switch g {
	case block:
		if !v.blockFastCombo {
			return "every attack on you deals only 1, except pinky+index"
		}
		return "every attack on you deals only 1"
	case dodge:
		return "one attack on you misses, unless it is fast"
	case parry:
		if v.parryHeldThumb {
			return "one attack on you goes back to its source, unless it is slow (a held player's thumb goes back too)"
		}
		return "one attack on you goes back to its source, unless it is slow"
	case grapple:
		return "breaks your target's combo, and holds them for the next round"
	default:
		text := strconv.Itoa(int(g.damage())) + " damage, " + string(g.speed())
		if g.isCombo() {
			text += " combo"
		}
		return text
	}
}
