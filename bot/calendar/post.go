package calendar

import (
	"errors"

	"handplay/bot/delivery"
	"handplay/bot/notice"
	"handplay/bot/records"
	"handplay/store"
)

// look reads a job's server, and names some players.
func (c Calendar) look(job *store.Job, players ...store.PlayerNo) (server *store.Server, roster records.Roster, err error) {
	roster, err = records.Read(c.Book, func(r *records.Reader) (_ records.Roster, err error) {
		server, err = r.Store.Server(job.Server)
		return r.Roster, errors.Join(err, r.Name(players...))
	})
	return server, roster, err
}

// attempts is how often a post must be refused for that to be believed. Discord bans an address for too many refusals.
func attempts(lastWasRefused bool) int {
	if lastWasRefused {
		return 1
	}
	return delivery.BarrierAttempts
}

// report tells the admin of the first in a row of a routine's posts to be refused.
func report(u *records.Update, server *store.Server, r routine, channel store.ChannelID, refused bool) error {
	state := r.state(server)
	outlet, told := Outlet(server, state), state.Told
	if state.Job == 0 || outlet.Channel != channel {
		return nil
	}
	if state.Told = refused; !refused || told {
		return nil
	}
	return notice.Add(u, server.Key, r.kind, outlet)
}
