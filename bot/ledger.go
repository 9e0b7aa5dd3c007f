package bot

import (
	"iter"
	"slices"

	"handplay/bot/rating"
	"handplay/store"
)

// ledger holds the standings and rivalries that an update is changing.
type ledger struct {
	standings map[standingKey]*store.Standing
	rivalries map[rivalryKey]*store.Rivalry
}

type standingKey struct {
	table  store.Table
	player store.PlayerNo
}

type rivalryKey struct {
	table store.Table
	pair  store.Pair
}

func currentSeason(server *store.Server) *store.Season { return &server.Seasons[len(server.Seasons)-1] }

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

// standings returns players' standings, and adds them to the changes. One that
// does not exist is made if create is set, and is otherwise nil.
func (u *update) standings(table store.Table, create bool, players ...store.PlayerNo) ([]*store.Standing, error) {
	standings, err := u.tx.Standings(table, players...)
	if err != nil {
		return nil, err
	}
	if u.ledger.standings == nil {
		u.ledger = ledger{map[standingKey]*store.Standing{}, map[rivalryKey]*store.Rivalry{}}
	}
	for i, player := range players {
		key := standingKey{table, player}
		if changed := u.ledger.standings[key]; changed != nil {
			standings[i] = changed
			continue
		}
		if standings[i] == nil && create {
			standings[i] = rating.Fresh(table, player)
		}
		if standings[i] != nil {
			u.ledger.standings[key] = standings[i]
			u.changes.Standings = append(u.changes.Standings, standings[i])
		}
	}
	return standings, nil
}

// rate applies a result to a generation. Live matches and rebuilds both come
// through here. It returns the standings, and the ratings that they had before.
func (u *update) rate(server *store.Server, generation store.ID, result *store.Result) ([]*store.Standing, []int, error) {
	table := store.Table{Server: server.Key, Generation: generation, Game: result.Terms.Game}
	if err := u.name(result.Players...); err != nil {
		return nil, nil, err
	}
	standings, err := u.standings(table, true, result.Players...)
	if err != nil {
		return nil, nil, err
	}
	before := make([]int, len(standings))
	for i, standing := range standings {
		before[i] = rating.Shown(standing)
		standing.Hidden = u.hidden(server, standing.Player)
	}
	rating.Apply(result, standings)
	for low, high := range pairs(len(standings)) {
		if result.Players[low] > result.Players[high] {
			low, high = high, low
		}
		rivalry, err := u.rivalry(table, store.Pair{Low: result.Players[low], High: result.Players[high]})
		if err != nil {
			return nil, nil, err
		}
		rating.Tally(rivalry, result.Places[low], result.Places[high])
	}
	return standings, before, nil
}

func (u *update) rivalry(table store.Table, pair store.Pair) (*store.Rivalry, error) {
	key := rivalryKey{table, pair}
	if rivalry := u.ledger.rivalries[key]; rivalry != nil {
		return rivalry, nil
	}
	rivalry, err := u.tx.Rivalry(table, pair)
	if rivalry == nil {
		rivalry = &store.Rivalry{Table: table, Pair: pair}
	}
	u.ledger.rivalries[key] = rivalry
	u.changes.Rivalries = append(u.changes.Rivalries, rivalry)
	return rivalry, err
}

// hidden reports whether a named player is kept off a server's leaderboards.
func (u *update) hidden(server *store.Server, player store.PlayerNo) bool {
	return u.people[player] == nil || slices.Contains(server.Unlisted, player)
}

// relistEverywhere shows or hides a named player's standings in every season of a locked server.
func (u *update) relistEverywhere(server *store.Server, player store.PlayerNo) error {
	for _, season := range server.Seasons {
		generations := []store.ID{season.Generation}
		if season.Next != 0 {
			generations = append(generations, season.Next)
		}
		for _, generation := range generations {
			for _, game := range u.bot.games {
				standings, err := u.standings(store.Table{Server: server.Key, Generation: generation, Game: store.GameID(game.Info().ID)}, false, player)
				if err != nil {
					return err
				}
				if standings[0] != nil {
					standings[0].Hidden = u.hidden(server, player)
				}
			}
		}
	}
	return nil
}
