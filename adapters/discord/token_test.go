package discord

import (
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func wantIs(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}

// announce answers a new command with a board.
func (w *world) announce() (chat.Message, chat.EditToken) {
	_, input := w.command(w.games, "hands play")
	return must(input.Reply.Announce(w.ctx, board("new"))), input.Reply.EditToken()
}

func TestAnnouncementsAndTokensAreOutsideTheGlobalLimit(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.GlobalRateLimit, RetryAfter: time.Minute})
	w.wantError(errorOf(w.Post(w.ctx, channelID(w.games), "", note("held"))), "rate limited")

	invitation := board("invited")
	invitation.Notify = []chat.UserID{userID(w.bob)}
	_, input := w.command(w.games, "hands play")
	announced := must(input.Reply.Announce(w.ctx, invitation))
	shown := last(w.games.Messages())
	equal(t, announced, chat.Message{Channel: channelID(w.games), ID: chat.MessageID(shown.ID.String())})
	equal(t, shown.Pings.Users[0].ID, w.bob.ID)
	w.ok(input.Reply.EditToken().Edit(w.ctx, board("lapsed")))

	_, input = w.press(shown)
	must(input.Reply.Announce(w.ctx, board("rematch")))
	w.ok(input.Reply.EditToken().Edit(w.ctx, board("rematch lapsed")))
	equal(t, texts(w.games.Messages()), []string{"### Duel\nlapsed", "### Duel\nrematch lapsed"})
}

func TestAnnouncementWhoseAnswerIsLostIsFound(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.ApplyThenDrop, Route: discordtest.RouteCallback})
	announced, _ := w.announce()
	equal(t, len(w.games.Messages()), 1)
	equal(t, string(announced.ID), w.games.Messages()[0].ID.String())
}

func TestOnlyAFirstAnswerAnnounces(t *testing.T) {
	w := impatient(t)
	run, deferred := w.command(w.games, "hands play")
	w.answer(run)
	w.alice.SendDM("play")
	for _, input := range []chat.Input{deferred, w.next()} {
		wantIs(t, errorOf(input.Reply.Announce(w.ctx, board("a"))), errors.ErrUnsupported)
		equal(t, input.Reply.EditToken(), nil)
	}
	equal(t, texts(w.games.Messages()), nil)
}

func TestAPressGivesATokenWhileItsAnswerReachesTheMessage(t *testing.T) {
	w := connected(t, noLimits)
	for name, c := range map[string]struct {
		answer func(chat.Responder) error
		token  bool
	}{
		"replaced":     {func(r chat.Responder) error { return r.Replace(w.ctx, board("b")) }, true},
		"acknowledged": {func(r chat.Responder) error { return r.Acknowledge(w.ctx) }, true},
		"private":      {func(r chat.Responder) error { return errorOf(r.Private(w.ctx, board("b"))) }, false},
		"removed":      {func(r chat.Responder) error { return r.Remove(w.ctx) }, false},
	} {
		_, shown := w.post(w.games, board("a"))
		_, input := w.press(shown)
		w.ok(c.answer(input.Reply))
		if token := input.Reply.EditToken(); (token != nil) != c.token {
			t.Errorf("%s: got token %t", name, token != nil)
		} else if c.token {
			w.ok(token.Edit(w.ctx, board("c")))
			equal(t, shown.Latest().Text(), "### Duel\nc")
		}
	}
}

func TestAPrivateCardCanBeEditedHoweverItWasShown(t *testing.T) {
	for _, w := range []*world{connected(t, noLimits), impatient(t)} {
		run, input := w.command(w.games, "hands play")
		if w.deferAfter == 0 {
			w.answer(run)
		}
		reply := input.Reply.(*responder)
		equal(t, reply.PrivateToken(), nil)
		for _, card := range []chat.Card{board("first"), board("follow-up"), pictured(board("with a picture"), "png")} {
			must(reply.Private(w.ctx, card))
			w.ok(reply.PrivateToken().Edit(w.ctx, board("edited")))
		}
		equal(t, texts(w.alice.Ephemeral()), slices.Repeat([]string{"### Duel\nedited"}, 3))
		equal(t, reply.EditToken(), nil)

		shown := w.alice.Ephemeral()[1]
		for _, answer := range []func(chat.Responder) error{
			func(r chat.Responder) error { return r.Replace(w.ctx, board("replaced")) },
			func(r chat.Responder) error { return r.Acknowledge(w.ctx) },
		} {
			_, input = w.press(shown)
			w.ok(answer(input.Reply))
			w.ok(input.Reply.EditToken().Edit(w.ctx, board(input.ID)))
			equal(t, shown.Latest().Text(), "### Duel\n"+input.ID)
		}
		equal(t, texts(w.games.Messages()), nil)
	}
}

func TestOnlyALiveTokenEditsAPrivateCardAndADismissalDoesNotShow(t *testing.T) {
	w := connected(t, noLimits)
	_, input := w.command(w.games, "hands play")
	must(input.Reply.Private(w.ctx, board("a")))
	shown, token := last(w.alice.Ephemeral()), input.Reply.(*responder).PrivateToken()
	wantIs(t, w.Edit(w.ctx, chat.Message{Channel: input.Channel, ID: chat.MessageID(shown.ID.String())}, board("b")), chat.ErrMessageGone)

	w.alice.Dismiss(shown)
	w.ok(token.Edit(w.ctx, board("c")))
	equal(t, texts(w.alice.Ephemeral()), nil)
	w.wantError(errorOf(w.alice.Press(shown, "Go")), "no button")

	w.games.ExpireTokens()
	wantIs(t, token.Edit(w.ctx, board("d")), chat.ErrTokenSpent)
}

func TestAnEditTokenKeepsWithinItsOwnLimit(t *testing.T) {
	w := connected(t, discordtest.Options{})
	_, token := w.announce()
	var err error
	for tries := 0; err == nil && tries < 100; tries++ {
		err = token.Edit(w.ctx, board("a"))
	}
	w.wantError(err, "rate limited")
	equal(t, w.fake.Stats().RateLimited, 0)
}

func TestEditTokenFailures(t *testing.T) {
	var ahead atomic.Int64
	now := func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	w := connected(t, discordtest.Options{NoRateLimits: true, Now: now}, func(_ *world, c *Config) { c.Now = now })

	_, token := w.announce()
	w.fake.Inject(discordtest.Fault{Effect: discordtest.RateLimit, RetryAfter: time.Second})
	equal(t, errorAs[*chat.RateLimitError](t, token.Edit(w.ctx, board("a"))).RetryAfter, time.Second)
	w.fake.DeleteMessage(last(w.games.Messages()))
	wantIs(t, token.Edit(w.ctx, board("a")), chat.ErrMessageGone)

	_, token = w.announce()
	dead := w.fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Status: 401, Code: codeBadWebhookToken, Times: 2})
	for range 2 {
		wantIs(t, token.Edit(w.ctx, board("a")), chat.ErrTokenSpent)
	}
	equal(t, []int{dead.Hits(), token.Left()}, []int{1, 0})
	dead.Release()

	announced, token := w.announce()
	ahead.Store(int64(14 * time.Minute))
	w.ok(token.Edit(w.ctx, board("a")))
	ahead.Store(int64(15 * time.Minute))
	wantIs(t, token.Edit(w.ctx, board("b")), chat.ErrTokenSpent)
	w.ok(w.Edit(w.ctx, announced, board("c")))
	w.fake.RefuseEditsOfAnswers()
	wantIs(t, w.Edit(w.ctx, announced, board("d")), chat.ErrMessageGone)
}

func TestPostsUnderABoardShareItsThread(t *testing.T) {
	w := newWorld(t, noLimits)
	posted, shown := w.post(w.games, board("a"))
	first := must(w.PostUnder(w.ctx, posted, "1", note("one")))
	must(w.PostUnder(w.ctx, posted, "2", note("two")))
	equal(t, w.fake.Stats().Calls[discordtest.RouteStartThread], 1)
	w.threads.Purge() // as after a restart
	must(w.PostUnder(w.ctx, posted, "3", note("three")))
	w.ok(w.Delete(w.ctx, first))
	wantIs(t, w.Delete(w.ctx, first), chat.ErrMessageGone)
	equal(t, texts(shown.Thread().Messages()), []string{"two", "three"})
	equal(t, len(w.games.Messages()), 1)

	inThread, _ := w.post(shown.Thread(), board("b"))
	forbidden, _ := w.post(w.games, board("c"))
	w.games.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.CreatePublicThreads)
	for _, parent := range []chat.Message{inThread, forbidden, must(w.PostDirect(w.ctx, userID(w.bob), "", board("d")))} {
		w.wantError(errorOf(w.PostUnder(w.ctx, parent, "", note("ping"))), "cannot write there")
	}
}

func TestARememberedDMNeedsNoOpening(t *testing.T) {
	w := newWorld(t, noLimits)
	dm := must(w.PostDirect(w.ctx, userID(w.bob), "a", note("one"))).Channel
	w.dmChannels.Purge()
	must(w.Post(w.ctx, dm, "b", note("two")))
	equal(t, texts(w.bob.DMs()), []string{"one", "two"})
	equal(t, w.fake.Stats().Calls[discordtest.RouteOpenDM], 1)
	w.bob.SetDMsClosed(true)
	equal(t, errorAs[*chat.PermanentError](t, errorOf(w.Post(w.ctx, dm, "c", note("three")))).Reason, chat.DMsClosed)
}
