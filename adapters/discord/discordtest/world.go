package discordtest

import "fmt"

// Permissions is Discord's permission bit set.
type Permissions uint64

// The permissions that the fake acts on.
const (
	Administrator         Permissions = 1 << 3
	ManageServer          Permissions = 1 << 5
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	MentionEveryone       Permissions = 1 << 17
	Connect               Permissions = 1 << 20
	CreatePublicThreads   Permissions = 1 << 35
	SendMessagesInThreads Permissions = 1 << 38

	// DefaultPermissions is what the bot and every member start with. It has MentionEveryone, so
	// that a careless mention shows.
	DefaultPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | MentionEveryone | Connect |
		CreatePublicThreads | SendMessagesInThreads

	allPermissions Permissions = 1<<51 - 1
)

func (p Permissions) has(wanted Permissions) bool { return p&wanted == wanted }

func (p Permissions) effective() Permissions {
	if p.has(Administrator) {
		return allPermissions
	}
	return p
}

// Profile describes an account.
type Profile struct {
	Username   string
	GlobalName string
	Bot        bool
	Locale     string // of their client; default en-US
}

// User is an account. Its methods are what that person does and sees.
type User struct {
	ID ID
	Profile

	server    *Server
	wire      []byte
	dm        *Channel
	dmsClosed bool
	dmStarted bool // by the bot's opening it, or by their typing in it
	installed bool
	ephemeral []*post
	form      *Form
}

// AddUser makes an account, which is a member of every guild.
func (s *Server) AddUser(profile Profile) *User {
	s.mu.Lock()
	defer s.unlock()
	u := &User{ID: s.nextID(), Profile: profile, server: s}
	u.wire = userJSON(u)
	s.users[u.ID] = u
	return u
}

// SetDMsClosed makes the bot's DMs to u fail with 50007, or work again.
func (u *User) SetDMsClosed(closed bool) {
	u.server.mu.Lock()
	defer u.server.unlock()
	u.dmsClosed = closed
}

// DM is u's conversation with the bot.
func (u *User) DM() *Channel {
	u.server.mu.Lock()
	defer u.server.unlock()
	return u.openDM()
}

func (u *User) openDM() *Channel {
	if u.dm == nil {
		u.dm = u.server.addChannel(&Channel{Recipient: u})
	}
	return u.dm
}

// Member is what a user is in one guild.
type Member struct {
	Nick        string
	Permissions Permissions // on top of DefaultPermissions, such as ManageServer
	Denied      Permissions // taken from DefaultPermissions
	Left        bool
	// Overridden is set when Integrations opens every command to them, whatever its default_member_permissions.
	Overridden bool
}

// Guild is a server that the bot was added to.
type Guild struct {
	ID   ID
	Name string
	// Locale makes it a Community, which alone can choose one.
	Locale string

	server   *Server
	channels []*Channel
	system   *Channel
	members  map[*User]Member
	guildRoles
	removed     bool
	unavailable bool
}

// AddGuild makes a guild with the bot in it. Guilds date from 2019, a millisecond apart, so
// that the first is on shard 0 and the next ones take the shards in turn.
func (s *Server) AddGuild(name string) *Guild { return s.addGuild(name, false) }

func (s *Server) addGuild(name string, removed bool) *Guild {
	const firstMillis = 720720 * 190000 // a multiple of every shard count up to 16
	s.mu.Lock()
	defer s.unlock()
	g := &Guild{ID: (firstMillis + ID(len(s.guilds))) << timeShift, Name: name, server: s, members: map[*User]Member{}, removed: removed}
	g.guildRoles = newGuildRoles(g)
	s.guilds = append(s.guilds, g)
	s.dispatch(g, intentGuilds, "GUILD_CREATE", g.wire)
	return g
}

// Shard is the shard, of count, that hears of g. DMs, which have a nil guild, go to shard 0.
func (g *Guild) Shard(count int) int {
	if g == nil {
		return 0
	}
	return int(g.ID >> timeShift % ID(count))
}

// SetMember sets u's nick and permissions in g. One who has left loses their roles, and rejoins without them.
func (g *Guild) SetMember(u *User, member Member) {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.members[u] = member
	if member.Left {
		delete(g.holders, u)
	}
}

// SetSystemChannel sets where g's welcome messages go.
func (g *Guild) SetSystemChannel(c *Channel) {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.system = c
}

// RemoveBot kicks the bot: GUILD_DELETE without unavailable.
func (g *Guild) RemoveBot() {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.removed = true
	g.server.dispatch(g, intentGuilds, "GUILD_DELETE", func() []byte { return fmt.Appendf(nil, `{"id":"%d"}`, g.ID) })
}

// Outage takes g down: GUILD_DELETE with unavailable, and 503 for its channels.
func (g *Guild) Outage() {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.unavailable = true
	g.server.dispatch(g, intentGuilds, "GUILD_DELETE", g.unavailableJSON)
}

// Restore ends an outage, or adds the bot to a guild that lacks it: GUILD_CREATE.
func (g *Guild) Restore() {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.removed, g.unavailable = false, false
	g.server.dispatch(g, intentGuilds, "GUILD_CREATE", g.wire)
}

func (u *User) sharesGuild() bool {
	for _, g := range u.server.guilds {
		if !g.removed && !g.members[u].Left {
			return true
		}
	}
	return false
}
