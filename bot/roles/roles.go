// Package roles gives a server's roles to the players who have earned them.
//
// An update only notes whose roles may now be wrong. The server's one job then
// works out what they should be, and gives and takes the difference.
package roles

import (
	"slices"

	"handplay/bot/people"
	"handplay/bot/rating"
	"handplay/bot/records"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

// Award has a role go with an honour, in place of any other.
func Award(a servers.Admin, honour store.Honour, role store.RoleID, by store.Outlet) error {
	roles := &a.Home.Roles
	roles.Awards = append(without(roles.Awards, honour), store.Award{Honour: honour, Role: role})
	roles.By, roles.Told = by, false
	return a.Log(store.LogEntry{Action: store.DidAward, Value: string(honour)})
}

// Stop undoes Award.
func Stop(a servers.Admin, honour store.Honour) error {
	roles := &a.Home.Roles
	if roleFor(roles.Awards, honour) == "" {
		a.Discard()
		return nil
	}
	roles.Awards = without(roles.Awards, honour)
	return a.Log(store.LogEntry{Action: store.DidStopAward, Value: string(honour)})
}

func without(awards []store.Award, honour store.Honour) []store.Award {
	return slices.DeleteFunc(awards, func(award store.Award) bool { return award.Honour == honour })
}

func roleFor(awards []store.Award, honour store.Honour) store.RoleID {
	for _, award := range awards {
		if award.Honour == honour {
			return award.Role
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
func earned(r *records.Reader, catalog games.Catalog, server *store.Server, players []*store.Player) (map[store.PlayerNo][]store.RoleID, error) {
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
			forTier = roleFor(server.Roles.Awards, store.Honour(tier.String()))
		}
		if number == server.Champion {
			forTitle = roleFor(server.Roles.Awards, store.Championship)
		}
		roles[number] = records.Without(slices.Compact([]store.RoleID{forTier, forTitle}), "")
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

// owed returns the writes that would leave a player with just the roles that they have earned on a server.
func owed(player *store.Player, server store.ServerID, earned []store.RoleID) (writes []write) {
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
