package tournament

import (
	"cmp"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/match"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	arenaLength = 30 * time.Minute
	// arenaClock is the longest clock in an arena, where waiting for one opponent costs matches against others.
	arenaClock = 30 * time.Second
	// uptimeCheckEvery is how often an arena records that the bot is up, so that it can tell how long the bot was down.
	uptimeCheckEvery = 10 * time.Second
	// scoreEvery is how often an arena takes in its finished matches. A press does not, as it would then cost more in a larger arena.
	scoreEvery = time.Second
)

func (e *Event) isLiveArena() bool { return e.Format == store.Arena && e.Phase == store.Playing }

func (e *Event) setArenaTerms() {
	e.Length = cmp.Or(e.Length, arenaLength)
	e.Terms.Clock = min(e.Terms.Clock, arenaClock)
	e.Terms.DMs = false
	e.Terms.Hours, e.Terms.Zone = "", "" // its own time does not stop, so neither do its clocks
}

// Tick implements match.Tournaments.
func (o Organiser) Tick(u *txn.Update, contest match.Contest) error {
	e, ok := contest.(*Event)
	switch {
	case ok && e.awaitsCheckIn() && u.Now >= e.WakeAt():
		e.CheckIn = true
		e.TouchBoard()
		u.Save(e)
	case ok && e.isLiveArena():
		return e.tickArena(u)
	}
	return nil
}

func (e *Event) tickArena(u *txn.Update) error {
	if u.Now >= e.Due {
		u.Save(e) // for when it is next due
	}
	wasUp := e.TimeUp
	if !wasUp && u.Now >= e.nextUptimeCheck() {
		if err := e.checkUptime(u); err != nil {
			return err
		}
	}
	finished, err := e.finishedMatches(u)
	if err != nil {
		return err
	}
	if finished != nil || e.TimeUp != wasUp || e.isPairing(u.Now) && u.Now >= bracket.ArenaDue(e.Event) {
		return e.score(u, finished...)
	}
	return nil
}

func (e *Event) isPairing(now store.Time) bool {
	return e.isLiveArena() && !e.TimeUp && now < e.Deadline
}

// arenaWakeAt is when a running arena next has something to look at.
func (e *Event) arenaWakeAt() store.Time {
	every := store.Time(scoreEvery.Milliseconds())
	next := (e.now/every + 1) * every // on a fixed beat, so that presses cannot keep putting it off
	if e.TimeUp {
		return next
	}
	due := e.nextUptimeCheck()
	if len(e.Pairings) == 0 {
		due = min(due, bracket.ArenaDue(e.Event))
	}
	if due <= e.now || len(e.Pairings) > 0 && next < due {
		return next
	}
	return due
}

// finishedMatches finds the matches in play that have a result. Looking for those locks no match that is still being played.
func (e *Event) finishedMatches(u *txn.Update) (finished []*match.Match, _ error) {
	for _, pairing := range e.Pairings {
		result, err := u.Tx.Result(pairing.Match)
		if result != nil {
			var contest match.Contest
			if contest, err = e.referee.Find(&u.Reader, pairing.Match); contest != nil {
				finished = append(finished, contest.(*match.Match))
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return finished, nil
}

// recordUnscored counts the matches that finished since an arena last looked, as it is being ended early.
func (e *Event) recordUnscored(u *txn.Update) error {
	if !e.isLiveArena() {
		return nil
	}
	finished, err := e.finishedMatches(u)
	for _, m := range finished {
		bracket.Record(e.Event, m.ID, verdictOn(m))
	}
	return err
}

// lastKnownUp is when the bot was last known to be running this arena.
func (e *Event) lastKnownUp() store.Time {
	if e.UptimeChecked != 0 {
		return e.UptimeChecked
	}
	// An arena from before format 3 shows only when it began, and roughly when each player last played.
	last := e.Deadline.Add(-e.Length)
	for _, entrant := range e.Entrants {
		last = max(last, entrant.Tally.Free)
	}
	return last
}

func (e *Event) nextUptimeCheck() store.Time {
	return min(e.lastKnownUp().Add(uptimeCheckEvery), e.Deadline)
}

// checkUptime gives back the time since the last check, unless people could play all through it.
// Only then can the arena's time be up.
func (e *Event) checkUptime(u *txn.Update) error {
	failing, err := e.boardsAreFailing(u)
	if err != nil {
		return err
	}
	elapsed := max(0, u.Now.Sub(e.lastKnownUp()))
	check := store.Contest{Server: e.Server, Deadline: e.nextUptimeCheck()}
	// Judge also looks at the connection. Asking the platform for more proof at every check would hold up pairings.
	switch e.referee.Uptime.Judge(&check, elapsed, u.Now, match.LivenessProof{At: u.Now, Alive: !failing}) {
	case match.AwaitProof:
		return nil
	case match.ExtendDeadline:
		e.Deadline = e.Deadline.Add(elapsed)
		e.TouchBoard()
	case match.EnforceDeadline:
		e.TimeUp = u.Now >= e.Deadline
	}
	e.UptimeChecked = u.Now
	u.Save(e)
	return nil
}

// boardsAreFailing reports whether the platform keeps failing to write the arena's board, or that of its oldest match.
// A board that it is known to refuse does not count, as play goes on without it.
func (e *Event) boardsAreFailing(u *txn.Update) (bool, error) {
	if failing := e.Board.Failures > 1 && !e.Interrupted && !e.Boardless; failing || len(e.Pairings) == 0 {
		return failing, nil
	}
	oldest, err := e.referee.Find(&u.Reader, e.Pairings[0].Match)
	m, found := oldest.(*match.Match)
	return found && m.BoardsAreFailing(), err
}

// score records some of an arena's matches, shows their players where that leaves them, and moves the arena on.
func (e *Event) score(u *txn.Update, finished ...*match.Match) error {
	for _, m := range finished {
		bracket.Record(e.Event, m.ID, verdictOn(m))
	}
	table := bracket.ArenaTable(e.Event)
	var unreached []store.PlayerNo
	for _, m := range finished {
		for i, seat := range m.Seats {
			m.Seats[i].Placing = bracket.Placing(e.Event, table, seat.Player)
			switch {
			case !m.PrivateBoards:
			case seat.Moved:
				e.NoteBoard(u, seat.Player)
			case seat.Reached == 0 && m.Seats[i].Placing.Paused: // where processes share a store, none knows beforehand that all lack a token
				unreached = append(unreached, seat.Player)
			}
		}
		m.Scored(u)
	}
	if err := e.pingForBoards(u, unreached); err != nil {
		return err
	}
	return e.advance(u, 0)
}

// pairArena pairs those who are free and can be shown a match.
func (e *Event) pairArena(u *txn.Update) error {
	bracket.SettleArena(e.Event, u.Now)
	if !e.isPairing(u.Now) {
		return nil
	}
	err := e.pauseUnreachable(u)
	bracket.PairArena(e.Event, u.Now)
	return err
}
