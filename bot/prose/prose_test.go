package prose

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/chat"
	"handplay/games"
)

func TestWhatPeopleWriteStaysText(t *testing.T) {
	const hostile = "*`{{.Target}}\x00Target\x00"
	words, alice := In(""), chat.Mention{ID: "1", Name: hostile}
	words.Seats = []chat.Span{alice}
	got := words.Line(games.Say("duel.hit", games.Args{"Source": games.Seat(1), "Target": games.Seat(2), "Damage": games.Literal(hostile)}))
	if diff := cmp.Diff(chat.Line{alice, chat.Plain(" hit seat 2 for " + hostile + ".")}, got); diff != "" {
		t.Error(diff)
	}
}

func TestArgumentsTakeTheStyleAroundThem(t *testing.T) {
	got := In("").Line(games.Say("admin.rule_changed", games.Args{"Rule": games.Literal("hp"), "Value": games.Say("rule.none", nil), "Before": games.Int(3)}))
	if diff := cmp.Diff(chat.Line{chat.Code("hp"), chat.Plain(" is now "), chat.Strong("none"), chat.Plain(" (it was 3).")}, got); diff != "" {
		t.Error(diff)
	}
}

func TestValuesInEnglish(t *testing.T) {
	for want, value := range map[string]games.Value{
		"a":                                  games.Literals(games.And, []string{"a"}),
		"a, b or c":                          games.Literals(games.Or, []string{"a", "b", "c"}),
		"1, 2, 3, 4, 5, 6 and 7th":           games.And.Of(games.Int(1), games.Int(2), games.Int(3), games.Int(4), games.Int(5), games.Int(6), games.Ordinal(7)),
		"2nd · 21":                           games.Facts.Of(games.Ordinal(2), games.Ordinal(21)),
		"1h30m":                              games.Period(90 * time.Minute),
		"72h10s":                             games.Period(72*time.Hour + 10*time.Second),
		"0s":                                 games.Period(0),
		"0% → 1% → 99% → 100%":               games.ListOf(games.Arrows, []games.Percent{0, 0.001, 0.999, 1}),
		`"` + strings.Repeat("é", 39) + `…"`: games.Quote(strings.Repeat("é", 41)),
	} {
		if got := In("").Join(games.Facts.Of(value)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestExplainKeepsWhatSurroundsARefusal(t *testing.T) {
	err := Explain(fmt.Errorf("line 3: %w", games.Refuse("game.turn", games.Args{"Player": games.Seat(2)})))
	if got := err.Error(); got != "line 3: It is seat 2's turn." {
		t.Errorf("got %q", got)
	}
}

func TestAQuotedCommandKnowsItsOptions(t *testing.T) {
	for text, want := range map[string]chat.Span{
		"/hands challenge duel @bob hp=3 clock=1m": chat.Usage{Name: chat.CmdChallenge, Args: []chat.Argument{
			{Option: chat.OptGame, Value: "duel"}, {Option: chat.OptOpponent, Value: "@bob"}, {Option: chat.OptRules, Value: "hp=3 clock=1m"},
		}},
		"/hands leaderboard season:2": chat.Usage{Name: chat.CmdLeaderboard, Args: []chat.Argument{{Option: chat.OptSeason, Value: "2"}}},
		"/hands-admin end":            chat.Usage{Name: chat.CmdEnd},
		"/hands end":                  chat.Code("/hands end"),
		"/hands forget me":            chat.Code("/hands forget me"),
		"/hands rules [game]":         chat.Code("/hands rules [game]"),
		"/hands":                      chat.Code("/hands"),
	} {
		got := In("").Line(games.Say("format.code", games.Args{"Text": games.Literal(text)}))
		if diff := cmp.Diff(chat.Line{want}, got); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}
