package store

// Daily is how a person stands with the daily puzzle. A day is a puzzle's date, counted from 1 January 1970.
type Daily struct {
	// DailyPuzzle is the latest puzzle that they have played.
	DailyPuzzle
	// Earlier holds those of the days just before, which can still be open in another time zone.
	Earlier []DailyPuzzle `cbor:"11,keyasint,omitempty"`
	// Streak counts the puzzles of the run that ended with the one of day Solved.
	Solved int `cbor:"5,keyasint,omitempty"`
	Streak int `cbor:"6,keyasint,omitempty"`
	// SolvedAt is when they last solved one. Before format 3 it was not kept, and a streak had no gaps.
	SolvedAt Time `cbor:"12,keyasint,omitempty"`
	// Zone is that of the server on which they last played, and sets their day where there is no server.
	Zone string `cbor:"13,keyasint,omitempty"`
}

// DailyPuzzle is one person's progress with one day's puzzle.
type DailyPuzzle struct {
	Day     int `cbor:"1,keyasint"`
	Edition int `cbor:"7,keyasint,omitempty"`
	// Turn counts their moves in all of the tries, and Misses the tries that failed.
	Turn   int `cbor:"2,keyasint,omitempty"`
	Misses int `cbor:"3,keyasint,omitempty"`
	// Moves holds their own moves in the try under way, or in the one that won.
	Moves []string `cbor:"4,keyasint,omitempty"`
	Won   bool     `cbor:"8,keyasint,omitempty"`
	// Hints counts those that they took, and Hinted is set if the last was for this turn.
	Hints  int  `cbor:"9,keyasint,omitempty"`
	Hinted bool `cbor:"10,keyasint,omitempty"`
}

// Solvers is those on a server who solved one day's puzzle, the earliest first.
type Solvers struct {
	Day     int        `cbor:"1,keyasint"`
	Players []PlayerNo `cbor:"2,keyasint,omitempty"`
}
