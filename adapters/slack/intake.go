package slack

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"handplay/bot/chat"
)

const (
	// maxQueued bounds the inputs that are on their way to the bot, and maxQueuedPerUser one person's share.
	maxQueued        = 8192
	maxQueuedPerUser = 256
	// reorderWindow lets a typed message be passed by an earlier one that came over the other socket.
	reorderWindow = 50 * time.Millisecond
	// lookupTimeout is how long an input waits for names, from when it arrived.
	lookupTimeout = time.Second
)

// queuedInput is an input that has yet to reach the bot.
type queuedInput struct {
	payload payload
	pending *pendingAck
	heading
	passed chan struct{} // closed once it has reached the bot, or never will
}

// intake gives each person's inputs to the bot in order, while one person's lookups hold up nobody else.
type intake struct {
	mu      sync.Mutex
	handler chat.Handler // nil unless running
	queues  map[string][]queuedInput
	waiting map[chan struct{}]bool // the passed of each arrival
	busy    sync.WaitGroup         // open acks, and queues being served
}

func (in *intake) open(handler chat.Handler) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.handler, in.queues, in.waiting = handler, map[string][]queuedInput{}, map[chan struct{}]bool{}
}

// current returns the bot's handler, or nil unless the adapter is running.
func (in *intake) current() chat.Handler {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.handler
}

// close takes no more, and waits until all that was taken is acknowledged or overdue.
func (in *intake) close() {
	in.mu.Lock()
	in.handler = nil
	in.mu.Unlock()
	in.busy.Wait()
}

// flush waits until all that has been taken so far has reached the bot.
func (in *intake) flush(ctx context.Context) error {
	in.mu.Lock()
	waiting := slices.Collect(maps.Keys(in.waiting))
	in.mu.Unlock()
	for _, passed := range waiting {
		select {
		case <-passed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (in *intake) pass(done queuedInput) {
	in.mu.Lock()
	defer in.mu.Unlock()
	delete(in.waiting, done.passed)
	close(done.passed)
}

// receive waits for no lookup and no answer, and sees that the ackSender hears back exactly once.
func (a *Adapter) receive(p payload, from ackSender) {
	if p == nil {
		a.config.Log.Warn("ignored a payload that could not be decoded")
		from.ack(nil)
		return
	}
	head := p.heading()
	a.observe(head.ts)
	if head.sender == "" {
		from.ack(nil)
		return
	}
	in := &a.intake
	in.mu.Lock()
	defer in.mu.Unlock()
	queue, served := in.queues[head.sender]
	if in.handler == nil || len(in.waiting) >= maxQueued || len(queue) >= maxQueuedPerUser {
		from.decline()
		return
	}

	in.busy.Add(1)
	r := &pendingAck{sender: from, arrived: time.Now(), happened: timeOf(head.ts, a.Now()), settled: in.busy.Done}
	next := queuedInput{p, r, head, make(chan struct{})}
	r.expire(p.overdue)
	at := len(queue)
	for head.typed && at > 0 && queue[at-1].typed && queue[at-1].ts > head.ts {
		at--
	}
	in.queues[head.sender] = slices.Insert(queue, at, next)
	in.waiting[next.passed] = true
	if handler := in.handler; !served {
		in.busy.Go(func() { a.serve(head.sender, handler) })
	}
}

func (a *Adapter) serve(sender string, handler chat.Handler) {
	for {
		next, wait := a.intake.pop(sender)
		switch {
		case wait > 0:
			time.Sleep(wait)
		case next.payload == nil:
			return
		default:
			a.deliver(next, handler)
			a.intake.pass(next)
		}
	}
}

// pop returns the sender's next arrival, or how long to wait for it, or neither when there are no more.
func (in *intake) pop(sender string) (queuedInput, time.Duration) {
	in.mu.Lock()
	defer in.mu.Unlock()
	queue := in.queues[sender]
	if len(queue) == 0 {
		delete(in.queues, sender)
		return queuedInput{}, 0
	}
	next := queue[0]
	if wait := reorderWindow - time.Since(next.pending.arrived); next.typed && wait > 0 {
		return queuedInput{}, wait
	}
	in.queues[sender] = slices.Delete(queue, 0, 1)
	return next, 0
}

func (a *Adapter) deliver(next queuedInput, handler chat.Handler) {
	defer func() {
		if cause := recover(); cause != nil {
			a.config.Log.Error("an input caused a panic", "type", fmt.Sprintf("%T", cause), "stack", string(debug.Stack()))
			next.pending.decline()
		}
	}()
	ctx, cancel := context.WithDeadline(context.Background(), next.pending.arrived.Add(ackDeadline))
	defer cancel()
	input, err := next.payload.input(ctx, a, next.pending)
	switch {
	case errors.Is(err, errUnknownWorkspace) || errors.Is(err, errRemoved):
		a.config.Log.Warn("ignored an input from a workspace for which there is no token")
		next.pending.ack()
	case err != nil:
		a.config.Log.Warn("could not take an input", "error", err)
		next.pending.decline()
	case input.Action == nil:
		next.pending.ack()
	default:
		input.Platform = platformName
		handler.Submit(input)
		if input.Reply == nil {
			next.pending.ack()
		}
	}
}
