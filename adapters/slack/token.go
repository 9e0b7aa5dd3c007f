package slack

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"handplay/bot/chat"
)

const (
	// responseURLUses is how often Slack lets one response_url be used.
	responseURLUses = 5
	// responseURLLife is Slack's 30 minutes, less a margin.
	responseURLLife = 29 * time.Minute
)

// replyURL is an input's response_url. It is a secret.
type replyURL struct {
	w       *workspace
	address string
	expires time.Time // by Slack's clock
	left    atomic.Int32
}

func (w *workspace) newReplyURL(address string, issued time.Time) *replyURL {
	u := &replyURL{w: w, address: address, expires: issued.Add(responseURLLife)}
	if address != "" {
		u.left.Store(responseURLUses)
	}
	return u
}

// send spends one use, unless a rate limit turns it away.
func (u *replyURL) send(ctx context.Context, answer any) error {
	if u.Left() == 0 || u.left.Add(-1) < 0 {
		return chat.ErrTokenSpent
	}
	err := u.w.network.respond(ctx, u.address, answer)
	if isRateLimited(err) {
		u.left.Add(1)
	} else if refusedWith(err, "expired_url", "used_url") {
		u.left.Store(0)
	}
	return err
}

// Left is how many uses remain.
func (u *replyURL) Left() int {
	if u.w.Now().After(u.expires) {
		return 0
	}
	return max(int(u.left.Load()), 0)
}

// editToken is a chat.EditToken. Tokens from one input share the five uses of its URL.
type editToken struct {
	*replyURL
	// postsAnew is set for a private message that the URL did not come from. It cannot
	// replace that one, so each edit is a new ephemeral message, in any thread given.
	postsAnew bool
	thread    string
	// board is set for a shared message that the Web API can look up.
	board chat.Message
}

// Edit leaves a refusal to be explained, or got round, by an ordinary edit.
func (t *editToken) Edit(ctx context.Context, card chat.Card) error {
	answer := response{message: t.w.render(card, rich), Replace: true}
	if t.postsAnew {
		answer = privately(answer.message)
		answer.Thread = t.thread
	}
	var missing bool
	var lookup sync.WaitGroup
	if t.board.ID != "" && t.Left() > 0 {
		// A response_url may answer ok for a deleted message.
		lookup.Go(func() { missing = t.w.seemsDeleted(ctx, t.board, card.Urgency) })
	}
	err := t.send(ctx, answer)
	lookup.Wait()
	if err == nil && missing {
		t.left.Store(0)
		return chat.ErrTokenSpent
	}
	if !definitelyRefused(err) {
		return err
	}
	t.left.Store(0)
	if refusedWith(err, "message_not_found") {
		return chat.ErrMessageGone
	}
	return fmt.Errorf("%w: %w", chat.ErrTokenSpent, err)
}

// definitelyRefused reports whether Slack certainly did not apply a write, and would not if asked again.
func definitelyRefused(err error) bool {
	if status, ok := errors.AsType[httpStatus](err); ok {
		return status >= http.StatusBadRequest && status < http.StatusInternalServerError
	}
	_, refused := errors.AsType[*refusal](err)
	return refused && !refusedWith(err, slackFailures...)
}
