package commands

import (
	"cmp"
	"slices"

	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

// checkNotPlaying keeps a moderator from ending a contest that they could still lose, or a rival's match in an event.
func checkNotPlaying(req *request.Request, r *txn.Reader, contest match.Contest) error {
	if contest.Base().Phase != store.Playing {
		return nil
	}
	players := participantsOf(contest)
	if m, ok := contest.(*match.Match); ok && m.Event != 0 {
		var err error
		if contest, err = req.Tournaments.Find(r, m.Event); err != nil {
			return err
		}
	}
	if e, running := tournament.Running(contest); running {
		players = append(players, e.Contenders()...)
	}
	return req.CheckImpartial(r, players...)
}

// checkNoRival keeps a moderator from clearing their way through an event by a ban.
func checkNoRival(req *request.Request, a servers.Admin, player store.PlayerNo) error {
	all, err := req.Tournaments.OpenEvents(&a.Reader, a.Record)
	for _, e := range all {
		if slices.Contains(e.Contenders(), player) {
			err = cmp.Or(err, req.CheckImpartial(&a.Reader, e.Contenders()...))
		}
	}
	return err
}

func participantsOf(contest match.Contest) (players []store.PlayerNo) {
	for _, participant := range contest.Participants() {
		players = append(players, participant.Player)
	}
	return players
}

// checkNoLossAmong keeps a moderator from voiding every result of someone if one of those is their own loss.
// It is too long a search for an update, and the button that confirms reaches no later result.
func checkNoLossAmong(req *request.Request, r *txn.Reader, numbers []store.PlayerNo) error {
	mine, err := req.ModeratorNumbers(r)
	if len(mine) == 0 {
		return err
	}
	for _, number := range numbers {
		for before := store.ID(0); ; {
			page, err := r.Store.ResultsOf(req.Actor.Server, number, before, txn.Batch)
			if slices.ContainsFunc(page, func(result *store.Result) bool { return lostBy(result, mine) }) {
				return refusal.OwnCase
			}
			if err != nil {
				return err
			}
			if len(page) < txn.Batch {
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
