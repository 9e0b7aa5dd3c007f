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
	// maxTokenMessages bounds the messages whose tokens are kept. Past it, the stalest lose theirs.
	maxTokenMessages = 16384
	// enoughEdits is how many edits of one message are worth keeping older tokens for.
	enoughEdits = 32
)

// target is what a token edits: a posted message, or a private board.
type target struct {
	posted  chat.Message
	private PrivateBoard
}

func targetOf(tracked *store.TrackedMessage, plan Plan) target {
	if plan.Private != (PrivateBoard{}) {
		return target{private: plan.Private}
	}
	return target{posted: locationOf(tracked)}
}

// held is what is kept for one target.
type held struct {
	// tokens holds the freshest first.
	tokens []chat.EditToken
	// showing is the latest contest to have been shown there.
	showing store.ID
}

// tokens keeps the edit tokens that presses have brought. They are secrets, and so are never stored.
type tokens struct {
	mu   sync.Mutex
	kept *simplelru.LRU[target, held]
}

func newTokens() *tokens {
	kept, _ := simplelru.NewLRU[target, held](maxTokenMessages, nil) // it fails only for a size below one
	return &tokens{kept: kept}
}

func (t *tokens) keep(message target, fresh chat.EditToken) {
	if fresh == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	older, _ := t.kept.Peek(message)
	kept, edits := []chat.EditToken{fresh}, fresh.Left()
	for _, token := range older.tokens {
		if left := token.Left(); left > 0 && edits < enoughEdits {
			kept, edits = append(kept, token), edits+left
		}
	}
	t.kept.Add(message, held{kept, older.showing})
}

// forget drops one of a message's tokens, or with nil all of them.
func (t *tokens) forget(message target, spent chat.EditToken) {
	t.mu.Lock()
	defer t.mu.Unlock()
	all, _ := t.kept.Peek(message)
	if rest := slices.DeleteFunc(all.tokens, func(token chat.EditToken) bool { return spent == nil || token == spent }); len(rest) > 0 {
		t.kept.Add(message, held{rest, all.showing})
	} else {
		t.kept.Remove(message)
	}
}

// freshest returns a token for a message, as long as more than spare edits are left in all.
func (t *tokens) freshest(message target, spare int) (freshest chat.EditToken) {
	t.mu.Lock()
	defer t.mu.Unlock()
	all, _ := t.kept.Peek(message)
	for _, token := range all.tokens {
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

// show notes that a contest is about to be shown on a target. It reports false if a later one has been.
func (t *tokens) show(message target, contest store.ID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	all, known := t.kept.Peek(message)
	if known && contest > all.showing {
		t.kept.Add(message, held{all.tokens, contest})
	}
	return contest >= all.showing
}

// showing returns the latest contest to have been shown on a target, or zero.
func (t *tokens) showing(message target) store.ID {
	t.mu.Lock()
	defer t.mu.Unlock()
	all, _ := t.kept.Peek(message)
	return all.showing
}

// edit tries a message's tokens, and drops each that is of no more use. It returns errNoToken if none took the edit.
func (t *tokens) edit(ctx context.Context, message target, plan Plan, card chat.Card) error {
	for {
		token := t.freshest(message, plan.SpareEdits)
		if token == nil {
			return errNoToken
		}
		err := token.Edit(ctx, card)
		outcome := OutcomeOf(err)
		if outcome == Shown || outcome == RateLimited && plan.Routes&ByAPI == 0 {
			return err
		}
		if outcome == Failed && !errors.Is(err, chat.ErrTokenSpent) && message.private != (PrivateBoard{}) {
			return err // the failure may pass, and without the token its player's clock would run on a turn that they never saw
		}
		t.forget(message, token)
		// After any other failure the edit was not applied, so the next route is safe.
		if outcome == Gone || outcome == Failed && !errors.Is(err, chat.ErrTokenSpent) {
			return err
		}
	}
}
