package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

// Run registers the commands, connects, and gives the handler every input.
// It returns nil when ctx ends, and an error only for a fault that the host
// must mend. Writes and answers still work after it has returned.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.rest.CloseIdle()
	a.running.Store(true)
	err := a.serve(ctx, handler)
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
	events := &listener{Adapter: a, app: app, handler: handler}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return a.gateway.Run(ctx, events.handle) })
	group.Go(func() error { return a.watchToken(ctx) })
	group.Go(func() error { a.keepEmojiSynced(ctx, app); return nil })
	return group.Wait()
}

// watchToken returns once the token is certainly bad. One refusal may be a glitch, so it asks again.
func (a *Adapter) watchToken(ctx context.Context) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-a.rest.Unauthorized():
		}
		if _, err := a.application(ctx); rest.AsAPIError(err).Status == http.StatusUnauthorized {
			return err
		}
	}
}

func (a *Adapter) gatewayBot(ctx context.Context) (info *discordgo.GatewayBotResponse, err error) {
	err = a.rest.Do(ctx, rest.Call{Route: "ask for the gateway"}, func(s *discordgo.Session) error {
		info, err = s.GatewayBot()
		return err
	})
	return info, err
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
		wait, again := retryable(err)
		if err == nil || !again || ctx.Err() != nil {
			return value, err
		}
		wait = max(wait, a.gateway.Timing.After(failures))
		a.config.Log.Warn("cannot reach Discord; trying again", "error", explain(err), "wait", wait.Round(time.Millisecond))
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

// CatchUp implements chat.Liveness. It also fails during a ban, when players can be shown nothing to answer.
func (a *Adapter) CatchUp(ctx context.Context, server chat.ServerID) error {
	if a.rest.Paused(rest.Banned) {
		return errors.New(remedies[rest.Banned])
	}
	return a.gateway.CatchUp(ctx, server)
}

// Now implements chat.Liveness.
func (a *Adapter) Now() time.Time { return a.clock.Now() }
