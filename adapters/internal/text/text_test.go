package text_test

import (
	"testing"

	"handplay/adapters/internal/text"
)

func TestClipCutsBetweenCharacters(t *testing.T) {
	for whole, want := range map[string]string{"éééé": "éééé", "abcde": "abc…", "👍👍": "👍👍", "👍👍a": "👍…"} {
		if got := text.Clip(whole, 4); got != want {
			t.Errorf("%q gives %q, want %q", whole, got, want)
		}
	}
}
