package console

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/chat"
)

var parsedLines = map[string]Line{
	"":                                  {},
	"  # a comment: [x]":                {},
	"bob:":                              {Speaker: "bob"},
	"alice: /hands challenge @bob duel": {Kind: Command, Speaker: "alice", Root: chat.Hands, Text: "challenge @bob duel"},
	"\ufeff@Alice :\t/HANDS-admin\r":    {Kind: Command, Speaker: "alice", Root: chat.Admin},
	"/hands":                            {Kind: Command, Root: chat.Hands},
	"Zoe\u0308 DM:thumb+index":          {Kind: Words, Speaker: "zoë", Direct: true, Text: "thumb+index"},
	"花子：[ Accept ]":                     {Kind: Press, Speaker: "花子", Text: "Accept"},
	"प्रिया: [1]":                       {Kind: Press, Speaker: "प्रिया", Text: "1"},
	"dm: :fist:":                        {Kind: Words, Direct: true, Text: ":fist:"},
	"fist :palm: 10":                    {Kind: Words, Text: "fist :palm: 10"},
	"bob: a\x1b[31mb\u202e\ufffc":       {Kind: Words, Speaker: "bob", Text: "a[31mb"},
	"wait 4m":                           {Kind: Wait, Wait: 4 * time.Minute},
	"Wait 1h30m":                        {Kind: Wait, Wait: 90 * time.Minute},
	"bob: wait 1.5 days 2 seconds":      {Kind: Wait, Speaker: "bob", Wait: 36*time.Hour + 2*time.Second},
}

func TestParse(t *testing.T) {
	for typed, want := range parsedLines {
		got, err := Parse(typed)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("Parse(%q): %v\n%s", typed, err, diff)
		}
	}
}

func TestParseSaysWhatToTypeInstead(t *testing.T) {
	for typed, want := range map[string]string{
		"/play thumb":                            "/hands help",
		"bob: [Accept":                           "[Accept]",
		"[]":                                     "[Accept]",
		"wait":                                   "wait 4m",
		"wait 4":                                 "wait 4m",
		"wait -4m":                               "wait 4m",
		"wait 5ms":                               "wait 4m",
		"wait 367d":                              "366d or less",
		"wait " + strings.Repeat("9", 400) + "s": "366d or less",
		"Handplay: hi":                           "such as alice",
		strings.Repeat("a", 33) + ": hi":         "shorter",
	} {
		if _, err := Parse(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%.40q) = %v, want advice with %q", typed, err, want)
		}
	}
}

func TestMentions(t *testing.T) {
	want := chat.Text{
		Body:     "\ufffc,\ufffc. not a@b.c but \ufffc",
		Mentions: []chat.User{{ID: "bob", Name: "bob"}, {ID: "élise", Name: "élise"}, {ID: "handplay", Name: "handplay", Bot: true, Self: true}},
	}
	if diff := cmp.Diff(want, Mentions("@Bob,@ÉLISE. not a@b.c but @handplay")); diff != "" {
		t.Error(diff)
	}
}

func FuzzParse(f *testing.F) {
	for typed := range parsedLines {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		line, err := Parse(typed)
		shown := line.Speaker + line.Text
		if err != nil {
			shown += err.Error()
		}
		if !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
			t.Fatalf("unprintable text in %+v, %v", line, err)
		}
		if line.Wait < 0 || line.Wait > longestWait || line.Speaker == botName || strings.Contains(line.Speaker, " ") {
			t.Fatalf("impossible line %+v", line)
		}
		if text := Mentions(line.Text); strings.Count(text.Body, chat.MentionMark) != len(text.Mentions) {
			t.Fatalf("marks and mentions differ in %+v", text)
		}
		if i, button, err := FindButton(sampleMessages, line.Text); err == nil && (button.Disabled || !slices.ContainsFunc(sampleMessages[i], func(b chat.Button) bool { return b.ID == button.ID })) {
			t.Fatalf("%q pressed %+v on message %d", line.Text, button, i)
		}
		if again, _ := Parse("\ufeff" + typed + "\r"); again != line {
			t.Fatalf("a BOM and a CR turn %+v into %+v", line, again)
		}
	})
}
