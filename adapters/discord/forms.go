package discord

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

// Discord's limits on a modal.
const (
	maxFormLabel = 45 // the title too
	maxFormHelp  = 100
	maxFormValue = 4000

	shortTextStyle = 1
)

// modal is a form as Discord takes it. discordgo has no labels.
type modal struct {
	CustomID chat.ButtonID `json:"custom_id"`
	Title    string        `json:"title"`
	Fields   []labelled    `json:"components"`
}

type labelled struct {
	Type        componentType `json:"type"`
	Label       string        `json:"label"`
	Description string        `json:"description,omitempty"`
	Input       component     `json:"component"`
}

func renderForm(form chat.Form) modal {
	m := modal{CustomID: form.ID, Title: text.Clip(label(form.Title), maxFormLabel)}
	for _, field := range form.Fields {
		m.Fields = append(m.Fields, labelled{
			Type:        labelType,
			Label:       text.Clip(label(field.Label), maxFormLabel),
			Description: text.Clip(label(field.Help), maxFormHelp),
			Input:       fieldInput(field),
		})
	}
	return m
}

func fieldInput(field chat.Field) component {
	menu := chat.Menu{ID: chat.ButtonID(field.Name)}
	switch field.Kind {
	case chat.TextField:
		return component{Type: textInputType, CustomID: menu.ID, Style: shortTextStyle, inputFields: &inputFields{
			Required:    !field.Optional,
			Value:       text.Clip(oneLine(field.Value), maxFormValue),
			Placeholder: text.Clip(label(field.Example), maxFormHelp),
		}}
	case chat.MenuField:
		menu.Kind, menu.Choices, menu.Chosen.Values = chat.ChoiceMenu, field.Choices, []string{field.Value}
	case chat.PeopleField:
		menu.Kind, menu.Most, menu.Chosen.People = chat.PeopleMenu, chat.MaxChoices, field.People
	case chat.ChannelField:
		menu.Kind, menu.Chosen.Channel = chat.ChannelMenu, chat.ChannelID(field.Value)
	}
	return selectMenu(menu, !field.Optional)
}

// Ask opens a modal, which Discord allows only as the first answer.
func (r *responder) Ask(ctx context.Context, form chat.Form) error {
	if r.kind != discordgo.InteractionMessageComponent {
		return errors.ErrUnsupported
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	_, given, err := r.callBack(ctx, callback{discordgo.InteractionResponseModal, renderForm(form)}, "")
	switch {
	case given:
		r.answered = newMessage // likewise, it puts the pressed message out of reach
		return nil
	case err == nil, rest.AsAPIError(err).Code == discordgo.ErrCodeUnknownInteraction:
		return chat.ErrTooLate
	case rejectsCard(err):
		r.adapter.config.Log.Error("Discord rejected a form", "error", err)
		return &chat.PermanentError{Reason: chat.Rejected}
	}
	return writeError(err, false)
}

// Correct is unsupported, since a modal closes when it is submitted and cannot be the answer to that.
func (r *responder) Correct(context.Context, string, string) error { return errors.ErrUnsupported }

// submission reads a modal that has been filled in.
func (d interactionData) submission(on chat.Surface, self chat.UserID) chat.Submission {
	form := chat.Submission{Form: d.CustomID, On: on, Values: map[string]string{}}
	for _, field := range d.Fields {
		input := field.Input
		chosen := d.Resolved.selection(input.Type, input.Values, self)
		switch input.Type {
		case userMenuType:
			form.People = chosen.People
		case channelMenuType:
			form.Channel = chosen.Channel
		default:
			form.Values[input.CustomID] = strings.ReplaceAll(cmp.Or(input.Value, chosen.Value()), chat.MentionMark, "")
		}
	}
	return form
}
