package discord

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
)

func TestNewRefusesABadConfig(t *testing.T) {
	for words, config := range map[string]Config{
		"discord.token is empty":      {Token: " "},
		"copy it again":               {Token: secret + "\n" + secret},
		"discord.api_url":             {Token: secret, APIURL: "https://user:" + secret + "@proxy.invalid"},
		"http or https":               {Token: secret, APIURL: "proxy.invalid/api"},
		"discord.requests_per_second": {Token: secret, RequestsPerSecond: -1},
		"needs discord.shard_count":   {Token: secret, Shards: []int{0}},
		"only 0 to 1":                 {Token: secret, Shards: []int{2}, ShardCount: 2},
	} {
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), secret) {
			t.Errorf("got %v, want an error that says %q and holds no secret", err, words)
		}
	}
}

func TestAPIURLAsPeopleWriteIt(t *testing.T) {
	for _, given := range []string{"http://proxy.invalid/api", "http://proxy.invalid/api/", " http://proxy.invalid/api/v9/"} {
		n := must(newNetwork(given, nil))
		equal(t, n.api.String(), "http://proxy.invalid/api/v10")
	}
}

func TestCheckPassesOnceCommandsAreRegistered(t *testing.T) {
	w := newWorld(t, noLimits, func(_ *world, config *Config) { config.Token = " Bot " + config.Token + "\r\n" })
	w.wantError(errors.Join(w.Check(w.ctx)...), "hands is missing")
	w.connect()
	equal(t, w.Check(w.ctx), []error{})

	w.ok(w.fake.Register(
		discordtest.Command{Type: discordtest.SlashCommand, Name: "hands", Description: "Old"},
		discordtest.Command{Type: discordtest.SlashCommand, Name: "rps", Description: "Other"}))
	w.wantError(errors.Join(w.Check(w.ctx)...), "hands is out of date, hands-admin is missing, rps is not one of Handplay's")
}

func TestCheckSaysHowToMendEachFault(t *testing.T) {
	application := func(settings string) func(*world, *Config) {
		return func(w *world, config *Config) {
			intercepting(map[string]http.HandlerFunc{
				"GET /applications/@me": answering(200, `{"id":"`+w.fake.Bot().ID.String()+`",`+settings+`}`),
			})(w, config)
		}
	}
	options := discordtest.Options{NoRateLimits: true, Shards: 2, SessionStarts: 5}
	w := newWorld(t, options, application(`"interactions_endpoint_url":"https://bot.invalid","bot_require_code_grant":true`),
		func(_ *world, config *Config) { config.ShardCount = 1 })
	w.club.RemoveBot()
	faults := errors.Join(w.Check(w.ctx)...)
	for _, words := range []string{"clear it under General Information", "Requires OAuth2 Code Grant", "add it with https://", "Discord recommends 2", "only 5 of today's"} {
		w.wantError(faults, words)
	}

	w.club.Restore()
	w.club.SetRole(discordtest.Role{Name: discordtest.EveryoneRole, Permissions: discordtest.DefaultPermissions &^ discordtest.CreatePublicThreads})
	w.wantError(errors.Join(w.Check(w.ctx)...), "lacks Create Public Threads: add it again with https://")

	for words, change := range map[string]func(*world, *Config){
		"Reset Token":           func(_ *world, config *Config) { config.Token = secret },
		"cannot reach Discord":  func(w *world, _ *Config) { w.fake.Close() },
		"not one of Discord's":  intercepting(map[string]http.HandlerFunc{"GET /": answering(200, "<html>")}),
		"check discord.api_url": intercepting(map[string]http.HandlerFunc{"GET /": answering(404, "<html>")}),
	} {
		w := newWorld(t, noLimits, change)
		w.wantError(errors.Join(w.Check(w.ctx)...), words)
	}
}

func TestInviteLinkIsPrintedAndLoggedWhenOnNoServer(t *testing.T) {
	w := newWorld(t, noLimits)
	links := must(w.Links(w.ctx))
	link := links.Server
	equal(t, link, "https://discord.com/oauth2/authorize?client_id="+w.fake.Bot().ID.String()+"&scope=bot+applications.commands&permissions=309237681152")
	equal(t, []bool{strings.Contains(Setup(links), link), strings.Contains(Setup(Links{}), "HANDPLAY_DISCORD_TOKEN")}, []bool{true, true})

	w.connect()
	equal(t, strings.Contains(w.log.String(), link), false)
	w.stop()
	w.club.RemoveBot()
	w.connect()
	equal(t, strings.Contains(w.log.String(), link), true)
}
