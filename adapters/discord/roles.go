package discord

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

const (
	codeNeedsTwoFactor = 60003
	maxRoleName        = 100
)

const (
	manageRoles     permissions = discordgo.PermissionManageRoles
	mentionEveryone permissions = discordgo.PermissionMentionEveryone
	// discordgo has no names for these.
	viewEarnings, pinMessages permissions = 1 << 41, 1 << 51

	moderating = administrator | manageServer | manageRoles | manageThreads | mentionEveryone | viewEarnings | pinMessages |
		discordgo.PermissionKickMembers | discordgo.PermissionBanMembers | discordgo.PermissionModerateMembers |
		discordgo.PermissionManageChannels | discordgo.PermissionManageMessages | discordgo.PermissionManageNicknames |
		discordgo.PermissionManageWebhooks | discordgo.PermissionManageEmojis | discordgo.PermissionManageEvents |
		discordgo.PermissionVoiceMuteMembers | discordgo.PermissionVoiceDeafenMembers | discordgo.PermissionVoiceMoveMembers |
		discordgo.PermissionViewAuditLogs | discordgo.PermissionViewGuildInsights
)

type role struct {
	ID          chat.RoleID `json:"id"`
	Name        string      `json:"name"`
	Permissions permissions `json:"permissions,string"`
	Position    int         `json:"position"`
	Managed     bool        `json:"managed"`
}

// outranks follows Discord, which puts the older of two roles in one position higher.
func (r role) outranks(other role) bool {
	return cmp.Or(r.Position-other.Position, len(other.ID)-len(r.ID), cmp.Compare(other.ID, r.ID)) > 0
}

type guildRoles struct {
	ID    chat.RoleID `json:"id"` // also that of @everyone
	Name  string      `json:"name"`
	Owner chat.UserID `json:"owner_id"`
	Roles []role      `json:"roles"`
}

// granter is a member, as far as giving roles goes.
type granter struct {
	granted permissions
	highest role
	owner   bool
}

func (g granter) canGive(r role) bool {
	return g.owner || g.granted.allow(manageRoles) && g.highest.outranks(r)
}

func (g guildRoles) granter(user chat.UserID, held []chat.RoleID) granter {
	member := granter{owner: user == g.Owner, highest: role{Position: -1}}
	for _, r := range g.Roles {
		if r.ID == g.ID || slices.Contains(held, r.ID) {
			if member.granted |= r.Permissions; r.outranks(member.highest) {
				member.highest = r
			}
		}
	}
	return member
}

// guildLookup reads one server. After a failure it reads no more.
type guildLookup struct {
	*Adapter
	ctx     context.Context
	server  string
	urgency chat.Urgency
	err     error
}

func lookUp[T any](l *guildLookup, route rest.Route, path string) (found T) {
	if l.err == nil {
		found, l.err = rest.Fetch[T](l.ctx, l.rest, rest.Call{Route: route, Method: http.MethodGet, Path: path, Major: l.server, Ticket: path, Urgency: l.urgency})
	}
	return found
}

func (l *guildLookup) member(guild guildRoles, user chat.UserID) granter {
	member := lookUp[struct {
		Roles []chat.RoleID `json:"roles"`
	}](l, "look up a member", "/guilds/"+l.server+"/members/"+string(user))
	return guild.granter(user, member.Roles)
}

// powers returns what each role allows anywhere. To be let in to the admin command is to be a moderator.
func (l *guildLookup) powers(guild guildRoles, app string) map[chat.RoleID]permissions {
	powers := map[chat.RoleID]permissions{}
	for _, r := range guild.Roles {
		powers[r.ID] = r.Permissions
	}
	for _, channel := range lookUp[[]struct {
		Overwrites []struct {
			ID    chat.RoleID `json:"id"`
			Allow permissions `json:"allow,string"`
		} `json:"permission_overwrites"`
	}](l, "list a server's channels", "/guilds/"+l.server+"/channels") {
		for _, overwrite := range channel.Overwrites {
			powers[overwrite.ID] |= overwrite.Allow
		}
	}
	for _, command := range lookUp[[]struct {
		ID      string `json:"id"`
		Entries []struct {
			ID      chat.RoleID `json:"id"`
			Allowed bool        `json:"permission"`
		} `json:"permissions"`
	}](l, "list the commands' permissions", "/applications/"+app+"/guilds/"+l.server+"/commands/permissions") {
		for _, entry := range command.Entries {
			if entry.Allowed && command.ID == (*l.commandIDs.Load())[chat.Admin] {
				powers[entry.ID] |= manageServer
			}
		}
	}
	return powers
}

// Roles implements chat.RoleKeeper.
func (a *Adapter) Roles(ctx context.Context, server chat.ServerID, asker chat.UserID) (chat.ServerRoles, error) {
	app := a.app.Load()
	if app == nil || (*a.commandIDs.Load())[chat.Admin] == "" {
		return chat.ServerRoles{}, &chat.RateLimitError{RetryAfter: failedLookupLife} // it has yet to connect
	}
	l := &guildLookup{Adapter: a, ctx: ctx, server: string(server), urgency: chat.NobodyWaits}
	if asker != "" {
		l.urgency = chat.PlayerWaits
	}
	guild := lookUp[guildRoles](l, "look up a server", "/guilds/"+l.server)
	bot, powers := l.member(guild, cmp.Or(app.Bot.ID, chat.UserID(app.ID))), l.powers(guild, app.ID)
	var admin granter
	if asker != "" {
		admin = l.member(guild, asker)
	}
	if l.err != nil {
		return chat.ServerRoles{}, writeError(l.err, false)
	}
	seen := chat.ServerRoles{ServerName: guild.Name, All: map[chat.RoleID]chat.Role{}}
	if !bot.granted.allow(manageRoles) {
		seen.PermitURL = app.linkFor(invitePermissions|manageRoles) + "&guild_id=" + l.server + "&disable_guild_select=true"
	}
	// Many servers let everyone mention everyone, and a new role copies that.
	usual := guild.granter("", nil).granted & mentionEveryone
	for _, r := range guild.Roles {
		seen.All[r.ID] = chat.Role{
			Name: r.Name, Reserved: r.Managed || r.ID == guild.ID, Moderates: powers[r.ID]&moderating&^usual != 0,
			BotCanGive: bot.canGive(r), AskerCanGive: admin.canGive(r),
		}
	}
	return seen, nil
}

// CreateRole implements chat.RoleManager. It makes one attempt, since a repeat could make a second role.
func (a *Adapter) CreateRole(ctx context.Context, server chat.ServerID, name string, colour int) (chat.RoleID, error) {
	// Without permissions of its own, a new role copies those of @everyone.
	body, err := rest.Encode(map[string]any{"name": text.Clip(name, maxRoleName), "permissions": "0", "colors": map[string]int{"primary_color": colour}})
	if err != nil {
		return "", err
	}
	path := "/guilds/" + string(server) + "/roles"
	made, err := rest.Fetch[role](ctx, a.rest, rest.Call{Route: "create a role", Method: http.MethodPost, Path: path, Body: body, Major: string(server), Ticket: path + name})
	return made.ID, roleError(err)
}

// SetRole implements chat.RoleKeeper.
func (a *Adapter) SetRole(ctx context.Context, server chat.ServerID, user chat.UserID, role chat.RoleID, held bool) error {
	path := "/guilds/" + string(server) + "/members/" + string(user) + "/roles/" + string(role)
	call := rest.Call{Route: "take a role", Method: http.MethodDelete, Path: path, Major: string(server), Ticket: path, Urgency: chat.NobodyWaits}
	if held {
		call.Route, call.Method = "give a role", http.MethodPut
	}
	_, err := a.rest.Send(ctx, call)
	return roleError(err)
}

// roleError is writeError for a change to roles.
func roleError(err error) error {
	switch rest.RefusalIn(err).Code {
	case discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser:
		return chat.ErrNoMember
	case discordgo.ErrCodeUnknownRole:
		return &chat.RateLimitError{RetryAfter: failedLookupLife} // deleted a moment ago, as the next look will tell
	case discordgo.ErrCodeMissingPermissions, codeNeedsTwoFactor, discordgo.ErrCodeMaximumGuildRolesReached:
		return &chat.PermanentError{Reason: chat.NeedsPermission}
	}
	return writeError(err, false)
}
