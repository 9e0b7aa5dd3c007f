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
	// InDM is set if they played their latest match by DM.
	InDM bool `cbor:"7,keyasint,omitempty"`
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
}
