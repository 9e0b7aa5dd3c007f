package conversation

import (
	"time"

	"handplay/adapters/console"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
)

// fakeStage is what the stages of Discord and Slack share.
type fakeStage struct {
	w      *world
	people driver.Platform
	// room returns the channel that the conversation is in.
	room   func() *driver.Room
	cursor int
	last   driver.Input
	// awaited holds the inputs whose first answers are still to be checked.
	awaited []driver.Input
	silent  bool
	// asker is whoever sent the last input, if that may have opened a form.
	asker *driver.Person
}

func newFakeStage(w *world, people driver.Platform) *fakeStage {
	w.Cleanup(func() {
		for _, violation := range people.Violations() {
			w.Errorf("violation: %s", violation.Text)
		}
		people.Close()
	})
	return &fakeStage{w: w, people: people, room: func() *driver.Room { return people.Room(w.here.server, w.here.channel) }}
}

// platformNow is the time on a fake.
func (w *world) platformNow() time.Time { return w.now().Add(-time.Duration(w.skew.Load())) }

func (s *fakeStage) person(who string) *driver.Person { return s.people.Person(s.w.here.server, who) }

func (s *fakeStage) shape(who string, persona driver.Persona) { s.people.Shape(who, persona) }
func (s *fakeStage) refusedCalls() int                        { return len(s.people.Refusals()) }

func (s *fakeStage) say(who string, line console.Line) {
	in := s.room()
	switch by := s.person(who); {
	case line.Kind == console.Words:
		s.sent(s.people.Type(by, line.Text))
	case line.Direct:
		s.sent(s.people.Run(by, by.DM, typed(line)))
	default:
		s.sent(s.people.Run(by, in, typed(line)))
	}
}

func (s *fakeStage) press(who string, _ console.Line, on *message, button chat.Button) {
	s.expectForm(who)
	s.sent(s.people.Press(s.person(who), on.sent, button.ID))
}

func (s *fakeStage) sent(input driver.Input, err error) {
	s.w.must(err)
	if s.last = input; s.silent {
		return
	}
	if input.Acknowledged != nil {
		s.awaited = append(s.awaited, input)
	}
	s.w.process.nextInput()
}

func (s *fakeStage) news() (shown []*message) {
	for _, input := range s.awaited {
		_, err := input.Acknowledged(s.w.ctx)
		s.w.must(err)
	}
	s.awaited = nil
	var changes []driver.Message
	changes, s.cursor = s.people.Since(s.cursor)
	for _, sent := range changes {
		m := &message{
			key: sent.ID, posted: sent.Posted, deleted: sent.Deleted, sent: sent,
			text: sent.Text, buttons: sent.Buttons, pings: sent.Pings, files: sent.Files,
		}
		for _, menu := range sent.Menus {
			m.addMenu(menu)
		}
		if reader := sent.Reader(); reader != nil {
			m.reader = reader.Handle
		}
		if sent.Room.Owner == nil {
			m.place = place{sent.Room.Server, sent.Room.Name}
		}
		shown = append(shown, m)
	}
	return append(shown, s.openForm()...)
}
