package commands

import (
	"cmp"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/servers"
	"handplay/bot/txn"
	"handplay/store"
)

// playerList is one of a server's lists of people, and how it is shown.
type playerList struct {
	servers.PlayerList
	render.PlayerListWords
}

var (
	bans       = playerList{servers.Bans, render.BanWords}
	moderators = playerList{servers.Moderators, render.ModeratorWords}
)

// Ban bans a player, who leaves all that they have yet to play. With nobody named, it lists the banned.
func Ban(req *request.Request, command chat.Command) error {
	if len(command.Users) == 0 {
		return bans.show(req, 0)
	}
	return bans.add(req, command.Users[0], func(a servers.Admin) error {
		banned := a.Named[0]
		events, err := req.Tournaments.OpenEvents(&a.Reader, a.Record)
		if err != nil {
			return err
		}
		err = checkNoGain(req, &a.Reader, func(server *store.Server) (effect, error) { return effectOfBan(req, server, events, banned), nil })
		if err != nil {
			return err
		}
		for _, e := range events {
			if e.Phase == store.Gathering || e.Format == store.Arena { // the player could still have joined it
				forgoTitle(req, a, e)
			}
		}
		return cmp.Or(req.Tournaments.Expel(a.Update, a.Record.Key, banned.No), req.Referee.RemoveBanned(a.Update, banned, a.Record.Key))
	})
}

func Unban(req *request.Request, command chat.Command) error {
	return bans.dropUser(req, command.Users[0])
}

func PressBans(req *request.Request, pressed button.Button) error { return bans.press(req, pressed) }

// Moderator names a moderator or drops one. With nobody named, it lists them.
func Moderator(req *request.Request, command chat.Command) error {
	switch {
	case req.Platform.Capabilities().GatesAdmin:
		return refusal.NamedByPlatform
	case len(command.Users) == 0:
		return moderators.show(req, 0)
	case command.Arg(chat.OptChange) == "remove":
		return moderators.dropUser(req, command.Users[0])
	}
	return moderators.add(req, command.Users[0], func(servers.Admin) error { return nil })
}

func PressModerators(req *request.Request, pressed button.Button) error {
	return moderators.press(req, pressed)
}

func (l playerList) add(req *request.Request, user chat.User, then func(servers.Admin) error) error {
	if user.Bot || user.ID == req.In.User.ID {
		return refusal.CannotName
	}
	var added *store.Player
	return administer(req, func(a servers.Admin) error {
		added = a.Named[0]
		if err := a.Add(l.PlayerList, added.No); err != nil {
			return err
		}
		return then(a)
	}, func() chat.Card {
		card := l.Added(req.Render.Locale, added.No, added.NameOn(req.Actor.Server.ID))
		return withModeratorNote(req, card, render.BanCostsTitles) // the only list that a moderator can add to
	}, user)
}

// dropUser finds someone by their tombstone too, and so stores nothing anew about the forgotten.
func (l playerList) dropUser(req *request.Request, user chat.User) error {
	return administer(req, func(a servers.Admin) error {
		numbers, err := people.Numbers(&a.Reader, user)
		if err == nil {
			err = a.Drop(l.PlayerList, numbers...)
		}
		return err
	}, func() chat.Card { return l.Dropped(req.Render.Locale, people.NameOf(user)) })
}

func (l playerList) press(req *request.Request, pressed button.Button) error {
	if pressed.ID == 0 {
		return l.show(req, pressed.N)
	}
	player := store.PlayerNo(pressed.ID)
	var roster txn.Roster
	return administer(req, func(a servers.Admin) error {
		roster = a.Roster
		return cmp.Or(a.Drop(l.PlayerList, player), a.LoadNames(player))
	}, func() chat.Card {
		return l.Dropped(req.Render.Locale, req.Render.Name(req.Actor.Server.ID, roster, player))
	})
}

func (l playerList) show(req *request.Request, page int) error {
	var shown render.PlayerListPage
	roster, err := req.Read(func(r *txn.Reader) error {
		server, err := r.Store.Server(req.Actor.Server)
		if server == nil {
			return err
		}
		newestFirst := slices.Clone(*l.Of(server))
		slices.Reverse(newestFirst)
		shown = render.PlayerListPageOf(newestFirst, page)
		return r.LoadNames(shown.Players...)
	})
	if err == nil {
		req.AnswerInPlace(l.List(req.Render.Locale, shown, req.People(roster)))
	}
	return err
}
