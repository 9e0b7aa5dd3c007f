package simulation

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"handplay/bot"
	"handplay/bot/chat"
	"handplay/store"
)

// errInjected marks the failures that the world makes, which the bot may log.
var (
	errInjected = errors.New("injected")
	errKilled   = fmt.Errorf("%w: the process was killed", errInjected)
)

// process is one life of a bot. Once it is killed, its calls have no effect.
type process struct {
	world   *world
	name    string
	config  bot.Config
	bot     *bot.Bot
	started time.Time
	life    context.Context
	kill    context.CancelFunc
	// tokens counts those that it has been given.
	tokens atomic.Int64
	// passed is the moment at which it last read the agenda.
	passed atomic.Value
}

func (w *world) startProcess() {
	w.counts["processes"]++
	p := &process{world: w, name: fmt.Sprint("process", w.counts["processes"]), started: time.Now()}
	p.life, p.kill = context.WithCancel(context.Background())
	p.config = bot.Config{
		Store: gatedStore{w.store, p}, Games: timedGames(), Now: w.hostTime, Platforms: []chat.Platform{platform{p}}, Defaults: shortGames,
		Random: &lockedSource{source: rand.NewPCG(w.seed, w.random.Uint64())}, Observer: p,
		Log: slog.New(slog.NewTextHandler(p, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	if w.plant.rig != nil {
		w.plant.rig(w, &p.config)
	}
	var err error
	if p.bot, err = bot.New(p.config); err != nil {
		w.t.Fatal(err)
	}
	w.narrate(p.name, "starts")
	w.processes = append(w.processes, p)
	w.noteReach()
	go p.bot.Run(p.life)
}

// crash kills a process, and starts another after a while.
func (w *world) crash(p *process, downtime time.Duration) {
	if p.dead() {
		return
	}
	w.narrate(p.name, "crashes")
	p.kill()
	w.noteKill()
	w.counts[lostTokens] += int(p.tokens.Load())
	w.processes = slices.DeleteFunc(w.processes, (*process).dead)
	for _, d := range slices.Clone(w.inFlight) {
		if d.to == p {
			d.end()
		}
	}
	w.noteReach()
	w.after(downtime, w.startProcess)
}

func (p *process) dead() bool { return p.life.Err() != nil }

// await hands an operation to the world, and blocks until the world finishes it.
func (p *process) await(name string, begin func(finish func(error))) error {
	if p.dead() {
		return errKilled
	}
	w, outcome := p.world, make(chan error, 1)
	w.mu.Lock()
	w.waiting = append(w.waiting, operation{p.name + " " + name, func() { begin(func(err error) { outcome <- err }) }})
	w.mu.Unlock()
	select {
	case w.wake <- struct{}{}:
	default:
	}
	select {
	case err := <-outcome:
		return err
	case <-p.life.Done():
		return errKilled
	}
}

// moveWords finds a move of a secret game, or a button that could hold one.
var moveWords = regexp.MustCompile(`pinky|index|thumb|block|dodge|parry|grapple|(^|[^-\w])(rock|paper|scissors)($|[^-\w])|show \d|call \d|✊|✋|(pick|play):\d`)

// Write takes one line of the bot's log.
func (p *process) Write(line []byte) (int, error) {
	text := string(line)
	if !p.dead() {
		p.world.narrate(p.name, "logs", strings.TrimSpace(text))
		p.world.note(text)
		if strings.Contains(text, "level=ERROR") && !strings.Contains(text, errInjected.Error()) || strings.Contains(text, "panic") {
			p.world.fail(noErrors, "%s", text)
		}
	}
	return len(line), nil
}

func (p *process) Input(_ chat.PlatformName, kind, outcome string, _ time.Duration) {
	p.world.note("input " + kind + " " + outcome)
}

func (p *process) Delivery(_ chat.PlatformName, outcome string) { p.world.note("delivery " + outcome) }

// note keeps what a host would see: a log line or a metric.
func (w *world) note(text string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.notes = append(w.notes, text)
}

func (w *world) checkNotes() {
	w.mu.Lock()
	notes := slices.Compact(slices.Sorted(slices.Values(w.notes)))
	w.mu.Unlock()
	for _, text := range notes {
		if moveWords.MatchString(text) {
			w.fail(logsSecret, "%s", text)
		}
		w.checkNoToken("the log or a metric", text)
	}
}

type lockedSource struct {
	mu     sync.Mutex
	source rand.Source
}

func (s *lockedSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.Uint64()
}

func serverKey(id chat.ServerID) store.ServerKey {
	return store.ServerKey{Platform: store.Platform(platformName), ID: store.ServerID(id)}
}
