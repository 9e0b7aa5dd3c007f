package standings

import (
	"slices"

	"handplay/bot/people"
	"handplay/bot/rating"
	"handplay/games"
	"handplay/store"
)

const (
	recentMatches = 5
	// recentSearch is how far back stats looks for the recent matches of one game.
	recentSearch = 40
)

// Career is a player's standing in one game.
type Career struct {
	Game games.Game
	// Ranked has no Standing before the first rated match, and no Rank off the leaderboards.
	Ranked
	// Rivalry is against the reader, if they have met.
	Rivalry *store.Rivalry
	Title   store.Title
	// SeasonsWon is filled in by AddSeasonsWon.
	SeasonsWon []int
}

// Careers reads a player's standing in each game this season, and how they have done against the reader.
func (l View) Careers(chosen games.Catalog, player *store.Player, reader store.PlayerNo) (careers []Career, err error) {
	for _, game := range chosen {
		table := TableOf(l.server, l.seasons[l.Season()-1], game)
		career := Career{Game: game, Title: people.TitleIn(player, l.server.ID, table.Game)}
		if career.Ranked, err = l.ranked(table, store.ByRating, player.No); err != nil {
			return nil, err
		}
		if career.Standing != nil && reader != 0 && reader != player.No {
			if career.Rivalry, err = l.reader.Store.Rivalry(table, store.PairOf(player.No, reader)); err != nil {
				return nil, err
			}
		}
		careers = append(careers, career)
	}
	return careers, nil
}

// AddSeasonsWon adds the seasons that a player won. They are read from the final tables, and so follow voids, removals and forgets.
func (l View) AddSeasonsWon(careers []Career, player store.PlayerNo) error {
	for i := range careers {
		for index, season := range l.seasons[:l.Season()-1] {
			final, err := l.ranked(TableOf(l.server, season, careers[i].Game), store.ByRating, player)
			if err != nil {
				return err
			}
			if final.Rank == 1 {
				careers[i].SeasonsWon = append(careers[i].SeasonsWon, index+1)
			}
		}
	}
	return nil
}

// Suspect reports whether most of a player's wins in some game come from one or two opponents, and lists those to be named.
func Suspect(careers []Career) (opponents []store.PlayerNo, suspect bool) {
	for _, career := range careers {
		if career.Standing == nil {
			continue
		}
		if main, found := rating.Suspect(career.Standing); found {
			opponents, suspect = append(opponents, main.Players...), true
		}
	}
	return opponents, suspect
}

// Recent reads a player's latest results in some games, and names everyone in them.
func (l View) Recent(chosen games.Catalog, player store.PlayerNo) ([]*store.Result, error) {
	limit := recentMatches
	if len(chosen) == 1 {
		limit = recentSearch
	}
	results, err := l.reader.Store.ResultsOf(l.server, player, 0, limit)
	if err != nil {
		return nil, err
	}
	results = slices.DeleteFunc(results, func(result *store.Result) bool {
		_, wanted := chosen.Get(games.ID(result.Terms.Game))
		return !wanted
	})
	results = results[:min(recentMatches, len(results))]
	return results, l.reader.LoadNames(append(playersIn(results), player)...)
}

func playersIn(results []*store.Result) (players []store.PlayerNo) {
	for _, result := range results {
		players = append(players, result.Players...)
	}
	return players
}
