package slack

import (
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot/chat"
)

func TestParseText(t *testing.T) {
	const mark = chat.MentionMark
	for _, c := range []struct {
		text, body string
		named      []namedUser
	}{
		{"challenge\u00a0<@U1|bob> <@W2>", "challenge " + mark + " " + mark, []namedUser{{"U1", "bob"}, {"W2", ""}}},
		{"a &amp;&amp; b &lt;3 &amp;lt;", "a && b <3 &lt;", nil},
		{"&lt;@U1&gt; " + mark, "<@U1> ", nil},
		{"<http://pizza.com|pizza.com> <https://a.example/?x=1&amp;y=2>", "pizza.com https://a.example/?x=1&y=2", nil},
		{"<mailto:a@b.example|a@b.example> <tel:5101520|5 10 15 20>", "a@b.example 5 10 15 20", nil},
		{"<!here> <!channel|@channel> <!subteam^S1|@team> <#C1|games> <#C2|>", "@here @channel @team #games #C2", nil},
		{":fist::skin-tone-3: `palm`", ":fist::skin-tone-3: `palm`", nil},
	} {
		if body, named := parseText(c.text); body != c.body || !slices.Equal(named, c.named) {
			t.Errorf("%q gives %q and %v", c.text, body, named)
		}
	}
}

func FuzzParseText(f *testing.F) {
	f.Add("a <@U1|b" + chat.MentionMark + "> &lt;<#C1|x><!here>")
	f.Fuzz(func(t *testing.T, text string) {
		body, named := parseText(strings.ToValidUTF8(text, "")) // as JSON leaves it
		if marks := strings.Count(body, chat.MentionMark); marks != len(named) {
			t.Errorf("%d marks for %d mentions", marks, len(named))
		}
	})
}

func TestTimeOfKeepsMicroseconds(t *testing.T) {
	otherwise := time.Unix(7, 0)
	for ts, want := range map[string]time.Time{
		"1355517523.000005": time.Unix(1355517523, 5000),
		"1355517523.5":      time.Unix(1355517523, 5e8),
		"1355517523":        time.Unix(1355517523, 0),
		"":                  otherwise,
		"soon":              otherwise,
	} {
		if got := timeOf(ts, otherwise); !got.Equal(want) {
			t.Errorf("%q gives %v", ts, got)
		}
	}
}
