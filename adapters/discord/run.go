package discord

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/gateway"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

// Run registers the commands, connects, and gives the handler every input.
// It returns nil when ctx ends, and an error only for a fault that the host
// must mend. Writes and answers still work after it has returned.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.rest.transport.CloseIdleConnections()
	group, running := errgroup.WithContext(ctx)
	group.Go(func() error { return a.serve(running, handler) })
	group.Go(func() error {
		select {
		case <-a.rest.rejected:
			return errBadToken
		case <-running.Done():
			return running.Err()
		}
	})
	err := group.Wait()
	select {
	case <-ctx.Done():
		return nil
	default:
		return explain(err)
	}
}

func (a *Adapter) serve(ctx context.Context, handler chat.Handler) error {
	app, err := untilReachable(ctx, a, a.prepare)
	if err != nil {
		return err
	}
	return a.gateway.Run(ctx, (&listener{Adapter: a, app: app, handler: handler}).handle)
}

func (a *Adapter) gatewayAdvice(ctx context.Context) (gateway.Advice, error) {
	return fetch[gateway.Advice](ctx, a.rest, call{route: "ask for the gateway", method: http.MethodGet, path: "/gateway/bot"})
}

func (a *Adapter) prepare(ctx context.Context) (application, error) {
	app, err := a.application(ctx)
	if err != nil {
		return app, err
	}
	if app.InteractionsURL != "" {
		a.config.Log.Error(errInteractionsURL.Error())
	}
	return app, a.registerCommands(ctx, app)
}

// untilReachable repeats an attempt for as long as Discord is merely out of reach.
func untilReachable[T any](ctx context.Context, a *Adapter, attempt func(context.Context) (T, error)) (T, error) {
	for failures := 1; ; failures++ {
		value, err := attempt(ctx)
		wait, again := passing(err)
		if err == nil || !again || ctx.Err() != nil {
			return value, err
		}
		wait = max(wait, a.gateway.Timing.After(failures))
		a.config.Log.Warn("cannot reach Discord; trying again", "error", err, "wait", wait.Round(time.Millisecond))
		if err := timing.Sleep(ctx, wait); err != nil {
			return value, err
		}
	}
}

// Ready reports whether every shard of this process is connected.
func (a *Adapter) Ready() bool { return a.gateway.Ready() }

// ConnectedSince implements chat.Platform.
func (a *Adapter) ConnectedSince(server chat.ServerID) (time.Time, bool) {
	return a.gateway.ConnectedSince(server)
}

// CatchUp implements chat.Witness.
func (a *Adapter) CatchUp(ctx context.Context, server chat.ServerID) error {
	return a.gateway.CatchUp(ctx, server)
}

// Now implements chat.Witness.
func (a *Adapter) Now() time.Time { return a.clock.Now() }
