// Package gateway keeps this process's shards connected to Discord's gateway,
// hands over their events in order, and can prove that events are arriving.
//
// It speaks the protocol itself, because discordgo v0.28.1 cannot decode a press on a message
// of version 2 components, can deadlock while connecting, gives up its session after a read
// error, ignores close codes, identifies without limit and cannot send a heartbeat on demand.
package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

var errNotConnected = errors.New("this process is not connected to that server's gateway")

// Config is what a Client needs.
type Config struct {
	Token string
	// Shards lists the shards to run, or is nil for all of them.
	Shards []int
	// ShardCount is the number of shards in all processes, or 0 for what Discord recommends.
	ShardCount int
	// GatewayBot asks Discord how to connect. An error that it returns at the start ends Run.
	GatewayBot func(context.Context) (*discordgo.GatewayBotResponse, error)
	// Allow refuses a host that Discord names but that must not be reached.
	Allow func(host string) error
	Dial  func(ctx context.Context, network, address string) (net.Conn, error)
	Proxy func(*http.Request) (*url.URL, error)
	// Now is the clock of ConnectedSince.
	Now func() time.Time
	Log *slog.Logger
}

// Event is one of Discord's events. Its Data is overwritten once it has been handled.
type Event struct {
	Type     string
	Sequence int64
	Data     json.RawMessage
	// NewServer is set on a GUILD_CREATE that adds the bot to a server, and not on one that follows READY or ends an outage.
	NewServer bool
}

// Timing holds the waits that tests shorten.
type Timing struct {
	Open        time.Duration // for the whole handshake
	Heartbeat   time.Duration // of silence after a heartbeat
	IdentifyGap time.Duration // between identifies that share a concurrency slot
	Backoff     time.Duration // before the first repeat of a failed connection
}

// After is the wait after so many failures. It doubles up to about a minute,
// and is uneven so that processes fall out of step.
func (t Timing) After(failures int) time.Duration {
	if failures == 0 {
		return 0
	}
	longest := t.Backoff << min(failures-1, 6)
	return longest/2 + rand.N(longest/2)
}

// Client is the gateway, as one process sees it.
type Client struct {
	// Timing may be changed before Run.
	Timing Timing

	config  Config
	current atomic.Pointer[shardSet] // nil unless Run is connecting or connected
}

// shardSet is this process's shards, at one shard count.
type shardSet struct {
	*Client
	handle func(Event)
	gate   *identifyGate
	url    string
	count  int
	shards map[int]*shard
}

// New does no I/O.
func New(config Config) *Client {
	return &Client{
		config: config,
		Timing: Timing{Open: 15 * time.Second, Heartbeat: 10 * time.Second, IdentifyGap: 5 * time.Second, Backoff: time.Second},
	}
}

// Run stays connected until ctx ends or Discord refuses the bot for good.
// handle runs in a shard's reader, so it must not wait for anything.
func (c *Client) Run(ctx context.Context, handle func(Event)) error {
	defer c.current.Store(nil)
	var gate *identifyGate
	for outgrown := 0; ; {
		info, err := c.config.GatewayBot(ctx)
		if err != nil {
			return err
		}
		address, err := c.address(info.URL)
		if err != nil {
			return err
		}
		if gate == nil {
			gate = c.newIdentifyGate(info)
		}
		count := cmp.Or(c.config.ShardCount, max(info.Shards, outgrown+1))
		err = (&shardSet{Client: c, handle: handle, gate: gate, url: address, count: count}).run(ctx)
		if !errors.Is(err, errTooFewShards) || c.config.ShardCount != 0 {
			return err
		}
		outgrown = count
		c.config.Log.Info("the bot has outgrown its shards; starting more", "had", outgrown)
	}
}

func (set *shardSet) run(ctx context.Context) error {
	set.shards = map[int]*shard{}
	for id := range set.count {
		if len(set.config.Shards) == 0 || slices.Contains(set.config.Shards, id) {
			set.shards[id] = &shard{shardSet: set, id: id, log: set.config.Log.With("shard", id), servers: map[chat.ServerID]time.Time{}}
		}
	}
	set.current.Store(set)
	group, ctx := errgroup.WithContext(ctx)
	for _, shard := range set.shards {
		group.Go(func() error { return shard.supervise(ctx) })
	}
	return group.Wait()
}

// address completes one that Discord gave for its gateway.
func (c *Client) address(given string) (string, error) {
	address, err := url.Parse(given)
	if err != nil || address.Host == "" {
		return "", errors.New("the answer from discord.api_url names no gateway: check that address")
	}
	address.RawQuery = "v=10&encoding=json"
	return address.String(), c.config.Allow(address.Hostname())
}

// Ready reports whether every shard of this process is connected.
func (c *Client) Ready() bool {
	set := c.current.Load()
	if set == nil {
		return false
	}
	for _, shard := range set.shards {
		if live, _ := shard.liveConnection(""); live == nil {
			return false
		}
	}
	return true
}

// ConnectedSince tells since when the server's events have been arriving without a gap.
func (c *Client) ConnectedSince(server chat.ServerID) (since time.Time, connected bool) {
	for _, shard := range c.shardsFor(server) {
		live, from := shard.liveConnection(server)
		if live == nil {
			return time.Time{}, false
		}
		since = timing.Later(since, from)
	}
	return since, true
}

// shardsFor returns the shards on which a server's inputs come. No server stands
// for DMs and for the servers that lack the bot, which can be on any shard.
func (c *Client) shardsFor(server chat.ServerID) []*shard {
	own := c.shardOf(server)
	if server != "" || own == nil {
		return []*shard{own}
	}
	return slices.Collect(maps.Values(own.shards))
}

// CatchUp returns once the events that Discord had sent by the time of the
// call have been handled: the server's, and DMs if this process receives them.
func (c *Client) CatchUp(ctx context.Context, server chat.ServerID) error {
	shards, direct := c.shardsFor(server), c.shardOf("")
	group, ctx := errgroup.WithContext(ctx)
	for _, shard := range shards {
		group.Go(func() error { return shard.catchUp(ctx, server) })
	}
	if direct != nil && !slices.Contains(shards, direct) {
		group.Go(func() error { return direct.catchUp(ctx, "") })
	}
	return group.Wait()
}

// shardOf returns nil for a shard that this process does not run. DMs, which have no server, arrive on shard 0.
func (c *Client) shardOf(server chat.ServerID) *shard {
	id, err := strconv.ParseUint(string(cmp.Or(server, "0")), 10, 64)
	set := c.current.Load()
	if set == nil || err != nil {
		return nil
	}
	return set.shards[int(id>>22%uint64(set.count))]
}
