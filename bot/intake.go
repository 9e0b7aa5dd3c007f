package bot

import (
	"errors"
	"sync/atomic"
	"time"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/store"
)

func (b *Bot) handle(c *call.Call) {
	defer func() { c.Turn.Leave() }()
	if _, typed := c.In.Action.(chat.Typed); typed && !c.Turn.Unopposed() {
		c.StepAside() // the sender's last input may be slow
		c.Turn.Wait(call.AnswerTimeout)
	}
	err := flow.Guarded(func() error {
		if !isHurried(c.In.Action) {
			c.TuneIn()
		}
		return dispatch(c)
	})
	outcome := "ok"
	b.logFailure(c, flow.Guarded(func() error {
		if err == nil {
			return nil
		}
		switch c.TuneIn(); {
		case errors.Is(err, people.ErrRepeat):
			outcome = "repeat"
			c.Acknowledge()
		case c.Decline(err):
			outcome = "refused"
		default:
			outcome = "failed"
			c.Excuse()
			c.Decline(refusal.TryAgain)
			return err
		}
		return nil
	}))
	b.observe(c, outcome)
}

// isHurried reports whether an input is too frequent to pay for a look at its sender's settings. Its own update reads them anyway.
func isHurried(action chat.Action) bool {
	switch action := action.(type) {
	case chat.Completion, chat.Typed:
		return true
	case chat.Press:
		pressed, _ := button.Decode(action.Button)
		return pressed.Action == button.Accept || pressed.Action == button.Pick || pressed.Action == button.Play
	}
	return false
}

func (b *Bot) logFailure(c *call.Call, err error) {
	if err != nil {
		b.config.Log.Error("an input failed", "platform", c.In.Platform, "kind", kindOf(c.In.Action), "error", err)
	}
}

func (b *Bot) observe(c *call.Call, outcome string) {
	b.config.Observer.Input(c.In.Platform, kindOf(c.In.Action), outcome, time.Since(c.Arrived))
}

func kindOf(action chat.Action) string {
	switch action.(type) {
	case chat.Command, chat.CommandLine:
		return "command"
	case chat.Press:
		return "press"
	case chat.Typed:
		return "typed"
	case chat.Completion:
		return "completion"
	case chat.Submission:
		return "form"
	case chat.HomeOpened:
		return "home"
	default:
		return "removed"
	}
}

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
	queue              flow.FairQueue[store.ServerKey, call.Call]
	inputs, keystrokes flow.Throttle
	// senders holds each person's inputs until they have been acted on.
	senders  flow.Lanes[chat.UserID]
	refusers flow.Slots
}

func newIntake() *intake {
	return &intake{
		queue:      flow.FairQueue[store.ServerKey, call.Call]{MaxRunning: maxRunning, MaxWaiting: maxWaiting},
		inputs:     flow.Throttle{Most: burstInputs, Window: burstWindow},
		keystrokes: flow.Throttle{Most: burstKeystrokes, Window: burstWindow},
		refusers:   make(flow.Slots, 1024),
	}
}

func (b *Bot) awaitInputs(user chat.UserID, withComputer bool) {
	b.intake.senders.Await(user, call.AnswerTimeout)
	if withComputer {
		b.shared.Coached.Await(user, call.AnswerTimeout)
	}
}

// Submit takes an input, and never blocks.
func (b *Bot) Submit(in chat.Input) {
	c := &call.Call{Desk: b.desks[in.Platform], In: in, Actor: people.ActorOf(&in), Voice: say.In(in.User.Locale), Arrived: time.Now(), StepAside: func() {}}
	throttle := &b.intake.inputs
	if _, completing := in.Action.(chat.Completion); completing {
		throttle = &b.intake.keystrokes
	}
	switch counted := in.Reply != nil && !c.Platform.Traits().Unthrottled; {
	case b.stopping.Load():
		b.turnAway(c, "overloaded", refusal.Restarting)
		return
	case counted && !throttle.Allow(string(in.User.ID), b.config.Now()):
		b.turnAway(c, "throttled", call.Refuse(c.Voice.TooFast(burstInputs, int(burstWindow.Seconds()))))
		return
	}
	c.Turn = b.intake.senders.Join(in.User.ID)
	b.work.Add()
	start, dropped := b.intake.queue.Admit(c.Actor.Server, c)
	if start {
		go b.serve(c)
	}
	if dropped != nil {
		watch, now := dropped.Referee.Uptime, dropped.Book.Now()
		watch.NoteOverload(dropped.Actor.Server.ID, now)
		watch.NoteFailedMove(dropped.In.User.ID, now)
		dropped.Turn.Leave()
		b.turnAway(dropped, "overloaded", refusal.Overloaded)
		b.work.Done()
	}
}

// serve handles inputs on one of the queue's slots, until none is waiting or one has stepped aside.
func (b *Bot) serve(c *call.Call) {
	flow.GrowStack()
	for ; c != nil; c = b.intake.queue.Next() {
		var slotGone atomic.Bool
		c.StepAside = func() {
			if !slotGone.Swap(true) {
				go b.serve(b.intake.queue.Next())
			}
		}
		b.handle(c)
		b.work.Done()
		if slotGone.Swap(true) {
			return
		}
	}
}

// turnAway refuses an input without touching the store. Past even that capacity it stays silent.
func (b *Bot) turnAway(c *call.Call, outcome string, reason error) {
	b.observe(c, outcome)
	if refusers := b.intake.refusers; refusers.TryTake() {
		b.work.Go(func() {
			defer refusers.Release()
			b.logFailure(c, flow.Guarded(func() error {
				c.Decline(reason)
				return nil
			}))
		})
	}
}
