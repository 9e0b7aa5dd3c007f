package match

import (
	"slices"

	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// RemoveForgotten takes a player who has just been forgotten out of everything. A match in play is resigned, and counts.
func (ref *Referee) RemoveForgotten(u *txn.Update, player *store.Player) error {
	if err := dropFromTallies(u, player); err != nil {
		return err
	}
	return ref.eachContestOf(u, player, func(contest Contest) error {
		if terms := &contest.Base().Terms; terms.PenaltyAuthor(contest.Host()) == player.No {
			terms.Penalty = ""
		}
		return ref.depart(u, contest, player.No)
	})
}

// RemoveBanned takes a player who has just been banned out of all that they have yet to play on a server.
// A match in play goes on, so that a ban neither spares anyone a loss nor hands them one.
func (ref *Referee) RemoveBanned(u *txn.Update, player *store.Player, server store.ServerKey) error {
	return ref.eachContestOf(u, player, func(contest Contest) error {
		_, isMatch := contest.(*Match)
		if v := contest.Base(); v.Server != server || isMatch && v.Phase == store.Playing {
			return nil
		}
		return ref.depart(u, contest, player.No)
	})
}

func (ref *Referee) eachContestOf(u *txn.Update, player *store.Player, visit func(Contest) error) error {
	for _, id := range slices.Concat(player.Open, player.Hosting, player.Listed) {
		contest, err := ref.Find(&u.Reader, id)
		if contest != nil && contest.Base().Phase != store.Over && slices.Contains(contest.Players(), player.No) {
			err = visit(contest)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (ref *Referee) depart(u *txn.Update, contest Contest, player store.PlayerNo) error {
	v := contest.Base()
	v.TouchBoard()
	u.Save(contest)
	m, isMatch := contest.(*Match)
	_, playable := ref.Games.Get(games.ID(v.Terms.Game))
	switch {
	case v.Phase == store.Gathering && (contest.Host() == player || !playable):
		return contest.CallOff(u, store.Cancelled)
	case v.Phase == store.Gathering:
		return stepOut(u, contest, player)
	case isMatch:
		seat := slices.Index(m.Players(), player)
		gone := &m.Seats[seat]
		gone.DM, gone.OldDM, gone.OlderDMs, gone.FollowsDM = store.TrackedMessage{}, store.TrackedMessage{}, nil, false
		return m.withdraw(u, games.Seat(seat+1))
	case slices.Contains(contest.Participants(), Participant{player, true}):
		return contest.RemovePlayer(u, player)
	}
	return nil
}
