package bot

import (
	"slices"
	"time"

	"handplay/store"
)

// dayOfResults is more results than a person has in a day.
const dayOfResults = 1000

// checkPairLimit makes a match unrated if any two of its players have had their
// rated matches for the day. It returns their counts with this match added.
func (u *update) checkPairLimit(m *match) ([]*store.PairCount, error) {
	if m.Terms.Unrated == store.PairLimit {
		m.Terms.Unrated = 0 // the players or the day may have changed
	}
	if m.Terms.Unrated != 0 || len(m.Seats) < 2 {
		return nil, nil
	}
	if _, err := u.load(m.players()...); err != nil {
		return nil, err
	}
	server, err := u.server(m.Server)
	if err != nil {
		return nil, err
	}
	limit := u.bot.defaults.On(server, nil).PairLimit()
	var counts []*store.PairCount
	for i, j := range pairs(len(m.Seats)) {
		pair := store.PairOf(m.Seats[i].Player, m.Seats[j].Player)
		count, err := u.countToday(m.Server, m.Terms.Game, pair)
		if err != nil {
			return nil, err
		}
		if count.Count == 0 {
			// The newer player may be a forgotten opponent who has come back.
			if carry := carryOf(u.players[pair.Low], count); carry != nil && store.ID(pair.High) > carry.Since {
				count.Count = carry.Count
			}
		}
		if count.Count++; count.Count > limit {
			m.Terms.Unrated = store.PairLimit
			return nil, nil
		}
		counts = append(counts, count)
	}
	return counts, nil
}

func (u *update) countToday(server store.ServerKey, game store.GameID, pair store.Pair) (*store.PairCount, error) {
	today := int(u.now.Sub(0) / (24 * time.Hour))
	count, err := u.tx.PairCount(server, game, pair)
	if count == nil || count.Day != today {
		count = &store.PairCount{Server: server, Game: game, Pair: pair, Day: today}
	}
	return count, err
}

// bequeathCounts leaves a forgotten player's rated matches of today with their
// opponents on a server, or forgetting would start the limit afresh.
func (u *update) bequeathCounts(server store.ServerKey, player *store.Player) error {
	type meeting struct {
		game     store.GameID
		opponent store.PlayerNo
	}
	var meetings []meeting
	note := func(game store.GameID, players []store.PlayerNo) {
		for _, opponent := range without(without(slices.Clone(players), player.No), 0) {
			include(&meetings, meeting{game, opponent})
		}
	}
	for _, id := range player.Open {
		f, err := u.fixture(id)
		if err != nil {
			return err
		}
		if f != nil && f.venue().Server == server {
			note(f.venue().Terms.Game, f.players())
		}
	}
	results, err := u.tx.ResultsOf(server, player.No, 0, dayOfResults)
	if err != nil {
		return err
	}
	for _, result := range results {
		if u.now.Sub(result.At) < 24*time.Hour {
			note(result.Terms.Game, result.Players)
		}
	}
	since, err := u.tx.NewID()
	if err != nil {
		return err
	}
	for _, met := range meetings {
		played, err := u.countToday(server, met.game, store.PairOf(player.No, met.opponent))
		if err != nil {
			return err
		}
		opponents, err := u.load(met.opponent)
		if err != nil {
			return err
		}
		opponent := opponents[0]
		if opponent == nil || played.Count == 0 {
			continue
		}
		opponent.Carries = slices.DeleteFunc(opponent.Carries, func(carry store.Carry) bool { return carry.Day != played.Day })
		if carry := carryOf(opponent, played); carry != nil {
			carry.Count = max(carry.Count, played.Count)
		} else {
			opponent.Carries = append(opponent.Carries, store.Carry{Server: server.ID, Game: met.game, Day: played.Day, Count: played.Count, Since: since})
		}
		u.savePlayer(opponent)
	}
	return nil
}

// carryOf returns what a player carries for a count's server, game and day, or nil.
func carryOf(player *store.Player, count *store.PairCount) *store.Carry {
	for i := 0; player != nil && i < len(player.Carries); i++ {
		if carry := &player.Carries[i]; carry.Server == count.Server.ID && carry.Game == count.Game && carry.Day == count.Day {
			return carry
		}
	}
	return nil
}
