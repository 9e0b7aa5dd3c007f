package slack

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/bot/chat"
)

var errNotConnected = errors.New("slack's inputs are not arriving")

// Now implements chat.Liveness.
func (a *Adapter) Now() time.Time { return a.clock.Now() }

// ConnectedSince implements chat.Liveness.
func (a *Adapter) ConnectedSince(server chat.ServerID) (time.Time, bool) {
	if single := a.single.Load(); single != nil && server != "" && server != single.server {
		return time.Time{}, false
	}
	return a.uptime.since()
}

// CatchUp implements chat.Liveness.
func (a *Adapter) CatchUp(ctx context.Context, server chat.ServerID) error {
	if _, up := a.ConnectedSince(server); !up {
		return errNotConnected
	}
	if err := a.probe.Do(ctx, a.roundTrip); err != nil {
		return err
	}
	return a.intake.flush(ctx)
}

func (a *Adapter) roundTrip() error {
	trip := a.checkBothWays
	if a.config.socketMode() {
		trip = a.sockets.ping
	}
	before, _ := a.uptime.since()
	if err := trip(); err != nil {
		a.uptime.interrupt(a.config.Now())
		return err
	}
	if after, up := a.uptime.since(); !up || !after.Equal(before) {
		return errNotConnected
	}
	return nil
}

// checkBothWays is HTTP mode's proof: Slack is up, and requests reach the bot.
func (a *Adapter) checkBothWays() error {
	var checks errgroup.Group
	checks.Go(a.reachSlack)
	checks.Go(func() error { return a.checkInbound(context.Background()) })
	return checks.Wait()
}

// reachSlack takes a refusal for an answer too.
func (a *Adapter) reachSlack() error {
	ctx, cancel := context.WithTimeout(context.Background(), a.config.PongTimeout)
	defer cancel()
	_, err := call[struct{}](ctx, a.network, "", apiTest, nil)
	if _, refused := errors.AsType[*refusal](err); refused || isRateLimited(err) {
		return nil
	}
	return err
}

// observe sets the clock by a ts, if that is one.
func (a *Adapter) observe(ts string) {
	if stamp := timeOf(ts, time.Time{}); !stamp.IsZero() {
		a.clock.Observe(stamp)
	}
}
