package refusal

// Reasons not to show a card to the channel.
const (
	NowhereToShare Code = "share.needs_channel"
	SharedLately   Code = "share.too_soon"
	TooManyLive    Code = "too_many_live" // Limit
)
