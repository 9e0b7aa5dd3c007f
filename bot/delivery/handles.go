package delivery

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
	kept *simplelru.LRU[chat.Message, []chat.Handle]
}

func newHandles() *handles {
	kept, _ := simplelru.NewLRU[chat.Message, []chat.Handle](mostHandled, nil) // it fails only for a size below one
	return &handles{kept: kept}
}

func messageOf(d *store.Display) chat.Message {
	return chat.Message{Channel: chat.ChannelID(d.Channel), ID: chat.MessageID(d.Message)}
}

func (h *handles) keep(message chat.Message, fresh chat.Handle) {
	if fresh == nil {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	older, _ := h.kept.Peek(message)
	kept, edits := []chat.Handle{fresh}, fresh.Left()
	for _, handle := range older {
		if left := handle.Left(); left > 0 && edits < enoughEdits {
			kept, edits = append(kept, handle), edits+left
		}
	}
	h.kept.Add(message, kept)
}

// forget drops one of a message's handles, or with nil all of them.
func (h *handles) forget(message chat.Message, spent chat.Handle) {
	h.mu.Lock()
	defer h.mu.Unlock()
	all, _ := h.kept.Peek(message)
	if rest := slices.DeleteFunc(all, func(handle chat.Handle) bool { return spent == nil || handle == spent }); len(rest) > 0 {
		h.kept.Add(message, rest)
	} else {
		h.kept.Remove(message)
	}
}

// freshest returns a handle for a message, as long as more than spare edits are left in all.
func (h *handles) freshest(message chat.Message, spare int) (freshest chat.Handle) {
	h.mu.Lock()
	defer h.mu.Unlock()
	all, _ := h.kept.Peek(message)
	for _, handle := range all {
		left := handle.Left()
		if freshest == nil && left > 0 {
			freshest = handle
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
		handle := h.freshest(message, way.spare)
		if handle == nil {
			return false, nil
		}
		if err = handle.Edit(ctx, card); err == nil || way.onlyHandles && outcomeOf(err) == Busy {
			return true, err
		}
		h.forget(message, handle)
		// After any other failure the edit was not applied, so the next route is safe.
		if outcome := outcomeOf(err); outcome == Gone || outcome == Failed && !errors.Is(err, chat.ErrHandleSpent) {
			return true, err
		}
	}
}
