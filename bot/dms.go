package bot

import (
	"context"
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/say"
	"handplay/store"
)

func (c *call) askForDM(pressed button.Button) error {
	return c.act(pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		m, err := referee.AskForDM(u, c.actor, contest)
		return outcome{apart: !c.in.Direct(), card: func() chat.Card {
			c.courier.Watch(delivery.Target{ID: m.ID, Slot: store.Slot(m.Seat)}, func(error) { c.tell(c.voice.Sentence(say.DMRefused)) })
			return c.voice.Sentence(say.DMComing)
		}}, err
	})
}

func (c *call) switchDMs(u *records.Update, me *store.Player, on bool) error {
	if me.DMsOff = !on; on {
		people.ResumeDMs(u, me)
		return nil
	}
	press, _ := c.in.Action.(chat.Press)
	return c.referee.StopDMs(u, me, store.MessageID(press.Message.ID))
}

// resumeDMs takes someone who writes to the bot for someone who reads its DMs.
func (c *call) resumeDMs(typed chat.Text) error {
	me, err := records.Read(c.book, func(r *records.Reader) (*store.Player, error) { return people.Account(r, c.in.User) })
	if me == nil || !people.Shy(me) || c.voice.WishIn(typed.Body) == say.ToStop {
		return err
	}
	return c.book.Update(func(u *records.Update) error {
		player, err := u.Player(me.No)
		if player != nil {
			people.ResumeDMs(u, player)
		}
		return err
	})
}

// inviteByDM is the job that repeats an invitation to someone who may not see its board.
func (d *desk) inviteByDM(job *store.Job, invitee *store.Invitee) (store.Time, error) {
	var contest referee.Contest
	roster, err := records.Read(d.book, func(r *records.Reader) (_ records.Roster, err error) {
		if contest, err = d.referee.Find(r, invitee.Contest); contest == nil {
			return nil, err
		}
		return r.Roster, r.Name(contest.Players()...)
	})
	guest := roster[invitee.Player]
	if guest == nil || contest.Place().Phase != store.Gathering || !slices.Contains(contest.Guests(), referee.Guest{Player: invitee.Player}) {
		return 0, err
	}
	v := contest.Place()
	voice := say.In(chat.Locale(v.Locale))
	card := voice.OfferInvitation(v, d.games, contest.Host(), voice.People(v.Server.ID, roster))
	ctx, cancel := context.WithTimeout(context.Background(), delivery.WriteTimeout)
	defer cancel()
	_, err = d.platform.PostDirect(ctx, chat.UserID(guest.User), delivery.PostKey(job.ID, v.Opened, store.BoardSlot, 1), card)
	if _, closed := errors.AsType[*chat.Barrier](err); closed {
		return 0, nil // the board still invites them
	}
	return 0, err
}
