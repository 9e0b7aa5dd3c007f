package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

const (
	// steadyAfter is how long a connection must last for earlier failures to be forgotten.
	steadyAfter = 30 * time.Second
	// triesOfResumeURL is how often a session's own address may fail before the main address is tried in turn with it.
	triesOfResumeURL = 3
	// resumeDoublings bounds the backoff while there is a session, which Discord keeps only for a short time.
	resumeDoublings = 3
)

var (
	// ErrBadToken ends Run when the gateway refuses the token.
	ErrBadToken = errors.New("the gateway refused the token")

	errTooFewShards = errors.New("the bot is on too many servers for its shards: raise discord.shard_count, or leave it out")
	errOpenHung     = errors.New("the gateway did not finish its handshake")
)

// closeOutcomes holds the close codes after which resuming cannot work.
var closeOutcomes = map[int]error{
	4003: errSessionInvalid,
	4004: ErrBadToken,
	4007: errSessionInvalid,
	4009: errSessionInvalid,
	4010: errors.New("the gateway refused the shard (close code 4010): check discord.shards and discord.shard_count"),
	4011: errTooFewShards,
	4012: errors.New("the gateway no longer speaks this API version (close code 4012): upgrade Handplay"),
	4013: errors.New("the gateway does not know the bot's intents (close code 4013): upgrade Handplay"),
	4014: errors.New("the gateway does not allow the bot's intents (close code 4014): check the Bot page in Discord's developer portal"),
}

// session is where a connection can be taken up again. The zero value starts a new one.
type session struct {
	url      string
	id       string
	sequence int64
}

// shard keeps one of the gateway's shards connected.
type shard struct {
	*shardSet
	id      int
	log     *slog.Logger
	session session // only supervise's goroutine uses it

	mu    sync.Mutex  // never held during I/O
	live  *connection // nil unless events are arriving
	since time.Time
	// servers holds when each server last became available, or zero while it is not.
	servers map[chat.ServerID]time.Time
}

// supervise reconnects until ctx ends or Discord closes the connection for good.
// Only Discord ends a session: until it does, a resume brings every missed event.
func (s *shard) supervise(ctx context.Context) error {
	failures, failedResumes := 0, 0
	for {
		started := time.Now()
		cause := s.connect(ctx, failedResumes >= triesOfResumeURL && failedResumes%2 == 1)
		wasLive := s.markDisconnected()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if closed, ok := errors.AsType[*websocket.CloseError](cause); ok && closeOutcomes[closed.Code] != nil {
			if cause = closeOutcomes[closed.Code]; !errors.Is(cause, errSessionInvalid) {
				return cause
			}
		}
		if failedResumes++; wasLive {
			failedResumes = 0
		}
		if errors.Is(cause, errSessionInvalid) {
			s.session = session{}
		}
		if wasLive && time.Since(started) > steadyAfter {
			failures = 0
		}
		wait := s.Timing.After(failures)
		if s.session.id != "" {
			wait = s.Timing.After(min(failures, resumeDoublings))
		}
		failures++
		level := slog.LevelWarn
		if wait == 0 {
			level = slog.LevelInfo // Discord drops every connection now and then
		}
		s.log.Log(ctx, level, "reconnecting to the gateway", "cause", cause, "wait", wait.Round(time.Millisecond))
		if err := timing.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect runs one connection, and returns why it ended.
func (s *shard) connect(ctx context.Context, atMainURL bool) (err error) {
	leaveGate := func() {}
	if s.session.id == "" {
		s.session = session{url: s.url}
		if leaveGate, err = s.gate.enter(ctx, s.id); err != nil {
			return fmt.Errorf("wait to identify: %w", err)
		}
	}
	url := s.session.url
	if atMainURL {
		url = s.url
	}
	c := newConnection(ctx, s.Timing, s.session.sequence)
	watchdog := time.AfterFunc(s.Timing.Open, func() { c.end(errOpenHung) })
	opened := sync.OnceFunc(func() {
		watchdog.Stop()
		leaveGate()
	})
	defer opened()
	return c.run(ctx, s.config, url, s.handshake(), func(event Event) {
		opened()
		s.dispatch(c, event)
	})
}

// liveConnection returns the connection on which the server's events are arriving, and since when, or nil.
func (s *shard) liveConnection(server chat.ServerID) (*connection, time.Time) {
	if s == nil {
		return nil, time.Time{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	available, known := s.servers[server]
	if s.live == nil || known && available.IsZero() {
		return nil, time.Time{}
	}
	return s.live, timing.Later(s.since, available)
}

func (s *shard) catchUp(ctx context.Context, server chat.ServerID) error {
	live, _ := s.liveConnection(server)
	if live == nil {
		return errNotConnected
	}
	if err := live.roundTrip(ctx); err != nil {
		return err
	}
	if still, _ := s.liveConnection(server); still != live { // news of an outage came before the reply
		return errNotConnected
	}
	return nil
}

func (s *shard) markConnected(c *connection) {
	now := s.config.Now()
	s.mu.Lock()
	s.live, s.since = c, now
	s.mu.Unlock()
	s.log.Info("connected to the gateway")
}

func (s *shard) markDisconnected() (wasLive bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	wasLive, s.live = s.live != nil, nil
	return wasLive
}
