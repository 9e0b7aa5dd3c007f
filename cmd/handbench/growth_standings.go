package main

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/button"
	"handplay/bot/say"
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

// ask times an interaction up to its whole answer, which must hold the wanted words.
func (a *arena) ask(ctx context.Context, want string, act func() (*discordtest.Interaction, error)) (discordtest.Message, time.Duration, error) {
	began := time.Now()
	interaction, err := act()
	if err != nil {
		return discordtest.Message{}, 0, err
	}
	answer, err := interaction.Wait(ctx)
	if err != nil {
		return discordtest.Message{}, 0, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	message, err := a.WaitMessage(ctx, answer.Message, func(m discordtest.Message) bool {
		return !m.Loading() && (answer.Type != discordtest.DeferredUpdate || m.Edited.After(began))
	})
	took := time.Since(began)
	if err == nil && !strings.Contains(message.Text(), want) {
		err = fmt.Errorf("wanted %q, and the answer was:\n%s", want, message.Text())
	}
	return message, took, err
}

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
			fmt.Sprintf("%s against %d players: %s", large, smallServer.players, name), "ms",
			millis(quantile(usual.times[name], 0.5)), millis(quantile(strain.times[name], 0.5)), ratio, noMore(3, "×"),
		})
	}
	return rows, nil
}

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
		deep := make([]store.Position, len(store.Orders))
		for _, by := range store.Orders {
			deep[by] = slices.SortedFunc(slices.Values(standings), func(a, b *store.Standing) int {
				return cmp.Or(cmp.Compare(b.Position(by).Score, a.Position(by).Score), cmp.Compare(a.Player, b.Player))
			})[len(standings)*4/5].Position(by)
		}
		err = r.serve(ctx, pinglessClock)
		timed := func(name, want string, act func() (*discordtest.Interaction, error)) (answer discordtest.Message) {
			if err == nil {
				var took time.Duration
				answer, took, err = r.ask(ctx, want, act)
				all.add(name, took)
			}
			return answer
		}
		for i, person := range people {
			page := timed("first page", "You are #", func() (*discordtest.Interaction, error) {
				return person.Run(channel, "hands leaderboard", discordtest.Arg("game", "duel"))
			})
			// This is the button that Next would have led to, many pages on.
			turnTo := func(by store.Order, from store.Position) func() (*discordtest.Interaction, error) {
				id := button.Leaderboard{Game: "duel", By: by, Season: 1, From: from}.Button().Encode()
				return func() (*discordtest.Interaction, error) { return person.PressID(page, string(id)) }
			}
			for _, by := range store.Orders {
				turned := timed("deep page by "+say.OrderNames[by], "You are #", turnTo(by, deep[by]))
				if err == nil && buttonID(turned, "Previous") == "" {
					return fmt.Errorf("a deep page was the first:\n%s", turned.Text())
				}
			}
			justAbove := standings[h.knownPlayer(i)-1].Position(store.ByRating)
			justAbove.Player--
			timed("page with my own row", person.Username, turnTo(store.ByRating, justAbove))
			timed("stats", "Recent matches", func() (*discordtest.Interaction, error) { return person.Run(channel, "hands stats") })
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

var winsAndLosses = regexp.MustCompile(`Won \d+, drew \d+, lost \d+`)

// voidAndWait voids one of the admin's own results, and returns once their stats have changed and the bot has had time to tidy up.
func (r *rig) voidAndWait(ctx context.Context, admin *discordtest.User, channel *discordtest.Channel, result store.ID) error {
	record := func() (string, error) {
		stats, _, err := r.ask(ctx, "drew", func() (*discordtest.Interaction, error) { return admin.Run(channel, "hands stats") })
		return winsAndLosses.FindString(stats.Text()), err
	}
	before, err := record()
	if err != nil {
		return err
	}
	question, _, err := r.ask(ctx, "Void", func() (*discordtest.Interaction, error) {
		return admin.Run(channel, "hands-admin void", discordtest.Arg("id", say.ID(result)))
	})
	if err != nil {
		return err
	}
	began := time.Now()
	if _, _, err := r.ask(ctx, "Voided", func() (*discordtest.Interaction, error) { return admin.Press(question, "Confirm") }); err != nil {
		return err
	}
	for now := before; now == before; {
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
