package standings_test

import (
	"slices"
	"testing"

	"handplay/bot/bottest"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

func TestARebuildCorrectsTheSwingsOfRecentResults(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 2)
	first, old := record(h, nil, p...), record(h, nil, p...)
	pass(h, 31*day)
	recent := record(h, nil, p...)
	void(h, first)
	h.Maintain()
	stored := func(result *store.Result) []store.StrengthChange {
		return bottest.Read(h, func(r *txn.Reader) (*store.Result, error) { return r.Store.Result(result.ID) }).StrengthChanges
	}
	want := store.StrengthChange{Before: first.StrengthChanges[0].After, After: figures(h, 1)[0].Strength, Streak: 2}
	if got := stored(recent)[0]; got != want || recent.StrengthChanges[0].Streak != 3 {
		t.Errorf("the swing was %+v and is %+v, want %+v", recent.StrengthChanges[0], got, want)
	}
	if !slices.Equal(stored(old), old.StrengthChanges) {
		t.Error("a result that no recap will read was written again")
	}
}

func TestAWeekIsFoundWithoutReadingTheWholeSeason(t *testing.T) {
	h := bottest.New(t)
	p := enrol(h, 2)
	old := record(h, nil, p...)
	pass(h, 31*day)
	record(h, nil, p...)
	now := h.DB.Now()
	if got := standings.SeqBefore(h.ServerRecord(), now.Add(-7*day), now); got != old.Seq {
		t.Errorf("the last week is read from %d, not from %d", got, old.Seq)
	}
	if got := standings.SeqBefore(h.ServerRecord(), old.At, now); got >= old.Seq {
		t.Errorf("a week that is long past is read from %d, which leaves out %d", got, old.Seq)
	}
}
