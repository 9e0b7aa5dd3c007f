// Package bottest sets the services up on a real store and a clock that the test
// moves, with no real platform and no wording, so that each package's rules can be tested alone.
package bottest

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/games/chopsticks"
	"handplay/games/duel"
	"handplay/store"
	"handplay/store/bolt"
)

// Club is the server on which everyone acts, unless the test moves them.
var Club = store.ServerKey{Platform: "test", ID: "club"}

// Games holds a game of secret picks, and one of open turns.
var Games = games.Catalog{duel.New(), chopsticks.New()}

// Harness is the services of one platform.
type Harness struct {
	testing.TB
	DB       *txn.DB
	Referee  *match.Referee
	Events   tournament.Organiser
	Platform *Platform
	Server   store.ServerKey
	// Try applies an update. Unless the test replaces it, it keeps the contests that are saved as they are.
	Try func(decide func(*txn.Update) error) error

	elapsed atomic.Int64
	inputs  atomic.Uint64
}

var opening = time.Date(2027, time.January, 4, 9, 0, 0, 0, time.UTC)

// New is Open for a test that it makes parallel.
func New(t *testing.T) *Harness {
	t.Parallel()
	return Open(t)
}

// Open returns a house with an empty store.
func Open(t testing.TB) *Harness {
	h := &Harness{TB: t, Server: Club}
	file, err := bolt.OpenScratch(filepath.Join(t.TempDir(), "handplay.db"))
	h.Must(err)
	t.Cleanup(func() { h.Must(file.Close()) })
	h.DB = &txn.DB{Store: file, Platform: Club.Platform, Clock: h.Now}
	h.Platform = &Platform{house: h}
	h.Referee = &match.Referee{Games: Games, Random: rand.New(rand.NewPCG(1, 2)), Uptime: &match.Uptime{Liveness: h.Platform}}
	h.Events = tournament.Organiser{Referee: h.Referee}
	h.Referee.Tournaments, h.Try = h.Events, h.commit
	return h
}

// Now is the time in the house.
func (h *Harness) Now() time.Time { return opening.Add(time.Duration(h.elapsed.Load())) }

// Pass moves the clock on. Nothing runs by itself.
func (h *Harness) Pass(length time.Duration) { h.elapsed.Add(int64(length)) }

// Must ends the test on an error.
func (h *Harness) Must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

// Want ends the test unless the error is the wanted one.
func (h *Harness) Want(err, want error) {
	h.Helper()
	if !errors.Is(err, want) {
		h.Fatalf("got the error %v, want %v", err, want)
	}
}

func (h *Harness) commit(decide func(*txn.Update) error) error {
	return h.DB.Update(func(u *txn.Update) error {
		err := decide(u)
		for _, contest := range u.Saved {
			contest.Stage(&u.Changes, false)
		}
		return err
	})
}

// Do is Try for an update that must succeed.
func (h *Harness) Do(decide func(*txn.Update) error) {
	h.Helper()
	h.Must(h.Try(decide))
}

// Read is records.Read for a look that must succeed.
func Read[T any](h *Harness, read func(*txn.Reader) (T, error)) T {
	h.Helper()
	found, err := txn.Read(h.DB, read)
	h.Must(err)
	return found
}

// User is someone whose id is their name.
func User(who string) chat.User { return chat.User{ID: chat.UserID(who), Name: who} }

// Actor is someone sending a new input now.
func (h *Harness) Actor(who string) people.Actor {
	return people.Actor{User: User(who), Server: h.Server, Input: store.SeenInput{Hash: h.inputs.Add(1), At: h.DB.Now()}}
}

// Player returns someone's record, which it makes if need be.
func (h *Harness) Player(who string) (player *store.Player) {
	h.Helper()
	h.Do(func(u *txn.Update) error {
		players, err := people.Enrol(u, h.Actor(who))
		if err == nil {
			player = players[0]
		}
		return err
	})
	return player
}

// ServerRecord reads the server's record, or nil.
func (h *Harness) ServerRecord() *store.Server {
	h.Helper()
	return Read(h, func(r *txn.Reader) (*store.Server, error) { return r.Store.Server(h.Server) })
}

// Agenda lists all that is or will be due.
func (h *Harness) Agenda() []store.Task {
	h.Helper()
	return Read(h, func(r *txn.Reader) ([]store.Task, error) { return r.Store.Agenda(r.Platform, store.Task{}, 1000) })
}
