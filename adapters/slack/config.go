package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"strings"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/loopback"
	"handplay/bot/chat"
)

// Config says how to reach Slack. Inputs come over Socket Mode with AppToken,
// or else over HTTP with SigningSecret. Writes use BotToken, for one
// workspace, or the tokens of OAuth installs, for many.
type Config struct {
	BotToken      string
	AppToken      string
	APIURL        string // Slack's own when empty
	SigningSecret string
	ClientID      string
	ClientSecret  string
	PublicURL     string
	EncryptionKey string
	Vault         chat.KeyValueStore
	// Dial opens every connection. It is the ordinary dialer when nil.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// PongTimeout is how long a socket has to answer a ping. It is 12 s when zero, as Slack's pongs can take 10.
	PongTimeout time.Duration
	// Now is time.Now when nil. Slack's own deadlines always follow the real clock.
	Now func() time.Time
	Log *slog.Logger
}

const minEncryptionKey = 32

func (c Config) socketMode() bool { return c.AppToken != "" }

func (c Config) manyWorkspaces() bool { return c.ClientID != "" || c.ClientSecret != "" }

func (c Config) withDefaults() Config {
	c.APIURL = strings.TrimRight(cmp.Or(c.APIURL, slackgo.APIURL), "/") + "/"
	c.PublicURL = strings.TrimRight(c.PublicURL, "/")
	c.PongTimeout = cmp.Or(c.PongTimeout, 12*time.Second)
	if c.Now == nil {
		c.Now = time.Now
	}
	c.Log = cmp.Or(c.Log, slog.Default()).With("platform", platformName)
	return c
}

// check reports every fault at once, and never quotes a value.
func (c Config) check() error {
	return errors.Join(c.checkTokens(), c.checkInputs(), c.checkInstalls())
}

func (c Config) checkTokens() error {
	isBot := func(token string) bool { return strings.HasPrefix(token, "xoxb-") }
	isApp := func(token string) bool { return strings.HasPrefix(token, "xapp-") }
	switch {
	case isApp(c.BotToken) && isBot(c.AppToken):
		return errors.New("slack.bot_token and slack.app_token are swapped: the bot token starts with xoxb-, and the app token with xapp-")
	case c.BotToken != "" && !isBot(c.BotToken):
		return errors.New("slack.bot_token must start with xoxb-: " + whereBotToken)
	case c.AppToken != "" && !isApp(c.AppToken):
		return errors.New("slack.app_token must start with xapp-: " + whereAppToken)
	}
	return nil
}

func (c Config) checkInputs() error {
	if c.AppToken == "" && c.SigningSecret == "" {
		return errors.New("set slack.app_token for Socket Mode, or slack.signing_secret for HTTP mode")
	}
	return nil
}

func (c Config) checkInstalls() error {
	switch {
	case !c.manyWorkspaces() && c.BotToken == "":
		return errors.New("set slack.bot_token for one workspace, or slack.client_id and slack.client_secret for many")
	case !c.manyWorkspaces():
		return nil
	case c.BotToken != "":
		return errors.New("slack.bot_token serves one workspace, while slack.client_id and slack.client_secret serve many: remove one or the other")
	}
	var faults []error
	if c.ClientID == "" || c.ClientSecret == "" {
		faults = append(faults, errors.New("slack.client_id and slack.client_secret go together: copy both from the app's Basic Information page"))
	}
	if len(c.EncryptionKey) < minEncryptionKey {
		faults = append(faults, fmt.Errorf("slack.encryption_key needs at least %d random characters, such as those from `openssl rand -hex 32`", minEncryptionKey))
	}
	if public, ok := webAddress(c.PublicURL); !ok || public.Scheme != "https" && !loopback.IsHost(public.Hostname()) {
		faults = append(faults, errors.New("http.public_url must be the https address at which people reach this bot, since Slack sends them back there after an install"))
	}
	if c.Vault == nil {
		faults = append(faults, errors.New("slack.client_id needs a store in which to keep the workspaces' tokens"))
	}
	return errors.Join(faults...)
}

func webAddress(text string) (*url.URL, bool) {
	address, err := url.Parse(text)
	return address, err == nil && address.Host != "" && (address.Scheme == "https" || address.Scheme == "http")
}

const (
	whereBotToken = "copy the Bot User OAuth Token from the app's OAuth & Permissions page"
	whereAppToken = "make an App-Level Token with the scope connections:write on the app's Basic Information page"
)
