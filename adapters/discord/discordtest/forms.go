package discordtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const componentLabel = 18

// Form is a modal that is open for someone.
type Form struct {
	CustomID string
	Title    string
	Fields   []FormField

	// from is the interaction that it answered.
	from *Interaction
}

// FormField is a label, and the menu or text input in it. Its CustomID is the field's name.
type FormField struct {
	Label, Description string
	Required           bool
	Menu
}

// openForm checks a modal, and shows it to the interaction's user in place of any other.
func (i *Interaction) openForm(p *payload) *refusal {
	var labels []component
	c := checker{unmarshal(listJSON(p.Components), &labels)}
	c.length("a modal's custom_id", p.CustomID, 1, 100)
	c.length("a modal's title", p.Title, 1, 45)
	c.count("the number of components in a modal", len(labels), 1, 5)
	c.only("a modal", labels, componentLabel)
	form := Form{CustomID: p.CustomID, Title: p.Title, from: i}
	for _, label := range labels {
		input := cmp.Or(label.Input, new(component))
		field := FormField{Label: label.Label, Description: *cmp.Or(label.Description, new("")), Required: input.required(), Menu: input.menu()}
		c.length("a label", field.Label, 1, 45)
		if label.Description != nil {
			c.length("a label's description", field.Description, 1, 100)
		}
		c.require(!slices.ContainsFunc(form.Fields, func(other FormField) bool { return other.CustomID == field.CustomID }), "a custom_id is used twice")
		c.modalInput(input)
		form.Fields = append(form.Fields, field)
	}
	if c.refused == nil {
		i.User.form = &form
	}
	return c.refused
}

func (c *checker) modalInput(input *component) {
	c.require(!input.Disabled, "a modal can have no disabled component")
	if input.isMenu() {
		c.selectMenu(*input)
		return
	}
	c.require(input.Type == int(TextInput), "component type %d is in a label", input.Type)
	c.require(input.Label == "", "a text input in a label has a label of its own")
	c.length("a custom_id", input.CustomID, 1, 100)
	c.count("a text input's style", input.Style, 1, 2)
	c.length("a text input's value", input.Value, 0, 4000)
	c.length("a text input's placeholder", input.Placeholder, 0, 100)
}

// Form is the modal that is open for u, if any.
func (u *User) Form() (Form, bool) {
	u.server.mu.Lock()
	defer u.server.mu.Unlock()
	if u.form == nil {
		return Form{}, false
	}
	form := *u.form
	form.Fields = slices.Clone(form.Fields)
	return form, true
}

// CloseForm dismisses the modal. The bot is not told.
func (u *User) CloseForm() {
	u.server.mu.Lock()
	defer u.server.mu.Unlock()
	u.form = nil
}

// Submit fills in a form and closes it. Answers go by field name: a text, or values or ids as for Choose.
// A field that is left out keeps what it started with. Like Choose, it trusts the Form that it is given.
func (u *User) Submit(form Form, answers map[string][]string) (*Interaction, error) {
	u.server.mu.Lock()
	defer u.server.unlock()
	for name := range answers {
		if !slices.ContainsFunc(form.Fields, func(field FormField) bool { return field.CustomID == name }) {
			return nil, fmt.Errorf("the form has no field %q", name)
		}
	}
	v := invocation{user: u, channel: form.from.Channel}
	var labels [][]byte
	for at, field := range form.Fields {
		values, answered := answers[field.CustomID]
		if !answered {
			values = field.Chosen
		}
		answer, err := v.fillField(field, values)
		if err != nil {
			return nil, err
		}
		labels = append(labels, fmt.Appendf(nil, `{"type":%d,"id":%d,"component":{"type":%d,"id":%d,"custom_id":%s,%s}}`,
			componentLabel, 2*at+1, field.Kind, 2*at+2, encode(field.CustomID), answer))
	}
	data := fmt.Appendf(nil, `{"custom_id":%s,"components":[%s]`, encode(form.CustomID), joinJSON(labels))
	if v.data.Resolved != nil {
		data = fmt.Appendf(data, `,"resolved":%s`, encode(v.data.Resolved))
	}
	u.form = nil
	from := form.from
	submission := &Interaction{Channel: from.Channel, kind: kindSubmission, replyKind: from.replyKind, pressed: from.pressed, installer: from.installer}
	return u.interact(submission, append(data, '}'))
}

// fillField returns the JSON member that holds a field's answer.
func (v *invocation) fillField(field FormField, values []string) (string, error) {
	text := strings.Join(values, "")
	switch {
	case text == "" && field.Required:
		return "", fmt.Errorf("the field %q is required", field.CustomID)
	case field.Kind == TextInput:
		return `"value":` + string(encode(text)), nil
	case text == "":
		return `"values":[]`, nil
	}
	return `"values":` + string(encode(values)), v.choose(field.Menu, values)
}
