package discord

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/loopback"
	"handplay/bot/chat"
)

// ticking gives ConnectedSince a clock on which no two moments are alike.
func ticking(_ *world, config *Config) {
	var ticks atomic.Int64
	config.Now = func() time.Time { return time.Unix(ticks.Add(1), 0) }
}

func (w *world) since(server chat.ServerID) time.Time {
	since, _ := w.ConnectedSince(server)
	return since
}

func TestReconnectsAndResumesWhenItCan(t *testing.T) {
	for name, c := range map[string]struct {
		upset               func(*discordtest.Server)
		identifies, resumes int
	}{
		"socket cut":        {(*discordtest.Server).DropSockets, 1, 1},
		"asked to":          {(*discordtest.Server).RequestReconnect, 1, 1},
		"unknown error":     {func(s *discordtest.Server) { s.CloseSockets(4000) }, 1, 1},
		"session timed out": {func(s *discordtest.Server) { s.CloseSockets(4009) }, 2, 0},
		"resume refused":    {func(s *discordtest.Server) { s.CloseSockets(1001) }, 2, 0},
		"session invalid":   {func(s *discordtest.Server) { s.InvalidateSessions(false) }, 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := connected(t, noLimits, ticking)
			before := w.since(serverID(w.club))
			w.alice.SendDM("before")
			w.next()
			c.upset(w.fake)
			if c.resumes > 0 {
				w.alice.SendDM("in the gap")
				equal(t, w.next().Action.(chat.Typed).Text.Body, "in the gap")
			}
			w.until("reconnected", func() bool { return w.since(serverID(w.club)).After(before) })
			w.alice.SendDM("after")
			equal(t, w.next().Action.(chat.Typed).Text.Body, "after")
			stats := w.fake.Stats()
			equal(t, []int{stats.Identifies, stats.Resumes}, []int{c.identifies, c.resumes})
		})
	}
}

func TestStopEndsTheSessionAndLeavesAnswersWorking(t *testing.T) {
	w := connected(t, noLimits)
	_, input := w.command(w.games, "hands help")
	w.stop()
	w.ok(<-w.ended)
	equal(t, []bool{w.Ready(), w.receives(w.club)}, []bool{false, false})
	w.ok(w.fake.WaitUntil(w.ctx, func() bool { return w.fake.Sessions() == 0 }))
	must(input.Reply.Private(w.ctx, note("help")))
}

func TestFatalCloseEndsRun(t *testing.T) {
	for code, words := range map[int]string{4004: "Reset Token", 4010: "discord.shards", 4011: "raise discord.shard_count", 4012: "upgrade", 4013: "upgrade", 4014: "intents"} {
		w := connected(t, noLimits, func(_ *world, config *Config) { config.ShardCount = 1 })
		w.fake.CloseSockets(code)
		w.wantError(<-w.ended, words)
		equal(t, w.fake.Stats().Identifies, 1)
	}
}

func TestBadTokenEndsRun(t *testing.T) {
	w := newWorld(t, noLimits, func(_ *world, config *Config) { config.Token = secret })
	w.wantError(w.Run(w.ctx, w.inputs), "Reset Token")
	equal(t, w.fake.Stats().TotalCalls(), 1)

	w = connected(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Status: 401, Times: 100})
	w.wantError(errorOf(w.Post(w.ctx, channelID(w.games), "", note("a"))), "401")
	w.wantError(<-w.ended, "Reset Token")
}

func TestKeepsTryingWhileDiscordIsUnreachable(t *testing.T) {
	var dials atomic.Int64
	w := newWorld(t, noLimits, func(_ *world, config *Config) {
		config.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
			if dials.Add(1)%3 != 0 {
				return nil, net.ErrClosed
			}
			return loopback.DialContext(ctx, network, address)
		}
	})
	w.fake.Inject(discordtest.Fault{Effect: discordtest.BadGateway, Route: discordtest.RoutePutCommands})
	w.fake.Inject(discordtest.Fault{Effect: discordtest.RateLimit, Route: discordtest.RouteGatewayBot})
	w.connect()
	equal(t, len(w.fake.Commands()), 3)
}

func gatewayAt(url string, remaining int) func(*world, *Config) {
	return intercepting(map[string]http.HandlerFunc{"GET /gateway/bot": answering(200, fmt.Sprintf(
		`{"url":%q,"shards":1,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":3600000,"max_concurrency":1}}`, url, remaining))})
}

func TestLoopbackAPINeverLeadsOffTheMachine(t *testing.T) {
	w := newWorld(t, noLimits, gatewayAt("wss://gateway.invalid", 1000))
	w.wantError(w.Run(w.ctx, w.inputs), "refusing to reach gateway.invalid")
	w.wantError(errorOf(must(newNetwork(w.fake.APIURL(), loopback.DialContext)).dial(w.ctx, "tcp", "gateway.invalid:443")), "refusing to reach gateway.invalid")
}

func TestLastIdentifiesAreNeverSpent(t *testing.T) {
	w := connected(t, discordtest.Options{NoRateLimits: true, SessionStarts: 12})
	for identifies := 1; identifies <= 2; identifies++ {
		w.until("identified", func() bool { return w.fake.Stats().Identifies == identifies && w.fake.Sessions() == 1 })
		w.fake.CloseSockets(4009)
	}
	w.until("waiting", func() bool { return strings.Contains(w.log.String(), "nearly spent") })
	equal(t, w.fake.Stats().Identifies, 2)
}

func TestShardsIdentifyWithinTheConcurrencyLimit(t *testing.T) {
	t.Parallel()
	w := connected(t, discordtest.Options{Shards: 4, MaxConcurrency: 2})
	equal(t, []int{w.fake.Sessions(), w.fake.Stats().Identifies, len(w.fake.Refusals())}, []int{4, 4, 0})
}

func TestReshardsWhenOutgrown(t *testing.T) {
	w := newWorld(t, discordtest.Options{NoRateLimits: true, GuildsPerShard: 1})
	second := w.fake.AddGuild("Second")
	w.connect()
	equal(t, w.fake.Sessions(), 2)
	_, input := w.command(second.AddChannel("games"), "hands help")
	equal(t, input.Server, serverID(second))
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestRunsOnlyItsOwnShards(t *testing.T) {
	w := newWorld(t, noLimits, func(_ *world, config *Config) { config.Shards, config.ShardCount = []int{1}, 2 })
	second := w.fake.AddGuild("Second")
	w.run(w.inputs)
	w.until("connected", func() bool { return w.Ready() && w.receives(second) })
	_, hearsDMs := w.ConnectedSince("")
	equal(t, []bool{w.receives(w.club), hearsDMs, w.fake.Sessions() == 1}, []bool{false, false, true})
}

func TestOutageIsAGapForThatServerAlone(t *testing.T) {
	w := connected(t, noLimits, ticking)
	before, dms := w.since(serverID(w.club)), w.since("")
	w.club.Outage()
	w.until("out", func() bool { return !w.receives(w.club) })
	w.club.Restore()
	w.until("back", func() bool { return w.since(serverID(w.club)).After(before) })
	equal(t, w.since(""), dms)
	equal(t, dms.IsZero(), false)
}

type panicky struct{ inbox }

func (p panicky) Submit(input chat.Input) {
	if body := input.Action.(chat.Typed).Text.Body; body == secret {
		panic(body)
	}
	p.inbox <- input
}

func TestPanicHarmsNoOtherEvent(t *testing.T) {
	w := newWorld(t, noLimits)
	w.run(panicky{w.inputs})
	w.until("connected", w.Ready)
	w.alice.SendDM(secret)
	w.alice.SendDM("fine")
	equal(t, w.next().Action.(chat.Typed).Text.Body, "fine")
}
