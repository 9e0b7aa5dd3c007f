package outbox

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"handplay/bot/chat"
	"handplay/store"
)

const (
	// mostHandled bounds the messages whose handles are kept. Past it, the stalest go by the allowance.
	mostHandled = 16384
	// enoughEdits is how many edits of one message are worth keeping older handles for.
	enoughEdits = 32
)

// handles keeps the ways to edit messages that presses have brought. They are secrets, and so are never stored.
type handles struct {
	mu sync.Mutex
	// kept holds each message's handles, the freshest first.
	kept *simplelru.LRU[chat.Message, []chat.EditToken]
}

func newHandles() *handles {
	kept, _ := simplelru.NewLRU[chat.Message, []chat.EditToken](mostHandled, nil) // it fails only for a size below one
	return &handles{kept: kept}
}

func messageOf(d *store.TrackedMessage) chat.Message {
	return chat.Message{Channel: chat.ChannelID(d.Channel), ID: chat.MessageID(d.Message)}
}

func (h *handles) keep(message chat.Message, fresh chat.EditToken) {
	if fresh == nil {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	older, _ := h.kept.Peek(message)
	kept, edits := []chat.EditToken{fresh}, fresh.Left()
	for _, token := range older {
		if left := token.Left(); left > 0 && edits < enoughEdits {
			kept, edits = append(kept, token), edits+left
		}
	}
	h.kept.Add(message, kept)
}

// forget drops one of a message's handles, or with nil all of them.
func (h *handles) forget(message chat.Message, spent chat.EditToken) {
	h.mu.Lock()
	defer h.mu.Unlock()
	all, _ := h.kept.Peek(message)
	if rest := slices.DeleteFunc(all, func(token chat.EditToken) bool { return spent == nil || token == spent }); len(rest) > 0 {
		h.kept.Add(message, rest)
	} else {
		h.kept.Remove(message)
	}
}

// freshest returns a handle for a message, as long as more than spare edits are left in all.
func (h *handles) freshest(message chat.Message, spare int) (freshest chat.EditToken) {
	h.mu.Lock()
	defer h.mu.Unlock()
	all, _ := h.kept.Peek(message)
	for _, token := range all {
		left := token.Left()
		if freshest == nil && left > 0 {
			freshest = token
		}
		if spare -= left; spare < 0 {
			return freshest
		}
	}
	return nil
}

// edit tries a message's handles, each that fails only once. It reports false if none took the edit.
func (h *handles) edit(ctx context.Context, message chat.Message, way route, card chat.Card) (tried bool, err error) {
	for {
		token := h.freshest(message, way.spare)
		if token == nil {
			return false, nil
		}
		if err = token.Edit(ctx, card); err == nil || way.onlyHandles && outcomeOf(err) == Busy {
			return true, err
		}
		h.forget(message, token)
		// After any other failure the edit was not applied, so the next route is safe.
		if outcome := outcomeOf(err); outcome == Gone || outcome == Failed && !errors.Is(err, chat.ErrTokenSpent) {
			return true, err
		}
	}
}
