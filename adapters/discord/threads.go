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

// PostUnder is Post into the thread of a message, which it starts if need be.
func (a *Adapter) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	if _, direct := splitChannel(parent.Channel); direct {
		return chat.Message{}, &chat.PermanentError{Reason: chat.ChannelClosed}
	}
	if err := a.ensureThread(ctx, parent, card); err != nil {
		return chat.Message{}, err
	}
	posted, err := a.Post(ctx, chat.ChannelID(parent.ID), key, card) // a thread has its message's id
	refused, permanent := errors.AsType[*chat.PermanentError](err)
	switch {
	case permanent && refused.Reason == chat.NeedsPermission:
		return posted, missing(sendInThreads)
	case permanent:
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

// ensureThread asks once for all the boards of a round, since Discord allows few such calls.
func (a *Adapter) ensureThread(ctx context.Context, parent chat.Message, card chat.Card) error {
	_, err, _ := a.lookups.Do("thread of "+string(parent.ID), func() (any, error) {
		if last, known := a.threads.Get(parent.ID); known && (last.refusal == nil || a.config.Now().Sub(last.at) < lookupLife) {
			return nil, last.refusal
		}
		err := a.startThread(ctx, parent, card)
		if limit, ok := errors.AsType[*chat.RateLimitError](err); ok && limit.RetryAfter > longestThreadWait {
			err = &chat.PermanentError{Reason: chat.ChannelClosed}
		}
		if _, permanent := errors.AsType[*chat.PermanentError](err); permanent || err == nil {
			a.threads.Add(parent.ID, threadStart{err, a.config.Now()})
		}
		return nil, err
	})
	return err
}

// startThread also succeeds if the message has a thread.
func (a *Adapter) startThread(ctx context.Context, parent chat.Message, card chat.Card) error {
	thread := &discordgo.ThreadStart{Name: text.Clip(cmp.Or(label(card.ThreadName), label(card.Title), "Handplay"), maxThreadName)}
	call := rest.Call{Route: "start a thread", Major: string(parent.Channel), Key: string(parent.ID) + "/thread", Urgency: card.Urgency}
	err := a.rest.Do(ctx, call, func(s *discordgo.Session) error {
		return errorOf(s.MessageThreadStartComplex(string(parent.Channel), string(parent.ID), thread))
	})
	switch refused := rest.AsAPIError(err); {
	case refused.Code == discordgo.ErrCodeThreadAlreadyCreatedForThisMessage:
		return nil
	case refused.Code == discordgo.ErrCodeMissingPermissions:
		return missing(threadPermissions)
	case refused.Status == http.StatusBadRequest, refused.Status == http.StatusNotFound: // in a thread, say, or one thread too many
		return &chat.PermanentError{Reason: chat.ChannelClosed}
	}
	return writeError(err, false)
}
