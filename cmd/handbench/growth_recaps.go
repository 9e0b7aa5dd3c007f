package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/rules"
	"handplay/bot/scheduler"
	"handplay/bot/standings"
	"handplay/bot/txn"
	"handplay/store"
	"handplay/store/bolt"
)

// Each server that gets a recap has had this much play in the week.
const recapPlayers, recapResults = 6, 20

// startUp is the time that the bot is given to start before a recap is due.
const startUp = 5 * time.Second

func (c *growthCommand) recaps(ctx context.Context, b *bench) (rows []comparison, err error) {
	err = b.withRig(ctx, func(r *rig) error {
		// The servers differ in the store. To the fake, their channels are one guild's, which needs no shards.
		guild, channels := r.AddGuild("Others"), make([]*discordtest.Channel, c.Recaps)
		for i := range channels {
			channels[i] = guild.AddChannel("recap-" + strconv.Itoa(i))
		}
		var due time.Time
		err := withStore(filepath.Join(r.dir, storeFile), func(file *bolt.Store) (err error) {
			b.progress("filling %d servers", c.Recaps)
			due, err = stockRecaps(bookOf(file), channels, c.Normal)
			return err
		})
		if err != nil {
			return err
		}
		if rows, err = c.timeRecaps(ctx, r, fmt.Sprintf("%d servers' recaps fall due together", c.Recaps), channels, due); err == nil {
			rows[p99Row].judged, rows[p99Row].target = ratio, noMore(3, "×")
		}
		return err
	})
	return rows, err
}

// week times the recap of one large server.
func (c *growthCommand) week(ctx context.Context, b *bench) (rows []comparison, err error) {
	err = b.withRig(ctx, func(r *rig) error {
		channel := r.AddGuild("Old club").AddChannel("recap")
		h := discordHistory(size{c.Players, c.Results}, channel.Guild, r.addPeople(veterans))
		if _, err := b.stock(ctx, h, r.dir); err != nil {
			return err
		}
		due := time.Now().Add(c.Normal + startUp)
		err := withStore(filepath.Join(r.dir, storeFile), func(file *bolt.Store) error {
			return bookOf(file).Update(func(u *txn.Update) error { return scheduleRecap(u, h.server, channel, due) })
		})
		if err == nil {
			rows, err = c.timeRecaps(ctx, r, fmt.Sprintf("A recap among %d results", h.results), []*discordtest.Channel{channel}, due)
		}
		return err
	})
	return rows, err
}

// timeRecaps starts the bot, and compares it before some recaps are due and while they go out.
func (c *growthCommand) timeRecaps(ctx context.Context, r *rig, what string, channels []*discordtest.Channel, due time.Time) ([]comparison, error) {
	if err := r.serve(ctx, pinglessClock); err != nil {
		return nil, err
	}
	usual, err := r.pressesFor(ctx, c.Normal)
	if err != nil {
		return nil, err
	} else if time.Now().After(due) {
		return nil, fmt.Errorf("the recaps fell due %v before the usual presses were over", time.Since(due))
	}
	before, err := r.bot.memory()
	if err := errors.Join(err, sleep(ctx, time.Until(due))); err != nil {
		return nil, err
	}
	var posted int
	strain, err := r.pressesDuring(ctx, func(ctx context.Context) (err error) {
		posted, err = awaitRecaps(ctx, channels, due.Add(c.RecapTime))
		return err
	})
	if err != nil {
		return nil, err
	}
	r.bench.progress("%d of %d recaps were posted in %.1f s", posted, len(channels), time.Since(due).Seconds())
	after, err := r.bot.memory()
	memory := comparison{what: what + ": memory", unit: "MiB", usual: float64(before) / (1 << 20), strain: float64(after) / (1 << 20)}
	return append(pressRows(what+": live presses", usual, strain), memory), err
}

func bookOf(file *bolt.Store) *txn.DB {
	return &txn.DB{Store: file, Platform: discordName, Clock: time.Now}
}

// awaitRecaps counts the recaps that are posted by a time. They come in order, each once, and never stall.
func awaitRecaps(ctx context.Context, channels []*discordtest.Channel, until time.Time) (posted int, err error) {
	const stalled = 10 * time.Second
	for last := time.Now(); err == nil && posted < len(channels) && time.Now().Before(until); {
		switch {
		case len(channels[posted].Messages()) > 0:
			posted, last = posted+1, time.Now()
		case time.Since(last) > stalled:
			return posted, fmt.Errorf("recap %d did not come", posted+1)
		default:
			err = sleep(ctx, 100*time.Millisecond)
		}
	}
	if slices.ContainsFunc(channels[:posted], func(c *discordtest.Channel) bool { return len(c.Messages()) > 1 }) {
		return posted, errors.New("a recap was posted twice")
	}
	return posted, err
}

// stockRecaps gives each channel a server with a week of play, and returns the one moment at which all their recaps are due.
func stockRecaps(db *txn.DB, channels []*discordtest.Channel, leeway time.Duration) (time.Time, error) {
	const batch = 100
	key := func(c *discordtest.Channel) store.ServerKey { return db.Key(store.ServerID(c.ID.String())) }
	inBatches := func(fill func(*txn.Update, *discordtest.Channel) error) (err error) {
		for some := range slices.Chunk(channels, batch) {
			if err == nil {
				err = db.Update(func(u *txn.Update) (err error) {
					for i := 0; i < len(some) && err == nil; i++ {
						err = fill(u, some[i])
					}
					return err
				})
			}
		}
		return err
	}
	random := rand.New(rand.NewPCG(1, 2))
	if err := inBatches(func(u *txn.Update, c *discordtest.Channel) error { return playWeek(u, key(c), random) }); err != nil {
		return time.Time{}, err
	}
	due := time.Now().Add(leeway + startUp + time.Duration(len(channels))*time.Millisecond)
	return due, inBatches(func(u *txn.Update, c *discordtest.Channel) error { return scheduleRecap(u, key(c), c, due) })
}

func scheduleRecap(u *txn.Update, key store.ServerKey, in *discordtest.Channel, due time.Time) error {
	server, err := u.LockServer(key)
	if err != nil {
		return err
	}
	u.SaveServer(server)
	server.Rules = map[store.GameID]store.Settings{store.GameID(rules.All): {rules.Recap.Name: "weekly"}}
	server.Recap = store.Recurring{
		Destination: store.Destination{Channel: store.ChannelID(in.ID.String())}, Every: 1, Day: store.TimeOf(due.Truncate(24 * time.Hour)), Due: store.TimeOf(due),
	}
	server.Recap.Job, err = scheduler.AddJob(u, store.RecapJob, key, server.Recap.Due, struct{}{})
	return err
}

func playWeek(u *txn.Update, key store.ServerKey, random *rand.Rand) error {
	u.AddServer(&store.Server{Key: key, Due: u.Now.Add(24 * time.Hour), Seasons: []store.Season{{}}})
	var players []store.PlayerNo
	for i := range recapPlayers {
		id, err := u.Tx.NewID()
		if err != nil {
			return err
		}
		identity := store.Identity{Platform: key.Platform, User: store.UserID(strconv.Itoa(int(id))), Name: "member" + strconv.Itoa(i)}
		player := &store.Player{No: store.PlayerNo(id), Identity: identity, Servers: []store.ServerID{key.ID}}
		u.SetPlayer(player.No, player)
		u.SavePlayer(player)
		players = append(players, player.No)
	}
	for range recapResults {
		id, err := u.Tx.NewID()
		if err != nil {
			return err
		}
		pair := random.Perm(recapPlayers)
		_, err = standings.Record(u, &store.Result{
			ID: id, Server: key, At: u.Now.Add(-time.Hour), Terms: store.Terms{Game: "duel"}, Ending: store.PlayedOut,
			Players: []store.PlayerNo{players[pair[0]], players[pair[1]]}, Places: []int{1, 2},
		})
		if err != nil {
			return err
		}
	}
	return nil
}
