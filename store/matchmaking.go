package store

// Matchmaking is who wants a game on one server. It is kept apart from the Server,
// as the Note under MatchmakingKey, so that only open lobbies ever read it.
type Matchmaking struct {
	// Lobbies holds the latest open lobbies, oldest first. Some may have started or closed.
	Lobbies []OpenLobby `cbor:"1,keyasint,omitempty"`
	// Subscribers holds those who asked for pings, the next in turn first.
	Subscribers []Subscriber `cbor:"2,keyasint,omitempty"`
	// Sent holds the pings of the day before the latest, oldest first.
	Sent []SentPing `cbor:"3,keyasint,omitempty"`
}

// MatchmakingKey names the Note that holds a server's Matchmaking.
func MatchmakingKey(server ServerKey) string {
	return "handplay/matchmaking/" + string(server.Platform) + "/" + string(server.ID)
}

// OpenLobby is a match that anyone may join.
type OpenLobby struct {
	Match    ID        `cbor:"1,keyasint"`
	Channel  ChannelID `cbor:"2,keyasint"`
	Game     GameID    `cbor:"3,keyasint"`
	Deadline Time      `cbor:"4,keyasint"`
}

// Subscriber is a player who wants to be pinged in a channel when someone there wants a game.
type Subscriber struct {
	Player  PlayerNo  `cbor:"1,keyasint"`
	Channel ChannelID `cbor:"2,keyasint"`
}

// SentPing is one message that pinged subscribers.
type SentPing struct {
	// Host is the FirstNo of whoever opened the lobby.
	Host    PlayerNo  `cbor:"1,keyasint"`
	Channel ChannelID `cbor:"2,keyasint"`
	At      Time      `cbor:"3,keyasint"`
}

// LobbyPingJob pings subscribers for a lobby that nobody has joined. Its data is a LobbyPing.
const LobbyPingJob JobKind = "lobby"

// LobbyPing is the one ping of a lobby.
type LobbyPing struct {
	Match ID `cbor:"1,keyasint"`
	// Players is whose turn it is, once they have been chosen, and At is when that was.
	Players []PlayerNo `cbor:"2,keyasint,omitempty"`
	At      Time       `cbor:"3,keyasint,omitempty"`
}
