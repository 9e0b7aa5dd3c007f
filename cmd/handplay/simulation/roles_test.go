package simulation

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/rating"
	"handplay/store"
)

const (
	rolesAgree check = "roles equal a rebuild from the results"

	rolePlay   = "changes to roles"
	rolesGiven = "roles given"
	rolesTaken = "roles taken"
)

// wearing is a role that someone has on a server.
type wearing struct {
	server chat.ServerID
	user   chat.UserID
	role   chat.RoleID
}

// wardrobe is the roles of every server. Each has the same ones, but for how they have been changed.
type wardrobe struct {
	worn               map[wearing]bool
	deleted, empowered map[wearing]bool // with no user
	champions          map[store.ServerKey][]store.PlayerNo
}

var roleNames = []chat.RoleID{"red", "green", "blue", "black", "white", "pink"}

func (p platform) Roles(_ context.Context, server chat.ServerID, asker chat.UserID) (chat.ServerRoles, error) {
	seen, answer := &p.world.wardrobe, make(chan chat.ServerRoles, 1)
	_, err := p.send(fmt.Sprint("look at roles ", server, asker), func() (chat.Message, error) {
		roles := chat.ServerRoles{All: map[chat.RoleID]chat.Role{}}
		for _, id := range roleNames {
			if key := (wearing{server: server, role: id}); !seen.deleted[key] {
				roles.All[id] = chat.Role{Name: string(id), Moderates: seen.empowered[key], BotCanGive: true, AskerCanGive: true}
			}
		}
		answer <- roles
		return chat.Message{}, nil
	})
	if err != nil {
		return chat.ServerRoles{}, err
	}
	return <-answer, nil
}

// CreateRole refuses, as on a server that has all the roles that it may.
func (p platform) CreateRole(context.Context, chat.ServerID, string, int) (chat.RoleID, error) {
	return "", &chat.PermanentError{Reason: chat.NeedsPermission}
}

func (p platform) SetRole(_ context.Context, server chat.ServerID, user chat.UserID, role chat.RoleID, held bool) error {
	w, key := p.world, wearing{server, user, role}
	_, err := p.send(fmt.Sprint("set role ", key), func() (chat.Message, error) {
		switch {
		case w.wardrobe.deleted[wearing{server: server, role: role}]:
			return chat.Message{}, &chat.RateLimitError{RetryAfter: time.Second}
		case held:
			w.wardrobe.worn[key] = true
			w.counts[rolesGiven]++
		default:
			delete(w.wardrobe.worn, key)
			w.counts[rolesTaken]++
		}
		return chat.Message{}, nil
	})
	return err
}

// tendRoles has the admins choose roles, and go on changing them and what earns them.
func (c *crowd) tendRoles() {
	c.wardrobe = wardrobe{map[wearing]bool{}, map[wearing]bool{}, map[wearing]bool{}, map[store.ServerKey][]store.PlayerNo{}}
	c.ledger.watch = c.enterChampions
	for _, server := range c.servers {
		for i, honour := range []string{"rookie", "bronze", "champion"} {
			c.after(time.Duration(i)*time.Second, func() { c.chooseRole(server, honour, roleNames[i]) })
		}
	}
	c.changeRoles()
}

func (c *crowd) administer(server chat.ServerID, line string, mentioned ...*person) {
	c.submit(c.intend(c.admins[server], server, command(chat.Admin, line, mentioned...)))
}

func (c *crowd) chooseRole(server chat.ServerID, achievement string, role chat.RoleID) {
	confirm := button.Button{Action: button.Roles, N: button.ChooseRole, Arg: achievement + " " + string(role)}
	c.submit(c.press(c.admins[server], &message{server: server}, confirm.Encode()))
}

func (c *crowd) changeRoles() {
	if c.satisfied() {
		return
	}
	c.after(c.between(time.Second, 12*time.Second), c.changeRoles)
	server, p := oneOf(c.world, c.servers...), oneOf(c.world, c.people...)
	honour, role := oneOf(c.world, "rookie", "bronze", "silver", "champion"), wearing{server: server, role: oneOf(c.world, roleNames...)}
	switch roll := c.random.IntN(20); {
	case roll < 5:
		c.chooseRole(server, honour, role.role)
	case roll < 6:
		c.submit(c.press(c.admins[server], &message{server: server}, button.Button{Action: button.Roles, Arg: honour}.Encode()))
	case roll < 7:
		c.wardrobe.deleted[role] = true
		maps.DeleteFunc(c.wardrobe.worn, func(worn wearing, _ bool) bool { return worn.server == server && worn.role == role.role })
	case roll < 8:
		c.wardrobe.empowered[role] = true
	case roll < 9:
		c.administer(server, "season")
	case roll < 12:
		c.administer(server, "void @", p)
	case roll < 15:
		c.say(p, "", "forget")
	default:
		c.say(p, server, "tournament rps dms=off")
	}
}

// enterChampions takes in a commit before the ledger does.
func (w *world) enterChampions(changes *store.Changes) {
	champions := w.wardrobe.champions
	for _, e := range changes.Events {
		f := w.ledger.histories[e.ID]
		justWon := f != nil && f.latest.Phase != store.Over && e.Ending == store.PlayedOut && e.Format != store.Hill && e.Champion != 0
		if !justWon {
			continue
		}
		titled := slices.DeleteFunc(slices.Clone(e.Champions()), func(champion store.PlayerNo) bool {
			return slices.Contains(w.ledger.forgotten, champion) || !bracket.WonAMatch(e, champion)
		})
		if len(titled) > 0 {
			champions[e.Server] = titled
		}
	}
	for _, entry := range changes.Log {
		if entry.Action == store.DidVoidPlayer {
			champions[entry.Server] = slices.DeleteFunc(champions[entry.Server], func(champion store.PlayerNo) bool { return champion == entry.Player })
		}
	}
}

// outwaitRoles leaves time for a job that has been failing, and for its hourly look at the roles.
func (w *world) outwaitRoles() {
	if w.wardrobe.worn == nil {
		return
	}
	for _, p := range slices.Clone(w.processes) {
		w.crash(p, time.Hour) // an hour of polling would be most of the run
	}
	w.runUntil(time.Hour+2*time.Minute, w.failed)
}

// checkRoles compares who wears what with the standings that the results give.
func (w *world) checkRoles(all *store.Changes, rebuilt tables) {
	if w.wardrobe.worn == nil {
		return
	}
	want := map[wearing]bool{}
	for _, server := range all.Servers {
		id, awarded := chat.ServerID(server.Key.ID), map[string]chat.RoleID{}
		for _, award := range server.Roles.Rewards {
			awarded[string(award.Achievement)] = chat.RoleID(award.Role)
			if role := (wearing{server: id, role: chat.RoleID(award.Role)}); w.wardrobe.deleted[role] || w.wardrobe.empowered[role] {
				w.fail(rolesAgree, "%s still awards %s", id, award.Role)
			}
		}
		if len(server.Roles.Leavers) > 0 {
			w.fail(forgottenErased, "%s still holds %v", id, server.Roles.Leavers)
		}
		for _, player := range all.Players {
			if slices.Contains(server.Banned, player.No) || slices.Contains(server.Unlisted, player.No) {
				continue
			}
			strength, forTier := -1, chat.RoleID("")
			for key, standing := range rebuilt.standings {
				if key.player == player.No && key.Server == server.Key && key.Generation == server.CurrentSeason().Generation {
					strength = max(strength, standing.Strength)
				}
			}
			for _, tier := range rating.Tiers {
				if role := awarded[tier.String()]; role != "" && strength >= tier.Floor() {
					forTier = role
				}
			}
			want[wearing{id, chat.UserID(player.User), forTier}] = true
			if slices.Contains(w.wardrobe.champions[server.Key], player.No) {
				want[wearing{id, chat.UserID(player.User), awarded["champion"]}] = true
				w.counts["champions at the end"]++
			}
		}
	}
	maps.DeleteFunc(want, func(worn wearing, _ bool) bool { return worn.role == "" })
	if !maps.Equal(w.wardrobe.worn, want) {
		w.fail(rolesAgree, "people wear\n%v\nand not\n%v", w.wardrobe.worn, want)
	}
}

func TestRolesEqualARebuild(t *testing.T) {
	skipIfShort(t)
	run := campaign{worlds: 2, size: worldSize / 2, setup: func(_ *testing.T, seed uint64) setup {
		s := seeded(seed)
		s.often = rolePlay
		return s
	}}
	if run.play(t); run.totals[rolesGiven] == 0 || run.totals[rolesTaken] == 0 {
		t.Errorf("%d roles were given and %d taken", run.totals[rolesGiven], run.totals[rolesTaken])
	}
}

func tamperWithRoles(alter func(*store.Roles)) plant {
	return plant{breaks: rolesAgree, in: conditions{healthy: true, often: rolePlay}, matches: 20, rig: tamper(func(changes *store.Changes) {
		for _, server := range changes.Servers {
			alter(&server.Roles)
		}
	})}
}

var rolePlants = map[string]plant{
	"roles that outlast a season or a void": tamperWithRoles(func(roles *store.Roles) { roles.InRound = false }),
	"roles that the forgotten keep":         tamperWithRoles(func(roles *store.Roles) { roles.Leavers = nil }),
}
