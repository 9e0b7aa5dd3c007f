package bot

import (
	"errors"
	"sync/atomic"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/store"
)

func (b *Bot) handle(req *request.Request) {
	defer func() { req.Ticket.Leave() }()
	if _, typed := req.In.Action.(chat.Typed); typed && !req.Ticket.First() {
		req.ReleaseWorker() // the sender's last input may be slow
		req.Ticket.Wait(request.AnswerTimeout)
	}
	err := flow.CatchPanic(func() error {
		if !isHurried(req.In.Action) {
			req.LoadLocale()
		}
		return dispatch(req)
	})
	outcome := "ok"
	b.logFailure(req, flow.CatchPanic(func() error {
		if err == nil {
			return nil
		}
		switch req.LoadLocale(); {
		case errors.Is(err, people.ErrRepeat):
			outcome = "repeat"
			req.Acknowledge()
		case req.AnswerRefusal(err):
			outcome = "refused"
		default:
			outcome = "failed"
			req.NoteFailedMove()
			req.AnswerRefusal(refusal.TryAgain)
			return err
		}
		return nil
	}))
	b.observe(req, outcome)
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

func (b *Bot) logFailure(req *request.Request, err error) {
	if err != nil {
		b.config.Log.Error("an input failed", "platform", req.In.Platform, "kind", kindOf(req.In.Action), "error", err)
	}
}

func (b *Bot) observe(req *request.Request, outcome string) {
	b.config.Observer.Input(req.In.Platform, kindOf(req.In.Action), outcome, time.Since(req.Arrived))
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
	case chat.Joined:
		return "joined"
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
	maxOpenForms  = 4096
)

// intake is what keeps one person's inputs from slowing another's.
type intake struct {
	queue              flow.FairQueue[store.ServerKey, request.Request]
	inputs, keystrokes flow.Throttle
	// senders holds each person's inputs until they have been acted on.
	senders  flow.KeyedQueue[chat.UserID]
	refusers flow.Semaphore
}

func newIntake() *intake {
	return &intake{
		queue:      flow.FairQueue[store.ServerKey, request.Request]{MaxRunning: maxRunning, MaxWaiting: maxWaiting},
		inputs:     flow.Throttle{Most: burstInputs, Window: burstWindow},
		keystrokes: flow.Throttle{Most: burstKeystrokes, Window: burstWindow},
		refusers:   make(flow.Semaphore, 1024),
	}
}

func (b *Bot) awaitInputs(user chat.UserID, withComputer bool) {
	b.intake.senders.Await(user, request.AnswerTimeout)
	if withComputer {
		b.shared.SolvingMoves.Await(user, request.AnswerTimeout)
	}
}

// Submit takes an input, and never blocks.
func (b *Bot) Submit(in chat.Input) {
	req := &request.Request{Services: b.services[in.Platform], In: in, Actor: people.ActorOf(&in), Render: render.In(in.User.Locale), Arrived: time.Now(), ReleaseWorker: func() {}}
	throttle := &b.intake.inputs
	if _, completing := in.Action.(chat.Completion); completing {
		throttle = &b.intake.keystrokes
	}
	switch counted := in.Reply != nil && !req.Platform.Capabilities().Unthrottled; {
	case b.stopping.Load():
		b.turnAway(req, "overloaded", refusal.Restarting)
		return
	case counted && !throttle.Allow(string(in.User.ID), b.config.Now()):
		b.turnAway(req, "throttled", request.Refuse(req.Render.TooFast(burstInputs, int(burstWindow.Seconds()))))
		return
	}
	req.Ticket = b.intake.senders.Join(in.User.ID)
	b.work.Add()
	start, dropped := b.intake.queue.Admit(req.Actor.Server, req)
	if start {
		go b.serve(req)
	}
	if dropped != nil {
		watch, now := dropped.Referee.Uptime, dropped.DB.Now()
		watch.NoteOverload(dropped.Actor.Server.ID, now)
		watch.NoteFailedMove(dropped.In.User.ID, now)
		dropped.Ticket.Leave()
		b.turnAway(dropped, "overloaded", refusal.Overloaded)
		b.work.Done()
	}
}

// serve handles inputs on one of the queue's slots, until none is waiting or one has stepped aside.
func (b *Bot) serve(req *request.Request) {
	flow.GrowStack()
	for ; req != nil; req = b.intake.queue.Next() {
		var slotGone atomic.Bool
		req.ReleaseWorker = func() {
			if !slotGone.Swap(true) {
				go b.serve(b.intake.queue.Next())
			}
		}
		b.handle(req)
		b.work.Done()
		if slotGone.Swap(true) {
			return
		}
	}
}

// turnAway refuses an input without touching the store. Past even that capacity it stays silent.
func (b *Bot) turnAway(req *request.Request, outcome string, reason error) {
	b.observe(req, outcome)
	if refusers := b.intake.refusers; refusers.TryTake() {
		b.work.Go(func() {
			defer refusers.Release()
			b.logFailure(req, flow.CatchPanic(func() error {
				req.AnswerRefusal(reason)
				return nil
			}))
		})
	}
}
