package roles

import (
	"context"
	"errors"
	"maps"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// Create has the server's job make those of the wanted roles whose achievement has none.
func Create(a servers.Admin, wanted []store.NewRole, by store.Destination) error {
	roles := &a.Record.Roles
	before := len(roles.ToCreate)
	for _, role := range wanted {
		if roleFor(roles.Rewards, role.Achievement) == "" && pendingIndex(roles, role.Achievement) < 0 {
			roles.ToCreate = append(roles.ToCreate, role)
		}
	}
	if len(roles.ToCreate) == before {
		a.Discard()
		return nil
	}
	roles.By, roles.Told = by, false
	return a.Log(store.LogEntry{Action: store.DidCreateRoles})
}

func pendingIndex(roles *store.Roles, achievement store.Achievement) int {
	return slices.IndexFunc(roles.ToCreate, func(role store.NewRole) bool { return role.Achievement == achievement })
}

func dropPending(roles *store.Roles, achievement store.Achievement) (found bool) {
	at := pendingIndex(roles, achievement)
	if at >= 0 {
		roles.ToCreate = slices.Delete(roles.ToCreate, at, at+1)
	}
	return at >= 0
}

// createAll makes each role that is waiting, and makes it its achievement's reward. A refusal cancels the rest.
func (s *run) createAll(ctx context.Context, roles store.Roles) error {
	for _, wanted := range roles.ToCreate {
		id, err := s.findOrCreate(ctx, wanted, roles.Created[wanted.Achievement])
		if _, refused := errors.AsType[*chat.PermanentError](err); refused {
			return s.change(func(u *txn.Update, server *store.Server) error {
				server.Roles.ToCreate = nil
				return s.tell(u, &server.Roles, store.RoleNotCreated, wanted.Achievement)
			})
		}
		if err != nil {
			return err
		}
		err = s.change(func(_ *txn.Update, server *store.Server) error {
			roles := &server.Roles
			if roles.Created == nil {
				roles.Created = map[store.Achievement]store.RoleID{}
			}
			roles.Created[wanted.Achievement] = id
			if dropPending(roles, wanted.Achievement) { // otherwise an admin has chosen a role meanwhile
				roles.Rewards = append(roles.Rewards, store.RoleReward{Achievement: wanted.Achievement, Role: id})
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// findOrCreate makes a role only if the bot has not made it before, even in a call whose answer was lost.
// It never adopts a role that only shares the name, since that may open channels which the bot cannot see.
func (s *run) findOrCreate(ctx context.Context, wanted store.NewRole, earlier store.RoleID) (store.RoleID, error) {
	if role, exists := s.seen.All[chat.RoleID(earlier)]; exists && !role.Moderates {
		return earlier, nil
	}
	var namesakes []store.RoleID
	for _, id := range slices.Sorted(maps.Keys(s.seen.All)) {
		if s.seen.All[id].Name != wanted.Name {
			continue
		}
		if wanted.Attempted && !slices.Contains(wanted.Namesakes, store.RoleID(id)) {
			return store.RoleID(id), nil
		}
		namesakes = append(namesakes, store.RoleID(id))
	}
	err := s.change(func(_ *txn.Update, server *store.Server) error {
		if at := pendingIndex(&server.Roles, wanted.Achievement); at >= 0 {
			server.Roles.ToCreate[at].Attempted, server.Roles.ToCreate[at].Namesakes = true, namesakes
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	id, err := s.Platform.Capabilities().Roles.CreateRole(ctx, chat.ServerID(s.job.Server.ID), wanted.Name, wanted.Colour)
	return store.RoleID(id), err
}
