package store

// RoleID is a platform's name for a role.
type RoleID string

// Achievement is what earns a role: a tier, as commands spell it, or being the champion.
type Achievement string

// Championship is the achievement of the latest tournament's winner.
const Championship Achievement = "champion"

// Roles is a server's roles for achievements, and the work of handing them out.
type Roles struct {
	Rewards []RoleReward `cbor:"1,keyasint,omitempty"`
	// By holds the admin who last chose one, and who is told of any trouble.
	By Destination `cbor:"2,keyasint,omitzero"`
	// Told is set from when the admin is told that a role cannot be given until one can.
	Told bool `cbor:"4,keyasint,omitempty"`
	// Job is the only one that gives and takes them, so that no two writes cross.
	Job ID `cbor:"5,keyasint,omitempty"`
	// Queue lists players whose roles may be wrong.
	Queue []PlayerNo `cbor:"6,keyasint,omitempty"`
	// Round counts the looks at every member. While InRound, the latest has come as far as Cursor.
	Round   int      `cbor:"7,keyasint,omitempty"`
	InRound bool     `cbor:"3,keyasint,omitempty"`
	Cursor  PlayerNo `cbor:"8,keyasint,omitempty"`
	// Leavers are roles still to be taken from people who have been forgotten.
	Leavers []Leaver `cbor:"9,keyasint,omitempty"`
	// ToCreate lists the roles that the bot has been asked to make, and Created those that it has made.
	ToCreate []NewRole              `cbor:"10,keyasint,omitempty"`
	Created  map[Achievement]RoleID `cbor:"11,keyasint,omitempty"`
}

// NewRole is a role that the bot is to make.
type NewRole struct {
	Achievement Achievement `cbor:"1,keyasint"`
	Name        string      `cbor:"2,keyasint"`
	Colour      int         `cbor:"3,keyasint,omitempty"`
	// Attempted is set before the platform is first asked. From then on, a role of this name that is not among Namesakes is this one.
	Attempted bool     `cbor:"4,keyasint,omitempty"`
	Namesakes []RoleID `cbor:"5,keyasint,omitempty"`
}

// RoleReward is the role for an achievement.
type RoleReward struct {
	Achievement Achievement `cbor:"1,keyasint"`
	Role        RoleID      `cbor:"2,keyasint"`
	// Blocked is set while the bot may not give it.
	Blocked bool `cbor:"3,keyasint,omitempty"`
}

// Leaver is a role of someone who has no record any more.
type Leaver struct {
	User UserID `cbor:"1,keyasint"`
	Role RoleID `cbor:"2,keyasint"`
}

// Grant is a role that the bot has given a player.
type Grant struct {
	Server ServerID `cbor:"1,keyasint"`
	Role   RoleID   `cbor:"2,keyasint"`
	// InDoubt is set from before it is given or taken until that is confirmed.
	InDoubt bool `cbor:"3,keyasint,omitempty"`
	// Missing is set from when the platform shows the player without it until the bot next tries to give it.
	Missing bool `cbor:"4,keyasint,omitempty"`
}

// The jobs of roles.
const (
	RolesJob       JobKind = "roles"        // nothing: its work is in its server's record
	RoleTroubleJob JobKind = "role-trouble" // RoleTrouble
)

// RoleTrouble is what an admin is to be told.
type RoleTrouble struct {
	// What is one of the last four actions below.
	What        LogAction   `cbor:"1,keyasint"`
	Achievement Achievement `cbor:"2,keyasint,omitempty"`
	ServerName  string      `cbor:"3,keyasint,omitempty"`
	To          Destination `cbor:"5,keyasint"`
	At          Time        `cbor:"4,keyasint"`
}

// What the log records of roles. An entry's Value is the achievement.
const (
	DidAward       LogAction = "award"
	DidStopAward   LogAction = "stop-award"
	DidCreateRoles LogAction = "create-roles"
	RoleNotCreated LogAction = "role-not-created"
	RoleDeleted    LogAction = "role-deleted"
	RoleModerates  LogAction = "role-moderates"
	RolesRefused   LogAction = "roles-refused"
)
