package conversation

import (
	"math"
	"slices"
	"strings"
	"time"

	"handplay/adapters/console"
	"handplay/adapters/loopback"
	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
)

type slackStage struct {
	*fakeStage
	*driver.Slack
	real      *slack.Adapter
	servers   []string
	installed []string // those that have been through OAuth
}

func newSlackStage(w *world) stage {
	// Of the two answers that Slack might give for a deleted message, ok is the harder for the bot.
	people, err := driver.NewSlack(slacktest.Options{Now: w.platformNow, OKForDeleted: true})
	w.must(err)
	s := &slackStage{fakeStage: newFakeStage(w, people), Slack: people, servers: []string{w.here.server}}
	s.room = func() *driver.Room {
		if !slices.Contains(s.servers, w.here.server) {
			s.installEverywhere()
		}
		return s.Room(w.here.server, w.here.channel)
	}
	return s
}

func (s *slackStage) adapter(p *process) chat.Platform {
	s.w.must(s.AwaitConnections(s.w.ctx, 0))
	config := slack.Config{AppToken: slacktest.AppToken, APIURL: s.Fake.APIURL(), Dial: loopback.DialContext, Now: s.w.now, Log: p.log}
	config.PongTimeout = 2 * time.Second // a script with a silent socket waits this out
	if len(s.servers) > 1 {
		config.ClientID, config.ClientSecret, config.Vault = slacktest.ClientID, slacktest.ClientSecret, bot.Vault(p.records)
		config.PublicURL, config.EncryptionKey = "https://handplay.invalid/", strings.Repeat("k", 32)
	} else {
		config.BotToken = s.Team(s.servers[0]).BotToken()
	}
	var err error
	s.real, err = slack.New(config)
	s.w.must(err)
	return s.real
}

func (s *slackStage) connect(p *process) { p.serve(s.real.Run, s.real.Ready) }

// installEverywhere starts again as an app for many workspaces, and installs it in each by OAuth.
func (s *slackStage) installEverywhere() {
	s.servers = append(s.servers, s.w.here.server)
	s.w.restart(0)
	for _, server := range s.servers {
		if !slices.Contains(s.installed, server) {
			s.installed = append(s.installed, server)
			s.w.must(s.Install(server, s.real.Handler()))
			s.w.process.nextInput() // Joined
		}
	}
}

func (s *slackStage) channel() *slacktest.Channel     { return s.room().OnSlack }
func (s *slackStage) user(who string) *slacktest.User { return s.person(who).OnSlack }
func (s *slackStage) account(who string) string       { return s.user(who).ID }

// say and press lose what is sent into a silent socket.
func (s *slackStage) say(who string, line console.Line) {
	if !s.silent {
		s.fakeStage.say(who, line)
	}
}

func (s *slackStage) press(who string, line console.Line, on *message, button chat.Button) {
	if !s.silent {
		s.fakeStage.press(who, line, on, button)
	}
}

func (s *slackStage) news() []*message {
	if !s.silent {
		s.w.must(s.Fake.WaitAcked(s.w.ctx))
	}
	return s.fakeStage.news()
}

func (s *slackStage) demote(who string)         { s.user(who).SetAdmin(false) }
func (s *slackStage) nickname(who, name string) { s.user(who).DisplayName = name }
func (s *slackStage) absent(who string)         { s.user(who).Deactivated = true }
func (s *slackStage) deleteMessage(m *message)  { s.Fake.DeleteMessage(m.key) }
func (s *slackStage) deleteChannel()            { s.channel().Delete() }
func (s *slackStage) archiveChannel()           { s.channel().Archive() }
func (s *slackStage) removeBot()                { s.sent(s.Sent(s.Team(s.w.here.server).Uninstall())) }
func (s *slackStage) redeliver()                { s.sent(s.last, s.last.Redeliver()) }

// denyPosting has a public channel refuse the bot until it is invited, as without the scope chat:write.public.
func (s *slackStage) denyPosting() {
	channel := s.channel().ID
	s.Fake.Inject(slacktest.Fault{
		Effect: slacktest.Refuse, Method: "chat.postMessage", Code: "not_in_channel", Times: math.MaxInt,
		Match: func(call slacktest.Call) bool { return call.Channel == channel },
	})
}

func (s *slackStage) refuseEdit(codes []string) {
	if codes = slices.DeleteFunc(codes, isNumber); len(codes) == 0 {
		s.w.fail("that names no error of Slack's")
	}
	s.Fake.Inject(slacktest.Fault{Effect: slacktest.Refuse, Method: "chat.update", Code: codes[0]})
}

func (s *slackStage) editDM(who, text string) {
	user := s.user(who)
	written := slices.DeleteFunc(user.DMs(), func(m slacktest.Message) bool { return m.From != user.ID })
	if len(written) == 0 {
		s.w.fail("%s has typed no DM", who)
	}
	s.sent(s.Sent(user.EditDM(written[len(written)-1], s.Markup(s.person(who), text))))
}

func (s *slackStage) outage() func() {
	return s.Fake.Inject(slacktest.Fault{Effect: slacktest.ServerError, Times: math.MaxInt}).Release
}

func (s *slackStage) silence() func() {
	s.silent = true
	redials := s.Fake.Inject(slacktest.Fault{Effect: slacktest.Hold, Method: "apps.connections.open", Times: math.MaxInt})
	s.Fake.SilenceSockets()
	return func() {
		s.silent = false
		silenced := s.Fake.Sockets()
		s.Fake.DropSockets()
		redials.Release()
		s.w.must(s.Fake.WaitConnected(s.w.ctx, silenced...))
		s.w.process.awaitReady(s.real.Ready)
	}
}

// stray posts a message again, as a bot does that was killed before it could note the first.
func (s *slackStage) stray(of *message) *message {
	s.w.must(s.PostAsBot(s.w.ctx, of.sent.Room, of.sent.OnSlack.Fallback, of.sent.OnSlack.Blocks))
	copied := s.news()[0]
	copied.isStray, copied.posted = true, false
	return copied
}
