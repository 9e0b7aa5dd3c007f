package people

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/txn"
	"handplay/store"
)

// NoteMissingRoles marks each role that the bot gave a player and that they no longer hold, as after leaving the server.
func NoteMissingRoles(u *txn.Update, player *store.Player, user chat.User, server store.ServerID) {
	if user.Roles == nil {
		return
	}
	for i, grant := range player.Grants {
		if grant.Server == server && !slices.Contains(user.Roles, chat.RoleID(grant.Role)) {
			player.Grants[i].Missing = true
			u.SavePlayer(player)
		}
	}
}
