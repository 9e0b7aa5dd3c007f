package match

import (
	"cmp"
	"slices"

	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

// LobbyAction is something that the actor does to a challenge or lobby.
type LobbyAction func(u *txn.Update, actor people.Actor, contest Contest) error

// InLobby applies an action to a challenge or lobby that is still open.
func InLobby(u *txn.Update, actor people.Actor, contest Contest, action LobbyAction) error {
	v := contest.Base()
	switch v.Phase {
	case store.Playing:
		return refusal.AlreadyStarted
	case store.Over:
		return refusal.AlreadyOver
	case store.Gathering:
	}
	v.TouchBoard()
	v.Interrupted = false
	if err := action(u, actor, contest); err != nil {
		return err
	}
	if m, ok := contest.(*Match); ok {
		m.sparePing(actor)
	}
	return u.LoadNames(contest.NamedPlayers()...)
}

// ParticipantOf returns the actor's place on a guest list whose players have been named, if they have one.
func ParticipantOf(roster txn.Roster, actor people.Actor, contest Contest) (Participant, bool) {
	for _, participant := range contest.Participants() {
		if actor.Among(roster, participant.Player) != 0 {
			return participant, true
		}
	}
	return Participant{}, false
}

// CheckHost refuses anyone but whoever opened the contest.
func CheckHost(roster txn.Roster, actor people.Actor, contest Contest) error {
	if actor.Among(roster, contest.Host()) == 0 {
		return refusal.HostOnly
	}
	return nil
}

// Accept takes up an invitation.
func Accept(u *txn.Update, actor people.Actor, contest Contest) error {
	me, invited := ParticipantOf(u.Roster, actor, contest)
	switch {
	case !invited:
		return refusal.NotInvited
	case me.In:
		return refusal.AlreadyIn
	}
	if err := accept(u, actor, contest, me.Player); err != nil {
		return err
	}
	return startIfReady(u, contest)
}

func accept(u *txn.Update, actor people.Actor, contest Contest, guest store.PlayerNo) error {
	// Starting needs them all, and the store prefers them read together.
	if _, err := u.Players(contest.Players()...); err != nil {
		return err
	}
	players, err := u.Players(guest, contest.Host())
	if err != nil || slices.Contains(players, nil) {
		return cmp.Or[error](err, refusal.NotInvited)
	}
	people.ClearInvitations(u, players[0], players[1])
	people.NoteMissingRoles(u, players[0], actor.User, actor.Server.ID)
	return admit(u, contest, players[0])
}

func admit(u *txn.Update, contest Contest, player *store.Player) error {
	if err := people.CheckPlayer(u, contest.Base().Server, player); err != nil {
		return err
	}
	return contest.AddPlayer(u, player)
}

// Decline turns an invitation down.
func Decline(u *txn.Update, actor people.Actor, contest Contest) error {
	me, invited := ParticipantOf(u.Roster, actor, contest)
	if !invited {
		return refusal.NotInvited
	}
	return stepOut(u, contest, me.Player)
}

// Join takes a free place in a lobby.
func Join(u *txn.Update, actor people.Actor, contest Contest) error {
	if err := Enter(u, actor, contest); err != nil {
		return err
	}
	if err := startIfReady(u, contest); err != nil {
		return err
	}
	if m, ok := contest.(*Match); ok {
		m.tellHostOfJoin(u.Now)
	}
	return nil
}

// Enter admits an actor who is welcome, and starts nothing.
func Enter(u *txn.Update, actor people.Actor, contest Contest) error {
	if contest.Base().Server != actor.Server {
		return refusal.JoinOnBoard
	}
	players, err := people.Enrol(u, actor)
	if err != nil {
		return err
	}
	host, err := u.Player(contest.Host())
	if err != nil {
		return err
	}
	me, listed := ParticipantOf(u.Roster, actor, contest)
	_, isMatch := contest.(*Match)
	_, most := contest.Size()
	switch {
	case me.In:
		return refusal.AlreadyIn
	case listed:
	case isMatch && !contest.Base().Lobby:
		return refusal.NotInvited
	case len(contest.Participants()) >= most:
		return refusal.Full
	case host != nil && people.Blocks(host, players[0]):
		return refusal.CannotJoin
	}
	return admit(u, contest, players[0])
}

// Leave gives up a place in a lobby.
func Leave(u *txn.Update, actor people.Actor, contest Contest) error {
	me, listed := ParticipantOf(u.Roster, actor, contest)
	if !listed {
		return refusal.NotIn
	}
	if err := people.DeduplicateAs(u, actor, me.Player); err != nil {
		return err
	}
	return stepOut(u, contest, me.Player)
}

// Cancel lets the host call it off.
func Cancel(u *txn.Update, actor people.Actor, contest Contest) error {
	if err := CheckHost(u.Roster, actor, contest); err != nil {
		return err
	}
	return contest.CallOff(u, store.Cancelled)
}

// Start lets the host begin with those who are in.
func Start(u *txn.Update, actor people.Actor, contest Contest) error {
	if err := CheckHost(u.Roster, actor, contest); err != nil {
		return err
	}
	if m, deciding := Deciding(contest); deciding && !m.HasPicked(m.Host()) {
		return refusal.PickFirst
	}
	least, _ := contest.Size()
	if in, _ := countIn(contest); in < least {
		return &refusal.Refusal{Code: refusal.TooFewPlayers, Limit: least, Count: in}
	}
	return contest.Begin(u)
}

// AddComputer lets the host fill a place in a match's lobby.
func AddComputer(u *txn.Update, actor people.Actor, contest Contest) error {
	m, ok := contest.(*Match)
	if !ok || !m.Lobby || m.Decides {
		return refusal.UnknownButton
	}
	if err := CheckHost(u.Roster, actor, m); err != nil {
		return err
	}
	if err := people.DeduplicateAs(u, actor, m.Host()); err != nil {
		return err
	}
	if err := m.seatComputer(games.Normal); err != nil {
		return err
	}
	return startIfReady(u, m)
}

func countIn(contest Contest) (in, awaited int) {
	for _, participant := range contest.Participants() {
		if participant.In {
			in++
		} else {
			awaited++
		}
	}
	return in, awaited
}

// startIfReady begins once every invitation is answered, or a lobby is full.
func startIfReady(u *txn.Update, contest Contest) error {
	v := contest.Base()
	least, most := contest.Size()
	in, awaited := countIn(contest)
	switch m, deciding := Deciding(contest); {
	case deciding && !m.readyToThrow(), contest.Scheduled():
		return nil
	case deciding, in == most, !v.Lobby && awaited == 0 && in >= least:
		return contest.Begin(u)
	case v.Lobby || awaited > 0:
		if m, ok := contest.(*Match); ok {
			_, err := m.checkPairLimit(u)
			return err
		}
		return nil
	case in == 1:
		return contest.CallOff(u, store.Declined)
	}
	// Too few accepted for an event, so it waits for others.
	v.Lobby = true
	return nil
}

// stepOut takes a guest out of a challenge or lobby that is still open. An event's host stays its host.
func stepOut(u *txn.Update, contest Contest, player store.PlayerNo) error {
	switch _, isMatch := contest.(*Match); {
	case player == contest.Host() && (isMatch || !contest.Base().Lobby):
		return refusal.HostCannotGo
	case !contest.Base().Lobby && len(contest.Participants()) == 2:
		return contest.CallOff(u, store.Declined)
	}
	if err := contest.RemovePlayer(u, player); err != nil {
		return err
	}
	return startIfReady(u, contest)
}
