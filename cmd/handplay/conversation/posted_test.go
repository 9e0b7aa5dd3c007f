package conversation

import (
	"testing"

	"handplay/adapters/console"
	"handplay/adapters/discord/discordtest"
	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
)

// A tournament's board no longer has an End button, but those that older versions posted can still be pressed.
func TestAHostCannotSpoilTheFinal(t *testing.T) {
	each(t, []setting{onDiscord, onSlack}, func(w *world) {
		w.play(`
			alice: /hands tournament
			do join bob
			do join carol
			do join dave
			alice: [:start]
			do outfight dave alice
			do outfight bob carol
			do spar bob dave`)
		cup := w.one("event")
		for _, action := range []button.Action{"close", "close!"} {
			end := chat.Button{ID: button.Button{Action: action, ID: cup.id}.Encode()}
			w.speak("alice presses "+string(end.ID), false, func() { w.stage.press("alice", console.Line{}, cup, end) })
			w.play("? channel is quiet")
		}
		w.play("do outfight bob dave\nbob: /hands stats\n? bob has 1 title")
	})
}

func TestDiscordTakesEveryCompletionsLabelForItsValue(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		arg := discordtest.Arg
		answer := func(command string, args ...discordtest.Argument) string {
			w.speak(command, false, func() { s.sent(s.Sent(s.user("alice").RunOverridden(s.channel(), command, args...))) })
			return w.one("alice").String()
		}
		labels := 0
		for _, c := range []struct {
			command, option string
			others          []discordtest.Argument
		}{
			{"hands rules", "game", nil},
			{"hands leaderboard", "game", nil},
			{"hands challenge", "rules", []discordtest.Argument{arg("game", "chopsticks")}},
			{"hands-admin set", "game", []discordtest.Argument{arg("rule", "clock"), arg("value", "5m")}},
			{"hands-admin set", "rule", []discordtest.Argument{arg("game", "duel"), arg("value", "3")}},
			{"hands-admin set", "value", []discordtest.Argument{arg("game", "all"), arg("rule", "invite")}},
			{"hands-admin reset", "game", nil},
			{"hands-admin reset", "rule", []discordtest.Argument{arg("game", "fiveten")}},
		} {
			request, err := s.user("alice").Autocomplete(s.channel(), c.command, arg(c.option, ""), c.others...)
			w.must(err)
			offered, err := request.Wait(w.ctx)
			w.must(err)
			w.process.nextInput()
			if len(offered.Choices) == 0 {
				w.fail("%s offers no %s", c.command, c.option)
			}
			for _, choice := range offered.Choices {
				if choice.Name == choice.Text() {
					continue
				}
				labels++
				with := func(typed string) string { return answer(c.command, append(c.others, arg(c.option, typed))...) }
				with(choice.Text()) // after this, the same command changes nothing more
				if want, got := with(choice.Text()), with(choice.Name); got != want {
					w.Errorf("%s %s:%s answers\n%s\nwant\n%s", c.command, c.option, choice.Name, got, want)
				}
			}
		}
		if labels == 0 {
			w.fail("no label differs from its value")
		}
	})
}

func TestPrivacyGivesTheHostsAddresses(t *testing.T) {
	each(t, onEachPlatform, func(w *world) {
		const policy, support = "https://club.invalid/privacy_policy?lang=en&v=2", "https://club.invalid/help_desk"
		w.reconfigure(func(config *bot.Config) { config.PrivacyURL, config.SupportURL = policy, support })
		w.play("alice: /hands privacy\n? refused %s | %s", policy, support)
	})
}
