package reader

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"handplay/games"
	"handplay/games/gametest"
	"handplay/games/solve"
)

// recordedPeople reads one person from each line of a file of r, p and s. Lines 1 and 2 played each other, and so on.
func recordedPeople(t *testing.T) (people [][]Option) {
	path := os.Getenv("HANDPLAY_THROWS")
	if path == "" {
		t.Skip("HANDPLAY_THROWS does not name a file of recorded throws, which have no licence to be kept here")
	}
	for line := range strings.FieldsSeq(string(gametest.Must(os.ReadFile(path)))) {
		var throws []Option
		for _, letter := range line {
			throws = append(throws, Option(1+strings.IndexRune("rps", letter)))
		}
		people = append(people, throws)
	}
	return people
}

var (
	threeSigns = Game{Traits: [traits]Trait{{Options: 3}}}
	throw      = &Round{
		Mine: []Pick{{1}, {2}, {3}}, Theirs: []Pick{{1}, {2}, {3}},
		Payoff:   [][]float64{{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}},
		Solution: solve.Solution{Row: solve.Even(3), Col: solve.Even(3)},
	}
)

// fitted names the patterns that have priors.
var fitted = []string{"option", "step lately", "step from 2 ago", "step from 4 ago", "run", "run of steps", "among last 3", "count in last 8"}

// fit sets the priors by gradient descent, so that they are the best place to start learning each person from.
func fit(people [][]Option) {
	const passes, rate = 6, 0.004
	priors = map[string][]float64{}
	for _, p := range patterns {
		if slices.Contains(fitted, p.name) {
			priors[p.name] = make([]float64, p.size(priorOptions))
		}
	}
	for pass := range passes {
		for _, throws := range people {
			slopes, person := map[*float64]float64{}, &threeSigns.load(nil).Tracks[0]
			for i, picked := range throws {
				now := person.situation(throw, 0)
				odds := now.byPatterns()
				odds[picked-1]--
				for c := range now.cells {
					if prior := priors[c.name]; prior != nil {
						slopes[&prior[c.place]] -= odds[c.option-1] * (1 + 60/float64(30+i)) // first impressions count most
					}
				}
				person.learn(throw, 0, picked, 0, tied)
			}
			for prior, slope := range slopes {
				*prior += rate / float64(1+pass) * (slope - *prior)
			}
		}
	}
}

// score adds the reader's wins less losses a throw against each person, overall and in their first 30.
type score struct{ all, first, people float64 }

func (s *score) play(people [][]Option) {
	random := gametest.Seeded(1)
	for _, throws := range people {
		var memory games.Memory
		for i, picked := range throws {
			row := threeSigns.Choose(throw, memory, games.Reader, random)
			memory = threeSigns.Learn(throw, memory, throw.Mine[row], Pick{picked})
			s.all += throw.Payoff[row][picked-1] / float64(len(throws))
			if i < 30 {
				s.first += throw.Payoff[row][picked-1] / 30
			}
		}
		s.people++
	}
}

func (s *score) check(t *testing.T) {
	all, first := s.all/s.people, s.first/s.people
	t.Logf("%.3f a throw, and %.3f in the first 30", all, first)
	if all < 0.2 || first < 0.13 {
		t.Error("want 0.2, and 0.13")
	}
}

func TestReadsRecordedPeople(t *testing.T) {
	var s score
	s.play(recordedPeople(t))
	s.check(t)
}

func TestReadsPeopleWhomThePriorsWereNotFittedTo(t *testing.T) {
	if testing.Short() {
		t.Skip("fitting takes a few seconds")
	}
	const folds = 4
	people, committed := recordedPeople(t), priors
	defer func() { priors = committed }()
	var s score
	for fold := range folds {
		var seen, unseen [][]Option
		for i, throws := range people {
			if i/2%folds == fold {
				unseen = append(unseen, throws)
			} else {
				seen = append(seen, throws)
			}
		}
		fit(seen)
		s.play(unseen)
	}
	s.check(t)
}

func TestPriorsFitTheRecordedThrows(t *testing.T) {
	if testing.Short() {
		t.Skip("fitting takes a second")
	}
	people, committed := recordedPeople(t), priors
	defer func() { priors = committed }()
	fit(people)
	for _, name := range fitted {
		if !slices.EqualFunc(committed[name], priors[name], func(a, b float64) bool { return math.Abs(a-b) < 0.001 }) {
			t.Errorf("want %q: {%s},", name, strings.ReplaceAll(strings.Trim(fmt.Sprintf("%.3f", priors[name]), "[]"), " ", ", "))
		}
	}
}
