// Package notice tells an admin that the bot could not write where they asked it to: in the admin log, and by DM.
package notice

import (
	"context"
	"errors"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/bot/say/public"
	"handplay/store"
)

// Add logs that a kind of job was refused a channel of a locked server, and schedules the DM.
func Add(u *records.Update, server store.ServerKey, about store.JobKind, outlet store.Outlet) error {
	id, err := jobs.Add(u, store.NoticeJob, server, u.Now, store.Notice{Outlet: outlet, About: about, At: u.Now})
	u.Changes.Log = append(u.Changes.Log, &store.LogEntry{Server: server, Seq: id, At: u.Now, Action: store.WasRefused, Channel: outlet.Channel})
	return err
}

// Send is the job that sends the DM. The log serves for an admin who has been forgotten, or whose DMs are closed.
func Send(d *call.Desk, job *store.Job, notice *store.Notice) (store.Time, error) {
	admin, err := records.Read(d.Book, func(r *records.Reader) (*store.Identity, error) {
		err := r.Name(notice.Outlet.Admin)
		return r.Roster[notice.Outlet.Admin], err
	})
	if admin == nil || err != nil {
		return 0, err
	}
	voice := public.Voice{Voice: call.VoiceFor(admin, &store.Venue{Locale: notice.Outlet.Locale})}
	card := voice.Notice(notice.About, notice.Outlet.Channel)
	card.Urgency = chat.NobodyWaits
	ctx, cancel := context.WithTimeout(context.Background(), delivery.WriteTimeout)
	defer cancel()
	_, err = d.Platform.PostDirect(ctx, chat.UserID(admin.User), delivery.PostKey(job.ID, notice.At, store.BoardSlot, 1), card)
	if _, barred := errors.AsType[*chat.Barrier](err); barred {
		return 0, nil
	}
	return 0, err
}
