package commands

import (
	"handplay/bot/announce"
	"handplay/bot/chat"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/store"
)

func Live(req *request.Request, command chat.Command) error {
	if err := needChannel(req); err != nil {
		return err
	}
	chosen, err := req.GamesOf(command)
	if err != nil {
		return err
	}
	var game store.GameID
	if len(chosen) == 1 {
		game = store.GameID(chosen[0].Info().ID)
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
		job, err = announce.OpenLive(a, a.Destination(req.In.Channel, req.SharedLocale()), game)
		return err
	}, req.Render.LiveOpened)
	if err == nil {
		req.StartJob(job)
	}
	return err
}
