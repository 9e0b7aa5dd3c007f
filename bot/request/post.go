package request

import (
	"errors"

	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/store"
)

// PostFor posts a job's one message, and gives it up where it keeps being refused. The time is the same for each attempt.
func (svc *Services) PostFor(job *store.Job, channel store.ChannelID, made store.Time, card chat.Card) error {
	_, err := svc.TryPost(job, channel, made, card, outbox.PermanentErrorAttempts)
	return err
}

// PostInThread is PostFor into the thread under a contest's board, or its channel where there can be none.
func (svc *Services) PostInThread(job *store.Job, v *store.Contest, card chat.Card) error {
	ctx, cancel := outbox.Context()
	defer cancel()
	board := chat.Message{Channel: chat.ChannelID(v.Channel), ID: chat.MessageID(v.Board.Message)}
	if board.ID != "" {
		card.ThreadName = svc.eventThreadName(v.ID)
		if _, err := svc.Platform.PostUnder(ctx, board, outbox.PostKey(job.ID, v.Opened, store.BoardSlot, 1), card); !outbox.NoThread(err) {
			return err
		}
	}
	return svc.PostFor(job, v.Channel, v.Opened, card)
}

// TryPost is PostFor that gives up after so many attempts, and reports whether it has.
func (svc *Services) TryPost(job *store.Job, channel store.ChannelID, made store.Time, card chat.Card, attempts int) (refused bool, _ error) {
	ctx, cancel := outbox.Context()
	defer cancel()
	_, err := svc.Platform.Post(ctx, chat.ChannelID(channel), outbox.PostKey(job.ID, made, store.BoardSlot, 1), card)
	if _, barred := errors.AsType[*chat.PermanentError](err); barred && job.Failures >= attempts-1 {
		svc.Log.Warn("an announcement could not be posted", "platform", svc.DB.Platform, "kind", job.Kind, "id", job.ID, "error", err)
		return true, nil
	}
	return false, err
}
