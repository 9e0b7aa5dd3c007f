package tournament

import (
	"cmp"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// maxWaiting is the length of a waiting list.
const maxWaiting = 64

// WithWaitingList returns a contest as an event that the actor can only wait for, if it is one.
func WithWaitingList(roster txn.Roster, actor people.Actor, contest match.Contest) (*Event, bool) {
	e, ok := contest.(*Event)
	if !ok || !bracket.HasWaitingList(e.Event) {
		return nil, false
	}
	_, entered := match.ParticipantOf(roster, actor, e)
	return e, !entered
}

// Wait puts the actor on the waiting list, or confirms their place on it. It returns that place, counted from one.
func (e *Event) Wait(u *txn.Update, actor people.Actor) (place int, err error) {
	if e.Server != actor.Server {
		return 0, refusal.JoinOnBoard
	}
	players, err := people.Enrol(u, actor)
	if err != nil {
		return 0, err
	}
	me := players[0]
	host, err := u.Player(e.Host())
	switch err := cmp.Or(err, people.CheckPlayer(u, e.Server, me)); {
	case err != nil:
		return 0, err
	case includes(e.Excluded, me):
		return 0, refusal.Barred
	case host != nil && people.Blocks(host, me):
		return 0, refusal.CannotJoin
	}
	at := slices.Index(e.waiting(), me.No)
	if at < 0 && len(e.Waiting) >= maxWaiting {
		return 0, refusal.Full
	} else if at < 0 {
		at, e.Waiting = len(e.Waiting), append(e.Waiting, store.Entrant{Player: me.No})
	}
	e.Waiting[at].Accepted = true
	e.changed(u)
	return at + 1, nil
}

// StopWaiting takes the actor off the waiting list.
func (e *Event) StopWaiting(u *txn.Update, actor people.Actor) error {
	me, err := people.Number(&u.Reader, actor.User)
	if !slices.Contains(e.waiting(), me) {
		return cmp.Or[error](err, refusal.NotIn)
	}
	e.removeWaiting(u, me)
	return people.DeduplicateAs(u, actor, me)
}

func (e *Event) waiting() (players []store.PlayerNo) {
	for _, entrant := range e.Waiting {
		players = append(players, entrant.Player)
	}
	return players
}

func (e *Event) removeWaiting(u *txn.Update, player store.PlayerNo) {
	if at := slices.Index(e.waiting(), player); at >= 0 {
		e.Waiting = slices.Delete(e.Waiting, at, at+1)
		e.changed(u)
	}
}

// removeFromLobby takes out an entrant before the start, and gives their place to whoever has waited longest.
func (e *Event) removeFromLobby(u *txn.Update, player store.PlayerNo) error {
	if e.Format == store.Decision && player == e.Host() {
		return refusal.HostCannotGo // each decision is opened in their name
	}
	e.Entrants = slices.DeleteFunc(e.Entrants, func(entrant store.Entrant) bool { return entrant.Player == player })
	if len(e.Waiting) == 0 {
		return nil
	}
	next := e.Waiting[0]
	e.Entrants, e.Waiting = append(e.Entrants, next), e.Waiting[1:]
	return e.tell(u, store.Reminder{Admitted: next.Player})
}

// closeWaitingList gives the places of those who never confirmed to those on the list who did.
func (e *Event) closeWaitingList() {
	if len(e.Waiting) == 0 {
		return
	}
	_, most := e.Size()
	all := slices.DeleteFunc(append(e.Entrants, e.Waiting...), func(entrant store.Entrant) bool { return !entrant.Accepted })
	e.Entrants, e.Waiting = all[:min(len(all), most)], nil
}
