// Package rps is rock-paper-scissors, for two to sixteen players.
package rps

import (
	"strconv"

	"handplay/games"
)

const (
	mostPlayers = 16
	throwCap    = 50
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

var aliases = []string{"rock paper scissors", "roshambo", "janken"}

func (game) Info() games.Info {
	return games.Info{ID: "rps", Aliases: aliases, Icon: scissors.icon(), MaxPlayers: mostPlayers, Secret: true, Example: "rock"}
}

const (
	winner = "winner"
	loser  = "loser"
)

var (
	signsRule = games.Rule{Name: "signs", Label: "label.signs", Kind: games.Choice, Choices: []string{"3", "5"}, Default: "3", Help: "rps.rule_signs"}
	goalRule  = games.Rule{Name: "goal", Label: "label.goal", Kind: games.Choice, Choices: []string{winner, loser}, Default: winner, Help: "rps.rule_goal"}
)

func (game) Rules() []games.Rule { return []games.Rule{signsRule, goalRule} }

func (game) LoserRules() games.Settings { return games.Settings{goalRule.Name: loser} }

func (game) Configure(layers ...games.Settings) (games.Variant, error) {
	read := games.Layers{Settings: layers}
	v := variant{signs: read.Number(signsRule), goal: read.Value(goalRule)}
	if read.Err != nil {
		return nil, read.Err
	}
	return v, nil
}

type variant struct {
	signs int
	goal  string
}

func (v variant) Settings() games.Settings {
	return games.Settings{signsRule.Name: strconv.Itoa(v.signs), goalRule.Name: v.goal}
}

func (variant) BestOf() int { return 3 }

func (v variant) inPlay() []sign { return allSigns[:v.signs:v.signs] }

func (v variant) allows(s sign) bool { return s != none && int(s) <= v.signs }
