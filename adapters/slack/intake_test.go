package slack

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"handplay/bot/chat"
)

// stubPayload runs work in place of its lookups, and is then ignored.
type stubPayload struct {
	sender string
	work   func()
}

func (p stubPayload) heading() heading { return heading{sender: p.sender} }

func (p stubPayload) overdue(r *pendingAck) { r.decline() }

func (p stubPayload) input(context.Context, *Adapter, *pendingAck) (chat.Input, error) {
	p.work()
	return chat.Input{}, nil
}

type tally struct{ acks, declines atomic.Int32 }

func (t *tally) ack(json.RawMessage) bool { return t.acks.Add(1) > 0 }
func (t *tally) decline()                 { t.declines.Add(1) }
func (t *tally) intact() bool             { return true }
func (t *tally) Submit(chat.Input)        {}

func TestAFloodOrAPanicHarmsNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := &Adapter{clock: new(chat.Clock), config: Config{Log: slog.New(slog.DiscardHandler)}}
		var flooder, other tally
		a.intake.open(&other)
		stuck := make(chan struct{})
		a.receive(stubPayload{"U1", func() { <-stuck }}, &flooder)
		synctest.Wait()
		for range maxQueuedPerUser + 5 {
			a.receive(stubPayload{"U1", func() {}}, &flooder)
		}
		a.receive(stubPayload{"U2", func() { panic("planted") }}, &other)
		a.receive(stubPayload{"U2", func() {}}, &other)
		synctest.Wait()
		if other.acks.Load() != 1 || other.declines.Load() != 1 {
			t.Errorf("the other had %d acks and %d declines", other.acks.Load(), other.declines.Load())
		}

		close(stuck)
		a.intake.close()
		if flooder.acks.Load() != maxQueuedPerUser+1 || flooder.declines.Load() != 5 {
			t.Errorf("the flooder had %d acks and %d declines", flooder.acks.Load(), flooder.declines.Load())
		}
		if len(a.intake.queues) != 0 {
			t.Error("a queue was left behind")
		}
	})
}
