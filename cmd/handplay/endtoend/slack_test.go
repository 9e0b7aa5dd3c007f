//go:build unix

package endtoend

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/slack/slacktest"
	"handplay/store"
)

type slack struct {
	fake     *slacktest.Server
	clock    *clock
	team     *slacktest.Workspace
	channels sync.Map // by id
}

func (h *host) withSlack() *club {
	s := &slack{clock: new(clock)}
	var err error
	s.fake, err = slacktest.New(slacktest.Options{Now: s.clock.now, NoRateLimits: true})
	must(h.t, err)
	h.t.Cleanup(s.fake.Close)
	s.team = s.fake.AddWorkspace(slacktest.WorkspaceOptions{Name: "acme"})
	h.settings["slack.api_url"] = s.fake.APIURL()
	h.settings["slack.bot_token"], h.settings["slack.app_token"] = s.team.BotToken(), slacktest.AppToken
	return h.open("slack", s, s.clock)
}

// withInstalledSlack configures the bot for many workspaces, whose tokens it keeps in the store.
func (h *host) withInstalledSlack() *club {
	c := h.withSlack()
	delete(h.settings, "slack.bot_token")
	maps.Copy(h.settings, settings{
		"slack.client_id": slacktest.ClientID, "slack.client_secret": slacktest.ClientSecret,
		"slack.encryption_key": "the-key-that-every-fixture-is-sealed-with",
		"http.listen":          "127.0.0.1:0", "http.public_url": "https://bot.example.com",
	})
	h.secrets = append(h.secrets, h.settings["slack.encryption_key"])
	return c
}

// install does what a browser does to add the app to the workspace.
func (s *slack) install(h *host, bot *process) {
	site := bot.address("taking requests")
	redirect, _ := h.send(http.MethodGet, site+"/slack/install", nil, "")
	back, err := s.team.Approve(redirect.Get("Location"))
	must(h.t, err)
	cookie, _, _ := strings.Cut(redirect.Get("Set-Cookie"), ";")
	h.send(http.MethodGet, site+strings.TrimPrefix(back, h.settings["http.public_url"]), http.Header{"Cookie": {cookie}}, "")
}

func (s *slack) keep(channel *slacktest.Channel) string {
	s.channels.Store(channel.ID, channel)
	return channel.ID
}

func (s *slack) account(user string) store.UserID { return store.UserID(s.team.ID + "/" + user) }

func (s *slack) addChannel(_ int, name string) string {
	return s.keep(s.team.AddChannel(name, slacktest.Public))
}

func (s *slack) addUser(p *person) string {
	p.onSlack = s.team.AddUser(slacktest.UserOptions{Name: p.name, Admin: true})
	p.account = s.account(p.onSlack.ID)
	return s.keep(p.onSlack.DM())
}

func (s *slack) run(by *person, in *room, c command) error {
	line := "/" + c.name
	for _, o := range c.options {
		if line += " " + o.text; o.person != nil {
			line += "@" + o.person.name
		}
	}
	channel, _ := s.channels.Load(in.id)
	return possible(by.onSlack.Command(channel.(*slacktest.Channel), line))
}

func (s *slack) press(by *person, on message, button string) error {
	return possible(by.onSlack.PressRaw(on.onSlack, slacktest.Button{ActionID: button}))
}

// possible lets an input be lost while the bot is away.
func possible(delivery *slacktest.Delivery) error {
	if err := delivery.Err(); errors.Is(err, slacktest.ErrImpossible) {
		return err
	}
	return nil
}

func (s *slack) write(by *person, text string) { by.onSlack.SendDM(text) }

func (s *slack) follow(ctx context.Context, see func(string, message)) {
	_, _ = s.fake.WaitFor(ctx, 0, func(change slacktest.Change) bool { // ends only with ctx
		if m := change.Message; m.From == s.team.Bot.ID && change.Kind != slacktest.Deleted {
			see(m.ChannelID, s.read(m))
		}
		return false
	})
}

func (s *slack) read(m slacktest.Message) message {
	read := message{ID: m.TS, Text: m.Text, onSlack: m}
	if m.OnlyFor != "" {
		read.onlyFor = s.account(m.OnlyFor)
	}
	for _, b := range m.Buttons {
		read.Buttons = append(read.Buttons, control{b.Label, b.ActionID})
	}
	return read
}

func (s *slack) restore(h *host, in *room, m message) {
	micros, err := strconv.ParseInt(strings.Replace(m.ID, ".", "", 1), 10, 64)
	must(h.t, err)
	s.clock.hold(time.UnixMicro(micros))
	defer s.clock.release()
	plain := func(text string) *slackgo.TextBlockObject {
		return &slackgo.TextBlockObject{Type: slackgo.PlainTextType, Text: text}
	}
	blocks := []slackgo.Block{slackgo.NewSectionBlock(plain(m.Text), nil, nil)}
	for _, c := range m.Buttons {
		blocks = append(blocks, slackgo.NewActionBlock("", slackgo.NewButtonBlockElement(c.ID, "", plain(c.Label))))
	}
	post := url.Values{"channel": {in.id}, "text": {"Handplay"}, "blocks": {encode(h.t, blocks)}}
	header := http.Header{"Authorization": {"Bearer " + s.team.BotToken()}, "Content-Type": {"application/x-www-form-urlencoded"}}
	h.send(http.MethodPost, s.fake.APIURL()+"chat.postMessage", header, post.Encode())
}

// awaitConnections cannot tell whose a socket is. A process opens a spare one, too.
func (s *slack) awaitConnections(ctx context.Context, processes int) error {
	return s.fake.Wait(ctx, func() bool {
		sockets := len(s.fake.Sockets())
		return processes <= sockets && sockets <= 2*processes
	})
}

func (s *slack) violations() (found []string) {
	for _, v := range s.fake.Violations() {
		if v.Code != "no_ack" {
			found = append(found, v.String())
		}
	}
	return found
}

func (s *slack) secrets() []string {
	site := strings.TrimSuffix(s.fake.APIURL(), "api/")
	return []string{s.team.BotToken(), slacktest.AppToken, slacktest.ClientSecret, slacktest.SigningSecret, site + "actions/", site + "commands/"}
}
