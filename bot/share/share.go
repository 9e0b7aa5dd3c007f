// Package share posts a private card for the whole channel to see.
package share

import (
	"context"
	"errors"
	"strconv"
	"time"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/say/public"
	"handplay/bot/servers"
	"handplay/store"
)

// patience is how long a share waits for its turn behind players' messages.
const patience = 20 * time.Second

// Handler answers a button with one card.
type Handler = func(*call.Call, button.Button) error

// Handlers holds what draws each card that can be shared, by the action of the button that shows it.
type Handlers map[button.Action]Handler

// Anonymously draws for a member who has no record and no rank, so that the card holds nothing for the sharer's eyes alone.
func Anonymously(draw Handler) Handler {
	return func(c *call.Call, shows button.Button) error {
		c.In.User, c.Actor.User = chat.User{}, chat.User{}
		return draw(c, shows)
	}
}

// Share answers a Share button.
func (h Handlers) Share(c *call.Call, pressed button.Button) error {
	draw, known := h[pressed.Shared().Action]
	switch {
	case !known:
		return refusal.UnknownButton
	case !c.CanShare():
		return refusal.NowhereToShare
	case c.In.Barrier != nil:
		return call.Refuse(c.Voice.CannotPost(c.In.Barrier))
	}
	server, err := admit(c)
	if err != nil {
		return err
	}
	locale := c.Referee.Defaults.On(server, nil).Locale(c.SharedLocale())
	card, err := drawn(c, locale, draw, pressed.Shared())
	if err != nil {
		return err
	}
	sharer, now := string(c.In.User.ID), c.Book.Clock()
	if !c.Shares.Allow(sharer, now) {
		return refusal.SharedLately
	}
	err = post(c, public.In(locale).Shared(card, people.NameOf(c.In.User)))
	if barrier, barred := errors.AsType[*chat.Barrier](err); barred {
		c.Shares.Refund(sharer, now)
		return call.Refuse(c.Voice.CannotPost(barrier))
	}
	if _, busy := errors.AsType[*chat.Busy](err); busy {
		c.Shares.Refund(sharer, now)
		return refusal.Overloaded
	}
	return err
}

// admit refuses someone who is banned, and a channel that is not for games. It returns the server's record, if any.
func admit(c *call.Call) (*store.Server, error) {
	server, err := records.Read(c.Book, func(r *records.Reader) (*store.Server, error) {
		if err := people.CheckBan(r, c.Actor.Server, c.In.User); err != nil {
			return nil, err
		}
		return r.Store.Server(c.Actor.Server)
	})
	if server == nil {
		return nil, err
	}
	check := func() error { return servers.CheckChannel(server, c.Actor.Channel, store.ChannelID(c.In.Parent)) }
	if check() == nil {
		return server, nil
	}
	c.Turn.Leave()
	if server.Channels, err = c.Servers.DropDeleted(server.Key, server.Channels); err != nil {
		return nil, err
	}
	return server, check()
}

// easel takes the card that a handler answers with, for someone who is no admin.
type easel struct {
	chat.Responder
	card chat.Card
}

func (e *easel) Private(_ context.Context, card chat.Card) (chat.Message, error) {
	e.card = card
	return chat.Message{}, nil
}

func (e *easel) Replace(_ context.Context, card chat.Card) error {
	e.card = card
	return nil
}

func (*easel) IsAdmin(context.Context) (bool, error) { return false, nil }

// drawn has a handler draw its card afresh, in a locale.
func drawn(c *call.Call, locale chat.Locale, draw Handler, shows button.Button) (chat.Card, error) {
	var taken easel
	in := c.In
	in.Reply, in.SeemsAdmin, in.User.Locale = &taken, false, locale
	err := draw(&call.Call{Desk: c.Desk, In: in, Actor: c.Actor, Voice: say.In(locale), Turn: c.Turn, StepAside: c.StepAside}, shows)
	return taken.card, err
}

// post answers with the card where that can be done, which costs none of the platform's allowance and is a guest's only way.
func post(c *call.Call, card chat.Card) error {
	c.StepAside()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, err := c.In.Reply.Announce(ctx, card)
	if !errors.Is(err, errors.ErrUnsupported) || c.In.Reach == chat.AsGuest {
		return err
	}
	c.Acknowledge()
	card.Urgency = chat.SpectatorsWait
	for {
		_, err := c.Platform.Post(ctx, c.In.Channel, strconv.FormatUint(c.Actor.Input.Hash, 36), card)
		busy, limited := errors.AsType[*chat.Busy](err)
		if deadline, _ := ctx.Deadline(); !limited || time.Until(deadline)-busy.RetryAfter < delivery.WriteTimeout {
			return err
		}
		time.Sleep(busy.RetryAfter)
	}
}
