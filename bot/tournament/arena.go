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
	// crowded is how many matches at once have more boards than a platform lets the bot post and keep up to date.
	crowded = 8
	// longestBoardDelay is how long a match of a crowded arena then goes without a board, if nobody needs one.
	longestBoardDelay = 30 * time.Second
)

func (e *Event) isLiveArena() bool { return e.Format == store.Arena && e.Phase == store.Playing }

func (e *Event) setArenaTerms() {
	e.Length = cmp.Or(e.Length, arenaLength)
	e.Terms.Clock = min(e.Terms.Clock, arenaClock)
	e.Terms.Hours, e.Terms.Zone = "", "" // its own time does not stop, so neither do its clocks
}

// Tick implements match.Tournaments.
func (o Organiser) Tick(u *txn.Update, contest match.Contest) error {
	e, ok := contest.(*Event)
	if !ok || !e.isLiveArena() || e.TimeUp {
		return nil
	}
	if u.Now >= e.nextUptimeCheck() {
		if err := e.checkUptime(u); err != nil {
			return err
		}
	}
	if e.TimeUp || u.Now < e.Deadline && u.Now >= bracket.ArenaDue(e.Event) {
		return e.advance(u, 0)
	}
	return nil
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
	isFailing := func(contest *store.Contest) bool {
		return contest.Board.Failures > 1 && !contest.Interrupted && !contest.Boardless
	}
	if isFailing(&e.Contest) || len(e.Pairings) == 0 {
		return isFailing(&e.Contest), nil
	}
	oldest, err := e.referee.Find(&u.Reader, e.Pairings[0].Match)
	return oldest != nil && isFailing(oldest.Base()), err
}

// prioritiseDMs lets the DMs of an arena's new match go ahead of its board, and leaves
// the channel's rate limit to those who need it by putting off a board that nobody does.
func (e *Event) prioritiseDMs(m *match.Match, now store.Time) {
	m.InArena = true
	for _, seat := range m.Seats {
		if !seat.FollowsDM || !e.Entrants[bracket.Seed(e.Event, seat.Player)].Tally.InDM {
			return
		}
	}
	if len(e.Pairings) > crowded {
		m.Board.NotBefore = now.Add(min(m.Terms.Clock/2, longestBoardDelay))
	}
}

// score records an arena's match, and notes on it where that leaves its players.
func (e *Event) score(u *txn.Update, m *match.Match) error {
	bracket.Record(e.Event, m.ID, verdictOn(m))
	for i, seat := range m.Seats {
		m.Seats[i].Placing = bracket.Placing(e.Event, seat.Player)
		e.Entrants[bracket.Seed(e.Event, seat.Player)].Tally.InDM = !seat.NeedsBoard()
	}
	return e.advance(u, 0)
}
