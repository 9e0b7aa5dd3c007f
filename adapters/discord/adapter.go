// Package discord connects the bot to Discord: events arrive over the
// gateway, and cards leave as REST calls within Discord's rate limits.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"handplay/adapters/discord/gateway"
	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/cache"
	"handplay/bot/chat"
)

const (
	name chat.PlatformName = "discord"

	defaultAPIURL = "https://discord.com/api"
	maxFileBytes  = 10 << 20

	// An interaction can be answered for 3 s, so only the latest few thousand can usefully repeat.
	rememberedInteractions = 1 << 14
	rememberedMessages     = 1 << 12
	rememberedChannels     = 1 << 14
)

// Config is what an Adapter needs. Only Token is required.
type Config struct {
	Token  string
	APIURL string
	// RequestsPerSecond is this process's share of Discord's global rate limit.
	RequestsPerSecond int
	// Shards lists the shards that this process runs, or is nil for all of them.
	Shards []int
	// ShardCount is the number of shards in all processes, or 0 for what Discord recommends.
	ShardCount int
	// Dial opens every connection. Nil means the ordinary dialer.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Vault passes bans, quarantines and emoji failures from the running bot to Check.
	Vault chat.KeyValueStore
	// Icons is the bot's own pictures, by chat.Icon's name. Run uploads them as the application's emoji.
	Icons map[string]Icon
	// Wordings has the commands' translations. Nil means chat.CommandWordings.
	Wordings func() map[chat.Locale]map[chat.TextID]string
	// Now is this machine's clock. Nil means time.Now.
	Now func() time.Time
	Log *slog.Logger
}

// Adapter is Discord as a chat.Platform.
type Adapter struct {
	config  Config
	gateway *gateway.Client
	rest    *rest.Client
	clock   chat.Clock
	// deferAfter is the time from an interaction's arrival until it is deferred.
	deferAfter    time.Duration
	seen          *lru.Cache[snowflake, struct{}]
	typed         *lru.Cache[snowflake, contentHash]
	dmChannels    *lru.Cache[chat.UserID, chat.ChannelID]
	channels      *lru.Cache[chat.ChannelID, channelLookup]
	lookups       singleflight.Group
	voiceChannels *lru.Cache[chat.ChannelID, struct{}]
	threads       *lru.Cache[chat.MessageID, threadStart]
	// pauses holds the end of the latest pause for each reason.
	pauses *lru.Cache[rest.PauseReason, time.Time]
	// emoji and commandIDs are replaced whole after each sync.
	emoji      atomic.Pointer[map[string]*emoji]
	commandIDs atomic.Pointer[map[chat.Root]string]
	// app is nil, and links empty, until Run or Check has looked up the application.
	app   atomic.Pointer[application]
	links atomic.Pointer[Links]
	// emojiRefused asks for another sync, which comes at least emojiSyncPause after the last.
	emojiRefused   chan struct{}
	emojiSyncPause time.Duration
	// running is set by Run. Without it the vault is only read, as Check changes nothing.
	running atomic.Bool
}

var _ chat.Platform = (*Adapter)(nil)

// New checks the config and makes an adapter. It does no I/O.
func New(config Config) (*Adapter, error) {
	config.Token = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(config.Token), "Bot "))
	config.RequestsPerSecond = cmp.Or(config.RequestsPerSecond, rest.GlobalLimit)
	config.Shards = slices.Compact(slices.Sorted(slices.Values(config.Shards)))
	config.Log = cmp.Or(config.Log, slog.Default()).With("platform", name)
	if config.Wordings == nil {
		config.Wordings = chat.CommandTexts
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if err := config.validate(); err != nil {
		return nil, err
	}
	network, err := newNetwork(cmp.Or(config.APIURL, defaultAPIURL), config.Dial)
	if err != nil {
		return nil, err
	}
	a := &Adapter{
		config:         config,
		clock:          chat.Clock{Local: config.Now},
		deferAfter:     2 * time.Second,
		emojiRefused:   make(chan struct{}, 1),
		emojiSyncPause: 10 * time.Minute,
		seen:           cache.New[snowflake, struct{}](rememberedInteractions),
		typed:          cache.New[snowflake, contentHash](rememberedMessages),
		dmChannels:     cache.New[chat.UserID, chat.ChannelID](rememberedChannels),
		channels:       cache.New[chat.ChannelID, channelLookup](rememberedChannels),
		voiceChannels:  cache.New[chat.ChannelID, struct{}](rememberedChannels),
		threads:        cache.New[chat.MessageID, threadStart](rememberedMessages),
		pauses:         cache.New[rest.PauseReason, time.Time](len(rest.PauseReasons)),
	}
	a.emoji.Store(new(map[string]*emoji))
	a.links.Store(new(Links))
	a.commandIDs.Store(new(map[chat.Root]string))
	a.rest = rest.New(rest.Config{
		API: network.api, Token: config.Token, RequestsPerSecond: config.RequestsPerSecond,
		Dial: network.dial, Proxy: network.proxy, Clock: &a.clock, OnPause: a.notePause,
	})
	a.gateway = gateway.New(gateway.Config{
		Token: config.Token, Shards: config.Shards, ShardCount: config.ShardCount,
		GatewayBot: func(ctx context.Context) (*discordgo.GatewayBotResponse, error) {
			return untilReachable(ctx, a, a.gatewayBot)
		},
		Allow: network.allow, Dial: network.dial, Proxy: network.proxy,
		Now: config.Now, Log: config.Log,
	})
	return a, nil
}

func (c Config) validate() error {
	switch {
	case c.Token == "":
		return errors.New("discord.token is empty: run `handplay setup discord` to see how to get one")
	case strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return errors.New("discord.token holds a space or a character that no token has: copy it again")
	case c.RequestsPerSecond < 0:
		return errors.New("discord.requests_per_second must be at least 1")
	case c.ShardCount < 0:
		return errors.New("discord.shard_count cannot be negative")
	case len(c.Shards) > 0 && c.ShardCount == 0:
		return errors.New("discord.shards needs discord.shard_count, the same in every process")
	}
	for _, id := range c.Shards {
		if id < 0 || id >= c.ShardCount {
			return fmt.Errorf("discord.shards names shard %d, but discord.shard_count allows only 0 to %d", id, c.ShardCount-1)
		}
	}
	return nil
}

// Name implements chat.Platform.
func (a *Adapter) Name() chat.PlatformName { return name }

// Capabilities implements chat.Platform.
func (a *Adapter) Capabilities() chat.Capabilities {
	return chat.Capabilities{FileBytes: maxFileBytes, ShowsPNG: true, GatesAdmin: true, Roles: a, InstallURL: a.KnownLinks().Server}
}
