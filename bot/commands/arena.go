package commands

import (
	"context"
	"errors"
	"slices"

	"handplay/bot/bracket"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/scheduler"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

// withArenaBoard has an action on an arena answered with the sender's private board, if they are then an entrant.
func withArenaBoard(req *request.Request, do action) action {
	return func(u *txn.Update, contest match.Contest) (outcome, error) {
		e, isArena := tournament.Arena(contest)
		if !isArena {
			return do(u, contest)
		}
		result, err := do(u, contest)
		if errors.Is(err, refusal.AlreadyIn) {
			err = nil // they are after their board
		}
		me := e.Entrant(req.Actor)
		if err != nil || me == 0 || e.Phase == store.Over {
			return result, err
		}
		e.NoteBoard(u, me)
		return outcome{kind: changedPrivately, respond: func() { showArenaBoard(req, e, me) }}, nil
	}
}

// showArenaBoard answers with an entrant's match, or between matches with their place.
func showArenaBoard(req *request.Request, e *tournament.Event, me store.PlayerNo) {
	if id := e.MatchOf(me); id != 0 && OpenMatch(req, button.Button{ID: id}) == nil {
		return
	}
	card := req.Render.ArenaBoard(arenaOf(req.Services, req.Render, e, e.Roster), me)
	req.Respond(func(ctx context.Context, _ chat.Responder) error {
		return req.Outbox.ShowPrivately(ctx, &req.In, e.BoardOf(me), card)
	})
}

func arenaOf(svc *request.Services, renderer render.Renderer, e *tournament.Event, roster txn.Roster) render.Event {
	return render.Event{Event: e.Event, Catalog: svc.Games, People: renderer.People(e.Server.ID, roster)}
}

// MyBoard gives an arena's entrant a new private board, and pairs them again if they were paused. After the arena it shows their final place.
func MyBoard(req *request.Request, pressed button.Button) error {
	err := act(req, pressed.ID, withArenaBoard(req, func(u *txn.Update, contest match.Contest) (outcome, error) {
		e, isArena := tournament.Arena(contest)
		switch {
		case !isArena:
			return outcome{}, match.ErrGone
		case e.Entrant(req.Actor) == 0 && e.Channel != store.ChannelID(req.In.Channel):
			return outcome{}, refusal.JoinOnBoard
		case e.Phase == store.Gathering: // whoever says "I'm here" means to play
			return outcome{}, match.InLobby(u, req.Actor, e, match.Join)
		case e.Entrant(req.Actor) == 0:
			return outcome{}, refusal.NotIn
		case e.TimeUp:
			return outcome{}, nil
		}
		return outcome{}, e.Join(u, req.Actor)
	}))
	if errors.Is(err, match.ErrGone) {
		return ArenaTable(req, button.Button{ID: pressed.ID})
	}
	return err
}

// ArenaTable shows a page of an arena's table, and the sender's own place. With no page it shows theirs.
func ArenaTable(req *request.Request, pressed button.Button) error {
	var e *tournament.Event
	var page render.ArenaPage
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		if e, err = req.Tournaments.Table(r, req.Actor, pressed.ID); err != nil {
			return err
		}
		page = render.ArenaPageOf(e.Event, e.Entrant(req.Actor), pressed.N)
		return r.LoadNames(page.Players()...)
	})
	if err != nil {
		return err
	}
	// The first page must not take the place of a private board.
	if card := req.Render.ArenaTable(arenaOf(req.Services, req.Render, e, roster), page); pressed.N == 0 {
		req.Answer(card)
	} else {
		req.AnswerInPlace(card)
	}
	return nil
}

// PingForBoards is the job that calls an arena's entrants who were paused for want of a private board, a few to a message.
func PingForBoards(svc *request.Services, job *store.Job, ping *store.BoardPing) (store.Time, error) {
	var e *tournament.Event
	var now, later []store.PlayerNo
	roster, err := txn.Read(svc.DB, func(r *txn.Reader) (txn.Roster, error) {
		contest, err := svc.Tournaments.Find(r, ping.Event)
		arena, open := tournament.Arena(contest)
		if !open || arena.TimeUp {
			return nil, err
		}
		paused := slices.DeleteFunc(ping.Players, func(player store.PlayerNo) bool {
			seed := bracket.Seed(arena.Event, player)
			return seed < 0 || !arena.Entrants[seed].Withdrawn
		})
		cut := min(len(paused), mostPinged)
		e, now, later = arena, paused[:cut], paused[cut:]
		return r.Roster, r.LoadNames(now...)
	})
	if err != nil || len(now) == 0 || job.Failures >= reminderAttempts {
		return 0, err
	}
	renderer := render.In(chat.Locale(e.Locale))
	if card := renderer.BoardPing(arenaOf(svc, renderer, e, roster), now); card.Notify != nil {
		err = svc.PostInThread(job, &e.Contest, card)
	}
	if err != nil || len(later) == 0 {
		return 0, err
	}
	return 0, svc.DB.Update(func(u *txn.Update) error {
		_, err := scheduler.AddJob(u, store.BoardPingJob, e.Server, u.Now, store.BoardPing{Event: e.ID, Players: later})
		return err
	})
}
