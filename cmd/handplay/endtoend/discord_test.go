//go:build unix

package endtoend

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"handplay/adapters/discord/discordtest"
	"handplay/store"
)

// guilds is how many servers the fake has. Of that many shards, each hears of one.
const guilds = 3

type discord struct {
	fake     *discordtest.Server
	clock    *clock
	guilds   [guilds]*discordtest.Guild
	channels sync.Map // by id
	names    sync.Map // by mention
	// tokenStart is how every interaction's token begins.
	tokenStart atomic.Pointer[string]
}

func (h *host) withDiscord() *club {
	d := &discord{clock: new(clock)}
	d.clock.hold(founding)
	defer d.clock.release()
	var err error
	d.fake, err = discordtest.Start(discordtest.Options{Now: d.clock.now, NoRateLimits: true, SessionStarts: 1 << 30})
	must(h.t, err)
	h.t.Cleanup(d.fake.Close)
	for i := range d.guilds {
		d.guilds[i] = d.fake.AddGuild(fmt.Sprint("Club ", i))
	}
	h.settings["discord.api_url"], h.settings["discord.token"] = d.fake.APIURL(), d.fake.Token()
	return h.open("discord", d, d.clock)
}

func (d *discord) keep(channel *discordtest.Channel) string {
	d.channels.Store(channel.ID.String(), channel)
	return channel.ID.String()
}

func (d *discord) addChannel(server int, name string) string {
	return d.keep(d.guilds[server].AddChannel(name))
}

func (d *discord) addUser(p *person) string {
	p.onDiscord = d.fake.AddUser(discordtest.Profile{Username: p.name})
	p.account = store.UserID(p.onDiscord.ID.String())
	d.names.Store("<@"+p.onDiscord.ID.String()+">", p.name)
	for _, guild := range d.guilds {
		guild.SetMember(p.onDiscord, discordtest.Member{Permissions: discordtest.ManageServer})
	}
	return d.keep(p.onDiscord.DM())
}

func (d *discord) run(by *person, in *room, c command) error {
	var args []discordtest.Argument
	for _, o := range c.options {
		if o.person != nil {
			args = append(args, discordtest.UserArg(o.name, o.person.onDiscord))
		} else {
			args = append(args, discordtest.Arg(o.name, o.text))
		}
	}
	channel, _ := d.channels.Load(in.id)
	return d.sent(by.onDiscord.Run(channel.(*discordtest.Channel), c.name, args...))
}

func (d *discord) press(by *person, on message, button string) error {
	return d.sent(by.onDiscord.PressID(on.onDiscord, button))
}

func (d *discord) sent(interaction *discordtest.Interaction, err error) error {
	if err == nil {
		d.tokenStart.Store(new(strings.TrimSuffix(interaction.Token(), interaction.ID.String())))
	}
	return err
}

func (d *discord) write(by *person, text string) { by.onDiscord.SendDM(text) }

var mention = regexp.MustCompile(`<@\d+>`)

func (d *discord) follow(ctx context.Context, see func(string, message)) {
	_, _ = d.fake.WaitFor(ctx, 0, func(change discordtest.Change) bool { // ends only with ctx
		if m := change.Message; m.Author == d.fake.Bot() && !m.Deleted {
			see(m.Channel.ID.String(), d.read(m))
		}
		return false
	})
}

func (d *discord) read(m discordtest.Message) message {
	text := mention.ReplaceAllStringFunc(m.Text(), func(mention string) string {
		name, _ := d.names.Load(mention)
		return fmt.Sprint("@", name)
	})
	read := message{ID: m.ID.String(), Text: strings.ReplaceAll(text, "**", ""), onDiscord: m}
	if m.Ephemeral() {
		read.onlyFor = store.UserID(m.OnlyFor.ID.String())
	}
	for _, b := range m.Buttons() {
		if !b.Disabled {
			read.Buttons = append(read.Buttons, control{b.Label, b.CustomID})
		}
	}
	return read
}

func (d *discord) restore(h *host, in *room, m message) {
	number, err := strconv.ParseUint(m.ID, 10, 64)
	must(h.t, err)
	id := discordtest.ID(number)
	defer d.clock.release()
	// Ids count up within a millisecond, so those before this one are spent on accounts.
	const perMillisecond = 1 << 22
	d.clock.hold(id.Time())
	for spent := id - id%perMillisecond - 1; spent < id-1; {
		if spent = d.fake.AddUser(discordtest.Profile{Username: "bystander"}).ID; spent >= id {
			h.t.Fatalf("the fake is past the id %s", id)
		}
	}
	type component struct {
		Type       int         `json:"type"`
		Style      int         `json:"style,omitempty"`
		Label      string      `json:"label,omitempty"`
		ID         string      `json:"custom_id,omitempty"`
		Components []component `json:"components,omitempty"`
	}
	var post struct {
		Content string      `json:"content"`
		Rows    []component `json:"components,omitempty"`
	}
	post.Content = m.Text
	for i, c := range m.Buttons {
		if i%5 == 0 {
			post.Rows = append(post.Rows, component{Type: 1})
		}
		row := &post.Rows[i/5]
		row.Components = append(row.Components, component{Type: 2, Style: 1, Label: c.Label, ID: c.ID})
	}
	header := http.Header{
		"Authorization": {"Bot " + d.fake.Token()}, "Content-Type": {"application/json"},
		"User-Agent": {"DiscordBot (https://example.com, 1)"},
	}
	h.send(http.MethodPost, d.fake.APIURL()+"/v10/channels/"+in.id+"/messages", header, encode(h.t, post))
}

func (d *discord) awaitConnections(ctx context.Context, processes int) error {
	return d.fake.WaitUntil(ctx, func() bool {
		return d.fake.Sessions() == processes && (processes == 0 || len(d.fake.Commands()) > 0)
	})
}

func (d *discord) violations() (found []string) {
	const unknownInteraction = 10062
	for _, v := range d.fake.Violations() {
		if v.Code != unknownInteraction {
			found = append(found, v.String())
		}
	}
	return found
}

func (d *discord) secrets() []string {
	if start := d.tokenStart.Load(); start != nil {
		return []string{d.fake.Token(), *start}
	}
	return []string{d.fake.Token()}
}
