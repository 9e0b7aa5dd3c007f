package simulation

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

const (
	recapsAgree  check = "a recap equals a rebuild from the results"
	podiumsAgree check = "a podium equals a rebuild from the results"
	routinesOnce check = "each recap and each turn of the season takes effect once"
	liveAgrees   check = "a live leaderboard equals a rebuild from the results"
)

const homeChannel chat.ChannelID = "games-home"

// society is a server with a recap, monthly seasons and a live leaderboard. Its bot is off while nothing happens.
type society struct {
	*world
	members []*person
	zone    *time.Location
	live    *message
}

// posted lists the channel's messages with a title, from some point on.
func (w *world) posted(from int, title string) []*message {
	return slices.DeleteFunc(slices.Clone(w.messages.order[from:]), func(m *message) bool { return m.reader != nil || !strings.Contains(m.card.Title, title) })
}

// beat plays a rated match.
func (w *world) beat(game string, winner, loser *person) store.ID {
	id := w.start(game+" dms=off", winner, loser)
	for range 2 {
		for _, p := range w.awaited(w.latest(id)) {
			if v := w.latest(id); !v.match.Seats[w.seatOf(v, p)-1].Moved {
				w.do(w.onBoard(p, id, button.Play, harmless(v, w.seatOf(v, p))))
			}
		}
	}
	w.do(w.resignation(loser, id))
	return id
}

func (w *world) skipTo(at time.Time) { w.restartAfter(time.Until(at)) }

// playDay has some play, and now and then a void, a forget, a removal or an admin's end to the season.
func (s *society) playDay() {
	var winner *person
	for range 2 + s.random.IntN(3) {
		pair := s.random.Perm(len(s.members))[:2]
		if s.chance(0.7) {
			slices.Sort(pair) // so that some have streaks, and there can be upsets
		}
		winner = s.members[pair[0]]
		id := s.beat(oneOf(s.world, "duel", "duel", "chopsticks"), winner, s.members[pair[1]])
		if s.chance(0.2) {
			s.confirm(s.admin(), s.administer(fmt.Sprint("void ", id)))
		}
	}
	s.wait(3 * time.Second)
	switch s.counts["days of play"]++; s.counts["days of play"] {
	case 2:
		s.confirm(winner, s.run(winner, "forget"))
		s.members = slices.DeleteFunc(s.members, func(p *person) bool { return p == winner })
	case 3:
		s.confirm(s.admin(), s.administer("season"))
	case 5:
		s.do(s.intend(s.admin(), home, command(chat.Admin, "remove @", winner)))
	}
	s.checkLive()
}

// weatherThrough passes a moment in a storm, in which the bot may be down, the platform is, and most steps of a job are its last.
func (s *society) weatherThrough(moment time.Time) {
	s.skipTo(moment.Add(-10 * time.Second))
	s.weather.stormy, s.weather.commitTime, s.weather.sendsFail = true, 100*time.Millisecond, s.chance(0.3)
	if s.chance(0.3) {
		s.crash(s.processes[0], s.between(time.Minute, 5*time.Hour))
		s.runUntil(5*time.Hour, func() bool { return len(s.processes) > 0 })
	}
	s.after(15*time.Second, func() { s.weather.sendsFail = false })
	kills := 4
	s.ledger.watch = func(changes *store.Changes) {
		if len(changes.Jobs) > 0 && kills > 0 && len(s.processes) > 0 && s.chance(0.7) {
			victim := s.processes[0]
			s.after(s.between(0, 500*time.Millisecond), func() { s.crash(victim, time.Second) })
			kills--
		}
	}
	s.wait(2 * time.Minute)
	s.weather.stormy, s.weather.commitTime, s.ledger.watch = false, 0, nil
	s.runUntil(time.Hour, func() bool { return len(s.processes) > 0 })
	s.wait(90 * time.Second)
}

// expectOne compares what was posted since some point with the one card that is wanted, if any.
func (s *society) expectOne(from int, title string, want *chat.Card, agrees check) {
	got := s.posted(from, title)
	if want == nil && len(got) > 0 || want != nil && len(got) != 1 {
		s.fail(routinesOnce, "%d cards say %q, where one was wanted: %t", len(got), title, want != nil)
	} else if want != nil && words(got[0].card) != words(*want) {
		s.fail(agrees, "posted\n%s\nand not\n%s", words(got[0].card), words(*want))
	}
	s.counts[fmt.Sprint(title, " wanted: ", want != nil)]++
}

func (s *society) passMonday(moment time.Time) {
	from := len(s.messages.order)
	s.weatherThrough(moment)
	s.expectOne(from, "recap", s.rebuild().recap(moment.AddDate(0, 0, -7), moment), recapsAgree)
}

func (s *society) passFirst(moment time.Time) {
	from, seasons := len(s.messages.order), len(s.contents().Servers[0].Seasons)
	s.weatherThrough(moment)
	after := s.rebuild()
	podium := after.podium(seasons)
	if podium != nil {
		seasons++
	}
	if len(after.server.Seasons) != seasons || podium != nil && after.server.CurrentSeason().Started < store.TimeOf(moment) {
		s.fail(routinesOnce, "the seasons are %+v, not %d with the last begun from %v", after.server.Seasons, seasons, moment)
		return
	}
	s.expectOne(from, "is over", podium, podiumsAgree)
	s.checkLive()
}

func (s *society) checkLive() {
	s.wait(90 * time.Second)
	if got, want := words(s.live.card), words(s.rebuild().live()); got != want {
		s.fail(liveAgrees, "it shows\n%s\nand not\n%s", got, want)
	}
}

// liveThrough plays in January and early February, and then lets everyone come to rest.
func liveThrough(t *testing.T, seed uint64, planted plant) *world {
	return inWorld(t, setup{seed: seed, plant: planted}, func(w *world) {
		w.quirks.dropsRepeats = true
		s := &society{world: w, zone: must(time.LoadLocation([]string{"America/New_York", "Asia/Tokyo", "UTC"}[seed%3]))}
		for i := range 7 {
			s.members = append(s.members, w.person(fmt.Sprint("member", i)))
		}
		for _, line := range []string{"set all seasons monthly", "set all recap weekly", "set all timezone " + s.zone.String(), "live duel"} {
			w.administer(line)
		}
		s.live = w.posted(0, "Duel")[0]
		for date := 2; date < 94 && !w.failed(); date++ {
			at := func(hour int) time.Time { return time.Date(2000, time.January, date, hour, 0, 0, 0, s.zone) }
			if at(0).Day() == 1 {
				s.passFirst(at(0))
			}
			if at(9).Weekday() == time.Monday && date < 50 {
				s.passMonday(at(9))
			}
			if slices.Contains([]int{4, 8, 12, 15, 26, 31, 33}, date) {
				w.skipTo(at(18))
				s.playDay()
			}
		}
		if !w.failed() {
			w.audit()
		}
	})
}

func TestRoutinesEqualARebuildAndTakeEffectOnce(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+uint64(max(2, *matches/25)); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			w := liveThrough(t, seed, plant{})
			w.report(t)
			for _, seen := range []string{"recap wanted: true", "recap wanted: false", "is over wanted: true", "is over wanted: false"} {
				if w.counts[seen] == 0 && !t.Failed() {
					t.Errorf("the run had no %q", seen)
				}
			}
		})
	}
}

// keyless is a platform that is never told which posts are the same.
type keyless struct{ chat.Platform }

func (p keyless) Post(ctx context.Context, channel chat.ChannelID, _ string, card chat.Card) (chat.Message, error) {
	return p.Platform.Post(ctx, channel, "", card)
}

// unvoiding is a store whose snapshots show no result as voided.
type unvoiding struct {
	store.Store
	store.Reader
}

func (s unvoiding) View(ctx context.Context, read func(store.Reader) error) error {
	return s.Store.View(ctx, func(r store.Reader) error { return read(unvoiding{Reader: r}) })
}

func (s unvoiding) Results(server store.ServerKey, after store.ID, limit int) ([]*store.Result, error) {
	results, err := s.Reader.Results(server, after, limit)
	for _, result := range results {
		result.Voided = false
	}
	return results, err
}

func losing(kind store.JobKind, when func(*store.Changes) bool) func(*world, *bot.Config) {
	return tamper(func(changes *store.Changes) {
		changes.Jobs = slices.DeleteFunc(changes.Jobs, func(job *store.Job) bool { return job.Kind == kind && when(changes) })
	})
}

func TestEachCheckOfRoutinesCanFail(t *testing.T) {
	skipIfShort(t)
	for name, planted := range map[string]plant{
		"a recap counts voided matches": {breaks: recapsAgree, rig: func(_ *world, c *bot.Config) { c.Store = unvoiding{Store: c.Store} }},
		"a repeated post has no key":    {breaks: routinesOnce, rig: func(_ *world, c *bot.Config) { c.Platforms[0] = keyless{c.Platforms[0]} }},
		"the turn's job is lost":        {breaks: routinesOnce, rig: losing(store.EndSeasonJob, func(*store.Changes) bool { return true })},
		"a result wakes no leaderboard": {breaks: liveAgrees, rig: losing(store.LiveJob, func(c *store.Changes) bool { return len(c.Standings) > 0 })},
		"a podium lacks its winner": {breaks: podiumsAgree, rig: tamper(func(changes *store.Changes) {
			for _, job := range changes.Jobs {
				if job.Kind == store.PodiumJob && len(changes.Servers) > 0 {
					end, data := must(store.Decode[store.SeasonEnd](job.Data)), new(bytes.Buffer)
					end.Medals = end.Medals[1:]
					_ = store.Encode(data, end)
					job.Data = data.Bytes()
				}
			}
		})},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(10) {
				if _, caught := liveThrough(t, seed, planted).failures[planted.breaks]; caught {
					return
				}
			}
			t.Errorf("no world found that it breaks %q", planted.breaks)
		})
	}
}
