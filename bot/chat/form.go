package chat

import "slices"

// MaxFields is the most fields that Discord shows in one form.
const MaxFields = 5

// Form asks several things at once: a modal on Discord and Slack, and lines in the console.
// Filling it in arrives as a Submission. Closing it sends nothing.
type Form struct {
	// ID is also the id of a button that opens the form, so that the bot can offer it again after a mistake.
	ID     ButtonID
	Title  string  // at most 24 characters
	Submit string  // at most 24 characters; Discord has its own word
	Fields []Field // 1 to MaxFields
}

// Field is one question of a Form.
type Field struct {
	Name  string // ASCII, at most 50 bytes, and unique in its form
	Label string // 1 to 45 characters
	Help  string // at most 100 characters
	Kind  FieldKind
	// Choices are those of a MenuField, which takes one: 1 to MaxChoices.
	Choices []Choice
	// Value is what a MenuField or a TextField starts with, or the id of a ChannelField's channel.
	Value string
	// People are those with whom a PeopleField starts. It takes up to MaxChoices.
	People []User
	// Example is shown in an empty TextField, in at most 100 characters.
	Example  string
	Optional bool
}

// FieldKind says how a field is answered.
type FieldKind int

// The kinds of field. A form has at most one PeopleField and one ChannelField.
const (
	MenuField FieldKind = iota
	// TextField takes one line.
	TextField
	PeopleField
	ChannelField
)

// FilledIn returns the form's fields, each starting with what was entered in it.
func (f Form) FilledIn(entered Submission) []Field {
	fields := slices.Clone(f.Fields)
	for i := range fields {
		switch field := &fields[i]; field.Kind {
		case PeopleField:
			field.People = entered.People
		case ChannelField:
			field.Value = string(entered.Channel)
		default:
			field.Value = entered.Values[field.Name]
		}
	}
	return fields
}
