package discord

import (
	"net/http"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func (w *world) role(name string, asker *discordtest.User) (chat.RoleID, chat.Role) {
	for id, role := range must(w.Roles(w.ctx, chat.ServerID(w.club.ID.String()), userID(asker))).All {
		if role.Name == name {
			return id, role
		}
	}
	return "", chat.Role{}
}

func TestRolesAreJudgedByRankAndByPowersAnywhere(t *testing.T) {
	w := newWorld(t, noLimits)
	w.connect()
	club := chat.ServerID(w.club.ID.String())
	link := must(w.Roles(w.ctx, club, "")).PermitURL
	equal(t, strings.HasSuffix(link, "&permissions=309506116608&guild_id="+string(club)+"&disable_guild_select=true"), true)
	w.club.SetRole(discordtest.Role{Name: discordtest.BotRole, Position: 7, Managed: true, Permissions: discordtest.ManageRoles})
	equal(t, must(w.Roles(w.ctx, club, "")).PermitURL, "")

	w.club.SetRole(discordtest.Role{Name: "Older", Position: 5})
	w.club.SetRole(discordtest.Role{Name: "Staff", Position: 5, Permissions: discordtest.ManageRoles})
	w.club.GiveRole(w.alice, "Staff")
	for given, want := range map[discordtest.Role]chat.Role{
		{Name: "Gold", Position: 2}:  {BotCanGive: true, AskerCanGive: true},
		{Name: "Older", Position: 5}: {BotCanGive: true},
		{Name: "Newer", Position: 5}: {BotCanGive: true, AskerCanGive: true},
		{Name: "High", Position: 8}:  {},
		{Name: "Copy", Position: 8, Permissions: discordtest.DefaultPermissions}: {},
		{Name: "Boost", Position: 8, Managed: true}:                              {Reserved: true},
		{Name: "Bans", Position: 8, Permissions: discordtest.BanMembers}:         {Moderates: true},
		{Name: "Local", Position: 8, InChannels: discordtest.ManageMessages}:     {Moderates: true},
		{Name: "Let in", Position: 8, Command: "hands-admin"}:                    {Moderates: true},
		{Name: "Plays", Position: 8, Command: "hands"}:                           {},
	} {
		w.club.SetRole(given)
		_, got := w.role(given.Name, w.alice)
		want.Name = given.Name
		equal(t, got, want)
	}
	_, everyone := w.role(discordtest.EveryoneRole, w.alice)
	w.club.GiveRole(w.bob, "High")
	_, withoutPermission := w.role("Gold", w.bob)
	w.club.SetOwner(w.bob)
	_, asOwner := w.role("High", w.bob)
	equal(t, []bool{everyone.Reserved, withoutPermission.AskerCanGive, asOwner.AskerCanGive}, []bool{true, false, true})
}

func TestARoleIsGivenAndTakenAnyNumberOfTimes(t *testing.T) {
	w := newWorld(t, noLimits)
	w.connect()
	club := chat.ServerID(w.club.ID.String())
	w.club.SetRole(discordtest.Role{Name: "Gold", Position: 1})
	gold, _ := w.role("Gold", w.alice)
	w.wantError(w.SetRole(w.ctx, club, userID(w.bob), gold, true), "permission missing")
	w.club.SetRole(discordtest.Role{Name: discordtest.BotRole, Position: 2, Managed: true, Permissions: discordtest.ManageRoles})
	for _, held := range []bool{true, true, false, false} {
		w.ok(w.SetRole(w.ctx, club, userID(w.bob), gold, held))
		equal(t, len(w.club.RolesOf(w.bob)) == 1, held)
	}
	w.fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Route: discordtest.RouteGiveRole, Status: http.StatusForbidden, Code: codeNeedsTwoFactor})
	w.wantError(w.SetRole(w.ctx, club, userID(w.bob), gold, true), "permission missing")
	w.club.SetMember(w.bob, discordtest.Member{Left: true})
	wantIs(t, w.SetRole(w.ctx, club, userID(w.bob), gold, true), chat.ErrNoMember)
}

func TestACreatedRoleHasNoPermissionsAndCanBeGiven(t *testing.T) {
	w := connected(t, noLimits)
	club := serverID(w.club)
	w.wantError(errorOf(w.CreateRole(w.ctx, club, "Champion", 0xF1C40F)), "permission missing")
	w.club.SetRole(discordtest.Role{Name: discordtest.BotRole, Position: 1, Managed: true, Permissions: discordtest.ManageRoles})
	w.fake.Inject(discordtest.Fault{Effect: discordtest.ServerError, Route: discordtest.RouteCreateRole})
	w.wantError(errorOf(w.CreateRole(w.ctx, club, "Champion", 0xF1C40F)), "500")
	champion := must(w.CreateRole(w.ctx, club, "Champion", 0xF1C40F))
	equal(t, w.club.Roles()[2:], []discordtest.Role{{Name: "Champion", Position: 1, Color: 0xF1C40F}})

	w.ok(w.SetRole(w.ctx, club, userID(w.alice), champion, true))
	_, input := w.command(w.games, "hands help")
	equal(t, input.User.Roles, []chat.RoleID{champion})
	w.club.SetMember(w.alice, discordtest.Member{Left: true})
	w.club.SetMember(w.alice, discordtest.Member{})
	_, input = w.command(w.games, "hands help")
	equal(t, input.User.Roles, []chat.RoleID{})
}

func TestARolesPowersInAHiddenChannelCannotBeSeen(t *testing.T) {
	w := connected(t, noLimits)
	staff := w.club.AddChannel("staff")
	w.club.SetRole(discordtest.Role{Name: "Local", InChannels: discordtest.ManageMessages, OnlyIn: staff})
	_, visible := w.role("Local", w.alice)
	staff.SetBotPermissions(0)
	_, hidden := w.role("Local", w.alice)
	equal(t, []bool{visible.Moderates, hidden.Moderates}, []bool{true, false})
}
