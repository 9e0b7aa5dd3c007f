package discord

import (
	"context"
	"net/http"
	"sync"
	"time"
)

const (
	// identifyReserve is the part of the day's identifies that is never spent:
	// other processes draw on them too, and Discord revokes the token at zero.
	identifyReserve = 10
	// budgetLife is how long the count of identifies is trusted before Discord is asked again.
	budgetLife = time.Minute
)

// gatewayInfo is Discord's advice on how to connect.
type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Starts struct {
		Total            int `json:"total"`
		Remaining        int `json:"remaining"`
		ResetAfterMillis int `json:"reset_after"`
		MaxConcurrency   int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

func (g gatewayInfo) resetAfter() time.Duration {
	return time.Duration(g.Starts.ResetAfterMillis) * time.Millisecond
}

func (a *Adapter) gatewayInfo(ctx context.Context) (gatewayInfo, error) {
	return fetch[gatewayInfo](ctx, a.rest, call{route: "ask for the gateway", method: http.MethodGet, path: "/gateway/bot"})
}

// identifyGate keeps new sessions within Discord's daily budget and its limit on how many start at once.
type identifyGate struct {
	adapter *Adapter
	// Each slot holds the earliest time of its next identify, except while a shard has taken it.
	slots []chan time.Time

	mu      sync.Mutex // only shards that wait to identify take it
	info    gatewayInfo
	askedAt time.Time
}

func (a *Adapter) newIdentifyGate(info gatewayInfo) *identifyGate {
	gate := &identifyGate{adapter: a, info: info, askedAt: time.Now()}
	for range max(info.Starts.MaxConcurrency, 1) {
		slot := make(chan time.Time, 1)
		slot <- time.Time{}
		gate.slots = append(gate.slots, slot)
	}
	return gate
}

// enter waits until the shard may identify. The caller calls done once it has.
func (g *identifyGate) enter(ctx context.Context, shard int) (done func(), err error) {
	slot := g.slots[shard%len(g.slots)]
	var earliest time.Time
	select {
	case earliest = <-slot:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err = sleep(ctx, time.Until(earliest)); err == nil {
		err = g.spend(ctx)
	}
	if err != nil {
		slot <- earliest
		return nil, err
	}
	return func() { slot <- time.Now().Add(g.adapter.timing.identifyGap) }, nil
}

// spend takes one identify from the budget, waiting for the next day's if it must.
func (g *identifyGate) spend(ctx context.Context) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for stale := time.Since(g.askedAt) > budgetLife; stale || g.info.Starts.Remaining <= identifyReserve; stale = false {
		info, err := g.adapter.gatewayInfo(ctx)
		if err != nil {
			return err
		}
		g.info, g.askedAt = info, time.Now()
		if info.Starts.Remaining <= identifyReserve {
			wait := max(info.resetAfter(), g.adapter.timing.identifyGap)
			g.adapter.config.Log.Error("today's gateway sessions are nearly spent; waiting, so that Discord does not revoke the token",
				"remaining", info.Starts.Remaining, "wait", wait.Round(time.Second))
			if err := sleep(ctx, wait); err != nil {
				return err
			}
		}
	}
	g.info.Starts.Remaining--
	return nil
}
