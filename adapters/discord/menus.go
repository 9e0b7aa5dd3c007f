package discord

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

// Discord's limits on a menu.
const (
	maxPlaceholder = 150
	maxOptionText  = 100
)

var (
	menuTypes = map[chat.MenuKind]componentType{chat.ChoiceMenu: stringMenuType, chat.PeopleMenu: userMenuType, chat.ChannelMenu: channelMenuType}

	textChannels = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
)

// inputFields are those of a menu or a text input. discordgo's types lack "required", and send fields that a label's child may not have.
type inputFields struct {
	Placeholder  string                             `json:"placeholder,omitempty"`
	Required     bool                               `json:"required"`
	Value        string                             `json:"value,omitempty"`
	MinValues    *int                               `json:"min_values,omitempty"`
	MaxValues    int                                `json:"max_values,omitempty"`
	Options      []discordgo.SelectMenuOption       `json:"options,omitempty"`
	Defaults     []discordgo.SelectMenuDefaultValue `json:"default_values,omitempty"`
	ChannelTypes []discordgo.ChannelType            `json:"channel_types,omitempty"`
}

// menuRow puts a card's menu in a row of its own. One that takes several can also be emptied.
func menuRow(menu chat.Menu) component {
	return component{Type: rowType, Components: []component{selectMenu(menu, menu.Most <= 1)}}
}

func isButtonRow(c component) bool { return c.Type == rowType && c.Components[0].Type == buttonType }

func selectMenu(menu chat.Menu, required bool) component {
	fields := &inputFields{
		Placeholder: text.Clip(label(menu.Label), maxPlaceholder), Required: required, MaxValues: min(max(menu.Most, 1), maxChoices),
	}
	if !required {
		fields.MinValues = new(0)
	}
	addDefault := func(id string, kind discordgo.SelectMenuDefaultValueType) {
		value := discordgo.SelectMenuDefaultValue{ID: id, Type: kind}
		if _, valid := parseSnowflake(id); valid && len(fields.Defaults) < fields.MaxValues && !slices.Contains(fields.Defaults, value) {
			fields.Defaults = append(fields.Defaults, value)
		}
	}
	switch menu.Kind {
	case chat.ChoiceMenu:
		fields.Options = menuOptions(menu.Choices, menu.Chosen.Values[:min(len(menu.Chosen.Values), fields.MaxValues)])
		fields.MaxValues = min(fields.MaxValues, len(fields.Options))
	case chat.PeopleMenu:
		for _, person := range menu.Chosen.People {
			addDefault(string(person.ID), discordgo.SelectMenuDefaultValueUser)
		}
	case chat.ChannelMenu:
		fields.MaxValues, fields.ChannelTypes = 1, textChannels
		addDefault(string(menu.Chosen.Channel), discordgo.SelectMenuDefaultValueChannel)
	}
	return component{Type: menuTypes[menu.Kind], CustomID: menu.ID, inputFields: fields}
}

func menuOptions(choices []chat.Choice, chosen []string) (options []discordgo.SelectMenuOption) {
	for _, choice := range choices[:min(len(choices), maxChoices)] {
		options = append(options, discordgo.SelectMenuOption{
			Label:       text.Clip(cmp.Or(label(choice.Label), choice.Value), maxOptionText),
			Description: text.Clip(label(choice.Help), maxOptionText),
			Value:       choice.Value,
			Default:     slices.Contains(chosen, choice.Value),
		})
	}
	return options
}

// selection reads what was chosen in a component of that type. It returns nil for one that is no menu.
func (r resolved) selection(kind componentType, values []string, self chat.UserID) *chat.Selection {
	switch kind {
	case stringMenuType:
		return &chat.Selection{Values: values}
	case userMenuType:
		var people []chat.User
		for _, id := range values {
			people = append(people, r.user(chat.UserID(id), self))
		}
		return &chat.Selection{People: people}
	case channelMenuType:
		// Discord describes a channel only if it is one that the menu offered.
		if len(values) == 1 && r.inServer && r.Channels[values[0]] != (named{}) {
			return &chat.Selection{Channel: chat.ChannelID(values[0])}
		}
		return &chat.Selection{}
	default:
		return nil
	}
}
