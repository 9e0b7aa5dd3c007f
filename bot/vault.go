package bot

import (
	"context"

	"handplay/bot/chat"
	"handplay/store"
)

// Vault lets adapters keep their own records in a store.
func Vault(s store.Store) chat.Vault { return vault{s} }

type vault struct{ store store.Store }

func (v vault) Get(ctx context.Context, key string) (value []byte, err error) {
	err = v.store.View(ctx, func(r store.Reader) error {
		value, err = r.Note(key)
		return err
	})
	return value, err
}

func (v vault) Put(ctx context.Context, key string, value []byte) error {
	return v.store.Update(ctx, func(store.Tx) (*store.Changes, error) {
		return &store.Changes{Notes: []store.Note{{Key: key, Value: value}}}, nil
	})
}
