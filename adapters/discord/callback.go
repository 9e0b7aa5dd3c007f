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

type callback[Data any] struct {
	Type callbackType `json:"type"`
	Data *Data        `json:"data,omitempty"`
}

type flagsOnly struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// watchDeadline defers the interaction if the bot is slow to answer it.
func (r *responder) watchDeadline() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.arrived, r.expires = time.Now(), r.adapter.config.Now().Add(handleLife)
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
	if err := r.stall(ctx); err != nil {
		r.adapter.config.Log.Warn("could not defer a slow answer", "error", err)
	}
}

// stall gives the first answer that shows nothing, unless one has been given.
func (r *responder) stall(ctx context.Context) (err error) {
	switch r.kind {
	case discordgo.InteractionMessageComponent:
		_, err = callBack[flagsOnly](ctx, r, deferredUpdate, nil)
	case discordgo.InteractionApplicationCommandAutocomplete:
		_, err = callBack(ctx, r, suggestions, &choiceList{[]choice{}})
	default:
		_, err = callBack(ctx, r, deferredAnswer, &flagsOnly{discordgo.MessageFlagsEphemeral})
	}
	return err
}

// callBack gives the interaction its first answer. It reports false, with no
// error, if there had been one.
func callBack[Data any](ctx context.Context, r *responder, kind callbackType, data *Data, files ...*discordgo.File) (bool, error) {
	if r.answered != unanswered {
		return false, nil
	}
	body, err := rest.Encode(callback[Data]{kind, data}, files...)
	if err != nil {
		return false, err
	}
	_, given, err := r.sendCallback(ctx, kind, "", body)
	return given, err
}

// sendCallback returns Discord's answer, if that came, and whether this callback is the one that Discord took.
func (r *responder) sendCallback(ctx context.Context, kind callbackType, query string, body rest.Body) (answer []byte, given bool, err error) {
	earlier := r.inDoubt
	err = persist(ctx, r.arrived.Add(callbackWindow), func() (err error) {
		answer, err = r.adapter.rest.Send(ctx, rest.Call{
			Route: "answer an interaction", Method: http.MethodPost, ByInteraction: true,
			Path: "/interactions/" + r.id + "/" + r.webhook.token + "/callback" + query, Body: body,
		})
		_, held := errors.AsType[*rest.Pause](err)
		if status := rest.RefusalIn(err).Status; err != nil && !held && (status == 0 || status >= http.StatusInternalServerError) {
			r.inDoubt = cmp.Or(r.inDoubt, kind)
		}
		return err
	})
	refused := rest.RefusalIn(err)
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
		_, r.gaveUp = passing(err)
		return nil, false, err
	}
	r.timer.Stop()
	return answer, given, nil
}

// show gives a message as the first answer. It reports false if the caller must send it another way.
func (r *responder) show(ctx context.Context, kind callbackType, m *message) (bool, error) {
	if m.slow() {
		return false, r.stall(ctx)
	}
	return callBack(ctx, r, kind, m, m.files()...)
}

// slow reports whether the message might not be uploaded within the callback window.
func (m *message) slow() bool {
	return slices.ContainsFunc(m.uploads, func(data []byte) bool { return len(data) >= slowUploadBytes })
}

const original = "/messages/@original"

// webhook is an interaction's way to write after its first answer.
type webhook struct{ application, token string }

func (w webhook) call(method, path string) rest.Call {
	return rest.Call{Route: "follow up an interaction", Method: method, Path: "/webhooks/" + w.application + "/" + w.token + path, ByInteraction: true}
}

// followUp calls the interaction's webhook, with a message or none.
func (r *responder) followUp(ctx context.Context, method, path string, m *message) error {
	return persist(ctx, time.Now().Add(retryWindow), func() error { return r.followUpOnce(ctx, method, path, m) })
}

func (r *responder) followUpOnce(ctx context.Context, method, path string, m *message) (err error) {
	req := r.webhook.call(method, path)
	if m != nil {
		if req.Body, err = m.encode(); err != nil {
			return err
		}
	}
	_, err = r.adapter.rest.Send(ctx, req)
	return err
}

// fetch makes a call that is answered with a message.
func (r *responder) fetch(ctx context.Context, req rest.Call) (made answerMessage, err error) {
	err = persist(ctx, time.Now().Add(retryWindow), func() (err error) {
		made, err = rest.Fetch[answerMessage](ctx, r.adapter.rest, req)
		return err
	})
	return made, err
}

func placeholder(flags discordgo.MessageFlags) *message {
	return &message{Flags: flags, Components: []component{display(ellipsis)}, Attachments: []attachment{}}
}

// postFollowUp adds a private message. Discord's documentation says that a new
// one of components may carry no files, so those come in an edit.
func (r *responder) postFollowUp(ctx context.Context, m *message) (path string, err error) {
	first := m
	if len(m.uploads) > 0 && m.Flags&flagComponentsV2 != 0 {
		first = placeholder(m.Flags)
	}
	call := r.webhook.call(http.MethodPost, "")
	if call.Body, err = first.encode(); err != nil {
		return "", err
	}
	made, err := r.fetch(ctx, call)
	if path = "/messages/" + string(made.ID); err != nil || first == m {
		return path, err
	}
	m.Flags = flagComponentsV2
	if err = r.followUp(ctx, http.MethodPatch, path, m); err != nil {
		return "", errors.Join(err, r.followUp(ctx, http.MethodDelete, path, nil))
	}
	return path, nil
}
