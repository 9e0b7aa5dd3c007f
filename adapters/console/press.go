package console

import (
	"fmt"
	"slices"

	"handplay/bot/chat"
)

// A person has at most one menu and one form open, so each has a fixed id.
const (
	listID = "list"
	formID = "form"
)

// press works out what a line in brackets sends to the bot. It returns no action
// for what a client would do by itself: opening a menu, or filling in a field.
func (s *Session) press(line Line, reply *responder) (chat.Action, error) {
	on, button, err := s.transcript.find(s.speaker, line)
	if err != nil {
		return nil, err
	}
	answer := line.Answer
	if on.opened != nil {
		answer, button, on = string(button.ID), MenuButton(on.opened.menu), on.opened.on
	}
	reply.pressed, reply.channel = on, on.At.Channel
	menu, isMenu := on.menus[button.ID]
	// No pick is made from a menu or in a form.
	inPlay := on.Tone == chat.Live || on.secret || !on.isPost() && on.surface == chat.Posted
	reply.secret = inPlay && on.menus == nil && !slices.Contains(publicActions, actionOf(button.ID))
	switch {
	case on.form != nil:
		return s.pressInForm(on, button.ID, answer, reply)
	case isMenu && answer == "":
		reply.showAs(listID, listOf(on, menu))
		return nil, nil
	}
	press := chat.Press{Button: button.ID, On: on.surface}
	if on.surface == chat.Posted {
		press.Message, press.Current = on.At, true
	}
	if isMenu {
		chosen, err := selectHere(menu, answer)
		if err != nil {
			return nil, err
		}
		press.Chosen = &chosen
	}
	s.transcript.drop(reply.at(listID), reply.at(formID))
	return press, nil
}

func (s *Session) pressInForm(on *message, id chat.ButtonID, answer string, reply *responder) (chat.Action, error) {
	form := on.form
	if id == SubmitID {
		entered, err := form.submission()
		if err != nil {
			return nil, err
		}
		entered.On, reply.pressed, reply.form = form.from.surface, form.from, form
		s.transcript.drop(reply.at(listID), reply.at(formID))
		return entered, nil
	}
	field := form.Field(id)
	switch {
	case answer == "" && field.Kind == chat.TextField:
		return nil, fmt.Errorf(`type your answer after the brackets, as in [%[1]s] …, or [%[1]s] "" to empty it`, field.Label)
	case answer == "":
		reply.showAs(listID, listOf(on, on.menus[id]))
		return nil, nil
	case field.Kind == chat.ChannelField:
		if _, err := selectHere(on.menus[id], answer); err != nil {
			return nil, err
		}
	}
	err := form.Fill(field, answer)
	if err == nil {
		s.transcript.drop(reply.at(listID))
		reply.showAs(formID, form.layOut("", ""))
	}
	return nil, err
}

// asAnswer turns bare words into the answer to a form that has just been printed, if it has one text field.
// While a match is in play they stay a move, which may be secret.
func (s *Session) asAnswer(line Line) Line {
	shown := s.transcript.messages
	if line.Kind != Words || len(shown) == 0 || s.transcript.liveBoard(s.speaker) != nil {
		return line
	}
	last := shown[len(shown)-1]
	if last.form == nil || last.Reader != s.speaker {
		return line
	}
	texts := slices.DeleteFunc(slices.Clone(last.form.Form.Fields), func(field chat.Field) bool { return field.Kind != chat.TextField })
	if len(texts) == 1 {
		line.Kind, line.Text, line.Answer = Press, texts[0].Label, line.Text
	}
	return line
}
