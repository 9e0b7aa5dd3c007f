package tournament

import (
	"cmp"
	"slices"
	"time"

	"handplay/bot/bracket"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/scheduler"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

// Each match on a hill posts a board, so two accounts that keep resigning could flood its channel.
const (
	quickMatch       = 5 * time.Second
	mostQuickMatches = 12
)

// Begin implements referee.Contest.
func (e *Event) Begin(u *txn.Update) error {
	e.Entrants = slices.DeleteFunc(e.Entrants, func(entrant store.Entrant) bool { return !entrant.Accepted })
	if _, err := u.Players(e.Players()...); err != nil {
		return err
	}
	server, err := u.Server(e.Server)
	if server == nil {
		return cmp.Or[error](err, match.ErrGone)
	}
	if e.Format == store.Hill {
		e.Record = server.Reigns[e.Terms.Game]
	} else if err := e.seed(u, server); err != nil {
		return err
	}
	e.Phase = store.Playing
	if err := e.relist(u); err != nil {
		return err
	}
	if e.Format == store.Arena {
		e.InArena, e.Deadline = true, u.Now.Add(e.Length)
	}
	bracket.Draw(e.Event)
	return e.advance(u, e.waited(u.Now))
}

// seed orders the entrants by strength, and those who are level by when they joined.
func (e *Event) seed(u *txn.Update, server *store.Server) error {
	strengths, err := standings.Strengths(u, server, e.Terms.Game, txn.Without(e.Players(), 0))
	slices.SortStableFunc(e.Entrants, func(a, b store.Entrant) int { return cmp.Compare(strengths[b.Player], strengths[a.Player]) })
	return err
}

// MatchEnded implements referee.Organiser.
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
	if a, b := m.Seats[0], m.Seats[1]; a.Place < b.Place {
		verdict.Winner = a.Player
	} else if b.Place < a.Place {
		verdict.Winner = b.Player
	}
	return verdict
}

// advance starts every match whose players are free, and who may have waited so long, or ends the event.
func (e *Event) advance(u *txn.Update, waited time.Duration) error {
	e.TouchBoard()
	e.Interrupted = false
	u.Save(e)
	if err := u.LoadNames(e.Players()...); err != nil {
		return err
	}
	for i := range e.Entrants {
		entrant := &e.Entrants[i]
		entrant.Withdrawn = entrant.Withdrawn || u.Roster[entrant.Player] == nil
	}
	if err := e.keepRecord(u); err != nil {
		return err
	}
	timeIsUp := e.isLiveArena() && bracket.RunArena(e.Event, u.Now)
	ready, over := bracket.Advance(e.Event)
	if over || timeIsUp || e.QuickMatches >= mostQuickMatches || e.LastKing != 0 && e.LastKing != e.Reign.Player {
		return e.CallOff(u, store.PlayedOut)
	}
	for _, pairing := range ready {
		base, err := match.NewContestLike(u, e.Contest)
		if err != nil {
			return err
		}
		pairing.Match = base.ID
		base.Thread, base.Round = e.Board.Message, bracket.RoundOf(e.Event, base.ID)
		setup := match.Setup{Contest: base, In: []store.PlayerNo{pairing.A, pairing.B}, Event: e.ID, Waited: waited}
		if err := e.referee.StartMatch(u, setup); err != nil {
			return err
		}
		if e.InArena {
			e.prioritiseDMs(u.Cached(base.ID).(*match.Match), u.Now)
		}
	}
	return nil
}

// keepRecord notes a reign that is the longest that the server has seen.
func (e *Event) keepRecord(u *txn.Update) error {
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

// CallOff implements referee.Contest, and also serves for an event that was
// played out. Its matches that have begun play on by themselves.
func (e *Event) CallOff(u *txn.Update, ending store.Ending) error {
	e.Phase, e.Ending = store.Over, ending
	e.changed(u)
	if slices.Contains(e.Excluded, e.Champion) {
		e.Champion = 0
	}
	players, err := u.Players(e.Host(), e.Champion)
	if err != nil {
		return err
	}
	host, champion := players[0], players[1]
	if host != nil {
		host.Hosting = txn.Without(host.Hosting, e.ID)
		u.SavePlayer(host)
	}
	if champion != nil && !lists(e.NoTitle, champion) && ending == store.PlayedOut && e.Format != store.Hill && bracket.WonAMatch(e.Event, e.Champion) {
		err = people.AwardTitle(u, champion, e.Server, e.Terms.Game)
	}
	return cmp.Or(err, e.announceWinner(u), e.retire(u, host))
}

// announceWinner has an event's ending said in a new message, as its board is by now far above.
func (e *Event) announceWinner(u *txn.Update) error {
	if e.Ending != store.PlayedOut || e.Champion == 0 && e.Longest.Wins == 0 || slices.Contains(e.Excluded, e.Longest.Player) {
		return nil
	}
	outcome := store.Event{Format: e.Format, Champion: e.Champion, Longest: e.Longest, Plan: store.Plan{Name: e.Plan.Name, Author: e.Plan.Author}, Contest: store.Contest{
		Server: e.Server, Channel: e.Channel, Board: e.Board, Boardless: e.Boardless, Locale: e.Locale,
		Terms: store.Terms{Game: e.Terms.Game}, Ending: e.Ending, Opened: e.Opened,
	}}
	_, err := scheduler.AddJob(u, store.ChampionJob, e.Server, u.Now, outcome)
	return err
}
