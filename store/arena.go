package store

// Tally is an entrant's record in an arena.
type Tally struct {
	Points int `cbor:"1,keyasint,omitempty"`
	Wins   int `cbor:"2,keyasint,omitempty"`
	// Streak is how many of their latest matches they have won.
	Streak int `cbor:"3,keyasint,omitempty"`
	// Last is their latest opponent.
	Last PlayerNo              `cbor:"4,keyasint,omitempty"`
	Met  map[PlayerNo]Meetings `cbor:"5,keyasint,omitempty"`
	// Free is when they may next be paired.
	Free Time `cbor:"6,keyasint,omitempty"`
	// InDM is written only by format 2.
	InDM bool `cbor:"7,keyasint,omitempty"`
	// BoardUntil is how long their private board can be taken to be writable.
	BoardUntil Time `cbor:"8,keyasint,omitempty"`
	// PlayedEarlier counts their matches against opponents for whom Met has no more room.
	PlayedEarlier int `cbor:"9,keyasint,omitempty"`
}

// Meetings counts two entrants' matches, and those of them in which both moved.
type Meetings struct {
	_             struct{} `cbor:",toarray"`
	Begun, Played int
}

// Placing is where a match has left a player in its arena.
type Placing struct {
	Rank   int  `cbor:"1,keyasint,omitempty"`
	Points int  `cbor:"2,keyasint,omitempty"`
	Paused bool `cbor:"3,keyasint,omitempty"`
	// Of is how many entrants there are. Last is set once the arena's time is up.
	Of   int  `cbor:"4,keyasint,omitempty"`
	Last bool `cbor:"5,keyasint,omitempty"`
}

// FinalTableJob holds a finished arena's scores until it is due. It has the arena's ID, and its data is an Event.
const FinalTableJob JobKind = "final-table"

// BoardPingJob calls an arena's entrants who have no private board. Its data is a BoardPing.
const BoardPingJob JobKind = "board-ping"

// BoardPing lists those who are still to be called.
type BoardPing struct {
	Event   ID         `cbor:"1,keyasint"`
	Players []PlayerNo `cbor:"2,keyasint"`
}
