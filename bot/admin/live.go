package admin

import (
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/live"
	"handplay/bot/say/public"
	"handplay/bot/servers"
	"handplay/store"
)

func Live(c *call.Call, command chat.Command) error {
	if err := needChannel(c); err != nil {
		return err
	}
	chosen, err := c.GamesOf(command)
	if err != nil {
		return err
	}
	var game store.GameID
	if len(chosen) == 1 {
		game = store.GameID(chosen[0].Info().ID)
	}
	server, err := c.Server()
	if err == nil {
		err = live.MakeRoom(c.Desk, server)
	}
	if err != nil {
		return err
	}
	var job store.ID
	err = administer(c, func(a servers.Admin) (err error) {
		job, err = live.Open(a, a.Outlet(c.In.Channel, c.SharedLocale()), game)
		return err
	}, public.Voice{Voice: c.Voice}.LiveOpened)
	if err == nil {
		c.StartJob(job)
	}
	return err
}
