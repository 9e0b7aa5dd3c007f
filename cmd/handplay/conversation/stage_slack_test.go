package conversation

import (
	"cmp"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"

	"handplay/adapters/console"
	"handplay/adapters/loopback"
	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot"
	"handplay/bot/chat"
)

type slackStage struct {
	w        *world
	fake     *slacktest.Server
	real     *slack.Adapter
	teams    map[string]*slacktest.Workspace
	channels map[place]*slacktest.Channel
	// users are by server and handle, as each workspace has its own accounts.
	users    map[[2]string]*slacktest.User
	places   map[string]place
	handles  map[string]string
	messages map[string]slacktest.Message
	cursor   int
	last     *slacktest.Delivery
}

func newSlackStage(w *world) stage {
	fake, err := slacktest.New(slacktest.Options{Now: w.now})
	w.must(err)
	w.Cleanup(func() {
		for _, violation := range fake.Violations() {
			w.Errorf("violation: %s", violation)
		}
		fake.Close()
	})
	s := &slackStage{
		w: w, fake: fake, teams: map[string]*slacktest.Workspace{}, channels: map[place]*slacktest.Channel{},
		users: map[[2]string]*slacktest.User{}, places: map[string]place{}, handles: map[string]string{}, messages: map[string]slacktest.Message{},
	}
	s.channel()
	return s
}

func (s *slackStage) adapter(p *process) chat.Platform {
	s.w.must(s.fake.Wait(s.w.ctx, func() bool { return len(s.fake.Sockets()) == 0 }))
	config := slack.Config{AppToken: slacktest.AppToken, APIURL: s.fake.APIURL(), Dial: loopback.DialContext, Now: s.w.now, Log: p.log}
	if len(s.teams) > 1 {
		config.ClientID, config.ClientSecret, config.Vault = slacktest.ClientID, slacktest.ClientSecret, bot.Vault(p.records)
		config.PublicURL, config.EncryptionKey = "https://handplay.invalid/", strings.Repeat("k", 32)
	} else {
		config.BotToken = s.team().BotToken()
	}
	var err error
	s.real, err = slack.New(config)
	s.w.must(err)
	return s.real
}

func (s *slackStage) connect(p *process) { p.serve(s.real.Run, s.real.Ready) }

func (s *slackStage) team() *slacktest.Workspace {
	name := s.w.here.server
	if s.teams[name] == nil {
		s.teams[name] = s.fake.AddWorkspace(slacktest.WorkspaceOptions{Name: name})
		s.users[[2]string{name, "handplay"}] = s.teams[name].Bot
		if len(s.teams) > 1 {
			s.installEverywhere()
		}
	}
	return s.teams[name]
}

// installEverywhere starts again as an app for many workspaces, and installs it in each by OAuth.
func (s *slackStage) installEverywhere() {
	s.w.restart(0)
	for _, team := range s.teams {
		offer, done := httptest.NewRecorder(), httptest.NewRecorder()
		s.real.Handler().ServeHTTP(offer, httptest.NewRequest(http.MethodGet, "/slack/install", nil))
		back, err := team.Approve(offer.Header().Get("Location"))
		s.w.must(err)
		cookie, err := http.ParseSetCookie(offer.Header().Get("Set-Cookie"))
		s.w.must(err)
		request := httptest.NewRequest(http.MethodGet, back, nil)
		request.AddCookie(cookie)
		if s.real.Handler().ServeHTTP(done, request); done.Code != http.StatusOK {
			s.w.fail("the install failed: %s", done.Body)
		}
	}
}

func (s *slackStage) channel() *slacktest.Channel {
	if s.channels[s.w.here] == nil {
		s.addChannel(slacktest.Public)
	}
	return s.channels[s.w.here]
}

func (s *slackStage) addChannel(kind slacktest.ChannelKind) {
	added := s.team().AddChannel(s.w.here.channel, kind)
	s.channels[s.w.here], s.places[added.ID] = added, s.w.here
}

func (s *slackStage) user(who string) *slacktest.User {
	key, team := [2]string{s.w.here.server, who}, s.team()
	if s.users[key] == nil {
		persona := s.w.personas[who]
		s.users[key] = team.AddUser(slacktest.UserOptions{Name: who, DisplayName: persona.name, Bot: persona.bot, DMsFail: persona.dmsClosed, Admin: true})
		s.handles[s.users[key].ID] = who
	}
	return s.users[key]
}

func (s *slackStage) account(who string) string { return s.user(who).ID }

func (s *slackStage) say(who string, line console.Line) {
	user := s.user(who)
	line.Text = console.Mentions(line.Text).Expand(func(named chat.User) string {
		if named.Name == "everyone" {
			return "@everyone"
		}
		return "@" + s.user(named.Name).Name
	})
	switch {
	case line.Kind == console.Words:
		s.sent(user.SendDM(line.Text))
	case line.Direct:
		s.sent(user.Command(user.DM(), typed(line)))
	default:
		s.sent(user.Command(s.channel(), typed(line)))
	}
}

func (s *slackStage) press(who string, _ console.Line, on *message, button chat.Button) {
	s.sent(s.user(who).PressRaw(s.messages[on.key], slacktest.Button{Label: button.Label, ActionID: string(button.ID)}))
}

func (s *slackStage) sent(delivery *slacktest.Delivery) {
	s.w.must(delivery.Err())
	s.last = delivery
	s.w.process.nextInput()
}

func (s *slackStage) news() (shown []*message) {
	s.w.must(s.fake.WaitAcked(s.w.ctx))
	for _, change := range s.fake.Changes(s.cursor) {
		s.cursor = change.Cursor
		if change.Message.TS != "" && s.handles[change.Message.From] == "" {
			shown = append(shown, s.read(change))
		}
	}
	return shown
}

func (s *slackStage) read(change slacktest.Change) *message {
	sent := change.Message
	s.messages[sent.TS] = sent
	m := &message{
		key: sent.TS, place: s.places[sent.ChannelID], reader: s.handles[change.Audience], text: sent.Text, buttons: slackButtons(sent.Content),
		posted: change.Kind == slacktest.Created, deleted: change.Kind == slacktest.Deleted,
	}
	for _, file := range sent.Files {
		m.files = append(m.files, chat.File{Name: file.Name, Data: file.Data})
	}
	for _, id := range sent.Pings {
		m.pings = append(m.pings, cmp.Or(s.handles[id], id))
	}
	return m
}

func slackButtons(content slacktest.Content) (buttons []chat.Button) {
	for _, button := range content.Buttons {
		buttons = append(buttons, chat.Button{ID: chat.ButtonID(button.ActionID), Label: button.Label})
	}
	return buttons
}

func (s *slackStage) demote(who string)        { s.user(who).Admin = false }
func (s *slackStage) deleteMessage(m *message) { s.fake.DeleteMessage(m.key) }
func (s *slackStage) deleteChannel()           { s.channel().Delete() }
func (s *slackStage) denyPosting()             { s.channel().SetKind(slacktest.PrivateWithoutBot) }
func (s *slackStage) redeliver()               { s.sent(s.last.Retry()) }
func (s *slackStage) removeBot()               { s.sent(s.team().Uninstall()) }
func (s *slackStage) refusedCalls() int        { return len(s.fake.Refusals()) }

func (s *slackStage) outage() func() {
	return s.fake.Inject(slacktest.Fault{Effect: slacktest.ServerError, Times: math.MaxInt}).Release
}
