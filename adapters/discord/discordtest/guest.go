package discordtest

import (
	"fmt"
	"slices"
)

// The installation types.
const (
	installedToGuild = 0
	installedToUser  = 1
)

// The interaction contexts.
const (
	contextGuild   = 0
	contextBotDM   = 1
	contextPrivate = 2
)

// mostGuestFollowUps is for an interaction that no guild's installation allowed.
const mostGuestFollowUps = 5

// Install adds the application to u's own account. It fails unless [Options.UserInstall] is set.
func (u *User) Install() error {
	u.server.mu.Lock()
	defer u.server.unlock()
	if u.installed = u.server.options.UserInstall; !u.installed {
		return fmt.Errorf("%s cannot install an application whose User Install is off", u.Username)
	}
	return nil
}

// AddPrivateChannel makes a DM between two people, or a group DM of more. The bot is not in it.
func (s *Server) AddPrivateChannel(people ...*User) *Channel {
	s.mu.Lock()
	defer s.unlock()
	return s.addChannel(&Channel{People: people})
}

// AddGuildWithoutBot makes a guild that the bot has never heard of.
func (s *Server) AddGuildWithoutBot(name string) *Guild { return s.addGuild(name, true) }

// DenyExternalApps takes Use External Apps from everyone in c. Where the bot is not, its answers are then ephemeral.
func (c *Channel) DenyExternalApps() {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.noExternalApps = true
}

// ExpireTokens ends the token of every interaction so far in c, for a bot whose clock a test cannot move.
func (c *Channel) ExpireTokens() {
	c.server.mu.Lock()
	defer c.server.unlock()
	c.expiredBefore = c.server.nextID()
}

// lacksBot reports whether only someone's own installation brings the application to c.
func (c *Channel) lacksBot() bool { return c.People != nil || c.Guild != nil && c.Guild.removed }

func (c *Channel) shownTo(u *User) bool {
	if c.Guild != nil {
		return !c.Guild.members[u].Left
	}
	return c.Recipient == u || slices.Contains(c.People, u)
}

func (c *Channel) context() int {
	switch {
	case c.Guild != nil:
		return contextGuild
	case c.People != nil:
		return contextPrivate
	}
	return contextBotDM
}

// owners is the authorizing_integration_owners.
func (i *Interaction) owners() []byte {
	owners := map[int]ID{}
	if g := i.Channel.Guild; g != nil && !g.removed {
		owners[installedToGuild] = g.ID
	} else if !i.Channel.lacksBot() {
		owners[installedToGuild] = 0
	}
	if i.installer != nil {
		owners[installedToUser] = i.installer.ID
	}
	return encode(owners)
}

func (s *Server) installationTypes() string {
	if s.options.UserInstall {
		return `{"0":{},"1":{}}`
	}
	return `{"0":{}}`
}
