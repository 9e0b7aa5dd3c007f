package people

import (
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"time"

	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// TombstoneLife is how long a tombstone is kept when no sanction names it.
	TombstoneLife = 30 * 24 * time.Hour
	// recheckEvery is how often a tombstone that is kept for a sanction is looked at again.
	recheckEvery = 24 * time.Hour
)

func tombstoneKey(secret []byte, platform store.Platform, user store.UserID) store.TombstoneKey {
	hash := hmac.New(sha256.New, secret)
	hash.Write([]byte(string(platform) + "\x00" + string(user)))
	return store.TombstoneKey(hash.Sum(nil))
}

// tombstoneOf returns the tombstone that a user has left, or nil.
func tombstoneOf(r *txn.Reader, user store.UserID) (*store.Tombstone, error) {
	secret, err := r.Secret()
	if secret == nil {
		return nil, err
	}
	return r.Store.Tombstone(tombstoneKey(secret, r.Platform, user))
}

func leaveTombstone(u *txn.Update, player *store.Player) error {
	secret, err := u.MakeSecret()
	if err != nil {
		return err
	}
	key := tombstoneKey(secret, u.Platform, player.User)
	tombstone, err := u.Tx.Tombstone(key)
	if tombstone == nil && err == nil {
		tombstone = &store.Tombstone{Key: key}
		_, err = scheduler.AddJob(u, store.TombstoneJob, store.ServerKey{Platform: u.Platform}, u.Now.Add(TombstoneLife), key)
	}
	if err != nil {
		return err
	}
	for _, server := range player.Servers {
		txn.Include(&tombstone.Servers, server)
	}
	// A number that nothing refers to is left out, or forgetting over and over would swell the tombstone.
	// An event that they were listed for may have dropped them.
	matters, err := leftAMark(u, tombstone.Servers, player.No)
	if matters || len(player.Open)+len(player.Listed) > 0 || len(tombstone.Numbers) == 0 {
		tombstone.Numbers = append(tombstone.Numbers, player.No)
	}
	tombstone.Current, tombstone.Until = 0, u.Now.Add(TombstoneLife)
	u.Changes.Tombstones = append(u.Changes.Tombstones, tombstone)
	return err
}

func leftAMark(u *txn.Update, servers []store.ServerID, number store.PlayerNo) (bool, error) {
	for _, id := range servers {
		if results, err := u.Tx.ResultsOf(store.ServerKey{Platform: u.Platform, ID: id}, number, 0, 1); err != nil || len(results) > 0 {
			return true, err
		}
	}
	return sanctioned(u, servers, number)
}

// sanctioned reports whether a block, a removal or a ban names any of the numbers.
func sanctioned(u *txn.Update, servers []store.ServerID, numbers ...store.PlayerNo) (bool, error) {
	for _, id := range servers {
		server, err := u.Server(store.ServerKey{Platform: u.Platform, ID: id})
		if err != nil || server != nil && namesAny(slices.Concat(server.Unlisted, server.Banned), numbers) {
			return true, err
		}
	}
	return u.Tx.IsBlocked(numbers...)
}

// inherit ties a new record to any tombstone that its person left, and moves their removals and bans to it.
func inherit(u *txn.Update, player *store.Player) error {
	// With a secret in hand, no later newcomer waits on its record.
	if _, err := u.MakeSecret(); err != nil {
		return err
	}
	tombstone, err := tombstoneOf(&u.Reader, player.User)
	if tombstone == nil {
		return err
	}
	player.Former, tombstone.Current = tombstone.Numbers, player.No
	u.Changes.Tombstones = append(u.Changes.Tombstones, tombstone)
	for _, id := range tombstone.Servers {
		server, err := u.LockServer(store.ServerKey{Platform: u.Platform, ID: id})
		if err != nil {
			return err
		}
		if server == nil {
			continue
		}
		for _, list := range []*[]store.PlayerNo{&server.Unlisted, &server.Banned} {
			if namesAny(*list, tombstone.Numbers) {
				*list = append(txn.Without(*list, tombstone.Numbers...), player.No)
				AddServer(u, player, id)
				u.SaveServer(server)
			}
		}
		for i, sanction := range server.Sanctions {
			if slices.Contains(tombstone.Numbers, sanction.Player) {
				server.Sanctions[i].Player = player.No
			}
			if slices.Contains(tombstone.Numbers, sanction.Moderator) {
				server.Sanctions[i].Moderator = player.No
				u.SaveServer(server)
			}
		}
	}
	return nil
}

// ExpireTombstone is the job that erases a tombstone, once its time is up and no sanction names it.
func ExpireTombstone(db *txn.DB) scheduler.Handler {
	return scheduler.WithData(func(_ *store.Job, key *store.TombstoneKey) (again store.Time, err error) {
		err = db.Update(func(u *txn.Update) (err error) {
			again, err = expire(u, *key)
			return err
		})
		return again, err
	})
}

func expire(u *txn.Update, key store.TombstoneKey) (again store.Time, err error) {
	tombstone, err := u.Tx.Tombstone(key)
	switch {
	case tombstone == nil:
		return 0, err
	case u.Now < tombstone.Until:
		return tombstone.Until, nil
	}
	heir, err := u.Player(tombstone.Current)
	if err != nil {
		return 0, err
	}
	if named, err := sanctioned(u, tombstone.Servers, tombstone.Numbers...); named || err != nil {
		return u.Now.Add(recheckEvery), err
	}
	if heir != nil {
		heir.Former = nil
		u.SavePlayer(heir)
	}
	u.Changes.DropTombstones = append(u.Changes.DropTombstones, key)
	return 0, nil
}
