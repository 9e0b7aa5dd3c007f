package announce

import (
	"encoding/json"
	"errors"
	"hash/fnv"
	"time"

	"handplay/bot/chat"
	"handplay/bot/outbox"
	"handplay/bot/request"
	"handplay/bot/scheduler"

	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/games"
	"handplay/store"
)

const (
	// liveInterval is the least time between two writes to one leaderboard.
	liveInterval = time.Minute
	// liveIdle is how long one waits if nothing wakes it.
	liveIdle = 7 * 24 * time.Hour
)

// liveBoard is a live leaderboard as it was just read.
type liveBoard struct {
	*request.Services
	*store.LiveBoard
	job *store.Job
}

// RefreshLive is the job that writes a leaderboard if it has changed.
func RefreshLive(svc *request.Services, job *store.Job, state *store.LiveBoard) (store.Time, error) {
	b, now := liveBoard{svc, state, job}, svc.DB.Now()
	if rested := b.Written.Add(liveInterval); b.Message != "" && now < rested {
		return rested, nil
	}
	card, wanted, err := b.draw()
	if err != nil || !wanted || digest(card) == b.Digest {
		return now.Add(liveIdle), err
	}
	// Noted first, so that after a crash the message is neither trusted nor written again too soon.
	err = b.change(func(state *store.LiveBoard) error {
		if state.Written != b.Written {
			return scheduler.ErrOvertaken
		}
		state.Digest, state.Written = 0, now.Add(outbox.WriteTimeout)
		return nil
	})
	again := now.Add(liveInterval)
	if err == nil {
		again, err = b.write(card)
	}
	if errors.Is(err, scheduler.ErrOvertaken) {
		return now.Add(liveInterval), nil
	}
	return again, err
}

// draw makes the card, which is not wanted on a server that has removed the bot.
func (b liveBoard) draw() (_ chat.Card, wanted bool, _ error) {
	chosen := b.Games
	if game, known := b.Games.Get(games.ID(b.Game)); known {
		chosen = games.Catalog{game}
	}
	var server *store.Server
	var pages []standings.Page
	roster, err := txn.Read(b.DB, func(r *txn.Reader) (_ txn.Roster, err error) {
		if server, err = r.Store.Server(b.job.Server); err != nil {
			return nil, err
		}
		view, err := standings.Of(r, b.job.Server)
		if err == nil {
			pages, err = view.Pages(chosen, standings.Query{Season: view.Season()})
		}
		return r.Roster, err
	})
	if err != nil || server == nil || server.RemovedAt != 0 {
		return chat.Card{}, false, err
	}
	renderer := b.ServerRenderer(server, b.Destination.Locale)
	return renderer.Live(pages, renderer.People(server.Key.ID, roster)), true, nil
}

func digest(card chat.Card) uint64 {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode([]any{card.Title, card.Sections, card.Footer, card.Spoken}) // these hold nothing that JSON lacks
	return hash.Sum64()
}

func (b liveBoard) change(alter func(*store.LiveBoard) error) error {
	return b.DB.Update(func(u *txn.Update) error { return scheduler.ChangeJob(u, b.job.ID, alter) })
}

// write posts or edits the message, and records how that went.
func (b liveBoard) write(card chat.Card) (again store.Time, err error) {
	ctx, cancel := outbox.Context()
	defer cancel()
	card.Urgency = chat.NobodyWaits
	message := chat.Message{Channel: chat.ChannelID(b.Destination.Channel), ID: chat.MessageID(b.Message)}
	if b.Message != "" {
		err = b.Platform.Edit(ctx, message, card)
	} else {
		message, err = b.Platform.Post(ctx, message.Channel, outbox.PostKey(b.job.ID, b.Made, store.BoardSlot, 1), card)
	}
	now := b.DB.Now()
	switch _, refused := errors.AsType[*chat.PermanentError](err); {
	case errors.Is(err, chat.ErrMessageGone):
		return b.replace(message)
	case refused && (b.Message == "" || b.Refusals+1 >= outbox.PermanentErrorAttempts):
		return 0, b.end(true)
	case refused:
		return now.Add(liveInterval), b.change(func(state *store.LiveBoard) error {
			state.Refusals++
			return nil
		})
	case err != nil:
		return 0, err
	}
	shown, again := digest(card), now.Add(liveIdle)
	if b.Message == "" && b.Written != 0 {
		shown, again = 0, now.Add(liveInterval) // the platform may have answered with an earlier attempt at this post
	}
	return again, b.change(func(state *store.LiveBoard) error {
		state.Message, state.Digest, state.Written, state.Refusals = store.MessageID(message.ID), shown, now, 0
		return nil
	})
}

// replace deals with a message that cannot be edited. One that is still there, only too old, makes way for a new one.
func (b liveBoard) replace(old chat.Message) (again store.Time, err error) {
	ctx, cancel := outbox.Context()
	defer cancel()
	err = b.Platform.Delete(ctx, old)
	if _, refused := errors.AsType[*chat.PermanentError](err); refused || errors.Is(err, chat.ErrMessageGone) {
		return 0, b.end(refused)
	} else if err != nil {
		return 0, err
	}
	now := b.DB.Now()
	return now, b.change(func(state *store.LiveBoard) error {
		state.Message, state.Made, state.Written = "", now, 0
		return nil
	})
}

func (b liveBoard) end(tell bool) error {
	return b.DB.Update(func(u *txn.Update) error {
		if err := scheduler.DropJob(u, b.job.ID); err != nil || len(u.Changes.DropJobs) == 0 {
			return err
		}
		server, err := u.LockServer(b.job.Server)
		if server == nil || server.Purging {
			return err
		}
		server.Live = txn.Without(server.Live, b.job.ID)
		if u.SaveServer(server); !tell {
			return nil
		}
		return AddNotice(u, server.Key, store.LiveJob, b.Destination)
	})
}
