package people

import (
	"cmp"
	"slices"

	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/store"
)

// Member is someone whom a server knows, even if they have since been forgotten.
type Member struct {
	Name string
	// Numbers holds every number that they have had, the latest last.
	Numbers []store.PlayerNo
	// Trace is the key of their trace, if they have left one.
	Trace *store.TraceKey
}

// No is the member's latest number.
func (m Member) No() store.PlayerNo { return m.Numbers[len(m.Numbers)-1] }

// FindMember refuses a user whom the server does not know.
func FindMember(r *records.Reader, user chat.User, server store.ServerID) (Member, error) {
	player, err := Account(r, user)
	if err != nil {
		return Member{}, err
	}
	trace, err := traceOf(r, store.UserID(user.ID))
	member, known := memberOf(player, trace, server)
	if member.Name = cmp.Or(NameOf(user), member.Name); !known {
		return member, cmp.Or(err, refusal.NoRecord.About(member.Name))
	}
	return member, err
}

// MemberByNumber finds a Member again from their latest number and any trace, as a button carries them.
func MemberByNumber(u *records.Update, number store.PlayerNo, key *store.TraceKey, server store.ServerID) (Member, error) {
	var trace *store.Trace
	var err error
	if key != nil {
		if trace, err = u.Tx.Trace(*key); err != nil {
			return Member{}, err
		}
	}
	if trace != nil {
		number = trace.Heir
	}
	player, err := u.Player(number)
	member, known := memberOf(player, trace, server)
	if !known || player != nil && player.Platform != u.Platform {
		return Member{}, cmp.Or[error](err, refusal.UnknownButton)
	}
	return member, err
}

func memberOf(player *store.Player, trace *store.Trace, server store.ServerID) (member Member, known bool) {
	if trace != nil {
		member.Numbers, member.Trace = trace.Numbers, &trace.Key
		known = slices.Contains(trace.Servers, server)
	}
	if player != nil {
		member.Numbers, member.Name = append(member.Numbers, player.No), player.NameOn(server)
		known = known || slices.Contains(player.Servers, server)
	}
	return member, known
}
