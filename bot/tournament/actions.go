package tournament

import (
	"cmp"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// Running returns a contest as an event that is under way, if it is one.
func Running(contest match.Contest) (*Event, bool) {
	e, ok := contest.(*Event)
	return e, ok && e.Phase == store.Playing
}

// Join puts the actor at the back of a hill's line, or into an arena.
func (e *Event) Join(u *txn.Update, actor people.Actor) error {
	switch {
	case !e.isDropIn():
		return refusal.AlreadyStarted
	case e.TimeUp:
		return refusal.AlreadyOver
	}
	if err := match.Enter(u, actor, e); err != nil {
		return err
	}
	e.TouchBoard()
	return nil
}

func (e *Event) isDropIn() bool { return e.Format == store.Hill || e.Format == store.Arena }

// Leave gives the actor no further match. Nobody can rejoin a knockout or a league, so there they must confirm first.
func (e *Event) Leave(u *txn.Update, actor people.Actor, confirmed bool) (mustConfirm bool, err error) {
	me, _ := match.ParticipantOf(u.Roster, actor, e)
	switch {
	case !me.In:
		return false, refusal.NotIn
	case !e.isDropIn() && !confirmed:
		return true, nil
	}
	if err := people.DeduplicateAs(u, actor, me.Player); err != nil {
		return false, err
	}
	e.TouchBoard()
	return false, e.RemovePlayer(u, me.Player)
}

// Close lets the host end a hill, or reports that they must confirm first.
// If someone else is reigning, the hill ends only when that reign does.
func (e *Event) Close(u *txn.Update, actor people.Actor, confirmed bool) (mustConfirm bool, err error) {
	switch err := cmp.Or(match.CheckHost(u.Roster, actor, e), people.CheckBan(&u.Reader, e.Server, actor.User)); {
	case err != nil:
		return false, err
	case e.Format != store.Hill:
		return false, refusal.TournamentUnderWay
	case !confirmed:
		return true, nil
	case e.Reign.Wins > 0 && e.Reign.Player != e.Host():
		e.LastKing = e.Reign.Player
		e.TouchBoard()
		return false, nil
	}
	return false, e.CallOff(u, store.PlayedOut)
}

// End is a moderator's way to end a match, or an event with its open matches.
func (o Organiser) End(u *txn.Update, contest match.Contest) error {
	ending := []match.Contest{contest}
	if e, ok := contest.(*Event); ok {
		for _, pairing := range e.Pairings {
			if pairing.Match == 0 {
				continue
			}
			m, err := o.Referee.Find(&u.Reader, pairing.Match)
			if err != nil {
				return err
			}
			if m.Base().Phase != store.Over { // an arena's may only be waiting to be scored
				ending = append(ending, m)
			}
		}
	}
	for _, each := range ending {
		each.Base().EndedBy = contest.Base().EndedBy
		if err := each.CallOff(u, store.EndedByAdmin); err != nil {
			return err
		}
	}
	return nil
}
