package standings

import (
	"maps"
	"slices"

	"handplay/bot/rating"
	"handplay/bot/txn"
	"handplay/store"
)

// Void strikes out a result of a locked server, and sees that its season will be rebuilt without it.
func Void(u *txn.Update, server *store.Server, result *store.Result) error {
	counted := rating.Counts(result)
	result.Voided = true
	u.Changes.Results = append(u.Changes.Results, result)
	season := &server.Seasons[SeasonOf(server, result)]
	if !counted || season.Next != 0 && season.Cursor < result.Seq {
		return nil
	}
	return restart(u, server, season)
}

// restart begins a season's next generation, and drops any that was under way.
func restart(u *txn.Update, server *store.Server, season *store.Season) (err error) {
	if season.Next != 0 {
		server.Retired = append(server.Retired, season.Next)
	}
	season.Next, err = u.Tx.NewID()
	season.Cursor, server.Due = season.After, u.Now
	return err
}

// LatestResult returns the Seq of the newest result under any of a person's numbers, or zero.
func LatestResult(r *txn.Reader, server store.ServerKey, numbers []store.PlayerNo) (latest store.ID, err error) {
	for _, number := range numbers {
		results, err := r.Store.ResultsOf(server, number, 0, 1)
		if err != nil {
			return 0, err
		}
		if len(results) > 0 {
			latest = max(latest, results[0].Seq)
		}
	}
	return latest, nil
}

// VoidPlayer begins to strike out a person's results on a locked server, up to the latest, and drops their record reigns.
func VoidPlayer(u *txn.Update, server *store.Server, numbers []store.PlayerNo, latest store.ID) {
	for _, number := range numbers {
		txn.Include(&server.Voiding, store.Voiding{Player: number, Before: latest + 1})
	}
	maps.DeleteFunc(server.Reigns, func(_ store.GameID, reign store.Reign) bool { return slices.Contains(numbers, reign.Player) })
	server.Due = u.Now
}

// Stale reports whether a server's standings have yet to reflect a void or a migration.
func Stale(server *store.Server) bool {
	return outdated(server) || len(server.Voiding) > 0 || rebuilding(server) >= 0
}

// outdated reports whether the current season was rated under the rules of an earlier store format.
func outdated(server *store.Server) bool { return server.Rerate || server.CurrentSeason().Ungrouped }

func rebuilding(server *store.Server) int {
	return slices.IndexFunc(server.Seasons, func(season store.Season) bool { return season.Next != 0 })
}

// Rebuild takes one small step towards standings that are not Stale.
func Rebuild(u *txn.Update, server *store.Server) error {
	if outdated(server) {
		return rerate(u, server)
	}
	if len(server.Voiding) > 0 {
		return voidBatch(u, server)
	}
	if index := rebuilding(server); index >= 0 {
		return rebuildBatch(u, server, index)
	}
	return nil
}

// rerate rebuilds the current season. Past ones are rebuilt only after format 1, which kept no strengths.
func rerate(u *txn.Update, server *store.Server) error {
	if server.Rerate {
		for i := range len(server.Seasons) - 1 {
			server.Seasons[i].Unheld = true
			if err := restart(u, server, &server.Seasons[i]); err != nil {
				return err
			}
		}
	}
	server.Rerate, server.CurrentSeason().Ungrouped = false, false
	return restart(u, server, server.CurrentSeason())
}

// voidBatch strikes out some more of the first listed player's results.
func voidBatch(u *txn.Update, server *store.Server) error {
	voiding := &server.Voiding[0]
	results, err := u.Tx.ResultsOf(server.Key, voiding.Player, voiding.Before, txn.Batch)
	if err != nil {
		return err
	}
	for _, result := range results {
		if err := Void(u, server, result); err != nil {
			return err
		}
		voiding.Before = result.Seq
	}
	if len(results) < txn.Batch {
		server.Voiding = server.Voiding[1:]
	}
	return nil
}

// rebuildBatch applies some more of a season's results to its next generation, and switches to that once it has caught up.
func rebuildBatch(u *txn.Update, server *store.Server, index int) error {
	season := &server.Seasons[index]
	results, err := u.Tx.Results(server.Key, season.Cursor, txn.Batch)
	if err != nil {
		return err
	}
	caughtUp := len(results) < txn.Batch
	// A result of eight players touches many more records than one of two.
	budget := 2 * txn.Batch
	for _, result := range results {
		if SeasonOf(server, result) != index {
			caughtUp = true
			break
		}
		if budget -= len(result.Players) * (len(result.Players) + 2) / 4; budget < 0 {
			return nil
		}
		if before := result.StrengthChanges; rating.Counts(result) {
			if _, err := rate(u, server, season.Next, result); err != nil {
				return err
			}
			// Only a recap reads strength changes, so those of old results are not worth a write.
			if u.Now < agesAt(result.At) && !slices.Equal(before, result.StrengthChanges) {
				u.Changes.Results = append(u.Changes.Results, result)
			}
		}
		season.Cursor = result.Seq
	}
	if caughtUp {
		server.Retired = append(server.Retired, season.Generation)
		season.Generation, season.Next, season.Cursor = season.Next, 0, 0
	}
	return nil
}
