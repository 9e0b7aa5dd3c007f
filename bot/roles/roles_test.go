package roles_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/roles"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

var harmless = chat.Role{BotCanGive: true}

// server is a platform with one server's roles.
type server struct {
	*bottest.Platform
	h     *bottest.Harness
	roles map[chat.RoleID]chat.Role
	// held has an entry such as "ann:green" for each role that someone holds.
	held map[string]bool
	// createErrors are what the next calls of CreateRole return. All but a PermanentError still make the role.
	createErrors []error
	writes       int
}

func newServer(t *testing.T) *server {
	h := bottest.New(t)
	h.DB.Hooks = append(h.DB.Hooks, roles.Hook)
	return &server{Platform: h.Platform, h: h, held: map[string]bool{}, roles: map[chat.RoleID]chat.Role{"green": harmless, "brown": harmless}}
}

func (s *server) Capabilities() chat.Capabilities { return chat.Capabilities{Roles: s} }

func (s *server) Roles(context.Context, chat.ServerID, chat.UserID) (chat.ServerRoles, error) {
	return chat.ServerRoles{All: maps.Clone(s.roles)}, nil
}

func (s *server) SetRole(_ context.Context, _ chat.ServerID, user chat.UserID, role chat.RoleID, held bool) error {
	s.writes++
	entry := fmt.Sprint(user, ":", role)
	if s.held[entry] = true; !held {
		delete(s.held, entry)
	}
	return nil
}

func (s *server) CreateRole(_ context.Context, _ chat.ServerID, name string, _ int) (_ chat.RoleID, err error) {
	if len(s.createErrors) > 0 {
		err, s.createErrors = s.createErrors[0], s.createErrors[1:]
	}
	if _, refused := errors.AsType[*chat.PermanentError](err); refused {
		return "", err
	}
	id := chat.RoleID(fmt.Sprint("new", len(s.roles)))
	s.roles[id] = chat.Role{Name: name, BotCanGive: true}
	if err != nil {
		return "", err
	}
	return id, nil
}

// sync runs the server's job until it has nothing to do now.
func (s *server) sync() {
	s.h.Helper()
	syncer := roles.Syncer{DB: s.h.DB, Games: bottest.Games, Platform: s}
	for range 20 {
		job := s.h.ServerRecord().Roles.Job
		again, err := syncer.Work(&store.Job{ID: job, Server: s.h.Server})
		if errors.Is(err, context.DeadlineExceeded) {
			continue
		}
		if s.h.Must(err); again != s.h.DB.Now() && job == s.h.ServerRecord().Roles.Job {
			return
		}
	}
	s.h.Fatal("the job never ends")
}

func (s *server) administer(decide func(servers.Admin) error) { s.h.Must(s.h.Administer(decide)) }

func (s *server) reward(achievement store.Achievement, role store.RoleID) {
	s.administer(func(a servers.Admin) error { return roles.SetReward(a, achievement, role, store.Destination{}) })
}

// seen has ann send an input that shows her with these roles.
func (s *server) seen(held []chat.RoleID) {
	actor := s.h.Actor("ann")
	actor.Roles = held
	s.h.Do(func(u *txn.Update) error {
		_, err := people.Enrol(u, actor)
		return err
	})
}

func (s *server) wantHeld(want string) {
	s.h.Helper()
	if got := strings.Join(slices.Sorted(maps.Keys(s.held)), " "); got != want {
		s.h.Errorf("the roles held are %q, want %q", got, want)
	}
}

// Each case starts when ann has beaten bob, and both hold the rookies' role.
func TestRolesFollowEachChange(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*server)
		held   string
		writes int
	}{
		"nothing":                      {func(*server) {}, "ann:green bob:green", 0},
		"a higher tier without a role": {func(s *server) { s.h.Beat("ann", "bob") }, "ann:green bob:green", 0},
		"a higher tier with a role": {func(s *server) {
			s.reward("bronze", "brown")
			s.sync()
			s.h.Beat("ann", "bob")
		}, "ann:brown bob:green", 2},
		"another role is chosen": {func(s *server) { s.reward("rookie", "brown") }, "ann:brown bob:brown", 4},
		"the reward is stopped": {func(s *server) {
			s.administer(func(a servers.Admin) error { return roles.StopReward(a, "rookie") })
		}, "", 2},
		"a shared title": {func(s *server) {
			s.reward(store.Championship, "brown")
			s.sync()
			ann, bob := s.h.Player("ann").No, s.h.Player("bob").No
			s.administer(func(a servers.Admin) error {
				a.Record.Champion, a.Record.CoChampions = ann, []store.PlayerNo{bob}
				return nil
			})
		}, "ann:brown ann:green bob:brown bob:green", 2},
		"a ban": {func(s *server) {
			bob := s.h.Player("bob").No
			s.administer(func(a servers.Admin) error { return a.Add(servers.Bans, bob) })
		}, "ann:green", 1},
		"a forget":              {func(s *server) { s.h.Forget("bob") }, "ann:green", 1},
		"the role gains powers": {func(s *server) { s.roles["green"] = chat.Role{BotCanGive: true, Moderates: true} }, "", 2},
		"the bot is outranked": {func(s *server) {
			s.roles["green"] = chat.Role{}
			s.h.Beat("cat", "bob")
		}, "ann:green bob:green", 0},
		"ann is seen without it": {func(s *server) {
			delete(s.held, "ann:green")
			s.seen([]chat.RoleID{})
		}, "ann:green bob:green", 1},
		"ann is seen with it":   {func(s *server) { s.seen([]chat.RoleID{"green"}) }, "ann:green bob:green", 0},
		"her roles are unknown": {func(s *server) { s.seen(nil) }, "ann:green bob:green", 0},
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t)
			s.h.Beat("ann", "bob")
			s.reward("rookie", "green")
			s.sync()
			s.writes = 0
			test.change(s)
			s.sync()
			s.wantHeld(test.held)
			if s.writes != test.writes {
				t.Errorf("it made %d writes, want %d", s.writes, test.writes)
			}
		})
	}
}

// The server already has a role of the wanted name, which may open private channels and so must not be given.
func TestARoleIsCreatedOnce(t *testing.T) {
	for name, test := range map[string]struct {
		errors []error
		held   string
		roles  int
	}{
		"at once":            {nil, "ann:new3 bob:new3", 4},
		"the answer is lost": {[]error{context.DeadlineExceeded}, "ann:new3 bob:new3", 4},
		"it is refused":      {[]error{&chat.PermanentError{Reason: chat.NeedsPermission}}, "", 3},
	} {
		t.Run(name, func(t *testing.T) {
			s := newServer(t)
			s.roles["old"], s.createErrors = chat.Role{Name: "Rookie", BotCanGive: true}, test.errors
			s.h.Beat("ann", "bob")
			for range 2 {
				s.administer(func(a servers.Admin) error {
					return roles.Create(a, []store.NewRole{{Achievement: "rookie", Name: "Rookie"}}, store.Destination{})
				})
			}
			s.sync()
			s.wantHeld(test.held)
			if len(s.roles) != test.roles {
				t.Errorf("the server has the roles %v", s.roles)
			}
		})
	}
}
