package discordtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"handplay/adapters/loopback"
)

// Options configure a Server. The zero value is the strictest fake that needs no files.
type Options struct {
	// Token is the bot token to accept. It has a default; see Server.Token.
	Token string
	// Now drives snowflakes, the Date header, token life and message age. The 3-second deadline
	// and the rate limits use real time.
	Now func() time.Time
	// Skew is how far Discord's clock is ahead of Now: -time.Minute plays a host that is a minute fast.
	Skew time.Duration
	// Latency, if set, says how long each HTTP call takes, in real time.
	Latency func() time.Duration
	// SpecPath names Discord's OpenAPI file, against which request bodies are then checked.
	SpecPath string
	// NoRateLimits turns off the REST limits and the 5 seconds between identifies.
	NoRateLimits bool
	// UserInstall is the portal's switch that lets people add the application to their accounts.
	UserInstall bool
	// QuarantineAfter, if set, is how many DMs the bot can open before it is quarantined. See Stats.DMsOpened.
	QuarantineAfter int
	// RejectionUsesInteraction makes a callback that is refused with 400 count as the interaction's first answer.
	// Discord does not say whether it does.
	RejectionUsesInteraction bool
	// NoUploadsInEdits refuses an edit that adds a file to a message of version 2 components, as Discord is reported to.
	NoUploadsInEdits bool
	// Load makes the fake cheap: no spec, rate limits, checks inside embeds and components, change
	// log or lists of ephemeral messages, and only the newest 32,768 interaction tokens work.
	Load bool
	// OnChange is told of every change, in load runs too. It may be called concurrently, before
	// the bot's request returns, and may use the Server.
	OnChange func(Change)

	Shards            int           // recommended by /gateway/bot; default 1
	MaxConcurrency    int           // identifies in 5 seconds; default 1
	SessionStarts     int           // identifies before the token is reset; default 1,000
	GuildsPerShard    int           // more closes with 4011; default 2,500
	HeartbeatInterval time.Duration // default 41.25 s
}

// Server is one fake Discord with one bot, whose user id is also its application id.
type Server struct {
	options Options
	address string
	http    *http.Server
	schemas schemas
	bot     *User
	closed  chan struct{}
	closing sync.Once
	pumps   sync.WaitGroup

	mu           sync.Mutex
	changed      signal
	lastID       ID
	users        map[ID]*User
	guilds       []*Guild
	channels     map[ID]*Channel
	commands     []Command
	emoji        []ApplicationEmoji
	interactions recent[ID, *Interaction]
	nonces       recent[string, *post]
	log          []Change
	untold       []Change
	sockets      map[*socket]struct{}
	sessions     []*session
	greetings    []Greeting
	tokenReset   bool
	silent       bool
	gatewayDown  bool
	quarantined  bool
	answersFixed bool
	windows      map[bucket]*window
	faults       []*Injection
	stats        Stats
	violations   []Refusal
	refusals     []Refusal
}

// ErrClosed ends every wait once the Server is closed.
var ErrClosed = errors.New("the fake Discord is closed")

// Start listens on a free loopback port.
func Start(options Options) (*Server, error) {
	options.Token = cmp.Or(options.Token, "fake.discord.token")
	options.Shards = cmp.Or(options.Shards, 1)
	options.MaxConcurrency = cmp.Or(options.MaxConcurrency, 1)
	options.SessionStarts = cmp.Or(options.SessionStarts, 1000)
	options.GuildsPerShard = cmp.Or(options.GuildsPerShard, 2500)
	options.HeartbeatInterval = cmp.Or(options.HeartbeatInterval, 41250*time.Millisecond)
	if options.Now == nil {
		options.Now = time.Now
	}
	unskewed := options.Now
	options.Now = func() time.Time { return unskewed().Add(options.Skew) }
	s := &Server{
		options:  options,
		closed:   make(chan struct{}),
		users:    map[ID]*User{},
		channels: map[ID]*Channel{},
		sockets:  map[*socket]struct{}{},
		windows:  map[bucket]*window{},
		stats:    Stats{Calls: map[Route]int{}},
	}
	if options.Load {
		s.options.NoRateLimits = true
		s.interactions.limit, s.nonces.limit = 1<<15, 1<<12
	} else if options.SpecPath != "" {
		var err error
		if s.schemas, err = loadSchemas(options.SpecPath); err != nil {
			return nil, fmt.Errorf("loading Discord's OpenAPI spec: %w", err)
		}
	}
	s.bot = s.AddUser(Profile{Username: "Handplay", Bot: true})

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	s.address = listener.Addr().String()
	s.http = &http.Server{Handler: loopback.Slow(s.handler(), options.Latency)}
	s.pumps.Go(func() { _ = s.http.Serve(listener) })
	return s, nil
}

// Close drops every connection and ends every wait.
func (s *Server) Close() {
	s.closing.Do(func() { close(s.closed) })
	s.http.Close()
	s.DropSockets()
	s.pumps.Wait()
}

// APIURL is the REST base, http://127.0.0.1:PORT/api.
func (s *Server) APIURL() string { return "http://" + s.address + "/api" }

// Token is the bot token that the fake accepts.
func (s *Server) Token() string { return s.options.Token }

// Bot is the bot's own user.
func (s *Server) Bot() *User { return s.bot }

// WaitUntil returns once done is true. It asks again after every request, gateway event and
// change, so done may read anything from the Server.
func (s *Server) WaitUntil(ctx context.Context, done func() bool) error {
	return s.await(ctx, &s.changed, done)
}

func (s *Server) await(ctx context.Context, on *signal, done func() bool) error {
	for {
		s.mu.Lock()
		next := on.next()
		s.mu.Unlock()
		if done() {
			return nil
		}
		select {
		case <-next:
		case <-ctx.Done():
			return ctx.Err()
		case <-s.closed:
			return ErrClosed
		}
	}
}

// unlock ends a section that changed something. OnChange runs outside the lock, so that it can
// use the Server.
func (s *Server) unlock() {
	untold := s.untold
	s.untold = nil
	s.changed.fire()
	s.mu.Unlock()
	for _, change := range untold {
		s.options.OnChange(change)
	}
}

// signal wakes its waiters, and costs nothing while there are none. The Server's lock guards it.
type signal struct{ waiting chan struct{} }

func (s *signal) next() <-chan struct{} {
	if s.waiting == nil {
		s.waiting = make(chan struct{})
	}
	return s.waiting
}

func (s *signal) fire() {
	if s.waiting != nil {
		close(s.waiting)
		s.waiting = nil
	}
}

// recent is a map that, given a limit, forgets its oldest keys.
type recent[K comparable, V any] struct {
	limit  int
	order  []K
	values map[K]V
}

func (r *recent[K, V]) put(key K, value V) {
	if r.values == nil {
		r.values = map[K]V{}
	}
	r.values[key] = value
	if r.limit == 0 {
		return
	}
	if r.order = append(r.order, key); len(r.order) > r.limit {
		delete(r.values, r.order[0])
		r.order = r.order[1:]
	}
}
