package gallery

import (
	"context"
	"errors"
	"sync"
	"time"

	"handplay/bot/chat"
)

// recorder is a platform that only keeps what it is shown.
type recorder struct {
	ids IDs

	mu       sync.Mutex
	now      time.Time
	messages []*message
	// noThreads refuses every thread, and roles is what the server has.
	noThreads bool
	roles     chat.ServerRoles
}

// message is a lasting message, as it now stands.
type message struct {
	chat.Message
	card chat.Card
	// reader is set on a private board.
	reader chat.UserID
}

func (r *recorder) Name() chat.PlatformName { return "gallery" }
func (r *recorder) Capabilities() chat.Capabilities {
	return chat.Capabilities{FileBytes: 1 << 20, ShowsPNG: r.ids.showsPNG, Unthrottled: true, Roles: r}
}

func (r *recorder) Now() time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.now
}

func (r *recorder) pass(d time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.now = r.now.Add(d)
}

func (r *recorder) Post(_ context.Context, channel chat.ChannelID, _ string, card chat.Card) (chat.Message, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	posted := chat.Message{Channel: channel, ID: r.ids.Message(len(r.messages))}
	r.messages = append(r.messages, &message{Message: posted, card: card})
	return posted, nil
}

func (r *recorder) PostDirect(ctx context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return r.Post(ctx, chat.ChannelID(user), key, card)
}

func (r *recorder) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	if r.noThreads {
		return chat.Message{}, &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: []string{"Create Public Threads"}}
	}
	return r.Post(ctx, parent.Channel, key, card)
}

func (r *recorder) Edit(_ context.Context, target chat.Message, card chat.Card) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	m := r.message(target.ID)
	if m == nil {
		return chat.ErrMessageGone
	}
	m.card = card
	return nil
}

func (r *recorder) message(id chat.MessageID) *message {
	for _, m := range r.messages {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (r *recorder) Delete(context.Context, chat.Message) error { return nil }
func (r *recorder) ConnectedSince(chat.ServerID) (time.Time, bool) {
	return opening.Add(-time.Hour), true
}
func (r *recorder) CatchUp(context.Context, chat.ServerID) error             { return nil }
func (r *recorder) Installed(context.Context, chat.ServerID) (bool, error)   { return true, nil }
func (r *recorder) HasChannel(context.Context, chat.ChannelID) (bool, error) { return true, nil }

// answer is a chat.Responder that keeps the private cards that it is given.
type answer struct {
	chat.BaseResponder
	platform                *recorder
	pressed                 chat.Message // if it is a lasting one
	user                    chat.UserID
	admin, guest, onPrivate bool
	cards                   []chat.Card
	form                    *chat.Form
}

func (a *answer) Private(_ context.Context, card chat.Card) (chat.Message, error) {
	a.cards = append(a.cards, card)
	return chat.Message{}, nil
}

func (a *answer) Replace(ctx context.Context, card chat.Card) error {
	if a.pressed.ID != "" {
		return a.platform.Edit(ctx, a.pressed, card)
	}
	a.cards = append(a.cards, card)
	return nil
}

func (a *answer) Ask(_ context.Context, form chat.Form) error {
	a.form = &form
	return nil
}

// Announce is for a guest alone, so that every other board is a post.
func (a *answer) Announce(ctx context.Context, card chat.Card) (_ chat.Message, err error) {
	if !a.guest {
		return chat.Message{}, errors.ErrUnsupported
	}
	a.pressed, err = a.platform.Post(ctx, a.platform.ids.Channel, "", card)
	return a.pressed, err
}

func (a *answer) EditToken() chat.EditToken {
	switch {
	case a.onPrivate && a.pressed.ID == "":
		return a.PrivateToken()
	case a.onPrivate, a.guest && a.pressed.ID != "":
		return a
	}
	return nil
}

// PrivateToken makes the last private card a lasting message, as only a private board asks for a token.
func (a *answer) PrivateToken() chat.EditToken {
	r := a.platform
	r.mu.Lock()
	defer r.mu.Unlock()
	board := chat.Message{Channel: r.ids.Channel, ID: r.ids.Message(len(r.messages))}
	r.messages = append(r.messages, &message{Message: board, card: a.last(), reader: a.user})
	return &answer{platform: r, pressed: board}
}

func (a *answer) Edit(ctx context.Context, card chat.Card) error { return a.Replace(ctx, card) }
func (a *answer) Left() int                                      { return chat.Unlimited }
func (a *answer) Remove(context.Context) error                   { return nil }
func (a *answer) Acknowledge(context.Context) error              { return nil }
func (a *answer) Suggest(context.Context, []chat.Choice) error   { return nil }
func (a *answer) IsAdmin(context.Context) (bool, error)          { return a.admin, nil }
