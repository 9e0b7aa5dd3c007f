package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
)

const (
	// callbackWindow is how long Discord waits for an interaction's first answer.
	callbackWindow = 3 * time.Second
	// retryWindow is how long any other answer is worth trying again.
	retryWindow = 10 * time.Second
	// slowUploadBytes is the size from which an upload might miss the callback window.
	slowUploadBytes = 256 << 10
)

type callbackType = discordgo.InteractionResponseType

const (
	unanswered     callbackType = 0
	newMessage                  = discordgo.InteractionResponseChannelMessageWithSource
	deferredAnswer              = discordgo.InteractionResponseDeferredChannelMessageWithSource
	deferredUpdate              = discordgo.InteractionResponseDeferredMessageUpdate
	update                      = discordgo.InteractionResponseUpdateMessage
	suggestions                 = discordgo.InteractionApplicationCommandAutocompleteResult
)

// callback is an interaction's first answer. discordgo's type has no place for version 2 components.
type callback struct {
	Type callbackType `json:"type"`
	Data any          `json:"data,omitempty"`
}

type flagsOnly struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// watchDeadline defers the interaction if the bot is slow to answer it.
func (r *responder) watchDeadline() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.arrived, r.expires = time.Now(), r.adapter.config.Now().Add(tokenLife)
	r.timer = time.AfterFunc(r.adapter.deferAfter, r.deferIfWaiting)
}

// deferIfWaiting does nothing once an answer has been given up, since nothing would follow the deferral.
func (r *responder) deferIfWaiting() {
	ctx, cancel := context.WithTimeout(context.Background(), callbackWindow)
	defer cancel()
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.gaveUp {
		return
	}
	if err := r.deferAnswer(ctx); err != nil {
		r.adapter.config.Log.Warn("could not defer a slow answer", "error", err)
	}
}

// deferAnswer gives a first answer that shows nothing, unless one has been given.
func (r *responder) deferAnswer(ctx context.Context) error {
	answer := callback{deferredAnswer, flagsOnly{discordgo.MessageFlagsEphemeral}}
	switch {
	case r.onMessage():
		answer = callback{Type: deferredUpdate}
	case r.kind == discordgo.InteractionApplicationCommandAutocomplete:
		answer = callback{suggestions, noChoices()}
	}
	_, _, err := r.callBack(ctx, answer, "")
	return err
}

// callBack gives the interaction its first answer, and returns Discord's response if that came.
// It reports false, with no error, if there had been an answer. The caller holds the lock.
func (r *responder) callBack(ctx context.Context, answer callback, query string) (response []byte, given bool, err error) {
	if r.answered != unanswered {
		return nil, false, nil
	}
	kind, earlier := answer.Type, r.inDoubt
	call := rest.Call{Route: "answer an interaction", ByInteraction: true}
	url := discordgo.EndpointInteractionResponse(r.id, r.webhook.token) + query
	m, _ := answer.Data.(*message)
	err = retry(ctx, r.arrived.Add(callbackWindow), func() (err error) {
		response, err = r.adapter.rest.Send(ctx, call, http.MethodPost, url, answer, m.files()...)
		_, held := errors.AsType[*rest.PauseError](err)
		if status := rest.AsAPIError(err).Status; err != nil && !held && (status == 0 || status >= http.StatusInternalServerError) {
			r.inDoubt = cmp.Or(r.inDoubt, kind)
		}
		return err
	})
	refused := rest.AsAPIError(err)
	switch {
	case err == nil:
		r.answered, given = kind, true
	case refused.Code == codeAlreadyAnswered && r.inDoubt != unanswered:
		r.answered, given = r.inDoubt, earlier == unanswered
	case refused.Code == discordgo.ErrCodeUnknownInteraction && earlier == deferredAnswer:
		r.answered = deferredAnswer // too late to tell whether there is a placeholder, so try to fill it
	case r.rejected && (refused.Code == codeAlreadyAnswered || refused.Code == discordgo.ErrCodeUnknownInteraction):
		r.answered = newMessage // the rejected callback used the interaction up, which leaves only follow-ups
	default:
		r.rejected = r.rejected || rejectsCard(err)
		_, r.gaveUp = retryable(err)
		return nil, false, err
	}
	r.timer.Stop()
	return response, given, nil
}

// show gives a message as the first answer. It reports false if the caller must send it another way.
func (r *responder) show(ctx context.Context, kind callbackType, m *message) (bool, error) {
	if m.slow() {
		return false, r.deferAnswer(ctx)
	}
	_, given, err := r.callBack(ctx, callback{kind, m}, "")
	return given, err
}

// slow reports whether the message might not be uploaded within the callback window.
func (m *message) slow() bool {
	return slices.ContainsFunc(m.uploads, func(data []byte) bool { return len(data) >= slowUploadBytes })
}
