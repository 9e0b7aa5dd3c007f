package discord

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

const (
	maxChoices    = 25
	maxChoiceText = 100
)

var errOutOfReach = errors.New("a private answer has put the pressed message out of the interaction's reach")

// apology answers in place of a card that Discord rejects in every form.
func apology(locale chat.Locale) chat.Card {
	return chat.Card{Locale: locale, Sections: []chat.Section{{Lines: []chat.Line{locale.Line("platform.discord_rejected", nil)}}}}
}

// choiceList always sends its list, which discordgo's type leaves out when it is empty.
type choiceList struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

func noChoices() choiceList { return choiceList{[]discordgo.ApplicationCommandOptionChoice{}} }

// responder answers an interaction.
//
// What "@original" means depends on the callback: after deferredAnswer it is a
// placeholder that only the user sees, but after deferredUpdate or update it is
// the pressed message, which everyone may see.
type responder struct {
	adapter *Adapter
	kind    discordgo.InteractionType
	id      string
	webhook webhook
	channel chat.ChannelID
	press   chat.Press
	place   place
	admin   bool
	guest   bool // only the token works
	arrived time.Time
	expires time.Time // when its token does, by Config.Now

	mu        sync.Mutex // held during a call, so that the timer's cannot cross the bot's
	timer     *time.Timer
	answered  callbackType
	inDoubt   callbackType // the first callback whose outcome is unknown
	rejected  bool         // Discord refused a callback for what was in it
	gaveUp    bool         // a callback failed for as long as it could be tried
	announced string       // the id of that message, or original
	private   string       // likewise, of the card that Private last showed
	removed   bool
}

// onMessage reports whether the interaction came from a message that its answer can replace.
func (r *responder) onMessage() bool {
	return r.kind == discordgo.InteractionMessageComponent || r.kind == discordgo.InteractionModalSubmit
}

// placeOf forgets the language of the user's client for a message that others read too.
func (r *responder) placeOf(private bool) place {
	in := r.place
	if !private {
		in.appLocale = ""
	}
	return in
}

func (r *responder) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	if r.kind == discordgo.InteractionApplicationCommandAutocomplete {
		return chat.Message{}, r.Acknowledge(ctx) // Discord has nowhere to show it
	}
	// The card is drawn before the lock is taken, so that a slow picture is deferred.
	var id string
	err := r.adapter.sendCard(card, r.place, postingPrivately, func(m *message) (err error) {
		id, err = r.showPrivately(ctx, m)
		return err
	})
	if err == nil {
		r.private = id
	}
	return chat.Message{}, r.apologise(ctx, card.Locale, writeError(err, false))
}

// apologise tells the person if a card can never be shown and they would be left waiting. It passes the error on.
func (r *responder) apologise(ctx context.Context, locale chat.Locale, err error) error {
	if _, again := retryable(err); isRejected(err) || err != nil && !again && r.hasPlaceholder() {
		_, apologyErr := r.showPrivately(ctx, renderPlain(apology(locale), style{purpose: postingPrivately}))
		return errors.Join(err, apologyErr)
	}
	return err
}

func (r *responder) hasPlaceholder() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.answered == deferredAnswer
}

// showPrivately returns the id by which the webhook knows the message.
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
	return original, r.settlePlaceholder(ctx, m)
}

func (r *responder) Replace(ctx context.Context, card chat.Card) error {
	if !r.onMessage() {
		_, err := r.Private(ctx, card)
		return err
	}
	err := r.adapter.sendCard(card, r.placeOf(r.press.On == chat.Private), editing, func(m *message) error { return r.replacePressed(ctx, m) })
	switch {
	case !errors.Is(err, errOutOfReach), r.guest && r.press.On == chat.Posted:
	case r.press.On == chat.Posted:
		err = retry(ctx, time.Now().Add(retryWindow), func() error { return r.adapter.Edit(ctx, r.press.Message, card) })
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
	return r.change(ctx, original, m)
}

func (r *responder) Acknowledge(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.deferAnswer(ctx); err != nil || r.answered != deferredAnswer {
		return writeError(err, false)
	}
	return writeError(r.settlePlaceholder(ctx, nil), false) // or it would say "thinking" for 15 minutes
}

func (r *responder) Remove(ctx context.Context) error {
	if r.press.Message == (chat.Message{}) {
		return errors.ErrUnsupported
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.removed = true
	err := r.deferAnswer(ctx)
	switch {
	case err != nil:
	case r.answered == newMessage && r.guest:
		return errOutOfReach
	case r.answered == newMessage: // the pressed message is out of the interaction's reach
		err = retry(ctx, time.Now().Add(retryWindow), func() error { return r.adapter.Delete(ctx, r.press.Message) })
	default:
		err = r.change(ctx, original, nil)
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
	list := noChoices()
	for _, c := range choices {
		// A clipped value would mean something else, so one that is too long is left out.
		if len(list.Choices) < maxChoices && c.Value != "" && text.Length(c.Value) <= maxChoiceText {
			list.Choices = append(list.Choices, discordgo.ApplicationCommandOptionChoice{
				Name: text.Clip(cmp.Or(c.Label, c.Value), maxChoiceText), Value: c.Value,
			})
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	_, _, err := r.callBack(ctx, callback{suggestions, list}, "")
	return writeError(err, false)
}

func (r *responder) IsAdmin(context.Context) (bool, error) { return r.admin, nil }
