package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

const maxThreadName = 100

var _ chat.Janitor = (*Adapter)(nil)

// PostUnder implements chat.Janitor.
func (a *Adapter) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	if _, direct := splitChannel(parent.Channel); direct {
		return chat.Message{}, &chat.Barrier{Kind: chat.ChannelClosed}
	}
	if !a.threads.Contains(parent.ID) {
		if err := a.startThread(ctx, parent, card); err != nil {
			return chat.Message{}, err
		}
		a.threads.Add(parent.ID, struct{}{})
	}
	posted, err := a.Post(ctx, chat.ChannelID(parent.ID), key, card) // a thread has its message's id
	if _, barred := errors.AsType[*chat.Barrier](err); barred {
		a.threads.Remove(parent.ID)
	}
	return posted, err
}

// startThread also succeeds if the message has a thread.
func (a *Adapter) startThread(ctx context.Context, parent chat.Message, card chat.Card) (err error) {
	call := onMessage(parent, "start a thread", http.MethodPost)
	call.Path += "/threads"
	call.Ticket += "/threads"
	call.Urgency = card.Urgency
	if call.Body, err = rest.Encode(named{text.Clip(cmp.Or(label(card.Title), "Handplay"), maxThreadName)}); err != nil {
		return err
	}
	_, err = a.rest.Send(ctx, call)
	switch refused := rest.RefusalIn(err); {
	case refused.Code == discordgo.ErrCodeThreadAlreadyCreatedForThisMessage:
		return nil
	case refused.Code == discordgo.ErrCodeMissingPermissions:
		return missing(startThreads)
	case refused.Status == http.StatusBadRequest, refused.Status == http.StatusNotFound: // in a thread, say, or one thread too many
		return &chat.Barrier{Kind: chat.ChannelClosed}
	}
	return writeError(err, false)
}

// Delete implements chat.Janitor.
func (a *Adapter) Delete(ctx context.Context, target chat.Message) error {
	call := onMessage(target, "delete a message", http.MethodDelete)
	call.Urgency = chat.NobodyWaits
	_, err := a.rest.Send(ctx, call)
	return a.channelError(target.Channel, err, true)
}
