package conversation

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"handplay/bot"
	"handplay/bot/chat"
	"handplay/cmd/internal/catalog"
	"handplay/store"
)

var errKilled = errors.New("the process was killed")

// process is one run of the bot. Its scheduler is not started: the world steps the clock and calls Settle.
type process struct {
	*bot.Bot
	w       *world
	records store.Archive
	log     *slog.Logger
	arrived chan chat.Input
	// disconnect stops the adapter, which then closes ended.
	disconnect func()
	ended      chan struct{}
	// A doomed process dies at its next answer. A dead one writes nothing: to the store, the platform or the log.
	doomed, dead atomic.Bool

	mu           sync.Mutex
	limitedUntil time.Time
}

func (w *world) start() {
	records, err := w.openStore()
	w.must(err)
	p := &process{w: w, records: records, arrived: make(chan chat.Input, 1024), disconnect: func() {}}
	p.log = slog.New(slog.NewTextHandler(p, &slog.HandlerOptions{Level: slog.LevelWarn}))
	w.process = p
	config := bot.Config{
		Store: mortalStore{records, p}, Games: catalog.Games, Platforms: []chat.Platform{watched{w.stage.adapter(p), p}},
		Now: w.now, Random: hostFirst(w.now), Log: p.log,
	}
	if w.configure != nil {
		w.configure(&config)
	}
	p.Bot, err = bot.New(config)
	w.must(err)
	w.stage.connect(p)
}

func (w *world) stop() {
	if p := w.process; p != nil {
		w.process = nil
		p.disconnect()
		w.must(errors.Join(p.Drain(w.ctx), p.records.Close()))
		p.dead.Store(true)
	}
}

// reconfigure starts the bot again, from now on with a change to its config.
func (w *world) reconfigure(change func(*bot.Config)) {
	w.configure = change
	w.restart(0)
}

// Write takes a line of the log.
func (p *process) Write(line []byte) (int, error) {
	switch {
	case p.dead.Load():
	case !strings.Contains(string(line), "level=ERROR"):
		p.w.Logf("logged: %s", line)
	case p.w.expectsErrors.Load():
		p.w.errorsLogged.Add(1)
	default:
		p.w.Errorf("logged: %s", line)
	}
	return len(line), nil
}

// serve runs an adapter, and returns once it is ready.
func (p *process) serve(run func(context.Context, chat.Handler) error, ready func() bool) {
	ctx, cancel := context.WithCancel(p.w.ctx)
	p.ended = make(chan struct{})
	go func() {
		defer close(p.ended)
		if err := run(ctx, p); err != nil {
			p.w.Errorf("the adapter stopped: %v", err)
		}
	}()
	p.disconnect = func() {
		cancel()
		<-p.ended
	}
	p.awaitReady(ready)
}

// awaitReady polls, as an adapter can only be asked.
func (p *process) awaitReady(ready func() bool) {
	for !ready() {
		select {
		case <-p.ended:
			p.w.fail("the adapter never became ready")
		case <-time.After(time.Millisecond):
		}
	}
}

func (p *process) Submit(input chat.Input) {
	if _, joined := input.Action.(chat.Joined); joined && input.Channel == "" && input.User.ID == "" {
		return // a script's server is made at its first use, and no line waits for that
	}
	input.Time = input.Time.Add(-time.Duration(p.w.sentAgo.Swap(0)))
	if p.w.pseudo != nil {
		p.w.pseudo.take(&input)
	}
	if tape := p.w.replaying; tape != nil {
		input.User.Locale = tape.locale
	}
	if p.doomed.Load() {
		input.Reply = lastWords{input.Reply, p}
	}
	p.Bot.Submit(input)
	p.arrived <- input
}

// nextInput waits until the bot has been given one more input.
func (p *process) nextInput() (input chat.Input) {
	select {
	case input = <-p.arrived:
	case <-time.After(20 * time.Second):
		p.w.fail("no input reached the bot")
	}
	return input
}

func (p *process) limitedFor() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.limitedUntil.Sub(p.w.now())
}

// write makes a call to the platform, and notes any rate limit that it meets.
func (p *process) write(call func() (chat.Message, error)) (chat.Message, error) {
	if p.dead.Load() {
		return chat.Message{}, errKilled
	}
	posted, err := call()
	if limit, ok := errors.AsType[*chat.RateLimitError](err); ok {
		p.mu.Lock()
		defer p.mu.Unlock()
		if until := p.w.now().Add(limit.RetryAfter + 2*time.Millisecond); until.After(p.limitedUntil) {
			p.limitedUntil = until
		}
	}
	return posted, err
}

// watched is an adapter whose writes go through its process.
type watched struct {
	chat.Platform
	p *process
}

func (a watched) Capabilities() chat.Capabilities {
	traits := a.Platform.Capabilities()
	traits.FileBytes = cmp.Or(a.p.w.fileBytes, traits.FileBytes)
	return traits
}

func (a watched) Post(ctx context.Context, to chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	return a.p.write(func() (chat.Message, error) { return a.Platform.Post(ctx, to, key, card) })
}

func (a watched) PostUnder(ctx context.Context, to chat.Message, key string, card chat.Card) (chat.Message, error) {
	return a.p.write(func() (chat.Message, error) { return a.Platform.PostUnder(ctx, to, key, card) })
}

func (a watched) PostDirect(ctx context.Context, to chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return a.p.write(func() (chat.Message, error) { return a.Platform.PostDirect(ctx, to, key, card) })
}

func (a watched) Edit(ctx context.Context, at chat.Message, card chat.Card) error {
	_, err := a.p.write(func() (chat.Message, error) { return at, a.Platform.Edit(ctx, at, card) })
	return err
}

type mortalStore struct {
	store.Store
	p *process
}

func (s mortalStore) Update(ctx context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	if s.p.dead.Load() {
		return errKilled
	}
	return s.Store.Update(ctx, decide)
}

// lastWords is an answer with which the process dies.
type lastWords struct {
	chat.Responder
	p *process
}

func (r lastWords) Private(ctx context.Context, card chat.Card) (chat.Message, error) {
	r.p.dead.Store(true)
	return r.Responder.Private(ctx, card)
}

func (r lastWords) Replace(ctx context.Context, card chat.Card) error {
	r.p.dead.Store(true)
	return r.Responder.Replace(ctx, card)
}

// hostFirst is a source whose lowest bit is clear, so that a draw between two seats gives the first.
// It goes by the time alone, so that an update that runs again after a solve draws the same.
type hostFirst func() time.Time

func (now hostFirst) Uint64() uint64 { return rand.NewPCG(1, uint64(now().UnixMilli())).Uint64() &^ 1 }
