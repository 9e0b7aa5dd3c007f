package slacktest

import (
	"cmp"
	"container/list"
	"slices"
)

// DefaultScopes are granted to a workspace that names none.
func DefaultScopes() []string {
	return []string{"commands", "chat:write", "chat:write.public", "channels:join", "im:write", "im:history", "users:read", "files:write"}
}

// WorkspaceOptions describes a workspace.
type WorkspaceOptions struct {
	Name   string
	Scopes []string
	// OrgInstall installs the app for a whole Enterprise organisation; see Workspace.AddSibling.
	OrgInstall bool
	// AwaitsAdmin leaves an organisation's install in no workspace, as Slack does, until Workspace.AddApp.
	AwaitsAdmin bool
	// EditsNeedMembership refuses edits in public channels that the bot has not joined.
	// Slack does not document whether chat:write.public covers them.
	EditsNeedMembership bool
}

// Workspace is a team that has the app installed.
type Workspace struct {
	ID           string
	EnterpriseID string // empty outside an organisation install
	Name         string
	Bot          *User // the app's own user

	s        *Server
	install  *install
	lacksApp bool
	users    map[string]*User    // by name
	channels map[string]*Channel // by name
}

type install struct {
	WorkspaceOptions
	home      *Workspace
	token     string
	botID     string
	installer string // a user id
	revoked   string // the error that the token now draws
}

func (in *install) has(scope string) bool { return slices.Contains(in.Scopes, scope) }

// AddWorkspace creates a workspace with the app installed.
func (s *Server) AddWorkspace(opts WorkspaceOptions) *Workspace {
	s.mu.Lock()
	defer s.mu.Unlock()
	if opts.Scopes == nil {
		opts.Scopes = DefaultScopes()
	}
	in := &install{WorkspaceOptions: opts, installer: "U0INSTALLER", botID: s.newID("B"), token: s.newID("xoxb-fake-")}
	s.installs[in.token] = in
	w := s.newWorkspace(opts.Name, in)
	in.home = w
	if opts.OrgInstall {
		w.EnterpriseID = s.newID("E")
	}
	w.Bot = w.addUser(UserOptions{Name: "handplay", Bot: true})
	return w
}

// AddSibling adds a workspace to an organisation install. It shares the bot and its token.
func (w *Workspace) AddSibling(name string) *Workspace {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	sibling := w.s.newWorkspace(name, w.install)
	sibling.EnterpriseID, sibling.Bot = w.EnterpriseID, w.Bot
	sibling.users[w.Bot.Name] = w.Bot
	return sibling
}

func (s *Server) newWorkspace(name string, in *install) *Workspace {
	return &Workspace{
		ID: s.newID("T"), Name: cmp.Or(name, "example"), s: s, install: in, lacksApp: in.AwaitsAdmin,
		users: map[string]*User{}, channels: map[string]*Channel{},
	}
}

// AddApp adds an organisation's install to this workspace, as an admin of the organisation would.
func (w *Workspace) AddApp() {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	w.lacksApp = false
}

// SetInstaller names who approves the app's later installs. Until then, it is someone whom the Web API does not know.
func (w *Workspace) SetInstaller(u *User) {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	w.install.installer = u.ID
}

// BotToken is the current token. Installing again after a revocation changes it.
func (w *Workspace) BotToken() string { return locked(w.s, func() string { return w.install.token }) }

// UserOptions describes a person.
type UserOptions struct {
	Name        string // the handle that "@name" mentions
	DisplayName string // defaults to Name
	Bot         bool
	Admin       bool
	Owner       bool
	// Outsider belongs to another team and is here by Slack Connect. Admin and Owner then describe that team.
	Outsider    bool
	DMsFail     bool
	Deactivated bool
	Locale      string // defaults to en-US
}

// User is a person, who is in every channel except other people's DMs.
type User struct {
	UserOptions
	ID     string
	TeamID string

	w          *Workspace
	dm         *Channel
	ephemerals list.List
	home       *view
	modals     []*view
	awaiting   [surfaces]waiters
}

// AddUser creates a person.
func (w *Workspace) AddUser(opts UserOptions) *User {
	return locked(w.s, func() *User { return w.addUser(opts) })
}

func (w *Workspace) addUser(opts UserOptions) *User {
	opts.DisplayName = cmp.Or(opts.DisplayName, opts.Name)
	prefix := "U"
	if w.EnterpriseID != "" {
		prefix = "W"
	}
	u := &User{UserOptions: opts, ID: w.s.newID(prefix), TeamID: w.ID, w: w}
	if opts.Outsider {
		u.TeamID = w.s.newID("T")
	}
	u.dm = w.addChannel("directmessage", botDM)
	u.dm.owner = u
	w.users[u.Name], w.s.users[u.ID] = u, u
	return u
}

// SetAdmin promotes or demotes the person.
func (u *User) SetAdmin(admin bool) {
	u.w.s.mu.Lock()
	defer u.w.s.mu.Unlock()
	u.Admin = admin
}

// DM is the person's conversation with the bot.
func (u *User) DM() *Channel { return u.dm }

// ChannelKind says what a channel is, and whether the bot is in it.
type ChannelKind int

// The kinds of channel.
const (
	Public ChannelKind = iota
	PublicWithoutBot
	// Private and PrivateWithoutBot are the older kind, with a G id and the name "privategroup".
	Private
	PrivateWithoutBot
	DMBetweenPeople
	// GroupDM is a DM of several people, without the bot.
	GroupDM
	// NamedPrivateWithoutBot is the newer kind, with a C id and its own name, so that it looks public.
	NamedPrivateWithoutBot
	botDM
)

// hidden reports whether the Web API denies that such a channel exists. Only a response URL writes there.
func (k ChannelKind) hidden() bool {
	return k == PrivateWithoutBot || k == NamedPrivateWithoutBot || k == DMBetweenPeople || k == GroupDM
}

// Channel is a conversation.
type Channel struct {
	ID   string
	Name string

	w         *Workspace
	kind      ChannelKind
	owner     *User // of a DM with the bot
	archived  bool
	deleted   bool
	noThreads bool
	messages  list.List
	changed   signal
}

// AddChannel creates a channel.
func (w *Workspace) AddChannel(name string, kind ChannelKind) *Channel {
	w.s.mu.Lock()
	defer w.s.mu.Unlock()
	w.channels[name] = w.addChannel(name, kind)
	return w.channels[name]
}

func (w *Workspace) addChannel(name string, kind ChannelKind) *Channel {
	var prefix string
	switch kind {
	case DMBetweenPeople, botDM:
		prefix = "D"
	case Private, PrivateWithoutBot:
		prefix = "G"
	default:
		prefix = "C"
	}
	c := &Channel{ID: w.s.newID(prefix), Name: name, w: w, kind: kind}
	w.s.channels[c.ID] = c
	return c
}

// SetKind invites or removes the bot, or makes the channel private or public.
func (c *Channel) SetKind(kind ChannelKind) {
	c.w.s.mu.Lock()
	defer c.w.s.mu.Unlock()
	c.kind = kind
}

// Archive makes the channel read-only.
func (c *Channel) Archive() {
	c.w.s.mu.Lock()
	defer c.w.s.mu.Unlock()
	c.archived = true
}

// ForbidThreads makes the channel one that takes no replies.
func (c *Channel) ForbidThreads() {
	c.w.s.mu.Lock()
	defer c.w.s.mu.Unlock()
	c.noThreads = true
}

// Unarchive undoes Archive.
func (c *Channel) Unarchive() {
	c.w.s.mu.Lock()
	defer c.w.s.mu.Unlock()
	c.archived = false
}

// Delete removes the channel and its messages.
func (c *Channel) Delete() {
	c.w.s.mu.Lock()
	defer c.w.s.mu.Unlock()
	c.deleted = true
	for c.messages.Len() > 0 {
		c.w.s.remove(c.messages.Front().Value.(*message), byPerson)
	}
}

// wireName hides the names that Slack hides from apps.
func (c *Channel) wireName() string {
	switch c.kind {
	case Private, PrivateWithoutBot:
		return "privategroup"
	case DMBetweenPeople:
		return "directmessage"
	case GroupDM:
		return "mpdm-" + c.Name + "-1"
	default:
		return c.Name
	}
}
