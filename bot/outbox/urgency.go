package outbox

import (
	"slices"
	"strconv"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
)

// urgentEdits is how many edits a minute one person's matches may have ahead of everyone else's boards.
const urgentEdits = 10

// route is how one of a contest's messages is to be written.
type route struct {
	urgency chat.Urgency
	// spare is how many of its handles' edits to leave for later.
	spare int
	// payer is whose share of the allowance an edit counts against, if anyone's.
	payer string
	// onlyHandles is set for the board of a guest, who has no allowance there.
	onlyHandles bool
}

func (c *Outbox) routeFor(contest txn.Contest, slot store.Slot, d *store.TrackedMessage) route {
	r := route{urgency: urgencyOf(contest, slot)}
	m, isMatch := contest.(*match.Match)
	switch {
	case slot == store.BoardSlot && contest.Base().Guest:
		r.onlyHandles = true
		if r.urgency == chat.SpectatorsWait && contest.Base().Phase != store.Over {
			r.spare = 1 // for the next turn, or the result
		}
		return r
	case !isMatch || d.Message == "":
		return r
	case slot == store.BoardSlot && m.Phase == store.Playing && m.Clock == store.ClockChecking:
		r.spare = 2 * chat.Unlimited // only an ordinary edit proves that the board is there
	case slot == store.BoardSlot && m.Phase != store.Over && r.urgency == chat.SpectatorsWait:
		r.spare = 1 // for the result
	}
	if r.urgency < chat.SpectatorsWait {
		r.payer = strconv.FormatUint(uint64(m.Host()), 10)
		if c.shares.Spent(r.payer, c.DB.Clock()) {
			r.urgency, r.payer = chat.SpectatorsWait, ""
		}
	}
	return r
}

// urgencyOf says who is waiting for a message.
func urgencyOf(contest txn.Contest, slot store.Slot) chat.Urgency {
	v := contest.Base()
	m, isMatch := contest.(*match.Match)
	switch {
	case slot < store.PingSlot:
		return chat.NobodyWaits
	case slot > store.BoardSlot:
		return urgencyOfDM(m, m.Seats[slot-1])
	case slot == store.PingSlot, v.Board.Message == "":
		return chat.PlayerWaits
	case !isMatch && (v.Phase == store.Over || v.InArena):
		return chat.ResultWaits
	case !isMatch, v.Phase == store.Gathering:
		return chat.SpectatorsWait
	case v.Phase == store.Playing && m.Clock == store.ClockChecking:
		return chat.ResultWaits
	case !slices.ContainsFunc(m.Seats, store.Seat.NeedsBoard):
		return chat.SpectatorsWait
	case v.Phase == store.Over:
		return chat.ResultWaits
	case v.Board.Shown < m.ClockVersion:
		return chat.PlayerWaits
	}
	return chat.SpectatorsWait
}

func urgencyOfDM(m *match.Match, seat store.Seat) chat.Urgency {
	switch {
	case seat.LeftDM, !seat.FollowsDM && !seat.UsedDM && !m.Boardless:
		return chat.NobodyWaits
	case seat.FollowsDM:
		return chat.PlayerWaits
	}
	return chat.ResultWaits
}

// hurry ends a message's wait for the allowance if it has become more urgent, or has come by a handle.
func (c *Outbox) hurry(contest txn.Contest, slot store.Slot, d *store.TrackedMessage) {
	if d.Queued == 0 || d.LeaseHolder != "" {
		return
	}
	if r := c.routeFor(contest, slot, d); int(r.urgency)+1 < d.Queued && !r.onlyHandles || c.handles.freshest(messageOf(d), r.spare) != nil {
		d.NotBefore = 0
	}
}
