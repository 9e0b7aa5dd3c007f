package conversation

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

var onEachPlatform = []setting{onConsole, onDiscord, onSlack}

// slowDMs is a platform that takes no DM before a time.
type slowDMs struct {
	chat.Platform
	w     *world
	until time.Time
}

func (p slowDMs) PostDirect(ctx context.Context, to chat.UserID, key string, card chat.Card) (chat.Message, error) {
	if left := p.until.Sub(p.w.now()); left > 0 {
		return chat.Message{}, &chat.RateLimitError{RetryAfter: left}
	}
	return p.Platform.PostDirect(ctx, to, key, card)
}

func TestAClockWaitsForALateFirstDM(t *testing.T) {
	each(t, onEachPlatform, func(w *world) {
		const settling = 5 * time.Minute // a process that has just started enforces no deadline
		w.reconfigure(func(config *bot.Config) {
			config.Platforms[0] = slowDMs{config.Platforms[0], w, w.now().Add(settling + 2*usualPace + 40*time.Second)}
		})
		w.wait(settling)
		w.play(`
			do start alice bob duel clock=30s
			wait 38s
			? count dms to bob 0
			? turn 1
			wait 29s
			? count dms to bob 1
			? turn 1
			wait 1s
			? turn 0`)
	})
}

// failsOnce is a store whose next look fails, once it is armed.
type failsOnce struct {
	store.Store
	armed *atomic.Bool
}

var errDisk = errors.New("the disk failed")

func (s failsOnce) View(ctx context.Context, read func(store.Reader) error) error {
	if s.armed.Swap(false) {
		return errDisk
	}
	return s.Store.View(ctx, read)
}

func TestOneFailedDMStopsNoOtherClock(t *testing.T) {
	each(t, onEachPlatform, func(w *world) {
		var armed atomic.Bool
		w.expectsErrors.Store(true)
		w.reconfigure(func(config *bot.Config) {
			config.Store = failsOnce{config.Store, &armed}
		})
		w.play("wait 5m\ndo start alice bob duel\ndo spar alice bob\nalice: block\nwait 2m50s")
		w.speak("mal's DM fails", false, func() {
			armed.Store(true)
			w.send("mal dm: thumb")
		})
		if w.errorsLogged.Load() != 1 {
			w.fail("%d failures were logged", w.errorsLogged.Load())
		}
		w.play("? count dms to mal 1\n? turn 2\nwait 10s\n? turn 0")
	})
}

func TestAMatchOfAGameThatThisBuildLacks(t *testing.T) {
	t.Parallel()
	lacking := func(name string, test func(*world)) {
		t.Run(name, func(t *testing.T) {
			each(t, onEachPlatform, func(w *world) {
				w.play("do start alice bob chopsticks\ndo tap alice bob\n! keep $lost board")
				w.expectsErrors.Store(true)
				w.reconfigure(func(config *bot.Config) {
					config.Games = slices.DeleteFunc(slices.Clone(config.Games), func(game games.Game) bool { return game.Info().ID == "chopsticks" })
				})
				test(w)
			})
		})
	}
	for name, script := range map[string]string{
		"play":   "do start alice carol duel\nalice: /hands play\n? alice has carol | cannot be played\nalice dm: block\ncarol: block\n? turn 2",
		"forget": "do forget bob\n? store lacks bob\n? turn 0",
		"end":    "carol: /hands-admin end $lost\ncarol: [:end!]\n? turn 0",
		"resign": "do resign bob\n? turn 0\nalice: /hands leaderboard\n? alice lacks alice",
	} {
		lacking(name, func(w *world) { w.play("%s", script) })
	}
	lacking("scheduler", func(w *world) {
		w.play("wait 5m\ndo start carol dave duel")
		for range 120 {
			w.wait(time.Second)
		}
		if tries := w.errorsLogged.Load(); tries == 0 || tries > 10 {
			w.fail("its clock was tried %d times in two minutes", tries)
		}
		w.play("? turn 1\nwait 61s\n? turn 0")
	})
}

// spoilInvitations makes every call to Slack that carries an invitation to the channel fail.
func (s *slackStage) spoilInvitations(effect slacktest.Effect, code string) *slacktest.Injection {
	channel := s.channel().ID
	invites := func(call slacktest.Call) bool {
		return call.Channel == channel && strings.Contains(call.Body, string(button.Accept)+":")
	}
	return s.Fake.Inject(slacktest.Fault{Effect: effect, Code: code, Match: invites, Times: math.MaxInt})
}

func TestARejectedBoardTellsItsOpenerAndLeavesNothingOpen(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.expectsErrors.Store(true)
		for _, code := range []string{"invalid_blocks", "msg_blocks_too_long", "app_access_restricted"} {
			fault := s.spoilInvitations(slacktest.Refuse, code)
			w.play(`
				alice: /hands challenge @bob
				? alice has nothing was started
				alice: /hands play
				? alice has no match`)
			fault.Release()
		}
		w.play("wait 1h\n? count posts 0")
	})
}

func TestAFirstPostThatKeepsFailingTellsItsOpenerOnce(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		fault := s.spoilInvitations(slacktest.ServerError, "")
		w.play(`
			alice: /hands challenge @bob
			? alice has could not post
			wait 5m
			? alice is quiet
			? count posts 0`)
		fault.Release()
		w.play("wait 1m\n? pinged bob\nbob: [:accept]\n? turn 1\n? count boards 1")
	})
}

// In a public channel the adapter would join, and try again by itself.
func TestOneChannelNotFoundInAPrivateChannelEndsNoMatch(t *testing.T) {
	inSlack(t, func(w *world, s *slackStage) {
		w.here.channel = "secret"
		s.RoomOfKind(w.here.server, w.here.channel, slacktest.Private)
		w.play(`
			do start alice bob duel
			! refuse-edit channel_not_found
			alice dm: block
			bob dm: block
			wait 30s
			? turn 2
			? count boards 1`)
		if s.refusedCalls() == 0 {
			w.fail("no edit was refused")
		}
	})
}
