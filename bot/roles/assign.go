package roles

import (
	"context"
	"errors"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/txn"
	"handplay/store"
)

// perRun is how many players, or leavers' roles, one run sees to.
const perRun = 5

// assign makes the next few writes. Each is noted before it is made, so that after a crash it is made again or undone.
func (s *run) assign(ctx context.Context) error {
	server, err := s.read()
	if err != nil || len(server.Roles.Queue)+len(server.Roles.Leavers) == 0 {
		return err
	}
	players := server.Roles.Queue[:min(perRun, len(server.Roles.Queue))]
	var writes []write
	err = s.change(func(u *txn.Update, server *store.Server) (err error) {
		// Someone may have come back since they were forgotten, so what they lost goes before what they have earned.
		if writes = s.forLeavers(&server.Roles); writes == nil {
			writes, err = s.plan(u, server, players)
		}
		return err
	}, players...)
	if err != nil || writes == nil {
		return err
	}
	made, absent, failure := s.send(ctx, writes)
	_, refused := errors.AsType[*chat.PermanentError](failure)
	return errors.Join(failure, s.change(func(u *txn.Update, server *store.Server) error {
		if err := s.record(u, server, made, absent); err != nil {
			return err
		}
		if refused {
			server.Roles.Leavers = nil
			return s.tellRefused(u, &server.Roles)
		}
		server.Roles.Told = server.Roles.Told && (made == nil || isBlocked(&server.Roles))
		_, err := s.plan(u, server, txn.Without(slices.Clone(players), absent...))
		return err
	}, players...))
}

// forLeavers gives up on roles that the bot may not take, as their holders' ids are not to be kept.
func (s *run) forLeavers(roles *store.Roles) (writes []write) {
	roles.Leavers = slices.DeleteFunc(roles.Leavers, func(leaver store.Leaver) bool { return !s.seen.All[chat.RoleID(leaver.Role)].BotCanGive })
	for _, leaver := range roles.Leavers[:min(perRun, len(roles.Leavers))] {
		writes = append(writes, write{user: leaver.User, role: leaver.Role})
	}
	return writes
}

// plan returns the writes that some queued players need and the bot may make. Whoever has none leaves the queue.
func (s *run) plan(u *txn.Update, server *store.Server, numbers []store.PlayerNo) (writes []write, err error) {
	players, err := u.Players(numbers...)
	if err != nil {
		return nil, err
	}
	players = txn.Without(players, nil)
	roles, err := earned(&u.Reader, s.Games, server, players)
	if err != nil {
		return nil, err
	}
	settled := slices.Clone(numbers)
	for _, player := range players {
		for _, w := range neededWrites(player, server.Key.ID, roles[player.No]) {
			switch role, exists := s.seen.All[chat.RoleID(w.role)]; {
			case !exists && !w.held:
				s.dropGrant(u, player, w.role)
			case !exists || role.Moderates && w.held: // it was chosen a moment ago, and the next run will check it
				settled = txn.Without(settled, player.No)
			case role.BotCanGive:
				s.setGrant(u, player, store.Grant{Role: w.role, InDoubt: true})
				writes, settled = append(writes, w), txn.Without(settled, player.No)
			}
		}
	}
	server.Roles.Queue = txn.Without(server.Roles.Queue, settled...)
	return writes, nil
}

// send stops at the first write that fails. It returns those that were made, and who has left the server.
func (s *run) send(ctx context.Context, writes []write) (made []write, absent []store.PlayerNo, err error) {
	for _, w := range writes {
		err := s.Platform.Capabilities().Roles.SetRole(ctx, chat.ServerID(s.job.Server.ID), chat.UserID(w.user), chat.RoleID(w.role), w.held)
		if errors.Is(err, chat.ErrNoMember) {
			absent = append(absent, w.player)
		} else if err != nil {
			return made, absent, err
		}
		made = append(made, w)
	}
	return made, absent, nil
}

func (s *run) record(u *txn.Update, server *store.Server, made []write, absent []store.PlayerNo) error {
	server.Roles.Queue = txn.Without(server.Roles.Queue, absent...)
	for _, w := range made {
		switch player, err := u.Player(w.player); {
		case err != nil:
			return err
		case w.player == 0:
			server.Roles.Leavers = txn.Without(server.Roles.Leavers, store.Leaver{User: w.user, Role: w.role})
		case player == nil: // forgotten meanwhile, and so now a leaver
		case w.held:
			// One who has left keeps the grant, so that the role is seen to be missing when they come back.
			s.setGrant(u, player, store.Grant{Role: w.role, InDoubt: slices.Contains(absent, w.player)})
		default:
			s.dropGrant(u, player, w.role)
		}
	}
	return nil
}

func (s *run) setGrant(u *txn.Update, player *store.Player, grant store.Grant) {
	s.dropGrant(u, player, grant.Role)
	grant.Server = s.job.Server.ID
	player.Grants = append(player.Grants, grant)
}

func (s *run) dropGrant(u *txn.Update, player *store.Player, role store.RoleID) {
	player.Grants = slices.DeleteFunc(player.Grants, func(grant store.Grant) bool { return grant.Server == s.job.Server.ID && grant.Role == role })
	u.SavePlayer(player)
}
