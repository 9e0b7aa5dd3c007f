package announce

import (
	"errors"

	"handplay/bot/outbox"

	"handplay/bot/txn"
	"handplay/store"
)

// load reads a job's server, and names some players.
func (c Calendar) load(job *store.Job, players ...store.PlayerNo) (server *store.Server, roster txn.Roster, err error) {
	roster, err = txn.Read(c.DB, func(r *txn.Reader) (_ txn.Roster, err error) {
		server, err = r.Store.Server(job.Server)
		return r.Roster, errors.Join(err, r.LoadNames(players...))
	})
	return server, roster, err
}

// attempts is how often a post must be refused for that to be believed. Discord bans an address for too many refusals.
func attempts(lastWasRefused bool) int {
	if lastWasRefused {
		return 1
	}
	return outbox.PermanentErrorAttempts
}

// report tells the admin of the first in a row of a recurring job's posts to be refused.
func report(u *txn.Update, server *store.Server, r recurring, channel store.ChannelID, refused bool) error {
	state := r.state(server)
	destination, told := DestinationOf(server, state), state.Told
	if state.Job == 0 || destination.Channel != channel {
		return nil
	}
	if state.Told = refused; !refused || told {
		return nil
	}
	return AddNotice(u, server.Key, r.kind, destination)
}
