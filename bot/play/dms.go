package play

import (
	"errors"
	"slices"

	"handplay/bot/button"
	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/people"
	"handplay/bot/records"
	"handplay/bot/referee"
	"handplay/bot/say"
	"handplay/store"
)

func AskForDM(c *call.Call, pressed button.Button) error {
	return act(c, pressed.ID, func(u *records.Update, contest referee.Contest) (outcome, error) {
		m, err := referee.AskForDM(u, c.Actor, contest)
		return outcome{apart: !c.In.Direct(), card: func() chat.Card {
			c.Courier.Watch(delivery.Target{ID: m.ID, Slot: store.Slot(m.Seat)}, func(error) { c.Tell(c.Voice.Sentence(say.DMRefused)) })
			return c.Voice.Sentence(say.DMComing)
		}}, err
	})
}

// ResumeDMs takes someone who writes to the bot for someone who reads its DMs, and answers in their language.
func ResumeDMs(c *call.Call, typed chat.Text) error {
	me, err := records.Read(c.Book, func(r *records.Reader) (*store.Player, error) { return people.Account(r, c.In.User) })
	if me == nil {
		return err
	}
	if c.SpeakTo(&me.Identity); !people.Shy(me) || c.Voice.WishIn(typed.Body) == say.ToStop {
		return err
	}
	return c.Book.Update(func(u *records.Update) error {
		player, err := u.Player(me.No)
		if player != nil {
			people.ResumeDMs(u, player)
		}
		return err
	})
}

// InviteByDM is the job that repeats an invitation to someone who may not see its board.
func InviteByDM(d *call.Desk, job *store.Job, invitee *store.Invitee) (store.Time, error) {
	var contest referee.Contest
	roster, err := records.Read(d.Book, func(r *records.Reader) (_ records.Roster, err error) {
		if contest, err = d.Referee.Find(r, invitee.Contest); contest == nil {
			return nil, err
		}
		return r.Roster, r.Name(contest.Players()...)
	})
	guest := roster[invitee.Player]
	if guest == nil || contest.Place().Phase != store.Gathering || !slices.Contains(contest.Guests(), referee.Guest{Player: invitee.Player}) {
		return 0, err
	}
	v := contest.Place()
	voice := call.VoiceFor(guest, v)
	card := voice.OfferInvitation(v, d.Games, contest.Host(), voice.People(v.Server.ID, roster))
	ctx, cancel := delivery.Context()
	defer cancel()
	_, err = d.Platform.PostDirect(ctx, chat.UserID(guest.User), delivery.PostKey(job.ID, v.Opened, store.BoardSlot, 1), card)
	if _, closed := errors.AsType[*chat.Barrier](err); closed {
		return 0, nil // the board still invites them
	}
	return 0, err
}
