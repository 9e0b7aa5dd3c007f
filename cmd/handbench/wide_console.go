package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

const consoleName = "console"

// consoleStage takes each printed line for a message.
type consoleStage struct {
	feed *feed
	dir  string
	keys io.Writer
	// partial is the start of a line that the console is still printing.
	partial string
}

// consoleLabels is what the console's users type for a button, since it shows no ids. A move goes by its name, and a target by its place.
var consoleLabels = map[button.Action]string{
	button.Accept: "Accept", button.Decline: "Decline", button.Cancel: "Cancel", button.Join: "Join", button.Leave: "Leave",
	button.Start: "Start", button.AddComputer: "Add computer", button.Hint: "Hint", button.Resign: "Resign", button.Rematch: "Rematch",
	button.Share: "Share", button.Review: "Review", button.Page: "1", button.Play: "1", button.ConfirmResign: "Confirm", button.ConfirmForget: "Confirm",
	button.ConfirmSeason: "Confirm", button.ConfirmVoid: "Confirm", button.ConfirmVoidPlayer: "Confirm", button.ConfirmEnd: "Confirm",
}

var savedFile = regexp.MustCompile(`[\w.-]+\.csv`)

// Write takes what the console prints.
func (s *consoleStage) Write(printed []byte) (int, error) {
	lines := strings.Split(s.partial+string(printed), "\n")
	s.partial = lines[len(lines)-1]
	for _, line := range lines[:len(lines)-1] {
		audience, text, _ := strings.Cut(line, " ")
		m := driver.Message{ID: strconv.Itoa(s.feed.end()), Text: text, Room: &driver.Room{}, Seen: time.Now()}
		if reader, private := strings.CutPrefix(audience, "@"); private {
			m.OnlyFor = s.Person("", reader)
		}
		if name := savedFile.FindString(text); name != "" {
			if data, err := os.ReadFile(filepath.Join(s.dir, name)); err == nil {
				m.Files = []chat.File{{Name: name, Data: data}}
			}
		}
		s.feed.add(m)
	}
	return len(printed), nil
}

func (s *consoleStage) Server(string) store.ServerKey {
	return store.ServerKey{Platform: consoleName, ID: consoleName}
}

func (s *consoleStage) Room(_, _ string) *driver.Room { return nil }
func (s *consoleStage) close() error                  { return nil }

func (s *consoleStage) Person(_, handle string) *driver.Person {
	return &driver.Person{Handle: handle, Account: store.UserID(handle)}
}

func (s *consoleStage) serve(ctx context.Context, b *bench, dir string) (_ *process, err error) {
	command := b.Binary.Command(ctx, dir, []driver.Settings{{"console.path": storeFile, "store.path": "unused.db"}}, "console")
	command.Stdout = s
	if s.keys, err = command.StdinPipe(); err != nil {
		return nil, err
	}
	return start(command, func(ctx context.Context) error {
		if _, err := s.enter("/hands"); err != nil {
			return err
		}
		return s.feed.Until(ctx, func() bool { return len(s.feed.messages) > 0 })
	})
}

func (s *consoleStage) enter(line string) (driver.Input, error) {
	_, err := fmt.Fprintln(s.keys, line)
	return driver.Input{}, err
}

func (s *consoleStage) Run(by *driver.Person, _ *driver.Room, line string) (driver.Input, error) {
	return s.enter(by.Handle + ": " + line)
}

func (s *consoleStage) Type(by *driver.Person, text string) (driver.Input, error) {
	return s.enter(by.Handle + " dm: " + text)
}

func consoleLabel(b button.Button) string { return cmp.Or(consoleLabels[b.Action], b.Arg) }

func (s *consoleStage) offers(m driver.Message, wanted button.Button) bool {
	if wanted.Action == button.Daily {
		return m.Shows(" on ") // a puzzle always offers a tap, such as "3 on 4"
	}
	if wanted.Action == button.Pick {
		wanted.Action = button.Resign // a move's label is not its name, and Resign stands under the moves
	}
	return m.Shows("[" + strings.TrimSuffix(consoleLabel(wanted), "1"))
}

func (s *consoleStage) press(by *driver.Person, on driver.Message, wanted button.Button) (driver.Input, error) {
	// Only a DM offers its moves to one reader.
	if wanted.Action == button.Pick && on.OnlyFor != nil {
		return s.Type(by, "["+consoleLabel(wanted)+"]")
	}
	return s.Run(by, nil, "["+consoleLabel(wanted)+"]")
}

func (s *consoleStage) hasLabel(m driver.Message, label string) bool {
	return m.Shows(label+"]") || m.Shows("["+label+" ▾]")
}

func (s *consoleStage) use(by *driver.Person, _ driver.Message, label, answer string) (driver.Input, error) {
	return s.Run(by, nil, "["+label+"] "+answer)
}

// awaitForm has nothing to do, as the console prints a form like any message.
func (s *consoleStage) awaitForm(context.Context, *driver.Person) error { return nil }

func (s *consoleStage) submit(by *driver.Person, label string, entered answers) (driver.Input, error) {
	for field, text := range entered {
		if _, err := s.use(by, driver.Message{}, field, text); err != nil {
			return driver.Input{}, err
		}
	}
	return s.use(by, driver.Message{}, label, "")
}
