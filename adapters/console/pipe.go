package console

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
)

// longestLine is how many bytes of a line are kept. It is far past the bot's own limit, so the bot refuses the line.
const longestLine = 64 << 10

// screen is where a session's lines come from and its output goes.
type screen interface {
	// readLine ends with io.EOF. It may be running during a call of show.
	readLine() (string, error)
	// answer acts on a line and shows what follows.
	answer(ctx context.Context, line string) error
	show(out Output) error
}

// converse answers lines until they end, and between them shows what the clocks cause.
func (s *Session) converse(ctx context.Context, screen screen) error {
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

// RunPipe answers each line of in with plain lines on out, until in ends and everything is delivered.
func (c *Console) RunPipe(ctx context.Context, bot Bot, in io.Reader, out io.Writer) error {
	session, opening, err := c.Begin(ctx, bot)
	if err != nil {
		return err
	}
	p := &pipe{session: session, in: bufio.NewReaderSize(in, longestLine), out: out}
	if err := p.show(opening); err != nil {
		return err
	}
	return session.converse(ctx, p)
}

type pipe struct {
	session *Session
	in      *bufio.Reader
	out     io.Writer
}

func (p *pipe) readLine() (string, error) {
	start, more, err := p.in.ReadLine()
	line := string(start)
	for more { // an error here comes again at the next line
		_, more, _ = p.in.ReadLine()
	}
	return line, err
}

func (p *pipe) answer(ctx context.Context, line string) error {
	out, err := p.session.Feed(ctx, line)
	return errors.Join(p.show(out), err)
}

func (p *pipe) show(out Output) error {
	lines := out.Lines()
	if len(lines) == 0 {
		return nil
	}
	_, err := io.WriteString(p.out, strings.Join(lines, "\n")+"\n")
	return err
}
