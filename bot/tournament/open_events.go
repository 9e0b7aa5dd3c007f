package tournament

import (
	"cmp"
	"slices"

	"handplay/bot/refusal"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	// maxHosting is how many unfinished events one player may host, apart from sign-ups for a later start.
	maxHosting = 3
	// maxScheduled is how many starts a server may have ahead of it, and maxScheduledByMember how many of those one member may.
	maxScheduled, maxScheduledByMember = 10, 3
)

// OpenEvents lists a server's unfinished events, oldest first.
func (o Organiser) OpenEvents(r *txn.Reader, server *store.Server) ([]*Event, error) {
	var ids []store.ID
	for _, listed := range cmp.Or(server, &store.Server{}).OpenEvents {
		ids = append(ids, listed.Event)
	}
	return o.unfinished(r, ids)
}

func (o Organiser) unfinished(r *txn.Reader, ids []store.ID) (found []*Event, err error) {
	for _, id := range ids {
		contest, err := o.Find(r, id)
		if err != nil {
			return nil, err
		}
		if e, ok := contest.(*Event); ok && e.Phase != store.Over {
			txn.Include(&found, e)
		}
	}
	return found, nil
}

// listEntry is the event's entry in its server's OpenEvents.
func (e *Event) listEntry() store.OpenEvent {
	if e.Scheduled() || e.Plan.Days > 0 {
		return store.OpenEvent{Event: e.ID, ScheduledBy: e.Host()}
	}
	return store.OpenEvent{Event: e.ID}
}

// updateServerList adds, updates or removes the event's entry in its server's OpenEvents.
func (e *Event) updateServerList(u *txn.Update) error {
	server, err := u.LockServer(e.Server)
	if server == nil {
		return err
	}
	switch at := slices.IndexFunc(server.OpenEvents, func(f store.OpenEvent) bool { return f.Event == e.ID }); {
	case e.Phase == store.Over:
		server.OpenEvents = slices.DeleteFunc(server.OpenEvents, func(f store.OpenEvent) bool { return f.Event == e.ID })
	case at < 0:
		server.OpenEvents = append(server.OpenEvents, e.listEntry())
	default:
		server.OpenEvents[at] = e.listEntry()
	}
	u.SaveServer(server)
	return nil
}

// checkHostingLimits refuses a host who cannot take this event on, or a server that cannot. A moderator is exempt from the limit for one member.
func (e *Event) checkHostingLimits(u *txn.Update, host *store.Player, byModerator bool) error {
	hosted, err := Organiser{e.referee}.unfinished(&u.Reader, host.Hosting)
	if err != nil {
		return err
	}
	if !e.Scheduled() && len(slices.DeleteFunc(hosted, (*Event).Scheduled)) >= maxHosting {
		return refusal.TooManyEvents.Past(maxHosting)
	}
	server, err := u.LockServer(e.Server)
	if server == nil || e.listEntry().ScheduledBy == 0 {
		return err
	}
	var scheduled, byHost int
	for _, other := range server.OpenEvents {
		if other.ScheduledBy != 0 && other.Event != e.ID {
			scheduled++
		}
		if other.ScheduledBy == host.No {
			byHost++
		}
	}
	switch {
	case scheduled >= maxScheduled:
		return games.Refuse("hosting.server_full", games.Args{"Count": games.Int(maxScheduled)})
	case byHost >= maxScheduledByMember && !byModerator:
		return games.Refuse("hosting.share_full", games.Args{"Count": games.Int(maxScheduledByMember)})
	}
	return nil
}

// Forget erases someone's part in hosting events, and adds to their Listed every event that they could be in.
// A sign-up can outlast the few that their own record remembers.
func (o Organiser) Forget(u *txn.Update, player *store.Player) error {
	for _, draft := range player.Drafts {
		if err := scheduler.DropJob(u, draft); err != nil {
			return err
		}
	}
	for _, id := range player.Servers {
		server, err := u.Server(store.ServerKey{Platform: u.Platform, ID: id})
		if err != nil {
			return err
		}
		all, err := o.OpenEvents(&u.Reader, server)
		if err != nil {
			return err
		}
		for _, e := range all {
			if err := e.dropPartOf(u, player.No); err != nil {
				return err
			}
			txn.Include(&player.Listed, e.ID)
		}
	}
	return nil
}

// Expel takes a player out of all a server's events, with their sign-ups, their repeats and their text.
// A match that they have begun plays on.
func (o Organiser) Expel(u *txn.Update, key store.ServerKey, player store.PlayerNo) error {
	server, err := u.Server(key)
	if err != nil {
		return err
	}
	all, err := o.OpenEvents(&u.Reader, server)
	for _, e := range all {
		err = cmp.Or(err, e.expel(u, player))
	}
	return err
}

func (e *Event) expel(u *txn.Update, player store.PlayerNo) error {
	switch err := e.dropPartOf(u, player); {
	case err != nil:
		return err
	case e.Phase == store.Over: // a substitute that has just closed with its original
	case e.Host() == player && e.Phase == store.Gathering:
		return e.CallOff(u, store.Cancelled)
	case slices.Contains(e.Remaining(), player):
		return e.Drop(u, player)
	case slices.Contains(e.Contenders(), player):
		e.exclude(player)
		u.Save(e)
	}
	return nil
}

// EraseMemberText erases what members wrote for a server's events.
func (o Organiser) EraseMemberText(u *txn.Update, server *store.Server) error {
	all, err := o.OpenEvents(&u.Reader, server)
	for _, e := range all {
		e.eraseText(u, func(store.PlayerNo) bool { return true })
	}
	return err
}

// dropPartOf erases a player's text, reminders and place on the waiting list.
// It keeps an event that is under way from repeating if they host it.
func (e *Event) dropPartOf(u *txn.Update, player store.PlayerNo) error {
	e.eraseText(u, func(author store.PlayerNo) bool { return author == player })
	e.removeWaiting(u, player)
	if slices.Contains(e.Plan.Followers, player) {
		e.Plan.Followers = txn.Without(e.Plan.Followers, player)
		u.Save(e)
	}
	if e.Host() == player && e.Phase == store.Playing && e.Plan.Days > 0 {
		return e.StopRepeating(u)
	}
	return nil
}

// eraseText erases the name, the prize and a member's penalty, each if its author is one of those meant.
func (e *Event) eraseText(u *txn.Update, meant func(author store.PlayerNo) bool) {
	erase := func(text *string, author store.PlayerNo) {
		if *text != "" && meant(author) {
			*text = ""
			e.changed(u)
		}
	}
	erase(&e.Plan.Name, e.Plan.Author)
	erase(&e.Plan.Prize, e.Plan.PrizeAuthor)
	if e.Terms.HostsPenalty {
		erase(&e.Terms.Penalty, e.Terms.PenaltyAuthor(e.Plan.Author))
	}
}

// changed saves the event and has its board redrawn.
func (e *Event) changed(u *txn.Update) {
	e.TouchBoard()
	u.Save(e)
}
