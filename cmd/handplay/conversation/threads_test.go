package conversation

import (
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
)

// inChannel returns what the whole channel sees without opening a thread.
func (w *world) inChannel() []*message {
	return filter(w.showing, func(m *message) bool { return m.isPublic() && !m.sent.InThread })
}

func (w *world) wantInThread(subject string, want bool) {
	w.Helper()
	if m := w.one(subject); m.sent.InThread != want {
		w.fail("want in a thread to be %t of:\n%s", want, m)
	}
}

func (w *world) gatherFour(options string) {
	w.play("alice: /hands tournament %s dms=off\n! keep $event event\ndo join bob\ndo join carol\ndo join dave", options)
}

func (w *world) eventThread() *discordtest.Channel { return w.one("$event").sent.OnDiscord.Thread() }

func TestAnEventIsPlayedInItsThread(t *testing.T) {
	each(t, onPlatforms, func(w *world) {
		w.play("alice: /hands-admin channels add")
		w.gatherFour("duel clock=1h")
		w.play("alice: [Start]\n? pinged alice bob carol dave\n? board has Semi-finals · Duel\n! keep $semi board")
		w.wantInThread("$semi", true)
		w.play("bob: [:pick block] on $semi\ncarol: [:pick block] on $semi\n? turn 2\n? pinged bob\n? count boards 2")
		w.play("alice: [Resign] on $semi\n? refused not playing")
		w.wantInThread("alice", true)
		w.play("carol: [Resign] on $semi\ncarol: [Confirm]\n? $semi has bob wins\n? $semi lacks [Rematch]")
		w.wantInThread("carol", true)
		w.play("erin: [Leave] on $event")
		w.wantInThread("erin", false)

		w.play("do resign dave\n? board has Final · Duel\ndo spar alice bob\nbob: /hands resign\n! killed-after bob: [Confirm]\nwait 1m\n! restart\nwait 1m")
		left := w.inChannel()
		if len(left) != 2 || !left[0].posted || !holds(left[0].text, "alice is the champion") || strings.Join(left[0].pings, " ") != "alice" {
			w.fail("want the bracket, and one new message that pings its champion, not:\n%s", left)
		}
	})
}

func TestAPlayerIsLedToTheirBoardInASlackThread(t *testing.T) {
	each(t, []setting{onSlack}, func(w *world) {
		w.gatherFour("league duel")
		w.play("alice: [Start]\n? board has League round 1\nbob: /hands play")
		if blocks := string(w.one("bob").sent.OnSlack.Blocks); !strings.Contains(blocks, "?thread_ts="+w.one("$event").key) {
			w.fail("no link opens the thread in %s", blocks)
		}
		w.play("do resign alice\ndo resign bob\n? board has League round 2")
	})
}

func TestTheChannelServesWhereAThreadIsRefused(t *testing.T) {
	withhold := func(permission discordtest.Permissions) func(*world) {
		return func(w *world) {
			stageAs[*discordStage](w).channel().SetBotPermissions(discordtest.DefaultPermissions &^ permission)
		}
	}
	for permission, refusal := range map[string]struct {
		on     setting
		impose func(*world)
	}{
		"Create Public Threads":    {onDiscord, withhold(discordtest.CreatePublicThreads)},
		"Send Messages in Threads": {onDiscord, withhold(discordtest.SendMessagesInThreads)},
		"Posting permissions":      {onSlack, func(w *world) { stageAs[*slackStage](w).channel().ForbidThreads() }},
	} {
		t.Run(permission, func(t *testing.T) {
			each(t, []setting{refusal.on}, func(w *world) {
				w.gatherFour("duel")
				refusal.impose(w)
				w.play("alice: [Start]\ndo resign carol\n! restart\ndo resign dave\ndo outpress alice bob\n? event has alice is the champion")
				told := filter(w.inChannel(), func(m *message) bool { return holds(m.text, "alice, the matches … "+permission) })
				if boards := filter(w.inChannel(), (*message).isBoard); len(told) != 1 || len(told[0].pings) != 1 || len(boards) != 3 {
					w.fail("the host was told %d times, and the channel has %d boards", len(told), len(boards))
				}
			})
		})
	}
}

func TestTheChannelServesOnAServerThatIsFullOfThreads(t *testing.T) {
	each(t, []setting{onDiscord}, func(w *world) {
		w.gatherFour("duel")
		for range discordtest.MaxActiveThreads {
			stageAs[*discordStage](w).channel().AddThread("chatter")
		}
		w.play("alice: [Start]")
		if boards := filter(w.inChannel(), (*message).isBoard); len(boards) != 2 {
			w.fail("the channel has %d boards", len(boards))
		}
	})
}

func TestAMatchOutlivesItsThread(t *testing.T) {
	for mishap, test := range map[string]struct {
		befall   func(*discordtest.Channel)
		inThread bool
	}{
		"archived": {func(c *discordtest.Channel) { c.SetThread(discordtest.ThreadState{Archived: true}) }, true},
		"locked":   {func(c *discordtest.Channel) { c.SetThread(discordtest.ThreadState{Archived: true, Locked: true}) }, false},
		"deleted":  {(*discordtest.Channel).Delete, false},
	} {
		t.Run(mishap, func(t *testing.T) {
			each(t, []setting{onDiscord}, func(w *world) {
				w.gatherFour("duel")
				w.play("alice: [Start]")
				test.befall(w.eventThread())
				w.play("do spar bob carol\nwait 5s\n? count boards 3\n? turn 2")
				w.wantInThread("board", test.inThread)
				w.play("do outpress bob carol\ndo resign dave\ndo outpress alice bob\n? event has alice is the champion")
			})
		})
	}
}

func TestAnEventInsideAThreadStaysThere(t *testing.T) {
	each(t, []setting{onDiscord}, func(w *world) {
		stageAs[*discordStage](w).useThreads()
		w.gatherFour("duel")
		w.play("alice: [Start]\n? pinged alice bob carol dave\n? count posts 3")
	})
}

func TestAnEventOutlivesItsBoard(t *testing.T) {
	each(t, onPlatforms, func(w *world) {
		w.gatherFour("duel")
		w.play("alice: [Start]\n! delete $event\n! restart\ndo resign carol\nwait 5s\ndo resign dave\n? board has Final")
		w.wantInThread("board", true)
	})
}
