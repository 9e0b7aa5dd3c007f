package tournament

import (
	"cmp"
	"maps"

	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/rules"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// maxEdits is how often one sign-up can be changed once others are in it, as each change pings them all.
const maxEdits = 5

// CheckEdit refuses to change an event that cannot be changed.
func (e *Event) CheckEdit() error {
	switch {
	case e.Phase != store.Gathering || e.Original != 0:
		return refusal.AlreadyStarted
	case e.Edits >= maxEdits:
		return games.Refuse("schedule.too_many_edits", games.Args{"Count": games.Int(maxEdits)})
	}
	return nil
}

// AsProposed returns what would open this event as it stands.
func (e *Event) AsProposed(r *txn.Reader) (match.Proposal, error) {
	wanted := match.Proposal{Game: e.referee.Games.Stored(games.ID(e.Terms.Game)), Format: e.Format, Plan: e.Plan, Length: e.Length, Changes: e.keptChanges()}
	if e.Plan.Changes != nil {
		return wanted, nil
	}
	// Format 2 kept the host's rules only for repeats. They are where the terms differ from the server's.
	server, err := r.Store.Server(e.Server)
	if err != nil {
		return wanted, err
	}
	usual, _ := e.referee.Defaults.On(server, wanted.Game).Values() // with none, every rule differs
	for name, value := range rules.ChangesFor(e.Terms) {
		if value != usual[name] && name != rules.Penalty.Name {
			wanted.Changes[name] = value
		}
	}
	return wanted, nil
}

// Edit changes an event before its start, keeps its entrants and tells them. It returns what changed.
func (e *Event) Edit(u *txn.Update, editor *store.Player, wanted match.Proposal) (store.Edits, error) {
	before, err := e.AsProposed(&u.Reader)
	if err := cmp.Or(err, e.CheckEdit(), useDraft(u, editor, wanted), people.CheckPlayer(u, e.Server, editor)); err != nil {
		return store.Edits{}, err
	}
	was, plan := before.Plan, wanted.Plan
	edits := store.Edits{
		Name:    plan.Name != was.Name,
		Prize:   plan.Prize != was.Prize,
		Rules:   !maps.Equal(wanted.Changes, before.Changes) || wanted.Length != before.Length,
		Time:    plan.Start != was.Start || plan.Days != was.Days || plan.Weekdays != was.Weekdays,
		Earlier: plan.Start < was.Start && e.Format != store.Decision,
	}
	if edits == (store.Edits{}) {
		return edits, nil
	}
	if edits.Name {
		e.Plan.Name, e.Plan.Author = plan.Name, editor.No
	}
	if edits.Prize {
		e.Plan.Prize, e.Plan.PrizeAuthor = plan.Prize, editor.No
	}
	if edits.Rules {
		e.keepChanges(wanted)
		err = e.changeRules(u, editor, wanted)
	}
	if err == nil && edits.Time {
		err = e.changeTime(u, wanted)
	}
	// An offer to play now was made on the old terms.
	if err := cmp.Or(err, e.checkText(u), e.closeSubstitute(u)); err != nil {
		return edits, err
	}
	if edits.Earlier {
		e.askToConfirm(editor.No)
	}
	e.changed(u)
	news := store.Reminder{Editor: editor.No, Edits: edits}
	if len(e.Audience(&news)) == 0 {
		return edits, nil
	}
	e.Edits++
	return edits, e.tell(u, news)
}

func (e *Event) changeRules(u *txn.Update, editor *store.Player, wanted match.Proposal) error {
	server, err := u.Server(e.Server)
	if err != nil {
		return err
	}
	terms, err := e.referee.Defaults.On(server, wanted.Game).Terms(wanted.Changes)
	switch {
	case err != nil:
		return err
	case terms.Penalty == e.Terms.Penalty:
		terms.Author = e.Terms.Author
	case terms.HostsPenalty && terms.Penalty != "":
		terms.Author = editor.No
	}
	if e.Terms, e.Length = terms, wanted.Length; e.Format == store.Arena {
		e.setArenaTerms()
	}
	return nil
}

func (e *Event) changeTime(u *txn.Update, wanted match.Proposal) error {
	host, err := u.Player(e.Host())
	if host == nil {
		return cmp.Or[error](err, match.ErrGone)
	}
	plan, listed := wanted.Plan, e.listEntry().ScheduledBy != 0
	moved := plan.Start != e.Plan.Start
	e.Plan.Start, e.Plan.WallClock, e.Plan.Zone, e.Plan.OwnZone = plan.Start, plan.WallClock, plan.Zone, plan.OwnZone
	e.Plan.Days, e.Plan.Weekdays = plan.Days, plan.Weekdays
	e.Plan.ByMember = !wanted.ByModerator && (e.Plan.ByMember || !listed)
	if !listed {
		err = e.checkHostingLimits(u, host, wanted.ByModerator)
	}
	if err == nil && moved {
		err = e.awaitStart(u)
	}
	return cmp.Or(err, e.updateServerList(u))
}

// askToConfirm holds nobody to an earlier time than they signed up for. As with a substitute, they are now only invited.
func (e *Event) askToConfirm(editor store.PlayerNo) {
	for _, list := range [][]store.Entrant{e.Entrants, e.Waiting} {
		for i := range list {
			list[i].Accepted = list[i].Accepted && list[i].Player == editor
		}
	}
}
