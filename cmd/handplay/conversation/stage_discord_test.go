package conversation

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"handplay/adapters/console"
	"handplay/adapters/discord"
	"handplay/adapters/discord/discordtest"
	"handplay/adapters/loopback"
	"handplay/bot/chat"
	"handplay/bot/house"
	"handplay/games"
)

type discordStage struct {
	w        *world
	fake     *discordtest.Server
	real     *discord.Adapter
	guilds   map[string]*discordtest.Guild
	channels map[place]*discordtest.Channel
	users    map[string]*discordtest.User
	// shownAs gives what Discord's client puts in place of a mention.
	shownAs  map[string]string
	messages map[string]discordtest.Message
	cursor   int
	// awaited holds the interactions whose answers are still to be checked.
	awaited []*discordtest.Interaction
	again   func()
}

func newDiscordStage(w *world) stage {
	options := discordtest.Options{Now: w.now, NoRateLimits: true}
	if specs := os.Getenv("HANDPLAY_SPECS"); specs != "" {
		options.SpecPath = filepath.Join(specs, "discord-openapi.json")
	}
	fake, err := discordtest.Start(options)
	w.must(err)
	w.Cleanup(func() {
		for _, violation := range fake.Violations() {
			w.Errorf("violation: %s", violation)
		}
		fake.Close()
	})
	s := &discordStage{
		w: w, fake: fake, guilds: map[string]*discordtest.Guild{}, channels: map[place]*discordtest.Channel{},
		users: map[string]*discordtest.User{"handplay": fake.Bot()}, shownAs: map[string]string{}, messages: map[string]discordtest.Message{},
	}
	s.channel()
	return s
}

func (s *discordStage) adapter(p *process) chat.Platform {
	s.w.must(s.fake.WaitUntil(s.w.ctx, func() bool { return s.fake.Sessions() == 0 }))
	var err error
	s.real, err = discord.New(discord.Config{
		Token: s.fake.Token(), APIURL: s.fake.APIURL(), Dial: loopback.DialContext, RequestsPerSecond: 1_000_000, Now: s.w.now, Log: p.log,
	})
	s.w.must(err)
	return s.real
}

func (s *discordStage) connect(p *process) {
	p.serve(s.real.Run, s.real.Ready)
	s.w.must(s.fake.WaitCommands(s.w.ctx))
}

func (s *discordStage) channel() *discordtest.Channel {
	here := s.w.here
	if s.guilds[here.server] == nil {
		s.guilds[here.server] = s.fake.AddGuild(here.server)
		for _, user := range s.users {
			s.promote(user, s.guilds[here.server])
		}
	}
	if s.channels[here] == nil {
		s.channels[here] = s.guilds[here.server].AddChannel(here.channel)
		s.shownAs["<#"+s.channels[here].ID.String()+">"] = "#" + here.channel
	}
	return s.channels[here]
}

func (s *discordStage) promote(user *discordtest.User, in *discordtest.Guild) {
	if !user.Bot {
		in.SetMember(user, discordtest.Member{Permissions: discordtest.ManageServer})
	}
}

func (s *discordStage) user(who string) *discordtest.User {
	if s.users[who] == nil {
		persona := s.w.personas[who]
		user := s.fake.AddUser(discordtest.Profile{Username: who, GlobalName: persona.name, Bot: persona.bot})
		user.SetDMsClosed(persona.dmsClosed)
		for _, guild := range s.guilds {
			s.promote(user, guild)
		}
		s.users[who], s.shownAs["<@"+user.ID.String()+">"] = user, "@"+cmp.Or(persona.name, who)
	}
	return s.users[who]
}

func (s *discordStage) account(who string) string { return s.user(who).ID.String() }

func (s *discordStage) markup(text chat.Text) string {
	return text.Expand(func(user chat.User) string { return "<@" + s.account(user.Name) + ">" })
}

func (s *discordStage) say(who string, line console.Line) {
	user, text := s.user(who), console.Mentions(line.Text)
	if line.Kind == console.Words {
		sent := user.SendDM(s.markup(text))
		s.again = func() { s.fake.Redeliver(sent) }
		s.w.process.nextInput()
		return
	}
	command, mistake := chat.CommandLine{Root: line.Root, Text: text}.Parse(fitsOption)
	if mistake != nil {
		s.w.fail("Discord's client would not send that")
	}
	_, spec, _ := chat.Spec(command.Name)
	var args []discordtest.Argument
	for _, option := range spec.Options {
		if value, given := command.Args[option.Name]; given {
			args = append(args, discordtest.Arg(string(option.Name), s.markup(value)))
		}
		for i, named := range command.Users[:min(option.People, len(command.Users))] {
			slot := string(option.Name)
			if i > 0 {
				slot += strconv.Itoa(i + 1)
			}
			args = append(args, discordtest.UserArg(slot, s.user(named.Name)))
		}
	}
	channel := s.channel()
	if line.Direct {
		channel = user.DM()
	}
	s.sent(user.RunOverridden(channel, string(line.Root)+" "+string(command.Name), args...))
}

// fitsOption stands for the person who knows which of Discord's named options each word belongs in.
func fitsOption(option chat.OptionName, words string) bool {
	switch option {
	case chat.OptGame:
		_, err := catalog.Find(words)
		return err == nil || games.ID(words) == house.All
	case chat.OptSeason:
		_, err := strconv.Atoi(words)
		return err == nil
	default:
		return false
	}
}

func (s *discordStage) press(who string, _ console.Line, on *message, button chat.Button) {
	s.sent(s.user(who).PressID(s.messages[on.key], string(button.ID)))
}

func (s *discordStage) sent(interaction *discordtest.Interaction, err error) {
	s.w.must(err)
	s.awaited, s.again = append(s.awaited, interaction), interaction.Redeliver
	s.w.process.nextInput()
}

func (s *discordStage) news() (shown []*message) {
	for _, interaction := range s.awaited {
		_, err := interaction.Wait(s.w.ctx)
		s.w.must(err)
	}
	s.awaited = nil
	for _, change := range s.fake.Changes(s.cursor) {
		if s.cursor = change.Next; change.Message.Author == s.fake.Bot() {
			shown = append(shown, s.read(change))
		}
	}
	return shown
}

// discordMarkup finds what a client does not show as written.
var discordMarkup = regexp.MustCompile("(?m)\\\\\\pP|\\\\\\pS|```\n?|`[^`\n]+`|<[@#]\\d+>|<t:\\d+:\\w>|\\[[^]\n]*\\]\\([^)]*\\)|\\*+|__|~~|\\|\\||^-# |\u200b|\n\n")

func (s *discordStage) read(change discordtest.Change) *message {
	sent := change.Message
	m := &message{key: sent.ID.String(), posted: change.Kind == discordtest.Created, deleted: change.Kind == discordtest.Deleted}
	s.messages[m.key] = sent
	if sent.OnlyFor != nil {
		m.reader = sent.OnlyFor.Username
	}
	if sent.Channel.Guild != nil {
		m.place = place{sent.Channel.Guild.Name, sent.Channel.Name}
	}
	m.text = discordMarkup.ReplaceAllStringFunc(sent.Text(), s.unmark)
	for _, button := range sent.Buttons() {
		m.buttons = append(m.buttons, chat.Button{ID: chat.ButtonID(button.CustomID), Label: button.Caption(), Disabled: button.Disabled})
	}
	for _, file := range sent.Attachments {
		m.files = append(m.files, chat.File{Name: file.Filename, Data: file.Data})
	}
	for _, user := range sent.Pings.Users {
		m.pings = append(m.pings, user.Username)
	}
	if sent.Pings.Everyone || len(sent.Pings.Roles) > 0 {
		m.pings = append(m.pings, "everyone")
	}
	return m
}

func (s *discordStage) unmark(found string) string {
	switch found[0] {
	case '\\', '\n':
		return found[1:]
	case '`':
		return strings.Trim(found, "`\n")
	case '[':
		return found[1:strings.Index(found, "]")]
	case '<':
		if found[1] == 't' {
			return "(time)"
		}
		return cmp.Or(s.shownAs[found], found)
	}
	return ""
}

func (s *discordStage) demote(who string) {
	s.channel().Guild.SetMember(s.user(who), discordtest.Member{})
}
func (s *discordStage) deleteMessage(m *message) { s.fake.DeleteMessage(s.messages[m.key]) }
func (s *discordStage) deleteChannel()           { s.channel().Delete() }
func (s *discordStage) refusedCalls() int        { return len(s.fake.Refusals()) }

func (s *discordStage) denyPosting() {
	s.channel().SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.SendMessages)
}

func (s *discordStage) redeliver() {
	s.again()
	s.flush()
}

// flush returns once the adapter has read every event so far. It sends one more, which changes nothing.
func (s *discordStage) flush() {
	user := s.user("onlooker")
	_, err := user.Autocomplete(user.DM(), "hands rules", discordtest.Arg("game", ""))
	s.w.must(err)
	for last := false; !last; {
		_, last = s.w.process.nextInput().Action.(chat.Completion)
	}
}

func (s *discordStage) removeBot() {
	s.channel().Guild.RemoveBot()
	s.flush()
}

func (s *discordStage) outage() func() {
	guild := s.channel().Guild
	guild.Outage()
	s.flush()
	return func() {
		guild.Restore()
		s.flush()
	}
}
