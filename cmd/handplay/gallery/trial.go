package gallery

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"handplay/bot/chat"
)

// Target is the part of a platform that a Trial uses.
type Target interface {
	Post(ctx context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error)
	Edit(ctx context.Context, message chat.Message, card chat.Card) error
	Delete(ctx context.Context, message chat.Message) error
}

// Trial shows cards in a real channel, to learn whether the platform takes them.
type Trial struct {
	Target  Target
	Channel chat.ChannelID
	// After is time.After, or a test's.
	After func(time.Duration) <-chan time.Time
}

const (
	writeTimeout = 20 * time.Second
	// patience is how long one write may wait for rate limits.
	patience = 3 * time.Minute
)

// Try posts a card, edits it and deletes it.
func (t Trial) Try(ctx context.Context, card chat.Card) error {
	card, key := harmless(card), "trial-"+strconv.FormatInt(time.Now().UnixNano(), 36)
	var posted chat.Message
	err := t.write(ctx, "posting", func(ctx context.Context) (err error) {
		posted, err = t.Target.Post(ctx, t.Channel, key, card)
		return err
	})
	if err != nil {
		return err
	}
	return errors.Join(
		t.write(ctx, "editing", func(ctx context.Context) error { return t.Target.Edit(ctx, posted, card) }),
		t.write(context.WithoutCancel(ctx), "deleting", func(ctx context.Context) error { return t.Target.Delete(ctx, posted) }),
	)
}

// write waits out rate limits. An attempt that has begun is finished, so that an interrupt leaves no card behind.
func (t Trial) write(ctx context.Context, what string, attempt func(context.Context) error) error {
	for waited := time.Duration(0); ctx.Err() == nil; {
		bounded, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
		err := attempt(bounded)
		cancel()
		if err == nil {
			return nil
		}
		limit, limited := errors.AsType[*chat.RateLimitError](err)
		if !limited || waited+limit.RetryAfter > patience {
			return fmt.Errorf("%s it: %w", what, err)
		}
		pause := max(limit.RetryAfter, 10*time.Millisecond)
		select {
		case <-t.After(pause):
			waited += pause
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// harmless returns a card that pings nobody. Its buttons and menus do nothing, as the running bot would act on a press of a real one.
func harmless(card chat.Card) chat.Card {
	card.Notify, card.Sections = nil, slices.Clone(card.Sections)
	count := 0
	disarm := func(b chat.Button) chat.Button {
		count++
		b.ID = chat.ButtonID("gallery-" + strconv.Itoa(count))
		return b
	}
	for i, section := range card.Sections {
		if section.Beside != nil {
			section.Beside = new(disarm(*section.Beside))
		}
		if section.Menu != nil {
			menu := *section.Menu
			menu.ID = chat.ButtonID("gallery-menu-" + strconv.Itoa(i))
			section.Menu = &menu
		}
		rows := make([][]chat.Button, len(section.Buttons))
		for n, row := range section.Buttons {
			for _, b := range row {
				rows[n] = append(rows[n], disarm(b))
			}
		}
		section.Buttons = rows
		card.Sections[i] = section
	}
	return card
}
