package discordtest

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
)

// The routes of roles.
const (
	RouteMember             Route = "GET /guilds/{guild_id}/members/{user_id}"
	RouteCreateRole         Route = "POST /guilds/{guild_id}/roles"
	RouteGiveRole           Route = "PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}"
	RouteTakeRole           Route = "DELETE /guilds/{guild_id}/members/{user_id}/roles/{role_id}"
	RouteGuildChannels      Route = "GET /guilds/{guild_id}/channels"
	RouteCommandPermissions Route = "GET /applications/{application_id}/guilds/{guild_id}/commands/permissions"
)

// The permissions that matter to roles.
const (
	BanMembers     Permissions = 1 << 2
	ManageMessages Permissions = 1 << 13
	ManageRoles    Permissions = 1 << 28
)

var (
	unknownMember = scenario(404, 10007, "Unknown Member")
	tooManyRoles  = scenario(400, 30005, "Maximum number of guild roles reached")
	unknownRole   = scenario(404, 10011, "Unknown Role")
)

// Role is a guild's role. It counts in the guild's own routes, and not in the permissions of a Channel or a Member.
type Role struct {
	Name        string
	Position    int
	Permissions Permissions
	Managed     bool
	Color       int
	// InChannels is what an overwrite allows it: on OnlyIn, or else on every channel.
	InChannels Permissions
	OnlyIn     *Channel
	// Command is one that Integrations has opened to it.
	Command string
}

// guildRoles is a guild's roles and who holds them.
type guildRoles struct {
	roles   map[ID]Role
	holders map[*User][]ID
	owner   ID
}

// Every guild has these two. The bot's is the one that its invite link made.
const (
	EveryoneRole = "@everyone"
	BotRole      = "Handplay"
)

func newGuildRoles(g *Guild) guildRoles {
	bots := g.ID + 1
	return guildRoles{owner: 1, holders: map[*User][]ID{g.server.bot: {bots}}, roles: map[ID]Role{
		g.ID: {Name: EveryoneRole, Permissions: DefaultPermissions},
		bots: {Name: BotRole, Position: 1, Managed: true},
	}}
}

func (g *Guild) roleID(name string) ID {
	for id, role := range g.roles {
		if role.Name == name {
			return id
		}
	}
	return 0
}

// SetRole makes a role, or changes the one with its name.
func (g *Guild) SetRole(role Role) ID {
	g.server.mu.Lock()
	defer g.server.unlock()
	id := g.roleID(role.Name)
	if id == 0 {
		id = g.server.nextID()
	}
	g.roles[id] = role
	return id
}

// Roles lists the guild's roles, oldest first.
func (g *Guild) Roles() (roles []Role) {
	g.server.mu.Lock()
	defer g.server.mu.Unlock()
	for _, id := range slices.Sorted(maps.Keys(g.roles)) {
		roles = append(roles, g.roles[id])
	}
	return roles
}

// DeleteRole deletes a role, which nobody then holds.
func (g *Guild) DeleteRole(name string) {
	g.server.mu.Lock()
	defer g.server.unlock()
	id := g.roleID(name)
	delete(g.roles, id)
	for u := range g.holders {
		g.setHeld(u, id, false)
	}
}

// GiveRole gives a role by hand.
func (g *Guild) GiveRole(u *User, name string) {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.setHeld(u, g.roleID(name), true)
}

// SetOwner hands the guild over.
func (g *Guild) SetOwner(u *User) {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.owner = u.ID
}

// RolesOf names a member's roles, in order.
func (g *Guild) RolesOf(u *User) (names []string) {
	g.server.mu.Lock()
	defer g.server.unlock()
	for _, id := range g.holders[u] {
		names = append(names, g.roles[id].Name)
	}
	slices.Sort(names)
	return names
}

func (g *Guild) setHeld(u *User, role ID, held bool) {
	others := slices.DeleteFunc(g.holders[u], func(id ID) bool { return id == role })
	if g.holders[u] = others; held {
		g.holders[u] = append(others, role)
	}
}

func (g *Guild) botPermissions() Permissions {
	granted := g.roles[g.ID].Permissions
	for _, id := range g.holders[g.server.bot] {
		granted |= g.roles[id].Permissions
	}
	return granted.effective()
}

func (g *Guild) botOutranks(role ID) bool {
	roles := g.roles
	return slices.ContainsFunc(g.holders[g.server.bot], func(own ID) bool {
		return roles[own].Position > roles[role].Position || roles[own].Position == roles[role].Position && own < role
	})
}

func (g *Guild) roleJSON(id ID) []byte {
	role := g.roles[id]
	return fmt.Appendf(nil, `{"id":"%d","name":%s,"permissions":"%d","position":%d,"managed":%t,"color":%d,"hoist":false,`+
		`"mentionable":false,"icon":null,"unicode_emoji":null,"flags":0}`, id, encode(role.Name), role.Permissions, role.Position, role.Managed, role.Color)
}

func (g *Guild) rolesJSON() []byte {
	var all [][]byte
	for id := range g.roles {
		all = append(all, g.roleJSON(id))
	}
	return joinJSON(all)
}

func (g *Guild) heldJSON(u *User) []byte {
	return encode(append([]ID{}, g.holders[u]...))
}

func (s *Server) member(r *request) (*Guild, *User, *refusal) {
	g, refused := s.visibleGuild(r)
	if refused != nil {
		return nil, nil, refused
	}
	u := s.users[parseID(r.PathValue("user_id"))]
	if u == nil || g.members[u].Left {
		return nil, nil, unknownMember
	}
	return g, u, nil
}

func (s *Server) getMember(r *request) ([]byte, *refusal) {
	g, u, refused := s.member(r)
	if refused != nil {
		return nil, refused
	}
	return fmt.Appendf(nil, `{"user":%s,"deaf":false,"mute":false,%s}`, u.wire, g.memberFields(u)), nil
}

// setMemberRole gives or takes a role, whether or not the member has it.
func (s *Server) setMemberRole(r *request) ([]byte, *refusal) {
	g, u, refused := s.member(r)
	if refused != nil {
		return nil, refused
	}
	id := parseID(r.PathValue("role_id"))
	switch role, exists := g.roles[id]; {
	case !exists || id == g.ID:
		return nil, unknownRole
	case role.Managed || !g.botPermissions().has(ManageRoles) || !g.botOutranks(id):
		return nil, missingPermissions
	}
	g.setHeld(u, id, r.Method == http.MethodPut)
	return nil, nil
}

// MaxRoles is the most that a guild can have.
const MaxRoles = 250

// createRole puts a new role at the bottom. Unless it is sent permissions, it copies those of @everyone.
func (s *Server) createRole(r *request) ([]byte, *refusal) {
	g, refused := s.visibleGuild(r)
	if refused != nil {
		return nil, refused
	}
	body := struct {
		Name        string      `json:"name"`
		Permissions Permissions `json:"permissions,string"`
		Color       int         `json:"color"`
		Colors      struct {
			Primary int `json:"primary_color"`
		} `json:"colors"`
	}{Name: "new role", Permissions: g.roles[g.ID].Permissions}
	check := checker{refused: unmarshal(r.body, &body)}
	role := Role{Name: body.Name, Position: 1, Permissions: body.Permissions, Color: cmp.Or(body.Colors.Primary, body.Color)}
	check.length("a role's name", role.Name, 1, 100)
	check.count("a role's color", role.Color, 0, 0xFFFFFF)
	switch {
	case check.refused != nil:
		return nil, check.refused
	case !g.botPermissions().has(ManageRoles | role.Permissions):
		return nil, missingPermissions
	case len(g.roles) >= MaxRoles:
		return nil, tooManyRoles
	}
	id := s.nextID()
	g.roles[id] = role
	return g.roleJSON(id), nil
}

// getGuildChannels leaves out the channels that the bot cannot view.
func (s *Server) getGuildChannels(r *request) ([]byte, *refusal) {
	g, refused := s.visibleGuild(r)
	if refused != nil {
		return nil, refused
	}
	var channels [][]byte
	for _, c := range g.channels {
		if c.gone() || c.Parent != nil || !c.botPermissions().has(ViewChannel) {
			continue
		}
		var overwrites [][]byte
		for id, role := range g.roles {
			if role.InChannels != 0 && cmp.Or(role.OnlyIn, c) == c {
				overwrites = append(overwrites, fmt.Appendf(nil, `{"id":"%d","type":0,"allow":"%d","deny":"0"}`, id, role.InChannels))
			}
		}
		channels = append(channels, fmt.Appendf(nil, `{"permission_overwrites":[%s],%s`, joinJSON(overwrites), c.wire()[1:]))
	}
	return fmt.Appendf(nil, "[%s]", joinJSON(channels)), nil
}

func (s *Server) getCommandPermissions(r *request) ([]byte, *refusal) {
	g, refused := s.visibleGuild(r)
	if refused != nil {
		return nil, refused
	}
	var commands [][]byte
	for _, command := range s.commands {
		var entries [][]byte
		for id, role := range g.roles {
			if role.Command == command.Name {
				entries = append(entries, fmt.Appendf(nil, `{"id":"%d","type":1,"permission":true}`, id))
			}
		}
		if entries != nil {
			commands = append(commands, fmt.Appendf(nil, `{"id":"%d","application_id":"%d","guild_id":"%d","permissions":[%s]}`, command.ID, s.bot.ID, g.ID, joinJSON(entries)))
		}
	}
	return fmt.Appendf(nil, "[%s]", joinJSON(commands)), nil
}
