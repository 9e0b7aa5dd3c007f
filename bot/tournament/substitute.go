package tournament

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Nobody is held to a time that was not advertised. A scheduled event never starts at any other time:
// instead a substitute lobby invites its entrants, and only those who accept play in that.

const (
	// maxDelay is how late downtime can make a scheduled start before its entrants are asked again.
	maxDelay = 30 * time.Minute
	// sameNight is how early a substitute can begin and still take the place of a repeating event's night.
	sameNight = time.Hour
)

func (e *Event) isEarly(now store.Time) bool { return e.Scheduled() && now < e.Deadline }

func (e *Event) isLate(now store.Time) bool { return e.Scheduled() && now.Sub(e.Plan.Start) > maxDelay }

// CheckStart refuses to start an event that cannot. An early start is offered only once, as it pings every entrant.
func (e *Event) CheckStart() error {
	switch in := len(e.Accepted()); {
	case e.Phase != store.Gathering:
		return refusal.AlreadyStarted
	case e.Format == store.Decision:
		return refusal.UnknownButton
	case e.Substitute != 0:
		return games.Refuse("hosting.asked_already", nil)
	case !e.hasEnoughPlayers():
		least, _ := e.Size()
		return &refusal.Refusal{Code: refusal.TooFewPlayers, Limit: least, Count: in}
	}
	return nil
}

// Start begins an event at someone's request. At any but its scheduled time, it asks the other entrants instead.
// A requester who is no entrant may be zero.
func (e *Event) Start(u *txn.Update, requester store.PlayerNo) error {
	if err := e.CheckStart(); err != nil {
		return err
	}
	if e.isEarly(u.Now) || e.isLate(u.Now) {
		return e.openSubstitute(u, requester)
	}
	return e.begin(u)
}

// openSubstitute opens a lobby for now, to which every entrant but the requester has yet to agree.
func (e *Event) openSubstitute(u *txn.Update, requester store.PlayerNo) error {
	host, err := u.Player(e.Host())
	if host == nil {
		return cmp.Or[error](err, match.ErrGone)
	}
	base, err := match.NewContestLike(u, e.Contest)
	if err != nil {
		return err
	}
	substitute := Organiser{e.referee}.wrap(&u.Reader, &store.Event{
		Contest: base, Format: e.Format, Host: host.No, Length: e.Length, Original: e.ID,
		Plan:     e.Plan.Text(),
		Excluded: slices.Clone(e.Excluded), NoTitle: slices.Clone(e.NoTitle),
	})
	entrants, err := u.Players(e.Accepted()...)
	if err != nil {
		return err
	}
	for _, player := range entrants {
		// This is an invitation from the host, which a block stops.
		if player != nil && (player.No == requester || !people.Blocks(player, host)) {
			substitute.Entrants = append(substitute.Entrants, store.Entrant{Player: player.No, Accepted: player.No == requester})
		}
	}
	e.Substitute = substitute.ID
	u.Save(e)
	return substitute.open(u, host)
}

// leaveOriginal takes a substitute's players out of the event that it stands in for, and closes that if nobody is left.
// A repeating event whose night is still far off keeps them all, and the substitute is an extra.
func (e *Event) leaveOriginal(u *txn.Update) error {
	original, err := e.openLobby(u, e.Original)
	if original == nil || original.Plan.Days > 0 && original.Deadline.Sub(u.Now) > sameNight {
		return err
	}
	playing := e.Accepted()
	for _, player := range playing {
		original.removeWaiting(u, player)
		if slices.Contains(original.Remaining(), player) {
			if err := original.removeFromLobby(u, player); err != nil {
				return err
			}
		}
	}
	original.Plan.Misses = 0
	original.changed(u)
	if len(original.Entrants) > 0 {
		return nil
	}
	return original.closeAsReplaced(u)
}

// closeAsReplaced ends a scheduled event in favour of its substitute, and opens any repeat.
func (e *Event) closeAsReplaced(u *txn.Update) error {
	e.Replaced = true
	return e.CallOff(u, store.PlayedOut)
}

// closeSubstitute withdraws the offer of an early start, once the event itself begins or is called off.
func (e *Event) closeSubstitute(u *txn.Update) error {
	if e.Replaced {
		return nil
	}
	substitute, err := e.openLobby(u, e.Substitute)
	if substitute == nil {
		return err
	}
	return substitute.CallOff(u, store.Cancelled)
}

// openLobby returns another event if it is still gathering players, or else nil.
func (e *Event) openLobby(u *txn.Update, id store.ID) (*Event, error) {
	if id == 0 {
		return nil, nil
	}
	contest, err := Organiser{e.referee}.Find(&u.Reader, id)
	if other, ok := contest.(*Event); ok && other.Phase == store.Gathering {
		return other, nil
	}
	return nil, err
}
