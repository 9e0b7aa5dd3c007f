package driver

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"handplay/adapters/console"
	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
	"handplay/bot/rules"
	"handplay/cmd/internal/catalog"
	"handplay/games"
	"handplay/store"
)

// Discord drives the fake Discord, where everyone is on every server.
type Discord struct {
	*directory
	Fake   *discordtest.Server
	guilds map[string]*discordtest.Guild
	// members holds those who differ from the usual admin, by server and handle.
	members map[[2]string]discordtest.Member
	latest  atomic.Pointer[discordtest.Interaction]
}

// NewDiscord starts a fake.
func NewDiscord(options discordtest.Options) (*Discord, error) {
	fake, err := discordtest.Start(options)
	if err != nil {
		return nil, err
	}
	d := &Discord{directory: newDirectory(), Fake: fake, guilds: map[string]*discordtest.Guild{}, members: map[[2]string]discordtest.Member{}}
	d.keepPerson("", fake.Bot().ID.String(), &Person{Handle: botHandle, OnDiscord: fake.Bot(), DM: &Room{}})
	return d, nil
}

const botHandle = "handplay"

func (d *Discord) Name() store.Platform { return "discord" }
func (d *Discord) Close()               { d.Fake.Close() }

func (d *Discord) Settings(string) Settings {
	return Settings{"discord.api_url": d.Fake.APIURL(), "discord.token": d.Fake.Token()}
}

func (d *Discord) guild(name string) *discordtest.Guild {
	if d.guilds[name] == nil {
		d.guilds[name] = d.Fake.AddGuild(name)
		for _, p := range d.people {
			promote(p.OnDiscord, d.guilds[name])
		}
	}
	return d.guilds[name]
}

var admin = discordtest.Member{Permissions: discordtest.ManageServer}

func promote(user *discordtest.User, in *discordtest.Guild) {
	if !user.Bot {
		in.SetMember(user, admin)
	}
}

// ChangeMember changes what a person is on one server.
func (d *Discord) ChangeMember(server string, p *Person, change func(*discordtest.Member)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	member, changed := d.members[[2]string{server, p.Handle}]
	if !changed {
		member = admin
	}
	change(&member)
	d.members[[2]string{server, p.Handle}] = member
	d.guild(server).SetMember(p.OnDiscord, member)
}

func (d *Discord) Server(name string) store.ServerKey {
	d.mu.Lock()
	defer d.mu.Unlock()
	return store.ServerKey{Platform: d.Name(), ID: store.ServerID(d.guild(name).ID.String())}
}

func (d *Discord) Room(server, name string) *Room {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r := d.rooms[[2]string{server, name}]; r != nil {
		return r
	}
	return d.keepRoom(discordRoom(server, d.guild(server).AddChannel(name)))
}

// Thread is Room for one that, if it is new, is a thread of another.
func (d *Discord) Thread(parent *Room, name string) *Room {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r := d.rooms[[2]string{parent.Server, name}]; r != nil {
		return r
	}
	return d.keepRoom(discordRoom(parent.Server, parent.OnDiscord.AddThread(name)))
}

// PrivateChannel makes a DM or a group DM without the bot. It is a Room of no server.
func (d *Discord) PrivateChannel(people ...*Person) *Room {
	d.mu.Lock()
	defer d.mu.Unlock()
	var users []*discordtest.User
	for _, p := range people {
		users = append(users, p.OnDiscord)
	}
	r := discordRoom("", d.Fake.AddPrivateChannel(users...))
	r.Name = r.ID
	return d.keepRoom(r)
}

// AddServerWithoutBot must come before that server's first use.
func (d *Discord) AddServerWithoutBot(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.guilds[name] = d.Fake.AddGuildWithoutBot(name)
}

func discordRoom(server string, channel *discordtest.Channel) *Room {
	return &Room{ID: channel.ID.String(), Server: server, Name: channel.Name, OnDiscord: channel}
}

func (d *Discord) Person(_, handle string) *Person {
	d.mu.Lock()
	defer d.mu.Unlock()
	if p := d.people[[2]string{"", handle}]; p != nil {
		return p
	}
	persona := d.personas[handle]
	user := d.Fake.AddUser(discordtest.Profile{Username: handle, GlobalName: persona.Name, Locale: persona.Locale, Bot: persona.Bot})
	user.SetDMsClosed(persona.DMsClosed)
	for _, guild := range d.guilds {
		promote(user, guild)
	}
	id := user.ID.String()
	return d.keepPerson("", id, &Person{Handle: handle, Account: store.UserID(id), OnDiscord: user, DM: discordRoom("", user.DM())})
}

// Markup spells each @handle as Discord's client does.
func (d *Discord) Markup(text string) string { return d.markup(console.Mentions(text)) }

func (d *Discord) markup(text chat.Text) string {
	return text.Expand(func(user chat.User) string { return "<@" + d.Person("", user.Name).OnDiscord.ID.String() + ">" })
}

func (d *Discord) Run(by *Person, in *Room, line string) (Input, error) {
	root, words, _ := strings.Cut(line[1:], " ")
	command, mistake := chat.CommandLine{Root: chat.Root(root), Text: console.Mentions(words)}.Parse(fitsOption)
	if mistake != nil {
		return Input{}, fmt.Errorf("no Discord client would send %q", line)
	}
	_, spec, _ := chat.Spec(command.Name)
	var args []discordtest.Argument
	for _, option := range spec.Options {
		if value, given := command.Args[option.Name]; given {
			args = append(args, discordtest.Arg(string(option.Name), d.markup(value)))
		}
		for i, named := range command.Users[:min(option.People, len(command.Users))] {
			slot := string(option.Name)
			if i > 0 {
				slot += strconv.Itoa(i + 1)
			}
			args = append(args, discordtest.UserArg(slot, d.Person("", named.Name).OnDiscord))
		}
	}
	return d.Sent(by.OnDiscord.Run(in.OnDiscord, root+" "+string(command.Name), args...))
}

// fitsOption stands for the person who knows which of Discord's named options each word belongs in.
func fitsOption(option chat.OptionName, words string) bool {
	switch option {
	case chat.OptGame:
		_, err := catalog.Games.Find(words)
		return err == nil || games.ID(words) == rules.All
	case chat.OptRule:
		return slices.ContainsFunc(catalog.Games, func(game games.Game) bool {
			_, err := games.FindRule(rules.ForEvent(game), words)
			return err == nil
		})
	case chat.OptLanguage:
		_, err := rules.Language.Parse(words)
		return err == nil
	case chat.OptSeason:
		_, err := strconv.Atoi(words)
		return err == nil
	default:
		return false
	}
}

func (d *Discord) Press(by *Person, on Message, id chat.ButtonID) (Input, error) {
	return d.Sent(by.OnDiscord.PressID(on.OnDiscord, string(id)))
}

func (d *Discord) Type(by *Person, text string) (Input, error) {
	sent := by.OnDiscord.SendDM(d.Markup(text))
	return Input{Redeliver: func() error { d.Fake.Redeliver(sent); return nil }}, nil
}

// Sent takes what one of the fake's own actions returns.
func (d *Discord) Sent(interaction *discordtest.Interaction, err error) (Input, error) {
	if err != nil {
		return Input{}, err
	}
	d.latest.Store(interaction)
	return Input{
		Acknowledged: func(ctx context.Context) (time.Duration, error) {
			answer, err := interaction.Wait(ctx)
			return answer.Latency, err
		},
		Redeliver: func() error { interaction.Redeliver(); return nil },
	}, nil
}

// Secrets lists the token, and how every interaction's token begins.
func (d *Discord) Secrets() []string {
	if sent := d.latest.Load(); sent != nil {
		return []string{d.Fake.Token(), strings.TrimSuffix(sent.Token(), sent.ID.String())}
	}
	return []string{d.Fake.Token()}
}

func (d *Discord) AwaitConnections(ctx context.Context, processes int) error {
	return d.Fake.WaitUntil(ctx, func() bool {
		return d.Fake.Sessions() == processes && (processes == 0 || len(d.Fake.Commands()) > 0)
	})
}

func (d *Discord) Violations() []Problem { return discordProblems(d.Fake.Violations()) }
func (d *Discord) Refusals() []Problem   { return discordProblems(d.Fake.Refusals()) }

func discordProblems(refusals []discordtest.Refusal) (problems []Problem) {
	const unknownInteraction = 10062
	for _, r := range refusals {
		problems = append(problems, Problem{r.String(), r.Code == unknownInteraction})
	}
	return problems
}
