//go:build unix

package endtoend

import (
	"bytes"
	"net/http"
	"os"
	"testing"

	"handplay/adapters/slack/slacktest"
	"handplay/cmd/internal/driver"
)

func TestSlackIsInstalledAndPlayedOverHTTPThroughAKill(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c := h.withInstalledSlack()
	delete(h.settings, "slack.app_token")
	h.settings["slack.signing_secret"] = slacktest.SigningSecret
	serve := func() *process {
		bot := h.spawn(nil)
		bot.awaitReady()
		must(t, c.slack().Fake.UseHTTP(bot.address("taking requests")+"/slack/events"))
		return bot
	}
	bot := serve()
	h.install(c, bot)
	l := new(ledger)
	matches := h.beginEveryKind(l)
	if status := h.status(http.MethodPost, bot.address("taking requests")+"/slack/events"); status != http.StatusUnauthorized {
		t.Errorf("a request with no signature got %d", status)
	}
	if status := h.status(http.MethodGet, bot.address("taking requests")+"/metrics"); status != http.StatusNotFound {
		t.Errorf("/metrics on the public listener got %d", status)
	}
	bot.kill()

	bot = serve()
	h.finishAll(matches)
	for _, m := range matches {
		h.expectOnLeaderboard(m)
	}
	h.expectDiscreetMetrics(bot)
	bot.terminate()
	must(t, l.audit(h.readFile()))
	file, err := os.ReadFile(h.storeFile())
	if must(t, err); bytes.Contains(file, []byte(c.slack().Team(driver.Home).BotToken())) {
		t.Error("the store holds the workspace's token unencrypted")
	}
}
