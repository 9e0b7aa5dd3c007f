package button

// Roles shows a server's roles, after the change N.
const Roles Action = "roles"

// The changes that a Roles button can make.
const (
	StopRole    = iota // of the achievement Arg, if there is one
	CreateRoles        // for each achievement that has none
	ChooseRole         // Arg is an achievement, a space and the role's id
)
