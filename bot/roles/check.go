package roles

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/txn"
	"handplay/store"
)

// checkRewards ends each reward whose role is gone or has been given powers, and blocks each that the bot may not give.
// It judges only rewards that were made before the roles were seen.
func (s *run) checkRewards(rewards []store.RoleReward) error {
	outdated := slices.DeleteFunc(rewards, func(reward store.RoleReward) bool {
		role, exists := s.seen.All[chat.RoleID(reward.Role)]
		return exists && !role.Moderates && reward.Blocked != role.BotCanGive
	})
	if len(outdated) == 0 {
		return nil
	}
	return s.change(func(u *txn.Update, server *store.Server) error {
		for _, reward := range outdated {
			if err := s.updateReward(u, &server.Roles, reward); err != nil {
				return err
			}
		}
		if isBlocked(&server.Roles) {
			return s.tellRefused(u, &server.Roles)
		}
		server.Roles.Told = false
		return nil
	})
}

func (s *run) updateReward(u *txn.Update, roles *store.Roles, reward store.RoleReward) error {
	at := slices.Index(roles.Rewards, reward)
	role, exists := s.seen.All[chat.RoleID(reward.Role)]
	switch {
	case at < 0:
		return nil
	case exists && !role.Moderates:
		roles.Rewards[at].Blocked = !role.BotCanGive
		return nil
	}
	roles.Rewards = without(roles.Rewards, reward.Achievement)
	if exists {
		return s.tell(u, roles, store.RoleModerates, reward.Achievement)
	}
	return s.tell(u, roles, store.RoleDeleted, reward.Achievement)
}

func isBlocked(roles *store.Roles) bool {
	return slices.ContainsFunc(roles.Rewards, func(reward store.RoleReward) bool { return reward.Blocked })
}
