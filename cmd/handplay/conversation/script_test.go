package conversation

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"handplay/adapters/console"
	"handplay/bot/button"
	"handplay/bot/chat"
)

// mostRounds bounds an "until" block.
const mostRounds = 200

var (
	steps    = sync.OnceValues(func() (*txtar.Archive, error) { return txtar.ParseFile("testdata/steps.txt") })
	variable = regexp.MustCompile(`\$\w+`)
	pressOn  = regexp.MustCompile(`^(.*\](?: .+)??) on (old )?(\$\w+|board|event|channel|\S+ dm)$`)
	onlyOn   = regexp.MustCompile(`^only ([a-z ]+): .+\n`)
)

func TestScripts(t *testing.T) {
	eachScript(t, func(t *testing.T, settings []setting, script string) {
		each(t, settings, func(w *world) {
			w.perform(script)
			if w.platform == onConsole.platform && !strings.Contains(script, "! together") {
				w.replayInOtherLanguages()
			}
		})
	})
}

// eachScript runs a test for every script, with the settings in which it can be played.
func eachScript(t *testing.T, test func(t *testing.T, settings []setting, script string)) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			script, settings := string(file.Data), everywhere
			if only := onlyOn.FindStringSubmatch(script); only != nil {
				script = "\n" + strings.TrimPrefix(script, only[0])
				settings = slices.DeleteFunc(slices.Clone(settings), func(s setting) bool { return !strings.Contains(only[1], s.platform) })
			}
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+file.Name, func(t *testing.T) { test(t, settings, script) })
		}
	}
}

func (w *world) perform(script string) {
	if s, ok := w.stage.(*discordStage); ok && strings.Contains(script, "! archive-channel") {
		s.useThreads()
	}
	w.run(linesOf("", script))
}

type scriptLine struct{ where, text string }

func linesOf(name, script string) (lines []scriptLine) {
	for i, text := range strings.Split(script, "\n") {
		if text = strings.TrimSpace(text); text != "" && text[0] != '#' {
			lines = append(lines, scriptLine{fmt.Sprintf("%sline %d", name, i+1), text})
		}
	}
	return lines
}

// play runs a script that a Go test has made.
func (w *world) play(format string, values ...any) {
	w.run(linesOf("", fmt.Sprintf(format, values...)))
}

func (w *world) run(lines []scriptLine) {
	for i := 0; i < len(lines); i++ {
		text := lines[i].text
		w.line = lines[i].where + ": " + text
		word, rest, _ := strings.Cut(text, " ")
		refusalFollows := i+1 < len(lines) && strings.HasPrefix(lines[i+1].text, "? refused")
		switch {
		case opensBlock(text):
			body := w.block(lines[i+1:])
			i += len(body) + 1
			w.runBlock(word, rest, body)
		case word == "do":
			w.do(strings.Fields(rest))
		case word == "?":
			if fault := w.check(rest); fault != "" && !w.awaitsTranslation(rest) {
				w.fail("%s", fault)
			}
		case word == "!":
			w.tape.lines = append(w.tape.lines, lines[i])
			w.direct(rest, refusalFollows)
		default:
			w.tape.lines = append(w.tape.lines, lines[i])
			w.speak(text, refusalFollows, func() { w.send(text) })
		}
	}
}

func opensBlock(text string) bool {
	word, _, _ := strings.Cut(text, " ")
	return slices.Contains([]string{"if", "for", "repeat", "until"}, word)
}

func (w *world) block(lines []scriptLine) []scriptLine {
	depth := 1
	for i, line := range lines {
		if opensBlock(line.text) {
			depth++
		} else if line.text == "end" {
			if depth--; depth == 0 {
				return lines[:i]
			}
		}
	}
	w.fail("the block has no end")
	return nil
}

func (w *world) runBlock(kind, rest string, body []scriptLine) {
	switch kind {
	case "if":
		if slices.Contains(strings.Fields(rest), w.platform) {
			w.run(body)
		}
	case "repeat":
		for i := range w.number(rest) {
			w.run(bind(body, []string{"n"}, []string{strconv.Itoa(i + 1)}))
		}
	case "for":
		names, values, _ := strings.Cut(rest, " in ")
		for value := range strings.SplitSeq(values, " | ") {
			w.run(bind(body, strings.Split(names, ", "), strings.Split(value, ", ")))
		}
	case "until":
		for round := 0; w.check(rest) != ""; round++ {
			if round == mostRounds {
				w.fail("it never came about: %s", rest)
			}
			w.run(body)
		}
	}
}

func (w *world) do(words []string) {
	archive, err := steps()
	w.must(err)
	for _, step := range archive.Files {
		if heading := strings.Fields(step.Name); heading[0] == words[0] && len(heading) == len(words) {
			w.run(bind(linesOf(w.line+" → ", string(step.Data)), heading[1:], words[1:]))
			return
		}
	}
	w.fail("there is no such step")
}

// bind fills in some variables.
func bind(lines []scriptLine, names, values []string) []scriptLine {
	bound := slices.Clone(lines)
	for i := range bound {
		bound[i].text = variable.ReplaceAllStringFunc(bound[i].text, func(found string) string {
			if at := slices.Index(names, found[1:]); at >= 0 {
				return values[at]
			}
			return found
		})
	}
	return bound
}

// withIDs spells each kept board as its id.
func (w *world) withIDs(text string) string {
	return variable.ReplaceAllStringFunc(text, func(found string) string { return fmt.Sprint(w.keptAs(found).id) })
}

func (w *world) keptAs(name string) *message {
	m := w.kept[name]
	if m == nil {
		w.fail("nothing was kept as %s", name)
	}
	return m
}

func (w *world) number(text string) int {
	number, err := strconv.Atoi(text)
	w.must(err)
	return number
}

// speak plays a person's line, and all that follows from it.
func (w *world) speak(text string, noteStore bool, send func()) {
	w.wait(w.pace)
	w.begin(text)
	if w.storedBefore = ""; noteStore {
		w.storedBefore, _ = w.stored()
	}
	send()
	w.catchUp()
}

// begin starts a new beat.
func (w *world) begin(text string) {
	w.beat++
	w.transcript = append(w.transcript, "> "+text)
}

// send plays a line, and does not wait for its answer.
func (w *world) send(text string) {
	var among []*message
	if on := pressOn.FindStringSubmatch(text); on != nil {
		if text = on[1]; on[2] != "" {
			among = []*message{w.keptAs(on[3])}
		} else {
			among = w.subject(on[3])
		}
	}
	line, err := console.Parse(w.withIDs(text))
	w.must(err)
	w.speaker = cmp.Or(line.Speaker, w.speaker)
	switch {
	case line.Kind == console.Wait:
		w.wait(line.Wait)
	case line.Kind == console.Press:
		if among == nil {
			among = filter(w.showing, func(m *message) bool {
				return m.isDM() == line.Direct && (m.isDM() || m.place == w.here) && (m.isPublic() || m.reader == w.speaker)
			})
		}
		w.pressAmong(among, line)
	case line.Kind == console.Words && !line.Direct:
		line.Kind, line.Root, line.Text = console.Command, chat.Hands, "play "+line.Text
		fallthrough
	default:
		w.stage.say(w.speaker, line)
	}
}

// labelOf finds a button by its id's action, and after a space its argument.
func (w *world) labelOf(messages []*message, meaning string) string {
	action, arg, _ := strings.Cut(meaning, " ")
	for _, m := range messages {
		for _, b := range m.buttons {
			if id, _ := button.Decode(b.ID); id.Action == button.Action(action) && (arg == "" || id.Arg == arg) {
				return b.Label
			}
		}
	}
	w.fail("no button means %s", meaning)
	return ""
}

func (w *world) pressAmong(messages []*message, line console.Line) {
	slices.Reverse(messages)
	if w.replaying != nil {
		w.pressAsTaped(messages, line)
		return
	}
	if meaning, byID := strings.CutPrefix(line.Text, ":"); byID {
		line.Text = w.labelOf(messages, meaning)
	}
	buttons := make([][]chat.Button, len(messages))
	for i, m := range messages {
		if line.Answer == "" || m.menus != nil {
			buttons[i] = m.buttons
		}
	}
	at, button, err := console.FindButton(buttons, line.Text)
	w.must(err)
	line.Answer = w.inAnyLanguage(messages[at], button.ID, line.Answer)
	w.tape.presses = append(w.tape.presses, tapedPress{at, slices.IndexFunc(buttons[at], func(b chat.Button) bool { return b.ID == button.ID }), line.Answer})
	if w.pseudo != nil {
		line.Text = w.pseudo.labels[button.Label]
	}
	w.use(messages[at], button, line)
}
