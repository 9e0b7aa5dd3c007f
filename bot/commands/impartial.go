package commands

import (
	"slices"

	"handplay/bot/match"
	"handplay/bot/rating"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

// effect is what one use of a moderator's tool would change. Each tool describes its effect, and checkNoGain judges it.
type effect struct {
	// players have a result or a title at stake.
	players []store.PlayerNo
	// rerated lists the tables that lose a result. That can move anyone in them, by way of their opponents.
	rerated []store.Table
	// sidelined is a person, by each of their numbers, who is kept from holding a place in the tables sidelinedIn.
	sidelined   []store.PlayerNo
	sidelinedIn []store.Table
}

// checkNoGain refuses a moderator, but no admin, an effect by which they could gain a place or a title.
// What they could gain only later is seen to then: see forgoTitle and servers.RemovalHook.
func checkNoGain(req *request.Request, r *txn.Reader, describe func(*store.Server) (effect, error)) error {
	me, err := req.ModeratorNumbers(r)
	if len(me) == 0 {
		return err
	}
	server, err := r.Store.Server(req.Actor.Server)
	if server == nil {
		return err
	}
	e, err := describe(server)
	if err != nil {
		return err
	}
	if err := req.CheckImpartial(r, slices.Concat(e.players, e.sidelined)...); err != nil {
		return err
	}
	for _, table := range slices.Concat(e.rerated, e.sidelinedIn) {
		mine, err := standings.Listed(r, table, me...)
		switch {
		case err != nil:
			return err
		case len(mine) == 0:
			continue
		case slices.Contains(e.rerated, table):
			return refusal.OwnCase
		}
		theirs, err := standings.Listed(r, table, e.sidelined...)
		if err != nil {
			return err
		}
		if len(theirs) > 0 && standings.Outranks(theirs[0], mine[0]) {
			return refusal.OwnCase
		}
	}
	return nil
}

// forgoTitle keeps a moderator who sways an event from taking its title, even if they enter it only later.
func forgoTitle(req *request.Request, a servers.Admin, e *tournament.Event) {
	if req.Moderating() {
		txn.Include(&e.NoTitle, a.No)
		a.Save(e)
	}
}

func effectOfEnd(req *request.Request, r *txn.Reader, server *store.Server, contest match.Contest) (e effect, err error) {
	if base := contest.Base(); base.Phase == store.Playing {
		e.players = participantsOf(contest)
		if base.Terms.Unrated == 0 {
			e.rerated = []store.Table{{Server: server.Key, Generation: server.CurrentSeason().Generation, Game: base.Terms.Game}}
		}
	}
	event, err := eventOf(req, r, contest)
	if event == nil {
		return e, err
	}
	e.players = append(e.players, event.Contenders()...)
	if event == contest && event.Format != store.Hill {
		e.players = append(e.players, server.Champions()...) // they stay champion until a tournament has a winner
	}
	return e, nil
}

// eventOf returns the unfinished event that a contest is, or is part of, or nil.
func eventOf(req *request.Request, r *txn.Reader, contest match.Contest) (_ *tournament.Event, err error) {
	if m, ok := contest.(*match.Match); ok && m.Event != 0 {
		contest, err = req.Tournaments.Find(r, m.Event)
	}
	if event, ok := contest.(*tournament.Event); ok && event.Phase != store.Over {
		return event, nil
	}
	return nil, err
}

func participantsOf(contest match.Contest) (players []store.PlayerNo) {
	for _, participant := range contest.Participants() {
		players = append(players, participant.Player)
	}
	return players
}

func effectOfBan(req *request.Request, server *store.Server, events []*tournament.Event, player *store.Player) effect {
	thisSeason := []store.Season{*server.CurrentSeason()}
	e := effect{sidelined: player.Numbers(), sidelinedIn: standings.Tables(server.Key, thisSeason, req.Games)}
	for _, event := range events {
		if slices.Contains(event.Contenders(), player.No) {
			e.players = append(e.players, event.Contenders()...)
		}
	}
	return e
}

func effectOfRemove(req *request.Request, server *store.Server, numbers []store.PlayerNo) effect {
	return effect{sidelined: numbers, sidelinedIn: standings.Tables(server.Key, server.Seasons, req.Games)}
}

func effectOfVoid(server *store.Server, result *store.Result) effect {
	e := effect{players: result.Players}
	if rating.Counts(result) {
		e.rerated = []store.Table{standings.TableOfResult(server, result)}
	}
	return e
}

// effectOfVoidPlayer leaves out the moderator's own wins, which they can only lose by.
func effectOfVoidPlayer(req *request.Request, r *txn.Reader, server *store.Server, numbers []store.PlayerNo) (effect, error) {
	me, err := req.ModeratorNumbers(r)
	if err != nil {
		return effect{}, err
	}
	e := effect{sidelined: numbers}
	for _, number := range numbers {
		results, err := r.Store.ResultsOf(server.Key, number, 0, txn.Batch)
		if err != nil {
			return e, err
		}
		for _, result := range results {
			if !result.Voided && !wonBy(result, me) {
				one := effectOfVoid(server, result)
				e.players, e.rerated = append(e.players, one.players...), append(e.rerated, one.rerated...)
			}
		}
		if len(results) < txn.Batch {
			continue
		}
		// There are too many to read in an update, so take every table in which they have played.
		for _, table := range standings.Tables(server.Key, server.Seasons, req.Games) {
			found, err := r.Store.Standings(table, number)
			if err != nil {
				return e, err
			}
			if found[0] != nil {
				e.rerated = append(e.rerated, table)
			}
		}
	}
	return e, nil
}

func wonBy(result *store.Result, numbers []store.PlayerNo) bool {
	seat := slices.IndexFunc(result.Players, func(player store.PlayerNo) bool { return slices.Contains(numbers, player) })
	return seat >= 0 && rating.VerdictOf(result.Places, seat) == rating.Win
}
