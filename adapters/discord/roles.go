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

// outranks follows Discord, which puts the older of two roles in one position higher.
func outranks(role, other *discordgo.Role) bool {
	return cmp.Or(role.Position-other.Position, len(other.ID)-len(role.ID), cmp.Compare(other.ID, role.ID)) > 0
}

// granter is a member, as far as giving roles goes.
type granter struct {
	granted permissions
	highest *discordgo.Role
	owner   bool
}

func newGranter(guild *discordgo.Guild, user string, held []string) granter {
	member := granter{owner: user == guild.OwnerID, highest: &discordgo.Role{Position: -1}}
	for _, role := range guild.Roles {
		if role.ID == guild.ID || slices.Contains(held, role.ID) { // @everyone has the server's id
			member.granted |= permissions(role.Permissions)
			if outranks(role, member.highest) {
				member.highest = role
			}
		}
	}
	return member
}

func (g granter) canGive(role *discordgo.Role) bool {
	return g.owner || g.granted.allow(manageRoles) && outranks(g.highest, role)
}

// roleSettings is all that decides what a server's roles allow, and who can give them.
type roleSettings struct {
	guild      *discordgo.Guild
	channels   []*discordgo.Channel // only those that the bot can view
	commands   []*discordgo.GuildApplicationCommandPermissions
	bot, asker granter
}

func (a *Adapter) readRoleSettings(ctx context.Context, app *application, server, asker string) (found roleSettings, err error) {
	call := rest.Call{Major: server, Urgency: chat.NobodyWaits}
	if asker != "" {
		call.Urgency = chat.PlayerWaits
	}
	read := func(route rest.Route, request func(*discordgo.Session) error) {
		if err == nil {
			call.Route, call.Key = route, string(route)+server+asker
			err = a.rest.Do(ctx, call, request)
		}
	}
	readMember := func(user string, into *granter) {
		read("look up a member", func(s *discordgo.Session) error {
			member, err := s.GuildMember(server, user)
			if err == nil {
				*into = newGranter(found.guild, user, member.Roles)
			}
			return err
		})
	}
	read("look up a server", func(s *discordgo.Session) (err error) {
		found.guild, err = s.Guild(server)
		return err
	})
	read("list a server's channels", func(s *discordgo.Session) (err error) {
		found.channels, err = s.GuildChannels(server)
		return err
	})
	read("list the commands' permissions", func(s *discordgo.Session) (err error) {
		found.commands, err = s.GuildApplicationCommandsPermissions(app.ID, server)
		return err
	})
	readMember(cmp.Or(string(app.Bot.ID), app.ID), &found.bot)
	if asker != "" {
		readMember(asker, &found.asker)
	}
	return found, err
}

// powers returns what each role allows anywhere. To be let in to the admin command is to be a moderator.
func (s roleSettings) powers(adminCommand string) map[string]permissions {
	powers := map[string]permissions{}
	for _, role := range s.guild.Roles {
		powers[role.ID] = permissions(role.Permissions)
	}
	for _, channel := range s.channels {
		for _, overwrite := range channel.PermissionOverwrites {
			powers[overwrite.ID] |= permissions(overwrite.Allow)
		}
	}
	for _, command := range s.commands {
		for _, entry := range command.Permissions {
			if entry.Permission && command.ID == adminCommand {
				powers[entry.ID] |= manageServer
			}
		}
	}
	return powers
}

// Roles implements chat.RoleManager.
func (a *Adapter) Roles(ctx context.Context, server chat.ServerID, asker chat.UserID) (chat.ServerRoles, error) {
	app, adminCommand := a.app.Load(), (*a.commandIDs.Load())[chat.Admin]
	if app == nil || adminCommand == "" {
		return chat.ServerRoles{}, &chat.RateLimitError{RetryAfter: failedLookupLife} // it has yet to connect
	}
	settings, err := a.readRoleSettings(ctx, app, string(server), string(asker))
	if err != nil {
		return chat.ServerRoles{}, writeError(err, false)
	}
	guild, powers := settings.guild, settings.powers(adminCommand)
	seen := chat.ServerRoles{ServerName: guild.Name, All: map[chat.RoleID]chat.Role{}}
	if !settings.bot.granted.allow(manageRoles) {
		seen.PermitURL = app.linkFor(invitePermissions|manageRoles) + "&guild_id=" + string(server) + "&disable_guild_select=true"
	}
	// Many servers let everyone mention everyone, and a new role copies that.
	usual := newGranter(guild, "", nil).granted & mentionEveryone
	for _, role := range guild.Roles {
		seen.All[chat.RoleID(role.ID)] = chat.Role{
			Name: role.Name, Reserved: role.Managed || role.ID == guild.ID, Moderates: powers[role.ID]&moderating&^usual != 0,
			BotCanGive: settings.bot.canGive(role), AskerCanGive: settings.asker.canGive(role),
		}
	}
	return seen, nil
}

// CreateRole implements chat.RoleManager. It makes one attempt, since a repeat could make a second role.
func (a *Adapter) CreateRole(ctx context.Context, server chat.ServerID, name string, colour int) (chat.RoleID, error) {
	params := struct {
		discordgo.RoleParams
		Colors map[string]int `json:"colors"` // discordgo has only the deprecated "color"
	}{
		// Without permissions of its own, a new role copies those of @everyone.
		discordgo.RoleParams{Name: text.Clip(name, maxRoleName), Permissions: new(int64(0))},
		map[string]int{"primary_color": colour},
	}
	call := rest.Call{Route: "create a role", Major: string(server), Key: string(server) + name}
	made, err := rest.Fetch[discordgo.Role](ctx, a.rest, call, http.MethodPost, discordgo.EndpointGuildRoles(string(server)), params)
	return chat.RoleID(made.ID), roleError(err)
}

// SetRole implements chat.RoleManager.
func (a *Adapter) SetRole(ctx context.Context, server chat.ServerID, user chat.UserID, role chat.RoleID, held bool) error {
	call := rest.Call{Route: "take a role", Major: string(server), Key: string(user) + "/" + string(role), Urgency: chat.NobodyWaits}
	change := (*discordgo.Session).GuildMemberRoleRemove
	if held {
		call.Route, change = "give a role", (*discordgo.Session).GuildMemberRoleAdd
	}
	return roleError(a.rest.Do(ctx, call, func(s *discordgo.Session) error { return change(s, string(server), string(user), string(role)) }))
}

// roleError is writeError for a change to roles.
func roleError(err error) error {
	switch rest.AsAPIError(err).Code {
	case discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownUser:
		return chat.ErrNoMember
	case discordgo.ErrCodeUnknownRole:
		return &chat.RateLimitError{RetryAfter: failedLookupLife} // deleted a moment ago, as the next look will tell
	case discordgo.ErrCodeMissingPermissions, codeNeedsTwoFactor, discordgo.ErrCodeMaximumGuildRolesReached:
		return &chat.PermanentError{Reason: chat.NeedsPermission}
	}
	return writeError(err, false)
}
