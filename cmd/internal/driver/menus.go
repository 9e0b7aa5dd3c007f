package driver

import (
	"fmt"
	"slices"
	"strings"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

// Form is a form that is open for someone. In it, and in a Message's menus, people go by their handles and channels by their names.
type Form struct {
	chat.Form
	// Reason is what the bot has said of the last submission.
	Reason string
}

// selection reads what a fake shows as chosen. The caller holds the lock.
func (d *directory) selection(kind chat.MenuKind, chosen []string) (s chat.Selection) {
	for _, id := range chosen {
		switch {
		case kind == chat.ChoiceMenu:
			s.Values = append(s.Values, id)
		case d.peopleByID[id] != nil:
			s.People = append(s.People, chat.User{Name: d.peopleByID[id].Handle})
		case d.roomsByID[id] != nil:
			s.Channel = chat.ChannelID(d.roomsByID[id].Name)
		}
	}
	return s
}

// fieldOf turns a menu in a form back into its field.
func fieldOf(menu chat.Menu, name string, isText bool) chat.Field {
	field := chat.Field{Name: name, Choices: menu.Choices, Value: menu.Chosen.Value(), People: menu.Chosen.People}
	switch {
	case isText:
		field.Kind = chat.TextField
	case menu.Kind == chat.PeopleMenu:
		field.Kind = chat.PeopleField
	case menu.Kind == chat.ChannelMenu:
		field.Kind, field.Value = chat.ChannelField, string(menu.Chosen.Channel)
	}
	return field
}

// answerTo picks one field's answer out of a submission.
func answerTo(field chat.Field, entered chat.Submission) (s chat.Selection) {
	switch value := entered.Values[field.Name]; {
	case field.Kind == chat.PeopleField:
		s.People = entered.People
	case field.Kind == chat.ChannelField:
		s.Channel = entered.Channel
	case value != "":
		s.Values = []string{value}
	}
	return s
}

// idsOf spells a selection as a fake takes it.
func idsOf(p Platform, server string, s chat.Selection) []string {
	ids := slices.Clone(s.Values)
	for _, named := range s.People {
		if person := p.Person(server, named.Name); person.OnSlack != nil {
			ids = append(ids, person.OnSlack.ID)
		} else {
			ids = append(ids, person.OnDiscord.ID.String())
		}
	}
	if s.Channel != "" {
		ids = append(ids, p.Room(server, string(s.Channel)).ID)
	}
	return ids
}

var discordKinds = map[discordtest.MenuKind]chat.MenuKind{discordtest.UserMenu: chat.PeopleMenu, discordtest.ChannelMenu: chat.ChannelMenu}

func (d *Discord) readMenu(sent discordtest.Menu) chat.Menu {
	menu := chat.Menu{ID: chat.ButtonID(sent.CustomID), Kind: discordKinds[sent.Kind], Label: sent.Placeholder, Most: sent.Most}
	for _, option := range sent.Options {
		menu.Choices = append(menu.Choices, chat.Choice{Label: option.Label, Value: option.Value, Help: option.Description})
	}
	menu.Chosen = d.selection(menu.Kind, sent.Chosen)
	return menu
}

func (d *Discord) Choose(by *Person, on Message, id chat.ButtonID, chosen chat.Selection) (Input, error) {
	for _, menu := range on.OnDiscord.Menus() {
		if menu.CustomID == string(id) {
			return d.Sent(by.OnDiscord.Choose(on.OnDiscord, menu, idsOf(d, on.Room.Server, chosen)...))
		}
	}
	return Input{}, fmt.Errorf("the message has no menu %s", id)
}

func (d *Discord) Form(of *Person) (Form, bool) {
	sent, open := of.OnDiscord.Form()
	d.mu.Lock()
	defer d.mu.Unlock()
	form := chat.Form{ID: chat.ButtonID(sent.CustomID), Title: sent.Title}
	for _, label := range sent.Fields {
		field := fieldOf(d.readMenu(label.Menu), label.CustomID, label.Kind == discordtest.TextInput)
		field.Label, field.Help, field.Optional = label.Label, label.Description, !label.Required
		form.Fields = append(form.Fields, field)
	}
	return Form{Form: form}, open
}

func (d *Discord) CloseForm(of *Person) { of.OnDiscord.CloseForm() }

func (d *Discord) Submit(by *Person, server string, entered chat.Submission) (Input, error) {
	sent, _ := by.OnDiscord.Form()
	form, _ := d.Form(by)
	answers := map[string][]string{}
	for _, field := range form.Fields {
		answers[field.Name] = idsOf(d, server, answerTo(field, entered))
	}
	return d.Sent(by.OnDiscord.Submit(sent, answers))
}

func (s *Slack) readMenu(sent slacktest.Field) chat.Menu {
	menu := chat.Menu{ID: chat.ButtonID(sent.ActionID), Label: sent.Placeholder, Most: sent.Most}
	if strings.HasSuffix(sent.Type, "users_select") {
		menu.Kind = chat.PeopleMenu
	} else if sent.Type == "conversations_select" {
		menu.Kind = chat.ChannelMenu
	}
	for _, option := range sent.Options {
		menu.Choices = append(menu.Choices, chat.Choice(option))
	}
	menu.Chosen = s.selection(menu.Kind, sent.Values)
	return menu
}

func (s *Slack) Choose(by *Person, on Message, id chat.ButtonID, chosen chat.Selection) (Input, error) {
	for _, menu := range on.OnSlack.Menus {
		if menu.ActionID == string(id) {
			return s.Sent(by.OnSlack.ChooseRaw(on.OnSlack, menu, idsOf(s, by.DM.Server, chosen)...))
		}
	}
	return Input{}, fmt.Errorf("the message has no menu %s", id)
}

func (s *Slack) Form(of *Person) (Form, bool) {
	view, open := of.OnSlack.Modal()
	s.mu.Lock()
	defer s.mu.Unlock()
	form := Form{Form: chat.Form{ID: chat.ButtonID(view.CallbackID), Title: view.Title}}
	for _, input := range view.Fields {
		field := fieldOf(s.readMenu(input), input.BlockID, input.Type == "plain_text_input")
		field.Label, field.Help, field.Optional = input.Label, input.Help, input.Optional
		form.Fields, form.Reason = append(form.Fields, field), form.Reason+input.Error
	}
	return form, open && view.SubmitLabel != ""
}

func (s *Slack) CloseForm(of *Person) { of.OnSlack.CloseModal() }

func (s *Slack) Submit(by *Person, server string, entered chat.Submission) (Input, error) {
	form, _ := s.Form(by)
	for _, field := range form.Fields {
		if err := by.OnSlack.Fill(field.Name, idsOf(s, server, answerTo(field, entered))...); err != nil {
			return Input{}, err
		}
	}
	return s.Sent(by.OnSlack.Submit())
}
