package conversation

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
)

func (w *world) until(utc string) time.Duration {
	at, err := time.Parse(time.DateTime, utc)
	w.must(err)
	return at.Sub(w.now())
}

// New York's clocks go forward between the second Friday and the third. After the first command, only entrants do anything.
func TestAWeeklyKnockoutRunsItself(t *testing.T) {
	each(t, []setting{onDiscord, onSlack, onPostgres}, func(w *world) {
		w.restart(w.until("2027-03-01 12:00:00"))
		w.play("olga: /hands-admin set all timezone New York")
		w.play("olga: /hands tournament duel dms=off name=Friday Fight start=fri 19:00 repeat=weekly\nolga: [Leave]")
		for week, start := range []string{"2027-03-06 00:00:00", "2027-03-13 00:00:00", "2027-03-19 23:00:00"} {
			w.play("! keep $week event\n? event has Friday Fight | named by olga | 0 of 64 | 19:00, America/New_York | every week")
			at := w.now().Add(w.until(start))
			if sent := w.one("event"); w.platform == onDiscord.platform && !strings.Contains(sent.sent.OnDiscord.Text(), fmt.Sprintf("<t:%d:F>", at.Unix())) {
				w.fail("the board lacks Discord's timestamp for %v", at)
			}
			w.play("if slack\n? event has %s\nend", at.Format("Monday, January 2, 2006 at 3:04 PM"))
			w.play("do join alice\ndo join bob\n! killed-after carol: [Join]")
			w.play("wait %v\n? pinged nobody", w.until(start)-16*time.Minute)
			w.play("wait 2m\n? pinged alice bob carol\n? channel has Friday Fight (named by olga) starts")
			if week == 1 {
				w.play("! down 40m\n? pinged nobody\nwait 2m\n? count boards 2\nwait 70s")
			} else {
				w.play("! restart\nwait %v\n? pinged nobody\n? count boards %d\nwait 4s", w.until(start)-4*time.Second, 2*week)
			}
			w.play("? pinged bob carol\n! restart\n? count boards %d", 2*week+1)
			w.play("do spar bob carol\ndo resign carol\ndo spar alice bob\nbob: /hands resign\n! killed-after bob: [Confirm]\nwait 30s")
			w.play("? $week has alice is the champion | Next time")
		}
		w.play("alice: /hands stats\n? alice has 3 titles")
		// Each week's sign-up, reminder and champion, and the fourth's sign-up.
		if left := w.inChannel(); len(left) != 3*3+1 || w.count("boards") != 3*2 {
			w.fail("after %d matches the channel holds:\n%s", w.count("boards"), left)
		}
	})
}

func TestAnEventsRulesAreNamedOptionsOnDiscord(t *testing.T) {
	each(t, []setting{onDiscord}, func(w *world) {
		s := stageAs[*discordStage](w)
		w.speak("alice schedules an arena", false, func() {
			_, err := s.user("alice").Run(s.channel(), "hands tournament",
				discordtest.Arg("format", "arena"), discordtest.Arg("name", "Duel League: start=now"), discordtest.Arg("start", "10m"),
				discordtest.Arg("repeat", "daily"), discordtest.Arg("length", "5 minutes"))
			w.must(err)
			w.process.nextInput()
		})
		w.play("? event has Duel League: start=now | Arena | 09:10, UTC | every day\n! keep $first event\ndo join bob\ndo join carol")
		w.play("wait 14m\n? $first has [Join]\nwait 1m\n? $first has Next time")
	})
}

func TestAReminderIsTriedAgain(t *testing.T) {
	each(t, []setting{onSlack}, func(w *world) {
		w.expectsErrors.Store(true)
		for before, effect := range []slacktest.Effect{slacktest.ServerError, slacktest.TooManyRequests} {
			w.play("alice: /hands tournament start=1h")
			fault := stageAs[*slackStage](w).Fake.Inject(slacktest.Fault{Effect: effect, Method: "chat.postMessage", Times: 2})
			w.play("wait 50m\n? count pings %d", before+1)
			w.must(fault.WaitHit(w.ctx))
		}
	})
}

func TestAnyOfSixtyFourCanBeDropped(t *testing.T) {
	each(t, onPlatforms, func(w *world) {
		const players, pages = 64, 4
		for n := 1; n <= players; n++ {
			w.play("! name p%d %s", n, heavyName(players+1-n))
		}
		w.play("host: /hands tournament start=2h\nhost: [Leave]")
		for n := 1; n <= players; n++ {
			w.play("p%d: [:join]", n)
		}
		w.play("? event has 64 of 64 | [Leave]\n? count boards 0\nhost: [Manage]\nhost: [Drop a player]")
		var offered []string
		for page := range pages {
			if page > 0 {
				w.play("host: [Next]")
			}
			for _, b := range w.one("host").buttons {
				if strings.HasSuffix(string(b.ID), ":drop") {
					offered = append(offered, b.Label)
				}
			}
		}
		for i, label := range offered {
			if len(offered) != players || label[:2] != heavyName(i + 1)[:2] {
				w.fail("want everyone once, by name, not %q", offered)
			}
		}
		w.play("host: [%s]\nhost: [Confirm]\n? event has 63 of 64\np1: [:join]\n? refused cannot join", offered[players-1])
		// The board and one reminder: those for whom that has no room are called in the thread.
		w.play("wait 110m\n? count pings 63")
		if left := w.inChannel(); len(left) != 2 || len(pingsIn(left)) != 25 {
			w.fail("the channel holds:\n%s", left)
		}
	})
}
