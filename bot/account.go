package bot

import (
	"cmp"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/store"
)

func (c *call) settings(command chat.Command) error {
	setting, value := command.Arg(chat.OptSetting), command.Arg(chat.OptValue)
	blocking := setting == "block" || setting == "unblock"
	switch {
	case setting == "" && (value != "" || len(command.Users) > 0):
		return refuse(c.voice.Missing(command.Name, chat.OptSetting))
	case blocking && len(command.Users) == 0:
		return refuse(c.voice.WhomTo(setting))
	case blocking && (command.Users[0].Bot || command.Users[0].ID == c.in.User.ID):
		return refusal.SelfBlock
	case blocking:
		return c.changeSettings(setting, value, command.Users)
	case value != "":
		return c.changeSettings(setting, value, nil)
	}
	var me *store.Player
	roster, err := c.read(func(r *records.Reader) (err error) {
		me, err = people.Account(r, c.in.User)
		me = cmp.Or(me, &store.Player{})
		return cmp.Or(err, r.Name(me.Blocked...))
	})
	if err == nil {
		c.tell(c.voice.Settings(me, c.people(roster)))
	}
	return err
}

// people names those on a card that is about the input's server.
func (c *call) people(roster records.Roster) say.People {
	return c.voice.People(c.actor.Server.ID, roster)
}

func (c *call) changeSettings(setting, value string, others []chat.User) error {
	var me *store.Player
	var roster records.Roster
	return c.change(func(u *records.Update) error {
		players, err := people.Enrol(u, c.actor, others...)
		if err != nil {
			return err
		}
		// The server needs a record, so that its players are purged with it.
		if _, err := servers.Open(u, c.actor.Server); err != nil {
			return err
		}
		switch me, roster = players[0], u.Roster; setting {
		case "dms":
			err = c.switchDMs(u, me, value == "on")
		case "challenges":
			me.ChallengesOff = value == "off"
		case "block":
			err = people.Block(me, players[1])
		case "unblock":
			people.Unblock(me, players[1])
		}
		return cmp.Or(err, u.Name(me.Blocked...))
	}, func() chat.Card { return c.voice.Settings(me, c.people(roster)) })
}

func (c *call) privacy(chat.Command) error {
	c.tell(c.voice.Privacy(people.TraceLife, c.bot.config.PrivacyURL, c.bot.config.SupportURL))
	return nil
}

func (c *call) me() (*store.Player, error) {
	player, err := records.Read(c.book, func(r *records.Reader) (*store.Player, error) { return people.Account(r, c.in.User) })
	if player == nil {
		return nil, cmp.Or[error](err, refusal.NothingStored)
	}
	return player, nil
}

func (c *call) forget(chat.Command) error {
	player, err := c.me()
	if err == nil {
		c.tell(c.voice.ConfirmForget(player))
	}
	return err
}

// confirmForget erases the sender. The erasure itself comes last, so that after a crash they can simply ask again.
func (c *call) confirmForget(pressed button.Button) error {
	player, err := c.me()
	if err != nil {
		return err
	}
	if player.No != store.PlayerNo(pressed.ID) {
		return refusal.UnknownButton
	}
	if err := people.ErasePenalties(c.book, player); err != nil {
		return err
	}
	return c.change(func(u *records.Update) error {
		erased, err := people.Forget(u, c.actor, player.No)
		if err != nil {
			return err
		}
		if err := standings.Hide(u, c.games, erased); err != nil {
			return err
		}
		return c.referee.Depart(u, erased)
	}, c.saying(say.Forgotten))
}
