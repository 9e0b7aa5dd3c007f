package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/cmd/internal/driver"
)

type feelCommand struct {
	Only     []string      `help:"The scenes to play, of ${enum}." enum:"${scenes}" default:"${scenes}"`
	Most     int           `help:"The most matches in a scene." default:"500"`
	Opening  time.Duration `help:"The time within which a scene's matches are opened." default:"10s"`
	Thinking time.Duration `help:"The longest that a player thinks. The shortest is a quarter of it." default:"8s"`
	Latency  time.Duration `help:"The longest that a call takes. The shortest is 4/15 of it." default:"300ms"`
	Limit    time.Duration `help:"When a scene is stopped." default:"2m"`
}

// way is where and how people make their moves.
type way int

const (
	onBoards way = iota
	pressedInDMs
	typedInDMs
)

// scene is some Duels, each in a channel of its own, among people new to the bot.
type scene struct {
	name, platform   string
	matches, players int
	way              way
	// firstDM is the target for a player's first DM.
	firstDM time.Duration
	// hog adds one more person, who types moves as fast as the bot allows.
	hog bool
	// inArena puts all the players in one arena instead.
	inArena bool
}

var scenes = append(withHogs(
	scene{name: "slack-pressed", platform: slackName, matches: 30, players: 2, way: pressedInDMs, firstDM: time.Second},
	scene{name: "slack-typed", platform: slackName, matches: 10, players: 2, way: typedInDMs, firstDM: time.Second},
	scene{name: "slack-boards", platform: slackName, matches: 3, players: 8, way: onBoards},
	scene{name: "discord-pressed", platform: discordName, matches: 500, players: 2, way: pressedInDMs, firstDM: 44 * time.Second},
),
	scene{name: "slack-arena", platform: slackName, players: 100, inArena: true},
	scene{name: "discord-arena", platform: discordName, players: 500, inArena: true},
)

func withHogs(calm ...scene) (all []scene) {
	for _, s := range calm {
		hogged := s
		hogged.name, hogged.hog = s.name+"-hog", true
		all = append(all, s, hogged)
	}
	return all
}

func sceneNames() (names []string) {
	for _, s := range scenes {
		names = append(names, s.name)
	}
	return names
}

// Run plays the scenes side by side, once: each has a fake and a bot of its own, which are mostly idle.
func (c *feelCommand) Run(ctx context.Context, b *bench) error {
	if err := atLeast(1, "--most, --opening, --thinking and --latency", c.Most, int(c.Opening), int(c.Thinking), int(c.Latency)); err != nil {
		return err
	}
	b.Runs = 1
	var played []*performance
	all, ctx := errgroup.WithContext(ctx)
	for _, s := range scenes {
		if slices.Contains(c.Only, s.name) {
			s.matches = min(s.matches, c.Most)
			if s.inArena {
				s.players = min(s.players, 2*c.Most)
			}
			p := &performance{scene: s, feelCommand: c, shown: map[*driver.Room][]driver.View{}}
			played = append(played, p)
			all.Go(func() error {
				if err := p.give(ctx, b); err != nil {
					return fmt.Errorf("%s: %w", s.name, err)
				}
				return nil
			})
		}
	}
	b.progress("playing %d scenes, for up to %s", len(played), c.Limit)
	if err := all.Wait(); err != nil {
		return err
	}
	reportFeel(b.out, played)
	return nil
}

// performance is one playing of a scene.
type performance struct {
	scene
	*feelCommand
	club  *driver.Club
	duels []*duel
	arena *arenaScene
	ended time.Time

	mu sync.Mutex
	// shown holds each room's views in order. A room has one match.
	shown map[*driver.Room][]driver.View

	calls                 []charge
	rateLimited, forfeits int
}

func between(least, most time.Duration) time.Duration { return least + rand.N(most-least+1) }

func (p *performance) newPlatform() (driver.Platform, error) {
	latency := func() time.Duration { return between(p.Latency*4/15, p.Latency) }
	if p.platform == slackName {
		return driver.NewSlack(slacktest.Options{Latency: latency})
	}
	return driver.NewDiscord(discordtest.Options{Latency: latency})
}

func (p *performance) see(m driver.Message, v driver.View) {
	if p.inArena {
		p.arena.see(m)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if v.Of != 0 {
		p.shown[v.Room] = append(p.shown[v.Room], v)
	}
}

func (p *performance) give(ctx context.Context, b *bench) (err error) {
	dir, err := b.folder()
	if err != nil {
		return err
	}
	platform, err := p.newPlatform()
	if err != nil {
		return err
	}
	if p.inArena {
		p.arena = newArenaScene(p)
	}
	p.club = driver.NewClub(platform, p.see)
	defer func() { err = errors.Join(err, p.club.Finish()) }()
	for range p.matches {
		p.duels = append(p.duels, &duel{performance: p, room: p.club.NewRoom(driver.Home), people: p.club.NewPeople(p.players), turns: map[int]*turn{}})
	}
	play := p.play
	if p.inArena {
		p.arena.room = p.club.NewRoom(driver.Home)
		play = p.arena.play
	}
	bot, err := b.serve(ctx, dir, platform, nil)
	if err != nil {
		return err
	}
	before := charges(platform)
	err = play(ctx)
	p.ended, p.calls, p.rateLimited = time.Now(), charges(platform), rateLimited(platform)
	for i := range p.calls {
		p.calls[i].calls -= before[i].calls
	}
	for _, d := range p.duels {
		d.stale = d.staleDMs()
	}
	if err = errors.Join(err, bot.stop()); err != nil {
		return err
	}
	return p.countForfeits(ctx, filepath.Join(dir, storeFile))
}

// play returns once every match is over and shown to be, or at the limit.
func (p *performance) play(ctx context.Context) error {
	limited, stop := context.WithTimeout(ctx, p.Limit)
	defer stop()
	var hogging errgroup.Group
	if p.hog {
		hogging.Go(func() error { return p.playHog(limited) })
	}
	all, playing := errgroup.WithContext(limited)
	for _, d := range p.duels {
		all.Go(func() error { return d.play(playing) })
	}
	err := all.Wait()
	// What the last results set off is given the time that a player would take to look.
	err = errors.Join(unlessOver(limited, err), unlessOver(limited, sleep(limited, p.Thinking/2)))
	stop()
	return errors.Join(err, unlessOver(limited, hogging.Wait()), ctx.Err())
}

// unlessOver drops the error of a wait that the scene's end cut short.
func unlessOver(scene context.Context, err error) error {
	if errors.Is(err, scene.Err()) {
		return nil
	}
	return err
}
