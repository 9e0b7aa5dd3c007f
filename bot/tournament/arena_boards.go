package tournament

import (
	"slices"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

const (
	// checkInLead is how long before a scheduled start an arena offers I'm here.
	checkInLead = 5 * time.Minute
	// boardLife is how long a press is taken to keep a private board writable. Discord's token lasts 15 minutes.
	boardLife = 14 * time.Minute
	// boardDelay leaves time for the answer that makes a private board, before a match is put on it.
	boardDelay = time.Second
	// namedOnTable is more than an arena's table or lobby names.
	namedOnTable = 12
)

// Arena returns a contest as an arena that is not over, if it is one.
func Arena(contest match.Contest) (*Event, bool) {
	e, ok := contest.(*Event)
	return e, ok && e.Format == store.Arena && e.Phase != store.Over
}

// Entrant returns the actor's number if they are one of the event's entrants, or else zero.
func (e *Event) Entrant(actor people.Actor) store.PlayerNo {
	me, _ := match.ParticipantOf(e.Roster, actor, e)
	return me.Player
}

// BoardOf is an entrant's private board.
func (e *Event) BoardOf(player store.PlayerNo) outbox.PrivateBoard {
	return outbox.PrivateBoard{Owner: e.ID, Player: player}
}

// NoteBoard records that an entrant is about to be shown their private board.
func (e *Event) NoteBoard(u *txn.Update, player store.PlayerNo) {
	if seed := bracket.Seed(e.Event, player); seed >= 0 {
		tally := &e.Entrants[seed].Tally
		tally.BoardUntil, tally.Free = u.Now.Add(boardLife), max(tally.Free, u.Now.Add(boardDelay))
	}
}

// MatchOf returns the match that an entrant is in, or zero.
func (e *Event) MatchOf(player store.PlayerNo) store.ID {
	for _, pairing := range e.Pairings {
		if pairing.A == player || pairing.B == player {
			return pairing.Match
		}
	}
	return 0
}

// awaitsCheckIn reports whether a scheduled arena has yet to offer I'm here.
func (e *Event) awaitsCheckIn() bool { return e.Format == store.Arena && e.Scheduled() && !e.CheckIn }

// pauseUnreachable pauses those who are due a match and could not be shown it, and has them pinged.
// They stay paused until they press, so each is pinged once.
func (e *Event) pauseUnreachable(u *txn.Update) error {
	var free, unreachable []store.PlayerNo
	for _, entrant := range bracket.Waiting(e.Event) {
		if entrant.Tally.Free <= u.Now {
			free = append(free, entrant.Player)
		}
	}
	if err := u.LoadNames(free...); err != nil {
		return err
	}
	for _, player := range free {
		entrant := &e.Entrants[bracket.Seed(e.Event, player)]
		if u.Roster[player] == nil || entrant.Tally.BoardUntil <= u.Now || !e.referee.CanWrite(e.BoardOf(player)) {
			entrant.Withdrawn, unreachable = true, append(unreachable, player)
		}
	}
	return e.pingForBoards(u, unreachable)
}

func (e *Event) pingForBoards(u *txn.Update, players []store.PlayerNo) error {
	if players == nil {
		return nil
	}
	_, err := scheduler.AddJob(u, store.BoardPingJob, e.Server, u.Now, store.BoardPing{Event: e.ID, Players: players})
	return err
}

// NamedPlayers implements outbox.Contest. An arena can have a thousand entrants, and names only a few.
func (e *Event) NamedPlayers() []store.PlayerNo {
	if e.Format != store.Arena || slices.ContainsFunc(e.Entrants, func(entrant store.Entrant) bool { return !entrant.Accepted }) {
		return e.Named()
	}
	shown := e.Entrants[max(0, len(e.Entrants)-namedOnTable):]
	if e.InArena {
		shown = bracket.ArenaTable(e.Event)[:len(shown)]
	}
	players := append(e.Champions(), e.Host(), e.Plan.Author, e.Plan.PrizeAuthor, e.Terms.Author, e.EndedBy)
	for _, entrant := range shown {
		players = append(players, entrant.Player)
	}
	return players
}
