package admin

import (
	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/store"
)

// needChannel refuses a place in which the bot cannot post for all to see.
func needChannel(c *call.Call) error {
	switch {
	case c.In.Direct():
		return refusal.NeedsServer
	case c.In.Reach == chat.AsGuest:
		return c.NeedsPresence()
	case c.In.Barrier != nil:
		return call.Refuse(c.Voice.CannotPost(c.In.Barrier))
	}
	return nil
}

func Season(c *call.Call, _ chat.Command) error {
	if err := needChannel(c); err != nil {
		return err
	}
	var end store.SeasonEnd
	named, err := c.ReadLadder(func(_ *records.Reader, ladder standings.Ladder, _ store.PlayerNo) (err error) {
		end.Season = ladder.Season()
		end.Medals, err = ladder.Medals(c.Games)
		return err
	})
	if err == nil {
		c.Tell(c.Voice.ConfirmSeason(end.Season, end.Medals, c.Games, named))
	}
	return err
}

func ConfirmSeason(c *call.Call, pressed button.Button) error {
	if err := needChannel(c); err != nil {
		return err
	}
	end := store.SeasonEnd{Season: pressed.N, Channel: store.ChannelID(c.In.Channel), Locale: string(c.SharedLocale())}
	var podium store.ID
	err := administer(c, func(a servers.Admin) (err error) {
		podium, err = a.EndSeason(end)
		return err
	}, c.Saying(say.SeasonStarted))
	if err == nil {
		c.StartJob(podium)
	}
	return err
}
