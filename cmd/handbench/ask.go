package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

// ask times an interaction up to its whole answer, which must be as wanted.
func (a *arena) ask(ctx context.Context, want func(discordtest.Message) bool, act func() (*discordtest.Interaction, error)) (discordtest.Message, time.Duration, error) {
	began := time.Now()
	interaction, err := act()
	if err != nil {
		return discordtest.Message{}, 0, err
	}
	answer, err := interaction.Wait(ctx)
	if err != nil {
		return discordtest.Message{}, 0, err
	}
	ctx, cancel := context.WithTimeout(ctx, driver.Stall)
	defer cancel()
	message, err := a.WaitMessage(ctx, answer.Message, func(m discordtest.Message) bool {
		return !m.Loading() && (answer.Type != discordtest.DeferredUpdate || m.Edited.After(began))
	})
	took := time.Since(began)
	if err == nil && !want(message) {
		err = fmt.Errorf("the answer was not the one wanted:\n%s", message.Text())
	}
	return message, took, err
}

func anything(discordtest.Message) bool { return true }

// charted wants the stats of someone who has played, which come with a picture.
func charted(m discordtest.Message) bool { return len(m.Attachments) > 0 }

func naming(person *discordtest.User) func(discordtest.Message) bool {
	return func(m discordtest.Message) bool { return strings.Contains(m.Text(), person.Username) }
}

func offering(wanted func(discordtest.Button) bool) func(discordtest.Message) bool {
	return func(m discordtest.Message) bool { return buttonID(m, wanted) != "" }
}

func leadsBack(b button.Button) bool {
	page, ok := b.Leaderboard()
	return ok && page.Back
}

var orderNames = [...]string{store.ByRating: "rating", store.ByWins: "wins", store.ByStreak: "streak"}

// readings holds the times of some named requests, in the order first made.
type readings struct {
	names []string
	times map[string][]time.Duration
}

func (r *readings) add(name string, took time.Duration) {
	if r.times == nil {
		r.times = map[string][]time.Duration{}
	}
	if r.times[name] == nil {
		r.names = append(r.names, name)
	}
	r.times[name] = append(r.times[name], took)
}
