package games

import (
	"errors"
	"fmt"

	"github.com/fxamacker/cbor/v2"
)

// ErrDamaged means that saved bytes are not a state of the game.
var ErrDamaged = errors.New("the saved game is damaged")

// Encode writes a game's stored record. Tag its fields keyasint, so that it can grow.
func Encode[Record any](record *Record) []byte {
	saved, err := cbor.Marshal(record)
	if err != nil {
		panic(err) // only a type that CBOR cannot hold fails, whatever its value
	}
	return saved
}

// Decode reads what Encode wrote. The caller checks that the values make sense.
func Decode[Record any](saved []byte, record *Record) error {
	if err := cbor.Unmarshal(saved, record); err != nil {
		// The decoder's message can quote a value, which may be a secret pick.
		return fmt.Errorf("%w: its %d bytes do not decode", ErrDamaged, len(saved))
	}
	return nil
}
