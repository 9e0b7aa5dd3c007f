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

func formModal(id chat.ButtonID, title, submit string, metadata formMetadata, blocks []slackgo.Block) slackgo.ModalViewRequest {
	view := modal(title, blocks)
	view.CallbackID, view.PrivateMetadata = string(id), string(metadata)
	view.Submit = plainText(cmp.Or(submit, chat.TextID("platform.submit").In(metadata.locale())), 24)
	return view
}

func renderForm(form chat.Form, metadata formMetadata) slackgo.ModalViewRequest {
	blocks := make([]slackgo.Block, len(form.Fields))
	for i, field := range form.Fields {
		input := slackgo.NewInputBlock(field.Name, plainText(field.Label, 2000), nil, fieldElement(field))
		input.Optional = field.Optional
		if field.Help != "" {
			input.Hint = plainText(field.Help, 2000)
		}
		blocks[i] = input
	}
	return formModal(form.ID, form.Title, form.Submit, metadata, blocks)
}

func fieldElement(field chat.Field) slackgo.BlockElement {
	menu := &chat.Menu{ID: fieldAction}
	switch field.Kind {
	case chat.TextField:
		return slackgo.NewPlainTextInputBlockElement(optionalText(field.Example, placeholderText), fieldAction).WithInitialValue(field.Value)
	case chat.MenuField:
		menu.Choices, menu.Chosen.Values = field.Choices, []string{field.Value}
	case chat.PeopleField:
		menu.Kind, menu.Most, menu.Chosen.People = chat.PeopleMenu, chat.MaxChoices, field.People
	case chat.ChannelField:
		menu.Kind, menu.Chosen.Channel = chat.ChannelMenu, chat.ChannelID(field.Value)
	}
	return menuElement(menu)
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
	return new(formModal(v.Form, v.Title.Text, v.Submit.Text, v.Metadata, slices.Insert(fields, at, smallPrint(note))))
}

func (w *workspace) readForm(ctx context.Context, sender string, view *shownView) chat.Submission {
	submission := chat.Submission{Form: view.Form, Values: map[string]string{}}
	for name, elements := range view.State.Values {
		for _, state := range elements {
			switch chosen := w.readSelection(ctx, sender, &state); state.Type {
			case slackgo.OptTypeStatic:
				submission.Values[name] = chosen.Value()
			case string(slackgo.METPlainTextInput):
				submission.Values[name] = tidy.Replace(state.Text)
			case slackgo.OptTypeConversations:
				submission.Channel = chosen.Channel
			case slackgo.MultiOptTypeUser:
				submission.People = chosen.People
			}
		}
	}
	return submission
}
