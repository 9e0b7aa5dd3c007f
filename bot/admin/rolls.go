package admin

import (
	"cmp"
	"slices"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say/moderation"
	"handplay/bot/servers"
	"handplay/store"
)

// roll is one of a server's lists of people, and how it is shown.
type roll struct {
	servers.Roll
	moderation.Words
}

var (
	bans       = roll{servers.Bans, moderation.Bans}
	moderators = roll{servers.Moderators, moderation.Moderators}
)

// Ban bans a player, who leaves all that they have yet to play. With nobody named, it lists the banned.
func Ban(c *call.Call, command chat.Command) error {
	if len(command.Users) == 0 {
		return bans.show(c, 0)
	}
	return bans.add(c, command.Users[0], func(a servers.Admin) error {
		if err := checkNoRival(c, a, a.Named[0].No); err != nil {
			return err
		}
		return cmp.Or(c.Events.Expel(a.Update, a.Home.Key, a.Named[0].No), c.Referee.Bar(a.Update, a.Named[0], a.Home.Key))
	})
}

func Unban(c *call.Call, command chat.Command) error { return bans.dropUser(c, command.Users[0]) }

func PressBans(c *call.Call, pressed button.Button) error { return bans.press(c, pressed) }

// Moderator names a moderator or drops one. With nobody named, it lists them.
func Moderator(c *call.Call, command chat.Command) error {
	switch {
	case c.Platform.Traits().GatesAdmin:
		return refusal.NamedByPlatform
	case len(command.Users) == 0:
		return moderators.show(c, 0)
	case command.Arg(chat.OptChange) == "remove":
		return moderators.dropUser(c, command.Users[0])
	}
	return moderators.add(c, command.Users[0], func(servers.Admin) error { return nil })
}

func PressModerators(c *call.Call, pressed button.Button) error { return moderators.press(c, pressed) }

func (l roll) add(c *call.Call, user chat.User, then func(servers.Admin) error) error {
	if user.Bot || user.ID == c.In.User.ID {
		return refusal.CannotName
	}
	var added *store.Player
	return administer(c, func(a servers.Admin) error {
		added = a.Named[0]
		if err := a.Add(l.Roll, added.No); err != nil {
			return err
		}
		return then(a)
	}, func() chat.Card {
		return l.Added(c.Voice.Locale, added.No, added.NameOn(c.Actor.Server.ID))
	}, user)
}

// dropUser finds someone by their trace too, and so stores nothing anew about the forgotten.
func (l roll) dropUser(c *call.Call, user chat.User) error {
	return administer(c, func(a servers.Admin) error {
		numbers, err := people.Numbers(&a.Reader, user)
		if err == nil {
			err = a.Drop(l.Roll, numbers...)
		}
		return err
	}, func() chat.Card { return l.Dropped(c.Voice.Locale, people.NameOf(user)) })
}

func (l roll) press(c *call.Call, pressed button.Button) error {
	if pressed.ID == 0 {
		return l.show(c, pressed.N)
	}
	player := store.PlayerNo(pressed.ID)
	var roster records.Roster
	return administer(c, func(a servers.Admin) error {
		roster = a.Roster
		return cmp.Or(a.Drop(l.Roll, player), a.Name(player))
	}, func() chat.Card { return l.Dropped(c.Voice.Locale, c.Voice.Name(c.Actor.Server.ID, roster, player)) })
}

func (l roll) show(c *call.Call, page int) error {
	var shown moderation.Page
	roster, err := c.Read(func(r *records.Reader) error {
		server, err := r.Store.Server(c.Actor.Server)
		if server == nil {
			return err
		}
		newestFirst := slices.Clone(*l.Of(server))
		slices.Reverse(newestFirst)
		shown = moderation.PageOf(newestFirst, page)
		return r.Name(shown.Players...)
	})
	if err == nil {
		c.Retell(l.List(c.Voice.Locale, shown, c.People(roster)))
	}
	return err
}
