package match

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/store"
)

// Origin is where an input was made, among a contest's messages.
type Origin int

// The origins.
const (
	// Elsewhere is a command, a private card or another contest's board.
	Elsewhere Origin = iota
	// FromBoard and FromDM are messages that can answer with themselves.
	FromBoard
	FromDM
	// FromPrivatePlayer is any input outside a DM by a player who has a private board. The answer becomes that board.
	FromPrivatePlayer
	// FromDuplicate is a second copy of the board, such as a crash can leave.
	FromDuplicate
)

// IsOwnDM reports whether the actor is in their DM for this match, which an adapter in doubt takes for a shared place.
func IsOwnDM(contest Contest, actor people.Actor) bool {
	m, err := Seated(actor, contest)
	return err == nil && m.Seats[m.Seat-1].DM.Channel == actor.Channel
}

// Locate finds which of a contest's messages an input came from. acted is whether the input changed the contest.
func Locate(in *chat.Input, actor people.Actor, contest Contest, acted bool) Origin {
	base := contest.Base()
	if base.PrivateBoards {
		if press, _ := in.Action.(chat.Press); in.Direct() || press.On == chat.Home {
			return Elsewhere
		}
		if _, err := Seated(actor, contest); err != nil {
			return Elsewhere
		}
		return FromPrivatePlayer
	}
	press, pressed := in.Action.(chat.Press)
	_, typed := in.Action.(chat.Typed)
	// A Rematch can accept another match than the one whose board it is on.
	if own, _ := button.Decode(press.Button); !typed && (!pressed || press.On != chat.Posted || own.ID != base.ID) {
		return Elsewhere
	}
	if !isInChannel(in, contest) {
		m, err := Seated(actor, contest)
		switch {
		case err != nil || !in.Direct():
			return Elsewhere
		case base.Phase == store.Gathering:
			m.Seats[m.Seat-1].UsedDM = true // they may not be able to see the board
			return Elsewhere
		}
		return FromDM
	}
	switch board := chat.MessageID(base.Board.Message); {
	case in.Direct(), board == "", board == chat.UnknownMessage, board == press.Message.ID:
		return FromBoard
	case press.Current && press.Announced && acted:
		// It was never recorded, and so was posted again. Only this one can take over, so the two cannot delete each other.
		return FromBoard
	case press.Current:
		return FromDuplicate
	}
	return Elsewhere
}

// isInChannel reports whether an input was made where a contest's board may stand.
func isInChannel(in *chat.Input, contest Contest) bool {
	m, isMatch := contest.(*Match)
	channel := chat.ChannelID(contest.Base().Channel)
	return in.Channel == channel || isMatch && m.Event != 0 && in.Parent == channel
}
