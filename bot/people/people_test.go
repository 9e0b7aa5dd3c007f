package people_test

import (
	"errors"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/txn"
	"handplay/store"
)

// between applies a change to two people's records.
func between(h *bottest.Harness, first, second string, change func(u *txn.Update, first, second *store.Player) error) error {
	return h.Try(func(u *txn.Update) error {
		players, err := people.Enrol(u, h.Actor(first), bottest.User(second))
		if err != nil {
			return err
		}
		return change(u, players[0], players[1])
	})
}

func block(_ *txn.Update, player, other *store.Player) error { return people.Block(player, other) }

func unblock(_ *txn.Update, player, other *store.Player) error {
	people.Unblock(player, other)
	return nil
}

func invite(u *txn.Update, host, guest *store.Player) error {
	if err := people.CheckWilling(guest, host, bottest.Club.ID); err != nil {
		return err
	}
	return people.Invite(u, guest, host, &store.Contest{Server: bottest.Club})
}

func enrol(h *bottest.Harness, actor people.Actor) error {
	return h.Try(func(u *txn.Update) error {
		_, err := people.Enrol(u, actor)
		return err
	})
}

func TestAnInputChangesSomethingOnlyOnce(t *testing.T) {
	h := bottest.New(t)
	h.Pass(time.Second)
	lost := h.Actor("ann")
	h.Pass(time.Second)
	first := h.Actor("ann")
	h.Must(enrol(h, first))
	h.Want(enrol(h, first), people.ErrRepeat)
	for range 13 {
		h.Pass(time.Second)
		h.Player("ann")
	}
	h.Want(enrol(h, first), refusal.TooLate)
	h.Want(enrol(h, lost), refusal.TooLate)
}

func TestANicknameBelongsToItsServer(t *testing.T) {
	h := bottest.New(t)
	seenAs := func(server store.ServerID, name, nickname string) *store.Player {
		actor := h.Actor("ann")
		actor.Server.ID, actor.Name, actor.Nickname = server, name, nickname
		h.Must(enrol(h, actor))
		return bottest.Read(h, func(r *txn.Reader) (*store.Player, error) { return people.Account(r, chat.User{ID: "ann"}) })
	}
	seenAs("club", "Ann", "Captain\nAnn")
	seenAs("club", "", "") // an event that gives no name
	if ann := seenAs("guild", "Annie", ""); ann.NameOn("club") != "Captain Ann" || ann.NameOn("guild") != "Annie" {
		t.Errorf("she is %+v", ann.Identity)
	}
	if ann := seenAs("club", "Annie", ""); ann.NameOn("club") != "Annie" {
		t.Errorf("without her nickname she is %+v", ann.Identity)
	}
}

func TestCoolingOffIsForOnePairAndEndsWithTheOldestInvitation(t *testing.T) {
	h := bottest.New(t)
	ends := h.DB.Now().Add(30 * time.Minute)
	for range 3 {
		h.Must(between(h, "mal", "vic", invite))
		h.Pass(5 * time.Minute)
	}
	h.Forget("mal")
	if reason, _ := refusal.In(between(h, "mal", "vic", invite)); reason == nil || reason.Code != refusal.CoolingOff || reason.Until != ends {
		t.Fatalf("the fourth was refused with %+v", reason)
	}
	h.Must(errors.Join(between(h, "mal", "ann", invite), between(h, "ann", "vic", invite), between(h, "vic", "mal", invite)))
	h.Pass(15 * time.Minute)
	h.Must(between(h, "mal", "vic", invite))
	h.Want(between(h, "mal", "vic", invite), refusal.CoolingOff)
}

func TestStrangersCannotSwellARecord(t *testing.T) {
	h := bottest.New(t)
	h.Must(between(h, "mal", "vic", func(u *txn.Update, _, vic *store.Player) (err error) {
		for n := range store.ID(500) {
			err = errors.Join(err, people.Invite(u, vic, &store.Player{No: store.PlayerNo(1000 + n)}, &store.Contest{ID: n}))
		}
		return err
	}))
	if vic := h.Player("vic"); len(vic.Unanswered) != 60 || len(vic.Listed) != 20 || vic.Listed[19] != 499 {
		t.Errorf("it holds %d invitations, and the listings %v", len(vic.Unanswered), vic.Listed)
	}
}

func TestTheListOfBlocksIsBoundedAndHoldsEachPersonOnce(t *testing.T) {
	var player store.Player
	for n := range store.PlayerNo(200) {
		if err := errors.Join(people.Block(&player, &store.Player{No: n}), people.Block(&player, &store.Player{No: n})); err != nil {
			t.Fatalf("block %d: %v", n, err)
		}
	}
	if err := people.Block(&player, &store.Player{No: 200}); !errors.Is(err, refusal.TooManyBlocked) {
		t.Errorf("one more gave %v", err)
	}
}

func TestTheOldestInputThatIsNoLongerRememberedIsNotAppliedAgain(t *testing.T) {
	h := bottest.New(t)
	first := h.Actor("ann")
	h.Must(enrol(h, first))
	for range 12 {
		h.Pass(time.Second)
		h.Player("ann")
	}
	h.Want(enrol(h, first), refusal.TooLate)
}
