package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

// fieldAction is the action_id of every field. Its block_id is its name.
const fieldAction = "value"

func modal(title string, blocks []slackgo.Block) slackgo.ModalViewRequest {
	return slackgo.ModalViewRequest{Type: slackgo.VTModal, Title: plainText(title, 24), Blocks: slackgo.Blocks{BlockSet: blocks}}
}

func messageModal(note string) *slackgo.ModalViewRequest {
	return new(modal(appName, []slackgo.Block{smallPrint(note)}))
}

func formModal(id chat.ButtonID, title, submit string, locale chat.Locale, blocks []slackgo.Block) slackgo.ModalViewRequest {
	view := modal(title, blocks)
	view.CallbackID, view.PrivateMetadata = string(id), string(locale)
	view.Submit = plainText(cmp.Or(submit, chat.TextID("platform.submit").In(locale)), 24)
	return view
}

func renderForm(form chat.Form, locale chat.Locale) slackgo.ModalViewRequest {
	blocks := make([]slackgo.Block, len(form.Fields))
	for i, field := range form.Fields {
		input := slackgo.NewInputBlock(field.Name, plainText(field.Label, 2000), nil, fieldElement(field))
		input.Optional = field.Optional
		if field.Help != "" {
			input.Hint = plainText(field.Help, 2000)
		}
		blocks[i] = input
	}
	return formModal(form.ID, form.Title, form.Submit, locale, blocks)
}

func fieldElement(field chat.Field) slackgo.BlockElement {
	switch field.Kind {
	case chat.MenuField:
		menu := slackgo.NewOptionsSelectBlockElement(slackgo.OptTypeStatic, nil, fieldAction)
		for _, choice := range field.Choices {
			option := slackgo.NewOptionBlockObject(choice.Value, plainText(choice.Label, 75), nil)
			menu.Options = append(menu.Options, option)
			if choice.Value == field.Value {
				menu.InitialOption = option
			}
		}
		return menu
	case chat.PeopleField:
		return slackgo.NewOptionsMultiSelectBlockElement(slackgo.MultiOptTypeUser, nil, fieldAction)
	case chat.ChannelField:
		places := slackgo.NewOptionsSelectBlockElement(slackgo.OptTypeConversations, nil, fieldAction)
		places.Filter = &slackgo.SelectBlockElementFilter{Include: []string{"public", "private"}}
		return places
	default:
		return slackgo.NewPlainTextInputBlockElement(nil, fieldAction).WithInitialValue(field.Value)
	}
}

// withNote is the form again, with a note below one field or at its foot.
// Slack keeps what was entered, since the fields keep their ids.
func (v *shownView) withNote(field, note string) *slackgo.ModalViewRequest {
	var blocks slackgo.Blocks
	if json.Unmarshal(v.Blocks, &blocks) != nil {
		return messageModal(note)
	}
	fields := slices.DeleteFunc(blocks.BlockSet, func(b slackgo.Block) bool { return b.BlockType() != slackgo.MBTInput })
	at := cmp.Or(slices.IndexFunc(fields, func(b slackgo.Block) bool { return b.ID() == field })+1, len(fields))
	return new(formModal(v.Form, v.Title.Text, v.Submit.Text, v.Locale, slices.Insert(fields, at, smallPrint(note))))
}

// fieldState is the answer to one field.
type fieldState struct {
	Type   string `json:"type"`
	Words  string `json:"value"`
	Choice struct {
		Value string `json:"value"`
	} `json:"selected_option"`
	People []string `json:"selected_users"`
	Place  string   `json:"selected_conversation"`
}

func (w *workspace) readForm(ctx context.Context, sender string, view *shownView) chat.Submission {
	submission := chat.Submission{Form: view.Form, Values: map[string]string{}}
	var people []namedUser
	for name, elements := range view.State.Values {
		for _, state := range elements {
			switch state.Type {
			case slackgo.OptTypeStatic:
				submission.Values[name] = state.Choice.Value
			case string(slackgo.METPlainTextInput):
				submission.Values[name] = tidy.Replace(state.Words)
			case slackgo.OptTypeConversations:
				submission.Channel = scoped[chat.ChannelID](w.server, state.Place)
			case slackgo.MultiOptTypeUser:
				for _, id := range state.People {
					people = append(people, namedUser{id: id})
				}
			}
		}
	}
	submission.People = w.users(ctx, sender, people)
	w.markUnseen(submission.People, submission.Channel)
	return submission
}
