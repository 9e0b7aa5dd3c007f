package slack

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"handplay/adapters/internal/cache"
	"handplay/bot/chat"
)

const (
	installKeyPrefix = "slack/install/"
	// keyProofKey holds a value sealed at the latest install, by which a changed key is found.
	keyProofKey = "slack/key-proof"
	// removedMark stands in for a dropped token. It tells a workspace that
	// removed the app from one whose token this store never held.
	removedMark = "removed"
)

var errWrongKey = errors.New("slack.encryption_key is not the key that the workspaces' tokens were stored with: put the old key back, or have each workspace install the app again")

// installs keeps the workspaces' tokens, encrypted, in the vault.
type installs struct {
	vault    chat.KeyValueStore
	sealer   cipher.AEAD
	stateKey []byte
	build    func(chat.ServerID, grant) *workspace
	opened   *lru.Cache[chat.ServerID, install]
}

type install struct {
	sealed    []byte
	workspace *workspace // nil once removed
}

func newInstalls(vault chat.KeyValueStore, secret string, build func(chat.ServerID, grant) *workspace) (*installs, error) {
	keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "handplay slack", 64)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(keys[:32])
	if err != nil {
		return nil, err
	}
	sealer, err := cipher.NewGCMWithRandomNonce(block)
	return &installs{vault: vault, sealer: sealer, stateKey: keys[32:], build: build, opened: cache.New[chat.ServerID, install](5_000)}, err
}

func installKey(server chat.ServerID) string { return installKeyPrefix + string(server) }

// find reads the vault every time, since another process may have changed it.
func (s *installs) find(ctx context.Context, server chat.ServerID) (*workspace, error) {
	known, _ := s.opened.Get(server)
	sealed, err := s.vault.Get(ctx, installKey(server))
	switch {
	case err != nil && known.workspace != nil:
		return known.workspace, nil // so that players can be told that the store is away
	case err != nil:
		return nil, fmt.Errorf("reading a workspace's token: %w", err)
	case sealed == nil:
		return nil, errUnknownWorkspace
	case string(sealed) == removedMark:
		s.opened.Add(server, install{})
		return nil, errRemoved
	case bytes.Equal(sealed, known.sealed):
		return known.workspace, nil
	}
	var g grant
	plain, err := s.sealer.Open(nil, nil, sealed, []byte(installKey(server)))
	if err != nil || json.Unmarshal(plain, &g) != nil {
		return nil, errWrongKey
	}
	w := s.build(server, g)
	s.opened.Add(server, install{sealed, w})
	return w, nil
}

func (s *installs) save(ctx context.Context, server chat.ServerID, g grant) error {
	plain, err := json.Marshal(g)
	if err != nil {
		return err
	}
	if err := s.seal(ctx, keyProofKey, nil); err != nil {
		return err
	}
	return s.seal(ctx, installKey(server), plain)
}

// seal binds the value to its key, so that it cannot be moved to another workspace.
func (s *installs) seal(ctx context.Context, key string, plain []byte) error {
	return s.vault.Put(ctx, key, s.sealer.Seal(nil, nil, plain, []byte(key)))
}

// drop forgets a dead token, and reports false if a newer install has taken its place.
func (s *installs) drop(ctx context.Context, dead *workspace) (bool, error) {
	current, err := s.find(ctx, dead.server)
	if errors.Is(err, errRemoved) {
		return true, nil
	}
	if err != nil || current != dead {
		return false, err
	}
	s.opened.Add(dead.server, install{})
	return true, s.vault.Put(ctx, installKey(dead.server), []byte(removedMark))
}

func (s *installs) checkKey(ctx context.Context) error {
	sealed, err := s.vault.Get(ctx, keyProofKey)
	if err != nil || sealed == nil {
		return err
	}
	if _, err := s.sealer.Open(nil, nil, sealed, []byte(keyProofKey)); err != nil {
		return errWrongKey
	}
	return nil
}
