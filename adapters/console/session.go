package console

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"handplay/bot/chat"
)

// Bot is what a session talks to. It must be running, on the console's Now.
type Bot interface {
	chat.Handler
	// Settle returns once every input is answered and all that is due is done.
	Settle(ctx context.Context) error
	// NextDue tells the next time after now at which something is due, if there is one.
	NextDue(ctx context.Context) (time.Time, bool, error)
}

// Session is a conversation with the bot, a line at a time. It is for one goroutine.
type Session struct {
	console    *Console
	bot        Bot
	transcript *transcript
	speaker    chat.UserID
	// people holds everyone who has spoken or been mentioned.
	people map[string]bool
}

// Output is what the console printed, in order.
type Output struct {
	writes []write
	// secret is set when the line, and so its private answers, may name a pick.
	secret bool
}

// Lines gives the output as a pipe shows it: each line starts with "#games " or "@name ".
func (o Output) Lines() []string {
	var lines []string
	for _, w := range o.writes {
		lines = append(lines, w.plainLines(w.time)...)
	}
	return lines
}

const (
	firstSpeaker = "alice"
	// mostOffset keeps the clock far from the end of a time.Duration.
	mostOffset = 100 * longestWait
	// secondLook is when a wait stops again after something fell due, as the bot may leave that overdue for a moment.
	secondLook = 5 * time.Second
)

// Begin starts a session. Its output is the boards that are open from earlier runs.
func (c *Console) Begin(ctx context.Context, bot Bot) (*Session, Output, error) {
	transcript, err := loadTranscript(ctx, c.config.Vault)
	if err != nil {
		return nil, Output{}, err
	}
	s := &Session{console: c, bot: bot, transcript: transcript, speaker: firstSpeaker, people: map[string]bool{firstSpeaker: true}}
	earlier := slices.Clone(transcript.messages)
	news, err := s.settle(ctx)
	var out Output
	for _, board := range earlier {
		if slices.Contains(transcript.messages, board) {
			out.writes = append(out.writes, write{message: board, time: c.Now()})
		}
	}
	out.writes = append(out.writes, news.writes...)
	return s, out, err
}

// Feed acts on one line, and returns all that follows from it. A mistake in
// the line is answered in the output; an error is the store's or the bot's.
func (s *Session) Feed(ctx context.Context, typed string) (Output, error) {
	line, mistake := Parse(typed)
	s.speaker = cmp.Or(chat.UserID(line.Speaker), s.speaker)
	line = s.asAnswer(line)
	mistake = cmp.Or(mistake, s.checkColon(line))
	reply := &responder{console: s.console, user: s.speaker, channel: channel}
	reply.secret = (mayHoldPick(line) || mistake != nil && line.Kind != Wait) && s.transcript.liveBoard(s.speaker) != nil
	if line.Direct {
		reply.channel = directChannel(s.speaker)
	}
	switch {
	case mistake != nil || line.Kind == Blank:
	case line.Kind != Wait:
		mistake = s.submit(line, reply)
	case time.Duration(s.console.offset.Load())+line.Wait > mostOffset:
		mistake = errors.New("the clock is a century ahead and goes no further; start a new console file")
	default:
		return s.wait(ctx, line.Wait)
	}
	if mistake != nil {
		reason := strings.ToUpper(mistake.Error()[:1]) + mistake.Error()[1:]
		if _, err := reply.Private(ctx, chat.Card{Sections: []chat.Section{{Lines: []chat.Line{{chat.Plain(reason)}}}}}); err != nil {
			return Output{}, err
		}
	}
	out, err := s.settle(ctx)
	out.secret = reply.secret
	return out, err
}

// checkColon stops "alice thumb", which would be the last speaker's pick against alice, and final.
func (s *Session) checkColon(line Line) error {
	s.people[string(s.speaker)] = true
	if line.Kind == Command || line.Kind == Press {
		for _, named := range Mentions(line.Text + " " + line.Answer).Mentions {
			s.people[named.Name] = true
		}
	}
	if first, _, _ := strings.Cut(line.Text, " "); line.Kind == Words && line.Speaker == "" && s.people[foldName(first)] {
		return fmt.Errorf(`to speak as %[1]s, start with "%[1]s:"; to aim at them, put their name last`, foldName(first))
	}
	return nil
}

// mayHoldPick counts a slip too, as "/hands paly thumb" gives a pick away.
func mayHoldPick(line Line) bool {
	if line.Kind == Command {
		name, _, _ := strings.Cut(line.Text, " ")
		_, _, known := chat.Spec(chat.CommandName(strings.ToLower(name)))
		return strings.EqualFold(name, string(chat.CmdPlay)) || name != "" && !known
	}
	return line.Kind == Words || line.Kind == Press
}

func (s *Session) submit(line Line, reply *responder) error {
	var action chat.Action
	switch {
	case line.Kind == Command:
		action = chat.CommandLine{Root: line.Root, Text: Mentions(line.Text)}
	case line.Kind == Words && line.Direct:
		action, reply.typed = chat.Typed{Text: Mentions(line.Text)}, true
	case line.Kind == Words:
		action = chat.CommandLine{Root: chat.Hands, Text: Mentions(string(chat.CmdPlay) + " " + line.Text)}
	default:
		var err error
		if action, err = s.press(line, reply); action == nil {
			return err
		}
	}
	input := chat.Input{
		Platform: Name, ID: rand.Text(), Time: s.console.Now(),
		Channel: reply.channel,
		User:    user(string(s.speaker)), Action: action, Reply: reply,
	}
	if input.Reach = chat.InBotDM; reply.channel == channel {
		input.Reach = chat.InServer
		input.Server, input.SeemsAdmin = server, true
	}
	s.bot.Submit(input)
	return nil
}

// settle waits for the bot, and returns what it has shown since the last call.
func (s *Session) settle(ctx context.Context) (Output, error) {
	if err := s.bot.Settle(ctx); err != nil {
		return Output{}, err
	}
	writes := s.console.takePending()
	err := s.transcript.record(ctx, writes)
	return Output{writes: writes}, err
}

// wait moves the clock on, stopping at each reminder and timeout on the way.
func (s *Session) wait(ctx context.Context, length time.Duration) (Output, error) {
	c := s.console
	offset := time.Duration(c.offset.Load()) + length
	// Saved first, so that after a crash the clock is not behind what the bot stored.
	if err := save(ctx, c.config.Vault, offsetKey, offset); err != nil {
		return Output{}, err
	}
	now := c.Now()
	goal := now.Add(length)
	c.stoppedAt.Store(new(now))
	defer c.stoppedAt.Store(nil)
	c.offset.Store(int64(offset))
	var all Output
	for atDue := true; ; {
		step, err := s.settle(ctx)
		all.writes = append(all.writes, step.writes...)
		if err != nil || now.Equal(goal) {
			return all, err
		}
		due, anyDue, err := s.bot.NextDue(ctx)
		if err != nil {
			return all, err
		}
		limit := goal
		if soon := now.Add(secondLook); atDue && soon.Before(goal) {
			limit = soon
		}
		if now, atDue = limit, anyDue && due.Before(limit); atDue {
			now = due
		}
		c.stoppedAt.Store(new(now))
	}
}
