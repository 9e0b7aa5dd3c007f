package bot

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/store"
)

const (
	// writeTimeout is shorter than claimFor, so that a write ends before another process may make one.
	writeTimeout = 5 * time.Second
	// claimNeeded is what must be left of a claim for a write to begin.
	claimNeeded = writeTimeout + time.Second
)

// snapshot is a fixture as one commit left it, with the names that its cards need.
type snapshot struct {
	fixture
	people say.People
}

// look reads a fixture afresh. It has none once the fixture is gone.
func (b *Bot) look(p *platform, id store.ID) (seen snapshot, err error) {
	err = b.read(p, func(r *reading) error {
		if seen.fixture, err = r.fixture(id); seen.fixture == nil {
			return err
		}
		seen.people = r.people
		return r.name(seen.players()...)
	})
	return seen, err
}

// owed returns the display in a slot if it is behind and this process has claimed it.
func (b *Bot) owed(seen snapshot, at slot) *store.Display {
	if seen.fixture == nil {
		return nil
	}
	if d := displayOf(seen, at); d != nil && behind(d) && d.Claimant == b.store.Claimant() {
		return d
	}
	return nil
}

// deliver writes claimed messages in the background. Any that it has no room
// for stay claimed, and the scheduler comes back to them.
func (b *Bot) deliver(p *platform, claims []target, done *sync.WaitGroup) {
	for _, claim := range claims {
		if !b.writers.tryTake() {
			return
		}
		if done != nil {
			done.Add(1)
		}
		b.spawn(b.writers, "a delivery", func() error {
			if done != nil {
				defer done.Done()
			}
			more, _, err := b.show(p, claim)
			b.deliver(p, more, done)
			return err
		})
	}
}

// show brings one message up to date. It returns what is claimed afterwards,
// and any barrier that the write met.
//
// It reads the state only once it has the message's lane, and keeps the lane
// until the outcome is on disk. So no write is older than the one before it.
func (b *Bot) show(p *platform, at target) ([]target, *chat.Barrier, error) {
	lane := b.displays.join(at, true)
	defer lane.leave()
	if lane == nil || !lane.wait(claimFor) {
		return nil, nil, nil
	}
	seen, err := b.look(p, at.id)
	d := b.owed(seen, at.slot)
	if err != nil || d == nil {
		return nil, nil, err
	}
	if d.NotBefore.Sub(b.now()) < claimNeeded {
		claims, err := b.tick(p, at.id)
		return claims, nil, err
	}
	attempt := b.write(seen, at.slot, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		return send(ctx, p, seen, at.slot, card)
	})
	b.observer.Delivery(p.Name(), attempt.outcome())
	barrier, _ := errors.AsType[*chat.Barrier](attempt.err)
	if attempt.outcome() == "failed" || barrier != nil && at.slot == boardSlot {
		b.log.Warn("a message was not delivered", "platform", p.name, "id", at.id, "error", attempt.err)
	}
	claims, err := b.record(p, attempt)
	return claims, barrier, err
}

// write draws a slot's card and sends it.
func (b *Bot) write(seen snapshot, at slot, send func(context.Context, chat.Card) (chat.Message, error)) attempt {
	tried := attempt{target: target{seen.venue().ID, at}, display: *displayOf(seen, at)}
	tried.err = guarded(func() error {
		card, err := seen.card(at, seen.people, b.now())
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
		defer cancel()
		tried.posted, err = send(ctx, card)
		return err
	})
	return tried
}

// send edits a slot's message, or posts it if there is none.
func send(ctx context.Context, p *platform, seen snapshot, at slot, card chat.Card) (chat.Message, error) {
	v, d := seen.venue(), displayOf(seen, at)
	if d.Message != "" {
		return chat.Message{}, p.Edit(ctx, chat.Message{Channel: chat.ChannelID(d.Channel), ID: chat.MessageID(d.Message)}, card)
	}
	// The time tells this store's posts from those of another with the same ids.
	key := fmt.Sprintf("%s.%s.%d.%s", base36(uint64(v.ID)), base36(uint64(v.Opened)), at+1, base36(uint64(d.Posting)))
	if at <= boardSlot {
		return p.Post(ctx, chat.ChannelID(v.Channel), key, card)
	}
	identity := seen.people[seen.players()[at-1]]
	if identity == nil {
		return chat.Message{}, &chat.Barrier{Kind: chat.DMsClosed}
	}
	return p.PostDirect(ctx, chat.UserID(identity.User), key, card)
}

func base36(n uint64) string { return strconv.FormatUint(n, 36) }
