package slack

import (
	"cmp"
	"context"
	"errors"
	"time"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const (
	// refusalsToGiveUp is how many refusals in a row show that a credential is wrong.
	refusalsToGiveUp = 3
	// refusalGrace is how long they must also last, once inputs have arrived with it.
	refusalGrace = 2 * time.Minute
)

// retry tries until it succeeds, or until it is certain of a fault that the host must fix.
func (a *Adapter) retry(ctx context.Context, tokenFault func(error) error, try func() error) error {
	refusals, firstRefusal := 0, a.config.Now()
	for failures := 0; ; failures++ {
		err := try()
		if err == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		fault := cmp.Or(tokenFault(err), addressFault(err))
		if refusals++; fault == nil || a.Ready() {
			refusals, firstRefusal = 0, a.config.Now()
		}
		if refusals >= refusalsToGiveUp && (!a.uptime.everConnected() || a.config.Now().Sub(firstRefusal) >= refusalGrace) {
			return fault
		}
		wait := 250 * time.Millisecond << min(failures, 6)
		if limit, ok := errors.AsType[*chat.RateLimitError](err); ok {
			wait = max(wait, limit.RetryAfter)
		}
		a.config.Log.Warn("cannot reach Slack", "error", err, "retry_in", wait)
		if err := timing.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}
