package button

// Actions of the admins' panel.
const (
	// Usage shows the page N of who plays, about the game Arg or all of them.
	Usage Action = "usage"
	// Setup shows the panel's first page. From a menu, it shows the server setting that is chosen.
	Setup Action = "setup"
)

// The pages of Usage.
const (
	UsageGraph = iota
	UsageTable
)
