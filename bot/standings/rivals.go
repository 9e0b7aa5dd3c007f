package standings

import (
	"slices"

	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Tables lists every game's table in some seasons of a server.
func Tables(server store.ServerKey, seasons []store.Season, catalog games.Catalog) (tables []store.Table) {
	for _, season := range seasons {
		for _, game := range catalog {
			tables = append(tables, TableOf(server, season, game))
		}
	}
	return tables
}

// TableOfResult names the table in which a result counts.
func TableOfResult(server *store.Server, result *store.Result) store.Table {
	return store.Table{Server: server.Key, Generation: server.Seasons[SeasonOf(server, result)].Generation, Game: result.Terms.Game}
}

// Listed returns the standings that some players have on a leaderboard.
func Listed(r *txn.Reader, table store.Table, players ...store.PlayerNo) ([]*store.Standing, error) {
	found, err := r.Store.Standings(table, players...)
	return slices.DeleteFunc(found, func(s *store.Standing) bool { return s == nil || s.Hidden }), err
}

// Outranks reports whether one standing is above another, in any order in which a leaderboard can be sorted.
func Outranks(a, b *store.Standing) bool {
	return slices.ContainsFunc(store.Orders, func(by store.Order) bool { return a.Position(by).Score > b.Position(by).Score })
}
