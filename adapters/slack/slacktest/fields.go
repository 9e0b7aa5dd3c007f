package slacktest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"
)

// Field is a text box or a menu.
type Field struct {
	Label       string // the input's label; outside an input, the placeholder
	Help        string
	Placeholder string
	Most        int // how many values it takes
	BlockID     string
	ActionID    string
	Type        string // Block Kit's name, such as "static_select"
	Optional    bool
	Options     []Option
	Values      []string // the text, the option's value, or the ids chosen
	Error       string   // what the app said of the last submission

	input, dispatches bool
	minLength         int
	maxLength         int
}

// Option is an entry in a menu.
type Option struct{ Label, Value, Help string }

// stateKeys names the property that holds each supported element's value.
var stateKeys = map[string]string{
	"plain_text_input": "value", "static_select": "selected_option", "radio_buttons": "selected_option",
	"multi_static_select": "selected_options",
	"users_select":        "selected_user", "multi_users_select": "selected_users",
	"conversations_select": "selected_conversation", "channels_select": "selected_channel",
}

func (p *page) addField(e *node, f Field) {
	p.require(stateKeys[e.Type] != "", "unsupported element type "+strconv.Quote(e.Type))
	p.require(f.input || e.Type != "plain_text_input", "a text box belongs in an input block")
	p.count("max_length", e.MaxLength, 0, 3000)
	f.Type, f.BlockID, f.ActionID = e.Type, p.blockID, p.actionID(e)
	f.minLength, f.maxLength, f.Most = e.MinLength, cmp.Or(e.MaxLength, 3000), 1
	if e.Placeholder != nil {
		f.Placeholder = p.plain("placeholder", e.Placeholder, 150)
		f.Label = cmp.Or(f.Label, f.Placeholder)
	}
	if initial := cmp.Or(e.InitialValue, e.InitialUser, e.InitialConversation, e.InitialChannel); initial != "" {
		f.Values = []string{initial}
	}
	switch e.Type {
	case "multi_users_select":
		f.Values, f.Most = e.InitialUsers, cmp.Or(e.MaxSelected, 100)
	case "multi_static_select":
		f.Most = cmp.Or(e.MaxSelected, 100)
		p.addOptions(e, &f, 100)
	case "static_select":
		p.addOptions(e, &f, 100)
	case "radio_buttons":
		p.addOptions(e, &f, 10)
	}
	p.count("initial values", len(f.Values), 0, f.Most)
	p.fields = append(p.fields, f)
}

func (p *page) addOptions(e *node, f *Field, most int) {
	groups := e.OptionGroups
	if groups == nil {
		groups = []node{*e}
	}
	for _, group := range groups {
		p.count("options", len(group.Options), 1, most)
		for i := range group.Options {
			f.Options = append(f.Options, p.option(&group.Options[i]))
		}
	}
	p.require(e.InitialOptions == nil || len(e.InitialOptions) > 0 && e.Type == "multi_static_select", "initial_options needs a multi-select, and an option")
	p.require(e.InitialOption == nil || e.Type != "multi_static_select", "invalid additional property: initial_option")
	initials := e.InitialOptions
	if e.InitialOption != nil {
		initials = []node{*e.InitialOption}
	}
	for i := range initials {
		initial := p.option(&initials[i])
		p.require(slices.Contains(f.Options, initial), "an initial option must be exactly one of the options")
		f.Values = append(f.Values, initial.Value)
	}
}

func (p *page) option(o *node) Option {
	value := *cmp.Or(o.Value, new(string))
	p.length("option value", value, 1, 75)
	option := Option{Label: p.plain("option text", o.Text.node, 75), Value: value}
	if o.Description != nil {
		option.Help = p.plain("option description", o.Description, 75)
	}
	return option
}

// set enters values as far as Slack's own form would let a person.
func (f *Field) set(values []string) error {
	values = slices.DeleteFunc(slices.Clone(values), func(v string) bool { return v == "" })
	if len(values) > f.Most {
		return fmt.Errorf("%q takes at most %d values", f.Label, f.Most)
	}
	for i, v := range values {
		if n := utf8.RuneCountInString(v); n < f.minLength || n > f.maxLength {
			return fmt.Errorf("%q takes %d to %d characters", f.Label, f.minLength, f.maxLength)
		}
		if f.Options == nil {
			continue
		}
		at := slices.IndexFunc(f.Options, func(o Option) bool { return o.Label == v || o.Value == v })
		if at < 0 {
			return fmt.Errorf("no option %q among %v", v, f.Options)
		}
		values[i] = f.Options[at].Value
	}
	f.Values = values
	return nil
}

func (f Field) state() object {
	key := stateKeys[f.Type]
	o := object{"type": f.Type, key: nil}
	switch {
	case f.Type == "multi_users_select":
		o[key] = append([]string{}, f.Values...)
	case key == "selected_options":
		options := []object{}
		for _, value := range f.Values {
			options = append(options, f.optionState(value))
		}
		o[key] = options
	case len(f.Values) == 0:
	case key == "selected_option":
		o[key] = f.optionState(f.Values[0])
	default:
		o[key] = f.Values[0]
	}
	return o
}

func (f Field) optionState(value string) object {
	label := value
	if at := slices.IndexFunc(f.Options, func(o Option) bool { return o.Value == value }); at >= 0 {
		label = f.Options[at].Label
	}
	return object{"text": plainText(label), "value": value}
}

// menuAction is a choice in a menu, as a block_actions payload tells it.
func (s *Server) menuAction(f Field) object {
	action := f.state()
	action["block_id"], action["action_id"], action["action_ts"] = cmp.Or(f.BlockID, "stale"), f.ActionID, s.newTS()
	return action
}
