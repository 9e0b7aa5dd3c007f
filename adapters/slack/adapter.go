// Package slack joins the bot to Slack, over Socket Mode or HTTP, in one workspace or many.
package slack

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"handplay/adapters/internal/cache"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const platformName chat.PlatformName = "slack"

// Adapter is Slack, as the bot sees it.
type Adapter struct {
	config    Config
	network   *network
	limits    *rateLimits
	intake    intake
	uptime    uptime
	sockets   *sockets
	probe     timing.Probe
	clock     *chat.Clock
	publicURL atomic.Pointer[string] // nil until it is known

	single   atomic.Pointer[workspace] // that of slack.bot_token, once Slack has named it
	installs *installs                 // nil with slack.bot_token

	lookups  singleflight.Group
	profiles *lru.Cache[chat.UserID, profile]
	dms      *lru.Cache[string, string] // a user's id gives the id of their DM with the bot, and the reverse
	channels *lru.Cache[chat.ChannelID, knownChannel]
	seen     *lru.Cache[seenKey, time.Time] // when each goes stale
	signed   *lru.Cache[string, struct{}]
}

var _ interface {
	chat.Platform
	chat.Liveness
	chat.Directory
} = (*Adapter)(nil)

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
	clock := &chat.Clock{Local: config.Now}
	a := &Adapter{
		config:   config,
		network:  newNetwork(api, config.Dial, clock),
		clock:    clock,
		limits:   newRateLimits(config.Now),
		profiles: cache.New[chat.UserID, profile](10_000),
		dms:      cache.New[string, string](20_000),
		channels: cache.New[chat.ChannelID, knownChannel](5_000),
		seen:     cache.New[seenKey, time.Time](20_000),
		signed:   cache.New[string, struct{}](30_000),
	}
	a.sockets = newSockets(a)
	a.probe.OverlapAfter = time.Second // two slow pongs in a row would outlast a CatchUp
	if config.PublicURL != "" {
		a.publicURL.Store(&config.PublicURL)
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

// Capabilities keeps a file small enough to upload within one request's time.
func (a *Adapter) Capabilities() chat.Capabilities { return chat.Capabilities{FileBytes: 8 << 20} }

// Run gives Slack's inputs to the handler until ctx ends, and then returns nil.
// It waits out an outage, and fails only on what the host must fix.
func (a *Adapter) Run(ctx context.Context, handler chat.Handler) error {
	defer a.network.transport.CloseIdleConnections()
	err := a.run(ctx, handler)
	if ctx.Err() != nil {
		return nil // whatever failed was cut short on purpose
	}
	return err
}

func (a *Adapter) run(ctx context.Context, handler chat.Handler) error {
	if err := a.awaitSingleWorkspace(ctx); err != nil {
		return err
	}
	a.intake.open(handler)
	if a.config.socketMode() {
		return a.sockets.run(ctx)
	}
	a.uptime.join(a.config.Now())
	a.watchInbound(ctx)
	a.uptime.leave()
	a.intake.close()
	return nil
}

func (a *Adapter) awaitSingleWorkspace(ctx context.Context) error {
	if a.installs != nil {
		return nil
	}
	return a.retry(ctx, botTokenFault, func() error {
		_, err := a.singleWorkspace(ctx)
		return err
	})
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
	_, up := a.uptime.since()
	return up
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
