package button

// Actions of the admins' panel. Setup and HouseRules each own a menu of rules; see RuleStep.
const (
	// Setup shows the panel's first page, with the server's settings.
	Setup Action = "setup"
	// HouseRules shows those of the game Arg, or of the game that is chosen, after the change N.
	HouseRules Action = "rules"
	// PostIn sets a server setting that has something posted. Arg is its name, a space and its value.
	PostIn Action = "post"
	// Live opens a live leaderboard of the game Arg, or of all games. N is a step.
	Live Action = "live"
	// GameNight opens the form for a weekly event.
	GameNight Action = "night"
	// Usage shows the page N of who plays, about the game that is chosen or all of them.
	Usage Action = "usage"
)

// ResetRules is the change that a HouseRules button can make.
const ResetRules = 1

// The steps of Live. PostIn has the last two, and Channels has InChosenChannel for its menus.
const (
	AskWhere = iota
	InThisChannel
	InChosenChannel
)

// The pages of Usage.
const (
	UsageGraph = iota
	UsagePlayers
	UsageMatches
)
