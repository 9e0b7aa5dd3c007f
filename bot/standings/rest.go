package standings

import (
	"maps"
	"slices"
	"time"

	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// RestDays is how long a player goes without a rated match before they are listed as resting.
const RestDays = 30

// agesAt is when a match stops keeping its players active. It is a whole minute, so that a busy server's results age in batches.
func agesAt(played store.Time) store.Time {
	return store.TimeOf(played.Add(RestDays*24*time.Hour + time.Minute - time.Millisecond).Time().Truncate(time.Minute))
}

// RestDue is when Rest next has work to do, or zero if the season has no result left to age.
func RestDue(r *txn.Reader, server *store.Server) (store.Time, error) {
	results, err := unaged(r, server, 1)
	if len(results) == 0 {
		return 0, err
	}
	return agesAt(results[0].At), nil
}

// SeqBefore returns a Seq below that of each of a server's results since a time, and as late as is known without a search.
func SeqBefore(server *store.Server, since, now store.Time) store.ID {
	index := len(server.Seasons) - 1
	for index > 0 && server.Seasons[index].Started >= since {
		index--
	}
	season := server.Seasons[index]
	if agesAt(since) <= now {
		return season.After
	}
	return max(season.After, season.Aged)
}

// CheckSettled refuses a server whose standings have yet to reflect a void, or to rest someone.
func CheckSettled(r *txn.Reader, server *store.Server) error {
	due, err := RestDue(r, server)
	if Stale(server) || due != 0 && due <= r.Now {
		return refusal.Rebuilding
	}
	return err
}

func unaged(r *txn.Reader, server *store.Server, limit int) ([]*store.Result, error) {
	season := server.CurrentSeason()
	return r.Store.Results(server.Key, max(season.After, season.Aged), limit)
}

// Rest ages some more of a locked server's results, and rests those of their players who have not
// played since. The results are already in order of time, so finding who rests needs no index.
// Only the current season ages: a past one keeps the table that it ended with. The server must not be Stale.
func Rest(u *txn.Update, server *store.Server) error {
	results, err := unaged(&u.Reader, server, txn.Batch)
	if err != nil {
		return err
	}
	season, players := server.CurrentSeason(), map[store.GameID][]store.PlayerNo{}
	for _, result := range results {
		if agesAt(result.At) > u.Now {
			break
		}
		season.Aged, players[result.Terms.Game] = result.Seq, append(players[result.Terms.Game], result.Players...)
	}
	for _, game := range slices.Sorted(maps.Keys(players)) {
		table := store.Table{Server: server.Key, Generation: season.Generation, Game: game}
		standings, err := u.Tx.Standings(table, slices.Compact(slices.Sorted(slices.Values(players[game])))...)
		if err != nil {
			return err
		}
		for _, standing := range standings {
			if standing != nil && !standing.Resting && agesAt(standing.LastPlayed) <= u.Now {
				standing.Resting = true
				u.Changes.Standings = append(u.Changes.Standings, standing)
			}
		}
	}
	return nil
}
