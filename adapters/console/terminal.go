package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"

	"handplay/adapters/internal/words"
)

const (
	// The alternate screen has no scrollback, and leaves no trace when it is left.
	enterAlternate = "\x1b[?1049h\x1b[H\x1b[2J"
	leaveAlternate = "\x1b[?1049l"
	eraseLine      = "\r\x1b[K"
	eraseRowsAbove = "\x1b[%dA\r\x1b[J"
	secretMask     = "••••••"
	historyLength  = 200
)

// terminal is a screen that two people can share. Nothing that may name a pick
// stays on it: such a line is masked, and its private answers are either left
// out, when the board shows that it was taken, or shown aside until the next line.
type terminal struct {
	session *Session
	editor  *term.Terminal
	out     io.Writer
	size    func() (width, height int, err error)
	history history
	painter

	// aside holds the answers on the alternate screen, while that is showing.
	aside []write
	// held is what came for the main screen meanwhile.
	held strings.Builder
	// handedOver is set from a pick against another person until a line names its speaker.
	handedOver bool
}

func newTerminal(session *Session, in io.Reader, out io.Writer, size func() (int, int, error), colour bool) *terminal {
	t := &terminal{session: session, out: out, size: size, painter: painter{colour: colour, width: 80}}
	t.editor = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "")
	t.editor.History = &t.history
	return t
}

func (t *terminal) run(ctx context.Context, opening Output) error {
	if err := errors.Join(t.prepare(), t.print(t.greeting(t.session.console.config.Games))); err != nil {
		return err
	}
	err := t.session.converse(ctx, t, opening)
	// The editor would draw a half-typed line again, so this goes round it.
	_, last := io.WriteString(t.out, eraseLine+strings.ReplaceAll(t.leaveAside(), "\n", "\r\n"))
	return errors.Join(err, last)
}

func (t *terminal) prompt() string { return string(t.session.speaker) + "> " }

// prepare readies the editor for the next line.
func (t *terminal) prepare() error {
	t.editor.SetPrompt(t.paint(t.prompt(), bold))
	if width, height, err := t.size(); err == nil && width > 0 {
		t.width = width
		return t.editor.SetSize(width, height)
	}
	return nil
}

// readLine erases what was typed; answer prints it again, unless it is secret.
func (t *terminal) readLine() (string, error) {
	line, err := t.editor.ReadLine()
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintf(t.editor, eraseRowsAbove, words.Width(t.prompt()+line)/t.width+1)
	return line, err
}

func (t *terminal) print(text string) error {
	if t.aside != nil {
		t.held.WriteString(text)
		return nil
	}
	if text == "" {
		return nil
	}
	_, err := io.WriteString(t.editor, text)
	return err
}

// leaveAside returns what brings back the main screen, up to date.
func (t *terminal) leaveAside() string {
	if t.aside == nil {
		return ""
	}
	defer t.held.Reset()
	t.aside = nil
	return leaveAlternate + t.held.String()
}

func (t *terminal) answer(ctx context.Context, typed string) error {
	earlier := t.aside
	if err := t.print(t.leaveAside()); err != nil {
		return err
	}
	switch strings.ToLower(strings.TrimSpace(typed)) {
	case "quit", "exit":
		return io.EOF
	case "help", "?":
		wipe(earlier)
		return t.print(t.greeting(t.session.console.config.Games))
	}
	out, err := t.session.Feed(ctx, typed)
	if err != nil {
		return err
	}
	line, _ := Parse(typed) // Feed has answered any mistake
	if isNumber(line) && !slices.ContainsFunc(out.writes, write.isBoard) {
		out.writes = append(out.writes, t.bracketsHint(out.secret))
	}
	if err := errors.Join(t.echo(typed, line, out.secret), t.show(out), t.prepare()); err != nil {
		return err
	}
	t.handedOver = t.handedOver && line.Speaker == ""
	wipe(earlier)
	return t.answerInPrivate(out, earlier)
}

func isNumber(line Line) bool {
	return line.Kind == Words && isDigits(line.Text)
}

func isDigits(text string) bool { return strings.TrimFunc(text, unicode.IsDigit) == "" }

// bracketsHint follows a number that was not taken as a move. Pressing its button could play a guess, since digits can be moves.
func (t *terminal) bracketsHint(secret bool) write {
	hint := textRow("To press a numbered button, put its number in brackets, as in [1].", "")
	return write{message: &message{Reader: t.session.speaker, Rows: []row{hint}, secret: secret}, answer: true}
}

// answerInPrivate deals with the answers that show leaves out. Those that were aside before are earlier.
func (t *terminal) answerInPrivate(out Output, earlier []write) error {
	speaker := t.session.speaker
	answers := slices.DeleteFunc(slices.Clone(out.writes), func(w write) bool { return !w.secret })
	switch {
	case !out.secret:
		return nil
	case slices.ContainsFunc(out.writes, write.isBoard):
		board := t.session.transcript.liveBoard(speaker)
		t.handedOver = board != nil && board.mentionsOtherThan(speaker)
		return nil
	case len(answers) == 0:
		return nil
	case t.handedOver:
		// The next player may have forgotten their name, and would be shown the last one's pick.
		return t.print(t.note("Nothing was played. Start the line with your name, as in " + string(speaker) + ": [1]"))
	case !hasButtons(answers) && hasButtons(earlier) && earlier[0].Reader == speaker && !answers[0].edit:
		answers = append(earlier[:1], answers...) // a slip leaves the private question standing
	}
	return t.showAside(answers)
}

func hasButtons(writes []write) bool {
	return slices.ContainsFunc(writes, func(w write) bool { return len(w.buttons()) > 0 })
}

func wipe(writes []write) {
	for _, w := range writes {
		w.wiped = true
	}
}

func (t *terminal) echo(typed string, line Line, secret bool) error {
	typed = strings.TrimSpace(printable(typed))
	switch {
	case typed == "":
		return nil
	case secret:
		typed = string(t.session.speaker) + ": " + secretMask
	default:
		t.history.remember(typed)
		if line.Speaker == "" && line.Kind != Wait && line.Kind != Blank && !line.Direct {
			typed = string(t.session.speaker) + ": " + typed
		}
	}
	return t.print("\n" + t.paint("> "+typed, faint) + "\n")
}

func (t *terminal) show(out Output) error {
	var text strings.Builder
	var shown []write
	for _, w := range out.writes {
		switch {
		case len(w.Rows) == 0: // deleted
		case w.isBoard() || w.answer && !w.secret:
			text.WriteString(t.message(w.message, w.time))
			shown = append(shown, w)
		case !w.answer && !w.edit:
			text.WriteString(t.note(w.audience() + " got a DM, and may also pick there: " + string(w.Reader) + " dm: [1]"))
			fallthrough
		default:
			w.wiped = true
		}
	}
	if hasButtons(shown) {
		text.WriteString(t.note("Type [1] or a [label] to press. To speak as bob, start with bob:"))
	}
	return t.print(text.String())
}

func (t *terminal) showAside(answers []write) error {
	text, now := enterAlternate, t.session.console.Now()
	if board := t.session.transcript.liveBoard(t.session.speaker); board != nil && !hasButtons(answers) {
		text += t.message(board, now)
	}
	for _, w := range answers {
		w.wiped = false
		text += t.message(w.message, now)
	}
	err := t.print(text + t.note("For "+string(t.session.speaker)+" alone. It goes at your next line, or at Enter."))
	t.aside = answers
	return err
}

// history is the lines that the arrow keys bring back, oldest first.
type history struct{ lines []string }

// Add keeps nothing, as it is called before anyone knows whether the line is secret.
func (h *history) Add(string)      {}
func (h *history) Len() int        { return len(h.lines) }
func (h *history) At(i int) string { return h.lines[len(h.lines)-1-i] }

func (h *history) remember(line string) {
	h.lines = append(h.lines[max(0, len(h.lines)-historyLength+1):], line)
}
