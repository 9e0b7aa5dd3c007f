package button

// Actions around open lobbies.
const (
	// OwnLobby opens a lobby for the game Arg, though another is waiting.
	OwnLobby Action = "lobby"
	// StopPings turns the presser's pings off in every channel of the server.
	StopPings Action = "unping"
)
