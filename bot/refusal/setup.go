package refusal

// Reasons that come of a server's setup.
const (
	UnseenChannel  Code = "setup.unseen_channel"
	ModeratorsHost Code = "setup.hosts_only"
)
