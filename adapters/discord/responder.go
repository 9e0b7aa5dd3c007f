package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

const (
	maxChoices    = 25
	maxChoiceText = 100

	firstSettlePause = 250 * time.Millisecond
)

var errOutOfReach = errors.New("a private answer has put the pressed message out of the interaction's reach")

// apology answers in place of a card that Discord rejects in every form.
func apology(locale chat.Locale) chat.Card {
	return chat.Card{Locale: locale, Sections: []chat.Section{{Lines: []chat.Line{locale.Line("platform.discord_rejected", nil)}}}}
}

type choice struct {
	Name  string       `json:"name"`
	Names translations `json:"name_localizations,omitempty"`
	Value string       `json:"value"`
}

type choiceList struct {
	Choices []choice `json:"choices"`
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
	adapter *Adapter
	kind    discordgo.InteractionType
	id      string
	webhook webhook
	channel chat.ChannelID
	press   chat.Press
	venue   venue
	admin   bool
	guest   bool // only the token works
	arrived time.Time
	expires time.Time // the handle, by Config.Now

	mu        sync.Mutex // held during a call, so that the timer's cannot cross the bot's
	timer     *time.Timer
	answered  callbackType
	inDoubt   callbackType // the first callback whose outcome is unknown
	rejected  bool         // Discord refused a callback for what was in it
	gaveUp    bool         // a callback failed for as long as it could be tried
	announced string       // the path of that message under the webhook
	private   string       // likewise, of the card that Private last showed
	removed   bool
}

func (r *responder) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	if r.kind == discordgo.InteractionApplicationCommandAutocomplete {
		return chat.Message{}, r.Acknowledge(ctx) // Discord has nowhere to show it
	}
	// The card is drawn before the lock is taken, so that a slow picture is deferred.
	var path string
	err := r.adapter.sendCard(card, r.venue, confiding, func(m *message) (err error) {
		path, err = r.showPrivately(ctx, m)
		return err
	})
	if err == nil {
		r.private = path
	}
	return chat.Message{}, r.apologise(ctx, card.Locale, writeError(err, false))
}

// apologise tells the person if a card can never be shown and they would be left waiting. It passes the error on.
func (r *responder) apologise(ctx context.Context, locale chat.Locale, err error) error {
	if _, again := passing(err); isRejected(err) || err != nil && !again && r.hasPlaceholder() {
		_, unsaid := r.showPrivately(ctx, renderPlain(apology(locale), style{purpose: confiding}))
		return errors.Join(err, unsaid)
	}
	return err
}

func (r *responder) hasPlaceholder() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.answered == deferredAnswer
}

// showPrivately returns the path of the message under the webhook.
func (r *responder) showPrivately(ctx context.Context, m *message) (string, error) {
	m.Flags |= discordgo.MessageFlagsEphemeral
	r.mu.Lock()
	defer r.mu.Unlock()
	if shown, err := r.show(ctx, newMessage, m); shown || err != nil {
		return original, err
	}
	if r.answered != deferredAnswer {
		return r.postFollowUp(ctx, m)
	}
	m.Flags &^= discordgo.MessageFlagsEphemeral // the placeholder is already private, and an edit may not carry that flag
	return original, r.settlePlaceholder(ctx, http.MethodPatch, m)
}

// settlePlaceholder fills or deletes the "thinking" message of a deferral. The caller holds the lock.
func (r *responder) settlePlaceholder(ctx context.Context, method string, m *message) error {
	err := r.followUp(ctx, method, original, m)
	if err == nil {
		r.answered = newMessage
	} else {
		r.settleLater(method, m, err, firstSettlePause)
	}
	return err
}

// settleLater keeps trying after the bot has given up, while the failure may pass and the token works.
func (r *responder) settleLater(method string, m *message, failure error, pause time.Duration) {
	wait, again := passing(failure)
	if wait = max(wait, pause); !again || time.Since(r.arrived)+wait > handleLife {
		return
	}
	time.AfterFunc(wait, func() {
		ctx, cancel := context.WithTimeout(context.Background(), callbackWindow+retryWindow)
		defer cancel()
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.answered != deferredAnswer {
			return
		}
		if err := r.followUpOnce(ctx, method, original, m); err != nil {
			r.settleLater(method, m, err, min(2*pause, time.Minute))
			return
		}
		r.answered = newMessage
	})
}

func (r *responder) Replace(ctx context.Context, card chat.Card) error {
	if r.kind != discordgo.InteractionMessageComponent {
		_, err := r.Private(ctx, card)
		return err
	}
	err := r.adapter.sendCard(card, r.venue, editing, func(m *message) error { return r.replacePressed(ctx, m) })
	switch {
	case !errors.Is(err, errOutOfReach), r.guest && r.press.On == chat.Posted:
	case r.press.On == chat.Posted:
		err = persist(ctx, time.Now().Add(retryWindow), func() error { return r.adapter.Edit(ctx, r.press.Message, card) })
	default:
		_, err = r.Private(ctx, card)
		return err
	}
	return r.apologise(ctx, card.Locale, writeError(err, true))
}

func (r *responder) replacePressed(ctx context.Context, m *message) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if shown, err := r.show(ctx, update, m); shown || err != nil {
		return err
	}
	if r.answered == newMessage {
		return errOutOfReach
	}
	return r.followUp(ctx, http.MethodPatch, original, m)
}

func (r *responder) Acknowledge(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.stall(ctx); err != nil || r.answered != deferredAnswer {
		return writeError(err, false)
	}
	return writeError(r.settlePlaceholder(ctx, http.MethodDelete, nil), false) // or it would say "thinking" for 15 minutes
}

func (r *responder) Remove(ctx context.Context) error {
	if r.press.Message == (chat.Message{}) {
		return errors.ErrUnsupported
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.removed = true
	err := r.stall(ctx)
	switch {
	case err != nil:
	case r.answered == newMessage && r.guest:
		return errOutOfReach
	case r.answered == newMessage: // the pressed message is out of the interaction's reach
		err = persist(ctx, time.Now().Add(retryWindow), func() error { return r.adapter.Delete(ctx, r.press.Message) })
	default:
		err = r.followUp(ctx, http.MethodDelete, original, nil)
	}
	if err = writeError(err, false); errors.Is(err, chat.ErrMessageGone) {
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
			list.Choices = append(list.Choices, choice{Name: text.Clip(cmp.Or(c.Label, c.Value), maxChoiceText), Value: c.Value})
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	_, err := callBack(ctx, r, suggestions, &list)
	return writeError(err, false)
}

func (r *responder) IsAdmin(context.Context) (bool, error) { return r.admin, nil }
