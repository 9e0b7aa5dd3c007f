package commands

import (
	"cmp"
	"strings"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/daily"
	"handplay/bot/matchmaking"
	"handplay/bot/people"
	"handplay/bot/refusal"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/rules"
	"handplay/bot/servers"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
)

func Settings(req *request.Request, command chat.Command) error {
	setting, value := command.Arg(chat.OptSetting), command.Arg(chat.OptValue)
	blocking := setting == "block" || setting == "unblock"
	switch language := command.Arg(chat.OptLanguage); {
	case language != "":
		tag, err := rules.Language.Parse(language)
		if err != nil {
			return err
		}
		return changeSettings(req, string(chat.OptLanguage), tag, nil)
	case setting == string(chat.OptLanguage):
		req.AnswerInPlace(req.Render.LanguageMenu(req.SupportURL))
		return nil
	case setting == "" && (value != "" || len(command.Users) > 0):
		return request.Refuse(req.Render.Missing(command.Name, chat.OptSetting))
	case blocking && len(command.Users) == 0:
		return request.Refuse(req.Render.WhomTo(setting))
	case blocking && (command.Users[0].Bot || command.Users[0].ID == req.In.User.ID):
		return refusal.SelfBlock
	case blocking:
		return changeSettings(req, setting, value, command.Users)
	case setting == "pings" && value != "":
		return switchPings(req, value == "on")
	case value != "":
		return changeSettings(req, setting, value, nil)
	}
	var me *store.Player
	var pings render.PingSetting
	roster, err := req.Read(func(r *txn.Reader) (err error) {
		if me, err = people.Account(r, req.In.User); err != nil {
			return err
		}
		me = cmp.Or(me, &store.Player{})
		pings, err = pingSetting(req, r, me.No)
		return cmp.Or(err, r.LoadNames(me.Blocked...))
	})
	if err == nil {
		req.Answer(req.Render.Settings(me, pings, req.People(roster)))
	}
	return err
}

func changeSettings(req *request.Request, setting, value string, others []chat.User) error {
	var me *store.Player
	var roster txn.Roster
	var pings render.PingSetting
	var onMatchDM bool
	leased, err := req.Commit(func(u *txn.Update) error {
		players, err := people.Enrol(u, req.Actor, others...)
		if err != nil {
			return err
		}
		// The server needs a record, so that its players are purged with it.
		if _, err := servers.Open(u, req.Actor.Server); err != nil {
			return err
		}
		switch me, roster = players[0], u.Roster; setting {
		case "dms":
			onMatchDM, err = switchDMs(req, u, me, value == "on")
		case "challenges":
			me.ChallengesOff = value == "off"
		case "language":
			me.Language = strings.TrimPrefix(value, rules.Auto)
			req.UseLocaleOf(&me.Identity)
		case "block":
			err = people.Block(me, players[1])
		case "unblock":
			people.Unblock(me, players[1])
		}
		if err != nil {
			return err
		}
		pings, err = pingSetting(req, &u.Reader, me.No)
		return cmp.Or(err, u.LoadNames(me.Blocked...))
	})
	if err != nil {
		return err
	}
	if card := req.Render.Settings(me, pings, req.People(roster)); onMatchDM {
		req.Answer(card) // the outbox takes that DM's buttons off, and keeps trying
	} else {
		req.AnswerInPlace(card)
	}
	req.Outbox.Deliver(leased)
	return nil
}

func me(req *request.Request) (*store.Player, error) {
	player, err := txn.Read(req.DB, func(r *txn.Reader) (*store.Player, error) { return people.Account(r, req.In.User) })
	if player == nil {
		return nil, cmp.Or[error](err, refusal.NothingStored)
	}
	return player, nil
}

func Forget(req *request.Request, _ chat.Command) error {
	player, err := me(req)
	if err == nil {
		req.Answer(req.Render.ConfirmForget(player))
	}
	return err
}

// ConfirmForget erases the sender. The erasure itself comes last, so that after a crash they can simply ask again.
func ConfirmForget(req *request.Request, pressed button.Button) error {
	player, err := me(req)
	if err != nil {
		return err
	}
	if player.No != store.PlayerNo(pressed.ID) {
		return refusal.UnknownButton
	}
	req.LastForms.Remove(req.In.User.ID)
	if err := people.ErasePenalties(req.DB, player); err != nil {
		return err
	}
	return req.Change(func(u *txn.Update) error {
		erased, err := people.Forget(u, req.Actor, player.No)
		if err != nil {
			return err
		}
		if err := standings.Hide(u, req.Games, erased); err != nil {
			return err
		}
		if err := daily.Forget(u, erased); err != nil {
			return err
		}
		if err := matchmaking.Forget(u, erased); err != nil {
			return err
		}
		if err := req.Tournaments.Forget(u, erased); err != nil {
			return err
		}
		return req.Referee.RemoveForgotten(u, erased)
	}, req.Sentence(render.Forgotten))
}

func switchDMs(req *request.Request, u *txn.Update, me *store.Player, on bool) (onMatchDM bool, err error) {
	if me.DMsOff = !on; on {
		people.ResumeDMs(u, me)
		return false, nil
	}
	press, _ := req.In.Action.(chat.Press)
	return req.Referee.StopDMs(u, me, store.MessageID(press.Message.ID))
}
