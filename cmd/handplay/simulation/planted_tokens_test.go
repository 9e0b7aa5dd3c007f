package simulation

import (
	"context"
	"errors"
	"fmt"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

type cardWriter func(context.Context, chat.Card) error

type riggedHandle struct {
	*handle
	edit func(*handle) cardWriter
}

func (h *riggedHandle) Edit(ctx context.Context, card chat.Card) error {
	return h.edit(h.handle)(ctx, card)
}

type riggedBearer struct {
	*delivery
	edit func(*handle) cardWriter
}

func (b riggedBearer) EditToken() chat.EditToken {
	if honest, ok := b.delivery.EditToken().(*handle); ok {
		return &riggedHandle{honest, b.edit}
	}
	return nil
}

func rigHandles(edit func(*handle) cardWriter) func(*delivery) chat.Responder {
	return func(d *delivery) chat.Responder { return riggedBearer{d, edit} }
}

// handlePlants misuse handles, or leave DMs behind.
var handlePlants = map[string]plant{
	"a handle whose edit lands after its time is up": {breaks: boardsAdvance, in: healthy, reply: rigHandles(func(h *handle) cardWriter {
		return func(ctx context.Context, card chat.Card) error {
			time.AfterFunc(2*writeTimeout, func() { _ = h.Edit(ctx, card) })
			return chat.ErrTokenSpent
		}
	})},
	"a spent handle that passes for a good one": {breaks: boardsCatchUp, in: conditions{often: refusedHandle.name}, reply: rigHandles(func(h *handle) cardWriter {
		return func(ctx context.Context, card chat.Card) error {
			if err := h.Edit(ctx, card); !errors.Is(err, chat.ErrTokenSpent) {
				return err
			}
			return nil
		}
	})},
	"a spent handle that is tried again": {breaks: handlesDropped, in: conditions{often: refusedHandle.name}, reply: rigHandles(func(h *handle) cardWriter {
		return func(ctx context.Context, card chat.Card) error {
			if err := h.Edit(ctx, card); !errors.Is(err, chat.ErrTokenSpent) {
				return err
			}
			return h.Edit(ctx, card)
		}
	})},
	"a handle in an error": {breaks: handlesSecret, in: healthy, reply: rigHandles(func(h *handle) cardWriter {
		return func(context.Context, chat.Card) error { return fmt.Errorf("posting to %s: %w", h.token, err5xx) }
	})},
	"a handle in a record": {breaks: handlesSecret, in: healthy, rig: tamper(func(c *store.Changes) {
		c.Notes = append(c.Notes, store.Note{Key: "latest", Value: []byte(tokenMark + "1")})
	})},
	"a handle in an export": {breaks: handlesSecret, in: conditions{healthy: true, often: exports}, reply: func(d *delivery) chat.Responder {
		return riggedReply{d, func(ctx context.Context, card chat.Card) (chat.Message, error) {
			if card.File != nil {
				card.File.Data = fmt.Append(card.File.Data, tokenMark, d.number)
			}
			return d.Private(ctx, card)
		}}
	}},
	"DMs that are never retired": {breaks: dmsTidied, in: conditions{often: rateLimit.name}, matches: 5, rig: tamperWithMatches(func(m *store.Match) {
		for i := range m.Seats {
			if seat := &m.Seats[i]; seat.LeftDM {
				seat.DM.Settle()
			}
		}
	})},
}
