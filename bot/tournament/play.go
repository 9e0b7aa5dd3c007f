package tournament

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/match"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

// Each match on a hill posts a board, so two accounts that keep resigning could flood its channel.
const (
	quickMatch      = 5 * time.Second
	maxQuickMatches = 12
)

// Begin implements match.Contest. A scheduled event gets here only through its host's Start button.
func (e *Event) Begin(u *txn.Update) error { return e.Start(u, e.Host()) }

// begin starts play among those who have accepted.
func (e *Event) begin(u *txn.Update) error {
	e.Entrants = slices.DeleteFunc(e.Entrants, func(entrant store.Entrant) bool { return !entrant.Accepted })
	if err := cmp.Or(e.closeSubstitute(u), e.leaveOriginal(u)); err != nil {
		return err
	}
	if _, err := u.Players(e.Players()...); err != nil {
		return err
	}
	server, err := u.Server(e.Server)
	if server == nil {
		return cmp.Or[error](err, match.ErrGone)
	}
	e.drawLots()
	if e.Format == store.Hill {
		e.Record = server.Reigns[e.Terms.Game]
	} else if err := e.seed(u, server); err != nil {
		return err
	}
	e.Phase = store.Playing
	if err := e.updateServerList(u); err != nil {
		return err
	}
	if e.Format == store.Arena {
		e.InArena, e.Deadline, e.UptimeChecked = true, u.Now.Add(e.Length), u.Now
		for i := range e.Entrants {
			e.Entrants[i].Tally.Free = u.Now.Add(boardDelay)
		}
	}
	bracket.Draw(e.Event)
	return e.advance(u, e.waited(u.Now))
}

// drawLots puts the entrants in a random order, so that who joined first decides nothing.
func (e *Event) drawLots() {
	lots := map[store.PlayerNo]uint64{}
	for _, entrant := range e.Entrants {
		lots[entrant.Player] = e.referee.Random.Uint64()
	}
	slices.SortStableFunc(e.Entrants, func(a, b store.Entrant) int { return cmp.Compare(lots[a.Player], lots[b.Player]) })
}

// seed orders the entrants by strength. Those who are level keep their order.
func (e *Event) seed(u *txn.Update, server *store.Server) error {
	strengths, err := standings.Strengths(u, server, e.Terms.Game, txn.Without(e.Players(), 0))
	slices.SortStableFunc(e.Entrants, func(a, b store.Entrant) int { return cmp.Compare(strengths[b.Player], strengths[a.Player]) })
	return err
}

// MatchEnded implements match.Tournaments.
func (o Organiser) MatchEnded(u *txn.Update, m *match.Match) error {
	contest, err := o.Find(&u.Reader, m.Event)
	e, found := contest.(*Event)
	switch {
	case !found || e.Phase != store.Playing:
		return err
	case m.Load() != nil:
		return e.CallOff(u, store.Cancelled) // none of its matches can be played
	case e.isLiveArena():
		return e.score(u, m)
	}
	bracket.Record(e.Event, m.ID, verdictOn(m))
	took := u.Now.Sub(m.Opened)
	if e.Format == store.Hill && took < quickMatch {
		e.QuickMatches++
	} else {
		e.QuickMatches = max(e.QuickMatches-1, 0)
	}
	return e.advance(u, took)
}

// verdictOn tells an event how its match ended. One that an admin ended is played again.
func verdictOn(m *match.Match) *bracket.Verdict {
	if m.Ending == store.EndedByAdmin {
		return nil
	}
	verdict := &bracket.Verdict{
		Walkover: !m.WasPlayed() || m.Ending == store.Abandoned,
		Idle:     m.Ending != store.PlayedOut && m.Ending != store.Resigned,
		Rated:    m.Terms.Unrated == 0,
	}
	for _, seat := range m.Seats {
		if seat.Moved {
			verdict.Moved = append(verdict.Moved, seat.Player)
		}
	}
	if a, b := m.Seats[0], m.Seats[1]; a.Place < b.Place {
		verdict.Winner = a.Player
	} else if b.Place < a.Place {
		verdict.Winner = b.Player
	}
	return verdict
}

// advance starts every match whose players are free, or ends the event.
// The longer the players have waited, the longer their first turn.
func (e *Event) advance(u *txn.Update, waited time.Duration) error {
	e.TouchBoard()
	e.Interrupted = false
	u.Save(e)
	if err := e.prepare(u); err != nil {
		return err
	}
	ready, over := bracket.Advance(e.Event)
	lastReignEnded := e.LastKing != 0 && e.LastKing != e.Reign.Player
	if over || lastReignEnded || e.QuickMatches >= maxQuickMatches {
		return e.CallOff(u, store.PlayedOut)
	}
	for _, pairing := range ready {
		base, err := match.NewContestLike(u, e.Contest)
		if err != nil {
			return err
		}
		pairing.Match = base.ID
		if e.InArena {
			base.InArena, base.PrivateBoards = true, true
		} else {
			base.Thread, base.Round = e.Board.Message, bracket.RoundOf(e.Event, base.ID)
		}
		setup := match.Setup{Contest: base, In: []store.PlayerNo{pairing.A, pairing.B}, Event: e.ID, Waited: waited}
		if err := e.referee.StartMatch(u, setup); err != nil {
			return err
		}
	}
	return nil
}

// prepare brings the field up to date before the next matches are chosen.
func (e *Event) prepare(u *txn.Update) error {
	if e.isLiveArena() {
		return e.pairArena(u)
	}
	if err := u.LoadNames(e.Players()...); err != nil {
		return err
	}
	for i := range e.Entrants {
		entrant := &e.Entrants[i]
		entrant.Withdrawn = entrant.Withdrawn || u.Roster[entrant.Player] == nil
	}
	return e.updateServerRecord(u)
}

// updateServerRecord notes a reign that is the longest that the server has seen.
func (e *Event) updateServerRecord(u *txn.Update) error {
	if e.Reign.Rated <= e.Record.Wins {
		return nil
	}
	server, err := u.LockServer(e.Server)
	if server == nil {
		return err
	}
	if e.Record.Player == e.Reign.Player && server.Reigns[e.Terms.Game].Wins < e.Record.Wins {
		e.Reign.Rated = 1 // only a void lowers the record, and it took all but this last win
	}
	if e.Reign.Rated > server.Reigns[e.Terms.Game].Wins {
		if server.Reigns == nil {
			server.Reigns = map[store.GameID]store.Reign{}
		}
		server.Reigns[e.Terms.Game] = store.Reign{Player: e.Reign.Player, Wins: e.Reign.Rated}
		u.SaveServer(server)
	}
	e.Record = server.Reigns[e.Terms.Game]
	return nil
}
