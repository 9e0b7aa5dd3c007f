package outbox

import (
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
)

// maxWatchers bounds those who are remembered when another process writes their message.
const maxWatchers = 1024

// watchers holds whom to tell about each message that has been asked for and has yet to appear.
type watchers struct{ byKey *lru.Cache[Key, *watcher] }

type watcher struct {
	tell   func(error)
	warned atomic.Bool
}

func newWatchers() watchers {
	byKey, _ := lru.New[Key, *watcher](maxWatchers) // it fails only for a size below one
	return watchers{byKey}
}

// Watch calls tell with nil when a message is shown, or with the error when it is refused.
// Before that, it is called once if a write fails for a reason that may pass.
func (o *Outbox) Watch(key Key, tell func(error)) { o.watchers.byKey.Add(key, &watcher{tell: tell}) }

func (w watchers) report(receipt Receipt) {
	waiting, ok := w.byKey.Peek(receipt.Key)
	switch outcome := receipt.Outcome(); {
	case !ok || outcome == RateLimited:
	case outcome != Failed:
		w.byKey.Remove(receipt.Key)
		waiting.tell(receipt.Err)
	case !waiting.warned.Swap(true):
		waiting.tell(receipt.Err)
	}
}
