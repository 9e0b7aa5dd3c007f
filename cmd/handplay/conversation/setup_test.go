package conversation

import (
	"strings"
	"testing"

	"handplay/adapters/slack/slacktest"
)

func TestDiscordWelcomesInTheSystemChannel(t *testing.T) {
	each(t, []setting{onDiscord}, func(w *world) {
		s := stageAs[*discordStage](w)
		s.AddServerWithoutBot("new")
		w.play("! in new general")
		guild := s.channel().Guild
		guild.SetSystemChannel(s.channel())
		join := func() {
			w.begin("the bot joins")
			guild.Restore()
			w.process.nextInput()
			w.catchUp()
		}
		join()
		w.play(`
			? channel has Handplay is here | [Play] | [Set up]
			! keep $welcome channel
			! not-admin bob
			bob: [Set up] on $welcome
			? refused Only this server's admins
			bob: [Play] on $welcome
			? bob has Duel
			alice: [Set up] on $welcome
			? alice has Set up Handplay
			? $welcome is quiet
			! remove-bot
			! restart`)
		join()
		w.play("? count posts 1")
	})
}

func TestSlackWelcomesTheInstaller(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.play("! in new general")
		s.Team("new").SetInstaller(s.Person("new", "alice").OnSlack)
		w.play(`
			bob: /hands help
			? alice dm has Handplay is here | [Play] | [Set up]
			alice dm: [Set up]
			? alice has Set up Handplay
			alice dm: [Change a setting] hosts
			alice dm: [Choose] moderators
			? alice has Who may host: Admins and moderators
			? count dms to alice 1
			? count posts 0
			alice dm: [Back]
			alice dm: [Game night]
			alice: [Day and time] Friday 19:00
			alice: [Channel] #general
			alice: [Submit]
			? event has 19:00`)
	})
}

func TestRolesAreMadeFromThePanel(t *testing.T) {
	inClub(t, func(c club) {
		c.play(`
			alice: /hands-admin setup
			alice: [Roles]
			alice: [Make the roles]
			alice: [Set up]
			? alice has Roles for the best players: 7`)
		c.crown("bob", "carol", "dave")
		if got := strings.Join(c.RolesOf(c.discord.user("bob")), ","); !strings.Contains(got, "Champion") {
			c.fail("the champion has the roles %q", got)
		}
	})
}

func TestThePanelOnSlacksHome(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		choose := func(menu, value string) {
			home, _ := s.user("alice").Home()
			s.act("alice chooses "+value, func() *slacktest.Delivery { return s.user("alice").Choose(home, menu, value) })
		}
		s.openHome("alice")
		s.pressHome("alice", "Set up")
		s.pressHome("alice", "Game night")
		s.submitRefused(map[string]string{"Name": "Cup", "Day and time": "soonish", "Channel": s.channel().ID}, "Day and time: … soonish")
		s.submitTaken(map[string]string{"Day and time": "Friday 7"})
		s.pressHome("alice", "Fri 2027-01-08 19:00")
		s.checkHome("alice", "Game night: Cup | [Home]", true)
		s.pressHome("alice", "Live leaderboard")
		s.checkHome("alice", "[This channel]", false)
		choose("Choose a channel", s.channel().ID)
		s.checkHome("alice", "Live leaderboard: 1", true)
		s.pressHome("alice", "House rules")
		choose("Choose a game", "duel")
		choose("Change a rule", "clock")
		s.pressHome("alice", "Type another")
		s.submitRefused(map[string]string{"Time for each move": "1s"}, "15s")
		s.submitTaken(map[string]string{"Time for each move": "2m"})
		s.checkHome("alice", "Saved | Time for each move: 2m", true)
		s.pressHome("alice", "Back")
		s.pressHome("alice", "Home")
		s.checkHome("alice", "[Set up]", true)
		w.play(`
			? event has Cup | 19:00
			? count posts 2
			bob: /hands-admin log
			? bob has alice set clock to 2m`)

		// A home page from an earlier version has a button for each game's rules.
		home, _ := s.user("alice").Home()
		old := home.Buttons[0]
		old.ActionID, old.Value = "rules:0:0:duel", "rules:0:0:duel"
		s.act("alice presses an old button", func() *slacktest.Delivery { return s.user("alice").PressViewRaw(home, old) })
		s.checkHome("alice", "House rules for Duel", true)
	})
}
