package store

import "strconv"

// Practice is how one person has got on against the computer. It is kept apart from their
// Player, as the Note under PracticeKey, so that a match between people never touches it.
type Practice struct {
	Games map[GameID]Progress `cbor:"1,keyasint,omitempty"`
}

// PracticeKey names the Note that holds a player's Practice.
func PracticeKey(player PlayerNo) string {
	return "handplay/practice/" + strconv.FormatUint(uint64(player), 10)
}

// Progress is a person's Practice in one game.
type Progress struct {
	Wins   int `cbor:"1,keyasint,omitempty"`
	Draws  int `cbor:"2,keyasint,omitempty"`
	Losses int `cbor:"3,keyasint,omitempty"`
	// Beaten counts the rivals that they have beaten, and Run their wins running against the next.
	Beaten int `cbor:"4,keyasint,omitempty"`
	Run    int `cbor:"5,keyasint,omitempty"`
	// Memory is what the computer has learnt of their picks, as the game saved it. It is shown to nobody else.
	Memory []byte `cbor:"6,keyasint,omitempty"`
}

// Played counts the matches that had a result.
func (p Progress) Played() int { return p.Wins + p.Draws + p.Losses }
