package simulation

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rules"
	"handplay/games"
	"handplay/store"
)

// A world begins on Saturday 1 January 2000, at midnight UTC.
func on(month time.Month, date, hour int) time.Time {
	return time.Date(2000, month, date, hour, 0, 0, 0, time.UTC)
}

func (w *world) want(what string, got, want int) {
	if w.t.Helper(); got != want {
		w.t.Errorf("%s: %d, not %d", what, got, want)
	}
}

// told counts the DMs that the admin has had, which the log must match.
func (w *world) told() (dms int) {
	for _, m := range w.messages.order {
		if m.reader == w.admin() {
			dms++
		}
	}
	w.want("refusals in the log", w.counts["admin actions: "+string(store.WasRefused)], dms)
	return dms
}

func (w *world) aMatch() { w.beat("duel", w.person("alice"), w.person("bob")) }

// visit has the bot run for a minute from a time.
func (w *world) visit(at time.Time) {
	w.skipTo(at)
	w.wait(time.Minute)
}

func (w *world) seasons() int { return len(w.contents().Servers[0].Seasons) }

func TestALiveLeaderboardWritesSeldomAndLast(t *testing.T) {
	var edits []time.Time
	timing := rigEdits(func(_ *bot.Config, honest editor) editor {
		return func(ctx context.Context, at chat.Message, card chat.Card) error {
			if at.ID == "m0" {
				if len(edits) > 0 && time.Since(edits[len(edits)-1]) < time.Minute || card.Urgency != chat.NobodyWaits {
					t.Errorf("a write of urgency %d followed those at %v", card.Urgency, edits)
				}
				edits = append(edits, time.Now())
			}
			return honest(ctx, at, card)
		}
	})
	inWorld(t, setup{plant: plant{rig: timing}}, func(w *world) {
		w.administer("live duel")
		for i := range 8 {
			w.beat("duel", w.person(fmt.Sprint("member", i)), w.person("bob"))
			w.restartAfter(12 * time.Second)
		}
		w.wait(2 * time.Minute)
		w.want("edits for eight results in under three minutes", len(edits), 3)

		w.beat("chopsticks", w.person("alice"), w.person("bob"))
		w.wait(2 * time.Minute)
		commits := w.counts["commits"]
		w.wait(10 * time.Minute)
		w.want("commits in ten idle minutes", w.counts["commits"]-commits, 0)
		w.visit(on(time.January, 20, 0))
		w.want("edits once nothing on it has changed", len(edits), 3)

		w.visit(on(time.February, 2, 0))
		if got, want := words(w.messages.order[0].card), words(w.rebuild().live()); len(edits) != 4 || got != want {
			t.Errorf("once everyone rests it shows\n%s\nand not\n%s", got, want)
		}
	}).report(t)
}

func TestDeletingALiveLeaderboardEndsIt(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		for range 6 {
			w.administer("live duel")
		}
		w.want("leaderboards", len(w.posted(0, "Best by")), 5)
		w.remove(w.messages.order[0])
		w.wait(2 * time.Minute)
		w.administer("live duel")
		w.want("leaderboards, with one that made room", len(w.posted(0, "Best by")), 6)
		for _, m := range w.messages.order {
			w.remove(m)
		}
		w.aMatch()
		w.wait(2 * time.Minute)
		w.want("leaderboards ever posted", len(w.posted(0, "Best by")), 6)
		w.want("jobs and their ids", len(w.contents().Jobs)+len(w.contents().Servers[0].Live), 0)
		w.want("notices", w.told(), 0)
	}).report(t)
}

func TestALiveLeaderboardTooOldToEditIsReplaced(t *testing.T) {
	tooOld := rigEdits(func(_ *bot.Config, honest editor) editor {
		return func(ctx context.Context, at chat.Message, card chat.Card) error {
			if at.ID == "m0" {
				return chat.ErrMessageGone
			}
			return honest(ctx, at, card)
		}
	})
	inWorld(t, setup{plant: plant{rig: tooOld}}, func(w *world) {
		w.administer("live duel")
		w.aMatch()
		w.wait(2 * time.Minute)
		if boards := w.posted(0, "Best by"); len(boards) != 2 || boards[0].deleted.IsZero() || !strings.Contains(words(boards[1].card), "alice") {
			t.Errorf("the old one should be gone, and a new one current: %+v", boards)
		}
	}).report(t)
}

func TestALostChannelIsToldOnceAndStopsNoPlay(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		for _, line := range []string{"live duel", "set all recap weekly", "set all seasons monthly"} {
			w.administer(line)
		}
		w.archive(homeChannel, time.Until(on(time.March, 2, 0)))
		w.aMatch()
		w.wait(5 * time.Minute)
		w.want("notices of the leaderboard", w.told(), 1)
		for i, c := range []struct {
			at      time.Time
			notices int
		}{
			{on(time.January, 3, 9), 2}, {on(time.January, 10, 9), 2}, // recaps
			{on(time.February, 1, 0), 3}, {on(time.March, 1, 0), 3}, // podiums
		} {
			w.visit(c.at)
			w.want(fmt.Sprint("notices after post ", i), w.told(), c.notices)
			w.aMatch()
		}
		w.want("seasons", w.seasons(), 3)
		w.want("results", len(w.ledger.results), 5)

		w.visit(on(time.March, 6, 9))
		w.want("recaps once the channel is back", len(w.posted(0, "recap")), 1)
		w.aMatch()
		w.archive(homeChannel, 30*day)
		w.visit(on(time.March, 13, 9))
		w.want("notices once it is lost again", w.told(), 4)
	}).report(t)
}

func TestANewTimeZoneNeitherRepeatsNorSkipsATurn(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		w.administer("set all timezone Asia/Tokyo")
		w.administer("set all seasons monthly")
		w.aMatch()
		w.visit(on(time.January, 31, 14))
		w.want("seasons an hour before Tokyo's midnight", w.seasons(), 1)
		w.visit(on(time.January, 31, 15))
		w.aMatch()
		w.administer("set all timezone America/Los_Angeles")
		w.visit(on(time.February, 1, 9))
		w.want("seasons after both midnights", w.seasons(), 2)

		w.visit(on(time.February, 29, 20))
		w.administer("set all timezone Asia/Tokyo") // where it is March already
		w.wait(time.Minute)
		w.want("seasons after moving east", w.seasons(), 3)

		w.aMatch()
		w.administer("set all seasons quarterly")
		w.visit(on(time.April, 1, 0))
		w.aMatch()
		w.visit(on(time.June, 2, 0))
		w.want("seasons within a quarter", w.seasons(), 4)
		w.administer("reset all")
		w.visit(on(time.July, 2, 0))
		w.want("seasons after a reset", w.seasons(), 4)
		w.want("jobs", len(w.contents().Jobs), 0)
		w.want("podiums", len(w.posted(0, "is over")), 3)
	}).report(t)
}

func TestAHostsDefaultPostsInTheFirstListedChannel(t *testing.T) {
	defaults := rules.Defaults{rules.All: {"seasons": "monthly", "recap": "weekly"}}
	inWorld(t, setup{plant: plant{rig: func(_ *world, c *bot.Config) { c.Defaults = defaults }}}, func(w *world) {
		w.aMatch()
		w.visit(on(time.February, 1, 0))
		w.want("seasons", w.seasons(), 2)
		w.want("posts with no channel", len(w.posted(0, "recap"))+len(w.posted(0, "is over")), 0)
		w.administer("channels add")
		w.aMatch()
		w.visit(on(time.February, 7, 9))
		w.want("recaps", len(w.posted(0, "recap")), 1)

		w.aMatch()
		defaults = nil
		w.visit(on(time.March, 1, 0))
		w.want("seasons once the default is gone", w.seasons(), 2)
		w.want("recaps then", len(w.posted(0, "recap")), 1)
		w.want("jobs", len(w.contents().Jobs), 0)
	}).report(t)
}

func TestWhatTheChannelSeesIsInTheServersLanguage(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		w.aMatch()
		from, bob := len(w.messages.order), w.person("bob")
		for _, line := range []string{"set all recap weekly", "set all seasons monthly", "set all language de", "live duel"} {
			w.administer(line)
		}
		w.run(bob, "settings language fr")
		w.do(w.press(bob, &message{server: home}, buttonsOf(w.run(bob, "stats")[0], button.Share)[0].Encode()))
		w.visit(on(time.January, 3, 9))
		w.visit(on(time.February, 1, 0))
		w.want("a leaderboard, stats, a recap and a podium", len(w.posted(from, "")), 4)
		for _, m := range w.posted(from, "") {
			if m.card.Locale != "de" {
				t.Errorf("%q is in %q", m.card.Title, m.card.Locale)
			}
		}
	}).report(t)
}

func TestThePanelStartsAndStopsRecurringPosts(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		onHome := func(menu button.Button, chosen chat.Selection) {
			i := w.intend(w.admin(), home, chat.Press{Button: menu.Encode(), On: chat.Home, Chosen: &chosen})
			i.in.Channel = ""
			w.do(i)
		}
		choose := func(rule games.Rule, value string) {
			onHome(button.Button{Action: button.Setup}.WithRuleStep(button.RuleStep{Rule: rule.Name}), chat.Selection{Values: []string{value}})
		}
		w.administer("set all recap weekly")
		choose(rules.Seasons, "monthly")
		onHome(button.Button{Action: button.PostIn, N: button.InChosenChannel, Arg: "seasons monthly"}, chat.Selection{Channel: w.intend(w.admin(), home, nil).in.Channel})
		w.aMatch()
		w.visit(on(time.February, 1, 0))
		w.want("seasons", w.seasons(), 2)
		w.want("recaps, where the command set them", len(w.posted(0, "recap")), 1)
		choose(rules.Seasons, "manual")
		choose(rules.Recap, games.Off)
		w.want("jobs", len(w.contents().Jobs), 0)
	}).report(t)
}
