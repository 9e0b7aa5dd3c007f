package simulation

import (
	"context"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

const (
	bansHold       check = "a banned player joins and begins nothing on that server"
	bansAreNeutral check = "a ban decides no match of the banned player's"

	banEvasions  = "evasions of a ban"
	bansInEvents = "bans of an event's entrant"
	bansInPlay   = "bans of someone in a match"
)

func (c *crowd) banForAWhile(p *person, at meeting) {
	administer := func(line string) { c.submit(c.intend(c.admins[at.server], at.server, command(chat.Admin, line, p))) }
	administer("ban @")
	c.after(c.between(20*time.Second, time.Minute), func() { administer("unban @") })
}

// maybeBan now and then bans one of those on a board. Events are few, so their entrants are likelier.
func (c *crowd) maybeBan(v *version, named []*person) {
	chance := 0.002
	if v.event != nil && v.Phase == store.Playing || c.often == banEvasions {
		chance = 0.05
	}
	if v.Server.ID != "" && len(named) > 0 && !c.satisfied() && c.chance(chance) {
		c.banForAWhile(oneOf(c.world, named...), meeting{server: chat.ServerID(v.Server.ID)})
	}
}

// enterBans takes in a commit whose players are known, before its contests.
func (w *world) enterBans(changes *store.Changes) {
	for _, entry := range changes.Log {
		if entry.Action == store.DidBan || entry.Action == store.DidUnban {
			w.ledger.sanctions.bans[removal{entry.Server, w.personOf(entry.Player)}] = entry.Action == store.DidBan
		}
		if entry.Action != store.DidBan {
			continue
		}
		for _, f := range w.ledger.order {
			v := f.latest
			if v.Server != entry.Server || v.Phase != store.Playing || !slices.Contains(v.players(), entry.Player) {
				continue
			}
			if v.event != nil {
				w.counts[bansInEvents]++
				continue
			}
			w.counts[bansInPlay]++
			if slices.ContainsFunc(changes.Matches, func(m *store.Match) bool { return m.ID == v.ID && (m.Phase != v.Phase || m.Turn != v.match.Turn) }) {
				w.fail(bansAreNeutral, "the ban of player %d moved match %d on", entry.Player, v.ID)
			}
		}
	}
}

// checkNobodyBanned looks at a lobby, or at a contest that has just begun.
func (w *world) checkNobodyBanned(before, v *version) {
	if v.Phase == store.Over || before != nil && before.Phase == store.Playing {
		return
	}
	in, invited := w.guests(v)
	for _, p := range slices.Concat(in, invited) {
		if w.ledger.sanctions.bans[removal{v.Server, p}] {
			w.fail(bansHold, "%s is banned, and is in %d, in phase %d", p.Name, v.ID, v.Phase)
		}
	}
}

func isBan(changes *store.Changes) bool {
	return slices.ContainsFunc(changes.Log, func(entry *store.LogEntry) bool { return entry.Action == store.DidBan })
}

var banPlants = map[string]plant{
	"bans that forgetting lifts": {breaks: bansHold, in: among(banEvasions), rig: tamper(func(c *store.Changes) { c.Tombstones = nil })},
	"bans that leave their player in lobbies": {breaks: bansHold, in: among(banEvasions), rig: tamper(func(c *store.Changes) {
		if isBan(c) {
			c.Matches, c.Events = nil, nil
		}
	})},
	"bans that end a match": {breaks: bansAreNeutral, in: among(banEvasions), rig: rigUpdates(func(honest updater) updater {
		return func(ctx context.Context, decide decision) error {
			return honest(ctx, func(tx store.Tx) (*store.Changes, error) {
				changes, err := decide(tx)
				if err != nil || !isBan(changes) {
					return changes, err
				}
				players, err := tx.Players(changes.Log[0].Player)
				if players[0] != nil && len(players[0].Open) > 0 {
					m, _ := tx.Match(players[0].Open[0])
					changes.Matches = append(changes.Matches, m)
					m.Phase, m.Ending = store.Over, store.Cancelled
				}
				return changes, err
			})
		}
	})},
}
