package slack

import (
	"context"
	"fmt"
	"slices"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

const placeholderText = 150

// menu draws a card's menu. Slack takes a multi-select only beside a section's text, and never in a row of actions.
func (l *layout) menu(menu *chat.Menu) {
	// A client goes on showing its own selection for as long as the block keeps its id.
	id := fmt.Sprintf("menu-%d-%d", len(l.blocks), l.now.UnixNano())
	element := menuElement(menu)
	if takesSeveral(menu) {
		l.add(slackgo.NewSectionBlock(plainText(menu.Label, sectionText), nil, slackgo.NewAccessory(element), slackgo.SectionBlockOptionBlockID(id)))
	} else {
		l.add(slackgo.NewActionBlock(id, element))
	}
}

// menuElement serves a card's menu and a form's field alike.
func menuElement(menu *chat.Menu) slackgo.BlockElement {
	var options, chosen []*slackgo.OptionBlockObject
	for _, choice := range menu.Choices {
		option := slackgo.NewOptionBlockObject(choice.Value, plainText(choice.Label, chat.MaxChoiceText), optionalText(choice.Help, chat.MaxChoiceText))
		options = append(options, option)
		if slices.Contains(menu.Chosen.Values, choice.Value) {
			chosen = append(chosen, option)
		}
	}
	var people []string
	for _, person := range menu.Chosen.People {
		people = append(people, bare(person.ID))
	}
	placeholder, id := optionalText(menu.Label, placeholderText), string(menu.ID)

	if takesSeveral(menu) {
		element := &slackgo.MultiSelectBlockElement{Type: slackgo.MultiOptTypeStatic, ActionID: id, Placeholder: placeholder, MaxSelectedItems: new(menu.Most)}
		if menu.Kind == chat.PeopleMenu {
			element.Type, element.InitialUsers = slackgo.MultiOptTypeUser, people
		} else {
			element.Options, element.InitialOptions = options, chosen
		}
		return element
	}
	element := &slackgo.SelectBlockElement{ActionID: id, Placeholder: placeholder}
	switch menu.Kind {
	case chat.ChoiceMenu:
		element.Type, element.Options, element.InitialOption = slackgo.OptTypeStatic, options, first(chosen)
	case chat.PeopleMenu:
		element.Type, element.InitialUser = slackgo.OptTypeUser, first(people)
	case chat.ChannelMenu:
		element.Type, element.InitialConversation = slackgo.OptTypeConversations, bare(menu.Chosen.Channel)
		element.Filter = &slackgo.SelectBlockElementFilter{Include: []string{"public", "private"}}
	}
	return element
}

func takesSeveral(menu *chat.Menu) bool { return menu.Most > 1 && menu.Kind != chat.ChannelMenu }

func first[T any](list []T) (item T) {
	if len(list) > 0 {
		item = list[0]
	}
	return item
}

func optionalText(text string, limit int) *slackgo.TextBlockObject {
	if text == "" {
		return nil
	}
	return plainText(text, limit)
}

// elementState is what is entered in a menu or a text box. Only the field for its type is set.
type elementState struct {
	Type    string         `json:"type"`
	Text    string         `json:"value"`
	Option  *chosenOption  `json:"selected_option"`
	Options []chosenOption `json:"selected_options"`
	User    string         `json:"selected_user"`
	Users   []string       `json:"selected_users"`
	Channel string         `json:"selected_conversation"`
}

type chosenOption struct {
	Value string `json:"value"`
}

func (s *elementState) isMenu() bool {
	return slices.Contains([]string{
		slackgo.OptTypeStatic, slackgo.MultiOptTypeStatic, slackgo.OptTypeUser, slackgo.MultiOptTypeUser, slackgo.OptTypeConversations,
	}, s.Type)
}

// readSelection looks up any people chosen, within the sender's share of the rate limit.
func (w *workspace) readSelection(ctx context.Context, sender string, state *elementState) *chat.Selection {
	selection := &chat.Selection{Channel: scoped[chat.ChannelID](w.server, state.Channel)}
	if state.Option != nil {
		selection.Values = []string{state.Option.Value}
	}
	for _, option := range state.Options {
		selection.Values = append(selection.Values, option.Value)
	}
	var people []namedUser
	if state.User != "" {
		people = []namedUser{{id: state.User}}
	}
	for _, id := range state.Users {
		people = append(people, namedUser{id: id})
	}
	selection.People = w.users(ctx, sender, people)
	return selection
}
