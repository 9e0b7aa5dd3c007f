package button

// Actions on a server's lists of people. Each takes player ID off its list, or with none shows page N.
const (
	Bans       Action = "bans"
	Moderators Action = "moderators"
)
