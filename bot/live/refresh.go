package live

import (
	"encoding/json"
	"errors"
	"hash/fnv"
	"time"

	"handplay/bot/call"
	"handplay/bot/chat"
	"handplay/bot/delivery"
	"handplay/bot/jobs"
	"handplay/bot/notice"
	"handplay/bot/records"
	"handplay/bot/standings"
	"handplay/games"
	"handplay/store"
)

const (
	// rest is the least time between two writes to one leaderboard.
	rest = time.Minute
	// sleep is how long one waits if nothing wakes it.
	sleep = 7 * 24 * time.Hour
)

// board is one look at a live leaderboard.
type board struct {
	*call.Desk
	*store.LiveBoard
	job *store.Job
}

// Refresh is the job that writes a leaderboard if it has changed.
func Refresh(d *call.Desk, job *store.Job, state *store.LiveBoard) (store.Time, error) {
	b, now := board{d, state, job}, d.Book.Now()
	if rested := b.Written.Add(rest); b.Message != "" && now < rested {
		return rested, nil
	}
	card, wanted, err := b.draw()
	if err != nil || !wanted || digest(card) == b.Digest {
		return now.Add(sleep), err
	}
	// Noted first, so that after a crash the message is neither trusted nor written again too soon.
	err = b.change(func(state *store.LiveBoard) error {
		if state.Written != b.Written {
			return jobs.ErrOvertaken
		}
		state.Digest, state.Written = 0, now.Add(delivery.WriteTimeout)
		return nil
	})
	again := now.Add(rest)
	if err == nil {
		again, err = b.write(card)
	}
	if errors.Is(err, jobs.ErrOvertaken) {
		return now.Add(rest), nil
	}
	return again, err
}

// draw makes the card, which is not wanted on a server that has removed the bot.
func (b board) draw() (_ chat.Card, wanted bool, _ error) {
	chosen := b.Games
	if game, known := b.Games.Get(games.ID(b.Game)); known {
		chosen = games.Catalog{game}
	}
	var server *store.Server
	var pages []standings.Page
	roster, err := records.Read(b.Book, func(r *records.Reader) (_ records.Roster, err error) {
		if server, err = r.Store.Server(b.job.Server); err != nil {
			return nil, err
		}
		ladder, err := standings.Of(r, b.job.Server)
		if err == nil {
			pages, err = ladder.Pages(chosen, standings.Query{Season: ladder.Season()})
		}
		return r.Roster, err
	})
	if err != nil || server == nil || server.RemovedAt != 0 {
		return chat.Card{}, false, err
	}
	voice := b.PublicVoice(server, b.Outlet.Locale)
	return voice.Live(pages, voice.People(server.Key.ID, roster)), true, nil
}

func digest(card chat.Card) uint64 {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode([]any{card.Title, card.Sections, card.Footer, card.Spoken}) // these hold nothing that JSON lacks
	return hash.Sum64()
}

func (b board) change(alter func(*store.LiveBoard) error) error {
	return b.Book.Update(func(u *records.Update) error { return jobs.Change(u, b.job.ID, alter) })
}

// write posts or edits the message, and records how that went.
func (b board) write(card chat.Card) (again store.Time, err error) {
	ctx, cancel := delivery.Context()
	defer cancel()
	card.Urgency = chat.NobodyWaits
	message := chat.Message{Channel: chat.ChannelID(b.Outlet.Channel), ID: chat.MessageID(b.Message)}
	if b.Message != "" {
		err = b.Platform.Edit(ctx, message, card)
	} else {
		message, err = b.Platform.Post(ctx, message.Channel, delivery.PostKey(b.job.ID, b.Made, store.BoardSlot, 1), card)
	}
	now := b.Book.Now()
	switch _, barred := errors.AsType[*chat.Barrier](err); {
	case errors.Is(err, chat.ErrMessageGone):
		return b.replace(message)
	case barred && (b.Message == "" || b.Refusals+1 >= delivery.BarrierAttempts):
		return 0, b.end(true)
	case barred:
		return now.Add(rest), b.change(func(state *store.LiveBoard) error {
			state.Refusals++
			return nil
		})
	case err != nil:
		return 0, err
	}
	shown, again := digest(card), now.Add(sleep)
	if b.Message == "" && b.Written != 0 {
		shown, again = 0, now.Add(rest) // the platform may have answered with an earlier attempt at this post
	}
	return again, b.change(func(state *store.LiveBoard) error {
		state.Message, state.Digest, state.Written, state.Refusals = store.MessageID(message.ID), shown, now, 0
		return nil
	})
}

// replace deals with a message that cannot be edited. One that is still there, only too old, makes way for a new one.
func (b board) replace(old chat.Message) (again store.Time, err error) {
	ctx, cancel := delivery.Context()
	defer cancel()
	err = b.Platform.Delete(ctx, old)
	if _, barred := errors.AsType[*chat.Barrier](err); barred || errors.Is(err, chat.ErrMessageGone) {
		return 0, b.end(barred)
	} else if err != nil {
		return 0, err
	}
	now := b.Book.Now()
	return now, b.change(func(state *store.LiveBoard) error {
		state.Message, state.Made, state.Written = "", now, 0
		return nil
	})
}

func (b board) end(tell bool) error {
	return b.Book.Update(func(u *records.Update) error {
		if err := jobs.Drop(u, b.job.ID); err != nil || len(u.Changes.DropJobs) == 0 {
			return err
		}
		server, err := u.LockServer(b.job.Server)
		if server == nil || server.Purging {
			return err
		}
		server.Live = records.Without(server.Live, b.job.ID)
		if u.SaveServer(server); !tell {
			return nil
		}
		return notice.Add(u, server.Key, store.LiveJob, b.Outlet)
	})
}
