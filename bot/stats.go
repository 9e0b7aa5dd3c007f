package bot

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/games"
	"handplay/store"
)

const (
	recentMatches = 5
	// recentSearch is how far back stats looks for the recent matches of one game.
	recentSearch = 40
)

func (c *call) stats(command chat.Command) error {
	chosen, err := c.gamesOf(command)
	if err = firstOf(err, c.needServer()); err != nil {
		return err
	}
	whose := c.in.User
	if len(command.Users) > 0 {
		whose = command.Users[0]
	}
	var stats say.Stats
	err = c.read(c.platform, func(r *reading) error {
		player, err := r.member(whose, c.serverKey())
		if err != nil {
			return err
		}
		me, err := r.store.Accounts(c.platform.name, store.UserID(c.in.User.ID))
		if err != nil {
			return err
		}
		stats = say.Stats{Player: player.No, Catalog: c.games, People: r.people}
		if stats.Records, err = r.records(c.serverKey(), chosen, player, me[0]); err != nil {
			return err
		}
		if stats.Recent, err = r.recent(c.serverKey(), chosen, player.No); err != nil {
			return err
		}
		named := []store.PlayerNo{player.No}
		for _, result := range stats.Recent {
			named = append(named, result.Players...)
		}
		return r.name(named...)
	})
	if err == nil {
		c.tell(c.voice().Stats(stats))
	}
	return err
}

// member returns a user's record, and refuses one whom this server does not know.
func (r *reading) member(user chat.User, server store.ServerKey) (*store.Player, error) {
	player, err := r.account(user)
	if player == nil || !slices.Contains(player.Servers, server.ID) {
		return nil, firstOf(err, refuse(r.voice.NoRecord(cleanName(user.Name))))
	}
	return player, nil
}

// records reads a player's standing in each game this season, and how they have done against the reader.
func (r *reading) records(key store.ServerKey, chosen games.Catalog, player *store.Player, reader store.PlayerNo) ([]say.Record, error) {
	seasons, err := r.seasons(key)
	if err != nil {
		return nil, err
	}
	var records []say.Record
	for _, game := range chosen {
		table := tableOf(key, seasons[len(seasons)-1], game)
		record := say.Record{Game: game, Title: titleIn(player, key.ID, table.Game)}
		if record.Ranked, err = r.ranked(table, store.ByRating, player.No); err != nil {
			return nil, err
		}
		if record.Standing != nil && reader != 0 && reader != player.No {
			if record.Rivalry, err = r.store.Rivalry(table, store.PairOf(player.No, reader)); err != nil {
				return nil, err
			}
		}
		records = append(records, record)
	}
	return records, nil
}

func (r *reading) recent(key store.ServerKey, chosen games.Catalog, player store.PlayerNo) ([]*store.Result, error) {
	limit := recentMatches
	if len(chosen) < len(r.bot.games) {
		limit = recentSearch
	}
	results, err := r.store.ResultsOf(key, player, 0, limit)
	results = slices.DeleteFunc(results, func(result *store.Result) bool {
		_, wanted := chosen.Get(games.ID(result.Terms.Game))
		return !wanted
	})
	return results[:min(recentMatches, len(results))], err
}
