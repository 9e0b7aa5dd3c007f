package bot

import (
	"sync"
	"sync/atomic"
	"time"

	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/store"
)

const (
	// maxRunning inputs are handled at once, and maxWaiting more wait their turn.
	maxRunning = 256
	maxWaiting = 2048

	// One person may send burstInputs inputs in any burstWindow, and burstKeystrokes requests for completions.
	burstInputs     = 20
	burstKeystrokes = 100
	burstWindow     = 10 * time.Second
	// boardsAMinute is how many boards one person may put into shared channels.
	boardsAMinute = 12
	maxExports    = 2
)

// intake is what keeps one person's inputs from slowing another's.
type intake struct {
	queue                      flow.FairQueue[store.ServerKey, call]
	inputs, keystrokes, boards flow.Throttle
	// senders holds each person's inputs until they have been acted on, and solvers lets each have one solve at a time.
	senders, solvers flow.Lanes[chat.UserID]
	// coached takes over from senders a move that waits on a solve, which only a match with the computer need wait for.
	coached             flow.Lanes[chat.UserID]
	refusers, exporters flow.Slots
	// exporting holds the servers that have an export under way.
	exporting sync.Map
}

func newIntake() *intake {
	return &intake{
		queue:      flow.FairQueue[store.ServerKey, call]{MaxRunning: maxRunning, MaxWaiting: maxWaiting},
		inputs:     flow.Throttle{Most: burstInputs, Window: burstWindow},
		keystrokes: flow.Throttle{Most: burstKeystrokes, Window: burstWindow},
		boards:     flow.Throttle{Most: boardsAMinute, Window: time.Minute},
		refusers:   make(flow.Slots, 1024), exporters: make(flow.Slots, maxExports),
	}
}

func (q *intake) await(user chat.UserID, withComputer bool) {
	q.senders.Await(user, answerTimeout)
	if withComputer {
		q.coached.Await(user, answerTimeout)
	}
}

// Submit takes an input, and never blocks.
func (b *Bot) Submit(in chat.Input) {
	c := &call{desk: b.desks[in.Platform], in: in, actor: people.ActorOf(&in), voice: say.In(in.Locale), arrived: time.Now(), stepAside: func() {}}
	throttle := &b.intake.inputs
	if _, completing := in.Action.(chat.Completion); completing {
		throttle = &b.intake.keystrokes
	}
	switch counted := in.Reply != nil && !c.platform.Traits().Unthrottled; {
	case b.stopping.Load():
		c.turnAway("overloaded", refusal.Restarting)
		return
	case counted && !throttle.Allow(string(in.User.ID), b.config.Now()):
		c.turnAway("throttled", refuse(c.voice.TooFast(burstInputs, int(burstWindow.Seconds()))))
		return
	}
	c.turn = b.intake.senders.Join(in.User.ID)
	b.work.Add()
	start, dropped := b.intake.queue.Admit(c.actor.Server, c)
	if start {
		go b.serve(c)
	}
	if dropped != nil {
		uptime, now := dropped.referee.Uptime, dropped.book.Now()
		uptime.NoteOverload(dropped.actor.Server.ID, now)
		uptime.NoteFailedMove(dropped.in.User.ID, now)
		dropped.turn.Leave()
		dropped.turnAway("overloaded", refusal.Overloaded)
		b.work.Done()
	}
}

// serve handles inputs on one of the queue's slots, until none is waiting or one has stepped aside.
func (b *Bot) serve(c *call) {
	flow.GrowStack()
	for ; c != nil; c = b.intake.queue.Next() {
		var slotGone atomic.Bool
		c.stepAside = func() {
			if !slotGone.Swap(true) {
				go b.serve(b.intake.queue.Next())
			}
		}
		c.handle()
		b.work.Done()
		if slotGone.Swap(true) {
			return
		}
	}
}

// turnAway refuses an input without touching the store. Past even that capacity it stays silent.
func (c *call) turnAway(outcome string, reason error) {
	c.observe(outcome)
	if refusers := c.bot.intake.refusers; refusers.TryTake() {
		c.bot.work.Go(func() {
			defer refusers.Release()
			c.logFailure(flow.Guarded(func() error {
				c.decline(reason)
				return nil
			}))
		})
	}
}
