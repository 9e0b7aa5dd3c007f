package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/cmd/internal/driver"
	"handplay/store"
)

func discordHistory(s size, guild *discordtest.Guild, people []*discordtest.User) history {
	h := history{size: s, server: store.ServerKey{Platform: discordName, ID: store.ServerID(guild.ID.String())}}
	for _, person := range people {
		h.known = append(h.known, store.Identity{Platform: discordName, User: store.UserID(person.ID.String()), Name: person.Username})
	}
	return h
}

func (a *arena) addPeople(n int) []*discordtest.User {
	people := make([]*discordtest.User, n)
	for i := range people {
		people[i] = a.addPerson()
	}
	return people
}

func (c *growthCommand) standings(ctx context.Context, b *bench) (rows []comparison, err error) {
	large := size{c.Players, c.Results}
	usual, err := c.browse(ctx, b, smallServer)
	if err != nil {
		return nil, err
	}
	strain, err := c.browse(ctx, b, large)
	if err != nil {
		return nil, err
	}
	for _, name := range usual.names {
		rows = append(rows, comparison{
			fmt.Sprintf("%s against %d players, most of them resting: %s", large, smallServer.players, name), "ms",
			millis(quantile(usual.times[name], 0.5)), millis(quantile(strain.times[name], 0.5)), ratio, noMore(3, "×"),
		})
	}
	return rows, nil
}

func showingResting(m discordtest.Message) bool { return strings.Contains(m.Text(), "💤") }

// browse has people from all over a server read its leaderboards and their stats, one request at a time.
func (c *growthCommand) browse(ctx context.Context, b *bench, s size) (readings, error) {
	var all readings
	err := b.withRig(ctx, func(r *rig) error {
		channel, people := r.channels[0], r.addPeople(c.Samples)
		h := discordHistory(s, channel.Guild, people)
		standings, err := b.stock(ctx, h, r.dir)
		if err != nil {
			return err
		}
		// The deep pages are among the resting, and the one at the edge has both kinds of row.
		deep, edge := make([]store.Position, len(store.Orders)), store.Position{}
		for _, by := range store.Orders {
			sorted := slices.SortedFunc(slices.Values(standings), func(a, b *store.Standing) int {
				return cmp.Or(cmp.Compare(b.Position(by).Score, a.Position(by).Score), cmp.Compare(a.Player, b.Player))
			})
			deep[by] = sorted[len(sorted)*4/5].Position(by)
			if by == store.ByRating {
				edge = sorted[slices.IndexFunc(sorted, func(s *store.Standing) bool { return s.Resting })-5].Position(by)
			}
		}
		err = r.serve(ctx, pinglessClock)
		timed := func(name string, want func(discordtest.Message) bool, act func() (*discordtest.Interaction, error)) (answer discordtest.Message) {
			if err == nil {
				var took time.Duration
				answer, took, err = r.ask(ctx, want, act)
				all.add(name, took)
			}
			return answer
		}
		for i, person := range people {
			page := timed("first page", offering(doing(button.Page)), func() (*discordtest.Interaction, error) {
				return person.Run(channel, "hands leaderboard", discordtest.Arg("game", "duel"))
			})
			// This is the button that Next would have led to, many pages on.
			turnTo := func(by store.Order, from store.Position) func() (*discordtest.Interaction, error) {
				id := button.Leaderboard{Game: "duel", By: by, Season: 1, From: from}.Button().Encode()
				return func() (*discordtest.Interaction, error) { return person.PressID(page, string(id)) }
			}
			for _, by := range store.Orders {
				timed("deep page by "+orderNames[by], offering(meaning(leadsBack)), turnTo(by, deep[by]))
			}
			timed("page where the resting begin", showingResting, turnTo(store.ByRating, edge))
			justAbove := standings[h.knownPlayer(i)-1].Position(store.ByRating)
			justAbove.Player--
			timed("page with my own row", naming(person), turnTo(store.ByRating, justAbove))
			timed("stats", charted, func() (*discordtest.Interaction, error) { return person.Run(channel, "hands stats") })
		}
		return err
	})
	return all, err
}

func (c *growthCommand) void(ctx context.Context, b *bench) (rows []comparison, err error) {
	err = b.withRig(ctx, func(r *rig) error {
		channel, people := r.AddGuild("Old club").AddChannel("games"), r.addPeople(veterans)
		channel.Guild.SetMember(people[0], discordtest.Member{Permissions: discordtest.ManageServer})
		h := discordHistory(size{max(c.VoidResults/10, smallServer.players), c.VoidResults}, channel.Guild, people)
		if _, err := b.stock(ctx, h, r.dir); err != nil {
			return err
		}
		if err := r.serve(ctx, pinglessClock); err != nil {
			return err
		}
		usual, err := r.pressesFor(ctx, c.Normal)
		if err != nil {
			return err
		}
		strain, err := r.pressesDuring(ctx, func(ctx context.Context) error { return r.voidAndWait(ctx, people[0], channel, h.resultID(0)) })
		if err != nil {
			return err
		}
		rows = pressRows(fmt.Sprintf("A void among %d results: another server's presses", h.results), usual, strain)
		rows[worstRow].judged, rows[worstRow].target = strained, noMore(100, "ms")
		return nil
	})
	return rows, err
}

// voidAndWait voids one of the admin's own results, and returns once their stats have changed and the bot has had time to tidy up.
func (r *rig) voidAndWait(ctx context.Context, admin *discordtest.User, channel *discordtest.Channel, result store.ID) error {
	record := func() (string, error) {
		stats, _, err := r.ask(ctx, charted, func() (*discordtest.Interaction, error) { return admin.Run(channel, "hands stats") })
		return stats.Text(), err
	}
	before, err := record()
	if err != nil {
		return err
	}
	question, _, err := r.ask(ctx, offering(doing(button.ConfirmVoid)), func() (*discordtest.Interaction, error) {
		return admin.Run(channel, "hands-admin void", discordtest.Arg("id", fmt.Sprint(result)))
	})
	if err != nil {
		return err
	}
	began := time.Now()
	confirm := func() (*discordtest.Interaction, error) {
		return admin.PressID(question, buttonID(question, doing(button.ConfirmVoid)))
	}
	if _, _, err := r.ask(ctx, anything, confirm); err != nil {
		return err
	}
	for now := before; now == before; {
		if time.Since(began) > driver.Stall {
			return errors.New("the void never showed in the stats")
		}
		if err := sleep(ctx, pollPeriod); err != nil {
			return err
		}
		if now, err = record(); err != nil {
			return err
		}
	}
	r.bench.progress("the standings were rebuilt in %.1f s", time.Since(began).Seconds())
	return sleep(ctx, time.Since(began)/4)
}
