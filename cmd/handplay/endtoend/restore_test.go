//go:build unix

package endtoend

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

// savedMessage is a message that was on a fake when a fixture was written.
type savedMessage struct {
	Room, ID, Text string
	Buttons        []chat.Button
}

// world is a fixture's people and rooms, whose ids are the same in every run.
type world struct {
	*club
	people []*driver.Person
	rooms  []*driver.Room
}

// reopen puts a fixture's people and messages back on the fakes.
func (h *host) reopen(saved manifest) []*world {
	return []*world{h.restoreClub(h.withDiscord(), saved, h.restoreOnDiscord), h.restoreClub(h.withInstalledSlack(), saved, h.restoreOnSlack)}
}

func (h *host) restoreClub(c *club, saved manifest, restore func(*club, *driver.Room, savedMessage)) *world {
	old := saved.Clubs[c.Name()]
	c.clock.Hold(driver.Founding)
	defer c.clock.Release()
	w, rooms := &world{club: c, people: c.NewPeople(len(old.Accounts))}, map[string]*driver.Room{}
	for range old.Rooms {
		w.rooms = append(w.rooms, c.NewRoom(driver.Home))
	}
	if !slices.EqualFunc(w.people, old.Accounts, func(p *driver.Person, id store.UserID) bool { rooms[p.DM.ID] = p.DM; return p.Account == id }) ||
		!slices.EqualFunc(w.rooms, old.Rooms, func(r *driver.Room, id string) bool { rooms[r.ID] = r; return r.ID == id }) {
		h.t.Fatalf("the fake %s no longer hands out the ids that the fixture holds", c.Name())
	}
	for _, role := range old.Roles {
		guild := w.rooms[0].OnDiscord.Guild
		guild.SetRole(discordtest.Role{Name: discordtest.BotRole, Position: 5, Managed: true, Permissions: discordtest.ManageRoles})
		guild.SetRole(discordtest.Role{Name: role, Position: 1})
	}
	for _, m := range old.Messages {
		restore(c, rooms[m.Room], m)
		_, err := rooms[m.Room].AwaitMessage(h.ctx, 0, func(back driver.Message) bool { return back.ID == m.ID })
		must(h.t, err)
	}
	return w
}

func (h *host) restoreOnDiscord(c *club, in *driver.Room, m savedMessage) {
	number, err := strconv.ParseUint(m.ID, 10, 64)
	must(h.t, err)
	id, fake := discordtest.ID(number), c.discord().Fake
	// Ids count up within a millisecond, so those before this one are spent on accounts.
	const perMillisecond = 1 << 22
	c.clock.Hold(id.Time())
	for spent := id - id%perMillisecond - 1; spent < id-1; {
		if spent = fake.AddUser(discordtest.Profile{Username: "bystander"}).ID; spent >= id {
			h.t.Fatalf("the fake is past the id %s", id)
		}
	}
	type component struct {
		Type       int           `json:"type"`
		Style      int           `json:"style,omitempty"`
		Label      string        `json:"label,omitempty"`
		ID         chat.ButtonID `json:"custom_id,omitempty"`
		Components []component   `json:"components,omitempty"`
	}
	var post struct {
		Content string      `json:"content"`
		Rows    []component `json:"components,omitempty"`
	}
	post.Content = m.Text
	for buttons := range slices.Chunk(m.Buttons, 5) {
		row := component{Type: 1}
		for _, b := range buttons {
			row.Components = append(row.Components, component{Type: 2, Style: 1, Label: b.Label, ID: b.ID})
		}
		post.Rows = append(post.Rows, row)
	}
	header := http.Header{
		"Authorization": {"Bot " + fake.Token()}, "Content-Type": {"application/json"},
		"User-Agent": {"DiscordBot (https://example.com, 1)"},
	}
	status, answer, err := driver.Request(h.ctx, http.MethodPost, fake.APIURL()+"/v10/channels/"+in.ID+"/messages", header, encode(h.t, post))
	if must(h.t, err); status != http.StatusOK {
		h.t.Fatalf("the fake refused an old message: %s", answer)
	}
}

func (h *host) restoreOnSlack(c *club, in *driver.Room, m savedMessage) {
	micros, err := strconv.ParseInt(strings.Replace(m.ID, ".", "", 1), 10, 64)
	must(h.t, err)
	c.clock.Hold(time.UnixMicro(micros))
	plain := func(text string) *slackgo.TextBlockObject {
		return &slackgo.TextBlockObject{Type: slackgo.PlainTextType, Text: text}
	}
	blocks := []slackgo.Block{slackgo.NewSectionBlock(plain(m.Text), nil, nil)}
	for _, b := range m.Buttons {
		blocks = append(blocks, slackgo.NewActionBlock("", slackgo.NewButtonBlockElement(string(b.ID), "", plain(b.Label))))
	}
	must(h.t, c.slack().PostAsBot(h.ctx, in, "Handplay", []byte(encode(h.t, blocks))))
}
