package chat

import (
	"context"
	"errors"
)

// RoleID is a role of a server.
type RoleID string

// RoleManager gives and takes a server's roles. Errors are as for Platform.
type RoleManager interface {
	// Roles describes a server's roles as they are now. With no asker, nobody is waiting for the answer.
	Roles(ctx context.Context, server ServerID, asker UserID) (ServerRoles, error)
	// CreateRole makes a role with no permissions. The colour is 0xRRGGBB. It tries only
	// once, and after any error but a PermanentError the role may have been made.
	CreateRole(ctx context.Context, server ServerID, name string, colour int) (RoleID, error)
	// SetRole gives or takes a role, after all that anyone waits for. Repeating it changes nothing.
	SetRole(ctx context.Context, server ServerID, user UserID, role RoleID, held bool) error
}

// ErrNoMember means that someone has left the server, and with it their roles.
var ErrNoMember = errors.New("they are no member of the server")

// ServerRoles is a server's roles.
type ServerRoles struct {
	ServerName string
	All        map[RoleID]Role
	// PermitURL is set while the bot may manage none of them, and is where an admin can let it.
	PermitURL string
}

// Role is one of a server's roles.
type Role struct {
	Name string
	// Reserved is set on one that nobody can give: everyone's, or an integration's own.
	Reserved bool
	// Moderates is set when it gives power over other people, anywhere on the server that the bot can see.
	Moderates                bool
	BotCanGive, AskerCanGive bool
}
