package commands

import (
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

// needChannel refuses a place in which the bot cannot post for all to see.
func needChannel(req *request.Request) error {
	switch {
	case req.In.Direct():
		return refusal.NeedsServer
	case req.In.Reach == chat.AsGuest:
		return req.RefuseAsGuest()
	case req.In.CannotPost != nil:
		return request.Refuse(req.Render.CannotPost(req.In.CannotPost))
	}
	return nil
}

func Season(req *request.Request, _ chat.Command) error {
	if err := needChannel(req); err != nil {
		return err
	}
	var end store.SeasonEnd
	named, err := req.ReadStandings(func(_ *txn.Reader, view standings.View, _ store.PlayerNo) (err error) {
		end.Season = view.Season()
		end.Medals, err = view.Medals(req.Games)
		return err
	})
	if err == nil {
		req.Answer(req.Render.ConfirmSeason(end.Season, end.Medals, req.Games, named))
	}
	return err
}

func ConfirmSeason(req *request.Request, pressed button.Button) error {
	if err := needChannel(req); err != nil {
		return err
	}
	end := store.SeasonEnd{Season: pressed.N, Channel: store.ChannelID(req.In.Channel), Locale: string(req.SharedLocale())}
	var podium store.ID
	err := administer(req, func(a servers.Admin) (err error) {
		podium, err = a.EndSeason(end)
		return err
	}, req.Sentence(render.SeasonStarted))
	if err == nil {
		req.StartJob(podium)
	}
	return err
}
