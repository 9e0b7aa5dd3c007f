package commands

import (
	"cmp"

	"handplay/bot/request"
	"handplay/bot/scheduler"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// eraseMemberText takes members' text off all that is open on a server. No record lists its matches, so a job looks for those.
func eraseMemberText(req *request.Request, a servers.Admin) error {
	_, err := scheduler.AddJob(a.Update, store.ErasePenaltiesJob, a.Record.Key, a.Now, store.PlayerNo(0))
	return cmp.Or(err, req.Tournaments.EraseMemberText(a.Update, a.Record))
}

// ErasePenalties is the job that erases members' penalties from the matches of a batch of a server's players, and leaves the rest to another.
func ErasePenalties(svc *request.Services, job *store.Job, after *store.PlayerNo) (store.Time, error) {
	var members []store.PlayerNo
	signed, err := txn.Read(svc.DB, func(r *txn.Reader) (_ []store.ID, err error) {
		if members, err = r.Store.Members(job.Server, *after, txn.Batch); err != nil {
			return nil, err
		}
		return withPenalties(r, job.Server, members)
	})
	if err != nil || len(members) == 0 {
		return 0, err
	}
	leased, err := svc.Outbox.Commit(func(u *txn.Update) error {
		for _, id := range signed {
			if err := erasePenalty(svc, u, id); err != nil {
				return err
			}
		}
		_, err := scheduler.AddJob(u, store.ErasePenaltiesJob, job.Server, u.Now, members[len(members)-1])
		return err
	})
	svc.Outbox.Deliver(leased)
	return 0, err
}

// withPenalties lists some players' matches on a server that have a member's penalty.
func withPenalties(r *txn.Reader, server store.ServerKey, members []store.PlayerNo) (signed []store.ID, _ error) {
	players, err := r.Store.Players(members...)
	for _, player := range txn.Without(players, nil) {
		for _, id := range player.Open {
			m, err := r.Store.Match(id)
			if err != nil {
				return nil, err
			}
			if m != nil && m.Server == server && m.Terms.Author != 0 {
				txn.Include(&signed, id)
			}
		}
	}
	return signed, err
}

func erasePenalty(svc *request.Services, u *txn.Update, id store.ID) error {
	m, err := svc.Referee.Find(&u.Reader, id)
	if m == nil {
		return err
	}
	m.Base().TouchBoard()
	u.Save(m)
	return svc.Referee.FilterPenalty(u, m.Base())
}
