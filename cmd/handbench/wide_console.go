package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"handplay/store"
)

const consoleName = "console"

type consoleStage struct {
	feed *feed
	keys io.Writer
	bot  *process
	// partial is the start of a line that the console is still printing.
	partial string
}

func newConsoleStage(f *feed) (stage, error) { return &consoleStage{feed: f}, nil }

// Write takes what the console prints, and adds each line to the feed.
func (s *consoleStage) Write(printed []byte) (int, error) {
	lines := strings.Split(s.partial+string(printed), "\n")
	s.partial = lines[len(lines)-1]
	for _, line := range lines[:len(lines)-1] {
		audience, text, _ := strings.Cut(line, " ")
		seen := sight{text: text}
		if reader, private := strings.CutPrefix(audience, "@"); private {
			seen.reader = reader
		}
		s.feed.add(seen)
	}
	return len(printed), nil
}

func (s *consoleStage) history(of size) history {
	h := history{size: of, server: store.ServerKey{Platform: consoleName, ID: consoleName}}
	for who := range person(cast) {
		h.known = append(h.known, store.Identity{Platform: consoleName, User: store.UserID(who.String()), Name: who.String()})
	}
	return h
}

func (s *consoleStage) serve(ctx context.Context, b *bench, dir string) (err error) {
	command := b.handplay(ctx, dir, []string{"CONSOLE_PATH=" + storeFile, "STORE_PATH=unused.db"}, "console")
	command.Stdout = s
	if s.keys, err = command.StdinPipe(); err != nil {
		return err
	}
	s.bot, err = startConnected(ctx, command, func(ctx context.Context) error {
		if _, err := s.enter(0, false, "/hands"); err != nil {
			return err
		}
		return s.feed.wait(ctx, 0, func(sights []sight) bool { return len(sights) > 0 })
	})
	return err
}

func (s *consoleStage) enter(who person, direct bool, text string) (acknowledged, error) {
	speaker := who.String()
	if direct {
		speaker += " dm"
	}
	_, err := fmt.Fprintf(s.keys, "%s: %s\n", speaker, text)
	return nil, err
}

func (s *consoleStage) moveOn() {}

func (s *consoleStage) run(who person, command string, options []option) (acknowledged, error) {
	return s.enter(who, false, typedCommand(command, options))
}

func (s *consoleStage) sendDM(who person, text string) (acknowledged, error) {
	return s.enter(who, true, text)
}

func (s *consoleStage) close(context.Context) error {
	if s.bot == nil {
		return nil
	}
	return s.bot.stop()
}
