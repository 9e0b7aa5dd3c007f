package outbox

import (
	"context"
	"errors"

	"handplay/bot/chat"
	"handplay/bot/txn"
	"handplay/store"
)

// PrivateBoard is a message that only its player sees, and that only a token can edit.
// It can show one contest after another, as an arena's does.
type PrivateBoard struct {
	// Owner is the contest that the board lasts as long as.
	Owner  store.ID
	Player store.PlayerNo
}

// CanWrite reports whether a private board can be written, as far as this process can tell. Another may hold its token.
func (o *Outbox) CanWrite(board PrivateBoard) bool {
	ticket := o.privateQueue.Join(board)
	defer ticket.Leave()
	return !o.SoleWriter || !ticket.First() || o.tokens.freshest(target{private: board}, 0) != nil
}

// mayBeHeldElsewhere reports whether another process may have the token for a write that this one could not make.
func (o *Outbox) mayBeHeldElsewhere(receipt Receipt) bool {
	return receipt.Slot.Kind == store.PrivateBoard && !o.SoleWriter && o.tokens.freshest(target{private: receipt.Plan.Private}, 0) == nil
}

// ShowPrivately answers an input with a card that is from now on its sender's private board.
func (o *Outbox) ShowPrivately(ctx context.Context, in *chat.Input, board PrivateBoard, card chat.Card) error {
	ticket := o.privateQueue.Join(board)
	defer ticket.Leave()
	ticket.Wait(queuePatience)
	covered := o.tokens.showing(target{private: board})
	err := o.answerPrivately(ctx, in, board, card)
	ticket.Leave()
	return errors.Join(err, o.showAgain(covered, board))
}

// showAgain writes a contest to a private board once more, unless it is over.
// It may have begun, and been written, after the card that now covers it was drawn.
func (o *Outbox) showAgain(id store.ID, board PrivateBoard) error {
	if id == 0 {
		return nil
	}
	leased, err := o.Change(id, func(u *txn.Update, contest Contest) error {
		for slot, tracked := range contest.Messages() {
			if contest.Base().Phase != store.Over && contest.PlanWrite(slot).Private == board {
				contest.Base().Touch(tracked)
				u.Save(contest)
			}
		}
		return nil
	})
	o.Deliver(leased)
	return err
}

// answerPrivately takes the place of a private card that was pressed, or else shows a new one, and keeps the token.
func (o *Outbox) answerPrivately(ctx context.Context, in *chat.Input, board PrivateBoard, card chat.Card) error {
	if pressedPrivately(in) {
		err := in.Reply.Replace(ctx, card)
		o.tokens.keep(target{private: board}, in.Reply.EditToken())
		return err
	}
	_, err := in.Reply.Private(ctx, card)
	if err == nil {
		o.tokens.forget(target{private: board}, nil) // those edit the card before, which may have been dismissed
		o.tokens.keep(target{private: board}, in.Reply.PrivateToken())
	}
	return err
}

func pressedPrivately(in *chat.Input) bool {
	press, ok := in.Action.(chat.Press)
	return ok && press.On == chat.Private
}
