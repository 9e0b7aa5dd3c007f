package people

import (
	"slices"
	"time"

	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	maxBlocked = 200
	// closedFor is how long a closed DM is not tried again, unless its player asks.
	closedFor = 30 * 24 * time.Hour
	// One person may send another maxUnanswered invitations in any coolingOff, until one is accepted.
	maxUnanswered = 3
	coolingOff    = 30 * time.Minute
	// These bound what strangers can add to a player's record by inviting them.
	invitationsRemembered = 60
	listingsRemembered    = 20
)

// WantsDM reports whether a player should get a DM to pick in. DMs go to those who use them.
func WantsDM(player *store.Player, now store.Time) bool {
	return TakesDMs(player, now) && !player.PlaysOnBoard
}

// TakesDMs reports whether a player's DMs are neither switched off nor known to be closed.
func TakesDMs(player *store.Player, now store.Time) bool {
	return !player.DMsOff && (player.DMsClosed == 0 || now.Sub(player.DMsClosed) > closedFor)
}

// DMsPaused reports whether the bot has stopped a player's DMs by itself.
func DMsPaused(player *store.Player) bool { return player.PlaysOnBoard || player.DMsClosed != 0 }

// ResumeDMs undoes what makes a player Shy.
func ResumeDMs(u *txn.Update, player *store.Player) {
	player.PlaysOnBoard, player.DMsClosed = false, 0
	u.SavePlayer(player)
}

// Block keeps another player from challenging this one, or joining their lobbies.
func Block(player, other *store.Player) error {
	Unblock(player, other)
	if len(player.Blocked) >= maxBlocked {
		return refusal.TooManyBlocked.Past(maxBlocked)
	}
	player.Blocked = append(player.Blocked, other.No)
	return nil
}

// Unblock undoes Block.
func Unblock(player, other *store.Player) {
	player.Blocked = txn.Without(player.Blocked, other.Numbers()...)
}

// Blocks reports whether a player has blocked another, even before that one was forgotten.
func Blocks(player, other *store.Player) bool {
	return slices.ContainsFunc(other.Numbers(), func(number store.PlayerNo) bool { return slices.Contains(player.Blocked, number) })
}

// CheckWilling refuses a challenge to someone who does not want it. A block reads as challenges off, and so stays private.
func CheckWilling(guest, host *store.Player, server store.ServerID) error {
	if guest.ChallengesOff || Blocks(guest, host) {
		return refusal.NotTakingChallenges.About(guest.NameOn(server))
	}
	return nil
}

// Invite notes an invitation, and refuses one too many from a host whom the guest has not taken up.
func Invite(u *txn.Update, guest, host *store.Player, to *store.Contest) error {
	guest.Unanswered = slices.DeleteFunc(guest.Unanswered, func(old store.Invitation) bool { return u.Now.Sub(old.At) >= coolingOff })
	var sent []store.Time
	for _, earlier := range guest.Unanswered {
		if earlier.From == host.FirstNo() {
			sent = append(sent, earlier.At)
		}
	}
	if len(sent) >= maxUnanswered {
		return &refusal.Refusal{Code: refusal.CoolingOff, Name: guest.NameOn(to.Server.ID), Until: sent[0].Add(coolingOff)}
	}
	guest.Unanswered = append(newest(guest.Unanswered, invitationsRemembered-1), store.Invitation{From: host.FirstNo(), At: u.Now})
	NoteContest(u, guest, to.ID)
	return nil
}

// ClearInvitations notes that a guest has taken a host up, who may then invite them again.
func ClearInvitations(u *txn.Update, guest, host *store.Player) {
	guest.Unanswered = slices.DeleteFunc(guest.Unanswered, func(sent store.Invitation) bool { return sent.From == host.FirstNo() })
	u.SavePlayer(guest)
}

// NoteContest notes that a challenge or an event names a player, so that forgetting them can reach it.
func NoteContest(u *txn.Update, player *store.Player, id store.ID) {
	player.Listed = newest(player.Listed, listingsRemembered-1)
	txn.Include(&player.Listed, id)
	u.SavePlayer(player)
}

func newest[T any](list []T, most int) []T { return list[max(0, len(list)-most):] }
