package tournament_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"handplay/bot/bottest"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

// testEvent is an event that ann hosts, with bob and cat seeded after her.
type testEvent struct {
	*bottest.Harness
	id store.ID
}

func begin(t *testing.T, format store.Format) testEvent {
	h := bottest.New(t)
	h.Referee.Random = rand.New(equalLots{})
	return testEvent{h, h.Start("ann", match.Proposal{Format: format}, "bob", "cat")}
}

// equalLots is a source of randomness under which entrants keep their order.
type equalLots struct{}

func (equalLots) Uint64() uint64 { return 1 << 62 }

func TestWhoJoinedFirstDecidesNoSeedByeOrPlaceInLine(t *testing.T) {
	h := bottest.New(t)
	for _, format := range []store.Format{store.Knockout, store.League, store.Arena, store.Hill} {
		first := map[store.PlayerNo]bool{}
		for try := 0; len(first) < 3; try++ {
			if try == 30 {
				t.Fatalf("only %v ever came first in a %s", first, format)
			}
			n := testEvent{h, h.Start("ann", match.Proposal{Format: format}, "bob", "cat")}
			first[n.event().Entrants[0].Player] = true
			n.end(n.id)
		}
	}
}

func TestAnArenaDoesNotCountDowntime(t *testing.T) {
	for name, fail := range map[string]func(testEvent){
		"a lost connection": func(n testEvent) { n.Platform.Outage = errors.New("down") },
		"a reconnection":    func(n testEvent) { n.Platform.Since = n.Now() },
		"a store failure":   func(n testEvent) { n.Referee.Uptime.NoteStoreFailure(n.DB.Now()) },
		"a restart after an upgrade": func(n testEvent) {
			n.Platform.Since = n.Now()
			n.Must(n.Act("ann", n.id, func(_ *txn.Update, _ people.Actor, e match.Contest) error {
				e.(*tournament.Event).UptimeChecked = 0
				return nil
			}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			n := begin(t, store.Arena)
			end := n.event().Deadline
			n.Pass(time.Minute)
			fail(n)
			n.Must(n.Act("ann", n.id, func(u *txn.Update, _ people.Actor, e match.Contest) error { return n.Events.Tick(u, e) }))
			// An old record dates its last activity to within a few seconds.
			if added := n.event().Deadline.Sub(end); added < 50*time.Second || added > time.Minute {
				t.Errorf("a minute of downtime added %v", added)
			}
		})
	}
}

func (n testEvent) event() *tournament.Event { return n.Contest(n.id).(*tournament.Event) }

// match is the one that is being played.
func (n testEvent) match() store.ID {
	n.Helper()
	for _, pairing := range n.event().Pairings {
		if pairing.Match != 0 {
			return pairing.Match
		}
	}
	n.Fatal("no match is being played")
	return 0
}

func (n testEvent) confirmed(who string, action func(*tournament.Event, *txn.Update, people.Actor, bool) (bool, error)) error {
	return n.Act(who, n.id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
		_, err := action(contest.(*tournament.Event), u, actor, true)
		return err
	})
}

func (n testEvent) join(who string) error {
	return n.Act(who, n.id, func(u *txn.Update, actor people.Actor, contest match.Contest) error {
		return contest.(*tournament.Event).Join(u, actor)
	})
}

func (n testEvent) end(id store.ID) {
	n.Must(n.Act("admin", id, func(u *txn.Update, _ people.Actor, contest match.Contest) error {
		return n.Events.End(u, contest)
	}))
}

func (n testEvent) wantChampion(who string, titles int) {
	n.Helper()
	e, player := n.event(), n.Player(who)
	if got := people.TitleIn(player, n.Server.ID, "duel").Count; e.Phase != store.Over || e.Champion != player.No || got != titles {
		n.Errorf("%s has %d titles, and the event is %+v", who, got, e.Event)
	}
}

func TestATitleNeedsOneMatchThatWasPlayed(t *testing.T) {
	for who, titles := range map[string]int{"bob": 1, "ann": 0} { // ann had a bye
		t.Run(who, func(t *testing.T) {
			n := begin(t, store.Knockout)
			n.Win(n.match(), "bob", "cat")
			n.Press(who, n.match(), "block")
			n.Must(n.Act(map[string]string{"bob": "ann", "ann": "bob"}[who], n.match(), match.Resign))
			n.wantChampion(who, titles)
		})
	}
}

func TestNothingThatAHostDoesStopsATournament(t *testing.T) {
	n := begin(t, store.Knockout)
	n.Want(n.confirmed("ann", (*tournament.Event).Close), refusal.TournamentUnderWay)
	n.Want(n.InLobby("ann", n.id, match.Cancel), refusal.AlreadyStarted)
	n.Want(n.join("dan"), refusal.AlreadyStarted)
	n.Forget("ann")
	n.Win(n.match(), "cat", "bob")
	n.wantChampion("cat", 1)
}

func TestLeavingShedsNoMatchInPlay(t *testing.T) {
	n := begin(t, store.Hill)
	first := n.match()
	n.Must(n.confirmed("bob", (*tournament.Event).Leave))
	n.Want(n.confirmed("bob", (*tournament.Event).Leave), refusal.NotIn)
	n.Win(first, "ann", "bob")
	if result := n.Result(first); result == nil || result.Event != n.id || len(n.event().Entrants) != 2 {
		t.Errorf("the result is %+v, and the line %+v", result, n.event().Entrants)
	}
}

func TestAHillThatItsHostEndsLastsOutAnothersReign(t *testing.T) {
	n := begin(t, store.Hill)
	n.Win(n.match(), "bob", "ann")
	n.Want(n.confirmed("cat", (*tournament.Event).Close), refusal.HostOnly)
	n.Must(n.confirmed("ann", (*tournament.Event).Close))
	n.Win(n.match(), "bob", "cat")
	n.Win(n.match(), "ann", "bob")
	n.wantChampion("bob", 0)
	if record := n.ServerRecord().Reigns["duel"]; record.Wins != 2 || len(n.Player("ann").Hosting) > 0 {
		t.Errorf("the record is %+v, and ann hosts %v", record, n.Player("ann").Hosting)
	}
}

func TestAMatchThatAnAdminEndsIsPlayedAgainUnlessItsEventEndsToo(t *testing.T) {
	n := begin(t, store.League)
	first := n.match()
	n.end(first)
	again := n.match()
	if a, b := n.Match(first).Players(), n.Match(again).Players(); again == first || a[0] != b[0] || a[1] != b[1] {
		t.Fatalf("the match of %v was followed by one of %v", a, b)
	}
	n.end(n.id)
	if n.Match(again).Ending != store.EndedByAdmin || n.Result(again) != nil || len(n.Player("bob").Open)+len(n.Player("cat").Open) > 0 {
		t.Errorf("its match is %+v", n.Match(again).Match)
	}
}

func TestOnePersonHostsAtMostThreeEvents(t *testing.T) {
	h := bottest.New(t)
	hill := match.Proposal{Format: store.Hill}
	first, _, _ := h.Start("ann", hill), h.Start("ann", hill), h.Start("ann", hill)
	_, err := h.Propose("ann", hill)
	h.Want(err, refusal.TooManyEvents)
	h.Must(h.InLobby("ann", first, match.Cancel))
	h.Start("ann", hill)
}

func TestAVoidedReignIsNoRecordEvenIfItGoesOn(t *testing.T) {
	n := begin(t, store.Hill)
	n.Win(n.match(), "ann", "bob")
	n.Win(n.match(), "ann", "cat")
	ann, err := n.Member("ann")
	n.Must(err)
	n.Must(n.Administer(func(a servers.Admin) error { return a.VoidPlayer(ann, n.match()) }))
	n.Win(n.match(), "ann", "bob")
	if record := n.ServerRecord().Reigns["duel"]; record.Wins > 1 {
		t.Errorf("the record is %+v", record)
	}
}
