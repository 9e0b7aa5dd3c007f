// Package slack joins the bot to Slack, over Socket Mode or HTTP, in one workspace or many.
package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"handplay/bot/chat"
)

const platformName chat.PlatformName = "slack"

// Adapter is Slack, as the bot sees it.
type Adapter struct {
	config     Config
	network    *network
	allowances *allowances
	intake     intake
	presence   presence

	sole     atomic.Pointer[workspace] // that of slack.bot_token, once Slack has named it
	installs *installs                 // nil with slack.bot_token

	lookups  singleflight.Group
	profiles *cache[chat.UserID, profile]
	dms      *cache[string, string] // a user's id gives the id of their DM with the bot, and the reverse
	signed   *cache[string, struct{}]
}

var _ chat.Platform = (*Adapter)(nil)

// New checks the config, and does no I/O.
func New(config Config) (*Adapter, error) {
	config = config.withDefaults()
	if err := config.check(); err != nil {
		return nil, err
	}
	api, ok := webAddress(config.APIURL)
	if !ok {
		return nil, errors.New("slack.api_url must be an address such as https://slack.com/api/")
	}
	a := &Adapter{
		config:     config,
		network:    newNetwork(api, config.Dial),
		allowances: newAllowances(config.Now),
		profiles:   newCache[chat.UserID, profile](10_000),
		dms:        newCache[string, string](20_000),
		signed:     newCache[string, struct{}](30_000),
	}
	if !config.manyWorkspaces() {
		return a, nil
	}
	var err error
	a.installs, err = newInstalls(config.Vault, config.EncryptionKey, a.newWorkspace)
	return a, err
}

// Name is "slack".
func (a *Adapter) Name() chat.PlatformName { return platformName }

// Traits keeps a file small enough to upload within one request's time.
func (a *Adapter) Traits() chat.Traits { return chat.Traits{FileBytes: 8 << 20} }

// Run gives Slack's inputs to the handler until ctx ends, and then returns nil.
// It waits out an outage, and fails only on what the host must mend.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.network.transport.CloseIdleConnections()
	err := a.run(ctx, handler)
	if ctx.Err() != nil {
		return nil // whatever failed was cut short on purpose
	}
	return err
}

func (a *Adapter) run(ctx context.Context, handler chat.Handler) error {
	if err := a.awaitSoleWorkspace(ctx); err != nil {
		return err
	}
	a.intake.open(handler)
	if a.config.socketMode() {
		return a.runSockets(ctx)
	}
	a.presence.join(a.config.Now())
	<-ctx.Done()
	a.presence.leave()
	a.intake.close()
	return nil
}

func (a *Adapter) awaitSoleWorkspace(ctx context.Context) error {
	if a.installs != nil {
		return nil
	}
	for failures := 0; ; failures++ {
		_, err := a.soleWorkspace(ctx)
		if err == nil {
			return nil
		}
		if fault := cmp.Or(botTokenFault(err), addressFault(err)); fault != nil {
			return fault
		}
		if err := a.backOff(ctx, failures, err); err != nil {
			return err
		}
	}
}

// backOff waits before another attempt to reach Slack.
func (a *Adapter) backOff(ctx context.Context, failures int, cause error) error {
	wait := 250 * time.Millisecond << min(failures, 6)
	if busy, ok := errors.AsType[*chat.Busy](cause); ok {
		wait = max(wait, busy.RetryAfter)
	}
	if ctx.Err() == nil {
		a.config.Log.Warn("cannot reach Slack", "error", cause, "retry_in", wait)
	}
	return sleep(ctx, wait)
}

func sleep(ctx context.Context, span time.Duration) error {
	if span <= 0 {
		return nil
	}
	select {
	case <-time.After(span):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Handler serves Slack's requests and the install pages. It is nil when the config needs neither.
func (a *Adapter) Handler() http.Handler {
	if a.config.socketMode() && a.installs == nil {
		return nil
	}
	mux := http.NewServeMux()
	if !a.config.socketMode() {
		mux.HandleFunc("POST "+eventsPath, a.serveEvents)
	}
	if a.installs != nil {
		mux.HandleFunc("GET "+installPath, a.serveInstall)
		mux.HandleFunc("GET "+oauthPath, a.serveOAuth)
	}
	return mux
}

// Ready reports whether inputs can arrive.
func (a *Adapter) Ready() bool {
	_, up := a.presence.since()
	return up
}

// ConnectedSince implements chat.Platform.
func (a *Adapter) ConnectedSince(server chat.ServerID) (time.Time, bool) {
	if sole := a.sole.Load(); sole != nil && server != "" && server != sole.server {
		return time.Time{}, false
	}
	return a.presence.since()
}

// Installed implements chat.Platform.
func (a *Adapter) Installed(ctx context.Context, server chat.ServerID) (bool, error) {
	w, err := a.workspace(ctx, server)
	if errors.Is(err, errRemoved) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("workspace %s: %w", server, err)
	}
	_, err = w.authTest(ctx)
	if uninstalled(err) {
		return false, nil
	}
	return err == nil, err
}
