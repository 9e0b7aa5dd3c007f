package people_test

import (
	"slices"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/scheduler"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

const day = 24 * time.Hour

// tracesAfter lets time pass, runs the jobs that are then due, and returns how many are left.
func tracesAfter(h *bottest.Harness, length time.Duration) int {
	h.Pass(length)
	runner := scheduler.JobRunner{DB: h.DB, Handlers: map[store.JobKind]scheduler.Handler{store.TombstoneJob: people.ExpireTombstone(h.DB)}}
	isOther := func(task store.Task) bool { return task.Kind != store.JobTask }
	for _, task := range slices.DeleteFunc(h.Agenda(), isOther) {
		h.Must(runner.Run(task.ID))
	}
	return len(slices.DeleteFunc(h.Agenda(), isOther))
}

func TestATraceLastsThirtyDaysFromTheLastForgetting(t *testing.T) {
	h := bottest.New(t)
	first := h.Player("mal").No
	h.Forget("mal")
	h.Pass(20 * day)
	h.Player("mal")
	h.Forget("mal")
	if tracesAfter(h, people.TombstoneLife-time.Second) != 1 || h.Player("mal").FirstNo() != first {
		t.Fatal("the trace is gone too soon")
	}
	if tracesAfter(h, time.Second) != 0 || h.Player("mal").Former != nil {
		t.Error("the trace, or the tie to it, is still there")
	}
}

func TestATraceLastsAsLongAsABlock(t *testing.T) {
	h := bottest.New(t)
	h.Must(between(h, "vic", "mal", block))
	h.Forget("mal")
	tracesAfter(h, 10*people.TombstoneLife)
	h.Want(between(h, "mal", "vic", invite), refusal.NotTakingChallenges)
	h.Must(between(h, "vic", "mal", unblock))
	if left := tracesAfter(h, day); left != 0 {
		t.Errorf("%d traces outlast the block", left)
	}
}

func TestForgettingOverAndOverSwellsNoTrace(t *testing.T) {
	h := bottest.New(t)
	for range 10 {
		h.Player("mal")
		h.Forget("mal")
	}
	if member, err := h.Member("mal"); len(member.Numbers) != 1 || tracesAfter(h, 0) != 1 {
		t.Errorf("the trace holds %v (%v)", member.Numbers, err)
	}
}

func TestOnlyAServerThatKnewSomeoneFindsTheirTrace(t *testing.T) {
	h := bottest.New(t)
	h.Player("mal")
	h.Forget("mal")
	member, err := h.Member("mal")
	h.Must(err)
	h.Server.ID = "guild"
	_, err = h.Member("mal")
	h.Want(err, refusal.NoRecord)
	h.Want(h.Try(func(u *txn.Update) error {
		_, err := people.MemberByNumber(u, member.No(), member.Tombstone, h.Server.ID)
		return err
	}), refusal.UnknownButton)
}

func TestAnOldConfirmationErasesNoNewRecord(t *testing.T) {
	h := bottest.New(t)
	old := h.Player("ann").No
	h.Forget("ann")
	h.Player("ann")
	h.Want(h.Try(func(u *txn.Update) error {
		_, err := people.Forget(u, h.Actor("ann"), old)
		return err
	}), refusal.NothingStored)
}

func TestAMatchThatForgettingEndsCanStillBeVoided(t *testing.T) {
	h := bottest.New(t)
	for range 3 {
		id := h.Start("mal", match.Proposal{}, "sock")
		h.Press("mal", id, "block")
		h.Press("sock", id, "block")
		h.Forget("sock")
		if member, err := h.Member("sock"); !slices.Contains(member.Numbers, h.Result(id).Players[1]) {
			t.Fatalf("an admin finds the numbers %v (%v), and the result names %v", member.Numbers, err, h.Result(id).Players)
		}
	}
}

func TestARemovalMadeThroughATraceOutlastsIt(t *testing.T) {
	h := bottest.New(t)
	h.Beat("mal", "vic")
	h.Forget("mal")
	elsewhere := h.Actor("mal")
	elsewhere.Server.ID = "guild"
	h.Must(enrol(h, elsewhere))
	member, err := h.Member("mal")
	h.Must(err)
	h.Must(h.Administer(func(a servers.Admin) error { return a.Remove(member) }))
	tracesAfter(h, people.TombstoneLife)
	h.Forget("mal")
	if mal := h.Player("mal").No; !slices.Contains(h.ServerRecord().Unlisted, mal) {
		t.Errorf("mal is back as %d, and the server keeps off %v", mal, h.ServerRecord().Unlisted)
	}
}

func TestAPurgeLiftsNoBlock(t *testing.T) {
	h := bottest.New(t)
	h.Must(between(h, "vic", "mal", block))
	members := []store.PlayerNo{h.Player("vic").No, h.Player("mal").No, h.Player("ann").No}
	h.Server.ID = "guild"
	h.Player("vic")
	h.Do(func(u *txn.Update) error { return people.RemoveServer(u, bottest.Club.ID, members) })
	h.Want(between(h, "mal", "vic", invite), refusal.NotTakingChallenges)
	if left := tracesAfter(h, 0); left != 1 {
		t.Errorf("the purge left %d traces, want only mal's", left)
	}
}
