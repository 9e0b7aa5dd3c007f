package refusal

// Reasons not to turn pings on.
const (
	PingsNeedChannel    Code = "lobby.pings_need_channel"
	TooManyPingChannels Code = "too_many_ping_channels" // Channels
	ChannelPingsFull    Code = "channel_pings_full"     // Limit
	ServerPingsFull     Code = "server_pings_full"      // Limit
)
