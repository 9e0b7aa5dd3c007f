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

type riggedToken struct {
	*token
	edit func(*token) cardWriter
}

func (h *riggedToken) Edit(ctx context.Context, card chat.Card) error {
	return h.edit(h.token)(ctx, card)
}

type riggedResponder struct {
	*delivery
	edit func(*token) cardWriter
}

func (b riggedResponder) EditToken() chat.EditToken {
	if honest, ok := b.delivery.EditToken().(*token); ok {
		return &riggedToken{honest, b.edit}
	}
	return nil
}

func rigTokens(edit func(*token) cardWriter) func(*delivery) chat.Responder {
	return func(d *delivery) chat.Responder { return riggedResponder{d, edit} }
}

// tokenPlants misuse tokens, or leave DMs behind.
var tokenPlants = map[string]plant{
	"a token whose edit lands after its time is up": {breaks: boardsAdvance, in: healthy, reply: rigTokens(func(h *token) cardWriter {
		return func(ctx context.Context, card chat.Card) error {
			time.AfterFunc(2*writeTimeout, func() { _ = h.Edit(ctx, card) })
			return chat.ErrTokenSpent
		}
	})},
	"a spent token that passes for a good one": {breaks: boardsCatchUp, in: conditions{often: refusedToken.name}, reply: rigTokens(func(h *token) cardWriter {
		return func(ctx context.Context, card chat.Card) error {
			if err := h.Edit(ctx, card); !errors.Is(err, chat.ErrTokenSpent) {
				return err
			}
			return nil
		}
	})},
	"a spent token that is tried again": {breaks: tokensDropped, in: conditions{often: refusedToken.name}, reply: rigTokens(func(h *token) cardWriter {
		return func(ctx context.Context, card chat.Card) error {
			if err := h.Edit(ctx, card); !errors.Is(err, chat.ErrTokenSpent) {
				return err
			}
			return h.Edit(ctx, card)
		}
	})},
	"a token in an error": {breaks: tokensSecret, in: healthy, reply: rigTokens(func(h *token) cardWriter {
		return func(context.Context, chat.Card) error { return fmt.Errorf("posting to %s: %w", h.secret, err5xx) }
	})},
	"a token in a record": {breaks: tokensSecret, in: healthy, rig: tamper(func(c *store.Changes) {
		c.Notes = append(c.Notes, store.Note{Key: "latest", Value: []byte(tokenMark + "1")})
	})},
	"a token in an export": {breaks: tokensSecret, in: conditions{healthy: true, often: exports}, reply: func(d *delivery) chat.Responder {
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
