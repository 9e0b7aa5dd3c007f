package driver

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"time"

	"handplay/adapters/console"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
	"handplay/store"
)

// Slack drives the fake Slack, where each server is a workspace with accounts of its own.
type Slack struct {
	*directory
	Fake  *slacktest.Server
	teams map[string]*slacktest.Workspace
}

// NewSlack starts a fake.
func NewSlack(options slacktest.Options) (*Slack, error) {
	fake, err := slacktest.New(options)
	return &Slack{newDirectory(), fake, map[string]*slacktest.Workspace{}}, err
}

func (s *Slack) Name() store.Platform { return "slack" }
func (s *Slack) Close()               { s.Fake.Close() }

func (s *Slack) Settings(server string) Settings {
	return Settings{"slack.api_url": s.Fake.APIURL(), "slack.app_token": slacktest.AppToken, "slack.bot_token": s.Team(server).BotToken()}
}

// Team returns a server's workspace.
func (s *Slack) Team(server string) *slacktest.Workspace {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.teams[server] == nil {
		s.teams[server] = s.Fake.AddWorkspace(slacktest.WorkspaceOptions{Name: server})
		s.people[[2]string{server, botHandle}] = &Person{Handle: botHandle, OnSlack: s.teams[server].Bot}
	}
	return s.teams[server]
}

func (s *Slack) Server(name string) store.ServerKey {
	return store.ServerKey{Platform: s.Name(), ID: store.ServerID(s.Team(name).ID)}
}

// Install does what a browser does to add the app to a workspace.
func (s *Slack) Install(server string, site http.Handler) error {
	offer, done := httptest.NewRecorder(), httptest.NewRecorder()
	site.ServeHTTP(offer, httptest.NewRequest(http.MethodGet, "/slack/install", nil))
	back, err := s.Team(server).Approve(offer.Header().Get("Location"))
	if err != nil {
		return err
	}
	request := httptest.NewRequest(http.MethodGet, back, nil)
	cookie, _, _ := strings.Cut(offer.Header().Get("Set-Cookie"), ";")
	request.Header.Set("Cookie", cookie)
	if site.ServeHTTP(done, request); done.Code != http.StatusOK {
		return fmt.Errorf("the install failed: %s", done.Body)
	}
	return nil
}

func (s *Slack) Room(server, name string) *Room { return s.RoomOfKind(server, name, slacktest.Public) }

// RoomOfKind is Room for a channel that, if it is new, may not be a public one.
func (s *Slack) RoomOfKind(server, name string, kind slacktest.ChannelKind) *Room {
	team := s.Team(server)
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.rooms[[2]string{server, name}]; r != nil {
		return r
	}
	channel := team.AddChannel(name, kind)
	return s.keepRoom(&Room{ID: channel.ID, Server: server, Name: name, OnSlack: channel})
}

func (s *Slack) Person(server, handle string) *Person {
	team := s.Team(server)
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.people[[2]string{server, handle}]; p != nil {
		return p
	}
	persona := s.personas[handle]
	user := team.AddUser(slacktest.UserOptions{Name: handle, DisplayName: persona.Name, Locale: persona.Locale, Bot: persona.Bot, DMsFail: persona.DMsClosed, Admin: true})
	dm := &Room{ID: user.DM().ID, Server: server, OnSlack: user.DM()}
	return s.keepPerson(server, user.ID, &Person{Handle: handle, Account: store.UserID(team.ID + "/" + user.ID), OnSlack: user, DM: dm})
}

// Markup makes sure that each @handle is someone in the sender's workspace.
func (s *Slack) Markup(by *Person, text string) string {
	return console.Mentions(text).Expand(func(named chat.User) string {
		if named.Name == "everyone" {
			return "@everyone"
		}
		return "@" + s.Person(by.DM.Server, named.Name).OnSlack.Name
	})
}

func (s *Slack) Run(by *Person, in *Room, line string) (Input, error) {
	return s.Sent(by.OnSlack.Command(in.OnSlack, s.Markup(by, line)))
}

func (s *Slack) Press(by *Person, on Message, id chat.ButtonID) (Input, error) {
	return s.Sent(by.OnSlack.PressRaw(on.OnSlack, slacktest.Button{ActionID: string(id)}))
}

func (s *Slack) Type(by *Person, text string) (Input, error) {
	return s.Sent(by.OnSlack.SendDM(s.Markup(by, text)))
}

// Sent takes what one of the fake's own actions returns.
func (s *Slack) Sent(delivery *slacktest.Delivery) (Input, error) {
	return Input{
		Acknowledged: func(ctx context.Context) (time.Duration, error) {
			ack, err := delivery.WaitAck(ctx)
			return ack.Latency, err
		},
		Redeliver: func() error { return delivery.Retry().Err() },
	}, delivery.Err()
}

func (s *Slack) Since(cursor int) (shown []Message, next int) {
	for _, change := range s.Fake.Changes(cursor) {
		cursor = change.Cursor
		s.read(change, func(m Message) { shown = append(shown, m) })
	}
	return shown, cursor
}

func (s *Slack) Follow(ctx context.Context, see func(Message)) {
	_, _ = s.Fake.WaitFor(ctx, 0, func(change slacktest.Change) bool { // ends only with ctx or the fake
		s.read(change, see)
		return false
	})
}

// read passes on a change, if it is to a message from the bot.
func (s *Slack) read(change slacktest.Change, see func(Message)) {
	sent := change.Message
	m := Message{
		ID: sent.TS, Text: sent.Text, Buttons: SlackButtons(sent.Content),
		Posted: change.Kind == slacktest.Created, Deleted: change.Kind == slacktest.Deleted, Seen: time.Now(), OnSlack: sent, InThread: sent.ThreadTS != "",
	}
	for _, file := range sent.Files {
		m.Files = append(m.Files, chat.File{Name: file.Name, Data: file.Data})
	}
	s.mu.Lock()
	m.Room, m.OnlyFor = s.roomsByID[sent.ChannelID], s.peopleByID[sent.OnlyFor]
	for _, menu := range sent.Menus {
		m.Menus = append(m.Menus, s.readMenu(menu))
	}
	for _, id := range sent.Pings {
		if p := s.peopleByID[id]; p != nil {
			id = p.Handle
		}
		m.Pings = append(m.Pings, id)
	}
	byBot := sent.TS != "" && s.peopleByID[sent.From] == nil
	s.mu.Unlock()
	if byBot {
		see(m)
	}
}

// SlackButtons lists the buttons of a message or a view.
func SlackButtons(content slacktest.Content) (buttons []chat.Button) {
	for _, b := range content.Buttons {
		buttons = append(buttons, chat.Button{ID: chat.ButtonID(b.ActionID), Label: b.Label})
	}
	return buttons
}

// PostAsBot posts a message that the running bot knows nothing of.
func (s *Slack) PostAsBot(ctx context.Context, in *Room, text string, blocks []byte) error {
	post := url.Values{"channel": {in.ID}, "text": {text}, "blocks": {string(blocks)}}
	header := http.Header{"Authorization": {"Bearer " + s.Team(in.Server).BotToken()}, "Content-Type": {"application/x-www-form-urlencoded"}}
	_, _, err := Request(ctx, http.MethodPost, s.Fake.APIURL()+"chat.postMessage", header, post.Encode())
	return err
}

// Secrets lists the app's credentials, and how every response URL begins.
func (s *Slack) Secrets(server string) []string {
	site := strings.TrimSuffix(s.Fake.APIURL(), "api/")
	return []string{s.Team(server).BotToken(), slacktest.AppToken, slacktest.ClientSecret, slacktest.SigningSecret, site + "actions/", site + "commands/"}
}

// AwaitConnections cannot tell whose a socket is. A process opens a spare one, too.
func (s *Slack) AwaitConnections(ctx context.Context, processes int) error {
	return s.Fake.Wait(ctx, func() bool {
		sockets := len(s.Fake.Sockets())
		return processes <= sockets && sockets <= 2*processes
	})
}

func (s *Slack) Violations() []Problem { return slackProblems(s.Fake.Violations()) }

// Refusals leaves out chat.getPermalink, whose refusal is how the bot looks a channel up.
func (s *Slack) Refusals() []Problem {
	return slackProblems(slices.DeleteFunc(s.Fake.Refusals(), func(p slacktest.Problem) bool { return p.Method == "chat.getPermalink" }))
}

func slackProblems(found []slacktest.Problem) (problems []Problem) {
	for _, p := range found {
		problems = append(problems, Problem{p.String(), p.Code == "no_ack"})
	}
	return problems
}
