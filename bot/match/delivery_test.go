package match_test

import (
	"errors"
	"log/slog"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

var (
	errLost = errors.New("the answer was lost")
	closed  = &chat.PermanentError{Reason: chat.ChannelClosed}
	onBoard = match.Proposal{Changes: games.Settings{"dms": "off", "clock": "30s"}}
)

// rig is an outbox whose cards bear only their version. What an update leases is written by wait.
type rig struct {
	*bottest.Harness
	outbox    *outbox.Outbox
	scheduler *scheduler.Scheduler
	leased    []outbox.Key
}

func newRig(t *testing.T) *rig { return rigIn(bottest.New(t)) }

func rigIn(h *bottest.Harness) *rig {
	r := &rig{Harness: h}
	r.Try = func(decide func(*txn.Update) error) error {
		leased, err := r.outbox.Commit(decide)
		r.leased = append(r.leased, leased...)
		return err
	}
	r.restartAs("first")
	return r
}

type process struct {
	store.Store
	name string
}

func (p process) ProcessID() string { return p.name }

func (r *rig) restartAs(name string) {
	r.DB.Store, r.leased = process{r.DB.Store, name}, nil
	r.outbox = match.NewOutbox(r.Referee, outbox.Config{
		Platform: r.Platform, DB: r.DB, Work: new(flow.WorkGroup), Log: slog.New(slog.DiscardHandler),
		Observe: func(outbox.Outcome) {},
		Draw: func(contest outbox.Contest, _ store.Slot) (chat.Card, error) {
			return chat.Card{Title: strconv.Itoa(int(contest.Base().Board.Want))}, nil
		},
	})
	r.scheduler = scheduler.New(scheduler.Config{
		DB: r.DB, Work: r.outbox.Work, Log: r.outbox.Log, BeforePass: r.outbox.Flush, StoreFailed: r.Referee.Uptime.NoteStoreFailure,
		RunContest: match.NewTimekeeper(r.Referee, r.outbox, func(chat.UserID, bool) {}).Run,
	})
}

// wait delivers what is claimed, does what falls due second by second, and returns the writes to the channel.
func (r *rig) wait(seconds int) []bottest.Write {
	r.outbox.Deliver(r.leased)
	r.leased = nil
	for second := range seconds + 1 {
		r.Must(r.outbox.Work.Wait(r.Context()))
		if second > 0 {
			r.Pass(time.Second)
		}
		_, err := r.scheduler.Pass(r.Context(), r.DB.Now())
		r.Must(errors.Join(err, r.outbox.Work.Wait(r.Context())))
	}
	return r.Platform.Writes("games")
}

func (r *rig) refuse(err error) { r.Platform.Refuse = func(bottest.Write) error { return err } }

func (r *rig) challenge() store.ID {
	id, err := r.Propose("ann", onBoard, "bob")
	r.Must(err)
	return id
}

// awaitBob returns a match that is shown and awaits bob, who has moved before.
func (r *rig) awaitBob() store.ID {
	id := r.Start("ann", onBoard, "bob")
	for _, who := range []string{"ann", "bob", "ann"} {
		r.Press(who, id, "block")
	}
	r.wait(0)
	return id
}

func TestAPostInDoubtIsRepeatedUnderOneKeyAndThenBroughtUpToDate(t *testing.T) {
	r := newRig(t)
	r.refuse(errLost)
	id := r.challenge()
	tries := r.wait(10)
	r.Must(r.InLobby("bob", id, match.Accept))
	r.refuse(nil)
	last := r.wait(10)
	if len(tries) != 4 || len(last) != 2 || tries[0].Key != tries[3].Key || tries[0].Key != last[0].Key || last[1].Message == "" {
		t.Fatalf("the writes were %+v, and then %+v", tries, last)
	}
	if m := r.Match(id); m.Board.Behind() || m.Clock != store.ClockRunning {
		t.Errorf("the match is %+v", m.Match)
	}
}

func TestChangesThatPileUpAreOneWriteOfTheNewest(t *testing.T) {
	r := newRig(t)
	id := r.awaitBob()
	r.refuse(&chat.RateLimitError{RetryAfter: 5 * time.Second})
	r.Press("bob", id, "block")
	r.wait(0)
	r.refuse(nil)
	r.Press("ann", id, "block")
	r.Press("bob", id, "block")
	if early, m := r.wait(5), r.Match(id); len(early) > 0 || m.Clock != store.ClockHeld {
		t.Fatalf("under the limit it wrote %+v, and the match is %+v", early, m.Match)
	}
	if writes := r.wait(1); len(writes) != 1 || writes[0].Card.Title != strconv.Itoa(int(r.Match(id).Board.Want)) {
		t.Errorf("it wrote %+v", writes)
	}
}

func TestADeadProcessesLeasePassesOnOnceItRunsOut(t *testing.T) {
	r := newRig(t)
	r.challenge()
	r.restartAs("second")
	if early, late := r.wait(7), r.wait(1); len(early) != 0 || len(late) != 1 {
		t.Errorf("it wrote %+v, and then %+v", early, late)
	}
}

func TestWhoeverAskedForABoardHearsOnceOfADelayAndThenOfARefusal(t *testing.T) {
	r := newRig(t)
	r.refuse(errLost)
	id := r.challenge()
	var told []error
	r.outbox.Watch(outbox.Key{ID: id}, func(err error) { told = append(told, err) })
	r.wait(5)
	r.refuse(closed)
	r.wait(5)
	if len(told) != 2 || !errors.Is(told[0], errLost) || !errors.Is(told[1], closed) {
		t.Errorf("ann was told %v", told)
	}
	if r.Contest(id) != nil || len(r.Player("ann").Open) > 0 {
		t.Error("the challenge is still open")
	}
}

func TestNoRefusalOfEveryRouteStopsTheClockForLong(t *testing.T) {
	for name, refusal := range map[string]error{"closed": closed, "deleted": chat.ErrMessageGone} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			id := r.awaitBob()
			r.refuse(refusal)
			if r.wait(59); r.Result(id) != nil {
				t.Fatal("bob lost with no time to find the match elsewhere")
			}
			if r.wait(61); r.Result(id) == nil || r.Result(id).Ending != store.TimedOut {
				t.Errorf("the result is %+v", r.Result(id))
			}
		})
	}
}

func TestATimeoutWaitsForProofAndItsMatchIsDroppedOnceShown(t *testing.T) {
	r := newRig(t)
	id := r.awaitBob()
	r.Platform.Silence = errLost
	if r.wait(32); r.Result(id) != nil {
		t.Fatal("bob lost while nothing was heard")
	}
	r.Platform.Silence = nil
	if r.wait(0); r.Result(id) == nil || r.Contest(id) != nil {
		t.Errorf("the result is %+v, and the match %+v", r.Result(id), r.Contest(id))
	}
}

// A timeout can leave the computer to move, and so can wait as long as a solve.
func TestContestsThatAreStuckDelayNoOthersTimeout(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := rigIn(bottest.Open(t))
		for range 8 {
			r.awaitBob()
		}
		r.Pass(time.Millisecond)
		last, draw := r.awaitBob(), r.outbox.Draw
		r.outbox.Draw = func(contest outbox.Contest, slot store.Slot) (chat.Card, error) {
			if contest.Base().ID != last {
				time.Sleep(time.Minute)
			}
			return draw(contest, slot)
		}
		for _, step := range []time.Duration{30*time.Second - time.Millisecond, time.Millisecond} {
			r.Pass(step)
			_, err := r.scheduler.Pass(t.Context(), r.DB.Now())
			r.Must(err)
			synctest.Wait()
		}
		if time.Sleep(2 * time.Second); r.Result(last) == nil {
			t.Error("the last match has not timed out")
		}
		r.Must(r.outbox.Work.Wait(t.Context()))
	})
}
