package picture

import (
	"slices"
	"testing"

	"github.com/rivo/uniseg"

	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/bot/prose"
	"handplay/games"
)

func TestPicturesHoldInEveryLanguage(t *testing.T) {
	chart, rounds := duelChart(t, nil), knockout(8, 5, entrant)
	rounds[0].Name = games.Say("event.quarter_finals", nil)
	for _, language := range locales.Languages {
		words := prose.In(chat.Locale(language.Tag))
		for _, p := range []*chat.Picture{
			Chart(words, chart), History(words, words.Text(games.Say("duel.title", nil)), season),
			Chances(words, rivals, [][]games.Percent{comeback, comeback}).Picture, Bracket(words, rounds).Picture,
		} {
			encoded(t, p)
			if at := slices.IndexFunc(p.Text, func(line string) bool { return uniseg.StringWidth(line) > columns }); at >= 0 {
				t.Errorf("%q is wider than a phone", p.Text[at])
			}
		}
		var moves []string
		for _, move := range chart.Moves {
			moves = append(moves, words.Text(move))
		}
		if len(slices.Compact(slices.Sorted(slices.Values(moves)))) < len(moves) {
			t.Errorf("two of the chart's headings are alike: %q", moves)
		}
	}
	for drawn := range glyphs.Range {
		if text := string(drawn.(letter).r); !canDraw(text) {
			t.Errorf("%q was drawn, which the font lacks", text)
		}
	}
}
