package slack

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"handplay/bot/chat"
)

type meter struct {
	*rateLimits
	clock time.Time
}

func newMeter() *meter {
	m := &meter{clock: time.Unix(1_800_000_000, 0)}
	m.rateLimits = newRateLimits(func() time.Time { return m.clock })
	return m
}

// wait is zero when the call went out.
func (m *meter) wait(server chat.ServerID, c apiCall) time.Duration {
	if limit, ok := errors.AsType[*chat.RateLimitError](m.spend(server, c, func() error { return nil })); ok {
		return limit.RetryAfter
	}
	return 0
}

func edit(n int) apiCall { return apiCall{method: updateMessage, key: fmt.Sprint(n)} }

func editAs(n int, urgency chat.Urgency) apiCall {
	return apiCall{method: updateMessage, key: fmt.Sprint(n), urgency: urgency}
}

// board wants an edit again a while after each, and comes back when it is told to.
type board struct {
	urgency chat.Urgency
	pause   time.Duration

	next, wanted time.Time
	edits        int
	longestWait  time.Duration
}

// run returns when each edit went out.
func (m *meter) run(span time.Duration, boards []*board) (sent []time.Time) {
	jitter := rand.New(rand.NewPCG(1, 2))
	for _, b := range boards {
		b.next, b.wanted = m.clock, m.clock
	}
	for end := m.clock.Add(span); m.clock.Before(end); {
		b := slices.MinFunc(boards, func(a, b *board) int { return a.next.Compare(b.next) })
		m.clock = b.next
		wait := m.wait("T1", editAs(slices.Index(boards, b), b.urgency))
		if wait == 0 {
			b.edits, b.longestWait, b.wanted = b.edits+1, max(b.longestWait, m.clock.Sub(b.wanted)), m.clock.Add(b.pause)
			sent, wait = append(sent, m.clock), b.pause
		}
		b.next = m.clock.Add(wait + time.Duration(1+jitter.IntN(200))*time.Millisecond)
	}
	return sent
}

func crowd(size int, like board) (boards []*board) {
	for range size {
		boards = append(boards, new(like))
	}
	return boards
}

func TestBoardsThatAlwaysWantAnEditTakeTurnsAtASteadyPace(t *testing.T) {
	boards := crowd(60, board{})
	sent := newMeter().run(20*time.Minute, boards)
	for i := 1; i < len(sent); i++ {
		if i >= 50 && sent[i].Sub(sent[i-50]) <= time.Minute {
			t.Fatalf("51 edits within %v", sent[i].Sub(sent[i-50]))
		}
		if pause := sent[i].Sub(sent[i-1]); pause > 3*time.Second {
			t.Fatalf("nothing was edited for %v", pause)
		}
	}
	if len(sent) < 20*41 {
		t.Errorf("only %d edits in 20 minutes", len(sent))
	}
	byEdits := func(a, b *board) int { return a.edits - b.edits }
	if fewest, most := slices.MinFunc(boards, byEdits).edits, slices.MaxFunc(boards, byEdits).edits; most-fewest > 1 {
		t.Errorf("boards had from %d to %d edits", fewest, most)
	}
}

func TestPlayersPassACrowdOfSpectatorsAndAHog(t *testing.T) {
	players := crowd(3, board{pause: 20 * time.Second})
	result := &board{urgency: chat.ResultWaits, pause: 30 * time.Second}
	hog := &board{}
	watched := crowd(30, board{urgency: chat.SpectatorsWait})
	newMeter().run(10*time.Minute, slices.Concat([]*board{hog}, watched, players, []*board{result}))
	for _, player := range players {
		if player.longestWait > 250*time.Millisecond {
			t.Errorf("a player waited %v", player.longestWait)
		}
	}
	if result.longestWait > 10*time.Second {
		t.Errorf("a result waited %v", result.longestWait)
	}
	if hog.edits > 10*50/4 {
		t.Errorf("one board had %d edits", hog.edits)
	}
	for _, board := range watched {
		if board.edits < 6 {
			t.Errorf("a watched board had %d edits", board.edits)
		}
	}
}

// drain spends all that an urgency may, and returns how many calls that was. The last call is left waiting.
func (m *meter) drain(urgency chat.Urgency) (calls int) {
	for m.wait("T1", editAs(-100*int(urgency+1)+calls, urgency)) == 0 {
		calls++
	}
	return calls
}

func TestEachUrgencyLeavesSomeForTheNext(t *testing.T) {
	m := newMeter()
	for _, urgency := range []chat.Urgency{chat.NobodyWaits, chat.SpectatorsWait, chat.ResultWaits, chat.PlayerWaits} {
		if calls := m.drain(urgency); calls < 1 || calls > 3 {
			t.Errorf("urgency %d made %d calls at once", urgency, calls)
		}
	}
}

func TestAskingEarlyGainsNothing(t *testing.T) {
	m := newMeter()
	for n := range 8 {
		m.wait("T1", edit(n))
	}
	first, second := m.wait("T1", edit(50)), m.wait("T1", edit(51))
	if second <= first {
		t.Errorf("the first waits %v, and the second %v", first, second)
	}
	m.clock = m.clock.Add(first)
	if m.wait("T1", edit(51)) == 0 || m.wait("T1", edit(52)) == 0 {
		t.Error("a later message passed the queue")
	}
	if wait := m.wait("T1", edit(50)); wait != 0 {
		t.Errorf("the first in the queue must wait %v more", wait)
	}
}

func TestPlacesThatGoUnusedCostNothing(t *testing.T) {
	m := newMeter()
	for n := range 38 {
		m.wait("T1", edit(n)) // thirty of these are told to wait, and never come back
	}
	began := m.clock
	for wait := m.wait("T1", edit(100)); wait > 0; wait = m.wait("T1", edit(100)) {
		m.clock = m.clock.Add(wait)
	}
	waited := m.clock.Sub(began)
	if calls := 1 + m.drain(chat.PlayerWaits); waited > 12*time.Second || calls < int(waited*42/minute) {
		t.Errorf("after %v, %d calls were left", waited, calls)
	}
	m.clock = m.clock.Add(time.Hour)
	m.wait("T2", edit(0))
	if len(m.limiters) != 1 {
		t.Errorf("%d limiters are kept", len(m.limiters))
	}
}

func TestADMTakesTwoPostsAtOnceEveryFewSeconds(t *testing.T) {
	m := newMeter()
	for n := range 200 {
		c := apiCall{method: postMessage, channel: "U1", key: fmt.Sprint(n), urgency: chat.Urgency(n % 2)}
		if wait := m.wait("T1", c); wait > 0 {
			t.Fatalf("post %d waits %v", n, wait)
		}
		m.clock = m.clock.Add(time.Duration(n%2) * 2100 * time.Millisecond)
	}
}

func TestLimitsAreApart(t *testing.T) {
	m := newMeter()
	post := func(channel string) apiCall { return apiCall{method: postMessage, channel: channel} }
	for range 4 {
		m.wait("T1", post("C1"))
	}
	if m.wait("T1", post("C1")) == 0 {
		t.Error("a fifth post at once went out")
	}
	if m.wait("T1", post("C2"))+m.wait("T2", post("C1"))+m.wait("T1", edit(0)) != 0 {
		t.Error("one channel's posts held up something else")
	}
}

func TestNamesLeaveRoomForAdminChecks(t *testing.T) {
	m := newMeter()
	count := func(c apiCall) (calls int) {
		for calls < 200 && m.wait("T1", c) == 0 {
			calls++
		}
		return calls
	}
	if names, checks := count(apiCall{method: usersInfo, spare: adminReserve}), count(apiCall{method: usersInfo}); names != 80 || checks != 20 {
		t.Errorf("%d names and %d checks", names, checks)
	}
}

func TestA429HoldsTheLimiterAndKeepsThePlace(t *testing.T) {
	m := newMeter()
	err := m.spend("T1", edit(0), func() error { return &chat.RateLimitError{RetryAfter: 30 * time.Second} })
	if limit, ok := errors.AsType[*chat.RateLimitError](err); !ok || limit.RetryAfter != 30*time.Second {
		t.Fatalf("got %v", err)
	}
	if wait := m.wait("T1", edit(1)); wait <= 30*time.Second {
		t.Errorf("the next waits only %v", wait)
	}
	m.clock = m.clock.Add(30 * time.Second)
	if wait := m.wait("T1", edit(0)); wait != 0 {
		t.Errorf("still waits %v", wait)
	}
}
