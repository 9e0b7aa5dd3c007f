package call

import (
	"errors"

	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/store"
)

// PostFor posts a job's one message, and gives it up where it keeps being refused. The time is the same for each attempt.
func (d *Desk) PostFor(job *store.Job, channel store.ChannelID, made store.Time, card chat.Card) error {
	_, err := d.TryPost(job, channel, made, card, delivery.BarrierAttempts)
	return err
}

// PostAside is PostFor into the thread under a contest's board, or its channel where there can be none.
func (d *Desk) PostAside(job *store.Job, v *store.Venue, card chat.Card) error {
	ctx, cancel := delivery.Context()
	defer cancel()
	board := chat.Message{Channel: chat.ChannelID(v.Channel), ID: chat.MessageID(v.Board.Message)}
	if board.ID != "" {
		if _, err := d.Platform.PostUnder(ctx, board, delivery.PostKey(job.ID, v.Opened, store.BoardSlot, 1), card); !delivery.NoThread(err) {
			return err
		}
	}
	return d.PostFor(job, v.Channel, v.Opened, card)
}

// TryPost is PostFor that gives up after so many attempts, and reports whether it has.
func (d *Desk) TryPost(job *store.Job, channel store.ChannelID, made store.Time, card chat.Card, attempts int) (refused bool, _ error) {
	ctx, cancel := delivery.Context()
	defer cancel()
	_, err := d.Platform.Post(ctx, chat.ChannelID(channel), delivery.PostKey(job.ID, made, store.BoardSlot, 1), card)
	if _, barred := errors.AsType[*chat.Barrier](err); barred && job.Failures >= attempts-1 {
		d.Log.Warn("an announcement could not be posted", "platform", d.Book.Platform, "kind", job.Kind, "id", job.ID, "error", err)
		return true, nil
	}
	return false, err
}
