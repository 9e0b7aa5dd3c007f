//go:build unix

package endtoend

import (
	"context"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
)

// always is more calls than a test makes.
const always = 1 << 20

// A failed call is the likeliest leak, as Go's errors quote the URL and both platforms put secrets there.
func TestFailedCallsLeakNothing(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		format    string
		onDiscord discordtest.Effect
		onSlack   slacktest.Effect
	}{
		"errors":              {"json", discordtest.ServerError, slacktest.ServerError},
		"dropped connections": {"text", discordtest.ApplyThenDrop, slacktest.ApplyThenDrop},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			h.settings["log.format"] = c.format
			d, s := h.withDiscord().discord(), h.withSlack().slack()
			bot := h.serve()
			var matches []*match
			for _, club := range h.clubs {
				m, err := club.newTable(new(ledger), 0, 2).begin(h.ctx, "duel", "dms=off")
				must(t, err)
				matches = append(matches, m)
			}
			d.Fake.Inject(discordtest.Fault{Route: discordtest.RouteCallback, Effect: c.onDiscord, Times: always})
			s.Fake.Inject(slacktest.Fault{Method: slacktest.ResponseURL, Effect: c.onSlack, Times: always})
			for _, m := range matches {
				must(t, m.moveOnce(h.ctx))
				_, err := bot.AwaitPrinted(h.ctx, `platform\W+`+string(m.Name())+`.*error`)
				must(t, err)
			}
			bot.terminate() // the host then searches the log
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
	stuckDiscord := onDiscord.discord().Fake.Inject(discordtest.Fault{Effect: discordtest.Hold, Times: always})
	stuckSlack := onSlack.slack().Fake.Inject(slacktest.Fault{Effect: slacktest.Hold, Times: always})
	h.await("a stuck call to Discord", func(ctx context.Context) error { return stuckDiscord.Wait(ctx, 1) })
	h.await("a stuck call to Slack", stuckSlack.WaitHit)
	bot.terminate()
	l.abort(nil)
	l.playing.Wait()
	must(t, l.audit(h.readFile()))
}
