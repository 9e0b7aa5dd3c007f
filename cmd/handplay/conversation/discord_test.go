package conversation

import (
	"bytes"
	"image/png"
	"slices"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/cmd/internal/catalog"
)

func eachDiscord(t *testing.T, test func(*world, *discordStage)) {
	each(t, []setting{onDiscord, onPostgres}, func(w *world) { test(w, w.stage.(*discordStage)) })
}

func TestDiscordCallsForABoardMatch(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		costs := func(want int, line string) {
			before := s.Fake.Stats()
			w.play("%s", line)
			if after := s.Fake.Stats(); after.TotalCalls()-before.TotalCalls() != want {
				w.fail("want %d calls, but they went from %v to %v", want, before.Calls, after.Calls)
			}
		}
		costs(1, "alice: /hands challenge @bob duel dms=off")
		costs(1, "bob: [:accept]")
		costs(1, "carol: [:pick block]")
		for range 2 {
			costs(1, "alice: [:pick thumb+index+pinky]")
			costs(1, "bob: [:pick pinky]")
		}
		w.play("? board has 🏆 alice")
		costs(0, "wait 1h")
	})
}

func TestDiscordPressesAtOnceLeaveNoStaleBoard(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		w.play("do start alice bob duel dms=off")
		for round, effect := range []discordtest.Effect{discordtest.Hold, discordtest.ApplyThenHold} {
			held := s.Fake.Inject(discordtest.Fault{Effect: effect, Route: discordtest.RouteCallback})
			w.begin("alice's answer is held while bob presses")
			w.send("alice: [:pick pinky]")
			w.must(held.Wait(w.ctx, 1))
			w.send("bob: [:pick index]")
			_, err := s.awaited[1].Acknowledged(w.ctx)
			w.must(err)
			held.Release()
			w.catchUp()
			w.play("? turn %d\n? board lacks 🔒", round+2)
		}
		w.play(`
			repeat 20
				! together alice: [:pick block] | bob: [:pick block]
				? board lacks 🔒
				wait 1s
			end
			? turn 23`)
	})
}

func TestDiscordAutocomplete(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		arg := discordtest.Arg
		var everyGame []string
		for _, game := range catalog.Games {
			everyGame = append(everyGame, string(game.Info().ID))
		}
		for _, c := range []struct {
			command string
			args    []discordtest.Argument // the first is being typed
			want    []string
		}{
			{"hands challenge", []discordtest.Argument{arg("game", "")}, everyGame},
			{"hands challenge", []discordtest.Argument{arg("game", "STICK")}, []string{"chopsticks"}},
			{"hands challenge", []discordtest.Argument{arg("game", "chess")}, nil},
			{"hands challenge", []discordtest.Argument{arg("rules", "clock=1m fouls="), arg("game", "fiveten")}, []string{"clock=1m fouls=blocked", "clock=1m fouls=strict"}},
			{"hands-admin set", []discordtest.Argument{arg("game", "al")}, []string{"all"}},
			{"hands-admin set", []discordtest.Argument{arg("rule", "split"), arg("game", "chopsticks")}, []string{"splits", "split_limit"}},
			{"hands-admin set", []discordtest.Argument{arg("value", ""), arg("game", "all"), arg("rule", "best_of")}, []string{"1", "3", "5", "7", "9"}},
		} {
			request, err := s.user("alice").Autocomplete(s.channel(), c.command, c.args[0], c.args[1:]...)
			w.must(err)
			answer, err := request.Wait(w.ctx)
			w.must(err)
			var got []string
			for _, choice := range answer.Choices {
				got = append(got, choice.Text())
			}
			if !slices.Equal(got, c.want) {
				w.Errorf("%s %v suggests %q, want %q", c.command, c.args, got, c.want)
			}
		}
	})
}

func TestDiscordChallengeFromTheUserMenu(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		s.sent(s.Sent(s.user("alice").RunOnUser(s.channel(), "Challenge", s.user("bob"))))
		w.catchUp()
		w.play(`
			? pinged bob
			? board has alice … bob
			bob: [:accept]
			? turn 1`)
	})
}

func TestDiscordThreadOfAnAllowedChannel(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		s.Thread(s.room(), "friday")
		w.play(`
			alice: /hands-admin channels add
			! in club friday
			do beat alice bob`)
	})
}

func TestDiscordPicturesHaveAltText(t *testing.T) {
	eachDiscord(t, func(w *world, s *discordStage) {
		w.play("do beat alice bob")
		for command, described := range map[string]string{"rules duel\nalice: [More]\nalice: [More]\nalice: [More]": "parry", "stats": "1082"} {
			w.play("alice: /hands %s", command)
			files := w.one("alice").sent.OnDiscord.Attachments
			if len(files) != 1 {
				w.fail("it has %d pictures", len(files))
			}
			_, err := png.Decode(bytes.NewReader(files[0].Data))
			w.must(err)
			if !strings.Contains(strings.ToLower(files[0].Description), described) {
				w.fail("the alt text lacks %q: %q", described, files[0].Description)
			}
		}
	})
}
