package standings

import (
	"handplay/bot/refusal"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Medals reads the podium of each game in the current season. Level players share a step, up to a
// page of them. The resting stand on it only if nobody is active.
func (v View) Medals(catalog games.Catalog) (medals []store.Medal, err error) {
	for _, game := range catalog {
		pages, err := v.Pages(games.Catalog{game}, Query{Season: v.Season()})
		if err != nil {
			return nil, err
		}
		rows := pages[0].Rows
		for _, row := range rows {
			if row.Rank <= topSize && row.Resting == rows[0].Resting {
				medals = append(medals, store.Medal{Game: row.Table.Game, Rank: row.Rank, Player: row.Player, Strength: row.Strength})
			}
		}
	}
	return medals, nil
}

// EndSeason starts a new generation of a locked server's standings, and returns
// the job that announces the podium. A match counts in the season in which it ends.
func EndSeason(u *txn.Update, catalog games.Catalog, server *store.Server, end store.SeasonEnd) (job store.ID, err error) {
	restDue, err := RestDue(&u.Reader, server)
	switch {
	case err != nil:
		return 0, err
	case end.Season != len(server.Seasons):
		return 0, refusal.SeasonEnded
	case outdated(server) || len(server.Voiding) > 0 || server.CurrentSeason().Next != 0 || restDue != 0 && restDue <= u.Now:
		return 0, refusal.Rebuilding
	}
	end.At = u.Now
	if end.Medals, err = (View{&u.Reader, server.Key, server.Seasons}).Medals(catalog); err != nil {
		return 0, err
	}
	job, err = scheduler.AddJob(u, store.PodiumJob, server.Key, u.Now, end)
	server.Seasons = append(server.Seasons, store.Season{Started: u.Now, After: job, Generation: job})
	return job, err
}

// SeasonOf returns the index of the season that a result belongs to.
func SeasonOf(server *store.Server, result *store.Result) int {
	index := len(server.Seasons) - 1
	for result.Seq < server.Seasons[index].After {
		index--
	}
	return index
}
