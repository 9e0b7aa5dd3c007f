// Package bot referees matches: it takes inputs from any platform, applies each
// in one store update, and only then shows the outcome.
//
// It keeps no match in memory. Clocks and undelivered messages live in the
// store, where any process that serves the platform can pick them up.
package bot

import (
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"sync/atomic"
	"time"

	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/games"
	"handplay/store"
)

// Config is what a Bot works with. Store, Games and Platforms are required.
type Config struct {
	Store store.Store
	// Games holds the default game first.
	Games     games.Catalog
	Platforms []chat.Platform
	Defaults  house.Defaults
	// PrivacyURL leads to the host's privacy policy, and SupportURL to where problems are reported.
	PrivacyURL, SupportURL string
	Now                    func() time.Time
	// Random must be safe for concurrent use. It is crypto/rand unless a test seeds it.
	Random   rand.Source
	Log      *slog.Logger
	Observer Observer
}

// Observer is told how things went, in a few fixed words that hold nothing of any user's.
type Observer interface {
	Input(platform chat.PlatformName, kind, outcome string, took time.Duration)
	Delivery(platform chat.PlatformName, outcome string)
}

// Bot is the referee. It is a chat.Handler.
type Bot struct {
	store     store.Store
	games     games.Catalog
	defaults  house.Defaults
	platforms map[chat.PlatformName]*platform
	clock     func() time.Time
	random    *rand.Rand
	log       *slog.Logger
	observer  Observer

	intake   intake
	throttle throttle
	troubles troubles
	// displays orders the writes to each message, and typists each person's typed DMs.
	displays lanes[target]
	typists  lanes[chat.UserID]
	// writers, refusers and exporters bound the goroutines that do each of those.
	writers, refusers, exporters slots
	work, lengthy                work
	commits                      atomic.Uint64
	stopping                     atomic.Bool
}

// New checks the configuration and returns a bot that is ready for inputs.
func New(config Config) (*Bot, error) {
	b := &Bot{
		store: config.Store, games: config.Games, defaults: config.Defaults,
		platforms: map[chat.PlatformName]*platform{},
		clock:     time.Now, random: rand.New(secureSource{}), log: slog.New(slog.DiscardHandler), observer: unobserved{},
		writers: make(slots, 1024), refusers: make(slots, 1024), exporters: make(slots, 2),
	}
	if config.Now != nil {
		b.clock = config.Now
	}
	if config.Random != nil {
		b.random = rand.New(config.Random)
	}
	if config.Log != nil {
		b.log = config.Log
	}
	if config.Observer != nil {
		b.observer = config.Observer
	}
	for _, p := range config.Platforms {
		b.platforms[p.Name()] = newPlatform(p)
	}
	for _, game := range b.games {
		if _, err := b.defaults.On(nil, game).Variant(); err != nil {
			return nil, fmt.Errorf("the default rules for %s: %w", game.Info().ID, err)
		}
	}
	return b, nil
}

// Drain refuses new inputs, and waits until those that it took are answered and shown.
func (b *Bot) Drain(ctx context.Context) error {
	b.stopping.Store(true)
	return firstOf(b.work.wait(ctx), b.lengthy.wait(ctx))
}

func (b *Bot) now() store.Time { return store.TimeOf(b.clock()) }

// spawn runs a job in the background, on a slot that the caller has taken.
func (b *Bot) spawn(taken slots, what string, job func() error) {
	b.work.add()
	go func() {
		defer b.work.done()
		defer taken.release()
		if err := guarded(job); err != nil {
			b.log.Error(what+" failed", "error", err)
		}
	}()
}

// guarded turns a panic into an error, so that one input or task harms no other.
func guarded(job func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			// The value is left out: it could quote what someone typed.
			err = fmt.Errorf("panic of type %T\n%s", cause, debug.Stack())
		}
	}()
	return job()
}

type secureSource struct{}

func (secureSource) Uint64() uint64 {
	var bytes [8]byte
	cryptorand.Read(bytes[:])
	return binary.LittleEndian.Uint64(bytes[:])
}

type unobserved struct{}

func (unobserved) Input(chat.PlatformName, string, string, time.Duration) {}
func (unobserved) Delivery(chat.PlatformName, string)                     {}
