package slack_test

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"handplay/bot/chat"
)

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

// outcome sums up an error as the bot reads it.
func outcome(err error) string {
	if refused, ok := errors.AsType[*chat.PermanentError](err); ok {
		return strings.Join(append([]string{string(refused.Reason)}, refused.Permissions...), ": ")
	}
	_, busy := errors.AsType[*chat.RateLimitError](err)
	switch {
	case err == nil:
		return "done"
	case busy:
		return "busy"
	case errors.Is(err, chat.ErrMessageGone):
		return "gone"
	}
	return "unknown"
}

func say(text string, labels ...string) chat.Card {
	var row []chat.Button
	for _, label := range labels {
		row = append(row, chat.Button{ID: chat.ButtonID(label + ":" + secret), Label: label})
	}
	return chat.Card{Sections: []chat.Section{{Lines: []chat.Line{{chat.Plain(text)}}, Buttons: [][]chat.Button{row}}}}
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

type vault struct {
	mu     sync.Mutex
	values map[string][]byte
	away   atomic.Bool
}

func newVault() *vault { return &vault{values: map[string][]byte{}} }

func (v *vault) Get(_ context.Context, key string) ([]byte, error) {
	if v.away.Load() {
		return nil, errors.New("the store is away")
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.values[key], nil
}

func (v *vault) Put(_ context.Context, key string, value []byte) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.values[key] = value
	return nil
}

func (v *vault) contents() []byte {
	v.mu.Lock()
	defer v.mu.Unlock()
	return bytes.Join(slices.Collect(maps.Values(v.values)), nil)
}
