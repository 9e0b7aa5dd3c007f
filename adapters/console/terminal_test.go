package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"handplay/bot/chat"
)

var escapeOrRune = regexp.MustCompile(`(?s)\x1b\[(\??\d*)([A-Za-z])|.`)

// afterward plays a terminal's output, and returns its main screen with all the scrollback.
func afterward(output string) string {
	output = regexp.MustCompile(`(?s)\x1b\[\?1049h.*?\x1b\[\?1049l`).ReplaceAllString(output, "")
	rows := []string{""}
	for _, token := range escapeOrRune.FindAllStringSubmatch(output, -1) {
		count, _ := strconv.Atoi(token[1])
		switch {
		case token[2] == "A":
			rows = rows[:len(rows)-max(count, 1)]
		case token[2] == "J", token[2] == "K":
			rows[len(rows)-1] = ""
		case token[0] == "\n":
			rows = append(rows, "")
		case token[2] == "" && token[0] != "\r":
			rows[len(rows)-1] += token[0]
		}
	}
	return strings.Join(rows, "\n")
}

// typeAt plays a game in which "thumb" needs a target, "pinky" is taken at once, and all else is refused.
func typeAt(t *testing.T, lines ...string) (*puppet, *terminal, string) {
	p := newPuppet(t, mapVault{})
	board := p.post("1", card("Round 1", chat.Live, "pinky", "thumb", "Rules"))
	p.react = func(in chat.Input) {
		said := ""
		switch action := in.Action.(type) {
		case chat.Press:
			said = string(action.Button)
		case chat.Typed:
			said = action.Text.Body
		case chat.CommandLine:
			said = strings.TrimPrefix(action.Text.Body, "play ")
		}
		switch said {
		case rulesID, "help":
			must(in.Reply.Private(t.Context(), card("How to play", chat.Neutral)))
		case "thumb":
			must(in.Reply.Private(t.Context(), card("SECRET question", chat.Neutral, "SECRET one", "SECRET two")))
		case "pinky", "SECRET two":
			must(in.Reply.Private(t.Context(), card("SECRET taken", chat.Neutral)))
			must(p.console.PostDirect(t.Context(), in.User.ID, "k", card("SECRET in a DM", chat.Live, "pinky")))
			locked := card("locked in", chat.Live, "pinky", "thumb", "Rules")
			locked.Sections[0].Lines = []chat.Line{{chat.Mention{ID: "bob"}}}
			if err := p.console.Edit(t.Context(), board, locked); err != nil {
				t.Error(err)
			}
		default:
			must(in.Reply.Private(t.Context(), card("SECRET refusal", chat.Neutral)))
		}
	}
	session, opening, err := p.console.Begin(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	size := func() (int, int, error) { return 80, 24, nil }
	screen := newTerminal(session, strings.NewReader(strings.Join(lines, "\r")+"\r"), &out, size, false)
	if err := screen.run(t.Context(), opening); err != nil {
		t.Fatal(err)
	}
	return p, screen, out.String()
}

func TestNoPickStaysOnTheScreenOrInTheHistory(t *testing.T) {
	picks := []string{
		"alice: [1]", "alice: [pin]", "alice: pinky", "bob dm: pinky", "/hands PLAY pinky", "/play pinky", "/hands paly pinky",
		"[pinky", "[pinkie]", "alice: thum", "alice: [2]", "[9]", "[2]", strings.Repeat("pinky ", 40),
	}
	_, screen, output := typeAt(t, append(picks, "alice: [Rules]", "/hands help")...)
	left := afterward(output)
	// A board names every gesture, and nothing else may.
	rest := strings.ReplaceAll(left, "[1] pinky  [2] thumb", "")
	if regexp.MustCompile(`SECRET|pin|thum|\[[29]\]|> .*\[1\]`).MatchString(rest) || strings.Count(left, secretMask) != len(picks) || strings.Count(left, "How to play") != 2 {
		t.Errorf("the screen is left as:\n%s", left)
	}
	if want := []string{"alice: [Rules]", "/hands help"}; !slices.Equal(screen.history.lines, want) {
		t.Errorf("the history is %q, want %q", screen.history.lines, want)
	}
	if !strings.Contains(output, "SECRET refusal") || !strings.Contains(output, "SECRET question") || strings.Contains(output, "SECRET taken") {
		t.Error("a refusal and a question should be shown aside, and a pick that was taken not at all")
	}
}

func TestAForgottenNameShowsNobodyTheLastPlayersAnswer(t *testing.T) {
	if _, _, output := typeAt(t, "alice: pinky", "index"); strings.Contains(output, "SECRET") || !strings.Contains(output, "with your name") {
		t.Errorf("the terminal showed:\n%s", output)
	}
	if _, _, output := typeAt(t, "alice: pinky", "alice: index"); !strings.Contains(output, "SECRET refusal") {
		t.Errorf("the terminal showed:\n%s", output)
	}
}

func TestANumberPressesWhatIsOnTheScreen(t *testing.T) {
	for want, lines := range map[chat.ButtonID][]string{
		"SECRET two": {"[thumb]", "[9]", "[2]"},
		rulesID:      {"[thumb]", "", "[3]"},
	} {
		p, _, _ := typeAt(t, lines...)
		if got := p.last().Action.(chat.Press).Button; got != want {
			t.Errorf("%q pressed %q, want %q", lines, got, want)
		}
	}
}

func TestANumberThatIsNoMoveIsToldHowToPress(t *testing.T) {
	p, screen, output := typeAt(t, "2")
	if _, pressed := p.last().Action.(chat.Press); pressed || !strings.Contains(output, "its number in brackets") {
		t.Errorf("the bot got %+v, and the terminal showed:\n%s", p.last().Action, output)
	}
	if left := afterward(output); !strings.Contains(left, "alice: "+secretMask) || len(screen.history.lines) > 0 {
		t.Errorf("the history is %q, and the screen is left as:\n%s", screen.history.lines, left)
	}
	if _, _, output := typeAt(t, "5 15"); strings.Contains(output, "its number in brackets") {
		t.Errorf("two numbers name no button, yet the terminal showed:\n%s", output)
	}
}
