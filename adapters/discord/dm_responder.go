package discord

import (
	"context"
	"errors"
	"strconv"
	"time"

	"handplay/bot/chat"
)

// dmResponder answers a message that was typed in a DM.
type dmResponder struct {
	noForms
	adapter *Adapter
	typed   chat.Message
	answers int
}

func (r *dmResponder) Private(ctx context.Context, card chat.Card) (posted chat.Message, err error) {
	r.answers++
	key := string(r.typed.ID) + "-" + strconv.Itoa(r.answers)
	err = persist(ctx, time.Now().Add(retryWindow), func() (err error) {
		posted, err = r.adapter.Post(ctx, r.typed.Channel, key, card)
		return err
	})
	return posted, err
}

func (r *dmResponder) Replace(ctx context.Context, card chat.Card) error {
	_, err := r.Private(ctx, card)
	return err
}

func (r *dmResponder) Acknowledge(context.Context) error            { return nil }
func (r *dmResponder) Suggest(context.Context, []chat.Choice) error { return errors.ErrUnsupported }
func (r *dmResponder) IsAdmin(context.Context) (bool, error)        { return false, nil }
