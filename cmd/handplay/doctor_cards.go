package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"handplay/adapters/discord"
	"handplay/adapters/slack"
	"handplay/bot/chat"
	"handplay/cmd/handplay/gallery"
	"handplay/cmd/internal/catalog"
)

// warnings collects what adapters log, which is how they tell that a card went only in a plainer form.
type warnings struct {
	mu     sync.Mutex
	logged []error
}

func (w *warnings) logger() *slog.Logger {
	return slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: slog.LevelWarn}))
}

func (w *warnings) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, said, _ := strings.Cut(strings.TrimSpace(string(line)), "msg=")
	w.logged = append(w.logged, errors.New(said))
	return len(line), nil
}

// take returns what was logged since it was last called.
func (w *warnings) take() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	all := errors.Join(w.logged...)
	w.logged = nil
	return all
}

// locate finds the platform of a channel. Only Discord's ids are all digits.
func locate(ctx context.Context, adapters []adapter, typed string) (gallery.Target, gallery.IDs, error) {
	numeric := strings.Trim(typed, "0123456789") == ""
	for _, platform := range adapters {
		switch platform := platform.(type) {
		case *discord.Adapter:
			if numeric {
				return platform, gallery.DiscordIDs(chat.ChannelID(typed)), nil
			}
		case *slack.Adapter:
			if !numeric {
				channel, err := platform.Channel(ctx, typed)
				return platform, gallery.SlackIDs(channel), err
			}
		}
	}
	return nil, gallery.IDs{}, errors.New("no configured platform has such a channel: Discord's ids are all digits, and Slack's are like C0123ABCD")
}

func (c doctorCommand) tryCards(ctx context.Context, adapters []adapter, warned *warnings, found *findings) {
	target, ids, err := locate(ctx, adapters, c.Channel)
	var exhibits []gallery.Exhibit
	if err == nil {
		found.meter.show("drawing the cards", 0, 0)
		exhibits, err = gallery.Collect(ctx, catalog.Games, ids, gallery.NewCast(ids, true))
	}
	if err != nil {
		found.report("cards", "", err)
		return
	}
	exhibits = slices.DeleteFunc(exhibits, func(e gallery.Exhibit) bool { return c.Only != nil && !c.Only.MatchString(e.Name) })
	tryExhibits(ctx, gallery.Trial{Target: target, Channel: ids.Channel, After: time.After}, exhibits, warned, found)
}

func tryExhibits(ctx context.Context, trial gallery.Trial, exhibits []gallery.Exhibit, warned *warnings, found *findings) {
	exhibits = slices.DeleteFunc(slices.Clone(exhibits), func(e gallery.Exhibit) bool { return e.Place == gallery.OnHome })
	found.note("cards", fmt.Sprintf("trying %d, as fast as the platform's rate limits allow", len(exhibits)))
	_ = warned.take() // those of the checks before, which reported for themselves
	for i, e := range exhibits {
		found.meter.show(fmt.Sprintf("trying card %d of %d", i+1, len(exhibits)), 0, 0)
		err := trial.Try(ctx, e.Card)
		found.report("card "+e.Name, "posted, edited and deleted", err, warned.take())
		if refused, barred := errors.AsType[*chat.PermanentError](err); barred && refused.Reason != chat.Rejected || ctx.Err() != nil {
			found.note("cards", "the rest were not tried")
			return
		}
	}
}
