//go:build unix

package endtoend

import (
	"context"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
)

// A failed call is the likeliest leak, as Go's errors quote the URL and both platforms put secrets there.
func TestFailedCallsLeakNothing(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"text", "json"} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			h.settings["log.format"] = format
			onDiscord, onSlack := h.withDiscord(), h.withSlack()
			l := h.newLoad()
			bot := h.serve()
			l.start(onDiscord, everyWay...)
			l.start(onSlack)
			l.runFor(30)
			d, s := onDiscord.platform.(*discord).fake, onSlack.platform.(*slack).fake
			for _, effect := range []discordtest.Effect{discordtest.ServerError, discordtest.ApplyThenDrop} {
				fault := d.Inject(discordtest.Fault{Route: discordtest.RouteCallback, Effect: effect, Times: 3})
				h.await("a failed answer on Discord", func(ctx context.Context) error { return fault.Wait(ctx, 3) })
			}
			for _, effect := range []slacktest.Effect{slacktest.ServerError, slacktest.ApplyThenDrop} {
				h.await("a failed answer on Slack", s.Inject(slacktest.Fault{Method: slacktest.ResponseURL, Effect: effect}).WaitHit)
			}
			l.finish()
			bot.terminate()
			must(t, l.audit(h.readFile()))
			if !strings.Contains(bot.printed(), "error") {
				t.Errorf("no failure was logged:\n%s", bot.printed())
			}
		})
	}
}

// The binary gives up with status 1 nine seconds after the signal, so a clean exit is one in time.
func TestSIGTERMWaitsForNoStuckPlatform(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	onDiscord, onSlack := h.withDiscord(), h.withSlack()
	l := h.newLoad()
	bot := h.serve()
	l.start(onDiscord, everyWay...)
	l.start(onSlack)
	l.runFor(30)
	const every = 1 << 20
	stuckDiscord := onDiscord.platform.(*discord).fake.Inject(discordtest.Fault{Effect: discordtest.Hold, Times: every})
	stuckSlack := onSlack.platform.(*slack).fake.Inject(slacktest.Fault{Effect: slacktest.Hold, Times: every})
	h.await("a stuck call to Discord", func(ctx context.Context) error { return stuckDiscord.Wait(ctx, 1) })
	h.await("a stuck call to Slack", stuckSlack.WaitHit)
	bot.terminate()
	l.abort(nil)
	l.playing.Wait()
	must(t, l.audit(h.readFile()))
}
