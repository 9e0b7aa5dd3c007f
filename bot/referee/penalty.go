package referee

import (
	"cmp"

	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/store"
)

// signPenalty notes who wrote a member's penalty. Where none may be shown, it refuses a new one.
func (ref *Referee) signPenalty(u *records.Update, v *store.Venue, host store.PlayerNo, rematch *store.Result) error {
	if !v.Terms.HostsPenalty || v.Terms.Penalty == "" {
		return nil
	}
	if rematch != nil {
		v.Terms.Author = cmp.Or(rematch.Terms.Author, host)
		return nil
	}
	v.Terms.Author = host
	if err := ref.ScreenPenalty(u, v); err != nil || v.Terms.Penalty != "" {
		return err
	}
	return refusal.NoMemberText
}

// ScreenPenalty names the author of a member's penalty. It drops one that the server does not show, or whose author has been forgotten.
func (ref *Referee) ScreenPenalty(u *records.Update, v *store.Venue) error {
	if v.Terms.Author == 0 {
		return nil
	}
	server, err := u.Server(v.Server)
	if err := cmp.Or(err, u.Name(v.Terms.Author)); err != nil {
		return err
	}
	if !ref.Defaults.On(server, nil).ShowsMemberText() || u.Roster[v.Terms.Author] == nil {
		v.Terms.Penalty, v.Terms.Author = "", 0
	}
	return nil
}
