// Package notice tells an admin that the bot could not do what they asked of it: in the admin log, and by DM.
package notice

import (
	"errors"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/jobs"
	"handplay/bot/records"
	"handplay/bot/say"
	"handplay/bot/say/public"
	"handplay/store"
)

// Add logs that a kind of job was refused a channel of a locked server, and schedules the DM.
func Add(u *records.Update, server store.ServerKey, about store.JobKind, outlet store.Outlet) error {
	id, err := jobs.Add(u, store.NoticeJob, server, u.Now, store.Notice{Outlet: outlet, About: about, At: u.Now})
	u.Changes.Log = append(u.Changes.Log, &store.LogEntry{Server: server, Seq: id, At: u.Now, Action: store.WasRefused, Channel: outlet.Channel})
	return err
}

// Send is the job that sends the DM.
func Send(d *call.Desk, job *store.Job, notice *store.Notice) (store.Time, error) {
	return 0, Tell(d, job, notice.Outlet, notice.At, func(voice say.Voice) chat.Card {
		return public.Voice{Voice: voice}.Notice(notice.About, notice.Outlet.Channel)
	})
}

// Tell sends a job's one DM. The log serves for an admin who has been forgotten, or whose DMs are closed.
func Tell(d *call.Desk, job *store.Job, to store.Outlet, made store.Time, draw func(say.Voice) chat.Card) error {
	admin, err := records.Read(d.Book, func(r *records.Reader) (*store.Identity, error) {
		err := r.Name(to.Admin)
		return r.Roster[to.Admin], err
	})
	if admin == nil || err != nil {
		return err
	}
	card := draw(call.VoiceFor(admin, &store.Venue{Locale: to.Locale}))
	card.Urgency = chat.NobodyWaits
	ctx, cancel := delivery.Context()
	defer cancel()
	_, err = d.Platform.PostDirect(ctx, chat.UserID(admin.User), delivery.PostKey(job.ID, made, store.BoardSlot, 1), card)
	if _, barred := errors.AsType[*chat.Barrier](err); barred {
		return nil
	}
	return err
}
