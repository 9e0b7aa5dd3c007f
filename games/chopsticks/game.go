// Package chopsticks is the finger game: tap to add fingers, split to move them.
package chopsticks

import (
	"strconv"

	"handplay/games"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

var aliases = []string{"sticks", "fingers", "the finger game", "finger game"}

func (game) Info() games.Info {
	return games.Info{
		ID: "chopsticks", Aliases: aliases, Icon: icon(1, 2), MaxPlayers: 2,
		Example: "tap right left",
	}
}

// splitStyle says which splits there are.
type splitStyle string

const (
	noSplits   splitStyle = "off"
	keepBoth   splitStyle = "keep"
	freeSplits splitStyle = "free"
	halves     splitStyle = "halves"

	cutoff   = "cutoff"
	rollover = "rollover"
)

var (
	presetRule = games.Rule{
		Name: "preset", Label: "label.preset", Kind: games.Choice, Choices: []string{"schoolyard", "classic", "splits", "rollover"}, Default: "schoolyard",
		Help: "chopsticks.rule_preset",
	}
	overflowRule = games.Rule{
		Name: "overflow", Label: "label.overflow", Kind: games.Choice, Choices: []string{cutoff, rollover}, Default: cutoff,
		Help: "chopsticks.rule_overflow",
	}
	splitsRule = games.Rule{
		Name: "splits", Label: "label.splits", Kind: games.Choice, Choices: []string{"off", "keep", "free", "halves"}, Default: "free",
		Help: "chopsticks.rule_splits",
	}
	mirrorRule = games.Rule{Name: "mirror", Label: "label.mirror", Kind: games.Toggle, Default: games.On, Help: "chopsticks.rule_mirror"}
	reviveRule = games.Rule{Name: "revive", Label: "label.revive", Kind: games.Toggle, Default: games.On, Help: "chopsticks.rule_revive"}
	limitRule  = games.Rule{Name: "split_limit", Label: "label.split_limit", Kind: games.Number, Max: 9, Default: "3", Help: "chopsticks.rule_split_limit"}
	fingerRule = games.Rule{Name: "fingers", Label: "label.fingers", Kind: games.Number, Min: 3, Max: mostFingers, Default: "5", Help: "chopsticks.rule_fingers"}
	misereRule = games.Rule{Name: "misere", Label: "label.misere", Kind: games.Toggle, Default: games.Off, Help: "chopsticks.rule_misere"}

	presets = map[string]games.Settings{
		"schoolyard": {"overflow": cutoff, "splits": "free", "mirror": games.On},
		"classic":    {"overflow": cutoff, "splits": "off", "mirror": games.Off},
		"splits":     {"overflow": cutoff, "splits": "keep", "mirror": games.On},
		"rollover":   {"overflow": rollover, "splits": "keep", "mirror": games.Off},
	}
)

func (game) Rules() []games.Rule {
	return []games.Rule{presetRule, overflowRule, splitsRule, mirrorRule, reviveRule, limitRule, fingerRule, misereRule}
}

func (game) Configure(layers ...games.Settings) (games.Variant, error) {
	// A preset is a layer of its own, just under the one that names it.
	expanded := make([]games.Settings, 0, 8)
	for _, layer := range layers {
		if typed, given := layer[presetRule.Name]; given {
			preset, err := presetRule.Parse(typed)
			if err != nil {
				return nil, err
			}
			expanded = append(expanded, presets[preset])
		}
		expanded = append(expanded, layer)
	}
	read := games.Layers{Settings: expanded}
	v := &variant{
		overflow:   read.Value(overflowRule),
		splits:     splitStyle(read.Value(splitsRule)),
		mirror:     read.On(mirrorRule),
		revive:     read.On(reviveRule),
		splitLimit: uint8(read.Number(limitRule)),
		fingers:    uint8(read.Number(fingerRule)),
		misere:     read.On(misereRule),
	}
	if read.Err != nil {
		return nil, read.Err
	}
	// Rules with nothing to govern take one value, so that like variants compare equal.
	switch v.splits {
	case noSplits:
		v.mirror, v.revive, v.splitLimit = false, true, 3
	case halves:
		if !v.revive {
			return nil, games.Refuse("chopsticks.halves_revive", nil)
		}
		v.mirror = false
	default:
	}
	return v, nil
}

type variant struct {
	overflow               string
	splits                 splitStyle
	mirror, revive, misere bool
	splitLimit, fingers    uint8
}

// Settings leaves out the preset, which acts only through the rules that it sets.
func (v *variant) Settings() games.Settings {
	return games.Settings{
		overflowRule.Name: v.overflow,
		splitsRule.Name:   string(v.splits),
		mirrorRule.Name:   games.OnOff(v.mirror),
		reviveRule.Name:   games.OnOff(v.revive),
		limitRule.Name:    strconv.Itoa(int(v.splitLimit)),
		fingerRule.Name:   strconv.Itoa(int(v.fingers)),
		misereRule.Name:   games.OnOff(v.misere),
	}
}

func (*variant) BestOf() int { return 1 }

func (*variant) Chart() (games.Chart, bool) { return games.Chart{}, false }
