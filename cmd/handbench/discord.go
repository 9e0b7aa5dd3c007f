package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"handplay/adapters/discord/discordtest"
)

const (
	discordName = "discord"
	// channelsPerGuild spreads the boards, as both libraries queue the writes to one channel.
	channelsPerGuild = 50
)

// arena is a fake Discord in its cheap mode, and the bot that is connected to it.
type arena struct {
	*discordtest.Server
	bot   *process
	clock setUpClock
	// invitations holds, for each user, where to send the post that next pings them.
	invitations sync.Map
	lastChange  atomic.Pointer[time.Time]
	people      int
	// watch, if set before a bot starts, is shown each message that changes.
	watch func(discordtest.Message)
}

// setUpClock stands still until a bot starts. The ids made until then are the same in every run, so one filled store serves all.
type setUpClock struct{ running atomic.Bool }

func (c *setUpClock) now() time.Time {
	if c.running.Load() {
		return time.Now()
	}
	return time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC)
}

func newArena() (a *arena, err error) {
	a = &arena{}
	a.lastChange.Store(&time.Time{})
	a.Server, err = discordtest.Start(discordtest.Options{Token: baselineToken, Load: true, Now: a.clock.now, OnChange: a.changed})
	return a, err
}

func (a *arena) changed(change discordtest.Change) {
	a.lastChange.Store(new(time.Now()))
	if a.watch != nil {
		a.watch(change.Message)
	}
	if change.Kind != discordtest.Created || len(change.Message.Pings.Users) == 0 {
		return
	}
	if posted, ok := a.invitations.LoadAndDelete(change.Message.Pings.Users[0]); ok {
		posted.(chan discordtest.Message) <- change.Message
	}
}

func (a *arena) addChannels() []*discordtest.Channel {
	guild := a.AddGuild("Club")
	channels := make([]*discordtest.Channel, channelsPerGuild)
	for i := range channels {
		channels[i] = guild.AddChannel("games-" + strconv.Itoa(i))
	}
	return channels
}

func (a *arena) addPerson() *discordtest.User {
	a.people++
	return a.AddUser(discordtest.Profile{Username: "player" + strconv.Itoa(a.people)})
}

func discordSettings(fake *discordtest.Server) []string {
	return []string{"DISCORD_API_URL=" + fake.APIURL(), "DISCORD_TOKEN=" + fake.Token(), "DISCORD_REQUESTS_PER_SECOND=1000000"}
}

// connect starts a bot, and returns once it can take a command.
func (a *arena) connect(ctx context.Context, command *exec.Cmd) (err error) {
	if err := a.disconnect(ctx); err != nil {
		return err
	}
	a.clock.running.Store(true)
	a.bot, err = startConnected(ctx, command, func(ctx context.Context) error {
		return errors.Join(a.WaitReady(ctx), a.WaitCommands(ctx))
	})
	return err
}

func startConnected(ctx context.Context, command *exec.Cmd, connected func(context.Context) error) (*process, error) {
	bot, err := start(ctx, command)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(bot.alive, patience)
	defer cancel()
	if err := connected(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("the bot did not connect: %w", err), bot.stop())
	}
	return bot, nil
}

func (a *arena) disconnect(ctx context.Context) error {
	if a.bot == nil {
		return nil
	}
	return errors.Join(a.bot.stop(), a.WaitUntil(ctx, func() bool { return a.Sessions() == 0 }))
}

// finish ends the bot and the fake, and adds to err whatever either found wrong.
func (a *arena) finish(ctx context.Context, err *error) {
	*err = errors.Join(*err, a.disconnect(ctx), refused(a.Violations(), a.Refusals()))
	a.Close()
}

func refused[Problem fmt.Stringer](lists ...[]Problem) error {
	if all := slices.Concat(lists...); len(all) > 0 {
		return fmt.Errorf("the fake found fault with %d requests, first: %s", len(all), all[0])
	}
	return nil
}

// quiet waits until nothing has changed for a while.
func (a *arena) quiet(ctx context.Context, period time.Duration) error {
	for left := period; left > 0; left = period - time.Since(*a.lastChange.Load()) {
		if err := sleep(ctx, left); err != nil {
			return err
		}
	}
	return nil
}

// labelled reports whether a label is the name, or the name and then a remark.
func labelled(label, name string) bool { return label == name || strings.HasPrefix(label, name+" ·") }

func buttonID(message discordtest.Message, name string) string {
	for _, button := range message.Buttons() {
		if labelled(button.Label, name) {
			return button.CustomID
		}
	}
	return ""
}
