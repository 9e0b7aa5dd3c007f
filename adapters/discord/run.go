package discord

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/bot/chat"
)

// fleet is this process's shards, at one shard count.
type fleet struct {
	adapter *Adapter
	app     application
	handler chat.Handler
	gate    *identifyGate
	url     string
	count   int
	shards  map[int]*shard
}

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
	defer a.fleet.Store(nil)
	app, err := untilReachable(ctx, a, a.prepare)
	if err != nil {
		return err
	}
	var gate *identifyGate
	for outgrown := 0; ; {
		info, err := untilReachable(ctx, a, a.gatewayInfo)
		if err != nil {
			return err
		}
		url, err := a.network.gatewayURL(info.URL)
		if err != nil {
			return err
		}
		if gate == nil {
			gate = a.newIdentifyGate(info)
		}
		f := &fleet{adapter: a, app: app, handler: handler, gate: gate, url: url, count: cmp.Or(a.config.ShardCount, max(info.Shards, outgrown+1))}
		if err := f.run(ctx); !errors.Is(err, errTooFewShards) || a.config.ShardCount != 0 {
			return err
		}
		outgrown = f.count
		a.config.Log.Info("the bot has outgrown its shards; starting more", "had", outgrown)
	}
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
		wait = max(wait, a.backoff(failures))
		a.config.Log.Warn("cannot reach Discord; trying again", "error", err, "wait", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return value, err
		}
	}
}

// backoff doubles with each failure up to about a minute, and is uneven so that processes fall out of step.
func (a *Adapter) backoff(failures int) time.Duration {
	if failures == 0 {
		return 0
	}
	longest := a.timing.backoff << min(failures-1, 6)
	return longest/2 + rand.N(longest/2)
}

func (f *fleet) run(ctx context.Context) error {
	config := f.adapter.config
	f.shards = map[int]*shard{}
	for id := range f.count {
		if len(config.Shards) == 0 || slices.Contains(config.Shards, id) {
			f.shards[id] = &shard{fleet: f, id: id, log: config.Log.With("shard", id), servers: map[chat.ServerID]time.Time{}}
		}
	}
	f.adapter.fleet.Store(f)
	group, ctx := errgroup.WithContext(ctx)
	for _, shard := range f.shards {
		group.Go(func() error { return shard.supervise(ctx) })
	}
	return group.Wait()
}

// Ready reports whether every shard of this process is connected.
func (a *Adapter) Ready() bool {
	f := a.fleet.Load()
	if f == nil {
		return false
	}
	for _, shard := range f.shards {
		if _, live := shard.connectedSince(""); !live {
			return false
		}
	}
	return true
}

// ConnectedSince implements chat.Platform. DMs, which have no server, arrive on shard 0.
func (a *Adapter) ConnectedSince(server chat.ServerID) (time.Time, bool) {
	id, valid := parseSnowflake(cmp.Or(server, "0"))
	if f := a.fleet.Load(); f != nil && valid {
		if shard := f.shards[id.shard(f.count)]; shard != nil {
			return shard.connectedSince(server)
		}
	}
	return time.Time{}, false
}
