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
func (v View) Careers(chosen games.Catalog, player *store.Player, reader store.PlayerNo) (careers []Career, err error) {
	for _, game := range chosen {
		table := TableOf(v.server, v.seasons[v.Season()-1], game)
		career := Career{Game: game, Title: people.TitleIn(player, v.server.ID, table.Game)}
		if career.Ranked, err = v.ranked(table, store.ByRating, player.No); err != nil {
			return nil, err
		}
		if career.Standing != nil && reader != 0 && reader != player.No {
			if career.Rivalry, err = v.reader.Store.Rivalry(table, store.PairOf(player.No, reader)); err != nil {
				return nil, err
			}
		}
		careers = append(careers, career)
	}
	return careers, nil
}

// AddSeasonsWon adds the seasons that a player won. They are read from the final tables, and so follow voids and removals.
func (v View) AddSeasonsWon(careers []Career, player store.PlayerNo) error {
	for i := range careers {
		for index, season := range v.seasons[:v.Season()-1] {
			won, err := v.won(season, careers[i].Game, player)
			if err != nil {
				return err
			}
			if won {
				careers[i].SeasonsWon = append(careers[i].SeasonsWon, index+1)
			}
		}
	}
	return nil
}

// won reports whether a player is first in a past season's table, and not only because someone above was forgotten.
func (v View) won(season store.Season, game games.Game, player store.PlayerNo) (bool, error) {
	table := TableOf(v.server, season, game)
	final, err := v.ranked(table, store.ByRating, player)
	if final.Rank != 1 || len(season.ForgottenWinners) == 0 {
		return final.Rank == 1, err
	}
	forgotten, err := v.reader.Store.Standings(table, season.ForgottenWinners...)
	above := func(s *store.Standing) bool {
		return s != nil && s.Position(store.ByRating).Score > final.Position(store.ByRating).Score
	}
	return !slices.ContainsFunc(forgotten, above), err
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
func (v View) Recent(chosen games.Catalog, player store.PlayerNo) ([]*store.Result, error) {
	limit := recentMatches
	if len(chosen) == 1 {
		limit = recentSearch
	}
	results, err := v.reader.Store.ResultsOf(v.server, player, 0, limit)
	if err != nil {
		return nil, err
	}
	results = slices.DeleteFunc(results, func(result *store.Result) bool {
		_, wanted := chosen.Get(games.ID(result.Terms.Game))
		return !wanted
	})
	results = results[:min(recentMatches, len(results))]
	return results, v.reader.LoadNames(append(playersIn(results), player)...)
}

func playersIn(results []*store.Result) (players []store.PlayerNo) {
	for _, result := range results {
		players = append(players, result.Players...)
	}
	return players
}
