package outbox

import (
	"maps"
	"slices"
	"sync"

	"handplay/bot/txn"
	"handplay/store"
)

// flushBatch is how many receipts one update saves. It is small, so that no move waits long behind it.
const flushBatch = 32

// unsavedReceipts holds the receipts that start no clock, and so are not worth an update of
// their own. Each is saved with its contest's next update, or by Flush. If one is lost in
// a crash, its message is only written once more.
type unsavedReceipts struct {
	mu        sync.Mutex
	byContest map[store.ID][]Receipt
}

func (s *unsavedReceipts) add(receipt Receipt) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byContest == nil {
		s.byContest = map[store.ID][]Receipt{}
	}
	s.byContest[receipt.ID] = append(slices.Clip(s.byContest[receipt.ID]), receipt)
}

func (s *unsavedReceipts) of(id store.ID) []Receipt {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byContest[id]
}

func (s *unsavedReceipts) contests() []store.ID {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.byContest))
}

// shows reports whether a message has been written at a version.
func (s *unsavedReceipts) shows(key Key, version uint32) bool {
	return slices.ContainsFunc(s.of(key.ID), func(r Receipt) bool { return r.Key == key && r.Before.Want >= version })
}

func (s *unsavedReceipts) remove(receipts []Receipt) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, gone := range receipts {
		rest := slices.DeleteFunc(slices.Clone(s.byContest[gone.ID]), func(r Receipt) bool { return r.Key == gone.Key && r.Before.Want == gone.Before.Want })
		if s.byContest[gone.ID] = rest; len(rest) == 0 {
			delete(s.byContest, gone.ID)
		}
	}
}

// applyUnsaved adds to an update the unsaved receipts of the contests that it saves, and returns them.
func (o *Outbox) applyUnsaved(u *txn.Update) (applied []Receipt, _ error) {
	for _, contest := range u.Saved {
		for _, receipt := range o.unsaved.of(contest.Base().ID) {
			applied = append(applied, receipt)
			// Two updates that are committed together both find it here.
			if tracked := messageIn(contest, receipt.Slot); tracked != nil && tracked.Shown >= receipt.Before.Want {
				continue
			}
			if err := o.apply(u, contest.(Contest), receipt); err != nil {
				return nil, err
			}
		}
	}
	return applied, nil
}

// Flush saves the receipts that no other update has.
func (o *Outbox) Flush() error {
	for ids := range slices.Chunk(o.unsaved.contests(), flushBatch) {
		var receipts []Receipt
		for _, id := range ids {
			receipts = append(receipts, o.unsaved.of(id)...)
		}
		leased, err := o.Commit(func(u *txn.Update) error {
			for _, id := range ids {
				if contest, err := o.Find(&u.Reader, id); err != nil {
					return err
				} else if contest != nil {
					u.Save(contest)
				}
			}
			return nil
		})
		o.unsaved.remove(receipts)
		if err != nil {
			return err
		}
		o.Deliver(leased)
	}
	return nil
}
