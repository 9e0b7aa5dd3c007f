package people_test

import (
	"errors"
	"testing"
	"time"

	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/roomtest"
	"handplay/store"
)

// between applies a change to two people's records.
func between(h *roomtest.House, first, second string, change func(u *records.Update, first, second *store.Player) error) error {
	return h.Try(func(u *records.Update) error {
		players, err := people.Enrol(u, h.Actor(first), roomtest.User(second))
		if err != nil {
			return err
		}
		return change(u, players[0], players[1])
	})
}

func block(_ *records.Update, player, other *store.Player) error { return people.Block(player, other) }

func unblock(_ *records.Update, player, other *store.Player) error {
	people.Unblock(player, other)
	return nil
}

func invite(u *records.Update, host, guest *store.Player) error {
	if err := people.CheckWilling(guest, host, roomtest.Club.ID); err != nil {
		return err
	}
	return people.Invite(u, guest, host, &store.Venue{Server: roomtest.Club})
}

func enrol(h *roomtest.House, actor people.Actor) error {
	return h.Try(func(u *records.Update) error {
		_, err := people.Enrol(u, actor)
		return err
	})
}

func TestAnInputChangesSomethingOnlyOnce(t *testing.T) {
	h := roomtest.New(t)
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
	h := roomtest.New(t)
	seenAs := func(server store.ServerID, name, nickname string) *store.Player {
		actor := h.Actor("ann")
		actor.Server.ID, actor.Name, actor.Nickname = server, name, nickname
		h.Must(enrol(h, actor))
		return roomtest.Read(h, func(r *records.Reader) (*store.Player, error) { return people.Account(r, chat.User{ID: "ann"}) })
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
	h := roomtest.New(t)
	ends := h.Book.Now().Add(30 * time.Minute)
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
	h := roomtest.New(t)
	h.Must(between(h, "mal", "vic", func(u *records.Update, _, vic *store.Player) (err error) {
		for n := range store.ID(500) {
			err = errors.Join(err, people.Invite(u, vic, &store.Player{No: store.PlayerNo(1000 + n)}, &store.Venue{ID: n}))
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
	h := roomtest.New(t)
	first := h.Actor("ann")
	h.Must(enrol(h, first))
	for range 12 {
		h.Pass(time.Second)
		h.Player("ann")
	}
	h.Want(enrol(h, first), refusal.TooLate)
}
