package outbox

import (
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
)

// mostAskers bounds those who are remembered when another process writes their message.
const mostAskers = 1024

// askers holds a way to reach each person who has asked for a message that has yet to appear.
type askers struct{ waiting *lru.Cache[Target, *asker] }

type asker struct {
	tell   func(error)
	warned atomic.Bool
}

func newAskers() askers {
	waiting, _ := lru.New[Target, *asker](mostAskers) // it fails only for a size below one
	return askers{waiting}
}

// Watch gives tell the error if a message is refused, and once if writing it fails for a reason that may pass.
func (c *Outbox) Watch(message Target, tell func(error)) {
	c.askers.waiting.Add(message, &asker{tell: tell})
}

func (a askers) report(tried attempt) {
	waiting, ok := a.waiting.Peek(tried.Target)
	switch outcome := outcomeOf(tried.err); {
	case !ok || outcome == Busy:
	case outcome == OK:
		a.waiting.Remove(tried.Target)
	case outcome != Failed:
		a.waiting.Remove(tried.Target)
		waiting.tell(tried.err)
	case !waiting.warned.Swap(true):
		waiting.tell(tried.err)
	}
}
