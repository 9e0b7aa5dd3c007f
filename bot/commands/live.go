package commands

import (
	"handplay/bot/announce"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/games"
	"handplay/store"
)

// Live opens a live leaderboard in this channel.
func Live(req *request.Request, command chat.Command) error {
	chosen, err := req.GamesOf(command)
	if err != nil {
		return err
	}
	var game games.Game
	if len(chosen) == 1 {
		game = chosen[0]
	}
	return openLive(req, game, req.Render.LiveOpened)
}

// PressLive asks for a live leaderboard's game and channel, and then opens it.
func PressLive(req *request.Request, pressed button.Button) error {
	game, err := chosenScope(req, pressed)
	if err != nil {
		return err
	}
	if pressed.N == button.AskWhere {
		return showPage(req, req.Render.WhereLive(game, req.Games, inChannel(req)))
	}
	if err := actInChosen(req, pressed); err != nil {
		return err
	}
	return openLive(req, game, func() chat.Card { return req.Render.LivePosted(afterChange(req, req.Render.Setup), req.In.Channel) })
}

// openLive opens the leaderboard of a game, or with nil the top of every game.
func openLive(req *request.Request, game games.Game, answer func() chat.Card) error {
	if err := needChannel(req); err != nil {
		return err
	}
	var id store.GameID
	if game != nil {
		id = store.GameID(game.Info().ID)
	}
	server, err := req.Server()
	if err == nil {
		err = announce.DropDeletedLive(req.Services, server)
	}
	if err != nil {
		return err
	}
	var job store.ID
	err = administer(req, func(a servers.Admin) (err error) {
		job, err = announce.OpenLive(a, a.Destination(req.In.Channel, req.SharedLocale()), id)
		return err
	}, answer)
	if err == nil {
		req.StartJob(job)
	}
	return err
}
