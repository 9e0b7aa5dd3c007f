// Package fiveten is 5 10 15 20: show two hands, and call the total of all four.
package fiveten

import (
	"fmt"

	"handplay/games"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

var aliases = []string{"five ten fifteen twenty", "5 10 15", "5 10"}

func (game) Info() games.Info {
	return games.Info{
		ID: "fiveten", Title: "5 10 15 20", Aliases: aliases, MaxPlayers: 2, Secret: true,
		Summary: "Show two hands in secret, and call the total of all four.",
		Example: "show 5 call 15",
	}
}

const (
	strict = "strict"
	turns  = "turns"
)

var (
	foulsRule = games.Rule{
		Name: "fouls", Kind: games.Choice, Choices: []string{"blocked", strict}, Default: "blocked",
		Help: "Whether an impossible call is blocked, or can be made and loses the game (strict).",
	}
	twiceRule   = games.Rule{Name: "twice", Kind: games.Toggle, Default: games.Off, Help: "Whether a game takes two sole hits in a row."}
	callingRule = games.Rule{
		Name: "calling", Kind: games.Choice, Choices: []string{"both", turns}, Default: "both",
		Help: "Whether both players call, or one calls until a miss passes the call across (turns).",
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

func (v *variant) HowToPlay() []games.Line {
	calling := "Each also calls the total of all four hands, as in \"show 5 call 15\". " +
		"If just one call is right, that is a sole hit. Two right calls or two wrong ones are a tie, and you throw again."
	if v.calling == turns {
		calling = "One player also calls the total of all four hands, as in \"show 5 call 15\"; the other just shows, as in \"show 10\". " +
			"A right call is a sole hit, and keeps the call. A wrong one is a tie, and passes the call across."
	}
	winning := "A sole hit wins the game."
	if v.twice {
		winning = "It takes two sole hits in a row to win. The first makes you ready. Ties leave you ready; the other player's sole hit takes it from you."
	}
	fouls := "Other calls cannot be picked."
	if v.fouls == strict {
		fouls = "Any other call is a foul, which loses the game. Two fouls are a tie."
	}
	return games.Paragraphs(
		"Two players each show two hands in secret. A fist ✊ counts 0 and a palm ✋ counts 5.",
		calling, winning,
		"The total can only be what you show, plus 0, 5 or 10. "+fouls,
		fmt.Sprintf("A game with no winner after %d throws is a draw.", throwCap),
	)
}
