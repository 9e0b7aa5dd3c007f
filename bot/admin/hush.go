package admin

import (
	"cmp"

	"handplay/bot/call"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/bot/servers"
	"handplay/store"
)

// hush takes members' text off all that is open on a server. No record lists its matches, so a job looks for those.
func hush(c *call.Call, a servers.Admin) error {
	_, err := jobs.Add(a.Update, store.HushJob, a.Home.Key, a.Now, store.PlayerNo(0))
	return cmp.Or(err, c.Events.Hush(a.Update, a.Home))
}

// HushMatches is the job that erases members' penalties from the matches of a batch of a server's players, and leaves the rest to another.
func HushMatches(d *call.Desk, job *store.Job, after *store.PlayerNo) (store.Time, error) {
	var members []store.PlayerNo
	signed, err := records.Read(d.Book, func(r *records.Reader) (_ []store.ID, err error) {
		if members, err = r.Store.Members(job.Server, *after, records.Batch); err != nil {
			return nil, err
		}
		return withPenalties(r, job.Server, members)
	})
	if err != nil || len(members) == 0 {
		return 0, err
	}
	claims, err := d.Courier.Commit(func(u *records.Update) error {
		for _, id := range signed {
			if err := hushMatch(d, u, id); err != nil {
				return err
			}
		}
		_, err := jobs.Add(u, store.HushJob, job.Server, u.Now, members[len(members)-1])
		return err
	})
	d.Courier.Deliver(claims)
	return 0, err
}

// withPenalties lists some players' matches on a server that have a member's penalty.
func withPenalties(r *records.Reader, server store.ServerKey, members []store.PlayerNo) (signed []store.ID, _ error) {
	players, err := r.Store.Players(members...)
	for _, player := range records.Without(players, nil) {
		for _, id := range player.Open {
			m, err := r.Store.Match(id)
			if err != nil {
				return nil, err
			}
			if m != nil && m.Server == server && m.Terms.Author != 0 {
				records.Include(&signed, id)
			}
		}
	}
	return signed, err
}

func hushMatch(d *call.Desk, u *records.Update, id store.ID) error {
	m, err := d.Referee.Find(&u.Reader, id)
	if m == nil {
		return err
	}
	m.Place().TouchBoard()
	u.Save(m)
	return d.Referee.ScreenPenalty(u, m.Place())
}
