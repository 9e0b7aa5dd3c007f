// Package roles gives a server's roles to the players who have earned them.
//
// An update only notes whose roles may now be wrong. The server's one job then
// works out what they should be, and gives and takes the difference.
package roles

import (
	"slices"

	"handplay/bot/people"
	"handplay/bot/rating"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// SetReward has a role go with an achievement, in place of any other.
func SetReward(a servers.Admin, achievement store.Achievement, role store.RoleID, by store.Destination) error {
	roles := &a.Record.Roles
	roles.Rewards = append(without(roles.Rewards, achievement), store.RoleReward{Achievement: achievement, Role: role})
	dropPending(roles, achievement)
	roles.By, roles.Told = by, false
	return a.Log(store.LogEntry{Action: store.DidAward, Value: string(achievement)})
}

// StopReward undoes SetReward.
func StopReward(a servers.Admin, achievement store.Achievement) error {
	roles := &a.Record.Roles
	if roleFor(roles.Rewards, achievement) == "" {
		a.Discard()
		return nil
	}
	roles.Rewards = without(roles.Rewards, achievement)
	return a.Log(store.LogEntry{Action: store.DidStopAward, Value: string(achievement)})
}

func without(rewards []store.RoleReward, achievement store.Achievement) []store.RoleReward {
	return slices.DeleteFunc(rewards, func(reward store.RoleReward) bool { return reward.Achievement == achievement })
}

func roleFor(rewards []store.RoleReward, achievement store.Achievement) store.RoleID {
	for _, reward := range rewards {
		if reward.Achievement == achievement {
			return reward.Role
		}
	}
	return ""
}

// unranked is below every tier.
const unranked rating.Tier = -1

func tierOf(standing *store.Standing) rating.Tier {
	if standing == nil || standing.Hidden {
		return unranked
	}
	return rating.TierOf(standing.Strength)
}

// earned returns the roles that each of some players should have: the champion's, and
// that of the highest tier with a role which they reach in any game this season.
func earned(r *txn.Reader, catalog games.Catalog, server *store.Server, players []*store.Player) (map[store.PlayerNo][]store.RoleID, error) {
	var numbers []store.PlayerNo
	best := map[store.PlayerNo]rating.Tier{}
	for _, player := range players {
		if !people.IsBanned(server, player.Numbers()...) && !slices.Contains(server.Unlisted, player.No) {
			numbers, best[player.No] = append(numbers, player.No), unranked
		}
	}
	for _, game := range catalog {
		found, err := r.Store.Standings(standings.TableOf(server.Key, *server.CurrentSeason(), game), numbers...)
		if err != nil {
			return nil, err
		}
		for i, number := range numbers {
			best[number] = max(best[number], tierOf(found[i]))
		}
	}
	roles := map[store.PlayerNo][]store.RoleID{}
	for number, tier := range best {
		var forTier, forTitle store.RoleID
		for ; tier > unranked && forTier == ""; tier-- {
			forTier = roleFor(server.Roles.Rewards, store.Achievement(tier.String()))
		}
		if slices.Contains(server.Champions(), number) {
			forTitle = roleFor(server.Roles.Rewards, store.Championship)
		}
		roles[number] = txn.Without(slices.Compact([]store.RoleID{forTier, forTitle}), "")
	}
	return roles, nil
}

// write is a role to be given or taken. Its player is zero for a leaver.
type write struct {
	player store.PlayerNo
	user   store.UserID
	role   store.RoleID
	held   bool
}

// neededWrites returns the writes that would leave a player with just the roles that they have earned on a server.
func neededWrites(player *store.Player, server store.ServerID, earned []store.RoleID) (writes []write) {
	for _, grant := range player.Grants {
		if grant.Server == server && !slices.Contains(earned, grant.Role) {
			writes = append(writes, write{player.No, player.User, grant.Role, false})
		}
	}
	for _, role := range earned {
		if !slices.Contains(player.Grants, store.Grant{Server: server, Role: role}) {
			writes = append(writes, write{player.No, player.User, role, true})
		}
	}
	return writes
}
