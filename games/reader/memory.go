package reader

import (
	"encoding/binary"
	"math"
	"slices"

	"handplay/games"
)

// kept is how many of a person's latest picks are remembered in each trait.
const kept = 100

// memory is the stored form of a games.Memory.
type memory struct {
	Tracks [traits]track `cbor:"1,keyasint"`
	Credit float64       `cbor:"2,keyasint"`
	// Own is the computer's last pick.
	Own Pick `cbor:"3,keyasint"`
}

// track is what is known of a person in one trait.
type track struct {
	// Picks holds their options, oldest first. The next three hold more about each of those rounds.
	Picks    []Option  `cbor:"1,keyasint,omitempty"`
	Others   []Option  `cbor:"2,keyasint,omitempty"` // the computer's options
	Cues     []cue     `cbor:"3,keyasint,omitempty"`
	Outcomes []outcome `cbor:"4,keyasint,omitempty"`
	// Gap is the cue that the rounds since their last option leave.
	Gap cue `cbor:"5,keyasint,omitempty"`
	// Weights holds how they differ from people in general in each pattern's cells.
	Weights weights `cbor:"6,keyasint,omitempty"`
	// Unusual is how much less than most they follow the priors.
	Unusual float64 `cbor:"7,keyasint,omitempty"`
	// Trust is each expert's share in the forecast.
	Trust []float64 `cbor:"8,keyasint,omitempty"`

	options int
}

// weights is fixed-point numbers, packed so that they take no decoding.
type weights []byte

const (
	weightSize = 2
	weightUnit = 1.0 / 4096
)

func (w weights) at(index int) float64 {
	return weightUnit * float64(int16(binary.BigEndian.Uint16(w[weightSize*index:])))
}

func (w weights) set(index int, weight float64) {
	units := max(math.MinInt16, min(math.MaxInt16, math.Round(weight/weightUnit)))
	binary.BigEndian.PutUint16(w[weightSize*index:], uint16(int16(units)))
}

// cue is what a player knows of a round, apart from the picks before it.
type cue uint8

// A gap is a run of rounds without the trait, as when a player is held. Someone who
// takes two picks in turn may count those rounds, so odd and even gaps are told apart.
const (
	noCue cue = iota
	opening
	oddGap
	evenGap
	cues
)

// outcome is how a round went for the person.
type outcome uint8

const (
	tied outcome = iota
	won
	lost
	outcomes
)

func outcomeOf(gain float64) outcome {
	const slight = 0.05
	switch {
	case gain > slight:
		return won
	case gain < -slight:
		return lost
	}
	return tied
}

// load starts afresh from what it cannot use, since a memory is only an aid.
func (g *Game) load(saved games.Memory) *memory {
	m := &memory{}
	if len(saved) == 0 || games.Decode(saved, m) != nil || !within(m.Credit, 0, mostCredit) {
		m = &memory{Credit: firstCredit}
	}
	for trait := range m.Tracks {
		t := &m.Tracks[trait]
		if t.options = g.Traits[trait].Options; !t.sound() {
			*t = track{options: t.options, Weights: make(weights, weightSize*cellsFor(t.options))}
			for _, e := range experts {
				t.Trust = append(t.Trust, e.trust)
			}
		}
	}
	return m
}

func (t *track) sound() bool {
	rounds := len(t.Picks)
	if len(t.Weights) != weightSize*cellsFor(t.options) || len(t.Trust) != len(experts) || t.Gap >= cues ||
		len(t.Others) != rounds || len(t.Cues) != rounds || len(t.Outcomes) != rounds {
		return false
	}
	if !within(t.Unusual, -mostUnusual, mostUnusual) || slices.ContainsFunc(t.Trust, func(share float64) bool { return !within(share, 1e-9, 1) }) {
		return false
	}
	return rounds == 0 || slices.Min(t.Picks) >= 1 && int(max(slices.Max(t.Picks), slices.Max(t.Others))) <= t.options &&
		slices.Max(t.Cues) < cues && slices.Max(t.Outcomes) < outcomes
}

// within is false for a NaN.
func within(value, least, most float64) bool { return least <= value && value <= most }

func (t *track) cue(round *Round) cue {
	if round.Opening {
		return opening
	}
	return t.Gap
}

func (t *track) learn(round *Round, trait int, picked, other Option, result outcome) {
	switch {
	case picked == 0 && t.Gap == oddGap:
		t.Gap = evenGap
	case picked == 0:
		t.Gap = oddGap
	default:
		now := t.situation(round, trait)
		now.correct(picked)
		t.Picks, t.Others = remember(t.Picks, picked), remember(t.Others, other)
		t.Cues, t.Outcomes = remember(t.Cues, now.cue), remember(t.Outcomes, result)
		t.Gap = noCue
	}
}

func remember[Fact any](past []Fact, latest Fact) []Fact {
	past = append(past, latest)
	return past[max(0, len(past)-kept):]
}

// ago returns the option of so many rounds ago, where 1 is the last, or zero if there is none.
func (t *track) ago(rounds int) Option {
	if rounds > len(t.Picks) {
		return 0
	}
	return t.Picks[len(t.Picks)-rounds]
}

// repeat returns the column in which the person picks as they last did, or -1.
func (m *memory) repeat(round *Round) int {
	var last Pick
	for trait, option := range round.Theirs[0] {
		if option != 0 {
			last[trait] = m.Tracks[trait].ago(1)
		}
	}
	return slices.Index(round.Theirs, last)
}

// step is how many options on from one the other is, going round.
func (t *track) step(from, to Option) int { return (int(to) - int(from) + t.options) % t.options }
