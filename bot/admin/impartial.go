package admin

import (
	"cmp"
	"slices"

	"handplay/bot/call"
	"handplay/bot/events"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/store"
)

// checkNotPlaying keeps a moderator from ending a contest that they could still lose, or a rival's match in an event.
func checkNotPlaying(c *call.Call, r *records.Reader, contest referee.Contest) error {
	if contest.Place().Phase != store.Playing {
		return nil
	}
	players := guestsOf(contest)
	if m, ok := contest.(*referee.Match); ok && m.Event != 0 {
		var err error
		if contest, err = c.Events.Find(r, m.Event); err != nil {
			return err
		}
	}
	if e, running := events.Running(contest); running {
		players = append(players, e.Contenders()...)
	}
	return c.CheckImpartial(r, players...)
}

// checkNoRival keeps a moderator from clearing their way through an event by a ban.
func checkNoRival(c *call.Call, a servers.Admin, player store.PlayerNo) error {
	all, err := c.Events.On(&a.Reader, a.Home)
	for _, e := range all {
		if slices.Contains(e.Contenders(), player) {
			err = cmp.Or(err, c.CheckImpartial(&a.Reader, e.Contenders()...))
		}
	}
	return err
}

func guestsOf(contest referee.Contest) (players []store.PlayerNo) {
	for _, guest := range contest.Guests() {
		players = append(players, guest.Player)
	}
	return players
}

// checkNoLossAmong keeps a moderator from voiding every result of someone if one of those is their own loss.
// It is too long a search for an update, and the button that confirms reaches no later result.
func checkNoLossAmong(c *call.Call, r *records.Reader, numbers []store.PlayerNo) error {
	mine, err := c.InterestedAs(r)
	if len(mine) == 0 {
		return err
	}
	for _, number := range numbers {
		for before := store.ID(0); ; {
			page, err := r.Store.ResultsOf(c.Actor.Server, number, before, records.Batch)
			if slices.ContainsFunc(page, func(result *store.Result) bool { return lostBy(result, mine) }) {
				return refusal.OwnCase
			}
			if err != nil {
				return err
			}
			if len(page) < records.Batch {
				break
			}
			before = page[len(page)-1].Seq
		}
	}
	return nil
}

func lostBy(result *store.Result, numbers []store.PlayerNo) bool {
	seat := slices.IndexFunc(result.Players, func(player store.PlayerNo) bool { return slices.Contains(numbers, player) })
	return seat >= 0 && !result.Voided && result.Places[seat] > slices.Min(result.Places)
}
