package gateway

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/timing"
)

const (
	serversPerShard = 2500
	// identifyReserve is the part of the day's identifies that is never spent:
	// other processes draw on them too, and Discord revokes the token at zero.
	identifyReserve = 10
	// budgetLife is how long the count of identifies is trusted before Discord is asked again.
	budgetLife = time.Minute
)

func resetAfter(info *discordgo.GatewayBotResponse) time.Duration {
	return time.Duration(info.SessionStartLimit.ResetAfter) * time.Millisecond
}

// Check returns what would keep the client from connecting as advised, each with its remedy.
func (c *Client) Check(info *discordgo.GatewayBotResponse) (faults []error) {
	if _, err := c.address(info.URL); err != nil {
		faults = append(faults, err)
	}
	count := c.config.ShardCount
	if count != 0 && count < info.Shards {
		faults = append(faults, fmt.Errorf("discord.shard_count is %d, but Discord recommends %d and refuses a shard with over %d servers: raise it in every process",
			count, info.Shards, serversPerShard))
	}
	if needed := cmp.Or(len(c.config.Shards), count, info.Shards); info.SessionStartLimit.Remaining < needed+identifyReserve {
		faults = append(faults, fmt.Errorf("only %d of today's %d gateway sessions are left, too few to start: stop whatever keeps restarting the bot, and wait %s",
			info.SessionStartLimit.Remaining, info.SessionStartLimit.Total, resetAfter(info).Round(time.Minute)))
	}
	return faults
}

// identifyGate keeps new sessions within Discord's daily budget and its limit on how many start at once.
type identifyGate struct {
	client *Client
	// Each slot holds the earliest time of its next identify, except while a shard has taken it.
	slots []chan time.Time

	mu      sync.Mutex // only shards that wait to identify take it
	info    *discordgo.GatewayBotResponse
	askedAt time.Time
}

func (c *Client) newIdentifyGate(info *discordgo.GatewayBotResponse) *identifyGate {
	gate := &identifyGate{client: c, info: info, askedAt: time.Now()}
	for range max(info.SessionStartLimit.MaxConcurrency, 1) {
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
	if err = timing.Sleep(ctx, time.Until(earliest)); err == nil {
		err = g.spend(ctx)
	}
	if err != nil {
		slot <- earliest
		return nil, err
	}
	return func() { slot <- time.Now().Add(g.client.Timing.IdentifyGap) }, nil
}

// spend takes one identify from the budget, waiting for the next day's if it must.
func (g *identifyGate) spend(ctx context.Context) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for stale := time.Since(g.askedAt) > budgetLife; stale || g.info.SessionStartLimit.Remaining <= identifyReserve; stale = false {
		info, err := g.client.config.GatewayBot(ctx)
		if err != nil {
			return err
		}
		g.info, g.askedAt = info, time.Now()
		if info.SessionStartLimit.Remaining <= identifyReserve {
			wait := max(resetAfter(info), g.client.Timing.IdentifyGap)
			g.client.config.Log.Error("today's gateway sessions are nearly spent; waiting, so that Discord does not revoke the token",
				"remaining", info.SessionStartLimit.Remaining, "wait", wait.Round(time.Second))
			if err := timing.Sleep(ctx, wait); err != nil {
				return err
			}
		}
	}
	g.info.SessionStartLimit.Remaining--
	return nil
}
