package simulation

import (
	"bytes"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"handplay/bot"
	"handplay/bot/chat"
	"handplay/store"
)

func tamperWithMatches(alter func(*store.Match)) func(*world, *bot.Config) {
	return tamper(func(changes *store.Changes) {
		for _, m := range changes.Matches {
			alter(m)
		}
	})
}

func tamperWithPlayers(alter func(*store.Player)) func(*world, *bot.Config) {
	return tamper(func(changes *store.Changes) {
		for _, player := range changes.Players {
			alter(player)
		}
	})
}

func rigPlatform(rig func(w *world, honest chat.Platform) chat.Platform) func(*world, *bot.Config) {
	return func(w *world, config *bot.Config) { config.Platforms[0] = rig(w, config.Platforms[0]) }
}

type trusting struct{ chat.Platform }

func (trusting) CatchUp(context.Context, chat.ServerID) error { return nil }

type slowToProve struct{ chat.Platform }

func (p slowToProve) CatchUp(ctx context.Context, server chat.ServerID) error {
	time.Sleep(timeoutWithin)
	return p.Platform.CatchUp(ctx, server)
}

type onHostTime struct {
	chat.Platform
	world *world
}

func (p onHostTime) Now() time.Time { return p.world.hostTime() }

type unthrottled struct{ chat.Platform }

func (unthrottled) Capabilities() chat.Capabilities { return chat.Capabilities{Unthrottled: true} }

// touchy takes anyone's failed input for an outage.
type touchy struct {
	chat.Platform
	bot.Observer
	failed *atomic.Int64
}

func (p touchy) Input(_ chat.PlatformName, _, outcome string, _ time.Duration) {
	if outcome == "failed" {
		p.failed.Store(time.Now().UnixMilli())
	}
}

func (p touchy) ConnectedSince(chat.ServerID) (time.Time, bool) {
	return time.UnixMilli(p.failed.Load()), true
}

var healthy = conditions{healthy: true}

func among(trick string) conditions { return conditions{healthy: true, often: trick} }

// peoplePlants let a member get away with something, or make one pay for what is not their fault.
var peoplePlants = map[string]plant{
	"a match that ends with its board": {breaks: lossesKept, in: among("dodges by archiving the channel"), rig: tamperWithMatches(func(m *store.Match) {
		if m.Boardless && m.Phase == store.Playing {
			m.Phase, m.Ending = store.Over, store.Abandoned
		}
	})},
	"timeouts that are never rated": {breaks: lossesKept, in: healthy, rig: tamper(func(c *store.Changes) {
		if len(c.Results) == 1 && c.Results[0].Ending == store.TimedOut {
			c.Results[0].Terms.Unrated = store.NothingPlayed
		}
	})},
	"blocks that forgetting lifts": {breaks: sanctionsHold, in: among("evasions of a block"), rig: tamper(func(c *store.Changes) { c.Tombstones = nil })},
	"removals that forgetting lifts": {breaks: sanctionsHold, in: among("evasions of a removal"), rig: tamper(func(c *store.Changes) {
		for _, tombstone := range c.Tombstones {
			tombstone.Servers = nil
		}
	})},
	"time again for each deleted board": {breaks: nobodyStalls, in: among("dodges by deleting the board"), rig: tamperWithMatches(func(m *store.Match) { m.Interrupted = false })},
	"time again for each failed move":   {breaks: nobodyStalls, in: among("dodges by moves that fail"), rig: tamperWithMatches(func(m *store.Match) { m.Extended = false })},

	"a silent socket that is taken on trust": {breaks: nobodyForfeits, in: conditions{often: silence.name}, rig: rigPlatform(func(_ *world, p chat.Platform) chat.Platform { return trusting{p} })},
	"a clock that starts before its turn is shown": {breaks: nobodyForfeits, in: conditions{often: rateLimit.name}, rig: tamperWithMatches(func(m *store.Match) {
		if m.Phase == store.Playing && m.Clock == store.ClockHeld && m.Board.Message != "" {
			m.Clock, m.Deadline = store.ClockRunning, store.TimeOf(time.Now().Add(m.TimeAllowed))
		}
	})},
	"turns that are timed by the host's clock": {
		breaks: movesTaken, in: conditions{healthy: true, clockError: time.Minute},
		rig: rigPlatform(func(w *world, p chat.Platform) chat.Platform { return onHostTime{p, w} }),
	},

	"a proof that is slow to come": {breaks: timeoutsPrompt, in: healthy, rig: rigPlatform(func(_ *world, p chat.Platform) chat.Platform { return slowToProve{p} })},
	"failed inputs that count as downtime": {breaks: timeoutsPrompt, in: among("spam of inputs that fail"), rig: func(_ *world, config *bot.Config) {
		rigged := touchy{config.Platforms[0], config.Observer, new(atomic.Int64)}
		config.Platforms[0], config.Observer = rigged, rigged
	}},
	"a lookup that holds up every answer": {breaks: nobodySlowed, in: among("spam of inputs that fail"), reply: func(d *delivery) chat.Responder {
		if !slices.ContainsFunc(d.to.world.inFlight, func(other *delivery) bool { return other.doomed && other.in.Server != "" }) {
			return d
		}
		return riggedReply{d, func(ctx context.Context, card chat.Card) (chat.Message, error) {
			time.Sleep(writeTimeout)
			return d.Private(ctx, card)
		}}
	}},
	"no cooling off": {breaks: nobodySpammed, in: among("spam of challenges"), rig: tamperWithPlayers(func(p *store.Player) { p.Unanswered = nil })},
	"lobby pings that are not counted": {breaks: nobodySpammed, in: among("spam of lobbies that ping"), rig: tamper(func(c *store.Changes) {
		if slices.ContainsFunc(c.Jobs, func(job *store.Job) bool { return job.Kind == store.LobbyPingJob }) && len(c.Matches) == 0 {
			c.Players = nil
			for i, note := range c.Notes {
				record := must(store.Decode[store.Matchmaking](note.Value))
				record.Sent = nil
				var saved bytes.Buffer
				_ = store.Encode(&saved, record) // it was just decoded
				c.Notes[i].Value = saved.Bytes()
			}
		}
	})},
	"no limit on boards": {breaks: nobodySpammed, in: among("spam of lobbies"), rig: rigPlatform(func(_ *world, p chat.Platform) chat.Platform { return unthrottled{p} })},
}
