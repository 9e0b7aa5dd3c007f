package store

import (
	"errors"
	"slices"
)

// Decide runs an update's function for a store. A panic comes back as a
// *PanicError, and with no error the changes are not nil and hold no nil record.
func Decide(tx Tx, decide func(Tx) (*Changes, error)) (c *Changes, err error) {
	defer CatchPanic(&err)
	switch c, err = decide(tx); {
	case err != nil:
		return nil, err
	case c == nil:
		return &Changes{}, nil
	case hasNil(c.Matches), hasNil(c.Events), hasNil(c.Servers), hasNil(c.Players), hasNil(c.Results),
		hasNil(c.Standings), hasNil(c.Rivalries), hasNil(c.PairCounts), hasNil(c.Log), hasNil(c.Jobs), hasNil(c.Tombstones):
		return nil, errors.New("the changes hold a nil record")
	}
	return c, nil
}

func hasNil[R any](records []*R) bool { return slices.Contains(records, nil) }
