package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Argument fills one option of a slash command.
type Argument struct {
	name string
	text string
	user *User
}

// Arg types text into a string, number or boolean option, or picks a role by name, or a choice by name or value.
func Arg(name, text string) Argument { return Argument{name: name, text: text} }

// Suggested returns both ways in which a client can fill an option with a suggestion: by its value, and by its label.
func Suggested(name string, choice Choice) [2]Argument {
	return [2]Argument{Arg(name, choice.Text()), Arg(name, choice.Name)}
}

// UserArg picks a user.
func UserArg(name string, u *User) Argument { return Argument{name: name, user: u} }

// Run runs a slash command, such as "hands challenge". It fails wherever Discord's client would
// not let u send it.
func (u *User) Run(c *Channel, command string, args ...Argument) (*Interaction, error) {
	return (&invocation{user: u, channel: c, kind: kindCommand}).slash(command, args)
}

// RunOverridden is Run where the guild has opened the command to everyone, whatever its
// default_member_permissions.
func (u *User) RunOverridden(c *Channel, command string, args ...Argument) (*Interaction, error) {
	return (&invocation{user: u, channel: c, kind: kindCommand, overridden: true}).slash(command, args)
}

// Autocomplete asks for suggestions for the option that u is typing in.
func (u *User) Autocomplete(c *Channel, command string, focused Argument, others ...Argument) (*Interaction, error) {
	v := invocation{user: u, channel: c, kind: kindAutocomplete, focused: focused.name}
	return v.slash(command, append(slices.Clip(others), focused))
}

// RunOnUser runs a command from target's right-click menu.
func (u *User) RunOnUser(c *Channel, command string, target *User) (*Interaction, error) {
	u.server.mu.Lock()
	defer u.server.unlock()
	v := invocation{user: u, channel: c, kind: kindCommand}
	if _, err := v.pickCommand(UserCommand, command); err != nil {
		return nil, err
	}
	v.data.TargetID = target.ID
	v.resolveUser(target)
	return v.send(replyToMenu)
}

// invocation plays Discord's client while it puts a command together.
type invocation struct {
	user       *User
	channel    *Channel
	kind       interactionKind
	overridden bool
	focused    string
	installer  *User
	data       struct {
		ID       ID             `json:"id"`
		Name     string         `json:"name"`
		Type     CommandType    `json:"type"`
		TargetID ID             `json:"target_id,omitempty"`
		Options  []filledOption `json:"options,omitempty"`
		Resolved resolvedSet    `json:"resolved,omitempty"`
	}
}

// resolvedSet describes what an interaction names, by kind and id.
type resolvedSet map[string]map[ID]json.RawMessage

type filledOption struct {
	Name    string          `json:"name"`
	Type    OptionType      `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Focused bool            `json:"focused,omitempty"`
	Options []filledOption  `json:"options,omitzero"`
}

func (v *invocation) send(replyKind int) (*Interaction, error) {
	return v.user.interact(&Interaction{Channel: v.channel, kind: v.kind, replyKind: replyKind, installer: v.installer}, encode(v.data))
}

func (v *invocation) slash(line string, args []Argument) (*Interaction, error) {
	v.user.server.mu.Lock()
	defer v.user.server.unlock()
	name, path, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	command, err := v.pickCommand(SlashCommand, name)
	if err != nil {
		return nil, err
	}
	if v.data.Options, err = v.fill(command.Options, strings.Fields(path), args); err != nil {
		return nil, fmt.Errorf("%s: %w", line, err)
	}
	return v.send(replyToSlash)
}

func (v *invocation) pickCommand(kind CommandType, name string) (Command, error) {
	command, ok := findCommand(v.user.server.commands, kind, name)
	if !ok {
		return command, fmt.Errorf("no command %q is registered", name)
	}
	if v.user.installed && slices.Contains(command.IntegrationTypes, installedToUser) {
		v.installer = v.user
	}
	offered := v.channel.Guild != nil || command.DMPermission == nil || *command.DMPermission
	if command.Contexts != nil {
		offered = slices.Contains(command.Contexts, v.channel.context())
	}
	if !offered {
		return command, fmt.Errorf("the command %q is not offered here", name)
	}
	if needed := command.DefaultMemberPermissions; needed != nil && v.channel.Guild != nil && !v.overridden && !v.channel.Guild.members[v.user].Overridden {
		if !v.channel.memberPermissions(v.user).has(cmp.Or(Permissions(parseID(needed.String())), Administrator)) {
			return command, fmt.Errorf("%s lacks the permissions for %q", v.user.Username, name)
		}
	}
	v.data.ID, v.data.Name, v.data.Type = command.ID, name, kind
	return command, nil
}

func (v *invocation) fill(options []Option, path []string, args []Argument) ([]filledOption, error) {
	if len(path) > 0 {
		sub, ok := findOption(options, path[0])
		if !ok || !sub.nests() {
			return nil, fmt.Errorf("no subcommand %q", path[0])
		}
		inner, err := v.fill(sub.Options, path[1:], args)
		return []filledOption{{Name: sub.Name, Type: sub.Type, Options: inner}}, err
	}
	for _, o := range options {
		given := slices.ContainsFunc(args, func(a Argument) bool { return a.name == o.Name })
		if o.nests() {
			return nil, fmt.Errorf("a subcommand is needed, such as %q", o.Name)
		} else if o.Required && !given && v.kind == kindCommand {
			return nil, fmt.Errorf("the option %q is required", o.Name)
		}
	}
	filled := []filledOption{}
	for _, arg := range args {
		o, ok := findOption(options, arg.name)
		if !ok || slices.ContainsFunc(filled, func(f filledOption) bool { return f.Name == arg.name }) {
			return nil, fmt.Errorf("the option %q is unknown or given twice", arg.name)
		}
		value, ok := v.value(o, arg)
		if !ok {
			return nil, fmt.Errorf("the option %q does not take that value", o.Name)
		}
		filled = append(filled, filledOption{Name: o.Name, Type: o.Type, Value: value, Focused: o.Name == v.focused})
	}
	return filled, nil
}

func (v *invocation) value(o Option, arg Argument) (value json.RawMessage, ok bool) {
	switch {
	case o.Name == v.focused:
		return encode(arg.text), o.Autocomplete
	case arg.user != nil:
		v.resolveUser(arg.user)
		return encode(arg.user.ID), o.Type == UserOption
	}
	for _, choice := range o.Choices {
		if choice.Name == arg.text || choice.Text() == arg.text {
			return choice.Value, true
		}
	}
	if len(o.Choices) > 0 {
		return nil, false
	}
	switch o.Type {
	case StringOption:
		length := utf8.RuneCountInString(arg.text)
		return encode(arg.text), max(o.MinLength, 1) <= length && length <= cmp.Or(o.MaxLength, 6000)
	case RoleOption:
		id := v.channel.Guild.roleID(arg.text)
		v.resolve("roles", id, v.channel.Guild.roleJSON(id))
		return encode(id), id != 0
	case BooleanOption:
		flag, err := strconv.ParseBool(arg.text)
		return encode(flag), err == nil
	case IntegerOption, NumberOption:
		var n float64
		ok = json.Unmarshal([]byte(arg.text), &n) == nil && (o.Type == NumberOption || n == float64(int64(n)))
		return encode(n), ok && (o.MinValue == nil || n >= *o.MinValue) && (o.MaxValue == nil || n <= *o.MaxValue)
	default:
		return nil, false
	}
}

func (v *invocation) resolveUser(u *User) {
	v.resolve("users", u.ID, u.wire)
	if g := v.channel.Guild; g != nil && !g.members[u].Left {
		v.resolve("members", u.ID, fmt.Appendf(nil, `{"permissions":"%d",%s}`, v.channel.memberPermissions(u), g.memberFields(u)))
	}
}

func (v *invocation) resolve(kind string, id ID, object []byte) {
	if v.data.Resolved == nil {
		v.data.Resolved = resolvedSet{}
	}
	if v.data.Resolved[kind] == nil {
		v.data.Resolved[kind] = map[ID]json.RawMessage{}
	}
	v.data.Resolved[kind][id] = object
}
