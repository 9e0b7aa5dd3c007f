package people

import (
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"time"

	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/store"
)

const (
	// TraceLife is how long a trace is kept when no sanction names it.
	TraceLife = 30 * 24 * time.Hour
	// recheckEvery is how often a trace that is kept for a sanction is looked at again.
	recheckEvery = 24 * time.Hour
)

func traceKey(secret []byte, platform store.Platform, user store.UserID) store.TraceKey {
	hash := hmac.New(sha256.New, secret)
	hash.Write([]byte(string(platform) + "\x00" + string(user)))
	return store.TraceKey(hash.Sum(nil))
}

// traceOf returns the trace that a user has left, or nil.
func traceOf(r *records.Reader, user store.UserID) (*store.Trace, error) {
	secret, err := r.Secret()
	if secret == nil {
		return nil, err
	}
	return r.Store.Trace(traceKey(secret, r.Platform, user))
}

func leaveTrace(u *records.Update, player *store.Player) error {
	secret, err := u.MakeSecret()
	if err != nil {
		return err
	}
	key := traceKey(secret, u.Platform, player.User)
	trace, err := u.Tx.Trace(key)
	if trace == nil && err == nil {
		trace = &store.Trace{Key: key}
		_, err = jobs.Add(u, store.TraceJob, store.ServerKey{Platform: u.Platform}, u.Now.Add(TraceLife), key)
	}
	if err != nil {
		return err
	}
	for _, server := range player.Servers {
		records.Include(&trace.Servers, server)
	}
	// A number that nothing refers to is left out, or forgetting over and over would swell the trace.
	// An event that they were listed for may have dropped them.
	matters, err := leftAMark(u, trace.Servers, player.No)
	if matters || len(player.Open)+len(player.Listed) > 0 || len(trace.Numbers) == 0 {
		trace.Numbers = append(trace.Numbers, player.No)
	}
	trace.Heir, trace.Until = 0, u.Now.Add(TraceLife)
	u.Changes.Traces = append(u.Changes.Traces, trace)
	return err
}

func leftAMark(u *records.Update, servers []store.ServerID, number store.PlayerNo) (bool, error) {
	for _, id := range servers {
		if results, err := u.Tx.ResultsOf(store.ServerKey{Platform: u.Platform, ID: id}, number, 0, 1); err != nil || len(results) > 0 {
			return true, err
		}
	}
	return sanctioned(u, servers, number)
}

// sanctioned reports whether a block, a removal or a ban names any of the numbers.
func sanctioned(u *records.Update, servers []store.ServerID, numbers ...store.PlayerNo) (bool, error) {
	for _, id := range servers {
		server, err := u.Server(store.ServerKey{Platform: u.Platform, ID: id})
		if err != nil || server != nil && namesAny(slices.Concat(server.Unlisted, server.Banned), numbers) {
			return true, err
		}
	}
	return u.Tx.IsBlocked(numbers...)
}

// inherit ties a new record to any trace that its person left, and moves their removals and bans to it.
func inherit(u *records.Update, player *store.Player) error {
	// With a secret in hand, no later newcomer waits on its record.
	if _, err := u.MakeSecret(); err != nil {
		return err
	}
	trace, err := traceOf(&u.Reader, player.User)
	if trace == nil {
		return err
	}
	player.Former, trace.Heir = trace.Numbers, player.No
	u.Changes.Traces = append(u.Changes.Traces, trace)
	for _, id := range trace.Servers {
		server, err := u.LockServer(store.ServerKey{Platform: u.Platform, ID: id})
		if err != nil {
			return err
		}
		if server == nil {
			continue
		}
		for _, list := range []*[]store.PlayerNo{&server.Unlisted, &server.Banned} {
			if namesAny(*list, trace.Numbers) {
				*list = append(records.Without(*list, trace.Numbers...), player.No)
				Tie(u, player, id)
				u.SaveServer(server)
			}
		}
	}
	return nil
}

// ExpireTrace is the job that erases a trace, once its time is up and no sanction names it.
func ExpireTrace(book *records.Book) jobs.Handler {
	return jobs.With(func(_ *store.Job, key *store.TraceKey) (again store.Time, err error) {
		err = book.Update(func(u *records.Update) (err error) {
			again, err = expire(u, *key)
			return err
		})
		return again, err
	})
}

func expire(u *records.Update, key store.TraceKey) (again store.Time, err error) {
	trace, err := u.Tx.Trace(key)
	switch {
	case trace == nil:
		return 0, err
	case u.Now < trace.Until:
		return trace.Until, nil
	}
	heir, err := u.Player(trace.Heir)
	if err != nil {
		return 0, err
	}
	if named, err := sanctioned(u, trace.Servers, trace.Numbers...); named || err != nil {
		return u.Now.Add(recheckEvery), err
	}
	if heir != nil {
		heir.Former = nil
		u.SavePlayer(heir)
	}
	u.Changes.DropTraces = append(u.Changes.DropTraces, key)
	return 0, nil
}
