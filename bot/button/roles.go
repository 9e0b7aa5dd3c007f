package button

// Roles shows a server's roles, after stopping the one for any honour in Arg.
const Roles Action = "roles"
