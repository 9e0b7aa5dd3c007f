package tournament

import (
	"cmp"
	"slices"

	"handplay/bot/people"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// maxFollowers bounds the pings of one reminder.
const maxFollowers = 200

// Follow starts or stops the actor's reminders of each night of a repeating event.
func (o Organiser) Follow(u *txn.Update, actor people.Actor, series store.ID, on bool) (*Event, error) {
	server, err := u.Server(actor.Server)
	if err != nil {
		return nil, err
	}
	all, err := o.OpenEvents(&u.Reader, server)
	at := slices.IndexFunc(all, func(e *Event) bool { return e.Series() == series && (e.Plan.Days > 0 || !on) })
	if at < 0 || err != nil {
		return nil, cmp.Or(err, games.Refuse("hosting.no_more", nil))
	}
	e := all[at]
	players, err := people.Enrol(u, actor)
	if err != nil {
		return nil, err
	}
	me := players[0]
	e.Plan.Followers = txn.Without(e.Plan.Followers, me.No)
	u.Save(e)
	switch {
	case !on:
		return e, nil
	case len(e.Plan.Followers) >= maxFollowers:
		return nil, games.Refuse("schedule.followers_full", nil)
	}
	e.Plan.Followers = append(e.Plan.Followers, me.No)
	return e, people.CheckPlayer(u, e.Server, me)
}
