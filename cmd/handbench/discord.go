package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/cmd/internal/driver"
)

const (
	discordName = "discord"
	// channelsPerGuild spreads the boards, as both libraries queue the writes to one channel.
	channelsPerGuild = 50
)

// arena is a fake Discord in its cheap mode, and the bot that is connected to it.
// Its people use the fake directly: reading every message, as a driver.Club does, would take CPU from the bot.
type arena struct {
	*discordtest.Server
	platform *driver.Discord
	bot      *process
	// clock is held until a bot starts, so that one filled store serves every run.
	clock driver.Clock
	// invitations holds, for each user, where to send the post that next pings them.
	invitations sync.Map
	lastChange  atomic.Pointer[time.Time]
	people      int
}

func newArena() (a *arena, err error) {
	a = &arena{}
	a.lastChange.Store(&time.Time{})
	a.clock.Hold(driver.Founding)
	if a.platform, err = driver.NewDiscord(discordtest.Options{Token: baselineToken, Load: true, Now: a.clock.Now, OnChange: a.changed}); err != nil {
		return nil, err
	}
	a.Server = a.platform.Fake
	return a, nil
}

func (a *arena) changed(change discordtest.Change) {
	a.lastChange.Store(new(time.Now()))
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

// unpaced lifts the bot's own limit on calls to Discord, for a fake that has none.
var unpaced = driver.Settings{"discord.requests_per_second": "1000000"}

// handplay is the command that serves the arena with one-round Duels.
func (a *arena) handplay(ctx context.Context, b *bench, dir string, settings ...driver.Settings) *exec.Cmd {
	return b.Binary.Command(ctx, dir, append(settings, a.platform.Settings(""), unpaced, oneRoundDuels), "serve")
}

// connect starts a bot, and returns once it can take a command.
func (a *arena) connect(ctx context.Context, command *exec.Cmd) (err error) {
	if err := a.disconnect(ctx); err != nil {
		return err
	}
	a.clock.Release()
	a.bot, err = start(command, func(ctx context.Context) error { return a.platform.AwaitConnections(ctx, 1) })
	return err
}

func (a *arena) disconnect(ctx context.Context) error {
	if a.bot == nil {
		return nil
	}
	return errors.Join(a.bot.stop(), a.platform.AwaitConnections(ctx, 0))
}

// finish ends the bot and the fake, and adds to err whatever either found wrong.
func (a *arena) finish(ctx context.Context, err *error) {
	*err = errors.Join(*err, a.disconnect(ctx), faultless(a.platform))
	a.Close()
}

// faultless fails if a fake refused anything.
func faultless(p driver.Platform) error {
	if all := append(p.Violations(), p.Refusals()...); len(all) > 0 {
		return fmt.Errorf("the fake found fault with %d requests, first: %s", len(all), all[0].Text)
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

// buttonID returns the id of the first button that is wanted, or "".
func buttonID(message discordtest.Message, wanted func(discordtest.Button) bool) string {
	for _, b := range message.Buttons() {
		if wanted(b) {
			return b.CustomID
		}
	}
	return ""
}

// meaning wants a button of Handplay's by what its id says.
func meaning(wanted func(button.Button) bool) func(discordtest.Button) bool {
	return func(b discordtest.Button) bool {
		decoded, ok := button.Decode(chat.ButtonID(b.CustomID))
		return ok && wanted(decoded)
	}
}

func doing(action button.Action) func(discordtest.Button) bool {
	return meaning(func(b button.Button) bool { return b.Action == action })
}

func picking(move string) func(discordtest.Button) bool {
	return meaning(func(b button.Button) bool { return b.Action == button.Pick && b.Arg == move })
}
