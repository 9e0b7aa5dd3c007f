package match

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/rules"
	"handplay/bot/scheduler"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// Proposal is a match or an event that someone asks for.
type Proposal struct {
	Game      games.Game
	Changes   games.Settings
	Opponents []chat.User
	// Format is empty for a single match.
	Format    store.Format
	Computers int
	Level     games.Level
	// Rematch is the match before, if this is its rematch.
	Rematch *store.Result
	// Decides is set when it is to find one loser at once.
	Decides bool
	// Plan and Length are an event's. ByModerator frees a scheduled one from a member's share.
	Plan        store.Plan
	Length      time.Duration
	ByModerator bool
	// HostOnly keeps the host of an event out of it until they join.
	HostOnly bool
	// Draft is the stored draft that it was made from, if any.
	Draft store.ID

	// Channel is where its board goes, and Parent the channel that holds that one, if it is a thread.
	Channel, Parent store.ChannelID
	Reach           chat.Reach
	Locale          chat.Locale
}

// Solo reports whether the host would play nobody but the computer.
func (p Proposal) Solo() bool { return p.Computers > 0 && len(p.Opponents) == 0 }

// Opened is what came of a Proposal.
type Opened struct {
	ID store.ID
	// Invitations holds the jobs that invite by DM those who may not see the board.
	Invitations []store.ID
	// Offered is set when nothing was opened, as another of the rematch's players had already asked for it.
	Offered bool
}

// Open makes the match or event that the actor proposes.
func (ref *Referee) Open(u *txn.Update, actor people.Actor, wanted Proposal) (Opened, error) {
	players, err := people.Enrol(u, actor, wanted.Opponents...)
	if err != nil {
		return Opened{}, err
	}
	host, guests := players[0], players[1:]
	if err := people.CheckPlayer(u, actor.Server, host); err != nil {
		return Opened{}, err
	}
	base, err := ref.NewContest(u, actor.Server, wanted)
	if err != nil {
		return Opened{}, err
	}
	if err := ref.signPenalty(u, &base, host.No, wanted.Rematch); err != nil {
		return Opened{}, err
	}
	opened := Opened{ID: base.ID}
	for i, guest := range guests {
		offer, err := ref.offeredRematch(u, wanted.Rematch, guest, host)
		if offer != 0 || err != nil {
			u.Discard()
			return Opened{ID: offer, Offered: true}, err
		}
		if err := ref.invite(u, &base, host, guest); err != nil {
			return Opened{}, err
		}
		if wanted.Opponents[i].Unseen && base.Terms.DMs && people.TakesDMs(guest, u.Now) {
			job, err := scheduler.AddJob(u, store.InviteJob, base.Server, u.Now, store.Invitee{Contest: base.ID, Player: guest.No})
			if err != nil {
				return Opened{}, err
			}
			opened.Invitations = append(opened.Invitations, job)
		}
	}
	if wanted.Format != "" {
		return opened, ref.Tournaments.Open(u, base, wanted, players)
	}
	if _, given := wanted.Changes[rules.Clock.Name]; wanted.Decides && base.Lobby && !given {
		base.Terms.Clock = openDecision
	}
	if wanted.Solo() {
		err = ref.preparePractice(u, &base, wanted, host)
	} else {
		err = ref.checkRoom(&u.Reader, host)
	}
	if err != nil {
		return Opened{}, err
	}
	setup := Setup{Contest: base, In: []store.PlayerNo{host.No}, Computers: wanted.Computers, Level: wanted.Level, Rematch: wanted.Rematch, Decides: wanted.Decides}
	for _, guest := range guests {
		setup.Invited = append(setup.Invited, guest.No)
	}
	return opened, ref.StartMatch(u, setup)
}

// NewContest checks that games may start in the proposal's channel, and settles the terms.
func (ref *Referee) NewContest(u *txn.Update, key store.ServerKey, wanted Proposal) (store.Contest, error) {
	server, err := servers.Open(u, key)
	if server != nil && wanted.Reach != chat.InBotDM {
		err = servers.CheckChannel(server, wanted.Channel, wanted.Parent)
	}
	if err != nil {
		return store.Contest{}, err
	}
	terms, err := ref.Defaults.On(server, wanted.Game).Terms(wanted.Changes)
	if err != nil {
		return store.Contest{}, err
	}
	guest := wanted.Reach == chat.AsGuest
	if guest && server == nil {
		// The bot can reach nobody there by DM, and keeps no standings.
		terms.DMs, terms.Unrated = false, cmp.Or(terms.Unrated, store.NoServer)
	}
	if wanted.Reach != chat.InBotDM {
		wanted.Locale = ref.Defaults.On(server, nil).Locale(wanted.Locale)
	}
	base, err := NewContestLike(u, store.Contest{Server: key, Channel: wanted.Channel, Locale: string(wanted.Locale), Terms: terms})
	base.Guest = guest
	base.Lobby = len(wanted.Opponents)+wanted.Computers == 0
	return base, err
}

// NewContestLike opens a contest with the place, language and terms of another.
func NewContestLike(u *txn.Update, like store.Contest) (store.Contest, error) {
	id, err := u.Tx.NewID()
	return store.Contest{
		ID: id, Server: like.Server, Channel: like.Channel, Locale: like.Locale, Terms: like.Terms,
		Opened: u.Now, Deadline: u.Now.Add(like.Terms.Invite),
	}, err
}

// invite refuses a challenge to someone who does not want it, or who has had enough from this host.
func (ref *Referee) invite(u *txn.Update, base *store.Contest, host, guest *store.Player) error {
	if err := people.CheckWilling(guest, host, base.Server.ID); err != nil {
		return err
	}
	// A ban reads as challenges off, and so stays private.
	if server, err := u.Server(base.Server); err != nil || people.IsBanned(server, guest.Numbers()...) {
		return cmp.Or(err, refusal.NotTakingChallenges.About(guest.NameOn(base.Server.ID)))
	}
	open, err := ref.awaitingAnswer(&u.Reader, slices.Concat(host.Open, host.Hosting), guest.No)
	if err != nil {
		return err
	}
	for _, earlier := range open {
		if earlier.Base().Server == base.Server {
			return &refusal.Refusal{Code: refusal.AlreadyChallenged, Name: guest.NameOn(base.Server.ID), Contest: earlier.Base()}
		}
	}
	return people.Invite(u, guest, host, base)
}

// offeredRematch finds a rematch of a result to which one player has invited another, or returns zero.
func (ref *Referee) offeredRematch(u *txn.Update, of *store.Result, from, to *store.Player) (store.ID, error) {
	if of == nil {
		return 0, nil
	}
	open, err := ref.awaitingAnswer(&u.Reader, from.Open, to.No)
	for _, contest := range open {
		if m, ok := contest.(*Match); ok && m.RematchOf == of.ID {
			return m.ID, nil
		}
	}
	return 0, err
}

// awaitingAnswer returns those of some contests that still await an invited player's answer.
func (ref *Referee) awaitingAnswer(r *txn.Reader, ids []store.ID, invited store.PlayerNo) (open []Contest, err error) {
	for _, id := range ids {
		contest, err := ref.Find(r, id)
		if err != nil {
			return nil, err
		}
		if contest != nil && contest.Base().Phase == store.Gathering && slices.Contains(contest.Participants(), Participant{Player: invited}) {
			open = append(open, contest)
		}
	}
	return open, nil
}

// Invitation returns the newest contest that awaits the actor's answer, with its players named.
func (ref *Referee) Invitation(r *txn.Reader, actor people.Actor) (Contest, error) {
	player, err := people.Account(r, actor.User)
	if player == nil {
		return nil, cmp.Or[error](err, refusal.NoInvitation)
	}
	open, err := ref.awaitingAnswer(r, player.Listed, player.No)
	if len(open) == 0 {
		return nil, cmp.Or[error](err, refusal.NoInvitation)
	}
	newest := open[len(open)-1]
	return newest, r.LoadNames(newest.Players()...)
}
