package console

import (
	"fmt"
	"maps"
	"slices"

	"handplay/bot/chat"
)

// SubmitID is the id of the button that sends a form.
const SubmitID chat.ButtonID = "submit:0:0:"

// Filling is a form as far as it has been filled in. Each field is answered as a menu is.
type Filling struct {
	Form chat.Form
	// Entered starts with what the form's fields start with.
	Entered chat.Submission
}

// NewFilling starts on a form.
func NewFilling(form chat.Form) *Filling {
	entered := chat.Submission{Form: form.ID, Values: map[string]string{}}
	for _, field := range form.Fields {
		switch field.Kind {
		case chat.PeopleField:
			entered.People = field.People
		case chat.ChannelField:
			entered.Channel = chat.ChannelID(field.Value)
		default:
			entered.Values[field.Name] = field.Value
		}
	}
	return &Filling{form, entered}
}

// Menu returns a field as a menu whose id is its name. That of a text field has one choice, which is the text.
func (f *Filling) Menu(field chat.Field) chat.Menu {
	menu := chat.Menu{ID: chat.ButtonID(field.Name), Label: field.Label, Choices: field.Choices}
	switch value := f.Entered.Values[field.Name]; field.Kind {
	case chat.PeopleField:
		menu.Kind, menu.Most, menu.Chosen.People = chat.PeopleMenu, chat.MaxChoices, f.Entered.People
	case chat.ChannelField:
		menu.Kind, menu.Chosen.Channel = chat.ChannelMenu, f.Entered.Channel
	case chat.TextField:
		menu.Choices = []chat.Choice{{Label: value, Value: value}}
		fallthrough
	default:
		menu.Chosen.Values = []string{value}
	}
	return menu
}

// Field finds a field by the id of its Menu.
func (f *Filling) Field(id chat.ButtonID) chat.Field {
	return f.Form.Fields[slices.IndexFunc(f.Form.Fields, func(field chat.Field) bool { return field.Name == string(id) })]
}

// Fill answers a field. Two quotation marks empty a text field.
func (f *Filling) Fill(field chat.Field, answer string) error {
	if field.Kind == chat.TextField {
		if answer == `""` {
			answer = ""
		}
		f.Entered.Values[field.Name] = answer
		return nil
	}
	chosen, err := Select(f.Menu(field), answer)
	switch {
	case err != nil:
	case field.Kind == chat.PeopleField:
		f.Entered.People = chosen.People
	case field.Kind == chat.ChannelField:
		f.Entered.Channel = chosen.Channel
	default:
		f.Entered.Values[field.Name] = chosen.Value()
	}
	return err
}

// submission refuses a form that lacks an answer, as a client would.
func (f *Filling) submission() (chat.Submission, error) {
	for _, field := range f.Form.Fields {
		if !field.Optional && SpellChosen(f.Menu(field)) == "" {
			return chat.Submission{}, fmt.Errorf("%[1]s is still empty; type [%[1]s] and then your answer", field.Label)
		}
	}
	entered := f.Entered
	entered.Values = maps.Clone(entered.Values)
	return entered, nil
}

// openForm is a form, and the message whose button opened it.
type openForm struct {
	*Filling
	from *message
}

// layOut shows the form, with any reason why one of its fields was refused.
func (f *openForm) layOut(refused, reason string) *message {
	m := &message{form: f, Rows: []row{textRow(f.Form.Title, bold)}}
	for _, field := range f.Form.Fields {
		m.addMenu(f.Menu(field))
		if last := &m.Rows[len(m.Rows)-1]; field.Kind == chat.TextField {
			last.Buttons[0].Label = field.Label + " ✎"
		}
		if field.Name == refused {
			m.Rows = append(m.Rows, textRow("  "+reason, red))
		}
		if field.Help != "" {
			m.Rows = append(m.Rows, textRow("  "+field.Help, faint))
		}
	}
	first := f.Form.Fields[0].Label
	m.Rows = append(m.Rows,
		textRow(fmt.Sprintf("To fill in a line, type its name in brackets and then your answer: [%s] …", first), faint),
		row{Buttons: []chat.Button{{ID: SubmitID, Label: f.Form.Submit, Style: chat.Primary}}})
	return m
}
