package bot

import (
	"slices"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/store"
)

const maxBlocked = 200

func (c *call) settings(command chat.Command) error {
	setting, value := command.Arg(chat.OptSetting), command.Arg(chat.OptValue)
	blocking := setting == "block" || setting == "unblock"
	switch {
	case setting == "" && (value != "" || len(command.Users) > 0):
		return refuse(c.voice().Missing(command.Name, chat.OptSetting))
	case blocking && len(command.Users) == 0:
		return refuse(c.voice().WhomTo(setting))
	case blocking && (command.Users[0].Bot || command.Users[0].ID == c.in.User.ID):
		return no(say.SelfBlock)
	case blocking:
		return c.changeSettings(command.Users, func(me *store.Player, others []*store.Player) error {
			if me.Blocked = without(me.Blocked, others[0].No); setting == "unblock" {
				return nil
			}
			if len(me.Blocked) >= maxBlocked {
				return refuse(c.voice().TooManyBlocked(maxBlocked))
			}
			me.Blocked = append(me.Blocked, others[0].No)
			return nil
		})
	case value != "":
		return c.changeSettings(nil, func(me *store.Player, _ []*store.Player) error {
			*map[string]*bool{"dms": &me.DMsOff, "challenges": &me.ChallengesOff}[setting] = value == "off"
			return nil
		})
	}
	return c.present(c.tell, func(r *reading) (chat.Card, error) {
		me, err := r.account(c.in.User)
		if me == nil {
			return c.voice().Settings(&store.Player{}, nil), err
		}
		return r.settingsCard(me)
	})
}

func (r *reading) settingsCard(me *store.Player) (chat.Card, error) {
	err := r.name(me.Blocked...)
	me.Blocked = slices.DeleteFunc(me.Blocked, func(player store.PlayerNo) bool { return r.people[player] == nil })
	return r.voice.Settings(me, r.people), err
}

func (c *call) changeSettings(others []chat.User, change func(me *store.Player, others []*store.Player) error) error {
	return c.change(func(u *update) (chat.Card, error) {
		players, err := u.sender(others...)
		if err != nil {
			return chat.Card{}, err
		}
		// The server needs a record, so that its players are purged with it.
		if _, err := u.homeServer(); err != nil {
			return chat.Card{}, err
		}
		if err := change(players[0], players[1:]); err != nil {
			return chat.Card{}, err
		}
		return u.settingsCard(players[0])
	})
}
