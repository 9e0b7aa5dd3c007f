package commands

import (
	"errors"
	"slices"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/bot/match"
	"handplay/bot/outbox"
	"handplay/bot/people"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/txn"
	"handplay/store"
)

func AskForDM(req *request.Request, pressed button.Button) error {
	return act(req, pressed.ID, func(u *txn.Update, contest match.Contest) (outcome, error) {
		m, err := match.AskForDM(u, req.Actor, contest)
		result := outcome{kind: changedPrivately, card: func() chat.Card {
			req.Outbox.Watch(outbox.Key{ID: m.ID, Slot: m.OwnSlot()}, func(err error) {
				if err != nil {
					req.Answer(req.Render.Sentence(render.DMRefused))
				}
			})
			return req.Render.Sentence(render.DMComing)
		}}
		if req.In.Direct() {
			result.kind = changed // the DM that was pressed takes up the match again
		}
		return result, err
	})
}

// ResumeDMs takes someone who writes to the bot for someone who reads its DMs, and answers in their language.
func ResumeDMs(req *request.Request, typed chat.Text) error {
	me, err := txn.Read(req.DB, func(r *txn.Reader) (*store.Player, error) { return people.Account(r, req.In.User) })
	if me == nil {
		return err
	}
	if req.UseLocaleOf(&me.Identity); !people.DMsPaused(me) || req.Render.WishIn(typed.Body) == render.ToStop {
		return err
	}
	return req.DB.Update(func(u *txn.Update) error {
		player, err := u.Player(me.No)
		if player != nil {
			people.ResumeDMs(u, player)
		}
		return err
	})
}

// InviteByDM is the job that repeats an invitation to someone who may not see its board.
func InviteByDM(svc *request.Services, job *store.Job, invitee *store.Invitee) (store.Time, error) {
	var contest match.Contest
	roster, err := txn.Read(svc.DB, func(r *txn.Reader) (_ txn.Roster, err error) {
		if contest, err = svc.Referee.Find(r, invitee.Contest); contest == nil {
			return nil, err
		}
		return r.Roster, r.LoadNames(contest.Players()...)
	})
	guest := roster[invitee.Player]
	if guest == nil || contest.Base().Phase != store.Gathering || !slices.Contains(contest.Participants(), match.Participant{Player: invitee.Player}) {
		return 0, err
	}
	v := contest.Base()
	if v.Board.Message == "" {
		return svc.DB.Now().Add(time.Second), nil // the board may yet be refused
	}
	renderer := request.RendererFor(guest, v)
	card := renderer.OfferInvitation(v, svc.Games, contest.Host(), renderer.People(v.Server.ID, roster))
	ctx, cancel := outbox.Context()
	defer cancel()
	_, err = svc.Platform.PostDirect(ctx, chat.UserID(guest.User), outbox.PostKey(job.ID, v.Opened, store.BoardSlot, 1), card)
	if _, closed := errors.AsType[*chat.PermanentError](err); closed {
		return 0, nil // the board still invites them
	}
	return 0, err
}
