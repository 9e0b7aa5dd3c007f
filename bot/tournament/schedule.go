package tournament

import (
	"cmp"
	"errors"
	"maps"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/chat"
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
	e.Plan.Author = host.No
	if e.Plan.Days > 0 {
		// The penalty is kept once, in the terms, where forgetting finds it.
		e.Plan.Changes, e.Plan.Parent = store.Settings(maps.Clone(wanted.Changes)), wanted.Parent
		delete(e.Plan.Changes, rules.Penalty.Name)
	}
	for _, player := range players {
		e.Entrants = append(e.Entrants, store.Entrant{Player: player.No, Accepted: player == host})
	}
	if err := e.checkHostingLimits(u, host, wanted.ByModerator); err != nil {
		return err
	}
	server, err := u.Server(e.Server)
	if err != nil {
		return err
	}
	if e.Plan.Name != "" && !o.Referee.Defaults.On(server, nil).ShowsMemberText() {
		return refusal.NoEventNames
	}
	return e.open(u, host)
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
		e.Deadline = e.Plan.Start
		due := e.Deadline.Add(-min(reminderLead, e.Deadline.Sub(u.Now)/2))
		if e.Reminder, err = scheduler.AddJob(u, store.ReminderJob, e.Server, due, store.Reminder{Event: e.ID}); err != nil {
			return err
		}
	}
	host.Hosting = append(host.Hosting, e.ID)
	u.SavePlayer(host)
	e.changed(u)
	return e.updateServerList(u)
}

// Scheduled implements match.Contest.
func (e *Event) Scheduled() bool { return e.Phase == store.Gathering && e.Plan.Start != 0 }

// CloseLobby implements match.Tournaments.
func (o Organiser) CloseLobby(u *txn.Update, contest match.Contest) error {
	e := contest.(*Event)
	_, playable := o.Referee.Games.Get(games.ID(e.Terms.Game))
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
	if e.Reminder != 0 {
		if _, err := u.Tx.Job(e.Reminder); err != nil {
			return err
		}
		u.Changes.DropJobs, e.Reminder = append(u.Changes.DropJobs, e.Reminder), 0
	}
	if err := e.updateServerList(u); err != nil {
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
	if plan.Days == 0 || plan.Misses >= maxMisses || host == nil {
		return nil
	}
	return e.repeat(u, host, plan)
}

// repeat opens the next sign-up, under the server's rules as they now are, unless those forbid it.
func (e *Event) repeat(u *txn.Update, host *store.Player, plan store.Plan) error {
	server, err := u.Server(e.Server)
	game, playable := e.referee.Games.Get(games.ID(e.Terms.Game))
	if server == nil || !playable || people.IsBanned(server, host.Numbers()...) {
		return err
	}
	changes := games.Settings{}
	maps.Copy(changes, plan.Changes)
	if e.Terms.HostsPenalty {
		changes[rules.Penalty.Name] = e.Terms.Penalty
	}
	base, err := e.referee.NewContest(u, e.Server, match.Proposal{Game: game, Changes: changes, Channel: e.Channel, Parent: plan.Parent, Locale: chat.Locale(e.Locale)})
	if isRefusal(err) {
		return nil
	} else if err != nil {
		return err
	}
	settings := e.referee.Defaults.On(server, nil)
	if !settings.ShowsMemberText() {
		plan.Name = ""
	}
	zone := settings.Zone()
	wall, start := rules.NextRepeat(plan.WallClock.Time(), plan.Days, u.Now.Add(reminderLead).Time().In(zone))
	plan.Start, plan.WallClock, plan.Zone = store.TimeOf(start), store.TimeOf(wall), zone.String()
	base.Terms.Author, e.Next = e.Terms.Author, plan.Start
	next := Organiser{e.referee}.wrap(&u.Reader, &store.Event{Contest: base, Format: e.Format, Host: host.No, Plan: plan, Length: e.Length})
	return cmp.Or(e.referee.FilterPenalty(u, &next.Contest), next.open(u, host))
}

func isRefusal(err error) bool {
	_, byBot := refusal.In(err)
	_, byGame := errors.AsType[*games.Refusal](err)
	_, bySetting := errors.AsType[*rules.SwitchedOffError](err)
	return byBot || byGame || bySetting
}
