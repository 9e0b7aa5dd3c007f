package bolt

import (
	"bytes"
	"testing"
	"testing/synctest"
	"time"

	"handplay/store"
)

const erasedName = "Erased Person"

var forget = writing(&store.Changes{DropPlayers: []store.PlayerNo{1}})

// withAPerson opens a store where many pages hold the name, too many to be reused at once.
func withAPerson(t *testing.T) *Store {
	s := mustOpen(t, newPath(t))
	name := string(bytes.Repeat([]byte(erasedName), 20_000))
	check(t, s.Update(t.Context(), writing(&store.Changes{Players: []*store.Player{{No: 1, Identity: store.Identity{Name: name}}}})))
	check(t, s.Update(t.Context(), writing(matchOfSize(2, 9000))))
	return s
}

func lingers(t *testing.T, path string) bool {
	return bytes.Contains(contents(t, path), []byte(erasedName))
}

func TestTheErasedLeaveTheFileSoonButNotUnderASnapshot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withAPerson(t)
		check(t, s.View(t.Context(), func(r store.Reader) error {
			check(t, s.Update(t.Context(), forget))
			time.Sleep(2 * scrubDelay)
			found, err := r.Players(1)
			if err == nil && found[0] == nil {
				t.Error("the snapshot lost its player")
			}
			return err
		}))
		time.Sleep(2 * time.Second)
		if lingers(t, s.path) || !hasMatch(t, s, 2) {
			t.Error("the file holds the name, or lost the match")
		}
	})
}

func TestTheErasedLeaveTheFileAtAStopOrAfterAKill(t *testing.T) {
	s := withAPerson(t)
	check(t, s.Update(t.Context(), forget))
	killed := fileOf(t, contents(t, s.path))
	if !lingers(t, killed) {
		t.Fatal("no free page holds the name")
	}
	check(t, s.Close())
	check(t, mustOpen(t, killed).Close())
	for _, path := range []string{s.path, killed} {
		if check(t, Check(path)); lingers(t, path) {
			t.Errorf("%s holds the name", path)
		}
	}
}
