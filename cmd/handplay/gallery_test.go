package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/loopback"
	"handplay/adapters/slack"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
	"handplay/cmd/handplay/gallery"
	"handplay/cmd/internal/catalog"
)

// fewestCards is well below the gallery's size, and well above that of one cut short.
const fewestCards = 150

func TestTheGalleryHasEveryGameOnBothPlatforms(t *testing.T) {
	newHost(t).run("gallery", "out", "--only=-2-(board-1|result)$").expect(0)
	for _, platform := range []string{"discord", "slack"} {
		text, err := os.ReadFile(filepath.Join("out", platform+".json"))
		check(t, err)
		var samples []sample
		check(t, json.Unmarshal(text, &samples))
		var got, want []string
		for _, s := range samples {
			if body, _ := json.Marshal(s.Body); strings.Contains(string(body), "Adelaide") {
				got = append(got, s.Title)
			}
		}
		for _, game := range catalog.Games {
			want = append(want, string(game.Info().ID)+"-2-board-1", string(game.Info().ID)+"-2-result")
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has %q, want %q", platform, got, want)
		}
	}
}

func TestDiscordTakesEveryCard(t *testing.T) {
	h := newHost(t)
	h.set("DISCORD_REQUESTS_PER_SECOND", "100000")
	options := discordtest.Options{NoRateLimits: true}
	if specs := os.Getenv("HANDPLAY_SPECS"); specs != "" {
		options.SpecPath = filepath.Join(specs, "discord-openapi.json")
	}
	discord := h.withDiscordOf(options)
	tryAll := func() {
		t.Helper()
		cursor := discord.fake.Cursor()
		done := h.run("doctor", "--channel", discord.channel.ID.String())
		done.without("FAULT card")
		if tried := strings.Count(done.stdout, "ok    card "); tried < fewestCards {
			t.Errorf("only %d cards were tried", tried)
		}
		for _, change := range discord.fake.Changes(cursor) {
			if pings := change.Message.Pings; len(pings.Users)+len(pings.Roles) > 0 || pings.Everyone {
				t.Errorf("a card pinged %v", pings)
			}
		}
		if left, wrong := discord.channel.Messages(), discord.fake.Violations(); len(left)+len(wrong) > 0 {
			t.Errorf("%d cards were left behind, and Discord found fault with %v", len(left), wrong)
		}
	}
	tryAll() // before the bot has run, its emoji are missing, as when their sync fails
	bot := discord.start()
	check(t, discord.fake.WaitUntil(h.ctx, func() bool { return len(discord.fake.Emoji()) == len(discordIcons()) }))
	bot.stop().expect(0)
	tryAll()
}

func TestDoctorTellsWhatDiscordRefused(t *testing.T) {
	h := newHost(t)
	discord := h.withDiscord()
	const invalidForm = 50035
	discord.fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Route: discordtest.RouteCreateMessage, Status: 400, Code: invalidForm})
	discord.fake.Inject(discordtest.Fault{Effect: discordtest.RateLimit, Route: discordtest.RouteEditMessage, Times: 2})
	h.run("doctor", "--channel", discord.channel.ID.String(), "--only", "^(menu|privacy)$").
		expect(statusFailed, `FAULT card menu: "Discord rejected`, "ok    card privacy").without("rate limited")
	h.run("doctor", "--channel", "C0123").expect(statusFailed, "FAULT cards: no configured platform")
}

// showing answers every input with one exhibit.
type showing struct {
	exhibit atomic.Pointer[gallery.Exhibit]
	shown   chan error
}

func (s *showing) Submit(in chat.Input) {
	go func() {
		if e := s.exhibit.Load(); e.Form != nil {
			s.shown <- in.Reply.Ask(context.Background(), *e.Form)
		} else {
			s.shown <- in.Reply.Replace(context.Background(), e.Card)
		}
	}()
}

// Slack's rate limits are on, by a clock that only waiting moves ahead.
func TestSlackTakesEveryCard(t *testing.T) {
	ctx := newHost(t).ctx
	var skipped atomic.Int64
	now := func() time.Time { return time.Now().Add(time.Duration(skipped.Load())) }
	skip := func(d time.Duration) <-chan time.Time {
		skipped.Add(int64(d))
		return time.After(0)
	}
	fake, err := slacktest.New(slacktest.Options{Now: now, AckTimeout: time.Minute})
	check(t, err)
	defer fake.Close()
	team, warned := fake.AddWorkspace(slacktest.WorkspaceOptions{Name: "club"}), new(warnings)
	channel, reader := team.AddChannel("games", slacktest.Public), team.AddUser(slacktest.UserOptions{Name: "alice"})
	platform, err := slack.New(slack.Config{
		BotToken: team.BotToken(), AppToken: slacktest.AppToken, APIURL: fake.APIURL(), Dial: loopback.DialContext, Now: now, Log: warned.logger(),
	})
	check(t, err)
	target, ids, err := locate(ctx, []adapter{platform}, channel.ID)
	check(t, err)
	exhibits, err := gallery.Collect(ctx, catalog.Games, ids, gallery.NewCast(ids, true))
	check(t, err)

	var report strings.Builder
	trial, found := gallery.Trial{Target: target, Channel: ids.Channel, After: skip}, &findings{out: &report}
	tryExhibits(ctx, trial, exhibits, warned, found)
	if found.faults > 0 || strings.Count(report.String(), "ok    card ") < fewestCards || len(channel.Messages()) > 0 || skipped.Load() == 0 {
		t.Errorf("%d cards were left behind, after waiting %v:\n%s", len(channel.Messages()), time.Duration(skipped.Load()), &report)
	}

	handler := &showing{shown: make(chan error)}
	defer background(ctx, func(ctx context.Context) { _ = platform.Run(ctx, handler) })()
	check(t, fake.WaitConnected(ctx))
	for _, e := range slices.DeleteFunc(slices.Clone(exhibits), func(e gallery.Exhibit) bool { return e.Place != gallery.OnHome }) {
		handler.exhibit.Store(&e)
		if home, _ := reader.Home(); e.Form != nil {
			check(t, reader.PressViewRaw(home, home.Buttons[0]).Err())
		} else {
			check(t, reader.OpenHome().Err())
		}
		check(t, <-handler.shown)
		reader.CloseModal()
	}
	if plainer, wrong := warned.take(), fake.Violations(); plainer != nil || len(wrong) > 0 {
		t.Errorf("the adapter warned of %v, and Slack found fault with %v", plainer, wrong)
	}

	report.Reset()
	fake.Inject(slacktest.Fault{Method: "chat.update", Effect: slacktest.Refuse, Code: "invalid_blocks"})
	if tryExhibits(ctx, trial, exhibits[:1], warned, found); found.faults != 1 || !strings.Contains(report.String(), "invalid_blocks") {
		t.Errorf("a refused edit was reported as:\n%s", &report)
	}
}
