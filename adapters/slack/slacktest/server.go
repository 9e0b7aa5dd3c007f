package slacktest

import (
	"container/list"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"handplay/adapters/loopback"
)

// The credentials of the one app that the fake knows.
const (
	AppID         = "A0FAKEAPP"
	AppToken      = "xapp-1-A0FAKEAPP-fake"
	SigningSecret = "fake-signing-secret"
	ClientID      = "1000.2000"
	ClientSecret  = "fake-client-secret"
)

// What a load run remembers; anything older is forgotten.
const (
	loadMessages   = 1 << 19
	loadDeliveries = 1 << 15
	loadEphemerals = 4
)

// Options configures a Server. The zero value is Slack as documented, on the real clock.
type Options struct {
	// Now drives message and event times, retries, response URLs and rate limits.
	Now func() time.Time
	// Skew sets Slack's clock ahead of Now, as it seems to a host whose own is slow.
	Skew time.Duration
	// Latency, if set, says how long each HTTP call takes, in real time.
	Latency func() time.Duration
	// AckTimeout is the real time allowed for an ack and for using a trigger id. Zero means 3 s.
	AckTimeout time.Duration
	// PongDelay is how long a socket takes to answer a ping, in real time. Slack often takes over 5 s.
	PongDelay time.Duration
	// OKForDeleted has a response URL answer ok when its message is deleted or dismissed.
	// Otherwise it answers message_not_found. Slack documents neither.
	OKForDeleted bool
	// NoRateLimits switches the rate tiers off.
	NoRateLimits bool
	// Load switches off rate limits and the change log, and bounds what is remembered.
	Load bool
	// OnChange sees every change in order, also under Load. It must not block or call the fake.
	OnChange func(Change)
}

// Server is the fake Slack.
type Server struct {
	opts    Options
	url     string
	http    *http.Server
	client  *http.Client
	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup

	mu       sync.Mutex // guards all below, and all that is reached from it
	changed  signal
	serial   int
	lastTS   int64
	installs map[string]*install // by bot token
	users    map[string]*User
	channels map[string]*Channel
	messages map[string]*message // by ts, which is unique across channels
	oldest   list.List           // messages in order of posting
	views    map[string]*view
	uploads  map[string]*upload
	grants   map[string]grant

	requestURL string
	tickets    map[string]bool
	sockets    []*Socket
	turn       int
	unacked    map[string]*Delivery // by envelope id
	replyable  map[int]*Delivery    // by the serial in response URLs and trigger ids
	replyOrder []int
	retries    []retry

	windows map[rateKey][]time.Time
	posts   map[*Channel]*rate.Limiter
	faults  []*Injection

	changes    []Change
	calls      map[string]int
	limited    int
	violations []Problem
	refusals   []Problem
}

// New starts a fake on a free loopback port.
func New(opts Options) (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("starting the fake Slack: %w", err)
	}
	if opts.Now == nil {
		opts.Now = time.Now
	}
	hostNow := opts.Now
	opts.Now = func() time.Time { return hostNow().Add(opts.Skew) }
	if opts.AckTimeout == 0 {
		opts.AckTimeout = 3 * time.Second
	}
	s := &Server{
		opts:      opts,
		url:       "http://" + listener.Addr().String(),
		client:    &http.Client{Transport: loopback.Transport()},
		installs:  map[string]*install{},
		users:     map[string]*User{},
		channels:  map[string]*Channel{},
		messages:  map[string]*message{},
		views:     map[string]*view{},
		uploads:   map[string]*upload{},
		grants:    map[string]grant{},
		tickets:   map[string]bool{},
		unacked:   map[string]*Delivery{},
		replyable: map[int]*Delivery{},
		windows:   map[rateKey][]time.Time{},
		posts:     map[*Channel]*rate.Limiter{},
		calls:     map[string]int{},
	}
	s.ctx, s.stop = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	mux.HandleFunc("/api/{method}", s.serveAPI)
	mux.HandleFunc("GET /link/", s.serveSocket)
	mux.HandleFunc("POST /commands/{id}", s.serveResponseURL)
	mux.HandleFunc("POST /actions/{id}", s.serveResponseURL)
	mux.HandleFunc("POST /upload/v1/{id}", s.serveUpload)
	s.http = &http.Server{Handler: http.MaxBytesHandler(s.dated(loopback.Slow(mux, opts.Latency)), maxBody), ReadHeaderTimeout: time.Minute}
	s.workers.Go(func() { _ = s.http.Serve(listener) })
	s.workers.Go(s.retryLoop)
	return s, nil
}

// dated has the Date header follow the fake's clock.
func (s *Server) dated(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", s.opts.Now().UTC().Format(http.TimeFormat))
		next.ServeHTTP(w, r)
	}
}

// APIURL is the base of the Web API, with its trailing slash.
func (s *Server) APIURL() string { return s.url + "/api/" }

// Close stops the fake, and fails every delivery and wait still open.
func (s *Server) Close() {
	s.mu.Lock()
	s.stop()
	for _, d := range s.unacked {
		d.settle(ErrClosed)
	}
	s.mu.Unlock()
	s.DropSockets()
	_ = s.http.Close()
	s.workers.Wait()
	s.client.CloseIdleConnections()
}

// Wait blocks until done returns true. It asks again after every call, ack, change and
// connection; done may call the fake.
func (s *Server) Wait(ctx context.Context, done func() bool) error {
	return s.waitOn(ctx, &s.changed, done)
}

func (s *Server) waitOn(ctx context.Context, sig *signal, done func() bool) error {
	for {
		next := locked(s, sig.next)
		if done() {
			return nil
		}
		if err := s.await(ctx, next); err != nil {
			return err
		}
	}
}

func (s *Server) await(ctx context.Context, event <-chan struct{}) error {
	var err error
	select {
	case <-event:
	case <-ctx.Done():
		err = ctx.Err()
	case <-s.ctx.Done():
		err = ErrClosed
	}
	select {
	case <-event:
		return nil
	default:
		return err
	}
}

// signal wakes waiters, and costs nothing while there are none.
type signal struct{ ch chan struct{} }

func (g *signal) next() <-chan struct{} {
	if g.ch == nil {
		g.ch = make(chan struct{})
	}
	return g.ch
}

func (g *signal) fire() {
	if g.ch != nil {
		close(g.ch)
		g.ch = nil
	}
}

func locked[T any](s *Server, f func() T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return f()
}

func (s *Server) newID(prefix string) string {
	s.serial++
	return fmt.Sprintf("%s%010X", prefix, s.serial)
}

// newTS increases even while the clock stands still.
func (s *Server) newTS() string {
	s.lastTS = max(s.lastTS+1, s.opts.Now().UnixMicro())
	return fmt.Sprintf("%d.%06d", s.lastTS/1e6, s.lastTS%1e6)
}

// object is outgoing JSON, whose fields vary too much with the situation for structs.
type object map[string]any

func (o object) json() []byte {
	data, err := json.Marshal(o)
	if err != nil {
		panic(err) // only a fault in this package, or invalid JSON from a test, gets here
	}
	return data
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}
