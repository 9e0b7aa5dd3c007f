package referee

import (
	"slices"

	"handplay/bot/records"
	"handplay/games"
	"handplay/store"
)

// Depart takes a player who has just been forgotten out of everything. A match in play is resigned, and counts.
func (ref *Referee) Depart(u *records.Update, player *store.Player) error {
	return ref.eachContestOf(u, player, func(contest Contest) error {
		contest.Place().Terms.Penalty = ""
		return ref.depart(u, contest, player.No)
	})
}

// Bar takes a player who has just been banned out of all that they have yet to play on a server.
// A match in play goes on, so that a ban neither spares anyone a loss nor hands them one.
func (ref *Referee) Bar(u *records.Update, player *store.Player, server store.ServerKey) error {
	return ref.eachContestOf(u, player, func(contest Contest) error {
		_, isMatch := contest.(*Match)
		if v := contest.Place(); v.Server != server || isMatch && v.Phase == store.Playing {
			return nil
		}
		return ref.depart(u, contest, player.No)
	})
}

func (ref *Referee) eachContestOf(u *records.Update, player *store.Player, visit func(Contest) error) error {
	for _, id := range slices.Concat(player.Open, player.Hosting, player.Listed) {
		contest, err := ref.Find(&u.Reader, id)
		if contest != nil && contest.Place().Phase != store.Over && slices.Contains(contest.Players(), player.No) {
			err = visit(contest)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (ref *Referee) depart(u *records.Update, contest Contest, player store.PlayerNo) error {
	v := contest.Place()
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
		gone.DM, gone.OldDM, gone.OlderDMs, gone.FollowsDM = store.Display{}, store.Display{}, nil, false
		return m.withdraw(u, games.Seat(seat+1))
	case slices.Contains(contest.Guests(), Guest{player, true}):
		return contest.Dismiss(u, player)
	}
	return nil
}
