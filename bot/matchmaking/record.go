// Package matchmaking finds players for open lobbies. It offers a waiting lobby to the next
// person who wants that game, and chooses whom to ping among those who asked for it.
//
// Like package match, it works inside a store update, and words and sends nothing.
package matchmaking

import (
	"bytes"
	"slices"

	"handplay/bot/txn"
	"handplay/store"
)

// load returns a server's record, which is empty if it has none.
func load(r *txn.Reader, server store.ServerKey) (*store.Matchmaking, error) {
	saved, err := r.Store.Note(store.MatchmakingKey(server))
	if saved == nil {
		return &store.Matchmaking{}, err
	}
	return store.Decode[store.Matchmaking](saved)
}

// save writes a server's record. An update may do so only once.
func save(u *txn.Update, server store.ServerKey, record *store.Matchmaking) error {
	var saved bytes.Buffer
	if err := store.Encode(&saved, record); err != nil {
		return err
	}
	u.Changes.Notes = append(u.Changes.Notes, store.Note{Key: store.MatchmakingKey(server), Value: saved.Bytes()})
	return nil
}

// Forget ends every subscription of a player who has just been erased.
func Forget(u *txn.Update, player *store.Player) error {
	for _, id := range player.Servers {
		if err := UnsubscribeAll(u, store.ServerKey{Platform: u.Platform, ID: id}, player.No); err != nil {
			return err
		}
	}
	return nil
}

// PurgeHook erases the record of a server along with the server's own.
func PurgeHook(u *txn.Update) error {
	for _, server := range u.Changes.DropServers {
		u.Changes.Notes = append(u.Changes.Notes, store.Note{Key: store.MatchmakingKey(server)})
	}
	return nil
}

// where returns the items that meet a condition, and leaves the list as it is.
func where[T any](list []T, meets func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !meets(item) })
}
