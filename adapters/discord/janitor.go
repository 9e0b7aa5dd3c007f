package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

const (
	maxThreadName = 100
	// A message that would wait longer than this for its thread is better off in the channel.
	longestThreadWait = 30 * time.Second
)

// PostUnder implements chat.Janitor.
func (a *Adapter) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	if _, direct := splitChannel(parent.Channel); direct {
		return chat.Message{}, &chat.PermanentError{Reason: chat.ChannelClosed}
	}
	if err := a.needThread(ctx, parent, card); err != nil {
		return chat.Message{}, err
	}
	posted, err := a.Post(ctx, chat.ChannelID(parent.ID), key, card) // a thread has its message's id
	refused, barred := errors.AsType[*chat.PermanentError](err)
	switch {
	case barred && refused.Reason == chat.NeedsPermission:
		return posted, missing(sendInThreads)
	case barred:
		a.threads.Remove(parent.ID) // it may have been deleted
	}
	return posted, err
}

const threadPermissions = startThreads | sendInThreads

// threadStart is how the last attempt to start a message's thread went.
type threadStart struct {
	refusal error
	at      time.Time
}

// needThread asks once for all the boards of a round, since Discord allows few such calls.
func (a *Adapter) needThread(ctx context.Context, parent chat.Message, card chat.Card) error {
	_, err, _ := a.lookups.Do("thread of "+string(parent.ID), func() (any, error) {
		if last, known := a.threads.Get(parent.ID); known && (last.refusal == nil || a.config.Now().Sub(last.at) < lookupLife) {
			return nil, last.refusal
		}
		err := a.startThread(ctx, parent, card)
		if limit, ok := errors.AsType[*chat.RateLimitError](err); ok && limit.RetryAfter > longestThreadWait {
			err = &chat.PermanentError{Reason: chat.ChannelClosed}
		}
		if _, barred := errors.AsType[*chat.PermanentError](err); barred || err == nil {
			a.threads.Add(parent.ID, threadStart{err, a.config.Now()})
		}
		return nil, err
	})
	return err
}

// startThread also succeeds if the message has a thread.
func (a *Adapter) startThread(ctx context.Context, parent chat.Message, card chat.Card) (err error) {
	call := onMessage(parent, "start a thread", http.MethodPost)
	call.Path += "/threads"
	call.Ticket += "/threads"
	call.Urgency = card.Urgency
	if call.Body, err = rest.Encode(named{text.Clip(cmp.Or(label(card.ThreadName), label(card.Title), "Handplay"), maxThreadName)}); err != nil {
		return err
	}
	_, err = a.rest.Send(ctx, call)
	switch refused := rest.RefusalIn(err); {
	case refused.Code == discordgo.ErrCodeThreadAlreadyCreatedForThisMessage:
		return nil
	case refused.Code == discordgo.ErrCodeMissingPermissions:
		return missing(threadPermissions)
	case refused.Status == http.StatusBadRequest, refused.Status == http.StatusNotFound: // in a thread, say, or one thread too many
		return &chat.PermanentError{Reason: chat.ChannelClosed}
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
