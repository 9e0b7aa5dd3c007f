package tournament

import (
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/txn"
	"handplay/store"
)

// PlanWrite implements outbox.Contest.
func (e *Event) PlanWrite(store.Slot) outbox.Plan {
	if e.Phase == store.Over {
		return match.PlanBoard(&e.Contest, chat.ResultWaits)
	}
	return match.PlanBoard(&e.Contest, chat.SpectatorsWait)
}

// Report implements outbox.Contest.
func (e *Event) Report(u *txn.Update, receipt outbox.Receipt) (outbox.Retry, error) {
	if receipt.Err == nil || receipt.Superseded {
		return outbox.RetryNow, nil
	}
	return match.BoardFailed(u, e, receipt, true)
}

// AfterWrite implements outbox.Contest.
func (e *Event) AfterWrite(u *txn.Update) error { return e.referee.Tick(u, e, match.LivenessProof{}) }
