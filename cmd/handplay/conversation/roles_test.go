package conversation

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/store"
)

var (
	botWithRoles = discordtest.Role{Name: discordtest.BotRole, Position: 5, Managed: true, Permissions: discordtest.ManageRoles}
	plainBot     = discordtest.Role{Name: discordtest.BotRole, Position: 5, Managed: true}
)

// club is a server on Discord where alice may manage roles, and so may the bot.
type club struct {
	*world
	*discordtest.Guild
	discord *discordStage
}

func inClub(t *testing.T, test func(club)) {
	each(t, []setting{onDiscord, onPostgres}, func(w *world) {
		s := stageAs[*discordStage](w)
		c := club{w, s.channel().Guild, s}
		for _, role := range []discordtest.Role{
			botWithRoles, {Name: "Sprout", Position: 1}, {Name: "Medal", Position: 2}, {Name: "Crown", Position: 3},
			{Name: "Staff", Position: 9, Permissions: discordtest.ManageRoles},
		} {
			c.SetRole(role)
		}
		c.GiveRole(s.user("alice"), "Staff")
		test(c)
	})
}

// wear checks people's roles, as in "bob=Crown,Sprout carol=".
func (c club) wear(want string) {
	c.Helper()
	for entry := range strings.FieldsSeq(want) {
		who, roles, _ := strings.Cut(entry, "=")
		if got := strings.Join(c.RolesOf(c.discord.user(who)), ","); got != roles {
			c.fail("%s has the roles %q, not %q", who, got, roles)
		}
	}
}

func (c club) crown(winner, second, third string) {
	c.play("%s: /hands tournament duel dms=off rated=off\ndo join %s\ndo join %s\n%[1]s: [Start]\ndo resign %[3]s\ndo outpress %[1]s %[2]s", winner, second, third)
}

func TestRolesAreOnlyOnDiscord(t *testing.T) {
	each(t, []setting{onConsole, onSlack}, func(w *world) {
		w.play("alice: /hands-admin roles\n? refused only on Discord\nalice: /hands-admin roles gold Gold\n? refused only on Discord")
	})
}

func TestAnAdminCanChooseOnlyAHarmlessRoleThatTheyCouldGive(t *testing.T) {
	inClub(t, func(c club) {
		c.SetRole(discordtest.Role{Name: "Cop", Position: 1, Permissions: discordtest.BanMembers})
		c.SetRole(discordtest.Role{Name: "Lofty", Position: 7})
		c.SetRole(discordtest.Role{Name: "Summit", Position: 10})
		c.play(`
			do appoint alice mod
			mod: /hands-admin roles
			? refused admins can do that
			alice: /hands-admin roles gold
			? refused To give a role
			alice: /hands-admin roles gold Handplay
			? refused Nobody can give
			alice: /hands-admin roles gold Cop
			? refused moderating permissions
			alice: /hands-admin roles gold Summit
			? refused could give yourself
			bob: /hands-admin roles gold Medal
			? refused could give yourself
			alice: /hands-admin roles gold Lofty
			? refused above mine`)
		c.SetRole(plainBot)
		c.play("alice: /hands-admin roles gold Medal\n? refused Manage Roles | https://discord.com/oauth2/authorize")
		c.SetRole(botWithRoles)
		c.play("alice: /hands-admin roles gold Medal\nalice: [Confirm]\n? alice has Gold · Medal | [Stop]\nalice: /hands-admin log\n? alice has alice chose the role for … Gold")
	})
}

func TestRolesFollowWhatPlayersHaveEarned(t *testing.T) {
	inClub(t, func(c club) {
		c.play("do beat bob carol\n! keep $first board")
		c.crown("dave", "erin", "frank")
		c.play("alice: /hands-admin roles rookie Sprout\nalice: [Confirm]\nalice: /hands-admin roles bronze Medal\nalice: [Confirm]\nalice: /hands-admin roles champion Crown\nalice: [Confirm]")
		c.wear("bob=Sprout carol=Sprout dave=Crown erin= alice=Staff")
		c.play("do beat bob dave\ndo beat bob erin\nbob: /hands stats\n? bob has Bronze")
		c.wear("bob=Medal dave=Crown,Sprout erin=Sprout")

		c.play("alice: /hands-admin ban @dave\nalice: /hands-admin remove @erin")
		c.wear("dave= erin=")
		c.play("alice: /hands-admin unban @dave\nalice: /hands-admin remove @erin\nalice: [:relist]")
		c.wear("dave=Crown,Sprout erin=Sprout")
		c.play("alice: /hands-admin void @dave\nalice: [Confirm]\nalice: /hands-admin void @carol\n! killed-after alice: [Confirm]\nwait 1m")
		c.wear("bob=Sprout carol= dave=")

		c.crown("erin", "frank", "grace")
		c.wear("erin=Crown,Sprout")
		c.play("do forget erin\n? store lacks erin")
		c.wear("erin=")
		c.crown("frank", "bob", "grace")
		c.crown("bob", "frank", "grace")
		c.play("alice: /hands-admin season\nalice: [Confirm]")
		c.wear("bob=Crown frank=")
		c.play("alice: /hands-admin roles\nalice: [:roles champion]\n? alice lacks Crown")
		c.wear("bob=")
	})
}

func TestTroubleWithRolesIsToldOnceAndStopsNoPlay(t *testing.T) {
	inClub(t, func(c club) {
		c.play("alice: /hands-admin roles rookie Sprout\nalice: [Confirm]\nalice: /hands-admin roles legend Medal\nalice: [Confirm]")
		c.SetRole(plainBot)
		c.play("do beat bob carol\n? alice dm has club | Manage Roles\ndo beat dave erin\nwait 2h\n? count dms to alice 1\n? count refused calls 0")
		c.wear("bob= erin=")
		c.SetRole(botWithRoles)
		c.play("alice: /hands-admin roles")
		c.wear("bob=Sprout erin=Sprout")

		// Discord can refuse what the roles' settings allow, as where a server demands two-factor authentication.
		c.discord.Fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Route: discordtest.RouteGiveRole, Status: http.StatusForbidden, Code: 60003, Times: 3})
		c.play("do beat frank bob\nwait 5m\n? count dms to alice 2")
		c.wear("frank=Sprout")

		c.DeleteRole("Medal")
		c.play("wait 1h\n? alice dm has Legend was deleted")
		c.SetRole(discordtest.Role{Name: "Sprout", Position: 1, Permissions: discordtest.ManageMessages})
		c.play("do beat heidi ivan\n? alice dm has Rookie has gained moderating permissions\nwait 2h\n? count dms to alice 4")
		c.wear("heidi= bob= frank=")
		c.play("alice: /hands-admin log\n? alice has was deleted | moderating | I cannot give a role")
	})
}

func TestEveryPlayerOfALargeServerGetsANewRole(t *testing.T) {
	inClub(t, func(c club) {
		const players = 230
		c.play("do beat bob carol\n! absent carol")
		key := c.discord.Server(c.here.server)
		var changes store.Changes
		for n := range store.PlayerNo(players) {
			user := store.UserID(c.discord.account(fmt.Sprint("p", n)))
			changes.Players = append(changes.Players, &store.Player{No: 1e6 + n, Identity: store.Identity{Platform: key.Platform, User: user}, Servers: []store.ServerID{key.ID}})
			if n%10 == 9 {
				changes.Standings = append(changes.Standings, &store.Standing{Table: store.Table{Server: key, Game: "rps"}, Player: 1e6 + n, Strength: 1600})
			}
		}
		c.must(c.process.records.Update(c.ctx, func(store.Tx) (*store.Changes, error) { return &changes, nil }))
		c.play("alice: /hands-admin roles rookie Sprout\nalice: [Confirm]\nwait 1m")
		c.wear("bob=Sprout carol= p8= p9=Sprout p99=Sprout p228= p229=Sprout")
		if given := c.discord.Fake.Stats().Calls[discordtest.RouteGiveRole]; given != players/10+2 {
			c.fail("%d calls gave a role", given)
		}
	})
}

// rolesNamed counts the guild's roles of a name, and checks that none has a permission.
func (c club) rolesNamed(name string) (count int) {
	c.Helper()
	for _, role := range c.Roles() {
		if role.Name != name {
			continue
		}
		if count++; role.Permissions != 0 {
			c.fail("%s has the permissions %d", name, role.Permissions)
		}
	}
	return count
}

func TestTheBotMakesEachOfItsRolesOnce(t *testing.T) {
	const press = "alice: /hands-admin roles\n! keep $card alice\n"
	for name, test := range map[string]struct {
		script string
		fault  *discordtest.Fault
	}{
		"pressed twice":          {script: press + "alice: [Make the roles]\nalice: [Make the roles] on old $card"},
		"killed":                 {script: press + "! killed-after alice: [Make the roles]"},
		"stopped and made again": {script: press + "alice: [Make the roles]\nalice: [Show the roles]\nalice: [:roles rookie]\nalice: [Make the roles]"},
		"an answer is lost":      {script: press + "alice: [Make the roles]", fault: &discordtest.Fault{Effect: discordtest.ApplyThenDrop, Route: discordtest.RouteCreateRole, Times: 2}},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(c club) {
				if test.fault != nil {
					c.expectsErrors.Store(true)
					c.discord.Fake.Inject(*test.fault)
				}
				before := len(c.Roles())
				c.play("do beat bob carol\n%s\nwait 1m\nalice: /hands-admin roles\n? alice lacks [Make the roles]", test.script)
				if made := len(c.Roles()) - before; made != 7 || c.rolesNamed("🏆 Champion") != 1 {
					c.fail("it made %d roles: %v", made, c.Roles())
				}
				if got := c.RolesOf(c.discord.user("bob")); !slices.Equal(got, []string{"🌱 Rookie"}) {
					c.fail("bob has the roles %q", got)
				}
			})
		})
	}
}

func TestAnExistingRoleIsChosenOnlyAfterAWarning(t *testing.T) {
	inClub(t, func(c club) {
		c.play("do beat bob carol\nalice: /hands-admin roles rookie Sprout\n? alice has private channels | [Confirm] | [Make the roles]")
		c.wear("bob=")
		c.SetRole(discordtest.Role{Name: "Sprout", Position: 1, Permissions: discordtest.BanMembers})
		c.play("alice: [Confirm]\n? refused moderating permissions")
		c.wear("bob=")
	})
}

func TestARoleComesBackWhenItsHolderRejoinsAndPlays(t *testing.T) {
	inClub(t, func(c club) {
		bob, carol := c.discord.user("bob"), c.discord.user("carol")
		c.play("do beat bob carol")
		c.SetMember(carol, discordtest.Member{Left: true}) // before it is first given
		c.play("alice: /hands-admin roles rookie Sprout\nalice: [Confirm]")
		c.SetMember(bob, discordtest.Member{Left: true})
		c.SetMember(bob, discordtest.Member{})
		c.SetMember(carol, discordtest.Member{})
		c.wear("bob= carol=")
		c.play("do start bob carol duel rated=off")
		c.wear("bob=Sprout carol=Sprout")
		given := c.discord.Fake.Stats().Calls[discordtest.RouteGiveRole]
		c.play("do resign bob\ndo start carol bob duel rated=off")
		if again := c.discord.Fake.Stats().Calls[discordtest.RouteGiveRole] - given; again != 0 {
			c.fail("%d more calls gave a role", again)
		}
	})
}
