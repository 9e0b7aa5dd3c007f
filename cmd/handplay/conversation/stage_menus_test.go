package conversation

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	"handplay/adapters/console"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
)

// addMenu lets a menu be named as a button is.
func (m *message) addMenu(menu chat.Menu) {
	m.menus, m.buttons = append(m.menus, menu), append(slices.Clip(m.buttons), console.MenuButton(menu))
}

func (m *message) menu(id chat.ButtonID) (chat.Menu, bool) {
	at := slices.IndexFunc(m.menus, func(menu chat.Menu) bool { return menu.ID == id })
	if at < 0 {
		return chat.Menu{}, false
	}
	return m.menus[at], true
}

// spellMenu gives a menu's name and what is chosen, and then a line for each choice.
func spellMenu(menu chat.Menu) string {
	text := "\n[" + menu.Label + "] " + console.SpellChosen(menu) + "\n"
	for _, choice := range menu.Choices {
		text += strings.TrimSuffix("- "+choice.Label+" - "+choice.Help, " - ") + "\n"
	}
	return text
}

// formMessage shows an open form as a private message, with a menu for each field.
func (w *world) formMessage(who string, form driver.Form) *message {
	m := &message{key: "form " + who, place: w.here, reader: who, posted: true, filling: console.NewFilling(form.Form)}
	lines := []string{form.Title, form.Reason}
	for _, field := range form.Fields {
		m.addMenu(m.filling.Menu(field))
		lines = append(lines, field.Help)
	}
	m.text, m.buttons = strings.Join(lines, "\n"), append(m.buttons, chat.Button{ID: console.SubmitID, Label: "Submit"})
	return m
}

// inAnyLanguage turns the answer to a menu into the values that it names.
func (w *world) inAnyLanguage(on *message, id chat.ButtonID, answer string) string {
	menu, isMenu := on.menu(id)
	if isMenu != (answer != "") {
		w.fail("a menu or a field takes an answer after its brackets, and a button takes none")
	}
	if !isMenu || menu.Kind != chat.ChoiceMenu || on.filling != nil && on.filling.Field(id).Kind == chat.TextField {
		return answer
	}
	chosen, err := console.Select(menu, answer)
	w.must(err)
	return cmp.Or(strings.Join(chosen.Values, ","), answer)
}

// use presses a button, chooses from a menu, fills in a field or submits a form.
func (w *world) use(on *message, button chat.Button, line console.Line) {
	menu, isMenu := on.menu(button.ID)
	if on.filling != nil && isMenu {
		w.must(on.filling.Fill(on.filling.Field(button.ID), line.Answer))
		return
	}
	w.showing = slices.DeleteFunc(w.showing, func(m *message) bool { return m.filling != nil && m.reader == w.speaker })
	switch {
	case on.filling != nil:
		w.stage.submitForm(w.speaker, line, on.filling.Entered)
	case isMenu:
		chosen, err := console.Select(menu, line.Answer)
		w.must(err)
		w.stage.choose(w.speaker, line, on, menu.ID, chosen)
	default:
		w.stage.press(w.speaker, line, on, button)
	}
}

func (s *fakeStage) choose(who string, _ console.Line, on *message, id chat.ButtonID, chosen chat.Selection) {
	s.expectForm(who)
	s.sent(s.people.Choose(s.person(who), on.sent, id, chosen))
}

func (s *fakeStage) submitForm(who string, _ console.Line, entered chat.Submission) {
	s.asker = s.person(who)
	s.sent(s.people.Submit(s.asker, s.w.here.server, entered))
}

// expectForm closes any form that someone has left open, as they must before they can press anything else.
func (s *fakeStage) expectForm(who string) {
	s.asker = s.person(who)
	if _, open := s.people.Form(s.asker); open {
		s.people.CloseForm(s.asker)
	}
}

// openForm returns the form that the last input has left open, alone, or none.
func (s *fakeStage) openForm() []*message {
	if s.asker == nil {
		return nil
	}
	asker := s.asker
	s.asker = nil
	if form, open := s.people.Form(asker); open {
		return []*message{s.w.formMessage(asker.Handle, form)}
	}
	return nil
}

func (s *consoleStage) choose(who string, line console.Line, on *message, id chat.ButtonID, chosen chat.Selection) {
	s.pressed = on
	press, _ := s.enter(who, line, "["+line.Text+"] "+line.Answer).Action.(chat.Press)
	if press.Button != id || press.Chosen == nil || !slices.Equal(press.Chosen.Values, chosen.Values) {
		s.w.fail("the console sent %+v, and not %+v in %q", press, chosen, id)
	}
}

func (s *consoleStage) submitForm(who string, line console.Line, entered chat.Submission) {
	filling := console.Filling{Form: s.form, Entered: entered}
	for _, field := range s.form.Fields {
		menu := filling.Menu(field)
		answer := cmp.Or(menu.Chosen.Value(), console.SpellChosen(menu))
		if field.Kind == chat.TextField {
			answer = cmp.Or(answer, `""`)
		}
		if answer != "" {
			s.feed(who + ": [" + field.Label + "] " + answer)
		}
	}
	if sent, _ := s.enter(who, line, "["+s.form.Submit+"]").Action.(chat.Submission); !reflect.DeepEqual(sent.Values, entered.Values) {
		s.w.fail("the console submitted %q, and not %q", sent.Values, entered.Values)
	}
}

func (s *consoleStage) noteForm(who chat.UserID, form driver.Form) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.form, s.words = form.Form, append(s.words, form.Title, form.Reason)
	s.shown = append(s.shown, s.w.formMessage(string(who), form))
}

func (r consoleReply) Ask(ctx context.Context, form chat.Form) error {
	defer r.stage.noteForm(r.input.User.ID, driver.Form{Form: form})
	return r.Responder.Ask(ctx, form)
}

func (r consoleReply) Correct(ctx context.Context, field, reason string) error {
	form := r.stage.form
	form.Fields = form.FilledIn(r.input.Action.(chat.Submission))
	defer r.stage.noteForm(r.input.User.ID, driver.Form{Form: form, Reason: reason})
	return r.Responder.Correct(ctx, field, reason)
}
