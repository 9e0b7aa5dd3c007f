package simulation

import (
	"slices"
	"testing"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

const lobbyPings = "pings for a lobby"

// lobbyPing is a ping that the bot has committed to send.
type lobbyPing struct {
	lobby  *version
	pinged []*person
	at     time.Time
}

// subscribers returns who has pings on in a lobby's channel, as a commit leaves them.
func (w *world) subscribers(lobby *version, changes *store.Changes) (players []store.PlayerNo) {
	for _, note := range changes.Notes {
		if note.Key != store.MatchmakingKey(lobby.Server) {
			continue
		}
		for _, subscriber := range must(store.Decode[store.Matchmaking](note.Value)).Subscribers {
			if subscriber.Channel == lobby.Channel {
				players = append(players, subscriber.Player)
			}
		}
	}
	return players
}

// enterLobbyPings takes in the commits that choose whom a lobby pings.
func (w *world) enterLobbyPings(changes *store.Changes) {
	for _, job := range changes.Jobs {
		if job.Kind != store.LobbyPingJob {
			continue
		}
		chosen := must(store.Decode[store.LobbyPing](job.Data))
		known := slices.ContainsFunc(w.ledger.lobbyPings, func(p lobbyPing) bool { return p.lobby.ID == chosen.Match })
		if chosen.Players == nil || known {
			continue
		}
		ping := lobbyPing{lobby: w.latest(chosen.Match), at: time.Now()}
		for _, player := range chosen.Players {
			ping.pinged = append(ping.pinged, w.personOf(player))
			if !slices.Contains(w.subscribers(ping.lobby, changes), player) {
				w.fail(nobodySpammed, "lobby %d pings player %d, who did not ask for that there", chosen.Match, player)
			}
		}
		w.checkLobbyPing(ping)
		w.ledger.lobbyPings = append(w.ledger.lobbyPings, ping)
		w.counts[lobbyPings]++
	}
}

func (w *world) checkLobbyPing(ping lobbyPing) {
	// A commit can come some seconds after the bot has counted it.
	const channelGap, countedFor = 9 * time.Minute, day - time.Minute
	lobby, host, sanctions := ping.lobby, w.hostOf(ping.lobby), w.ledger.sanctions
	if in, _ := w.guests(lobby); lobby.Phase != store.Gathering || slices.ContainsFunc(in, func(p *person) bool { return p != host }) {
		w.fail(nobodySpammed, "lobby %d pings, though it waits for nobody", lobby.ID)
	}
	today := map[*person]int{}
	for _, earlier := range w.ledger.lobbyPings {
		if earlier.lobby.Channel == lobby.Channel && time.Since(earlier.at) < channelGap {
			w.fail(nobodySpammed, "lobby %d pings %v after another in its channel", lobby.ID, time.Since(earlier.at))
		}
		for _, p := range earlier.pinged {
			if time.Since(earlier.at) < countedFor {
				today[p]++
			}
		}
	}
	for _, p := range ping.pinged {
		if today[p] >= 2 {
			w.fail(nobodySpammed, "%s is pinged for a third lobby in a day", p.Name)
		}
		if slices.Contains(sanctions.blocks[p], host) || slices.Contains(sanctions.blocks[host], p) || sanctions.bans[removal{lobby.Server, p}] {
			w.fail(sanctionsHold, "the lobby of %s pings %s, despite a block or a ban", host.Name, p.Name)
		}
	}
}

// postedLobbyPings returns the messages that pinged for a lobby.
func (w *world) postedLobbyPings() []*message {
	stop := button.Button{Action: button.Run, Arg: "settings pings off"}
	return slices.DeleteFunc(slices.Clone(w.messages.order), func(m *message) bool {
		return len(m.card.Notify) == 0 || !slices.Contains(buttonsOf(m.card, button.Run), stop)
	})
}

// checkLobbyPingsPosted holds each message to a ping that was committed, and to being its only one where repeats are dropped.
func (w *world) checkLobbyPingsPosted() {
	unposted := slices.Clone(w.ledger.lobbyPings)
	for _, m := range w.postedLobbyPings() {
		i := slices.IndexFunc(unposted, func(ping lobbyPing) bool {
			unchosen := func(user chat.UserID) bool { return !slices.Contains(ping.pinged, w.messages.people[user]) }
			return ping.lobby.Channel == store.ChannelID(m.Channel) && !slices.ContainsFunc(m.card.Notify, unchosen)
		})
		if i < 0 {
			w.fail(nobodySpammed, "message %s in %s pings %v, more often than was committed", m.ID, m.Channel, m.card.Notify)
		} else if w.quirks.dropsRepeats {
			unposted = slices.Delete(unposted, i, i+1)
		}
	}
}

func TestALobbyPingsOnceThroughACrashAtEachStep(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		w.quirks.dropsRepeats = true
		w.run(w.person("bob"), "settings pings on")
		w.run(w.person("alice"), "challenge")
		crashAt := func(step func() bool) {
			if !w.runUntil(2*time.Minute, step) {
				t.Fatal("the ping is stuck")
			}
			w.crash(w.processes[0], time.Second)
		}
		crashAt(func() bool { return w.counts[lobbyPings] > 0 })
		crashAt(func() bool { return len(w.postedLobbyPings()) > 0 })
		sends := w.counts["sends"]
		w.wait(time.Minute)
		if posted := len(w.postedLobbyPings()); posted != 1 || w.counts["sends"] == sends {
			t.Errorf("%d pings stand, and %d sends followed the second crash", posted, w.counts["sends"]-sends)
		}
	}).report(t)
}

func TestForgettingAndAPurgeEndPings(t *testing.T) {
	inWorld(t, setup{}, func(w *world) {
		subscribers := func() int {
			for _, note := range w.contents().Notes {
				if note.Key == store.MatchmakingKey(store.ServerKey{Platform: store.Platform(platformName), ID: store.ServerID(home)}) {
					return len(must(store.Decode[store.Matchmaking](note.Value)).Subscribers)
				}
			}
			return 0
		}
		alice := w.person("alice")
		w.run(alice, "settings pings on")
		w.run(w.person("bob"), "settings pings on")
		w.confirm(alice, w.do(w.intend(alice, "", command(chat.Hands, "forget"))))
		if left := subscribers(); left != 1 {
			t.Errorf("%d of two subscribers are left after one was forgotten", left)
		}
		w.removeFromHome()
		w.restartAfter(31 * day)
		if left := subscribers(); left != 0 {
			t.Errorf("%d subscribers are left after the purge", left)
		}
	}).report(t)
}
