package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/loopback"
	"handplay/adapters/slack/slacktest"
)

// log is standard error, which a test can wait on.
type log struct {
	mu    sync.Mutex
	text  strings.Builder
	grown chan struct{}
}

func newLog() *log { return &log{grown: make(chan struct{}, 1)} }

func (l *log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	select {
	case l.grown <- struct{}{}:
	default:
	}
	return l.text.Write(p)
}

func (l *log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// process is a running "handplay".
type process struct {
	*host
	log  *log
	stop func() outcome
}

func (h *host) start() *process {
	ctx, cancel := context.WithCancel(h.ctx)
	p := &process{host: h, log: newLog()}
	status := make(chan int, 1)
	sys := system{h.environ, strings.NewReader(""), io.Discard, p.log, loopback.DialContext}
	go func() { status <- run(ctx, nil, sys) }()
	p.stop = sync.OnceValue(func() outcome {
		cancel()
		return outcome{t: h.t, status: <-status, stderr: p.log.String()}
	})
	h.t.Cleanup(func() { p.stop() })
	return p
}

// await returns the last group of the pattern, once the log matches it.
func (p *process) await(pattern string) string {
	p.t.Helper()
	for {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(p.log.String()); found != nil {
			return found[len(found)-1]
		}
		select {
		case <-p.log.grown:
		case <-p.ctx.Done():
			p.t.Fatalf("%s never showed in:\n%s", pattern, p.log)
		}
	}
}

// get gives an HTTP status and body as an outcome.
func (p *process) get(path string) outcome {
	request, err := http.NewRequestWithContext(p.ctx, http.MethodGet, "http://"+p.await(`/metrics" address=(\S+)`)+path, nil)
	check(p.t, err)
	request.Close = true
	response, err := loopback.Transport().RoundTrip(request)
	check(p.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(p.t, err)
	return outcome{t: p.t, status: response.StatusCode, stdout: string(body)}
}

// club is a Discord server with two people on it.
type club struct {
	*host
	fake       *discordtest.Server
	channel    *discordtest.Channel
	alice, bob *discordtest.User
}

func (h *host) withDiscord() *club { return h.withDiscordOf(discordtest.Options{NoRateLimits: true}) }

func (h *host) withDiscordOf(options discordtest.Options) *club {
	fake, err := discordtest.Start(options)
	check(h.t, err)
	h.t.Cleanup(fake.Close)
	h.set("DISCORD_API_URL", fake.APIURL())
	h.set("DISCORD_TOKEN", fake.Token())
	return &club{
		host: h, fake: fake, channel: fake.AddGuild("Club").AddChannel("games"),
		alice: fake.AddUser(discordtest.Profile{Username: "alice"}), bob: fake.AddUser(discordtest.Profile{Username: "bob"}),
	}
}

func (c *club) start() *process {
	check(c.t, c.fake.WaitUntil(c.ctx, func() bool { return c.fake.Sessions() == 0 }))
	p := c.host.start()
	check(c.t, c.fake.WaitReady(c.ctx))
	check(c.t, c.fake.WaitCommands(c.ctx))
	return p
}

// challenge returns the board of a new challenge from alice to bob.
func (c *club) challenge() discordtest.Message {
	cursor := c.fake.Cursor()
	_, err := c.alice.Run(c.channel, "hands challenge", discordtest.UserArg("opponent", c.bob))
	check(c.t, err)
	posted, err := c.fake.WaitFor(c.ctx, cursor, func(change discordtest.Change) bool { return change.Message.OnlyFor == nil })
	check(c.t, err)
	return posted.Message
}

// accept checks that the challenge can still become a match.
func (c *club) accept(board discordtest.Message) {
	_, err := c.bob.Press(board, "Accept")
	check(c.t, err)
	c.awaitBoard(board)
}

func (c *club) awaitBoard(board discordtest.Message) {
	_, err := c.fake.WaitMessage(c.ctx, board, func(m discordtest.Message) bool {
		_, playing := m.Button("Resign")
		return playing
	})
	check(c.t, err)
}

func (h *host) withSlack() (*slacktest.Server, *slacktest.Workspace) {
	fake, err := slacktest.New(slacktest.Options{})
	check(h.t, err)
	h.t.Cleanup(fake.Close)
	team := fake.AddWorkspace(slacktest.WorkspaceOptions{Name: "acme"})
	h.set("SLACK_API_URL", fake.APIURL())
	h.set("SLACK_BOT_TOKEN", team.BotToken())
	return fake, team
}

func (h *host) askForHelp(team *slacktest.Workspace) {
	carol := team.AddUser(slacktest.UserOptions{Name: "carol"})
	answer, err := carol.Command(team.AddChannel("games", slacktest.Public), "/hands help").WaitAnswer(h.ctx)
	if err != nil || !strings.Contains(answer.Message.Text, "/hands challenge") {
		h.t.Fatalf("Slack's answer was %q, %v", answer.Message.Text, err)
	}
}

func TestOneProcessServesBothPlatformsAndReportsOnThem(t *testing.T) {
	h := newHost(t)
	discord := h.withDiscord()
	slack, team := h.withSlack()
	h.set("SLACK_APP_TOKEN", slacktest.AppToken)
	h.set("LOG_LEVEL", "debug")
	p := discord.start()
	check(t, slack.WaitConnected(h.ctx))
	discord.challenge()
	h.askForHelp(team)

	h.run("doctor").expect(0, "in use by the running bot", "ok    discord", "ok    slack")
	p.get("/healthz").expect(http.StatusOK)
	p.get("/readyz").expect(http.StatusOK)
	p.get("/metrics").expect(http.StatusOK, `handplay_connected{platform="slack"} 1`, `handplay_input_seconds_count{platform="discord"} 1`, "handplay_deliveries_total{")
	h.run("serve").expect(statusFailed, "in use by another process")

	stopped := p.stop().expect(0, "stopping")
	for _, token := range []string{discord.fake.Token(), team.BotToken(), slacktest.AppToken} {
		stopped.without(token)
	}
	h.expectFiles("handplay.db")
}

func TestSlackOverHTTP(t *testing.T) {
	h := newHost(t)
	slack, team := h.withSlack()
	h.set("SLACK_SIGNING_SECRET", slacktest.SigningSecret)
	h.set("HTTP_LISTEN", "127.0.0.1:0")
	p := h.start()
	check(t, slack.UseHTTP("http://"+p.await(`taking requests.* address=(\S+)`)+"/slack/events"))
	for p.get("/readyz").status != http.StatusOK { // bounded by the host's deadline
		runtime.Gosched()
	}
	h.askForHelp(team)
	p.stop().expect(0)
}

func TestAnOutageIsAliveButNotReady(t *testing.T) {
	h := newHost(t)
	h.withDiscord().fake.Inject(discordtest.Fault{Effect: discordtest.ServerError, Times: 1000})
	p := h.start()
	p.get("/healthz").expect(http.StatusOK)
	p.get("/readyz").expect(http.StatusServiceUnavailable, "discord is not connected")
	p.stop().expect(0)
}

func TestABusyMetricsPortStopsNothing(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer taken.Close()
	h := newHost(t)
	h.set("METRICS_LISTEN", fmt.Sprint(taken.Addr()))
	h.set("LOG_FORMAT", "json")
	discord := h.withDiscord()
	p := discord.start()
	p.await(`"level":"WARN".*metrics.listen`)
	discord.accept(discord.challenge())
	p.stop().expect(0)
}

func TestARejectedTokenIsExplainedAndNeverShown(t *testing.T) {
	const wrong = "xoxb-not-the-token"
	for key, platform := range map[string]func(*host){
		"discord.token": func(h *host) {
			h.withDiscord()
			h.set("DISCORD_TOKEN", wrong)
			h.run("setup", "discord").expect(statusFailed, "Reset Token").without(wrong)
		},
		"slack.bot_token": func(h *host) {
			h.withSlack()
			h.set("SLACK_APP_TOKEN", slacktest.AppToken)
			h.set("SLACK_BOT_TOKEN", wrong)
		},
	} {
		h := newHost(t)
		platform(h)
		h.run("serve").expect(statusFailed, key).without(wrong)
		h.run("doctor").expect(statusFailed, "FAULT", key).without(wrong)
	}
}

func TestDoctorReportsOnEachPlatformWhateverAilsTheOther(t *testing.T) {
	h := newHost(t)
	discord := h.withDiscord()
	slack, _ := h.withSlack()
	h.run("doctor").expect(statusFailed, "set slack.app_token", "FAULT discord: the registered commands", "2 faults")
	h.run("serve").expect(statusUsage, "set slack.app_token")

	h.set("SLACK_APP_TOKEN", slacktest.AppToken)
	discord.start().stop().expect(0)
	h.set("SLACK_BOT_TOKEN", slack.AddWorkspace(slacktest.WorkspaceOptions{Name: "strict", Scopes: []string{"commands"}}).BotToken())
	h.run("doctor").expect(statusFailed, "ok    discord", "lacks the scopes chat:write", "1 fault")
}

func TestSetup(t *testing.T) {
	h := newHost(t)
	h.run("setup", "discord").expect(0, "HANDPLAY_DISCORD_TOKEN")
	h.run("setup", "slack").expect(0, `"socket_mode_enabled": true`)
	h.withDiscord()
	h.set("HTTP_PUBLIC_URL", "https://bot.example.com")
	h.run("setup", "discord").expect(0, "oauth2/authorize?client_id=", "User Install is off", "integration_type=1")
	h.run("setup", "slack").expect(0, `"socket_mode_enabled": false`, "https://bot.example.com/slack/events")
	h.expectFiles()
}

func TestOnePlatformsFaultStopsOnlyThatPlatform(t *testing.T) {
	h := newHost(t)
	discord := h.withDiscord()
	slack, team := h.withSlack()
	h.set("SLACK_APP_TOKEN", slacktest.AppToken)
	p := discord.start()
	check(t, slack.WaitConnected(h.ctx))
	discord.fake.CloseSockets(4004)
	if p.await(`has stopped.* platform=discord .*Reset Token|msg=(stopping)`) != "" {
		t.Fatal("the whole process stopped")
	}

	h.askForHelp(team)
	p.get("/readyz").expect(http.StatusServiceUnavailable, "discord has stopped")
	p.get("/readyz?platform=slack").expect(http.StatusOK)
	p.get("/readyz?platform=slak").expect(http.StatusServiceUnavailable, "not served")
	p.get("/metrics").expect(http.StatusOK, `handplay_stopped{platform="discord"} 1`, `handplay_stopped{platform="slack"} 0`)
	p.stop().expect(0)
}

func TestTheProcessExitsOnceNoPlatformIsLeft(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer taken.Close()
	h := newHost(t)
	h.withDiscord()
	h.withSlack()
	h.set("DISCORD_TOKEN", "wrong")
	h.set("SLACK_SIGNING_SECRET", slacktest.SigningSecret)
	h.set("HTTP_LISTEN", taken.Addr().String())
	h.run("serve").expect(statusFailed, "discord.token", "http.listen")
}

func TestAQuarantineShowsInTheMetricsAndInDoctor(t *testing.T) {
	h := newHost(t)
	discord := h.withDiscord()
	p := discord.start()
	const paused = `handplay_paused{platform="discord",reason="quarantined"} `
	p.get("/metrics").expect(http.StatusOK, paused+"0")
	refusal := discord.fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Code: 20026, Route: discordtest.RouteCreateMessage})
	discord.alice.SendDM("help")
	check(t, refusal.Wait(h.ctx, 1))
	p.await("quarantined")
	p.get("/metrics").expect(http.StatusOK, paused+"1", `handplay_invalid_requests{platform="discord"} 1`)
	p.stop().expect(0)
	h.run("doctor").expect(statusFailed, "FAULT discord: the bot paused until", "appeal")
}

func TestDiscordsTermsAreToldAndAreNoFault(t *testing.T) {
	h := newHost(t)
	h.run("setup", "discord").expect(0, "privacy_url", "support_url", "Encryption at rest")
	h.withDiscord().start().stop().expect(0)
	h.run("setup", "discord").expect(0, "privacy_url", "support_url", "Encryption at rest")
	h.run("doctor").expect(0, "set privacy_url", "set support_url", "note  discord: User Install is off", "integration_type=1")
	h.set("PRIVACY_URL", "https://example.com/privacy")
	h.set("SUPPORT_URL", "https://example.com/support")
	h.run("doctor").expect(0).without("its terms")
}
