package conversation

import (
	"context"
	"strings"
	"sync"

	"handplay/adapters/console"
	"handplay/bot"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
)

// consoleStage types into a console session. The printed lines do not mark where a message
// ends, so it takes messages from the cards, and checks that the console printed their words.
type consoleStage struct {
	*console.Console
	w       *world
	session *console.Session
	pressed *message
	printed string

	mu    sync.Mutex
	shown []*message
	words []string
	form  chat.Form // the last to be opened
}

func newConsoleStage(w *world) stage { return &consoleStage{w: w} }

func (s *consoleStage) adapter(p *process) chat.Platform {
	var err error
	s.Console, err = console.New(s.w.ctx, console.Config{Vault: bot.Vault(p.records), Clock: s.w.now, Folder: s.w.TempDir()})
	s.w.must(err)
	return s
}

func (s *consoleStage) connect(p *process) {
	session, out, err := s.Begin(s.w.ctx, consoleBot{p, s})
	s.w.must(err)
	s.session, s.printed = session, strings.Join(out.Lines(), "\n")
}

func (s *consoleStage) account(who string) string { return who }

func (s *consoleStage) shape(string, driver.Persona) {}

func (s *consoleStage) feed(line string) {
	out, err := s.session.Feed(s.w.ctx, line)
	s.w.must(err)
	s.printed += strings.Join(out.Lines(), "\n")
}

func (s *consoleStage) enter(who string, line console.Line, text string) chat.Input {
	if line.Direct {
		who += " dm"
	}
	if s.feed(who + ": " + text); len(s.w.process.arrived) == 0 {
		s.w.fail("the console said: %s", s.printed)
	}
	return s.w.process.nextInput()
}

func (s *consoleStage) say(who string, line console.Line) { s.enter(who, line, typed(line)) }

// typed spells a command or a DM as a person types it.
func typed(line console.Line) string {
	if line.Kind == console.Command {
		return strings.TrimSpace("/" + string(line.Root) + " " + line.Text)
	}
	return line.Text
}

func (s *consoleStage) press(who string, line console.Line, on *message, button chat.Button) {
	s.pressed = on
	if press, _ := s.enter(who, line, "["+line.Text+"]").Action.(chat.Press); press.Button != button.ID {
		s.w.fail("the console pressed %q, not %q", press.Button, button.ID)
	}
}

func (s *consoleStage) news() []*message {
	s.feed("")
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, words := range s.words {
		if !strings.Contains(s.printed, strings.TrimSpace(strings.ReplaceAll(words, "\u00a0", " "))) {
			s.w.fail("the console did not print %q", words)
		}
	}
	shown := s.shown
	s.shown, s.words, s.printed = nil, nil, ""
	return shown
}

func (s *consoleStage) note(at chat.Message, reader chat.UserID, posted bool, card chat.Card) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m := &message{key: string(at.ID), place: s.w.here, reader: string(reader), posted: posted}
	if who, direct := strings.CutPrefix(string(at.Channel), "dm:"); direct {
		m.place, m.reader = place{}, who
	}
	lines := []string{card.Title}
	for _, section := range card.Sections {
		for _, line := range section.Lines {
			lines = append(lines, s.spell(line))
		}
		if section.Beside != nil {
			m.buttons = append(m.buttons, *section.Beside)
		}
		if section.Table != nil {
			lines = append(lines, s.spellTable(section.Table)...)
		}
		if section.Menu != nil {
			m.addMenu(*section.Menu)
		}
		for _, row := range section.Buttons {
			m.buttons = append(m.buttons, row...)
		}
	}
	if card.Picture != nil {
		lines = append(lines, card.Picture.Text...)
	}
	if card.File != nil {
		m.files = []chat.File{*card.File}
	}
	for _, who := range card.Notify {
		m.pings = append(m.pings, string(who))
	}
	m.text = strings.TrimSpace(strings.Join(append(lines, card.Footer), "\n"))
	s.shown = append(s.shown, m)
}

func (s *consoleStage) spellTable(table *chat.Table) (lines []string) {
	var headings []chat.Line
	for _, column := range table.Columns {
		headings = append(headings, chat.Line{chat.Plain(column.Heading)})
	}
	for _, row := range append([][]chat.Line{headings}, table.Rows...) {
		var cells []string
		for _, cell := range row {
			cells = append(cells, s.spell(cell))
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	return lines
}

func (s *consoleStage) spell(line chat.Line) (text string) {
	for _, run := range line {
		var words string
		switch run := run.(type) {
		case chat.Plain:
			words = string(run)
		case chat.Strong:
			words = string(run)
		case chat.Code:
			words = string(run)
		case chat.Mention:
			words = "@" + run.Name
		case chat.ChannelName:
			words = "#" + string(run)
		case chat.Address:
			words = string(run)
		case chat.Icon:
			words = run.Emoji
		case chat.Usage:
			words = run.String()
		case chat.Link:
			words = run.Label
		default:
			text += "(time)"
		}
		text, s.words = text+words, append(s.words, words)
	}
	return text
}

func (s *consoleStage) Post(ctx context.Context, to chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	at, err := s.Console.Post(ctx, to, key, card)
	s.note(at, "", true, card)
	return at, err
}

func (s *consoleStage) PostDirect(ctx context.Context, to chat.UserID, key string, card chat.Card) (chat.Message, error) {
	at, err := s.Console.PostDirect(ctx, to, key, card)
	s.note(at, to, true, card)
	return at, err
}

func (s *consoleStage) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	return s.Post(ctx, parent.Channel, key, card)
}

func (s *consoleStage) Edit(ctx context.Context, at chat.Message, card chat.Card) error {
	defer s.note(at, "", false, card)
	return s.Console.Edit(ctx, at, card)
}

type consoleBot struct {
	*process
	stage *consoleStage
}

func (b consoleBot) Submit(input chat.Input) {
	input.Reply = consoleReply{input.Reply, b.stage, input, b.stage.pressed, new(chat.MessageID)}
	b.process.Submit(input)
}

type consoleReply struct {
	chat.Responder
	stage   *consoleStage
	input   chat.Input
	pressed *message
	shown   *chat.MessageID // by Private, last
}

func (r consoleReply) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	at, err := r.Responder.Private(ctx, card)
	*r.shown = at.ID
	r.stage.note(at, r.input.User.ID, true, card)
	return at, err
}

func (r consoleReply) Replace(ctx context.Context, card chat.Card) error {
	defer r.stage.note(chat.Message{Channel: r.input.Channel, ID: chat.MessageID(r.pressed.key)}, chat.UserID(r.pressed.reader), false, card)
	return r.Responder.Replace(ctx, card)
}

func (r consoleReply) EditToken() chat.EditToken {
	if token := r.Responder.EditToken(); token != nil {
		return consoleToken{token, r, chat.MessageID(r.pressed.key)}
	}
	return nil
}

func (r consoleReply) PrivateToken() chat.EditToken {
	if token := r.Responder.PrivateToken(); token != nil {
		return consoleToken{token, r, *r.shown}
	}
	return nil
}

type consoleToken struct {
	chat.EditToken
	reply consoleReply
	of    chat.MessageID
}

func (t consoleToken) Edit(ctx context.Context, card chat.Card) error {
	defer t.reply.stage.note(chat.Message{Channel: t.reply.input.Channel, ID: t.of}, t.reply.input.User.ID, false, card)
	return t.EditToken.Edit(ctx, card)
}
