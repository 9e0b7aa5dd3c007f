package store

// Usage is a server's running counts of play. It names nobody. It is kept apart from
// the Server, as the Note under UsageKey, so that no match has to read or lock it.
type Usage struct {
	// Zone is the time zone in which the weeks were counted.
	Zone string `cbor:"1,keyasint,omitempty"`
	// Cursor is the Seq up to which the server's results have been counted.
	Cursor ID `cbor:"2,keyasint,omitempty"`
	// Weeks holds the latest weeks that had play, by when each began.
	Weeks map[Time]UsageWeek `cbor:"3,keyasint,omitempty"`
}

// UsageKey names the Note that holds a server's Usage.
func UsageKey(server ServerKey) string {
	return "handplay/usage/" + string(server.Platform) + "/" + string(server.ID)
}

// UsageWeek is the play of one week, from a Monday.
type UsageWeek struct {
	// New counts the players who had their first result on the server, and Returning the others who had one.
	New       int `cbor:"1,keyasint,omitempty"`
	Returning int `cbor:"2,keyasint,omitempty"`
	// Matches counts each game's results, and Practice those of them in which one person played the computer.
	Matches  map[GameID]int `cbor:"3,keyasint,omitempty"`
	Practice map[GameID]int `cbor:"4,keyasint,omitempty"`
}

// Players counts everyone who had a result.
func (w UsageWeek) Players() int { return w.New + w.Returning }
