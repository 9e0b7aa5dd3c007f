package commands

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/tournament"
	"handplay/bot/txn"
	"handplay/store"
)

// InLobby makes the handler of a button that acts on a challenge or lobby.
func InLobby(action match.LobbyAction) func(*request.Request, button.Button) error {
	return func(req *request.Request, pressed button.Button) error {
		return act(req, pressed.ID, withArenaBoard(req, func(u *txn.Update, contest match.Contest) (outcome, error) {
			return outcome{}, match.InLobby(u, req.Actor, contest, action)
		}))
	}
}

func Join(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, withArenaBoard(req, func(u *txn.Update, contest match.Contest) (outcome, error) {
		if contest.Base().Channel != store.ChannelID(req.In.Channel) {
			return outcome{}, refusal.JoinOnBoard
		}
		if e, running := tournament.Running(contest); running {
			return outcome{}, e.Join(u, req.Actor)
		}
		if e, full := tournament.WithWaitingList(u.Roster, req.Actor, contest); full {
			place, err := e.Wait(u, req.Actor)
			return outcome{kind: changedPrivately, card: func() chat.Card { return req.Render.Waitlisted(e.ID, place) }}, err
		}
		return outcome{}, match.InLobby(u, req.Actor, contest, match.Join)
	}))
}

func Leave(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, withArenaBoard(req, func(u *txn.Update, contest match.Contest) (outcome, error) {
		if e, full := tournament.WithWaitingList(u.Roster, req.Actor, contest); full {
			return outcome{kind: changedPrivately, card: func() chat.Card { return req.Render.Done(&e.Contest) }}, e.StopWaiting(u, req.Actor)
		}
		e, running := tournament.Running(contest)
		if !running {
			return outcome{}, match.InLobby(u, req.Actor, contest, match.Leave)
		}
		ask, err := e.Leave(u, req.Actor, pressed.Action == button.ConfirmLeave)
		if ask {
			return asking(func() chat.Card { return req.Render.ConfirmWithdraw(e.ID) }), nil
		}
		return outcome{}, err
	}))
}

func CloseEvent(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, func(u *txn.Update, contest match.Contest) (outcome, error) {
		e, running := tournament.Running(contest)
		if !running {
			return outcome{}, refusal.AlreadyOver
		}
		ask, err := e.Close(u, req.Actor, pressed.Action == button.ConfirmClose)
		if ask {
			return asking(func() chat.Card { return req.Render.ConfirmClose(e.ID) }), nil
		}
		return outcome{}, err
	})
}
