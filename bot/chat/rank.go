package chat

// Rank is how far a server trusts someone.
type Rank int

// The ranks, the lowest first.
const (
	Member Rank = iota
	Moderator
	Administrator
)

// RankFor returns the lowest rank that may run one of the root's commands.
func (r RootSpec) RankFor(command CommandSpec) Rank {
	switch {
	case !r.AdminOnly:
		return Member
	case command.Moderators:
		return Moderator
	}
	return Administrator
}
