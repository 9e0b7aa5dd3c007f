package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

const (
	// callbackWindow is how long Discord waits for an interaction's first answer.
	callbackWindow = 3 * time.Second
	// retryWindow is how long any other answer is worth trying again.
	retryWindow = 10 * time.Second
	// slowUploadBytes is the size from which an upload might miss the callback window.
	slowUploadBytes = 256 << 10

	maxChoices    = 25
	maxChoiceText = 100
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

type choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type choiceList struct {
	Choices []choice `json:"choices"`
}

type flagsOnly struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// noForms supplies the methods that only a platform with a home page needs.
type noForms struct{}

func (noForms) Ask(context.Context, chat.Form) error          { return errors.ErrUnsupported }
func (noForms) Correct(context.Context, string, string) error { return errors.ErrUnsupported }

// responder answers an interaction.
//
// What "@original" means depends on the callback: after deferredAnswer it is a
// placeholder that only the user sees, but after deferredUpdate or update it is
// the pressed message, which everyone may see.
type responder struct {
	noForms
	adapter     *Adapter
	kind        discordgo.InteractionType
	id          string
	application string
	token       string
	press       chat.Press
	venue       venue
	admin       bool
	arrived     time.Time

	mu       sync.Mutex // held during a call, so that the timer's cannot cross the bot's
	timer    *time.Timer
	answered callbackType
	inDoubt  callbackType // a callback whose outcome is unknown
}

// watchDeadline defers the interaction if the bot is slow to answer it.
func (r *responder) watchDeadline() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.arrived = time.Now()
	r.timer = time.AfterFunc(r.adapter.deferAfter, func() {
		ctx, cancel := context.WithTimeout(context.Background(), callbackWindow)
		defer cancel()
		r.mu.Lock()
		defer r.mu.Unlock()
		if err := r.stall(ctx); err != nil {
			r.adapter.config.Log.Warn("could not defer a slow answer", "error", err)
		}
	})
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
	body, err := encode(callback[Data]{kind, data}, files...)
	if err != nil {
		return false, err
	}
	earlier := r.inDoubt
	err = persist(ctx, r.arrived.Add(callbackWindow), func() error {
		_, err := r.adapter.rest.send(ctx, call{
			route: "answer an interaction", method: http.MethodPost, byInteraction: true,
			path: "/interactions/" + r.id + "/" + r.token + "/callback", body: body,
		})
		if status := refusalIn(err).status; err != nil && (status == 0 || status >= http.StatusInternalServerError) {
			r.inDoubt = kind
		}
		return err
	})
	switch {
	case err == nil:
		r.answered = kind
	case refusalIn(err).code == codeAlreadyAnswered && r.inDoubt != unanswered:
		r.answered = cmp.Or(earlier, kind)
	default:
		return false, writeError(err, kind == update)
	}
	r.timer.Stop()
	return err == nil || earlier == unanswered, nil
}

// show gives a message as the first answer. It reports false if the caller must send it another way.
func (r *responder) show(ctx context.Context, kind callbackType, m *message) (bool, error) {
	if slices.ContainsFunc(m.uploads, func(data []byte) bool { return len(data) >= slowUploadBytes }) {
		return false, r.stall(ctx)
	}
	return callBack(ctx, r, kind, m, m.files()...)
}

const original = "/messages/@original"

// followUp calls the interaction's webhook, with a message or none.
func (r *responder) followUp(ctx context.Context, method, path string, m *message) (err error) {
	c := call{route: "follow up an interaction", method: method, path: "/webhooks/" + r.application + "/" + r.token + path, byInteraction: true}
	if m != nil {
		if c.body, err = m.encode(); err != nil {
			return err
		}
	}
	return writeError(persist(ctx, time.Now().Add(retryWindow), func() error {
		_, err := r.adapter.rest.send(ctx, c)
		return err
	}), method == http.MethodPatch)
}

func (r *responder) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	if r.kind == discordgo.InteractionApplicationCommandAutocomplete {
		return chat.Message{}, r.Acknowledge(ctx) // Discord has nowhere to show it
	}
	err := r.showPrivately(ctx, render(card, r.venue)) // drawn before the lock, so that a slow picture is deferred
	if errors.Is(err, errNoUploads) && card.Picture != nil {
		err = r.showPrivately(ctx, render(card, venue{direct: r.venue.direct, noFiles: true}))
	}
	return chat.Message{}, err
}

func (r *responder) showPrivately(ctx context.Context, m *message) error {
	m.Flags = discordgo.MessageFlagsEphemeral
	r.mu.Lock()
	defer r.mu.Unlock()
	if shown, err := r.show(ctx, newMessage, m); shown || err != nil {
		return err
	}
	if r.answered != deferredAnswer {
		return r.followUp(ctx, http.MethodPost, "", m)
	}
	m.Flags = 0 // the placeholder is already private, and an edit may not carry that flag
	return r.settlePlaceholder(ctx, http.MethodPatch, m)
}

func (r *responder) settlePlaceholder(ctx context.Context, method string, m *message) error {
	err := r.followUp(ctx, method, original, m)
	if err == nil {
		r.answered = newMessage
	}
	return err
}

func (r *responder) Replace(ctx context.Context, card chat.Card) error {
	if r.kind == discordgo.InteractionMessageComponent {
		if replaced, err := r.replacePressed(ctx, card); replaced || err != nil {
			return err
		}
		if r.press.On == chat.Posted {
			return persist(ctx, time.Now().Add(retryWindow), func() error { return r.adapter.Edit(ctx, r.press.Message, card) })
		}
	}
	_, err := r.Private(ctx, card)
	return err
}

// replacePressed reports false when a private answer has put the pressed message out of the interaction's reach.
func (r *responder) replacePressed(ctx context.Context, card chat.Card) (bool, error) {
	m := render(card, r.venue)
	r.mu.Lock()
	defer r.mu.Unlock()
	if shown, err := r.show(ctx, update, m); shown || err != nil || r.answered == newMessage {
		return shown, err
	}
	return true, r.followUp(ctx, http.MethodPatch, original, m)
}

func (r *responder) Acknowledge(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.stall(ctx); err != nil || r.answered != deferredAnswer {
		return err
	}
	return r.settlePlaceholder(ctx, http.MethodDelete, nil) // or it would say "thinking" for 15 minutes
}

func (r *responder) Remove(ctx context.Context) error {
	if r.press.Message == (chat.Message{}) {
		return errors.ErrUnsupported
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	err := r.stall(ctx)
	switch {
	case err != nil:
	case r.answered == newMessage: // the pressed message is out of the interaction's reach
		err = persist(ctx, time.Now().Add(retryWindow), func() error { return r.adapter.delete(ctx, r.press.Message) })
	default:
		err = r.followUp(ctx, http.MethodDelete, original, nil)
	}
	if errors.Is(err, chat.ErrMessageGone) {
		return nil
	}
	return err
}

func (r *responder) Suggest(ctx context.Context, choices []chat.Choice) error {
	if r.kind != discordgo.InteractionApplicationCommandAutocomplete {
		return errors.ErrUnsupported
	}
	list := choiceList{[]choice{}}
	for _, c := range choices {
		// A clipped value would mean something else, so one that is too long is left out.
		if len(list.Choices) < maxChoices && c.Value != "" && text.Length(c.Value) <= maxChoiceText {
			list.Choices = append(list.Choices, choice{text.Clip(cmp.Or(c.Label, c.Value), maxChoiceText), c.Value})
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	_, err := callBack(ctx, r, suggestions, &list)
	return err
}

func (r *responder) IsAdmin(context.Context) (bool, error) { return r.admin, nil }
