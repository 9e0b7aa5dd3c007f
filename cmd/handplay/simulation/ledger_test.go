package simulation

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"handplay/bot/chat"
	"handplay/bot/render"
	"handplay/games"
	"handplay/store"
)

// ledger is what has been committed, as seen on its way into the store.
type ledger struct {
	histories map[store.ID]*history
	// order holds them oldest first.
	order []*history
	// open counts the histories that are still in the store.
	open int
	// changed is when one of them last had a new state to show.
	changed   time.Time
	people    render.People
	forgotten []store.PlayerNo
	results   map[store.ID]*store.Result
	moves     map[*person][]*move
	sanctions sanctions
	pestering pestering
	// lobbyPings holds them oldest first.
	lobbyPings []lobbyPing
	// seedOdds is the odds against the latest events' newcomers all being seeded as they joined.
	seedOdds float64
	// watch, if set, is told of each commit first.
	watch func(*store.Changes)
}

func newLedger() ledger {
	return ledger{
		histories: map[store.ID]*history{}, people: render.People{}, seedOdds: 1,
		results: map[store.ID]*store.Result{}, moves: map[*person][]*move{},
		sanctions: sanctions{map[*person][]*person{}, map[removal]bool{}, map[removal]bool{}},
		pestering: pestering{map[[2]*person][]time.Time{}, map[boardMaker][]time.Time{}},
	}
}

// history is what has been committed of a match or an event.
type history struct {
	// versions holds each state that called for a message, and latest the last of all.
	versions []*version
	latest   *version
	dropped  bool
	// erased is set on a practice that its player's forgetting ended and dropped at once, so that its end was never stored.
	erased bool
	// shown is when each turn was first shown.
	shown map[showing]time.Time
	// shownPrivately is the last of its cards on each person's private board.
	shownPrivately map[*person]chat.Card
	// setbacks holds what has befallen each entrant of an arena since their last move in it.
	setbacks map[*person][]string
	// turnedAway is when a full disk last cost each person a move.
	turnedAway map[*person]time.Time
	moved      map[games.Seat]bool
	// advanced is when a turn last began or someone last moved, and timeAllowed is the turn's time.
	advanced    time.Time
	timeAllowed time.Duration
	// keptWaiting is how long each seat of an arena's match has been the only one awaited.
	keptWaiting map[games.Seat]time.Duration
	// heldForPress is set once a guest has had no way to show the turn.
	heldForPress bool

	// dodger is whoever is trying not to lose it, and dodged counts their tries.
	dodger *person
	dodged int
	// cancelled is set once a spammer has pressed Cancel.
	cancelled bool
}

func (w *world) personOf(player store.PlayerNo) *person {
	if identity := w.ledger.people[player]; identity != nil {
		return w.person(identity.Name)
	}
	return nil
}

// enter takes in one commit.
func (w *world) enter(changes *store.Changes, by *process) {
	l := &w.ledger
	if l.watch != nil {
		l.watch(changes)
	}
	w.checkNoToken("a record", changes)
	for _, player := range changes.Players {
		l.people[player.No] = &player.Identity
	}
	for _, player := range changes.DropPlayers {
		w.checkNoLossShed(player, changes)
		w.checkErased(player)
		l.forgotten = append(l.forgotten, player)
		maps.DeleteFunc(l.pestering.invitations, func(pair [2]*person, _ []time.Time) bool { return pair[1] == w.personOf(player) })
		w.counts["players forgotten"]++
	}
	w.enterSanctions(changes)
	w.enterBans(changes)
	w.enterLobbyPings(changes)
	for _, m := range changes.Matches {
		w.enterVersion(&version{Contest: &m.Contest, match: m}, changes, by)
	}
	for _, e := range changes.Events {
		w.enterVersion(&version{Contest: &e.Contest, event: e}, changes, by)
	}
	for _, result := range changes.Results {
		w.enterResult(result)
	}
	for _, entry := range changes.Log {
		w.counts["admin actions: "+string(entry.Action)]++
	}
	for _, id := range slices.Concat(changes.DropMatches, changes.DropEvents) {
		if f := l.histories[id]; f != nil && !f.dropped {
			w.narrate("committed: dropped", id)
			f.dropped = true
			f.erased = f.latest.Phase == store.Playing && isPractice(f.latest) && slices.Contains(changes.DropPlayers, f.latest.match.Seats[0].Player)
			l.open--
			if f.latest.Phase == store.Over {
				w.checkCaughtUp(f)
			}
		}
	}
}

func (w *world) enterVersion(v *version, changes *store.Changes, by *process) {
	if *narrating {
		w.narrate("committed:", v.ID, "phase", v.Phase, "ending", v.Ending, "version", v.Version, "board", v.Board, v.story())
	}
	f := w.ledger.histories[v.ID]
	if f == nil {
		f = &history{
			shown: map[showing]time.Time{}, shownPrivately: map[*person]chat.Card{}, setbacks: map[*person][]string{},
			turnedAway: map[*person]time.Time{}, moved: map[games.Seat]bool{}, keptWaiting: map[games.Seat]time.Duration{},
		}
		w.ledger.histories[v.ID], w.ledger.order = f, append(w.ledger.order, f)
		w.ledger.open++
	}
	before := f.latest
	if f.latest, v.at = v, time.Now(); before == nil || before.Version != v.Version || before.Board.Message != v.Board.Message {
		f.versions, w.ledger.changed = append(f.versions, v), time.Now()
	}
	w.count(before, v)
	w.checkNobodyBanned(before, v)
	w.enterMessages(v)
	if before == nil {
		f.advance()
		w.enterOpening(v, by)
		w.checkPairing(v)
	} else {
		w.enterChange(f, before, changes)
	}
	if v.Board.Shown >= v.Board.Want && (before == nil || before.Board.Shown < v.Board.Want) {
		w.checkCaughtUp(f)
	}
}

func (w *world) enterChange(f *history, before *version, changes *store.Changes) {
	v := f.latest
	moved := v.match != nil && w.enterMoves(f, before.match, v)
	if moved || v.match != nil && v.match.Turn != before.match.Turn {
		f.advance()
	}
	if v.Guest && v.match.Clock == store.ClockHeld && v.Board.Queued != 0 {
		f.heldForPress = true
	}
	if before.Phase == store.Gathering {
		w.enterAcceptances(before, v)
	}
	timedOut := ranOut(before, v, moved || len(changes.Players)+len(changes.DropPlayers) > 0)
	if timedOut {
		w.checkTimeout(f, before)
	}
	w.checkPunctual(f, before, timedOut)
	w.checkEnding(f, before, changes)
	w.checkEarned(f, before)
	if v.event != nil {
		w.checkArena(before, v, changes)
		w.checkHosting(before, v, changes)
	}
}

func (f *history) advance() {
	if m := f.latest.match; m != nil {
		f.advanced, f.timeAllowed, f.heldForPress = time.Now(), max(m.Terms.Clock, m.TimeAllowed), false
	}
}

var endingNames = map[store.Ending]string{
	store.PlayedOut: "played out", store.Resigned: "resigned", store.TimedOut: "timed out", store.Walkover: "walkover", store.Abandoned: "abandoned",
	store.Declined: "declined", store.Cancelled: "cancelled", store.Expired: "expired", store.EndedByAdmin: "ended by an admin", store.BoardLost: "board lost",
	store.Undecided: "undecided",
}

const thrownDecisions = "decisions that were thrown"

func (w *world) count(before, v *version) {
	if before != nil && before.deciding() && v.match.State != nil {
		w.counts[thrownDecisions]++
	}
	switch {
	case before != nil && before.Phase == v.Phase, v.Phase == store.Gathering:
	case v.Phase == store.Over:
		if v.match != nil {
			w.counts["endings: "+endingNames[v.Ending]]++
		}
	case v.event != nil:
		w.counts["events: "+string(v.event.Format)]++
	default:
		w.counts["matches"]++
		w.counts["matches of "+string(v.Terms.Game)]++
		if len(v.match.Seats) > 2 {
			w.counts["matches of three or more"]++
		}
		if v.Guest && v.Server.ID == "" {
			w.counts[serverlessMatches]++
		} else if v.Guest {
			w.counts[hostedMatches]++
		}
		if v.InArena {
			w.counts[arenaMatches]++
		} else if v.PrivateBoards {
			w.counts[privatePractices]++
		}
		if v.Terms.Level != "" {
			w.counts["matches with the computer"]++
		}
	}
}

// enterResult checks that a match has one result, which holds its revealed moves.
func (w *world) enterResult(result *store.Result) {
	first := w.ledger.results[result.ID]
	w.ledger.results[result.ID] = result
	f := w.ledger.histories[result.ID]
	switch {
	case first != nil && first.Seq != result.Seq:
		w.fail(movesOnce, "match %d has a second result", result.ID)
	case first == nil && f != nil && f.latest.Phase == store.Over && !reflect.DeepEqual(result.Games, f.latest.match.Games):
		w.fail(movesKept, "the result of match %d holds %v, not %v", result.ID, result.Games, f.latest.match.Games)
	}
}
