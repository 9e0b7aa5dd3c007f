package pages

import (
	"cmp"
	"strings"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/daily"
	"handplay/bot/house"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/refusal"
	"handplay/bot/say"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/store"
)

// GatherLanguage reads what follows "settings language" as a language, though the line's parser took it for a value.
func GatherLanguage(command chat.Command) {
	if strings.EqualFold(command.Arg(chat.OptSetting), string(chat.OptLanguage)) {
		command.Args[chat.OptLanguage] = chat.Text{Body: command.Arg(chat.OptValue) + " " + command.Arg(chat.OptLanguage)}
		delete(command.Args, chat.OptValue)
	}
}

func Settings(c *call.Call, command chat.Command) error {
	setting, value := command.Arg(chat.OptSetting), command.Arg(chat.OptValue)
	blocking := setting == "block" || setting == "unblock"
	switch language := command.Arg(chat.OptLanguage); {
	case language != "":
		tag, err := house.Language.Parse(language)
		if err != nil {
			return err
		}
		return changeSettings(c, string(chat.OptLanguage), tag, nil)
	case setting == string(chat.OptLanguage):
		c.Retell(c.Voice.LanguageMenu(c.SupportURL))
		return nil
	case setting == "" && (value != "" || len(command.Users) > 0):
		return call.Refuse(c.Voice.Missing(command.Name, chat.OptSetting))
	case blocking && len(command.Users) == 0:
		return call.Refuse(c.Voice.WhomTo(setting))
	case blocking && (command.Users[0].Bot || command.Users[0].ID == c.In.User.ID):
		return refusal.SelfBlock
	case blocking:
		return changeSettings(c, setting, value, command.Users)
	case value != "":
		return changeSettings(c, setting, value, nil)
	}
	var me *store.Player
	roster, err := c.Read(func(r *records.Reader) (err error) {
		me, err = people.Account(r, c.In.User)
		me = cmp.Or(me, &store.Player{})
		return cmp.Or(err, r.Name(me.Blocked...))
	})
	if err == nil {
		c.Tell(c.Voice.Settings(me, c.People(roster)))
	}
	return err
}

func changeSettings(c *call.Call, setting, value string, others []chat.User) error {
	var me *store.Player
	var roster records.Roster
	var onMatchDM bool
	claims, err := c.Commit(func(u *records.Update) error {
		players, err := people.Enrol(u, c.Actor, others...)
		if err != nil {
			return err
		}
		// The server needs a record, so that its players are purged with it.
		if _, err := servers.Open(u, c.Actor.Server); err != nil {
			return err
		}
		switch me, roster = players[0], u.Roster; setting {
		case "dms":
			onMatchDM, err = switchDMs(c, u, me, value == "on")
		case "challenges":
			me.ChallengesOff = value == "off"
		case "language":
			me.Language = strings.TrimPrefix(value, house.Auto)
			c.SpeakTo(&me.Identity)
		case "block":
			err = people.Block(me, players[1])
		case "unblock":
			people.Unblock(me, players[1])
		}
		return cmp.Or(err, u.Name(me.Blocked...))
	})
	if err != nil {
		return err
	}
	if card := c.Voice.Settings(me, c.People(roster)); onMatchDM {
		c.Tell(card) // delivery takes that DM's buttons off, and keeps trying
	} else {
		c.Retell(card)
	}
	c.Courier.Deliver(claims)
	return nil
}

func me(c *call.Call) (*store.Player, error) {
	player, err := records.Read(c.Book, func(r *records.Reader) (*store.Player, error) { return people.Account(r, c.In.User) })
	if player == nil {
		return nil, cmp.Or[error](err, refusal.NothingStored)
	}
	return player, nil
}

func Forget(c *call.Call, _ chat.Command) error {
	player, err := me(c)
	if err == nil {
		c.Tell(c.Voice.ConfirmForget(player))
	}
	return err
}

// ConfirmForget erases the sender. The erasure itself comes last, so that after a crash they can simply ask again.
func ConfirmForget(c *call.Call, pressed button.Button) error {
	player, err := me(c)
	if err != nil {
		return err
	}
	if player.No != store.PlayerNo(pressed.ID) {
		return refusal.UnknownButton
	}
	if err := people.ErasePenalties(c.Book, player); err != nil {
		return err
	}
	return c.Change(func(u *records.Update) error {
		erased, err := people.Forget(u, c.Actor, player.No)
		if err != nil {
			return err
		}
		if err := standings.Hide(u, c.Games, erased); err != nil {
			return err
		}
		if err := daily.Forget(u, erased); err != nil {
			return err
		}
		if err := c.Events.Forget(u, erased); err != nil {
			return err
		}
		return c.Referee.Depart(u, erased)
	}, c.Saying(say.Forgotten))
}

func switchDMs(c *call.Call, u *records.Update, me *store.Player, on bool) (onMatchDM bool, err error) {
	if me.DMsOff = !on; on {
		people.ResumeDMs(u, me)
		return false, nil
	}
	press, _ := c.In.Action.(chat.Press)
	return c.Referee.StopDMs(u, me, store.MessageID(press.Message.ID))
}
