package tournament

import (
	"cmp"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/store"
)

// A decision with a start is an event that never begins. Its board stands, lists whom to ask, and opens a decision each time.

// maxAsked is as many as a decision takes.
const maxAsked = 16

// holdDecision opens the decision that is due, and moves on to the next time, if there is one.
func (e *Event) holdDecision(u *txn.Update) error {
	players, err := u.Players(append([]store.PlayerNo{e.Host()}, txn.Without(e.Accepted(), e.Host())...)...)
	if err != nil {
		return err
	}
	host := players[0]
	base, allowed, err := e.nextContest(u, host)
	if err != nil || !allowed {
		return cmp.Or(err, e.CallOff(u, store.Cancelled))
	}
	// One that an outage has made very late is skipped.
	ending := store.Expired
	if !e.isLate(u.Now) {
		base.Lobby = e.Lobby
		setup := match.Setup{Contest: base, In: []store.PlayerNo{host.No}, Decides: true, Schedule: e.ID}
		for _, guest := range players[1:] {
			if guest != nil && !people.Blocks(guest, host) {
				people.NoteContest(u, guest, base.ID)
				setup.Invited = append(setup.Invited, guest.No)
			}
		}
		setup.Lobby = setup.Lobby || len(setup.Invited) == 0
		if ending, err = store.PlayedOut, e.referee.StartMatch(u, setup); err != nil {
			return err
		}
	}
	if again, err := e.comesAgain(u); !again {
		return cmp.Or(err, e.CallOff(u, ending))
	}
	if e.Plan, err = e.nextPlan(u, e.Plan); err != nil {
		return err
	}
	e.Edits = 0
	e.changed(u)
	return e.awaitStart(u)
}

// DecisionEnded implements match.Tournaments.
func (o Organiser) DecisionEnded(u *txn.Update, m *match.Match) error {
	contest, err := o.Find(&u.Reader, m.Schedule)
	e, found := contest.(*Event)
	if !found || e.Phase == store.Over {
		return err
	}
	if e.Plan.Misses++; m.Ending == store.PlayedOut {
		e.Plan.Misses = 0
	}
	if e.Plan.Misses >= maxMisses {
		return e.CallOff(u, store.Expired)
	}
	u.Save(e)
	return nil
}
