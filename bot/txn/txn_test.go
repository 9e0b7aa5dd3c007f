package txn_test

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/rating"
	"handplay/bot/txn"
	"handplay/store"
)

var errBroken = errors.New("broken")

// unsaving is a store whose every commit fails.
type unsaving struct{ store.Store }

func (s unsaving) Update(ctx context.Context, decide func(store.Tx) (*store.Changes, error)) error {
	return s.Store.Update(ctx, func(tx store.Tx) (*store.Changes, error) {
		if _, err := decide(tx); err != nil {
			return nil, err
		}
		return nil, errBroken
	})
}

func TestAnUpdateThatIsRefusedDiscardedOrPanicsChangesNothing(t *testing.T) {
	h := bottest.New(t)
	for name, c := range map[string]struct {
		end   func(*txn.Update) error
		fails bool
	}{
		"refused":   {func(*txn.Update) error { return errBroken }, true},
		"panics":    {func(*txn.Update) error { panic("oops") }, true},
		"discarded": {func(u *txn.Update) error { u.Discard(); return nil }, false},
	} {
		err := h.Try(func(u *txn.Update) error {
			u.AddServer(&store.Server{Key: bottest.Club})
			return c.end(u)
		})
		if (err != nil) != c.fails || errors.Is(err, txn.ErrUnsaved) || h.ServerRecord() != nil || h.DB.AgendaChanges() != 0 {
			t.Errorf("%s: the error is %v, and the server %v", name, err, h.ServerRecord())
		}
	}
}

func TestASecretIsRememberedOnlyOnceItIsSaved(t *testing.T) {
	h := bottest.New(t)
	var made []byte
	makeSecret := func(u *txn.Update) (err error) {
		made, err = u.MakeSecret()
		return err
	}
	working := h.DB.Store
	h.DB.Store = unsaving{working}
	h.Want(h.Try(makeSecret), txn.ErrUnsaved)
	h.DB.Store = working
	if kept := bottest.Read(h, (*txn.Reader).Secret); kept != nil {
		t.Fatal("a secret that is not in the store is in use")
	}
	h.Do(makeSecret)
	first := made
	h.DB = &txn.DB{Store: working, Clock: h.Now}
	if h.Do(makeSecret); len(first) == 0 || !bytes.Equal(made, first) {
		t.Errorf("one process has the secret %q, and the next %q", first, made)
	}
}

func TestEveryStepOfAnUpdateWorksOnTheSameRecords(t *testing.T) {
	h := bottest.New(t)
	h.Beat("ann", "bob")
	ann, bob := h.Player("ann").No, h.Player("bob").No
	table, pair := store.Table{Server: bottest.Club, Game: "chopsticks"}, store.PairOf(ann, bob)
	step := func(u *txn.Update) error {
		player, playerErr := u.Player(ann)
		server, serverErr := u.LockServer(bottest.Club)
		standings, standingsErr := u.ChangeStandings(table, rating.Fresh, ann)
		rivalry, rivalryErr := u.ChangeRivalry(table, pair)
		if err := errors.Join(playerErr, serverErr, standingsErr, rivalryErr); err != nil {
			return err
		}
		player.Name += "!"
		server.Channels = append(server.Channels, "games")
		standings[0].Wins++
		rivalry.Draws++
		u.SavePlayer(player)
		u.SaveServer(server)
		return nil
	}
	h.Do(func(u *txn.Update) error {
		err := errors.Join(step(u), step(u))
		c := u.Changes
		if len(c.Players)+len(c.Servers)+len(c.Standings)+len(c.Rivalries) != 4 ||
			u.Roster[ann].Name != "ann!!" || len(c.Servers[0].Channels) != 2 || c.Standings[0].Wins != 2 || c.Rivalries[0].Draws != 2 {
			t.Errorf("the changes are %+v", c)
		}
		return err
	})
}

func TestARosterNamesNeitherTheComputerNorTheForgotten(t *testing.T) {
	h := bottest.New(t)
	ann, bob := h.Player("ann").No, h.Player("bob").No
	h.Forget("bob")
	roster := bottest.Read(h, func(r *txn.Reader) (txn.Roster, error) { return r.Roster, r.LoadNames(0, bob, ann, ann) })
	if roster.Find("ann", 0, bob, ann) != ann || roster.Find("ann", bob) != 0 || roster.Find("bob", bob) != 0 || roster.Find("", 0) != 0 {
		t.Errorf("the roster is %v", roster)
	}
}
