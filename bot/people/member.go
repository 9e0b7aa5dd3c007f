package people

import (
	"cmp"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// Member is someone whom a server knows, even if they have since been forgotten.
type Member struct {
	Name string
	// Numbers holds every number that they have had, the latest last.
	Numbers []store.PlayerNo
	// Tombstone is the key of their tombstone, if they have left one.
	Tombstone *store.TombstoneKey
}

// No is the member's latest number.
func (m Member) No() store.PlayerNo { return m.Numbers[len(m.Numbers)-1] }

// FindMember refuses a user whom the server does not know.
func FindMember(r *txn.Reader, user chat.User, server store.ServerID) (Member, error) {
	player, err := Account(r, user)
	if err != nil {
		return Member{}, err
	}
	tombstone, err := tombstoneOf(r, store.UserID(user.ID))
	member, known := memberOf(player, tombstone, server)
	if member.Name = cmp.Or(NameOf(user), member.Name); !known {
		return member, cmp.Or(err, refusal.NoRecord.About(member.Name))
	}
	return member, err
}

// MemberByNumber finds a Member again from their latest number and any tombstone, as a button carries them.
func MemberByNumber(u *txn.Update, number store.PlayerNo, key *store.TombstoneKey, server store.ServerID) (Member, error) {
	var tombstone *store.Tombstone
	var err error
	if key != nil {
		if tombstone, err = u.Tx.Tombstone(*key); err != nil {
			return Member{}, err
		}
	}
	if tombstone != nil {
		number = tombstone.Current
	}
	player, err := u.Player(number)
	member, known := memberOf(player, tombstone, server)
	if !known || player != nil && player.Platform != u.Platform {
		return Member{}, cmp.Or[error](err, refusal.UnknownButton)
	}
	return member, err
}

func memberOf(player *store.Player, tombstone *store.Tombstone, server store.ServerID) (member Member, known bool) {
	if tombstone != nil {
		member.Numbers, member.Tombstone = tombstone.Numbers, &tombstone.Key
		known = slices.Contains(tombstone.Servers, server)
	}
	if player != nil {
		member.Numbers, member.Name = append(member.Numbers, player.No), player.NameOn(server)
		known = known || slices.Contains(player.Servers, server)
	}
	return member, known
}
