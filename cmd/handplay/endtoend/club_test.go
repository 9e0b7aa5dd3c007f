//go:build unix

package endtoend

import (
	"errors"
	"maps"
	"net/http/httputil"
	"net/url"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/loopback"
	"handplay/adapters/slack/slacktest"
	"handplay/cmd/internal/driver"
)

// guilds is how many servers the fake Discord has. Of that many shards, each hears of one.
const guilds = 3

// club is the people and channels of one fake.
type club struct {
	*driver.Club
	clock   *driver.Clock
	servers []string
	secrets func() []string
}

// open starts to follow a fake, and checks at the end that the bot did nothing that the platform forbids.
func (h *host) open(p driver.Platform, c *club) *club {
	c.Club = driver.NewClub(p, nil)
	for _, server := range c.servers {
		c.Server(server)
	}
	maps.Copy(h.settings, c.Settings(driver.Home))
	h.clubs = append(h.clubs, c)
	h.t.Cleanup(func() {
		if err := c.Finish(); err != nil {
			h.t.Error(err)
		}
	})
	return c
}

func (h *host) withDiscord() *club {
	clock := new(driver.Clock)
	clock.Hold(driver.Founding)
	defer clock.Release()
	d, err := driver.NewDiscord(discordtest.Options{Now: clock.Now, NoRateLimits: true, SessionStarts: 1 << 30, UserInstall: true})
	must(h.t, err)
	return h.open(d, &club{clock: clock, servers: []string{driver.Home, "second", "third"}, secrets: d.Secrets})
}

func (h *host) withSlack() *club {
	clock := new(driver.Clock)
	s, err := driver.NewSlack(slacktest.Options{Now: clock.Now, NoRateLimits: true})
	must(h.t, err)
	return h.open(s, &club{clock: clock, servers: []string{driver.Home}, secrets: func() []string { return s.Secrets(driver.Home) }})
}

// withInstalledSlack configures the bot for many workspaces, whose tokens it keeps in the store.
func (h *host) withInstalledSlack() *club {
	c := h.withSlack()
	delete(h.settings, "slack.bot_token")
	maps.Copy(h.settings, driver.Settings{
		"slack.client_id": slacktest.ClientID, "slack.client_secret": slacktest.ClientSecret,
		"slack.encryption_key": "the-key-that-every-fixture-is-sealed-with",
		"http.listen":          "127.0.0.1:0", "http.public_url": "https://bot.example.com",
	})
	h.secrets = append(h.secrets, h.settings["slack.encryption_key"])
	return c
}

func (c *club) discord() *driver.Discord { return c.Platform.(*driver.Discord) }
func (c *club) slack() *driver.Slack     { return c.Platform.(*driver.Slack) }

func (h *host) install(c *club, bot *process) {
	address, err := url.Parse(bot.address("taking requests"))
	must(h.t, err)
	site := httputil.NewSingleHostReverseProxy(address)
	site.Transport = loopback.Transport()
	must(h.t, c.slack().Install(driver.Home, site))
}

// sent lets an input to Slack be lost while the bot is away, as one to Discord is without a word.
func (c *club) sent(_ driver.Input, err error) error {
	if c.Name() == "slack" && !errors.Is(err, slacktest.ErrImpossible) {
		return nil
	}
	return err
}
