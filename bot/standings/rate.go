// Package standings turns results into ratings, and reads them back as
// leaderboards, stats and exports. It also keeps seasons, and rebuilds after a void.
package standings

import (
	"cmp"
	"iter"
	"slices"

	"handplay/bot/rating"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Change is what a result did to one player's standing.
type Change struct {
	*store.Standing
	// Before is the strength that they had.
	Before int
}

// TableOf names a game's standings in a season.
func TableOf(server store.ServerKey, season store.Season, game games.Game) store.Table {
	return store.Table{Server: server, Generation: season.Generation, Game: store.GameID(game.Info().ID)}
}

// Record numbers and keeps a result, and rates it if it counts.
func Record(u *txn.Update, result *store.Result) ([]Change, error) {
	// Reading the server before taking a number keeps results in step with seasons and rebuilds.
	server, err := u.Server(result.Server)
	if err != nil {
		return nil, err
	}
	if result.Seq, err = u.Tx.NewID(); err != nil {
		return nil, err
	}
	u.Changes.Results = append(u.Changes.Results, result)
	if server == nil || !rating.Counts(result) {
		return nil, nil
	}
	players, err := u.Players(result.Players...)
	if err != nil {
		return nil, err
	}
	for i, player := range players {
		// One who is forgotten during the match can come back too.
		if player == nil || len(player.Former) > 0 {
			result.Returned = append(result.Returned, result.Players[i])
		}
	}
	return rate(u, server, server.CurrentSeason().Generation, result)
}

// rate applies a result to a generation, and sets its StrengthChanges. Live matches and rebuilds both come through here.
func rate(u *txn.Update, server *store.Server, generation store.ID, result *store.Result) ([]Change, error) {
	rated := rating.Rated(result)
	table := store.Table{Server: server.Key, Generation: generation, Game: result.Terms.Game}
	if err := u.LoadNames(rated.Players...); err != nil {
		return nil, err
	}
	standings, err := u.ChangeStandings(table, rating.Fresh, rated.Players...)
	if err != nil {
		return nil, err
	}
	season, changes := server.Seasons[SeasonOf(server, result)], make([]Change, len(standings))
	for i, standing := range standings {
		changes[i] = Change{standing, standing.Strength}
		standing.Hidden = Hidden(&u.Reader, server, standing.Player)
		standing.Resting = result.Seq <= season.Aged
	}
	rivalries := rating.Rivalries{}
	for i, j := range pairs(len(standings)) {
		pair := store.PairOf(rated.Players[i], rated.Players[j])
		if rivalries[pair], err = u.ChangeRivalry(table, pair); err != nil {
			return nil, err
		}
	}
	result.StrengthChanges = rating.ApplyIn(season, rated, standings, rivalries)
	for _, wins := range rating.DropAbsent(standings) {
		if err := credit(u, table, wins, generation == season.Generation); err != nil {
			return nil, err
		}
	}
	return changes, nil
}

// credit changes the standing of someone who was not in the match. A rebuild has
// locked the server, but a live match must lock that player's record first.
func credit(u *txn.Update, table store.Table, wins rating.SharedWins, live bool) error {
	if live {
		if _, err := u.Player(wins.Winner); err != nil {
			return err
		}
	}
	winner, err := u.ChangeStandings(table, rating.Fresh, wins.Winner)
	if err == nil {
		wins.Credit(winner[0])
	}
	return err
}

// pairs yields the indexes of every two of n players.
func pairs(n int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for j := range n {
			for i := range j {
				if !yield(i, j) {
					return
				}
			}
		}
	}
}

// Strengths returns players' strengths in a game this season, in one read.
func Strengths(u *txn.Update, server *store.Server, game store.GameID, players []store.PlayerNo) (map[store.PlayerNo]int, error) {
	table := store.Table{Server: server.Key, Generation: server.CurrentSeason().Generation, Game: game}
	standings, err := u.Tx.Standings(table, players...)
	strengths := map[store.PlayerNo]int{}
	for i, standing := range standings {
		if standing == nil {
			standing = rating.Fresh(table, players[i])
		}
		strengths[players[i]] = standing.Strength
	}
	return strengths, err
}

// Hidden reports whether a named player is kept off a server's leaderboards.
func Hidden(r *txn.Reader, server *store.Server, player store.PlayerNo) bool {
	return r.Roster[player] == nil || slices.Contains(server.Unlisted, player)
}

// Relist shows or hides a player's standings in every season of a locked server, as is now right.
func Relist(u *txn.Update, catalog games.Catalog, server *store.Server, player store.PlayerNo) error {
	if err := u.LoadNames(player); err != nil {
		return err
	}
	var generations []store.ID
	for _, season := range server.Seasons {
		if generations = append(generations, season.Generation); season.Next != 0 {
			generations = append(generations, season.Next)
		}
	}
	for _, generation := range generations {
		for _, game := range catalog {
			standings, err := u.ChangeStandings(TableOf(server.Key, store.Season{Generation: generation}, game), nil, player)
			if err != nil {
				return err
			}
			if standings[0] != nil {
				standings[0].Hidden = Hidden(&u.Reader, server, player)
			}
		}
	}
	return nil
}

// Hide takes a player who has just been forgotten off every leaderboard.
func Hide(u *txn.Update, catalog games.Catalog, player *store.Player) error {
	for _, id := range player.Servers {
		server, err := u.LockServer(store.ServerKey{Platform: player.Platform, ID: id})
		if server != nil {
			err = cmp.Or(keepSeasonWins(u, catalog, server, player.No), Relist(u, catalog, server, player.No))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// keepSeasonWins notes the past seasons of a locked server that a forgotten player won, so that no runner-up inherits them.
func keepSeasonWins(u *txn.Update, catalog games.Catalog, server *store.Server, player store.PlayerNo) error {
	view := View{&u.Reader, server.Key, server.Seasons}
	for i := range len(server.Seasons) - 1 {
		season := &server.Seasons[i]
		for _, game := range catalog {
			won, err := view.won(*season, game, player)
			if err != nil {
				return err
			}
			if won {
				txn.Include(&season.ForgottenWinners, player)
				u.SaveServer(server)
			}
		}
	}
	return nil
}
