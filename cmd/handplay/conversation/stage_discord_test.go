package conversation

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"handplay/adapters/discord"
	"handplay/adapters/discord/discordtest"
	"handplay/adapters/loopback"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
)

type discordStage struct {
	*fakeStage
	*driver.Discord
	real *discord.Adapter
}

func newDiscordStage(w *world) stage {
	options := discordtest.Options{Now: w.platformNow, NoRateLimits: true, UserInstall: true}
	if specs := os.Getenv("HANDPLAY_SPECS"); specs != "" {
		options.SpecPath = filepath.Join(specs, "discord-openapi.json")
	}
	people, err := driver.NewDiscord(options)
	w.must(err)
	people.Server(w.here.server)
	return &discordStage{fakeStage: newFakeStage(w, people), Discord: people}
}

// useThreads makes every channel a thread, since Discord archives nothing else.
func (s *discordStage) useThreads() {
	s.room = func() *driver.Room { return s.Thread(s.Room(s.w.here.server, "general"), s.w.here.channel) }
}

// commandWordings are read once for all the worlds.
var commandWordings = sync.OnceValue(chat.CommandTexts)

func (s *discordStage) adapter(p *process) chat.Platform {
	s.w.must(s.AwaitConnections(s.w.ctx, 0))
	var err error
	s.real, err = discord.New(discord.Config{
		Token: s.Fake.Token(), APIURL: s.Fake.APIURL(), Dial: loopback.DialContext, RequestsPerSecond: 1_000_000, Now: s.w.now, Log: p.log,
		Wordings: commandWordings,
	})
	s.w.must(err)
	return s.real
}

func (s *discordStage) connect(p *process) {
	p.serve(s.real.Run, s.real.Ready)
	s.w.must(s.Fake.WaitCommands(s.w.ctx))
	// The servers arrive after READY, and the clock must not move on before they have.
	s.w.must(s.real.CatchUp(s.w.ctx, ""))
}

func (s *discordStage) channel() *discordtest.Channel     { return s.room().OnDiscord }
func (s *discordStage) user(who string) *discordtest.User { return s.person(who).OnDiscord }
func (s *discordStage) account(who string) string         { return s.user(who).ID.String() }

func (s *discordStage) changeMember(who string, change func(*discordtest.Member)) {
	s.ChangeMember(s.w.here.server, s.person(who), change)
}

func (s *discordStage) demote(who string) {
	s.changeMember(who, func(m *discordtest.Member) { m.Permissions = 0 })
}

func (s *discordStage) nickname(who, name string) {
	s.changeMember(who, func(m *discordtest.Member) { m.Nick = name })
}

func (s *discordStage) absent(who string) {
	s.changeMember(who, func(m *discordtest.Member) { m.Left = true })
}

func (s *discordStage) deleteMessage(m *message) { s.Fake.DeleteMessage(m.sent.OnDiscord) }
func (s *discordStage) deleteChannel()           { s.channel().Delete() }

func (s *discordStage) archiveChannel() {
	s.channel().SetThread(discordtest.ThreadState{Archived: true, Locked: true})
}

func (s *discordStage) denyPosting() {
	s.channel().SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.SendMessages)
}

func (s *discordStage) refuseEdit(codes []string) {
	at := slices.IndexFunc(codes, isNumber)
	if at < 0 {
		s.w.fail("that names no code of Discord's")
	}
	fault := discordtest.Fault{Effect: discordtest.Refuse, Route: discordtest.RouteEditMessage, Code: s.w.number(codes[at])}
	// The codes from 10001 say that something is unknown.
	if fault.Code/10_000 == 1 {
		fault.Status = http.StatusNotFound
	}
	s.Fake.Inject(fault)
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

func (s *discordStage) editDM(who, text string) {
	user := s.user(who)
	written := slices.DeleteFunc(user.DMs(), func(m discordtest.Message) bool { return m.Author != user })
	if len(written) == 0 {
		s.w.fail("%s has typed no DM", who)
	}
	user.EditDM(written[len(written)-1], s.Markup(text))
	s.flush()
}

func (s *discordStage) redeliver() {
	s.w.must(s.last.Redeliver())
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

func (s *discordStage) silence() func() {
	s.silent = true
	s.Fake.SetSilent(true)
	return func() {
		s.silent = false
		s.Fake.SetSilent(false)
		s.w.must(s.AwaitConnections(s.w.ctx, 1))
		s.flush()
	}
}
