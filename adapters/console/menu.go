package console

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"handplay/bot/chat"
)

// menuMark ends the label of a button that stands for a menu.
const menuMark = " ▾"

// MenuButton is the button by which a menu is named.
func MenuButton(menu chat.Menu) chat.Button {
	return chat.Button{ID: menu.ID, Label: menu.Label + menuMark}
}

// Select reads the answer that follows a menu's name: a choice's label or value, some @names, or a #channel.
// Several choices have commas between them, and "none" empties a menu that takes several.
func Select(menu chat.Menu, answer string) (chat.Selection, error) {
	var chosen chat.Selection
	switch most := max(1, menu.Most); {
	case most > 1 && strings.EqualFold(answer, "none") && !slices.ContainsFunc(menu.Choices, hasLabel(answer)):
	case menu.Kind == chat.ChannelMenu:
		chosen.Channel = chat.ChannelID(foldName(strings.TrimPrefix(answer, "#")))
	case menu.Kind == chat.PeopleMenu:
		for _, name := range strings.Fields(strings.ReplaceAll(answer, ",", " ")) {
			chosen.People = append(chosen.People, Mentions("@"+strings.TrimPrefix(name, "@")).Mentions...)
		}
		if most == 1 && len(chosen.People) != 1 {
			return chosen, fmt.Errorf("name one person, as in [%s] @bob", menu.Label)
		}
		if len(chosen.People) == 0 || len(chosen.People) > most {
			return chosen, fmt.Errorf("name from 1 to %d people, as in [%s] @bob", most, menu.Label)
		}
	default:
		answers := []string{answer}
		if most > 1 {
			answers = strings.Split(answer, ",")
		}
		for _, typed := range answers {
			value, err := findChoice(menu, strings.TrimSpace(typed))
			if err != nil {
				return chosen, err
			}
			chosen.Values = append(chosen.Values, value)
		}
	}
	return chosen, nil
}

func hasLabel(label string) func(chat.Choice) bool {
	return func(choice chat.Choice) bool { return strings.EqualFold(choice.Label, label) }
}

func findChoice(menu chat.Menu, typed string) (string, error) {
	var all []chat.Button
	for _, choice := range menu.Choices {
		if strings.EqualFold(choice.Value, plainDigits(typed)) {
			return choice.Value, nil
		}
		all = append(all, chat.Button{ID: chat.ButtonID(choice.Value), Label: choice.Label})
	}
	switch found := bestFits(all, typed, wordStarts); len(found) {
	case 0:
		return "", fmt.Errorf("%s is not on that list; type [%s] alone to see it", quote(typed), menu.Label)
	case 1:
		return string(found[0].ID), nil
	default:
		return "", fmt.Errorf("%s fits several choices; type one of %s", quote(typed), listLabels(found))
	}
}

// selectHere is Select for the console's own server, which has one channel.
func selectHere(menu chat.Menu, answer string) (chat.Selection, error) {
	chosen, err := Select(menu, answer)
	if chosen.Channel != "" && chosen.Channel != channel {
		return chosen, fmt.Errorf("the console has one channel; type [%s] #%s", menu.Label, channel)
	}
	return chosen, err
}

// addMenu lays a menu out closed, as a button followed by what is chosen.
func (m *message) addMenu(menu chat.Menu) {
	if m.menus == nil {
		m.menus = map[chat.ButtonID]chat.Menu{}
	}
	m.menus[menu.ID] = menu
	m.Rows = append(m.Rows, row{Buttons: []chat.Button{MenuButton(menu)}, After: printable(SpellChosen(menu))})
}

// SpellChosen tells what a menu shows as chosen.
func SpellChosen(menu chat.Menu) string {
	var parts []string
	for _, choice := range menu.Choices {
		if slices.Contains(menu.Chosen.Values, choice.Value) {
			parts = append(parts, choice.Label)
		}
	}
	for _, person := range menu.Chosen.People {
		parts = append(parts, "@"+cmp.Or(person.Name, string(person.ID)))
	}
	if menu.Chosen.Channel != "" {
		parts = append(parts, "#"+string(menu.Chosen.Channel))
	}
	return strings.Join(parts, ", ")
}

// openedMenu is what a list of choices was opened from.
type openedMenu struct {
	on   *message
	menu chat.Menu
}

// listOf lays a menu out open. Each choice is a button whose id is its value.
func listOf(on *message, menu chat.Menu) *message {
	list := &message{opened: &openedMenu{on, menu}, Rows: []row{textRow(menu.Label, bold)}}
	note := func(format string) { list.Rows = append(list.Rows, textRow(fmt.Sprintf(format, menu.Label), faint)) }
	for _, choice := range menu.Choices {
		label := choice.Label
		if isDigits(label) { // a number in brackets counts buttons
			label = menu.Label + " " + label
		}
		if slices.Contains(menu.Chosen.Values, choice.Value) {
			label += " ✓"
		}
		list.Rows = append(list.Rows, row{Buttons: []chat.Button{{ID: chat.ButtonID(choice.Value), Label: label}}, After: printable(choice.Help)})
	}
	switch {
	case menu.Kind == chat.ChannelMenu:
		list.Rows = append(list.Rows, row{Buttons: []chat.Button{{ID: chat.ButtonID(channel), Label: "#" + string(channel)}}})
	case menu.Kind == chat.PeopleMenu && menu.Most > 1:
		note("Type any names after the brackets, as in: [%s] @bob @carol")
	case menu.Kind == chat.PeopleMenu:
		note("Type any name after the brackets, as in: [%s] @bob")
	case menu.Most > 1:
		note("For several, or for none, type: [%[1]s] one, another   or: [%[1]s] none")
	}
	return list
}
