package console

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/chat"
)

type mapVault map[string][]byte

func (v mapVault) Get(_ context.Context, key string) ([]byte, error) { return v[key], nil }
func (v mapVault) Put(_ context.Context, key string, value []byte) error {
	v[key] = value
	return nil
}

// puppet is a bot that does what its test says.
type puppet struct {
	t       *testing.T
	console *Console
	inputs  []chat.Input
	react   func(chat.Input)
	alarms  []time.Time
}

func (p *puppet) Submit(input chat.Input) {
	p.inputs = append(p.inputs, input)
	if p.react != nil {
		p.react(input)
	}
}

func (p *puppet) Settle(context.Context) error {
	for ; len(p.alarms) > 0 && !p.alarms[0].After(p.console.Now()); p.alarms = p.alarms[1:] {
		p.post("alarm"+p.alarms[0].Format("1504"), card("alarm at "+p.console.Now().Format(time.TimeOnly), chat.Neutral))
	}
	return nil
}

func (p *puppet) NextDue(context.Context) (time.Time, bool, error) {
	if len(p.alarms) == 0 {
		return time.Time{}, false, nil
	}
	return p.alarms[0], true, nil
}

func (p *puppet) post(key string, card chat.Card) chat.Message {
	return must(p.console.Post(p.t.Context(), channel, key, card))
}

func (p *puppet) last() chat.Input { return p.inputs[len(p.inputs)-1] }

// pipe runs the console over the lines, and returns what it printed.
func (p *puppet) pipe(lines string) string {
	var out strings.Builder
	if err := p.console.Run(p.t.Context(), p, strings.NewReader(lines), &out); err != nil {
		p.t.Fatal(err)
	}
	return out.String()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var noon = time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC)

func newPuppet(t *testing.T, vault mapVault) *puppet {
	config := Config{Vault: vault, Clock: func() time.Time { return noon }, Folder: t.TempDir(), Games: []string{"duel"}}
	return &puppet{t: t, console: must(New(t.Context(), config))}
}

func card(title string, tone chat.Tone, labels ...string) chat.Card {
	card := chat.Card{Title: title, Tone: tone}
	if labels != nil {
		card.Sections = []chat.Section{{Buttons: [][]chat.Button{buttons(labels...)}}}
	}
	return card
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLinesBecomeInputs(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.pipe("\ufeff/hands help\r\n\r\n# note\nBob: thumb @carol\ndm: ✊\nalice dm: /hands practice")
	var got strings.Builder
	ids := map[string]bool{}
	for _, in := range p.inputs {
		fmt.Fprintf(&got, "%s %q %s %t %T%v\n", in.User.ID, in.Server, in.Channel, in.Direct(), in.Action, in.Action)
		ids[in.ID] = true
	}
	expect(t, got.String(), `alice "console" games false chat.CommandLine{hands help}
bob "console" games false chat.CommandLine{hands play thumb @carol}
bob "" dm:bob true chat.Typed{✊}
alice "" dm:alice true chat.CommandLine{hands practice}
`)
	if len(ids) != len(p.inputs) {
		t.Error("two inputs share an id")
	}
}

func TestAForgottenColonPlaysNothing(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.pipe("/hands challenge @bob\nBob thumb\nbob [Accept]\nalice: bob thumb")
	if len(p.inputs) != 2 {
		t.Errorf("only the first and last lines should reach the bot: %+v", p.inputs)
	}
}

func TestAnOverlongLineReachesTheBotAndEndsNothing(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.pipe(strings.Repeat("x", 5*longestLine) + "\n/hands help\n")
	if len(p.inputs) != 2 || len(p.inputs[0].Action.(chat.CommandLine).Text.Body) < 2001 {
		t.Fatalf("got %d inputs, want the long one and the next", len(p.inputs))
	}
}

func TestOutputIsPlainAndInAFixedOrder(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.react = func(in chat.Input) {
		p.post("1", card("ping", chat.Neutral))
		p.post("10", card("second", chat.Live, "go", "-stop"))
		must(p.console.PostDirect(t.Context(), "bob", "k", card("for bob", chat.Live)))
		p.post("9", card("first", chat.Live, "go"))
		must(p.console.PostDirect(t.Context(), "alice", "k", card("for alice", chat.Live)))
		must(in.Reply.Private(t.Context(), chat.Card{
			Sections: []chat.Section{{Lines: []chat.Line{{
				chat.Mention{ID: "bob"}, chat.Plain(" \x1b[2J\n#games \u009b"), chat.Deadline(noon.Add(179 * time.Second)),
			}}}},
			Picture: &chat.Picture{Text: []string{"  a b"}},
		}))
	}
	expect(t, p.pipe("/hands\n"), `@alice @bob [2J #games in 3 minutes
@alice   a b
@alice for alice
@bob for bob
#games first
#games [go]
#games second
#games [go] (stop)
#games ping
`)
}

func TestPeoplePressOnlyWhatTheyCanSee(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.react = func(in chat.Input) {
		if _, isCommand := in.Action.(chat.CommandLine); isCommand {
			must(in.Reply.Private(t.Context(), card("sure?", chat.Neutral, "Confirm")))
		}
	}
	out := p.pipe("alice: /hands forget\nbob: [Confirm]\nalice dm: [Confirm]\nalice: [Confirm]\n")
	if len(p.inputs) != 2 || p.last().Action != (chat.Press{Button: "Confirm", On: chat.Private}) || !strings.Contains(out, "@bob There is no button") {
		t.Errorf("inputs %+v, output:\n%s", p.inputs, out)
	}
}

func TestOpenBoardsAloneOutlastARun(t *testing.T) {
	vault := mapVault{}
	first := newPuppet(t, vault)
	open := first.post("1", card("open", chat.Live, "thumb"))
	over := first.post("2", card("carol plays", chat.Live, "index"))
	must(first.console.PostDirect(t.Context(), "bob", "k", card("you picked pinky", chat.Live, "thumb")))
	first.react = func(chat.Input) {
		if err := first.console.Edit(t.Context(), over, card("carol won", chat.Done, "Rematch")); err != nil {
			t.Error(err)
		}
	}
	first.pipe("/hands resign\nwait 2h\n")
	for key, value := range vault {
		if text := string(value); strings.Contains(text, "pinky") || strings.Contains(text, "carol") {
			t.Errorf("%s keeps %s", key, value)
		}
	}

	second := newPuppet(t, vault)
	expect(t, second.pipe("bob: [thumb]\n"), "#games open\n#games [thumb]\n")
	if in := second.last(); in.Action != (chat.Press{Button: "thumb", Message: open, Current: true}) || !in.Time.Equal(noon.Add(2*time.Hour)) {
		t.Errorf("after the restart, the press was %+v", in)
	}
}

func TestWaitStopsAtEachThingDue(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.alarms = []time.Time{noon.Add(90 * time.Second), noon.Add(3 * time.Minute), noon.Add(5 * time.Minute)}
	expect(t, p.pipe("wait 4m\n"), "#games alarm at 12:01:30\n#games alarm at 12:03:00\n")
	if want := noon.Add(4 * time.Minute); !p.console.Now().Equal(want) {
		t.Errorf("the clock is at %v, want %v", p.console.Now(), want)
	}
}

func TestFilesAreSavedAndNeverOverwritten(t *testing.T) {
	p := newPuppet(t, mapVault{})
	p.react = func(in chat.Input) {
		must(in.Reply.Private(t.Context(), chat.Card{File: &chat.File{Name: "../results.csv", Data: fmt.Append(nil, len(p.inputs))}}))
	}
	expect(t, p.pipe("/hands-admin export\n/hands-admin export\n"), "@alice Saved as results.csv\n@alice Saved as results-2.csv\n")
	expect(t, string(must(os.ReadFile(filepath.Join(p.console.config.Folder, "results.csv")))), "1")
}
