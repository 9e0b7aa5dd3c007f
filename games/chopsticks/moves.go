package chopsticks

import (
	"slices"

	"handplay/games"
)

// effect is what a move does, with no regard to left and right, which the rules treat alike.
type effect struct {
	isTap bool
	// fingers holds the tapping hand's and the tapped one's, or a split's in order of size.
	fingers hands
	draws   bool // only repetition tells left from right
}

func (s *state) effectOf(m move) effect {
	now := s.now()
	e := effect{isTap: m.isTap(), draws: s.seen(s.rules.after(now, m)) == 2}
	if m.isTap() {
		e.fingers = hands{now.mine()[m.from()], now.theirs()[m.to()]}
	} else {
		e.fingers = hands{min(m.into()[0], m.into()[1]), max(m.into()[0], m.into()[1])}
	}
	return e
}

// Moves gives one button to the moves of each effect. Taps that put a hand out have longer labels, and rows of their own.
func (s *state) Moves(...games.Seat) [][]games.Option {
	var options, knockouts, others []games.Option
	var effects []effect
	for _, m := range s.legal() {
		if e := s.effectOf(m); !slices.Contains(effects, e) {
			options, effects = append(options, s.option(m, e)), append(effects, e)
		} else {
			alike := &options[slices.Index(effects, e)].Alike
			*alike = append(*alike, m.name())
		}
	}
	for _, option := range options {
		if option.Kind == games.Special {
			knockouts = append(knockouts, option)
		} else {
			others = append(others, option)
		}
	}
	return slices.AppendSeq(slices.Collect(slices.Chunk(knockouts, 2)), slices.Chunk(others, 3))
}

func (s *state) option(m move, e effect) games.Option {
	option := games.Option{Move: m.name()}
	switch now := s.now(); {
	case !m.isTap():
		option.Label = games.Say("chopsticks.split_label", games.Args{"Hands": m.into().literal()})
	case s.rules.tapped(now, m) == 0:
		option.Icon, option.Kind, option.Label = games.Icon{Emoji: "💥"}, games.Special, games.Say("chopsticks.tap_label_out", s.rules.tap(now, m))
	default:
		option.Icon, option.Kind, option.Label = games.Icon{Emoji: "👉"}, games.Attack, games.Say("chopsticks.tap_label", s.rules.tap(now, m))
	}
	if e.draws {
		option.Label = games.Say("chopsticks.label_draws", games.Args{"Label": option.Label})
	}
	return option
}

// button is the label of the button that stands for a legal move.
func (s *state) button(m move) games.Phrase {
	legal, e := s.legal(), s.effectOf(m)
	return s.option(legal[slices.IndexFunc(legal, func(other move) bool { return s.effectOf(other) == e })], e).Label
}

// labelled reads a tap as its button spells it, by fingers, as in "4 on 2: out".
func (s *state) labelled(words []string) (games.Move, bool) {
	if len(words) < 3 || words[1] != "on" || s.over() {
		return "", false
	}
	draws := words[len(words)-1] == "draw"
	if rest := len(words) - 3; rest > 1 || rest == 1 && !draws && words[3] != "out" {
		return "", false
	}
	var found games.Move
	for _, m := range s.legal() {
		e := s.effectOf(m)
		if !e.isTap || digit(e.fingers[0]) != words[0] || digit(e.fingers[1]) != words[2] {
			continue
		}
		if e.draws == draws {
			return m.name(), true
		}
		found = m.name()
	}
	return found, found != ""
}
