package announce

import (
	"errors"

	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/render"
	"handplay/bot/request"
	"handplay/bot/scheduler"
	"handplay/bot/txn"
	"handplay/store"
)

// AddNotice logs that a kind of job was refused a channel of a locked server, and schedules the DM.
func AddNotice(u *txn.Update, server store.ServerKey, about store.JobKind, destination store.Destination) error {
	id, err := scheduler.AddJob(u, store.NoticeJob, server, u.Now, store.Notice{Destination: destination, About: about, At: u.Now})
	u.Changes.Log = append(u.Changes.Log, &store.LogEntry{Server: server, Seq: id, At: u.Now, Action: store.WasRefused, Channel: destination.Channel})
	return err
}

// SendNotice is the job that sends the DM.
func SendNotice(svc *request.Services, job *store.Job, notice *store.Notice) (store.Time, error) {
	return 0, TellAdmin(svc, job, notice.Destination, notice.At, func(renderer render.Renderer) chat.Card {
		return renderer.Notice(notice.About, notice.Destination.Channel)
	})
}

// TellAdmin sends a job's one DM. The log serves for an admin who has been forgotten, or whose DMs are closed.
func TellAdmin(svc *request.Services, job *store.Job, to store.Destination, made store.Time, draw func(render.Renderer) chat.Card) error {
	admin, err := txn.Read(svc.DB, func(r *txn.Reader) (*store.Identity, error) {
		err := r.LoadNames(to.Admin)
		return r.Roster[to.Admin], err
	})
	if admin == nil || err != nil {
		return err
	}
	card := draw(request.RendererFor(admin, &store.Contest{Locale: to.Locale}))
	card.Urgency = chat.NobodyWaits
	ctx, cancel := outbox.Context()
	defer cancel()
	_, err = svc.Platform.PostDirect(ctx, chat.UserID(admin.User), outbox.PostKey(job.ID, made, store.BoardSlot, 1), card)
	if _, refused := errors.AsType[*chat.PermanentError](err); refused {
		return nil
	}
	return err
}
