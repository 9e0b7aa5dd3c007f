package tournament

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/chat"
	"handplay/bot/datetime"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/rules"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	// reminderLead is how long before the start its entrants are reminded.
	reminderLead = 15 * time.Minute
	// maxMisses is how many starts in a row may lack players before an event stops repeating.
	maxMisses = 3
)

// Open implements match.Tournaments.
func (o Organiser) Open(u *txn.Update, base store.Contest, wanted match.Proposal, players []*store.Player) error {
	host := players[0]
	e := o.wrap(&u.Reader, &store.Event{Contest: base, Format: wanted.Format, Host: host.No, Plan: wanted.Plan, Length: wanted.Length})
	if e.Plan.Author, e.Plan.Parent = host.No, wanted.Parent; e.Plan.Prize != "" {
		e.Plan.PrizeAuthor = host.No
	}
	e.Plan.ByMember = e.Plan.Start != 0 && !wanted.ByModerator
	e.keepChanges(wanted)
	if wanted.HostOnly {
		players = players[1:]
	}
	for _, player := range players {
		// Being asked to a decision commits nobody to anything, so there is nothing to accept.
		e.Entrants = append(e.Entrants, store.Entrant{Player: player.No, Accepted: player == host || e.Format == store.Decision})
	}
	if err := cmp.Or(useDraft(u, host, wanted), e.checkHostingLimits(u, host, wanted.ByModerator), e.checkText(u)); err != nil {
		return err
	}
	return e.open(u, host)
}

// keepChanges keeps the host's own rules. The penalty is kept only in the terms, where forgetting finds it.
func (e *Event) keepChanges(wanted match.Proposal) {
	e.Plan.Changes = store.Settings(maps.Clone(wanted.Changes))
	delete(e.Plan.Changes, rules.Penalty.Name)
}

// keptChanges undoes keepChanges.
func (e *Event) keptChanges() games.Settings {
	changes := games.Settings{}
	maps.Copy(changes, e.Plan.Changes)
	if e.Terms.HostsPenalty {
		changes[rules.Penalty.Name] = e.Terms.Penalty
	}
	return changes
}

// checkText refuses what a member wrote, on a server that shows none of that.
func (e *Event) checkText(u *txn.Update) error {
	switch server, err := u.Server(e.Server); {
	case err != nil || e.referee.Defaults.On(server, nil).ShowsMemberText():
		return err
	case e.Plan.Name != "":
		return refusal.NoEventNames
	case e.Plan.Prize != "":
		return games.Refuse("schedule.no_prizes", nil)
	case e.Terms.Author != 0 && e.Terms.Penalty != "":
		return refusal.NoMemberText
	}
	return nil
}

// open saves a new event as a lobby, and lists it for its host and its server.
func (e *Event) open(u *txn.Update, host *store.Player) error {
	server, err := u.Server(e.Server)
	if err != nil {
		return err
	}
	for _, moderator := range people.RecentBanners(server, u.Now) {
		txn.Include(&e.NoTitle, moderator)
	}
	if e.Format == store.Arena {
		e.setArenaTerms()
	}
	if e.Scheduled() {
		if err := e.awaitStart(u); err != nil {
			return err
		}
	}
	host.Hosting = append(host.Hosting, e.ID)
	u.SavePlayer(host)
	e.changed(u)
	return e.updateServerList(u)
}

// awaitStart keeps the sign-up open until the plan's start, and sets the reminder for that.
func (e *Event) awaitStart(u *txn.Update) (err error) {
	e.Deadline = e.Plan.Start
	if err := e.dropReminder(u); err != nil || e.Format == store.Decision { // a decision is its own ping
		return err
	}
	due := e.Deadline.Add(-min(reminderLead, e.Deadline.Sub(u.Now)/2))
	e.Reminder, err = scheduler.AddJob(u, store.ReminderJob, e.Server, due, store.Reminder{Event: e.ID})
	return err
}

func (e *Event) dropReminder(u *txn.Update) error {
	id := e.Reminder
	if e.Reminder = 0; id == 0 {
		return nil
	}
	return scheduler.DropJob(u, id)
}

// tell has some news posted at once.
func (e *Event) tell(u *txn.Update, news store.Reminder) error {
	news.Event = e.ID
	_, err := scheduler.AddJob(u, store.ReminderJob, e.Server, u.Now, news)
	return err
}

// Audience lists those who are pinged by a reminder's job. Those who have yet to confirm are among them.
func (e *Event) Audience(about *store.Reminder) []store.PlayerNo {
	players := e.Remaining()
	switch {
	case about.Admitted != 0:
		return slices.DeleteFunc(players, func(player store.PlayerNo) bool { return player != about.Admitted })
	case about.Editor != 0:
		return txn.Without(append(players, e.waiting()...), about.Editor)
	}
	for _, follower := range e.Plan.Followers {
		txn.Include(&players, follower)
	}
	return players
}

// Scheduled implements match.Contest.
func (e *Event) Scheduled() bool { return e.Phase == store.Gathering && e.Plan.Start != 0 }

// CloseLobby implements match.Tournaments.
func (o Organiser) CloseLobby(u *txn.Update, contest match.Contest) error {
	e := contest.(*Event)
	if e.Format == store.Decision {
		return e.holdDecision(u)
	}
	_, playable := o.Referee.Games.Get(games.ID(e.Terms.Game))
	e.closeWaitingList()
	switch {
	case !playable || !e.hasEnoughPlayers():
		return e.CallOff(u, store.Expired)
	case e.isLate(u.Now):
		if err := cmp.Or(e.closeSubstitute(u), e.openSubstitute(u, 0)); err != nil {
			return err
		}
		return e.closeAsReplaced(u)
	}
	return e.begin(u)
}

func (e *Event) hasEnoughPlayers() bool { return len(e.Accepted()) >= bracket.MinPlayers }

// Accepted lists those who are in, and not only invited.
func (e *Event) Accepted() (players []store.PlayerNo) {
	for _, participant := range e.Participants() {
		if participant.In {
			players = append(players, participant.Player)
		}
	}
	return players
}

// waited estimates how long the entrants have been looking away when it begins. Their first turn is longer for it.
func (e *Event) waited(now store.Time) time.Duration {
	if e.Plan.Start == 0 {
		return now.Sub(e.Opened)
	}
	return max(now.Sub(e.Plan.Start), reminderLead)
}

// unlistAndRepeat takes an event that is over off its server's list, and opens its repeat.
// That is the same update as its end, so each repeat is opened once.
func (e *Event) unlistAndRepeat(u *txn.Update, host *store.Player) error {
	if err := cmp.Or(e.dropReminder(u), e.updateServerList(u)); err != nil {
		return err
	}
	plan := e.Plan
	switch e.Ending {
	case store.PlayedOut:
		plan.Misses = 0
	case store.Expired:
		plan.Misses++
	default:
		return nil // someone ended it, and so its repeats too
	}
	if plan.Misses >= maxMisses || host == nil || e.Format == store.Decision {
		return nil
	}
	if again, err := e.comesAgain(u); !again {
		return err
	}
	return e.repeat(u, host, plan)
}

// comesAgain reports whether the event repeats. A member's does not once only moderators may host.
func (e *Event) comesAgain(u *txn.Update) (bool, error) {
	if e.Plan.Days == 0 {
		return false, nil
	}
	server, err := u.Server(e.Server)
	return err == nil && (!e.Plan.ByMember || e.referee.Defaults.On(server, nil).AnyoneHosts()), err
}

// repeat opens the next sign-up.
func (e *Event) repeat(u *txn.Update, host *store.Player, plan store.Plan) error {
	base, allowed, err := e.nextContest(u, host)
	if !allowed {
		return err
	}
	if plan, err = e.nextPlan(u, plan); err != nil {
		return err
	}
	plan.First, e.Next = e.Series(), plan.Start
	next := Organiser{e.referee}.wrap(&u.Reader, &store.Event{Contest: base, Format: e.Format, Host: host.No, Plan: plan, Length: e.Length})
	return next.open(u, host)
}

// nextContest settles the terms of a repeat under the server's rules as they now are, unless those forbid it.
func (e *Event) nextContest(u *txn.Update, host *store.Player) (base store.Contest, allowed bool, err error) {
	server, err := u.Server(e.Server)
	game, playable := e.referee.Games.Get(games.ID(e.Terms.Game))
	if server == nil || host == nil || !playable || people.IsBanned(server, host.Numbers()...) {
		return base, false, err
	}
	base, err = e.referee.NewContest(u, e.Server, match.Proposal{Game: game, Changes: e.keptChanges(), Channel: e.Channel, Parent: e.Plan.Parent, Locale: chat.Locale(e.Locale)})
	if isRefusal(err) {
		return base, false, nil
	}
	base.Terms.Author = e.Terms.Author
	err = cmp.Or(err, e.referee.FilterPenalty(u, &base))
	return base, err == nil, err
}

// nextPlan moves a plan on to its first start that leaves time for a reminder.
func (e *Event) nextPlan(u *txn.Update, plan store.Plan) (store.Plan, error) {
	server, err := u.Server(e.Server)
	settings := e.referee.Defaults.On(server, nil)
	if !settings.ShowsMemberText() {
		plan.Name, plan.Prize = "", ""
	}
	if !plan.OwnZone {
		plan.Zone = settings.Zone().String()
	}
	repeat := datetime.Repeat{Days: plan.Days, On: datetime.Weekdays(plan.Weekdays)}
	wall, start := repeat.Next(plan.WallClock.Time(), u.Now.Add(reminderLead).Time().In(datetime.Zone(plan.Zone)))
	plan.Start, plan.WallClock = store.TimeOf(start), store.TimeOf(wall)
	return plan, err
}

func isRefusal(err error) bool {
	_, byBot := refusal.In(err)
	_, byGame := errors.AsType[*games.Refusal](err)
	_, bySetting := errors.AsType[*rules.SwitchedOffError](err)
	return byBot || byGame || bySetting
}
