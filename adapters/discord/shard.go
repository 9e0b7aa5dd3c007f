package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"handplay/bot/chat"
)

const (
	// steadyAfter is how long a connection must last for earlier failures to be forgotten.
	steadyAfter = 30 * time.Second
	// resumeAttempts is how often a resume may fail before a new session is started.
	resumeAttempts = 3
)

var errTooFewShards = errors.New("the bot is on too many servers for its shards: raise discord.shard_count, or leave it out")

// closeOutcomes holds the close codes after which resuming cannot work.
var closeOutcomes = map[int]error{
	4003: errSessionInvalid,
	4004: errBadToken,
	4007: errSessionInvalid,
	4009: errSessionInvalid,
	4010: errors.New("the gateway refused the shard (close code 4010): check discord.shards and discord.shard_count"),
	4011: errTooFewShards,
	4012: errors.New("the gateway no longer speaks this API version (close code 4012): upgrade Handplay"),
	4013: errors.New("the gateway does not know the bot's intents (close code 4013): upgrade Handplay"),
	4014: errors.New("the gateway does not allow the bot's intents (close code 4014): check the Bot page at " + portalURL),
}

// shard keeps one of the gateway's shards connected.
type shard struct {
	*fleet
	id   int
	log  *slog.Logger
	self atomic.Pointer[chat.UserID]

	mu      sync.Mutex // never held during I/O
	current *connection
	resume  resumePoint
	live    bool
	since   time.Time
	// servers holds when each server last became available, or zero while it is not.
	servers map[chat.ServerID]time.Time
}

// supervise reconnects until ctx ends or Discord closes the connection for good.
func (s *shard) supervise(ctx context.Context) error {
	failures, failedResumes := 0, 0
	for {
		started := time.Now()
		wasLive, cause := s.connect(ctx)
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
		if errors.Is(cause, errSessionInvalid) || failedResumes >= resumeAttempts {
			s.mu.Lock()
			s.resume = resumePoint{}
			s.mu.Unlock()
		}
		if wasLive && time.Since(started) > steadyAfter {
			failures = 0
		}
		wait := s.adapter.backoff(failures)
		failures++
		level := slog.LevelWarn
		if wait == 0 {
			level = slog.LevelInfo // Discord drops every connection now and then
		}
		s.log.Log(ctx, level, "reconnecting to the gateway", "cause", cause, "wait", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect runs one connection to its end, and reports whether it came to deliver events.
func (s *shard) connect(ctx context.Context) (wasLive bool, cause error) {
	s.mu.Lock()
	from := s.resume
	s.mu.Unlock()
	identified := func() {}
	if from.sessionID == "" {
		from = resumePoint{url: s.url}
		if identified, cause = s.gate.enter(ctx, s.id); cause != nil {
			return false, fmt.Errorf("wait to identify: %w", cause)
		}
	}

	var c *connection
	c = s.adapter.newConnection(s.id, s.count, from, func(event *discordgo.Event) { s.dispatch(c, event) })
	s.mu.Lock()
	s.current = c
	s.mu.Unlock()
	c.open(ctx)
	identified()
	cause = c.wait(ctx)

	s.mu.Lock()
	wasLive, s.live, s.current = s.live, false, nil
	s.mu.Unlock()
	sequence := c.stop()
	s.mu.Lock()
	s.resume.sequence = sequence
	s.mu.Unlock()
	return wasLive, cause
}

func (s *shard) connectedSince(server chat.ServerID) (time.Time, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	available, known := s.servers[server]
	if !s.live || known && available.IsZero() {
		return time.Time{}, false
	}
	return later(s.since, available), true
}
