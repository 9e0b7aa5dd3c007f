package delivery

import (
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"handplay/store"
)

// mostOpeners bounds those who are remembered when another process posts their board.
const mostOpeners = 1024

// openers holds a way to reach each person whose new board has yet to appear.
type openers struct {
	waiting *lru.Cache[store.ID, *opener]
}

type opener struct {
	tell   func(error)
	warned atomic.Bool
}

func newOpeners() openers {
	waiting, _ := lru.New[store.ID, *opener](mostOpeners) // it fails only for a size below one
	return openers{waiting}
}

// Announce delivers a new contest's messages. tell is given the error if the
// board is refused, and once if posting it fails for a reason that may pass.
func (c *Courier) Announce(id store.ID, claims []Target, tell func(error)) {
	c.openers.waiting.Add(id, &opener{tell: tell})
	c.Deliver(claims)
}

func (o openers) report(tried attempt) {
	outcome := tried.outcome()
	if tried.Slot != store.BoardSlot || outcome == Busy {
		return
	}
	waiting, ok := o.waiting.Peek(tried.ID)
	switch {
	case !ok:
	case outcome == OK:
		o.waiting.Remove(tried.ID)
	case outcome != Failed:
		o.waiting.Remove(tried.ID)
		waiting.tell(tried.err)
	case !waiting.warned.Swap(true):
		waiting.tell(tried.err)
	}
}
