package discordtest

// Channel is a text channel, a voice channel's chat, a thread or a DM.
type Channel struct {
	ID        ID
	Name      string
	Guild     *Guild   // nil in a DM
	Parent    *Channel // set in a thread
	Recipient *User    // set in a DM with the bot
	People    []*User  // set in a DM without it

	server         *Server
	permissions    Permissions
	thread         ThreadState
	deleted        bool
	voice          bool
	posts          map[ID]*post
	noExternalApps bool
	expiredBefore  ID
}

// ThreadState is what can keep the bot out of a thread.
type ThreadState struct {
	Archived bool // edits fail; a post or an interaction unarchives it, unless it is locked
	Locked   bool // posts fail
	Private  bool // private, and the bot is not a member
}

// AddChannel makes a text channel.
func (g *Guild) AddChannel(name string) *Channel {
	return g.announce(&Channel{Name: name, Guild: g})
}

// AddVoiceChannel makes a voice channel, whose chat is closed to whoever lacks Connect.
func (g *Guild) AddVoiceChannel(name string) *Channel {
	return g.announce(&Channel{Name: name, Guild: g, voice: true})
}

// AddThread makes a public thread, which has the permissions of c.
func (c *Channel) AddThread(name string) *Channel {
	return c.Guild.announce(&Channel{Name: name, Guild: c.Guild, Parent: c})
}

func (g *Guild) announce(c *Channel) *Channel {
	g.server.mu.Lock()
	defer g.server.unlock()
	g.channels = append(g.channels, g.server.addChannel(c))
	c.dispatch("_CREATE")
	return c
}

func (s *Server) addChannel(c *Channel) *Channel {
	c.ID, c.server, c.permissions, c.posts = s.nextID(), s, DefaultPermissions, map[ID]*post{}
	s.channels[c.ID] = c
	return c
}

func (c *Channel) dispatch(suffix string) {
	kind := "CHANNEL"
	if c.Parent != nil {
		kind = "THREAD"
	}
	c.server.dispatch(c.Guild, intentGuilds, kind+suffix, c.wire)
}

// SetBotPermissions sets what the bot may do in a text channel and its threads.
func (c *Channel) SetBotPermissions(permissions Permissions) {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.permissions = permissions
}

// SetThread archives, locks or hides a thread.
func (c *Channel) SetThread(state ThreadState) {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.thread = state
	c.dispatch("_UPDATE")
}

// Delete deletes a guild's channel, with its threads and messages.
func (c *Channel) Delete() {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.deleted = true
	c.dispatch("_DELETE")
}

func (c *Channel) gone() bool { return c.deleted || c.Parent != nil && c.Parent.deleted }

func (c *Channel) botPermissions() Permissions {
	switch {
	case c.Parent != nil:
		return c.Parent.botPermissions()
	case c.People != nil:
		return AttachFiles | EmbedLinks | MentionEveryone
	case c.Guild == nil:
		return DefaultPermissions&^(MentionEveryone|Connect|CreatePublicThreads) | ReadMessageHistory
	case !c.permissions.effective().has(ViewChannel):
		return 0
	}
	return c.permissions.effective()
}

func (c *Channel) memberPermissions(u *User) Permissions {
	return (DefaultPermissions&^c.Guild.members[u].Denied | c.Guild.members[u].Permissions).effective()
}

// visibleChannel finds a channel that the bot's token may use.
func (s *Server) visibleChannel(r *request) (*Channel, *refusal) {
	c := s.channels[parseID(r.PathValue("channel_id"))]
	switch {
	case c == nil || c.gone():
		return nil, unknownChannel
	case c.People != nil:
		return nil, missingAccess
	case c.Guild == nil:
		return c, nil
	case c.Guild.unavailable:
		return nil, serviceUnavailable
	case c.Guild.removed || c.thread.Private || !c.botPermissions().has(ViewChannel):
		return nil, missingAccess
	case c.voice && !c.botPermissions().has(Connect):
		return nil, missingAccess
	}
	return c, nil
}

func (c *Channel) mayPost(p *payload) *refusal {
	needed := SendMessages
	if c.Parent != nil {
		needed = SendMessagesInThreads
	}
	switch granted := c.botPermissions(); {
	case c.Recipient != nil && (c.Recipient.dmsClosed || c.Recipient.Bot):
		return cannotDM
	case c.Recipient != nil && !c.Recipient.sharesGuild():
		return noMutualGuilds
	case c.thread.Locked:
		return threadLocked
	case !granted.has(needed | p.permissions()):
		return missingPermissions
	case p.Reference != nil && !granted.has(ReadMessageHistory):
		return cannotReply
	}
	return nil
}
