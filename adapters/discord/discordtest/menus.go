package discordtest

import (
	"cmp"
	"fmt"
	"slices"
)

// MenuKind is the component type of a menu or a text input.
type MenuKind int

// The kinds that people can use here.
const (
	StringMenu  MenuKind = 3
	TextInput   MenuKind = 4
	UserMenu    MenuKind = 5
	ChannelMenu MenuKind = 8
)

// Menu is a select menu, or in a Form also a text input.
type Menu struct {
	CustomID    string
	Kind        MenuKind
	Placeholder string
	Options     []MenuOption
	// Chosen is what it shows at first: values, ids, or a text input's text.
	Chosen []string
	// Least and Most bound how many can be chosen.
	Least, Most int

	channelTypes []int
}

// MenuOption is one choice of a StringMenu.
type MenuOption struct {
	Label, Value, Description string
	Default                   bool
}

// inputFields are the fields that only menus and text inputs have.
type inputFields struct {
	Placeholder  string       `json:"placeholder"`
	Options      []MenuOption `json:"options"`
	MinValues    *int         `json:"min_values"`
	MaxValues    *int         `json:"max_values"`
	Required     *bool        `json:"required"`
	Value        string       `json:"value"`
	ChannelTypes []int        `json:"channel_types"`
	Defaults     []struct {
		ID   ID     `json:"id"`
		Type string `json:"type"`
	} `json:"default_values"`
}

func (c *component) isMenu() bool { return c.Type == int(StringMenu) || c.Type >= 5 && c.Type <= 8 }

func (c *component) required() bool { return c.Required == nil || *c.Required }

func (c *component) menu() Menu {
	one := new(1)
	m := Menu{
		CustomID: c.CustomID, Kind: MenuKind(c.Type), Placeholder: c.Placeholder, Options: c.Options,
		Least: *cmp.Or(c.MinValues, one), Most: *cmp.Or(c.MaxValues, one), channelTypes: c.ChannelTypes,
	}
	for _, option := range c.Options {
		if option.Default {
			m.Chosen = append(m.Chosen, option.Value)
		}
	}
	for _, value := range c.Defaults {
		m.Chosen = append(m.Chosen, value.ID.String())
	}
	if c.Value != "" {
		m.Chosen = []string{c.Value}
	}
	return m
}

func (c *checker) selectMenu(item component) {
	menu := item.menu()
	c.length("a custom_id", menu.CustomID, 1, 100)
	c.length("a placeholder", menu.Placeholder, 0, 150)
	c.count("max_values", menu.Most, 1, 25)
	c.count("min_values", menu.Least, 0, menu.Most)
	c.require(menu.Least > 0 || !item.required(), "min_values is 0 in a required menu")
	if len(menu.Chosen) > 0 {
		c.count("the number of default values", len(menu.Chosen), menu.Least, menu.Most)
	}
	if menu.Kind == StringMenu {
		c.count("the number of select options", len(menu.Options), menu.Most, 25)
	}
	for i, o := range menu.Options {
		c.length("an option's label", o.Label, 1, 100)
		c.length("an option's value", o.Value, 1, 100)
		c.length("an option's description", o.Description, 0, 100)
		c.require(!slices.ContainsFunc(menu.Options[:i], func(other MenuOption) bool { return other.Value == o.Value }), "an option's value is used twice")
	}
	for _, value := range item.Defaults {
		wanted, known := map[MenuKind]string{UserMenu: "user", ChannelMenu: "channel"}[menu.Kind]
		c.require(menu.Kind != StringMenu && (!known || value.Type == wanted), "a default value of type %q does not fit its menu", value.Type)
	}
}

// Menus decodes the select menus, in reading order.
func (m Message) Menus() (menus []Menu) {
	walk(decodeList[component](m.components), func(c *component) {
		if c.isMenu() {
			menus = append(menus, c.menu())
		}
	})
	return menus
}

// Choose chooses values, or the ids of users or channels, in one of m's menus. It fails where Discord's
// client would not send them. It trusts the Menu, so an old or altered one plays a stale or altered client.
func (u *User) Choose(m Message, menu Menu, values ...string) (*Interaction, error) {
	if m.OnlyFor != nil && m.OnlyFor != u {
		return nil, fmt.Errorf("%s cannot see message %d", u.Username, m.ID)
	}
	u.server.mu.Lock()
	defer u.server.unlock()
	v := invocation{user: u, channel: m.Channel}
	if err := v.choose(menu, values); err != nil {
		return nil, err
	}
	data := encode(struct {
		Type     MenuKind    `json:"component_type"`
		CustomID string      `json:"custom_id"`
		Values   []string    `json:"values"`
		Resolved resolvedSet `json:"resolved,omitempty"`
	}{menu.Kind, menu.CustomID, append([]string{}, values...), v.data.Resolved})
	return u.interact(m.interaction(), data)
}

// choose checks a choice as the client does, and resolves its ids.
func (v *invocation) choose(menu Menu, values []string) error {
	if len(values) < menu.Least || len(values) > menu.Most {
		return fmt.Errorf("the menu %q takes %d to %d values", menu.CustomID, menu.Least, menu.Most)
	}
	for i, value := range values {
		if slices.Contains(values[:i], value) || !v.offers(menu, value) {
			return fmt.Errorf("the menu %q does not offer %q", menu.CustomID, value)
		}
	}
	return nil
}

func (v *invocation) offers(menu Menu, value string) bool {
	s := v.user.server
	switch menu.Kind {
	case UserMenu:
		person := s.users[parseID(value)]
		if person == nil || person != s.bot && !v.channel.shownTo(person) {
			return false
		}
		v.resolveUser(person)
		return true
	case ChannelMenu:
		c := s.channels[parseID(value)]
		if c == nil || c.gone() || c.Guild == nil || c.Guild != v.channel.Guild || menu.channelTypes != nil && !slices.Contains(menu.channelTypes, c.kind()) {
			return false
		}
		v.resolve("channels", c.ID, c.wire())
		return true
	default:
		return slices.ContainsFunc(menu.Options, func(o MenuOption) bool { return o.Value == value })
	}
}
