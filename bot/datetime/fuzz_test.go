package datetime_test

import (
	"errors"
	"testing"

	"handplay/bot/datetime"
)

func FuzzWhateverIsTypedOnlyAStartInRangeIsOffered(f *testing.F) {
	for _, seed := range []string{"fri 7", "14.02", "明日20時", "every mon-fri 7pm EST", "1 2 3 4 5 6 7 8 9 10 11 12", "mar mar mar a a a a am am am 1 1 1 ma ma ma", "9999w 9999d", "31 7pm on the 31st"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if len(typed) > 180 { // a start has at most 60 characters
			return
		}
		start, err := datetime.Reader{Now: wednesday, Languages: []string{"es", "ja"}}.Read(typed)
		starts := []datetime.Start{start}
		if question, asked := errors.AsType[*datetime.Question](err); asked {
			starts = question.Starts
		} else if err != nil {
			return
		}
		for _, start := range starts {
			if days := start.At.Sub(wednesday).Hours() / 24; days <= 0 || days > 90 {
				t.Errorf("%q is %v", typed, start.At)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, typed := range map[string]string{"plain": "tomorrow 8pm", "unreadable": "do di mi fr sa so ma lu ju vi pa pt sa ça pe cu ct am a 1 x"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = datetime.Reader{Now: wednesday, Languages: []string{"fr"}}.Read(typed)
			}
		})
	}
}
