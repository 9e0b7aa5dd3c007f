package txn

import (
	"slices"

	"handplay/store"
)

// changing holds the standings and rivalries that an update has added to its changes.
type changing struct {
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

// ChangeStandings returns players' standings, and adds them to the changes. One
// that does not exist is made by fresh, or with no such function is nil.
func (u *Update) ChangeStandings(table store.Table, fresh func(store.Table, store.PlayerNo) *store.Standing, players ...store.PlayerNo) ([]*store.Standing, error) {
	standings, err := u.Tx.Standings(table, players...)
	if err != nil {
		return nil, err
	}
	if u.changing.standings == nil {
		u.changing.standings = map[standingKey]*store.Standing{}
	}
	for i, player := range players {
		key := standingKey{table, player}
		if changed := u.changing.standings[key]; changed != nil {
			standings[i] = changed
			continue
		}
		if standings[i] == nil && fresh != nil {
			standings[i] = fresh(table, player)
		}
		if standings[i] != nil {
			u.changing.standings[key] = standings[i]
			u.Changes.Standings = append(u.Changes.Standings, standings[i])
		}
	}
	return standings, nil
}

// PeekStandings returns players' standings as the update has left them so far, with nil for any that does not exist.
func (u *Update) PeekStandings(table store.Table, players ...store.PlayerNo) ([]*store.Standing, error) {
	standings, err := u.Tx.Standings(table, players...)
	if err != nil {
		return nil, err
	}
	for _, changed := range u.Changes.Standings {
		if at := slices.Index(players, changed.Player); at >= 0 && changed.Table == table {
			standings[at] = changed
		}
	}
	return standings, nil
}

// ChangeRivalry returns two players' record against each other, and adds it to the changes.
func (u *Update) ChangeRivalry(table store.Table, pair store.Pair) (*store.Rivalry, error) {
	key := rivalryKey{table, pair}
	if rivalry := u.changing.rivalries[key]; rivalry != nil {
		return rivalry, nil
	}
	rivalry, err := u.Tx.Rivalry(table, pair)
	if rivalry == nil {
		rivalry = &store.Rivalry{Table: table, Pair: pair}
	}
	if u.changing.rivalries == nil {
		u.changing.rivalries = map[rivalryKey]*store.Rivalry{}
	}
	u.changing.rivalries[key] = rivalry
	u.Changes.Rivalries = append(u.Changes.Rivalries, rivalry)
	return rivalry, err
}
