package reader

import (
	"math"

	"handplay/games/solve"
)

// situation is a track just before a pick.
type situation struct {
	*track
	cue cue
	// bestPlay is the equilibrium's share for each option, the first at index 0.
	bestPlay solve.Mix
}

func (t *track) situation(round *Round, trait int) *situation {
	s := &situation{track: t, cue: t.cue(round), bestPlay: make(solve.Mix, t.options)}
	for col, pick := range round.Theirs {
		s.bestPlay[pick[trait]-1] += round.Col[col]
	}
	return s
}

// forecast gives the chance of each of the person's picks.
func (m *memory) forecast(round *Round) solve.Mix {
	expected := make(solve.Mix, len(round.Theirs))
	for col := range expected {
		expected[col] = 1
	}
	for trait := range m.Tracks {
		if round.Theirs[0][trait] == 0 {
			continue
		}
		odds := m.Tracks[trait].situation(round, trait).odds()
		for col, pick := range round.Theirs {
			expected[col] *= odds[pick[trait]-1]
		}
	}
	return expected
}

// expert is one theory of how a person picks. The patterns suit most people, but take dozens
// of picks to learn. The others catch someone mechanical, or someone who plays well, in a few.
type expert struct {
	// trust is its share of the forecast for a stranger. The shares add up to 1.
	trust float64
	odds  func(*situation) solve.Mix
}

var experts = []expert{
	{0.95, (*situation).byPatterns},
	{0.01, func(s *situation) solve.Mix { return s.mostly(s.bestPlay) }},
	{0.01, (*situation).byFrequency},
	{0.01, func(s *situation) solve.Mix { return s.expecting(s.ago(1)) }},
	{0.01, func(s *situation) solve.Mix { return s.expecting(s.ago(2)) }},
	{0.01, func(s *situation) solve.Mix { return s.expecting(s.precedent()) }},
}

const (
	// doubt is the share that a simple expert leaves for being wrong.
	doubt = 0.1
	// forgiveness is how far trust returns to a stranger's after each pick, since people change.
	forgiveness = 0.04
)

func (s *situation) odds() solve.Mix {
	odds := make(solve.Mix, s.options)
	for i, e := range experts {
		for option, share := range e.odds(s) {
			odds[option] += s.Trust[i] * share
		}
	}
	return odds
}

// correct moves trust to the experts that foresaw a pick, by Bayes's rule, and trains the patterns.
func (s *situation) correct(picked Option) {
	for i, e := range experts {
		s.Trust[i] *= e.odds(s)[picked-1]
	}
	normalise(s.Trust)
	for i, e := range experts {
		s.Trust[i] += forgiveness * (e.trust - s.Trust[i])
	}
	s.train(picked)
}

func (s *situation) mostly(mix solve.Mix) solve.Mix {
	odds := make(solve.Mix, s.options)
	for option, share := range mix {
		odds[option] = (1-doubt)*share + doubt/float64(s.options)
	}
	return odds
}

func (s *situation) expecting(option Option) solve.Mix {
	if option == 0 {
		return s.mostly(s.bestPlay)
	}
	certain := make(solve.Mix, s.options)
	certain[option-1] = 1
	return s.mostly(certain)
}

func (s *situation) byFrequency() solve.Mix {
	const recent = 30
	counts := append(solve.Mix(nil), s.bestPlay...) // as one imagined pick, for a stranger
	for _, option := range s.Picks[max(0, len(s.Picks)-recent):] {
		counts[option-1]++
	}
	return s.mostly(normalise(counts))
}

// precedent is what they picked when they last had this cue after this pick, or zero.
func (s *situation) precedent() Option {
	for i := len(s.Picks) - 1; i > 0; i-- {
		if s.Cues[i] == s.cue && s.Picks[i-1] == s.ago(1) {
			return s.Picks[i]
		}
	}
	return 0
}

// byPatterns is a softmax over the weights of the cells that each option would fall in.
func (s *situation) byPatterns() solve.Mix {
	odds := make(solve.Mix, s.options)
	for c := range s.cells {
		odds[c.option-1] += s.Weights.at(c.index) + (1-s.Unusual)*c.prior
	}
	for option, score := range odds {
		odds[option] = math.Exp(score)
	}
	return normalise(odds)
}

const (
	// unusualRate is how fast a person is found to differ from the priors as a whole.
	unusualRate = 0.06
	mostUnusual = 4
)

// train takes one step of gradient descent.
func (s *situation) train(picked Option) {
	surprise := s.byPatterns()
	for option := range surprise {
		surprise[option] = -surprise[option]
	}
	surprise[picked-1]++
	// With more options each is picked less often, and a pick says more.
	pace := float64(s.options) / priorOptions
	for c := range s.cells {
		s.Weights.set(c.index, (1-c.fade)*s.Weights.at(c.index)+pace*c.rate*surprise[c.option-1])
		s.Unusual -= unusualRate * surprise[c.option-1] * c.prior
	}
	s.Unusual = max(-mostUnusual, min(mostUnusual, s.Unusual))
}

func normalise(weights []float64) []float64 {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}
