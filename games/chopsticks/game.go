// Package chopsticks is the finger game: tap to add fingers, split to move them.
package chopsticks

import (
	"fmt"
	"strconv"

	"handplay/games"
)

// New returns the game.
func New() games.Game { return game{} }

type game struct{}

var aliases = []string{"sticks", "fingers", "the finger game", "finger game"}

func (game) Info() games.Info {
	return games.Info{
		ID: "chopsticks", Title: "Chopsticks", Aliases: aliases, MaxPlayers: 2,
		Summary: "Take turns to add your fingers to their hands, until both are out.",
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
		Name: "preset", Kind: games.Choice, Choices: []string{"schoolyard", "classic", "splits", "rollover"}, Default: "schoolyard",
		Help: "Sets overflow, splits and mirror together; a rule given beside it wins.",
	}
	overflowRule = games.Rule{
		Name: "overflow", Kind: games.Choice, Choices: []string{cutoff, rollover}, Default: cutoff,
		Help: "With cutoff, five or more is out; with rollover the sum wraps, and only five is out.",
	}
	splitsRule = games.Rule{
		Name: "splits", Kind: games.Choice, Choices: []string{"off", "keep", "free", "halves"}, Default: "free",
		Help: "None (off), both hands keep a finger, any (free), or a lone even hand into halves.",
	}
	mirrorRule = games.Rule{Name: "mirror", Kind: games.Toggle, Default: games.On, Help: "Whether a split may just swap the hands, as in 3-1 to 1-3."}
	reviveRule = games.Rule{Name: "revive", Kind: games.Toggle, Default: games.On, Help: "Whether a split may bring back a hand that is out."}
	limitRule  = games.Rule{Name: "split_limit", Kind: games.Number, Max: 9, Default: "3", Help: "Splits in a row before a player must tap; 0 means no limit."}
	fingerRule = games.Rule{Name: "fingers", Kind: games.Number, Min: 3, Max: mostFingers, Default: "5", Help: "The number of fingers that puts a hand out."}
	misereRule = games.Rule{Name: "misere", Kind: games.Toggle, Default: games.Off, Help: "Whether losing both hands wins the game."}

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
			return nil, games.Refusef("splits=halves always brings a hand back, so it contradicts revive=off; change one of them.")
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

func (v *variant) HowToPlay() []games.Line {
	lines := []games.Line{
		{games.Text("Two players take turns. Each starts with one finger up on each hand. " + v.goal())},
		{games.Bold("Tap"), games.Text(": add the fingers on one of your hands to one of theirs. Yours stay as they are. " +
			"A hand that is out cannot tap or be tapped. \"tap right left\" is your right on their left.")},
		{games.Text(v.outRule())},
	}
	if v.splits != noSplits {
		lines = append(lines, games.Line{games.Bold("Split"), games.Text(": " + v.splitRules())})
	}
	return append(lines, games.Line{games.Textf("The game is a draw when a position comes up a third time, or after %d moves.", moveCap)})
}

func (v *variant) goal() string {
	if v.misere {
		return "Lose both your own hands to win."
	}
	return "Put both their hands out to win."
}

func (v *variant) outRule() string {
	if v.overflow == rollover {
		return "A hand is out at exactly " + strconv.Itoa(int(v.fingers)) + "; past that, it wraps round."
	}
	return "A hand is out at " + strconv.Itoa(int(v.fingers)) + " or more."
}

func (v *variant) splitRules() string {
	text := "instead of tapping, share your fingers out anew. \"split 1 2\" leaves 1 on your left and 2 on your right. "
	switch v.splits {
	case halves:
		text = "with one hand out and an even number on the other, share them equally instead of tapping, as in \"split 1 1\"."
	case keepBoth:
		text += "Both hands must keep a finger."
	default:
		text += "You may empty a hand."
	}
	if v.splits != halves {
		text += fmt.Sprintf(" You %s just swap your hands, and you %s bring back a hand that is out.", may(v.mirror), may(v.revive))
	}
	if v.splitLimit > 0 {
		text += " After " + games.Count(int(v.splitLimit), "split") + " in a row you must tap."
	}
	return text
}

func may(allowed bool) string {
	if allowed {
		return "may"
	}
	return "may not"
}
