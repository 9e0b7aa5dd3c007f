package match

import (
	"cmp"

	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// signPenalty notes who wrote a member's penalty. Where none may be shown, it refuses a new one.
func (ref *Referee) signPenalty(u *txn.Update, v *store.Contest, host store.PlayerNo, rematch *store.Result) error {
	if !v.Terms.HostsPenalty || v.Terms.Penalty == "" {
		return nil
	}
	if rematch != nil {
		v.Terms.Author = cmp.Or(rematch.Terms.Author, host)
		return nil
	}
	v.Terms.Author = host
	if err := ref.FilterPenalty(u, v); err != nil || v.Terms.Penalty != "" {
		return err
	}
	return refusal.NoMemberText
}

// FilterPenalty names the author of a member's penalty. It drops one that the server does not show, or whose author has been forgotten.
func (ref *Referee) FilterPenalty(u *txn.Update, v *store.Contest) error {
	if v.Terms.Author == 0 {
		return nil
	}
	server, err := u.Server(v.Server)
	if err := cmp.Or(err, u.LoadNames(v.Terms.Author)); err != nil {
		return err
	}
	if !ref.Defaults.On(server, nil).ShowsMemberText() || u.Roster[v.Terms.Author] == nil {
		v.Terms.Penalty, v.Terms.Author = "", 0
	}
	return nil
}
