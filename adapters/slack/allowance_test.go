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
	*allowances
	clock time.Time
}

func newMeter() *meter {
	m := &meter{clock: time.Unix(1_800_000_000, 0)}
	m.allowances = newAllowances(func() time.Time { return m.clock })
	return m
}

// wait is zero when the call went out.
func (m *meter) wait(server chat.ServerID, c claim) time.Duration {
	if busy, ok := errors.AsType[*chat.Busy](m.spend(server, c, func() error { return nil })); ok {
		return busy.RetryAfter
	}
	return 0
}

func edit(n int) claim { return claim{method: updateMessage, ticket: fmt.Sprint(n)} }

func TestBoardsThatAlwaysWantAnEditTakeTurns(t *testing.T) {
	const boards = 60
	m, jitter := newMeter(), rand.New(rand.NewPCG(1, 2))
	next, edits, refusals := slices.Repeat([]time.Time{m.clock}, boards), make([]int, boards), 0
	var sent []time.Time
	for end := m.clock.Add(20 * time.Minute); m.clock.Before(end); {
		m.clock = slices.MinFunc(next, time.Time.Compare)
		board := slices.Index(next, m.clock)
		wait := m.wait("T1", edit(board))
		if wait == 0 {
			edits[board]++
			sent = append(sent, m.clock)
		} else {
			refusals++
		}
		next[board] = m.clock.Add(wait + time.Duration(1+jitter.IntN(300))*time.Millisecond)
	}

	for i := 50; i < len(sent); i++ {
		if span := sent[i].Sub(sent[i-50]); span <= time.Minute {
			t.Fatalf("51 edits within %v", span)
		}
		if i >= 53 && sent[i].Sub(sent[i-3]) < time.Second {
			t.Fatalf("edits %d to %d stampede", i-3, i)
		}
	}
	if len(sent) < 20*47 {
		t.Errorf("only %d edits in 20 minutes", len(sent))
	}
	if fewest, most := slices.Min(edits), slices.Max(edits); most-fewest > 2 {
		t.Errorf("boards had from %d to %d edits", fewest, most)
	}
	if refusals > 2*len(sent) {
		t.Errorf("%d refusals for %d edits", refusals, len(sent))
	}
}

func TestAskingEarlyGainsNothing(t *testing.T) {
	m := newMeter()
	for n := range 50 {
		m.wait("T1", edit(n))
	}
	first := m.wait("T1", edit(50))
	m.wait("T1", edit(51))
	m.clock = m.clock.Add(first)
	if m.wait("T1", edit(51)) == 0 || m.wait("T1", edit(52)) == 0 {
		t.Error("a later message passed the queue")
	}
	if wait := m.wait("T1", edit(50)); wait != 0 {
		t.Errorf("the first in the queue must wait %v more", wait)
	}
}

func TestAPlaceLapsesAndLanesAreForgotten(t *testing.T) {
	m := newMeter()
	for n := range 50 {
		m.wait("T1", edit(n))
	}
	m.clock = m.clock.Add(m.wait("T1", edit(50)) + placeHeldFor + time.Second)
	if wait := m.wait("T1", edit(51)); wait != 0 {
		t.Errorf("waits %v for a message that never came back", wait)
	}
	m.clock = m.clock.Add(time.Hour)
	m.wait("T2", edit(0))
	if len(m.lanes) != 1 {
		t.Errorf("%d lanes are kept", len(m.lanes))
	}
}

func TestAllowancesAreApart(t *testing.T) {
	m := newMeter()
	post := func(channel string) claim { return claim{method: postMessage, channel: channel} }
	for range 3 {
		m.wait("T1", post("C1"))
	}
	if m.wait("T1", post("C1")) == 0 {
		t.Error("a fourth post at once went out")
	}
	if m.wait("T1", post("C2"))+m.wait("T2", post("C1"))+m.wait("T1", edit(0)) != 0 {
		t.Error("one channel's posts held up something else")
	}
}

func TestNamesLeaveRoomForAdminChecks(t *testing.T) {
	m := newMeter()
	count := func(c claim) (calls int) {
		for calls < 200 && m.wait("T1", c) == 0 {
			calls++
		}
		return calls
	}
	if names, checks := count(claim{method: usersInfo, spare: adminReserve}), count(claim{method: usersInfo}); names != 80 || checks != 20 {
		t.Errorf("%d names and %d checks", names, checks)
	}
}

func TestA429HoldsTheLaneAndKeepsThePlace(t *testing.T) {
	m := newMeter()
	err := m.spend("T1", edit(0), func() error { return &chat.Busy{RetryAfter: 30 * time.Second} })
	if busy, ok := errors.AsType[*chat.Busy](err); !ok || busy.RetryAfter != 30*time.Second {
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
