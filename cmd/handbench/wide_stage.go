package main

import (
	"context"
	"errors"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

const slackName = "slack"

// stage is as much of a driver.Platform as the console can be, and the bot that serves it.
type stage interface {
	Server(name string) store.ServerKey
	Room(server, name string) *driver.Room
	Person(server, handle string) *driver.Person
	Run(by *driver.Person, in *driver.Room, line string) (driver.Input, error)
	Type(by *driver.Person, text string) (driver.Input, error)
	// offers reports whether a message has a button that is like the one wanted, and press presses it.
	offers(m driver.Message, wanted button.Button) bool
	press(by *driver.Person, on driver.Message, wanted button.Button) (driver.Input, error)
	serve(ctx context.Context, b *bench, dir string) (*process, error)
	close() error
}

type fakeStage struct {
	*driver.Club
	clock driver.Clock
}

// newFakeStage keeps Slack's rate limits on, as the bot paces itself by them in any case.
func newFakeStage(name string, f *feed) (_ stage, err error) {
	s := &fakeStage{}
	s.clock.Hold(driver.Founding)
	var platform driver.Platform
	if name == slackName {
		platform, err = driver.NewSlack(slacktest.Options{})
	} else {
		platform, err = driver.NewDiscord(discordtest.Options{Now: s.clock.Now, NoRateLimits: true})
	}
	if err != nil {
		return nil, err
	}
	s.Club = driver.NewClub(platform, func(m driver.Message, _ driver.View) { f.add(m) })
	return s, nil
}

// like returns the first button with the wanted action, and with its turn and move if it has them.
func like(m driver.Message, wanted button.Button) (button.Button, bool) {
	for _, b := range m.Controls(wanted.Action) {
		if (wanted.N == 0 || b.N == wanted.N) && (wanted.Arg == "" || b.Arg == wanted.Arg) {
			return b, true
		}
	}
	return button.Button{}, false
}

func (s *fakeStage) offers(m driver.Message, wanted button.Button) bool {
	_, found := like(m, wanted)
	return found
}

func (s *fakeStage) press(by *driver.Person, on driver.Message, wanted button.Button) (driver.Input, error) {
	b, _ := like(on, wanted)
	return s.Press(by, on, b.Encode())
}

func (s *fakeStage) serve(ctx context.Context, b *bench, dir string) (*process, error) {
	s.clock.Release()
	if s.Name() == discordName {
		return b.serve(ctx, dir, s, unpaced)
	}
	return b.serve(ctx, dir, s, nil)
}

func (s *fakeStage) close() error { return errors.Join(faultless(s), s.Finish()) }

// feed is all that a platform has shown, in order.
type feed struct {
	driver.Watched
	messages []driver.Message
}

// add leaves out a placeholder, which has no text yet.
func (f *feed) add(m driver.Message) {
	if m.Text != "" || m.Files != nil {
		f.Change(func() { f.messages = append(f.messages, m) })
	}
}

func (f *feed) end() int { return driver.Locked(f, func() int { return len(f.messages) }) }
