package store

// Daily is how a person stands with the daily puzzle. Days count from 1 January 1970, in UTC.
type Daily struct {
	// Day is that of the latest puzzle that they have moved in.
	Day int `cbor:"1,keyasint"`
	// Turn counts their moves in all of that day's tries, and Misses the tries that failed.
	Turn   int `cbor:"2,keyasint,omitempty"`
	Misses int `cbor:"3,keyasint,omitempty"`
	// Moves holds their own moves in the try under way, or in the one that won.
	Moves []string `cbor:"4,keyasint,omitempty"`
	// Streak is the run of days that ended on Solved.
	Solved int `cbor:"5,keyasint,omitempty"`
	Streak int `cbor:"6,keyasint,omitempty"`
}

// Solvers is those on a server who solved one day's puzzle, the earliest first.
type Solvers struct {
	Day     int        `cbor:"1,keyasint"`
	Players []PlayerNo `cbor:"2,keyasint,omitempty"`
}
