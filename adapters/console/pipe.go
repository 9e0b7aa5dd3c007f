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

// pipe is a screen of plain lines.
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
