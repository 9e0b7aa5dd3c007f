package commands

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/refusal"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// administer is req.Change for an admin or a moderator, whose rank has been checked.
func administer(req *request.Request, decide func(servers.Admin) error, answer func() chat.Card, named ...chat.User) error {
	return req.Change(func(u *txn.Update) error {
		admin, err := servers.Administer(u, req.Games, req.Actor, named...)
		if err != nil {
			return err
		}
		admin.Moderator = req.Moderating()
		return decide(admin)
	}, answer)
}

// Channels shows or changes where games may start.
func Channels(req *request.Request, command chat.Command) error {
	return ChangeChannels(req, button.Button{Arg: command.Arg(chat.OptChange)})
}

func showChannels(req *request.Request) error {
	server, err := req.Server()
	if err != nil {
		return err
	}
	listed, err := req.Servers.DropDeleted(req.Actor.Server, cmp.Or(server, &store.Server{}).Channels)
	if err != nil {
		return err
	}
	return showPage(req, req.Render.Channels(listed, inChannel(req)))
}

// ChangeChannels makes any change that the button names, to this channel or to the one chosen, and shows the list.
func ChangeChannels(req *request.Request, pressed button.Button) error {
	if pressed.Arg == "" {
		return showChannels(req)
	}
	here := inChannel(req)
	if err := actInChosen(req, pressed); err != nil {
		return err
	}
	change, channel := servers.ChannelChange(pressed.Arg), store.ChannelID(cmp.Or(req.In.Parent, req.In.Channel))
	switch {
	case change != servers.AllChannels && (req.In.Direct() || channel == ""):
		return refusal.NeedsServer
	case change == servers.AddChannel && req.In.Reach == chat.AsGuest:
		return req.RefuseAsGuest()
	case change == servers.AddChannel && req.Servers.ChannelGone(channel):
		return request.Refuse(req.Render.CannotPost(&chat.PermanentError{Reason: chat.NeedsInvite}))
	}
	var server *store.Server
	return administer(req, func(a servers.Admin) error {
		server = a.Record
		return a.ChangeChannels(change, channel)
	}, func() chat.Card { return req.Render.Channels(server.Channels, here) })
}

func Log(req *request.Request, _ chat.Command) error { return LogPage(req, button.Button{}) }

func LogPage(req *request.Request, before button.Button) error {
	var page servers.LogPage
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		page, err = servers.ReadLog(r, req.Actor.Server, before.ID)
		return err
	})
	if err == nil {
		req.AnswerInPlace(req.Render.Log(page.Entries, page.More, req.Games, req.People(roster)))
	}
	return err
}
