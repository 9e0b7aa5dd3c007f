package match

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/games"
	"handplay/store"
)

const (
	// tokenPatience is how long past its deadline a shared board that only a token can write waits for a press to bring one.
	tokenPatience = 24 * time.Hour
	// restartPatience is how long after a restart, which loses every token, an arena's private boards wait for a press.
	restartPatience = 3 * time.Minute
)

// Messages implements txn.Contest.
func (m *Match) Messages() iter.Seq2[store.Slot, *store.TrackedMessage] {
	return func(yield func(store.Slot, *store.TrackedMessage) bool) {
		more := yield(store.BoardSlot, &m.Board) && yield(store.PingSlot, &m.Ping.Message)
		for i := 0; more && i < len(m.Seats); i++ {
			seat := &m.Seats[i]
			more = yield(PlayerMatch{m, games.Seat(i + 1)}.OwnSlot(), &seat.DM) && yield(store.Slot{Kind: store.RetiredDM, Seat: i + 1}, &seat.OldDM)
		}
	}
}

// OwnSlot is the slot of the message that shows the player their own view.
func (m PlayerMatch) OwnSlot() store.Slot {
	if m.PrivateBoards {
		return store.Slot{Kind: store.PrivateBoard, Seat: int(m.Seat)}
	}
	return store.Slot{Kind: store.DM, Seat: int(m.Seat)}
}

// NamedPlayers implements outbox.Contest.
func (m *Match) NamedPlayers() []store.PlayerNo { return m.Named() }

// PlanWrite implements outbox.Contest.
func (m *Match) PlanWrite(slot store.Slot) outbox.Plan {
	var plan outbox.Plan
	switch slot.Kind {
	case store.SharedBoard:
		plan = m.planBoard()
	case store.PingMessage:
		plan = m.planPing()
	case store.DM:
		plan = m.planDM(m.Seats[slot.Seat-1])
	case store.PrivateBoard:
		plan = m.planPrivateBoard(m.Seats[slot.Seat-1])
	case store.RetiredDM:
		plan = outbox.Plan{Routes: outbox.ByToken | outbox.ByAPI, Urgency: chat.NobodyWaits}
	}
	// The other messages link to the board, and must not lead to one that cannot be posted.
	if slot != store.BoardSlot && m.Board.Message == "" && m.Board.Behind() && !m.Boardless && !m.PrivateBoards {
		plan.Need = outbox.WriteLater
	}
	plan.StartsClock = m.awaitsShowing()
	return plan
}

// awaitsShowing reports whether the clock, or a typed move, depends on when a message is next shown.
func (m *Match) awaitsShowing() bool {
	if _, deciding := Deciding(m); m.Phase != store.Playing && !deciding {
		return false
	}
	unreached := slices.ContainsFunc(m.Seats, func(seat store.Seat) bool { return seat.Player != 0 && seat.Reached == 0 })
	return unreached || m.Phase == store.Playing && m.Clock != store.ClockRunning
}

// PlanBoard is the plan for a contest's shared board, given who waits for an edit of it.
func PlanBoard(base *store.Contest, urgency chat.Urgency) outbox.Plan {
	plan := outbox.Plan{
		Routes: outbox.ByToken | channelRoute(base), Urgency: urgency, GiveUpAt: base.Deadline.Add(tokenPatience),
		To: outbox.Address{Channel: base.Channel, Thread: base.Thread},
	}
	if base.Board.Message == "" {
		plan.Urgency = chat.PlayerWaits
	}
	return plan
}

// channelRoute is the bot's own way into a contest's channel, which it lacks as a guest, and which reaches no private board.
func channelRoute(base *store.Contest) outbox.Routes {
	if base.Guest || base.PrivateBoards {
		return 0
	}
	return outbox.ByAPI
}

// AwaitsPress reports whether a contest's board is behind, with no way to write it but the token of a press.
func AwaitsPress(contest Contest) bool {
	return contest.Base().Board.Behind() && !contest.Base().PrivateBoards && channelRoute(contest.Base()) == 0
}

func (m *Match) planBoard() outbox.Plan {
	plan := PlanBoard(&m.Contest, m.boardUrgency())
	switch {
	case m.PrivateBoards:
		plan.Need = outbox.Unneeded
	case m.Board.Message == "":
	case m.Phase == store.Playing && m.Clock == store.ClockChecking:
		plan.Routes, plan.ChargedTo = outbox.ByAPI, m.Host() // only an ordinary edit proves that the board is there
	case plan.Urgency < chat.SpectatorsWait:
		plan.ChargedTo = m.Host()
	case m.Phase != store.Over:
		plan.SpareEdits = 1 // for the next turn, or the result
	}
	return plan
}

func (m *Match) boardUrgency() chat.Urgency {
	switch {
	case m.Phase == store.Gathering:
		return chat.SpectatorsWait
	case m.Phase == store.Playing && m.Clock == store.ClockChecking:
		return chat.ResultWaits
	case !slices.ContainsFunc(m.Seats, store.Seat.NeedsBoard):
		return chat.SpectatorsWait
	case m.Phase == store.Over:
		return chat.ResultWaits
	case m.Board.Shown < m.ClockVersion:
		return chat.PlayerWaits
	}
	return chat.SpectatorsWait
}

// planPing keeps an event's pings, and a slow match's, out of the channel where there can be a thread.
func (m *Match) planPing() outbox.Plan {
	plan := outbox.Plan{Routes: channelRoute(&m.Contest), WriteOnce: true, To: outbox.Address{Channel: m.Channel}}
	switch {
	case plan.Routes == 0:
		plan.Need = outbox.Unneeded
	case m.Thread != "" || m.Slow() && m.Ping.Kind != store.PingStarted:
		plan.To = outbox.Address{Channel: m.Channel, Thread: cmp.Or(m.Thread, m.Board.Message), OrChannel: true, Replaces: m.LastPing}
	}
	return plan
}

func (m *Match) planDM(seat store.Seat) outbox.Plan {
	plan := outbox.Plan{Routes: outbox.ByToken | outbox.ByAPI, Urgency: chat.ResultWaits, WriteOnce: seat.Types, To: outbox.Address{Channel: seat.DM.Channel}}
	if reader := m.Roster[seat.Player]; reader != nil {
		plan.To.User = reader.User
	}
	unread := seat.LeftDM || !seat.FollowsDM && !seat.UsedDM && !m.Boardless
	switch {
	case unread:
		plan.Urgency = chat.NobodyWaits
	case seat.FollowsDM:
		plan.Urgency = chat.PlayerWaits
	}
	switch {
	case unread && seat.DM.Message == "" && seat.DM.Failures == 0: // after a failure it may be there, and another try is how that is found
		plan.Need = outbox.Unneeded
	case !unread && seat.DM.Message != "":
		plan.ChargedTo = m.Host()
	}
	return plan
}

// planPrivateBoard gives up at once on a board that has no token, as it would on one that was dismissed, unless the bot is to blame.
func (m *Match) planPrivateBoard(seat store.Seat) outbox.Plan {
	plan := outbox.Plan{Routes: outbox.ByToken, Private: outbox.PrivateBoard{Owner: cmp.Or(m.Event, m.ID), Player: seat.Player}}
	switch {
	case m.Event == 0:
	case m.Phase == store.Over:
		plan.SpareEdits = 1 // for the next pairing
	case seat.Reached != 0:
		plan.SpareEdits = 3 // it only confirms a move, which matters less than the next turn, the result and the next pairing
	default:
		since, connected := m.ref.Uptime.Liveness.ConnectedSince(chat.ServerID(m.Server.ID))
		if plan.GiveUpAt = m.now.Add(restartPatience); connected {
			plan.GiveUpAt = store.TimeOf(since).Add(restartPatience)
		}
	}
	return plan
}
