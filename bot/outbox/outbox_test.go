package outbox_test

import (
	"context"
	"errors"
	"iter"
	"log/slog"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/flow"
	"handplay/bot/outbox"
	"handplay/bot/txn"
	"handplay/store"
)

var (
	errLost   = errors.New("the answer was lost")
	errClosed = &chat.PermanentError{Reason: chat.ChannelClosed}
	posted    = chat.Message{Channel: "games", ID: "board"}
)

// notice is a contest of one message, whose plan and retries the test sets.
type notice struct {
	*store.Event
	rig *rig
}

func (n *notice) Base() *store.Contest             { return &n.Contest }
func (n *notice) NamedPlayers() []store.PlayerNo   { return nil }
func (n *notice) WakeAt() store.Time               { return 0 }
func (n *notice) PlanWrite(store.Slot) outbox.Plan { return n.rig.plan }
func (n *notice) AfterWrite(*txn.Update) error     { return nil }
func (n *notice) Stage(changes *store.Changes, _ bool) {
	changes.Events = append(changes.Events, n.Event)
}

func (n *notice) Messages() iter.Seq2[store.Slot, *store.TrackedMessage] {
	return func(yield func(store.Slot, *store.TrackedMessage) bool) { yield(n.rig.slot, &n.Board) }
}

func (n *notice) Report(_ *txn.Update, receipt outbox.Receipt) (outbox.Retry, error) {
	n.rig.reports = append(n.rig.reports, receipt.Outcome())
	return n.rig.retry, nil
}

// rig is an outbox whose cards bear only their contest's id.
type rig struct {
	*bottest.Harness
	box     *outbox.Outbox
	slot    store.Slot
	plan    outbox.Plan
	retry   outbox.Retry
	reports []outbox.Outcome
	// writes lists each write, by its route.
	writes []string
}

func newRig(t *testing.T, plan outbox.Plan) *rig {
	r := &rig{Harness: bottest.New(t), plan: plan}
	r.plan.To.Channel = store.ChannelID(posted.Channel)
	r.refuse(nil)
	r.box = outbox.New(outbox.Config{
		Platform: r.Platform, DB: r.DB, Work: new(flow.WorkGroup), Log: slog.New(slog.DiscardHandler), SoleWriter: true,
		Observe: func(outbox.Outcome) {}, Prepare: func(error) bool { return false },
		Find: func(reader *txn.Reader, id store.ID) (outbox.Contest, error) {
			event, err := reader.Store.Event(id)
			return &notice{event, r}, err
		},
		Draw: func(contest outbox.Contest, _ store.Slot) (chat.Card, error) {
			return chat.Card{Title: strconv.Itoa(int(contest.Base().ID))}, nil
		},
	})
	return r
}

func (r *rig) refuse(err error) {
	r.Platform.Refuse = func(w bottest.Write) error {
		r.writes = append(r.writes, map[bool]string{true: "post", false: "edit"}[w.Message == ""])
		return err
	}
}

// add stores a contest whose message is up to date, or with no id has yet to be posted.
func (r *rig) add(id store.ID, message chat.MessageID) {
	r.Do(func(u *txn.Update) error {
		board := store.TrackedMessage{Channel: store.ChannelID(posted.Channel), Message: store.MessageID(message)}
		u.Changes.Events = []*store.Event{{Contest: store.Contest{ID: id, Server: bottest.Club, Board: board}}}
		return nil
	})
}

func (r *rig) touch(id store.ID) {
	leased, err := r.box.Change(id, func(u *txn.Update, contest outbox.Contest) error {
		contest.Base().TouchBoard()
		u.Save(contest)
		return nil
	})
	r.Must(err)
	r.box.DeliverAndWait(leased)
}

// press has a press answered with the first contest's message, and leaves its token.
func (r *rig) press(on chat.Surface, brings *token) {
	reply := r.box.NewReply(&chat.Input{Action: chat.Press{On: on, Message: posted}, Reply: responder{rig: r, token: brings}}, 1)
	defer reply.Close()
	var pressed outbox.Contest
	leased, err := r.box.Change(1, func(u *txn.Update, contest outbox.Contest) error {
		pressed = contest
		reply.Adopt(contest, r.slot)
		u.Save(contest)
		return nil
	})
	r.Must(err)
	leased, _ = reply.Send(pressed, leased, nil)
	r.box.DeliverAndWait(leased)
}

func (r *rig) stored() *store.TrackedMessage {
	return &bottest.Read(r.Harness, func(reader *txn.Reader) (*store.Event, error) { return reader.Store.Event(1) }).Board
}

func (r *rig) wantWrites(want ...string) {
	r.Helper()
	if diff := cmp.Diff(want, r.writes, cmpopts.EquateEmpty()); diff != "" {
		r.Errorf("the writes differ (-want +got):\n%s", diff)
	}
}

type responder struct {
	chat.Responder
	rig   *rig
	token *token
}

func (r responder) Replace(context.Context, chat.Card) error {
	r.rig.writes = append(r.rig.writes, "answer")
	return nil
}

func (r responder) EditToken() chat.EditToken {
	r.token.rig = r.rig
	return r.token
}

type token struct {
	rig  *rig
	left int
	err  error
}

func (t *token) Left() int { return t.left }

func (t *token) Edit(_ context.Context, card chat.Card) error {
	t.left--
	t.rig.writes = append(t.rig.writes, "token "+card.Title)
	return t.err
}

const anyRoute = outbox.ByToken | outbox.ByAPI

func TestAWriteTakesTheFirstOfItsRoutesThatWorks(t *testing.T) {
	never := store.TimeOf(time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC))
	for name, c := range map[string]struct {
		plan   outbox.Plan
		token  token
		want   []string
		behind bool
	}{
		"a token":                          {plan: outbox.Plan{Routes: anyRoute}, token: token{left: 1}, want: []string{"token 1"}},
		"a token that has run out":         {plan: outbox.Plan{Routes: anyRoute}, want: []string{"edit"}},
		"a token that turns out spent":     {plan: outbox.Plan{Routes: anyRoute}, token: token{left: 1, err: chat.ErrTokenSpent}, want: []string{"token 1", "edit"}},
		"a token whose outcome is unknown": {plan: outbox.Plan{Routes: anyRoute}, token: token{left: 1, err: errLost}, want: []string{"token 1"}, behind: true},
		"a last edit that is to be spared": {plan: outbox.Plan{Routes: anyRoute, SpareEdits: 1}, token: token{left: 1}, want: []string{"edit"}},
		"the API alone":                    {plan: outbox.Plan{Routes: outbox.ByAPI}, token: token{left: 1}, want: []string{"edit"}},
		"waiting for a token":              {plan: outbox.Plan{Routes: outbox.ByToken, GiveUpAt: never}, behind: true},
		"giving up on a token":             {plan: outbox.Plan{Routes: outbox.ByToken}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.plan)
			r.retry = outbox.RetrySoon
			r.add(1, posted.ID)
			r.press(chat.Posted, &c.token)
			r.touch(1)
			r.wantWrites(slices.Concat([]string{"answer"}, c.want)...)
			if got := r.stored(); got.Behind() != c.behind {
				t.Errorf("the message is %+v", got)
			}
		})
	}
}

func TestANewMessageIsWrittenOnlyIfItIsNeededNow(t *testing.T) {
	for name, c := range map[string]struct {
		need   outbox.Need
		want   []string
		behind bool
	}{
		"now":   {outbox.WriteNow, []string{"post"}, false},
		"later": {outbox.WriteLater, nil, true},
		"never": {outbox.Unneeded, nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, outbox.Plan{Routes: anyRoute, Need: c.need})
			r.add(1, "")
			r.touch(1)
			r.wantWrites(c.want...)
			if got := r.stored(); got.Behind() != c.behind {
				t.Errorf("the message is %+v", got)
			}
		})
	}
}

func TestTheContestDecidesWhatFollowsAFailure(t *testing.T) {
	const failures = 12
	for name, c := range map[string]struct {
		err      error
		retry    outbox.Retry
		reported []outbox.Outcome
		// wait is how long until the next try, or zero for none.
		wait time.Duration
	}{
		"lost, and tried soon":      {errLost, outbox.RetrySoon, slices.Repeat([]outbox.Outcome{outbox.Failed}, failures), time.Minute},
		"refused, and tried rarely": {errClosed, outbox.RetryRarely, slices.Repeat([]outbox.Outcome{outbox.Refused}, failures), 2048 * time.Second},
		"gone, and given up":        {chat.ErrMessageGone, outbox.GiveUp, slices.Repeat([]outbox.Outcome{outbox.Gone}, failures), 0},
		"a rate limit is no news":   {&chat.RateLimitError{RetryAfter: 7 * time.Second}, outbox.GiveUp, nil, 7*time.Second + time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, outbox.Plan{Routes: anyRoute})
			r.retry = c.retry
			r.refuse(c.err)
			r.add(1, posted.ID)
			for range failures {
				r.Pass(time.Hour)
				r.touch(1)
			}
			got := r.stored()
			if !slices.Equal(r.reports, c.reported) || got.Behind() != (c.wait > 0) || got.Behind() && got.NotBefore.Sub(r.DB.Now()) != c.wait {
				t.Errorf("after %q the message is %+v", r.reports, got)
			}
		})
	}
}

func TestAnAnswerHasAnUpdateOfItsOwnOnlyIfSomethingWaitsOnIt(t *testing.T) {
	for name, c := range map[string]struct{ startsClock, soleWriter, savedAtOnce bool }{
		"it starts a clock":            {true, true, true},
		"another process may be after": {false, false, true},
		"nothing waits":                {false, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, outbox.Plan{Routes: anyRoute, StartsClock: c.startsClock})
			r.box.SoleWriter = c.soleWriter
			r.add(1, posted.ID)
			r.press(chat.Posted, &token{})
			if got := r.stored(); got.Behind() == c.savedAtOnce {
				t.Errorf("after the answer the message is %+v", got)
			}
			r.Must(errors.Join(r.box.Flush(), r.box.Work.Wait(t.Context())))
			if got := r.stored(); got.Behind() || got.LeaseHolder != "" || len(r.reports) != 1 {
				t.Errorf("after %q the message is %+v", r.reports, got)
			}
			r.wantWrites("answer")
		})
	}
}

func TestAPrivateBoardNeverGoesBackToAnEarlierContest(t *testing.T) {
	board := outbox.PrivateBoard{Owner: 9, Player: 7}
	r := newRig(t, outbox.Plan{Routes: outbox.ByToken, Private: board})
	r.slot = store.Slot{Kind: store.PrivateBoard, Seat: 1}
	r.add(1, "")
	r.add(2, "")
	if r.box.CanWrite(board) {
		t.Error("it can be written before any press")
	}
	r.press(chat.Private, &token{left: 2})
	for _, id := range []store.ID{2, 1, 2} {
		r.touch(id)
	}
	r.wantWrites("answer", "token 2", "token 2")
	if r.box.CanWrite(board) {
		t.Error("it can be written with its token used up")
	}
}

func TestALateAnswerDoesNotHideAContestThatHasBegun(t *testing.T) {
	board := outbox.PrivateBoard{Owner: 9, Player: 7}
	r := newRig(t, outbox.Plan{Routes: outbox.ByToken, Private: board})
	r.slot = store.Slot{Kind: store.PrivateBoard, Seat: 1}
	r.add(1, "")
	r.add(2, "")
	r.press(chat.Private, &token{left: 2})
	r.touch(2)
	late := &chat.Input{Action: chat.Press{On: chat.Private}, Reply: responder{rig: r, token: &token{left: 2}}}
	r.Must(r.box.ShowPrivately(t.Context(), late, board, chat.Card{Title: "No opponent yet"}))
	r.Must(r.box.Work.Wait(t.Context()))
	r.wantWrites("answer", "token 2", "answer", "token 2")
}
