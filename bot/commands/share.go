package commands

import (
	"context"
	"errors"
	"strconv"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// sharePatience is how long a share waits for its turn behind players' messages.
const sharePatience = 20 * time.Second

// ShareHandler answers a button with one card.
type ShareHandler = func(*request.Request, button.Button) error

// ShareHandlers holds what draws each card that can be shared, by the action of the button that shows it.
type ShareHandlers map[button.Action]ShareHandler

// Anonymously draws for a member who has no record and no rank, so that the card holds nothing for the sharer's eyes alone.
func Anonymously(draw ShareHandler) ShareHandler {
	return func(req *request.Request, shows button.Button) error {
		req.In.User, req.Actor.User = chat.User{}, chat.User{}
		return draw(req, shows)
	}
}

// Share answers a Share button.
func (h ShareHandlers) Share(req *request.Request, pressed button.Button) error {
	draw, known := h[pressed.Shared().Action]
	switch {
	case !known:
		return refusal.UnknownButton
	case !req.CanShare():
		return refusal.NowhereToShare
	case req.In.CannotPost != nil:
		return request.Refuse(req.Render.CannotPost(req.In.CannotPost))
	}
	server, err := checkMayShare(req)
	if err != nil {
		return err
	}
	locale := req.Referee.Defaults.On(server, nil).Locale(req.SharedLocale())
	card, err := drawShared(req, locale, draw, pressed.Shared())
	if err != nil {
		return err
	}
	sharer, now := string(req.In.User.ID), req.DB.Clock()
	if !req.Shares.Allow(sharer, now) {
		return refusal.SharedLately
	}
	err = postShared(req, render.In(locale).Shared(card, people.NameOf(req.In.User)))
	if refused, barred := errors.AsType[*chat.PermanentError](err); barred {
		req.Shares.Refund(sharer, now)
		return request.Refuse(req.Render.CannotPost(refused))
	}
	if _, busy := errors.AsType[*chat.RateLimitError](err); busy {
		req.Shares.Refund(sharer, now)
		return refusal.Overloaded
	}
	return err
}

// checkMayShare refuses someone who is banned, and a channel that is not for games. It returns the server's record, if any.
func checkMayShare(req *request.Request) (*store.Server, error) {
	server, err := txn.Read(req.DB, func(r *txn.Reader) (*store.Server, error) {
		if err := people.CheckBan(r, req.Actor.Server, req.In.User); err != nil {
			return nil, err
		}
		return r.Store.Server(req.Actor.Server)
	})
	if server == nil {
		return nil, err
	}
	check := func() error { return servers.CheckChannel(server, req.Actor.Channel, store.ChannelID(req.In.Parent)) }
	if check() == nil {
		return server, nil
	}
	req.Ticket.Leave()
	if server.Channels, err = req.Servers.DropDeleted(server.Key, server.Channels); err != nil {
		return nil, err
	}
	return server, check()
}

// cardRecorder takes the card that a handler answers with, for someone who is no admin.
type cardRecorder struct {
	chat.Responder
	card chat.Card
}

func (e *cardRecorder) Private(_ context.Context, card chat.Card) (chat.Message, error) {
	e.card = card
	return chat.Message{}, nil
}

func (e *cardRecorder) Replace(_ context.Context, card chat.Card) error {
	e.card = card
	return nil
}

func (*cardRecorder) IsAdmin(context.Context) (bool, error) { return false, nil }

// drawShared has a handler draw its card afresh, in a locale.
func drawShared(req *request.Request, locale chat.Locale, draw ShareHandler, shows button.Button) (chat.Card, error) {
	var taken cardRecorder
	in := req.In
	in.Reply, in.SeemsAdmin, in.User.Locale = &taken, false, locale
	err := draw(&request.Request{Services: req.Services, In: in, Actor: req.Actor, Render: render.In(locale), Ticket: req.Ticket, ReleaseWorker: req.ReleaseWorker}, shows)
	return taken.card, err
}

// postShared answers with the card where that can be done, which costs nothing against the rate limit and is a guest's only way.
func postShared(req *request.Request, card chat.Card) error {
	req.ReleaseWorker()
	ctx, cancel := context.WithTimeout(context.Background(), sharePatience)
	defer cancel()
	_, err := req.In.Reply.Announce(ctx, card)
	if !errors.Is(err, errors.ErrUnsupported) || req.In.Reach == chat.AsGuest {
		return err
	}
	req.Acknowledge()
	card.Urgency = chat.SpectatorsWait
	for {
		_, err := req.Platform.Post(ctx, req.In.Channel, strconv.FormatUint(req.Actor.Input.Hash, 36), card)
		limit, limited := errors.AsType[*chat.RateLimitError](err)
		if deadline, _ := ctx.Deadline(); !limited || time.Until(deadline)-limit.RetryAfter < outbox.WriteTimeout {
			return err
		}
		time.Sleep(limit.RetryAfter)
	}
}
