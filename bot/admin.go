package bot

import (
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/store"
)

const (
	maxChannels = 50
	maxUnlisted = 1000
	logPageSize = 10
)

// administration is an update by an admin, who has been checked, to their locked server.
type administration struct {
	*update
	home  *store.Server
	admin store.PlayerNo
}

func (c *call) administer(decide func(administration) (chat.Card, error)) error {
	return c.change(func(u *update) (chat.Card, error) {
		a, err := u.administration()
		if err != nil {
			return chat.Card{}, err
		}
		return decide(a)
	})
}

func (u *update) administration() (administration, error) {
	players, err := u.sender()
	if err != nil {
		return administration{}, err
	}
	if _, err := u.lockServer(u.serverKey()); err != nil {
		return administration{}, err
	}
	server, err := u.homeServer()
	if err != nil {
		return administration{}, err
	}
	u.saveServer(server)
	return administration{u, server, players[0].No}, nil
}

// note writes to the server's log.
func (a administration) note(entry store.LogEntry) (err error) {
	entry.Server, entry.At, entry.Admin = a.home.Key, a.now, a.admin
	entry.Seq, err = a.tx.NewID()
	a.changes.Log = append(a.changes.Log, &entry)
	return err
}

// memberNo returns a player whom a button names, if this server knows them.
func (a administration) memberNo(id store.ID) (*store.Player, error) {
	players, err := a.load(store.PlayerNo(id))
	if err != nil || players[0] == nil || players[0].Platform != a.home.Key.Platform || !slices.Contains(players[0].Servers, a.home.Key.ID) {
		return nil, firstOf(err, no(say.UnknownButton))
	}
	return players[0], nil
}

func (c *call) channels(command chat.Command) error {
	if change := command.Arg(chat.OptChange); change != "" {
		return c.changeChannels(change)
	}
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		server, err := r.store.Server(c.serverKey())
		if server == nil {
			return c.voice().Channels(nil), err
		}
		return c.voice().Channels(server.Channels), nil
	})
}

func (c *call) changeChannels(change string) error {
	channel := store.ChannelID(c.in.Channel)
	if c.in.Parent != "" {
		channel = store.ChannelID(c.in.Parent)
	}
	if change != "all" && (c.in.Direct() || channel == "") {
		return no(say.NeedsServer)
	}
	return c.administer(func(a administration) (chat.Card, error) {
		entry := store.LogEntry{Channel: channel}
		switch list := &a.home.Channels; {
		case change == "all":
			*list, entry = nil, store.LogEntry{Action: say.DidAllowAll}
		case change == "add" && len(*list) >= maxChannels:
			return chat.Card{}, refuse(c.voice().ListFull(maxChannels))
		case change == "add":
			include(list, channel)
			entry.Action = say.DidAllow
		case change != "remove":
			return chat.Card{}, no(say.UnknownButton)
		case !slices.Contains(*list, channel):
			return chat.Card{}, no(say.NotListed)
		case len(*list) == 1:
			return chat.Card{}, no(say.LastChannel)
		default:
			*list, entry.Action = without(*list, channel), say.DidDisallow
		}
		return c.voice().Channels(a.home.Channels), a.note(entry)
	})
}

// checkEndable refuses a fixture that is not this server's, or that is over.
func checkEndable(f fixture, id store.ID, server store.ServerKey) error {
	if f == nil || f.venue().Server != server {
		return refuse(say.In("").UnknownID(say.ID(id)))
	}
	if f.venue().Phase == store.Over {
		return no(say.AlreadyOver)
	}
	return nil
}

func (c *call) end(command chat.Command) error {
	id, err := parseID(command.Arg(chat.OptID))
	if err != nil {
		return err
	}
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		f, err := r.fixture(id)
		if err = firstOf(err, checkEndable(f, id, c.serverKey())); err != nil {
			return chat.Card{}, err
		}
		var players []store.PlayerNo
		for _, g := range f.guests() {
			players = append(players, g.player)
		}
		var format store.Format
		if e, ok := f.(*event); ok {
			format = e.Format
		}
		err = r.name(players...)
		return c.voice().ConfirmEnd(f.venue(), format, c.games, players, r.people), err
	})
}

func (c *call) confirmEnd(pressed button.Button) error {
	return c.administer(func(a administration) (chat.Card, error) {
		f, err := a.fixture(pressed.ID)
		if err = firstOf(err, checkEndable(f, pressed.ID, a.home.Key)); err != nil {
			return chat.Card{}, err
		}
		ending := []fixture{f}
		if e, ok := f.(*event); ok {
			for _, pairing := range e.Pairings {
				if pairing.Match == 0 {
					continue
				}
				m, err := a.fixture(pairing.Match)
				if err != nil {
					return chat.Card{}, err
				}
				ending = append(ending, m)
			}
		}
		for _, each := range ending {
			if err := each.callOff(a.update, store.EndedByAdmin); err != nil {
				return chat.Card{}, err
			}
		}
		return c.voice().Sentence(say.Ended), a.note(store.LogEntry{Action: say.DidEnd, Subject: pressed.ID})
	})
}

func (c *call) remove(command chat.Command) error {
	return c.administer(func(a administration) (chat.Card, error) {
		player, err := a.member(command.Users[0], a.home.Key)
		switch {
		case err != nil:
			return chat.Card{}, err
		case slices.Contains(a.home.Unlisted, player.No):
			return chat.Card{}, refuse(c.voice().Unlisted(player))
		case len(a.home.Unlisted) >= maxUnlisted:
			return chat.Card{}, refuse(c.voice().ListFull(maxUnlisted))
		}
		a.home.Unlisted = append(a.home.Unlisted, player.No)
		return c.voice().Unlisted(player), a.applyListing(player, say.DidRemove)
	})
}

func (c *call) relist(pressed button.Button) error {
	return c.administer(func(a administration) (chat.Card, error) {
		player, err := a.memberNo(pressed.ID)
		if err != nil {
			return chat.Card{}, err
		}
		a.home.Unlisted = without(a.home.Unlisted, player.No)
		return c.voice().Relisted(player), a.applyListing(player, say.DidRelist)
	})
}

func (a administration) applyListing(player *store.Player, action store.LogAction) error {
	a.people[player.No] = &player.Identity
	return firstOf(a.relistEverywhere(a.home, player.No), a.note(store.LogEntry{Action: action, Player: player.No}))
}

func (c *call) adminLog(chat.Command) error { return c.logPage(0) }

func (c *call) logPage(before store.ID) error {
	return c.present(c.retell, func(r *reading) (chat.Card, error) {
		entries, err := r.store.Log(c.serverKey(), before, logPageSize+1)
		more := len(entries) > logPageSize
		entries = entries[:min(logPageSize, len(entries))]
		var named []store.PlayerNo
		for _, entry := range entries {
			named = append(named, entry.Admin, entry.Player)
		}
		err = firstOf(err, r.name(named...))
		return c.voice().Log(entries, more, c.games, r.people), err
	})
}
