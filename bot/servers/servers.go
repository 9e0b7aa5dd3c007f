// Package servers keeps each community's record: what its admins set and did,
// and the upkeep that it needs, down to its purge once the bot is removed.
package servers

import (
	"slices"
	"strconv"

	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	maxUnlisted = 1000
	logPageSize = 6
)

// Open returns a server's record, which it makes on first use. It is nil outside any server.
func Open(u *txn.Update, key store.ServerKey) (*store.Server, error) {
	if key.ID == "" {
		return nil, nil
	}
	server, err := u.Server(key)
	if server == nil && err == nil {
		server, err = u.LockServer(key)
	}
	switch {
	case err != nil:
		return nil, err
	case server == nil:
		server = &store.Server{Key: key, Due: u.Now.Add(checkEvery), Seasons: []store.Season{{Started: u.Now}}}
		u.AddServer(server)
	case server.Purging:
		return nil, refusal.Overloaded
	}
	return server, nil
}

// Admin is an update by an admin or a moderator, who has been checked, to their locked server.
type Admin struct {
	*txn.Update
	Record *store.Server
	// Named holds the records of those whom the admin named.
	Named []*store.Player
	// No is the admin's own number. Moderator is set when they are only a moderator.
	No        store.PlayerNo
	Moderator bool
	games     games.Catalog
}

// Administer locks the actor's server, and saves it with the update.
func Administer(u *txn.Update, catalog games.Catalog, actor people.Actor, named ...chat.User) (Admin, error) {
	players, err := people.Enrol(u, actor, named...)
	if err != nil {
		return Admin{}, err
	}
	if _, err := u.LockServer(actor.Server); err != nil {
		return Admin{}, err
	}
	server, err := Open(u, actor.Server)
	if err != nil {
		return Admin{}, err
	}
	u.SaveServer(server)
	return Admin{Update: u, Record: server, Named: players[1:], No: players[0].No, games: catalog}, nil
}

// Log records something that the admin did.
func (a Admin) Log(entry store.LogEntry) (err error) {
	entry.Server, entry.At, entry.Admin = a.Record.Key, a.Now, a.No
	entry.Seq, err = a.Tx.NewID()
	a.Changes.Log = append(a.Changes.Log, &entry)
	return err
}

// LogPage is some of what a server's admins did, newest first.
type LogPage struct {
	Entries []*store.LogEntry
	More    bool
}

// ReadLog reads the entries before one, or with zero the newest, and names everyone in them.
func ReadLog(r *txn.Reader, server store.ServerKey, before store.ID) (LogPage, error) {
	entries, err := r.Store.Log(server, before, logPageSize+1)
	if err != nil {
		return LogPage{}, err
	}
	page := LogPage{entries[:min(logPageSize, len(entries))], len(entries) > logPageSize}
	var named []store.PlayerNo
	for _, entry := range page.Entries {
		named = append(named, entry.Admin, entry.Player)
	}
	return page, r.LoadNames(named...)
}

// Remove takes a member off the leaderboards.
func (a Admin) Remove(member people.Member) error {
	switch {
	case slices.Contains(a.Record.Unlisted, member.No()):
		if !a.takeOver(store.DidRemove, member.Numbers...) {
			a.Discard()
		}
		return nil
	case len(a.Record.Unlisted) >= maxUnlisted:
		return refusal.ListFull.Past(maxUnlisted)
	}
	player, err := a.Player(member.No())
	if err != nil {
		return err
	}
	if player != nil {
		// They may be known here only by a tombstone, and their next one must lead here too.
		people.AddServer(a.Update, player, a.Record.Key.ID)
	}
	a.Record.Unlisted = append(txn.Without(a.Record.Unlisted, member.Numbers...), member.No())
	a.noteSanction(store.DidRemove, member.No())
	return a.relist(member.No(), store.DidRemove)
}

// PutBack undoes Remove.
func (a Admin) PutBack(player store.PlayerNo) error {
	if !slices.Contains(a.Record.Unlisted, player) {
		return refusal.UnknownButton
	}
	a.Record.Unlisted = txn.Without(a.Record.Unlisted, player)
	dropSanction(a.Record, store.DidRemove, player)
	return a.relist(player, store.DidRelist)
}

func (a Admin) relist(player store.PlayerNo, action store.LogAction) error {
	if err := standings.Relist(a.Update, a.games, a.Record, player); err != nil {
		return err
	}
	return a.Log(store.LogEntry{Action: action, Player: player})
}

// VoidPlayer strikes out a member's results up to the latest, and takes their titles.
func (a Admin) VoidPlayer(member people.Member, latest store.ID) error {
	player, err := a.Player(member.No())
	if err != nil {
		return err
	}
	if player != nil {
		people.DropTitles(a.Update, player, a.Record.Key.ID)
	}
	if slices.Contains(member.Numbers, a.Record.Champion) {
		a.Record.Champion = 0
	}
	a.Record.CoChampions = txn.Without(a.Record.CoChampions, member.Numbers...)
	standings.VoidPlayer(a.Update, a.Record, member.Numbers, latest)
	return a.Log(store.LogEntry{Action: store.DidVoidPlayer, Player: member.No()})
}

// EndSeason starts the next season, and returns the job that announces the podium.
func (a Admin) EndSeason(end store.SeasonEnd) (job store.ID, err error) {
	if job, err = standings.EndSeason(a.Update, a.games, a.Record, end); err != nil {
		return 0, err
	}
	return job, a.Log(store.LogEntry{Action: store.DidSeason, Value: strconv.Itoa(end.Season)})
}
