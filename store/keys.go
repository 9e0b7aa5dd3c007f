package store

// The numbers in the cbor tags of this package are the stored format. A field
// may be added under a new number; a number is never given to another field.

// ID is a number from Tx.NewID. Matches, events, players, generations and the
// order of results all draw on the one sequence.
type ID uint64

// PlayerNo stands for a person in every record but their own.
type PlayerNo ID

// A platform's own names for things.
type (
	Platform  string
	ServerID  string
	ChannelID string
	MessageID string
	UserID    string
)

// GameID names a game.
type GameID string

// Settings maps a rule's name to its value.
type Settings map[string]string

// ServerKey names a server. Its ID is empty for matches that belong to none.
type ServerKey struct {
	Platform Platform `cbor:"1,keyasint"`
	ID       ServerID `cbor:"2,keyasint,omitempty"`
}
