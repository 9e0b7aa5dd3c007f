package people

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// Numbers returns every number that a user has had, as far as their record and any tombstone tell.
func Numbers(r *txn.Reader, user chat.User) ([]store.PlayerNo, error) {
	player, err := Account(r, user)
	switch {
	case err != nil:
		return nil, err
	case player != nil:
		return player.Numbers(), nil
	}
	tombstone, err := tombstoneOf(r, store.UserID(user.ID))
	if tombstone == nil {
		return nil, err
	}
	return tombstone.Numbers, nil
}

// IsBanned reports whether a server, which may be nil, has banned the person who has had these numbers.
func IsBanned(server *store.Server, numbers ...store.PlayerNo) bool {
	return server != nil && namesAny(server.Banned, numbers)
}

// CheckBan refuses a user whom a server has banned, even if they have since been forgotten.
func CheckBan(r *txn.Reader, key store.ServerKey, user chat.User) error {
	server, err := r.Store.Server(key)
	if server == nil || len(server.Banned) == 0 {
		return err
	}
	numbers, err := Numbers(r, user)
	if IsBanned(server, numbers...) {
		return refusal.YouAreBanned
	}
	return err
}

// CheckPlayer is CheckBan in an update that has the player's record at hand.
func CheckPlayer(u *txn.Update, key store.ServerKey, player *store.Player) error {
	server, err := u.Server(key)
	if IsBanned(server, player.Numbers()...) {
		return refusal.YouAreBanned
	}
	return err
}

// IsModerator reports whether an admin has named a user. Being forgotten ends that.
func IsModerator(r *txn.Reader, key store.ServerKey, user chat.User) (bool, error) {
	server, err := r.Store.Server(key)
	if server == nil || len(server.Moderators) == 0 {
		return false, err
	}
	number, err := Number(r, user)
	return slices.Contains(server.Moderators, number), err
}

func namesAny(list, numbers []store.PlayerNo) bool {
	return slices.ContainsFunc(numbers, func(number store.PlayerNo) bool { return slices.Contains(list, number) })
}
