package simulation

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

const (
	startsOnTime check = "a lobby with enough players starts at its time"
	repeatsOnce  check = "a repeat is opened once, at the same time of day"
	dropsHold    check = "someone dropped gets no new match, and no title"
	hostsStayOut check = "a host who plays neither drops a rival nor ends the event"

	schedules      = "schedules"
	startsByItself = "scheduled events that started by themselves"
	repeatsOpened  = "repeats opened"
	dropsInPlay    = "entrants dropped by a host during an event"
)

// scheduleLine repeats only where a process may be down, as that is how the days between are passed.
func (c *crowd) scheduleLine(game, rules string) string {
	line := fmt.Sprintf("%s %s name=Cup invite=1m start=%ds %s", oneOf(c.world, "tournament", "tournament", "tournament league", "hill"), game, 65+c.random.IntN(30), rules)
	if !c.healthy {
		line += " repeat=daily"
	}
	return line
}

// sleeps reports whether nothing will come of a match or an event for about a day.
func sleeps(v *version) bool {
	return awaitsPress(v) || v.event != nil && v.Phase == store.Gathering && v.event.Plan.Days > 0
}

// host has an event's host leave its lobby or open Manage, or try a step that they were not offered. An admin may step in.
func (c *crowd) host(m *message, v *version) {
	host := c.hostOf(v)
	if v.event == nil || host == nil || v.Phase == store.Over || v.event.Plan.Start == 0 && !c.chance(0.1) {
		return
	}
	switch roll := c.random.IntN(100); {
	case v.Phase == store.Gathering && roll < 15:
		c.try(host, m, button.Leave)
	case v.Phase == store.Gathering && roll > 16:
		c.try(oneOf(c.world, c.people...), m, button.Join)
	case roll < 17:
		c.submit(c.intend(c.admins[m.server], m.server, command(chat.Admin, fmt.Sprint("manage ", v.ID))))
	case roll < 35:
		c.try(host, m, button.Manage)
	case roll < 60:
		step := oneOf(c.world, button.StepDrop, button.StepDrop, button.StepDrop, button.StepEnd)
		unasked := button.Button{Action: button.Manage, ID: v.ID}.To(step, int(oneOf(c.world, v.players()...))).Confirmed()
		c.submit(c.press(host, &message{server: m.server, Message: chat.Message{Channel: m.Channel}}, unasked.Encode()))
	}
}

// managing lists the buttons of a private card that lead on through Manage.
func managing(card chat.Card) []button.Button {
	return slices.DeleteFunc(buttonsOf(card, button.Manage, button.Moderate), func(b button.Button) bool { return b.Arg == "" })
}

// checkHosting takes in a commit to an event.
func (w *world) checkHosting(before, v *version, changes *store.Changes) {
	w.checkStart(before, v)
	w.checkRepeat(before, v, changes)
	was, e := before.event, v.event
	for _, pairing := range e.Pairings {
		isNew := pairing.Match != 0 && !slices.ContainsFunc(was.Pairings, func(old store.Pairing) bool { return old.Match == pairing.Match })
		if isNew && (slices.Contains(e.Excluded, pairing.A) || slices.Contains(e.Excluded, pairing.B)) {
			w.fail(dropsHold, "event %d has dropped %v, and begins %+v", e.ID, e.Excluded, pairing)
		}
	}
	if e.Phase == store.Over && slices.ContainsFunc(e.Champions(), func(player store.PlayerNo) bool { return slices.Contains(e.Excluded, player) }) {
		w.fail(dropsHold, "event %d was won by %v, and has dropped %v", e.ID, e.Champions(), e.Excluded)
	}
	dropped := len(e.Excluded) > len(was.Excluded)
	if was.Phase != store.Playing || len(changes.Log) > 0 || !dropped && e.Ending != store.Cancelled && e.Host == was.Host {
		return
	}
	if dropped {
		w.counts[dropsInPlay]++
	}
	if slices.ContainsFunc(was.Entrants, func(entrant store.Entrant) bool { return entrant.Player == was.Host }) {
		w.fail(hostsStayOut, "the host of event %d plays in it, and it went from %+v to %+v", e.ID, *was, *e)
	}
}

func (w *world) checkStart(before, v *version) {
	if before.Phase != store.Gathering || v.Phase == store.Gathering {
		return
	}
	in, _ := w.guests(before)
	late := w.hostTime().Sub(before.Deadline.Time())
	scheduled := v.event.Plan.Start != 0
	switch {
	case v.Ending == store.Expired && len(in) >= 3:
		w.fail(startsOnTime, "event %d closed with %d players", v.ID, len(in))
	case !scheduled || v.Phase != store.Playing:
	case w.hostTime().Before(v.event.Plan.Start.Time()), w.healthy && late > timeoutWithin:
		w.fail(startsOnTime, "event %d began %v after its time", v.ID, late)
	case late >= 0:
		w.counts[startsByItself]++
	}
}

func (w *world) checkRepeat(before, v *version, changes *store.Changes) {
	e := v.event
	if before.Phase == store.Over || e.Phase != store.Over {
		return
	}
	repeats := slices.DeleteFunc(slices.Clone(changes.Events), func(next *store.Event) bool {
		return next.ID <= e.ID || next.Opened < e.Opened || next.Host != e.Host || next.Plan.Days == 0 || next.Version != 1 || (next.Plan.Start-e.Plan.Start)%store.Time(day.Milliseconds()) != 0
	})
	forgotten := slices.Contains(w.ledger.forgotten, e.Host)
	due := e.Plan.Days > 0 && !forgotten && (e.Ending == store.PlayedOut || e.Ending == store.Expired && e.Plan.Misses < 2)
	if want := map[bool]int{true: 1}[due]; len(repeats) != want {
		w.fail(repeatsOnce, "event %d ended as %q with the plan %+v, and has %d repeats", e.ID, endingNames[e.Ending], e.Plan, len(repeats))
	}
	w.counts[repeatsOpened] += len(repeats)
}

// Repeats and a host's drops are too rare for the usual worlds to be sure of.
func TestSchedulesInAStorm(t *testing.T) {
	skipIfShort(t)
	const mostWorlds = 20
	var repeats, drops int
	for seed := uint64(0); repeats == 0 || drops == 0 || int(seed) < *matches/worldSize; seed++ {
		if seed == mostWorlds && repeats*drops == 0 {
			t.Fatalf("there were %d repeats and %d drops", repeats, drops)
		}
		w := simulate(t, setup{seed: seed, processes: 1 + int(seed%2), conditions: conditions{often: schedules}}, 15)
		w.report(t)
		repeats, drops = repeats+w.counts[repeatsOpened], drops+w.counts[dropsInPlay]
	}
	t.Logf("%d repeats and %d drops", repeats, drops)
}

func tamperWithEvents(alter func(*store.Event)) func(*world, *bot.Config) {
	return tamper(func(changes *store.Changes) {
		for _, e := range changes.Events {
			alter(e)
		}
	})
}

var hostingPlants = map[string]plant{
	"a start that oversleeps": {breaks: startsOnTime, in: among(schedules), rig: tamperWithEvents(func(e *store.Event) {
		if e.Phase == store.Gathering && e.Due == e.Plan.Start {
			e.Due = e.Due.Add(30 * time.Second)
		}
	})},
	"a repeat that drifts by an hour": {breaks: repeatsOnce, in: conditions{often: schedules}, matches: 2, rig: tamperWithEvents(func(e *store.Event) {
		if len(e.Entrants) == 0 && e.Version == 1 {
			e.Plan.Start = e.Plan.Start.Add(time.Hour)
		}
	})},
	"a drop that lets them play on": {breaks: dropsHold, in: among(schedules), rig: tamperWithEvents(func(e *store.Event) {
		for _, player := range e.Excluded {
			if at := slices.IndexFunc(e.Entrants, func(entrant store.Entrant) bool { return entrant.Player == player }); at >= 0 {
				e.Entrants[at].Withdrawn = false
			} else if e.Phase == store.Gathering {
				e.Entrants = append(e.Entrants, store.Entrant{Player: player, Accepted: true})
			}
		}
	})},
	"a host who drops a rival": {breaks: hostsStayOut, in: among(schedules), rig: tamperWithEvents(func(e *store.Event) {
		if last := len(e.Entrants) - 1; e.Phase == store.Playing && e.Entrants[last].Player != e.Host && slices.ContainsFunc(e.Pairings, func(p store.Pairing) bool { return p.Done && p.Winner == e.Host }) {
			e.Excluded = append(e.Excluded, e.Entrants[last].Player)
		}
	})},
}
