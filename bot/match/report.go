package match

import (
	"cmp"
	"errors"

	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	// dmAttempts is few, since the board serves when a DM is given up.
	dmAttempts = 5
	// lastAttempts has a message's last version tried for about a day.
	lastAttempts = 1440
)

// Report implements outbox.Contest.
func (m *Match) Report(u *txn.Update, receipt outbox.Receipt) (outbox.Retry, error) {
	switch kind := receipt.Slot.Kind; {
	case receipt.Superseded:
		m.superseded(receipt)
	case receipt.Err == nil:
		m.shown(receipt)
	case kind == store.PingMessage:
		return outbox.GiveUp, nil // better a lost ping than a second one
	case kind == store.PrivateBoard:
		if receipt.Outcome() == outbox.Failed && m.Seats[receipt.Slot.Seat-1].DM.Failures < dmAttempts {
			return outbox.RetrySoon, nil
		}
		return outbox.GiveUp, nil // a press brings a new one
	case kind == store.SharedBoard && m.threadRefused(receipt):
		return outbox.RetryNow, m.leaveThread(u, receipt.Err)
	case kind == store.SharedBoard:
		return m.boardFailed(u, receipt)
	default:
		return m.dmFailed(receipt), nil
	}
	return outbox.RetryNow, nil
}

// AfterWrite implements outbox.Contest.
func (m *Match) AfterWrite(u *txn.Update) error {
	m.retireNext(u)
	return m.ref.Tick(u, m, LivenessProof{})
}

func (m *Match) shown(receipt outbox.Receipt) {
	switch slot := receipt.Slot; slot.Kind {
	case store.SharedBoard:
		m.NoteShown(slot, m.Board.Shown, receipt.VisibleAt)
	case store.PingMessage:
		if receipt.Posted.ID != "" && m.Slow() {
			m.LastPing = store.MessageID(receipt.Posted.ID)
		}
	case store.DM:
		seat := &m.Seats[slot.Seat-1]
		if old := receipt.Displaced; old.ID != "" {
			m.retire(seat, store.ChannelID(old.Channel), store.MessageID(old.ID)) // it was pressed while this answer was on its way
		}
		if !seat.LeftDM {
			m.NoteShown(slot, seat.DM.Shown, receipt.VisibleAt)
		}
		if seat.Types && !receipt.Plan.WriteOnce { // they began to type while a DM with a countdown was on its way
			m.retire(seat, seat.DM.Channel, seat.DM.Message)
			seat.DM.Detach()
		}
	case store.PrivateBoard:
		m.NoteShown(slot, m.Seats[slot.Seat-1].DM.Shown, receipt.VisibleAt)
	case store.RetiredDM:
	}
}

// superseded mends a DM that was taken up or given up while it was being written.
func (m *Match) superseded(receipt outbox.Receipt) {
	if receipt.Slot.Seat == 0 {
		return
	}
	seat := &m.Seats[receipt.Slot.Seat-1]
	switch written := cmp.Or(store.MessageID(receipt.Posted.ID), receipt.Before.Message); {
	case written == "" || seat.DM.Want == 0: // its player has been forgotten
	case receipt.Slot.Kind == store.DM && written != seat.DM.Message && !receipt.Plan.WriteOnce:
		m.retire(seat, cmp.Or(store.ChannelID(receipt.Posted.Channel), receipt.Before.Channel), written)
	case receipt.Slot.Kind == store.RetiredDM && written == seat.DM.Message:
		m.Touch(&seat.DM)
	}
}

func (m *Match) dmFailed(receipt outbox.Receipt) outbox.Retry {
	seat, transient := &m.Seats[receipt.Slot.Seat-1], receipt.Outcome() == outbox.Failed
	if receipt.Slot.Kind == store.RetiredDM {
		if transient && seat.OldDM.Failures < lastAttempts {
			return outbox.RetrySoon
		}
		return outbox.GiveUp
	}
	onlyRoute := m.Boardless && m.Phase == store.Playing
	hasButtons := seat.DM.Message != "" && seat.DM.Failures < lastAttempts
	// An edit that only takes buttons away holds up no clock.
	if transient && (seat.DM.Failures < dmAttempts || onlyRoute || hasButtons && !seat.FollowsDM) {
		return outbox.RetrySoon
	}
	PlayerMatch{m, games.Seat(receipt.Slot.Seat)}.loseDM(receipt.Outcome() == outbox.Refused)
	if transient && hasButtons {
		seat.LeftDM = true // it is then to say so
		return outbox.RetrySoon
	}
	return outbox.GiveUp
}

// boardFailed gives the players time again for the first refusal in a turn and for the
// board's loss, and for no more, so that deleting or hiding the board is no way to stall.
func (m *Match) boardFailed(u *txn.Update, receipt outbox.Receipt) (outbox.Retry, error) {
	before := m.Contest
	retry, err := BoardFailed(u, m, receipt, m.Event == 0)
	switch {
	case m.Boardless && !before.Boardless:
		m.loseBoard(u.Now)
	case m.Interrupted && !before.Interrupted, receipt.Outcome() == outbox.Failed && !m.Boardless && m.Clock == store.ClockChecking:
		m.Interrupt(u.Now)
	}
	return retry, err
}

// BoardFailed decides what becomes of a contest whose shared board could not be written. It never ends
// one that has begun, unless that was asked for just now and its board has never appeared.
func BoardFailed(u *txn.Update, contest Contest, receipt outbox.Receipt, askedFor bool) (outbox.Retry, error) {
	base, outcome := contest.Base(), receipt.Outcome()
	failures, canRepost := base.Board.Failures, receipt.Plan.Routes&outbox.ByAPI != 0
	if base.Phase == store.Over {
		switch {
		case outcome == outbox.Failed && failures < lastAttempts, outcome == outbox.Refused && failures < outbox.PermanentErrorAttempts:
			return outbox.RetrySoon, nil
		case outcome == outbox.Gone && canRepost && !base.Interrupted && !base.Boardless:
			repost(base)
			return outbox.RetryNow, nil
		}
		return outbox.GiveUp, nil
	}
	neverShown := askedFor && base.Board.Message == "" && !base.Reposted
	switch {
	case base.Boardless:
		return outbox.RetryRarely, nil
	case outcome == outbox.Failed:
		return outbox.RetrySoon, nil
	case neverShown:
		return outbox.GiveUp, contest.CallOff(u, store.BoardLost)
	case canRepost && !base.Interrupted && outcome == outbox.Gone:
		repost(base)
		return outbox.RetryNow, nil
	case canRepost && !base.Interrupted:
		base.Interrupted = true
		return outbox.RetrySoon, nil
	case outcome == outbox.Refused && failures < outbox.PermanentErrorAttempts && (failures > 1 || base.Phase == store.Gathering):
		return outbox.RetrySoon, nil
	case base.Phase == store.Gathering:
		return outbox.GiveUp, contest.CallOff(u, store.BoardLost)
	}
	base.Boardless = true
	return outbox.RetryRarely, nil
}

func repost(base *store.Contest) {
	base.Reposted, base.Interrupted = true, true
	base.Board.Detach()
	base.TouchBoard()
}

// threadRefused reports whether the board of an event's match was refused where its channel might still take it.
func (m *Match) threadRefused(receipt outbox.Receipt) bool {
	if m.Board.Message == "" {
		return m.Thread != "" && outbox.NoThread(receipt.Err)
	}
	return m.Event != 0 && m.Phase == store.Playing && receipt.Outcome() == outbox.Refused && m.Board.Channel != m.Channel
}

// leaveThread moves a match's messages to its event's channel for good, and has the host told once if a permission would help.
func (m *Match) leaveThread(u *txn.Update, cause error) error {
	m.Thread = ""
	m.Board.Failures-- // the channel is not to blame
	if m.Board.Message != "" {
		repost(&m.Contest)
		m.Interrupt(u.Now)
		return nil
	}
	refused, ok := errors.AsType[*chat.PermanentError](cause)
	if !ok || len(refused.Permissions) == 0 {
		return nil
	}
	event, err := m.ref.Find(&u.Reader, m.Event)
	if event == nil || event.Base().ThreadRefused {
		return err
	}
	event.Base().ThreadRefused = true
	u.Save(event)
	_, err = scheduler.AddJob(u, store.ThreadJob, m.Server, u.Now, store.ThreadRefusal{Event: m.Event, Permissions: refused.Permissions})
	return err
}
