package roles

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/txn"
	"handplay/store"
)

// vet ends each award whose role is gone or has been given powers, and blocks each that the bot may not give.
// It judges only awards that were made before the roles were seen.
func (s *shift) vet(awards []store.RoleReward) error {
	outdated := slices.DeleteFunc(awards, func(award store.RoleReward) bool {
		role, exists := s.seen.All[chat.RoleID(award.Role)]
		return exists && !role.Moderates && award.Blocked != role.BotCanGive
	})
	if len(outdated) == 0 {
		return nil
	}
	return s.change(func(u *txn.Update, server *store.Server) error {
		for _, award := range outdated {
			if err := s.mend(u, &server.Roles, award); err != nil {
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

func (s *shift) mend(u *txn.Update, roles *store.Roles, award store.RoleReward) error {
	at := slices.Index(roles.Rewards, award)
	role, exists := s.seen.All[chat.RoleID(award.Role)]
	switch {
	case at < 0:
		return nil
	case exists && !role.Moderates:
		roles.Rewards[at].Blocked = !role.BotCanGive
		return nil
	}
	roles.Rewards = without(roles.Rewards, award.Achievement)
	if exists {
		return s.tell(u, roles, store.RoleModerates, award.Achievement)
	}
	return s.tell(u, roles, store.RoleDeleted, award.Achievement)
}

func isBlocked(roles *store.Roles) bool {
	return slices.ContainsFunc(roles.Rewards, func(award store.RoleReward) bool { return award.Blocked })
}
