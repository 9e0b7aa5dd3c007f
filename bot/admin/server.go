// Package admin handles the inputs of admins and moderators. Dispatch has checked the sender of each command and button.
package admin

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/servers"
	"handplay/store"
)

// administer is change for an admin, who has been checked.
func administer(c *call.Call, decide func(servers.Admin) error, answer func() chat.Card, named ...chat.User) error {
	return c.Change(func(u *records.Update) error {
		admin, err := servers.Administer(u, c.Games, c.Actor, named...)
		if err != nil {
			return err
		}
		return decide(admin)
	}, answer)
}

func Channels(c *call.Call, command chat.Command) error {
	if change := command.Arg(chat.OptChange); change != "" {
		return ChangeChannels(c, button.Button{Arg: change})
	}
	server, err := c.Server()
	if err != nil {
		return err
	}
	listed, err := c.Servers.DropDeleted(c.Actor.Server, cmp.Or(server, &store.Server{}).Channels)
	if err == nil {
		c.Tell(c.Voice.Channels(listed))
	}
	return err
}

func ChangeChannels(c *call.Call, pressed button.Button) error {
	change, channel := servers.ChannelChange(pressed.Arg), store.ChannelID(cmp.Or(c.In.Parent, c.In.Channel))
	switch {
	case change != servers.AllChannels && (c.In.Direct() || channel == ""):
		return refusal.NeedsServer
	case change == servers.AddChannel && c.In.Reach == chat.AsGuest:
		return c.NeedsPresence()
	case change == servers.AddChannel && c.Servers.Lacks(channel):
		return call.Refuse(c.Voice.CannotPost(&chat.Barrier{Kind: chat.NeedsInvite}))
	}
	var server *store.Server
	return administer(c, func(a servers.Admin) error {
		server = a.Home
		return a.ChangeChannels(change, channel)
	}, func() chat.Card { return c.Voice.Channels(server.Channels) })
}

func Log(c *call.Call, _ chat.Command) error { return LogPage(c, button.Button{}) }

func LogPage(c *call.Call, before button.Button) error {
	var page servers.LogPage
	roster, err := c.Read(func(r *records.Reader) (err error) {
		page, err = servers.ReadLog(r, c.Actor.Server, before.ID)
		return err
	})
	if err == nil {
		c.Retell(c.Voice.Log(page.Entries, page.More, c.Games, c.People(roster)))
	}
	return err
}
