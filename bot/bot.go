// Package bot takes inputs from any platform, applies each in one store update,
// and only then shows the outcome. It is wiring and dispatch: the handlers are in
// package commands, the rules in match and tournament, and the cards in render.
//
// It keeps no match in memory. Clocks and undelivered messages live in the
// store, where any process that serves the platform can pick them up.
package bot

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Config is what a Bot works with. Store, Games and Platforms are required.
type Config struct {
	Store store.Store
	// Games holds the default game first.
	Games     games.Catalog
	Platforms []chat.Platform
	Defaults  rules.Defaults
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

// Bot is a chat.Handler.
type Bot struct {
	config   Config
	services map[chat.PlatformName]*request.Services
	shared   *request.Shared
	intake   *intake
	work     flow.WorkGroup
	stopping atomic.Bool
}

// New checks the configuration and returns a bot that is ready for inputs.
func New(config Config) (*Bot, error) {
	for _, game := range config.Games {
		if _, err := config.Defaults.On(nil, game).Variant(); err != nil {
			return nil, fmt.Errorf("the default rules for %s: %w", game.Info().ID, err)
		}
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	config.Random = cmp.Or[rand.Source](config.Random, secureSource{})
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Observer = cmp.Or[Observer](config.Observer, unobserved{})
	b := &Bot{config: config, services: map[chat.PlatformName]*request.Services{}, intake: newIntake()}
	lastForms, err := lru.New[chat.UserID, request.LastForm](maxOpenForms)
	if err != nil {
		return nil, err
	}
	b.shared = &request.Shared{
		Log: config.Log, PrivacyURL: config.PrivacyURL, SupportURL: config.SupportURL,
		Boards: flow.Throttle{Most: boardsAMinute, Window: time.Minute}, Exporters: make(flow.Semaphore, maxExports),
		Shares: flow.Throttle{Most: 1, Window: time.Minute}, LastForms: lastForms,
	}
	for _, platform := range config.Platforms {
		b.services[platform.Name()] = newServices(b, platform)
	}
	return b, nil
}

// Vault lets adapters keep their own records in a store.
func Vault(s store.Store) chat.KeyValueStore { return txn.KeyValueStore{Store: s} }

// Run keeps the clocks and delivers what is behind, until the context ends.
func (b *Bot) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, svc := range b.services {
		running.Go(func() { svc.Scheduler.Run(ctx) })
	}
	running.Wait()
}

// Drain refuses new inputs, and waits until those that it took are answered and shown.
func (b *Bot) Drain(ctx context.Context) error {
	b.stopping.Store(true)
	for _, svc := range b.services {
		svc.Scheduler.Stop()
	}
	err := b.work.Wait(ctx)
	for _, svc := range b.services {
		err = cmp.Or(err, svc.Scheduler.Lengthy.Wait(ctx))
		if err == nil {
			err = svc.Outbox.Flush()
		}
	}
	return err
}

// Settle returns once every input is answered and all the work that is due is done, but for a large server's lengthy upkeep.
func (b *Bot) Settle(ctx context.Context) error {
	for {
		if err := b.work.Wait(ctx); err != nil {
			return err
		}
		before := b.agendaChanges()
		var failed error
		for _, svc := range b.services {
			_, err := svc.Scheduler.Pass(ctx, svc.DB.Now())
			failed = errors.Join(failed, err)
		}
		if err := errors.Join(failed, b.work.Wait(ctx)); err != nil || b.agendaChanges() == before {
			return err
		}
	}
}

func (b *Bot) agendaChanges() (count uint64) {
	for _, svc := range b.services {
		count += svc.DB.AgendaChanges()
	}
	return count
}

// NextDue returns the next time after now at which something is due.
func (b *Bot) NextDue(context.Context) (time.Time, bool, error) {
	var next store.Time
	for _, svc := range b.services {
		due, err := svc.Scheduler.NextDue()
		if err != nil {
			return time.Time{}, false, err
		}
		if due != 0 && (next == 0 || due < next) {
			next = due
		}
	}
	return next.Time(), next != 0, nil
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
