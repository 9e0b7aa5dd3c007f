package commands

import (
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

func Home(req *request.Request) error {
	// The page replaces what was pressed, which must not be a board.
	if press, ok := req.In.Action.(chat.Press); ok && press.On != chat.Home {
		return refusal.UnknownButton
	}
	// Without an answer the page only lacks the admin's buttons.
	admin, _ := req.IsAdmin()
	page := render.Home{Admin: admin}
	var mine []match.PlayerMatch
	_, err := req.ReadStandings(func(r *txn.Reader, view standings.View, me store.PlayerNo) error {
		player, err := people.Account(r, req.In.User)
		if player != nil {
			if mine, err = req.Referee.ListedMatches(r, player); err == nil {
				page.Careers, err = view.Careers(req.Games, player, me)
			}
		}
		return err
	})
	if err == nil {
		page.Matches = req.Listed(mine[:min(match.MaxOpen, len(mine))])
		req.Replace(req.Render.Home(page))
	}
	return err
}
