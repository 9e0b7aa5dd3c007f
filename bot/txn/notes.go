package txn

import (
	"context"
	"crypto/rand"

	"handplay/store"
)

// SecretNote holds the store's own random key. It never changes once it is written, so a process reads it only once.
const SecretNote = "handplay/secret"

// Secret returns the store's own random key, or nil if it has none yet.
func (r *Reader) Secret() ([]byte, error) {
	if r.secret == nil {
		secret, err := r.Store.Note(SecretNote)
		if secret == nil {
			return nil, err
		}
		r.secret = &secret
	}
	return *r.secret, nil
}

// MakeSecret is Secret, but gives the store a key if it has none.
func (u *Update) MakeSecret() ([]byte, error) {
	secret, err := u.Secret()
	if secret == nil && err == nil {
		secret = []byte(rand.Text())
		u.secret = &secret
		u.Changes.Notes = append(u.Changes.Notes, store.Note{Key: SecretNote, Value: secret})
	}
	return secret, err
}

// KeyValueStore lets adapters keep their own records in a store.
type KeyValueStore struct{ Store store.Store }

// Get returns nil for a key that has no value.
func (v KeyValueStore) Get(ctx context.Context, key string) (value []byte, err error) {
	err = v.Store.View(ctx, func(r store.Reader) error {
		value, err = r.Note(key)
		return err
	})
	return value, err
}

// Put deletes the key when the value is nil.
func (v KeyValueStore) Put(ctx context.Context, key string, value []byte) error {
	return v.Store.Update(ctx, func(store.Tx) (*store.Changes, error) {
		return &store.Changes{Notes: []store.Note{{Key: key, Value: value}}}, nil
	})
}
