package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"handplay/adapters/console"
	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/button"
	"handplay/bot/chat"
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
	// hasLabel reports whether a message has such a button or menu, and use presses it or answers it.
	hasLabel(m driver.Message, label string) bool
	use(by *driver.Person, on driver.Message, label, answer string) (driver.Input, error)
	// awaitForm sees that a person's form, once it opens, is in the feed with formSign.
	awaitForm(ctx context.Context, of *driver.Person) error
	submit(by *driver.Person, label string, entered answers) (driver.Input, error)
	serve(ctx context.Context, b *bench, dir string) (*process, error)
	close() error
}

// formSign is how the console marks a form's text field.
const formSign = "✎"

type fakeStage struct {
	*driver.Club
	feed  *feed
	clock driver.Clock
}

// newFakeStage keeps Slack's rate limits on, as the bot paces itself by them in any case.
func newFakeStage(name string, f *feed) (_ stage, err error) {
	s := &fakeStage{feed: f}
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

// labelled finds a button by the end of its label, which may begin with an emoji.
func labelled(m driver.Message, label string) int {
	return slices.IndexFunc(m.Buttons, func(b chat.Button) bool { return strings.HasSuffix(b.Label, label) })
}

func menuLabelled(m driver.Message, label string) int {
	return slices.IndexFunc(m.Menus, func(menu chat.Menu) bool { return menu.Label == label })
}

func (s *fakeStage) hasLabel(m driver.Message, label string) bool {
	return labelled(m, label) >= 0 || menuLabelled(m, label) >= 0
}

func (s *fakeStage) use(by *driver.Person, on driver.Message, label, answer string) (driver.Input, error) {
	if answer == "" {
		return s.Press(by, on, on.Buttons[labelled(on, label)].ID)
	}
	menu := on.Menus[menuLabelled(on, label)]
	chosen, err := console.Select(menu, answer)
	if err != nil {
		return driver.Input{}, err
	}
	return s.Choose(by, on, menu.ID, chosen)
}

func (s *fakeStage) awaitForm(ctx context.Context, of *driver.Person) error {
	ctx, cancel := context.WithTimeout(ctx, driver.Stall)
	defer cancel()
	for {
		if _, open := s.Form(of); open {
			s.feed.add(driver.Message{Text: formSign, OnlyFor: of, Seen: time.Now()})
			return nil
		}
		if err := sleep(ctx, 100*time.Microsecond); err != nil {
			return err
		}
	}
}

func (s *fakeStage) submit(by *driver.Person, _ string, entered answers) (driver.Input, error) {
	form, _ := s.Form(by)
	submission := console.NewFilling(form.Form).Entered
	for _, field := range form.Fields {
		if text, ok := entered[field.Label]; ok {
			submission.Values[field.Name] = text
		}
	}
	return s.Submit(by, driver.Home, submission)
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
