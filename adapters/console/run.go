package console

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"

	"golang.org/x/term"
)

// Run converses with the bot until the input ends and everything is delivered.
// When in and out are both a terminal it edits lines and hides picks.
func (c *Console) Run(ctx context.Context, bot Bot, in io.Reader, out io.Writer) error {
	session, opening, err := c.Begin(ctx, bot)
	if err != nil {
		return err
	}
	keys, _ := in.(*os.File)
	display, _ := out.(*os.File)
	if !isTerminal(keys) || !isTerminal(display) || os.Getenv("TERM") == "dumb" || enableEscapes(display) != nil {
		return session.converse(ctx, &pipe{session: session, in: bufio.NewReaderSize(in, longestLine), out: out}, opening)
	}
	cooked, err := term.MakeRaw(int(keys.Fd()))
	if err != nil {
		return err
	}
	size := func() (int, int, error) { return term.GetSize(int(display.Fd())) }
	t := newTerminal(session, in, out, size, os.Getenv("NO_COLOR") == "")
	return errors.Join(t.run(ctx, opening), term.Restore(int(keys.Fd()), cooked))
}

func isTerminal(file *os.File) bool { return file != nil && term.IsTerminal(int(file.Fd())) }

// screen is where a session's lines come from and its output goes.
type screen interface {
	// readLine ends with io.EOF. It may be running during a call of show.
	readLine() (string, error)
	// answer acts on a line and shows what follows.
	answer(ctx context.Context, line string) error
	show(out Output) error
}

// converse answers lines until they end, and between them shows what the clocks cause.
func (s *Session) converse(ctx context.Context, screen screen, opening Output) error {
	if err := screen.show(opening); err != nil {
		return err
	}
	type read struct {
		line string
		err  error
	}
	reads := make(chan read, 1)
	next := func() {
		line, err := screen.readLine()
		reads <- read{line, err}
	}
	catchUp := func() error {
		out, err := s.settle(ctx)
		return errors.Join(screen.show(out), err)
	}
	go next()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-s.console.wake:
			if err := catchUp(); err != nil {
				return err
			}
		case got := <-reads:
			if got.err == nil {
				got.err = screen.answer(ctx, got.line)
			}
			if errors.Is(got.err, io.EOF) {
				return catchUp()
			}
			if got.err != nil {
				return got.err
			}
			go next()
		}
	}
}
