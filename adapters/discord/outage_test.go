package discord

import (
	"context"
	"errors"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func TestAPickTypedWhileTheGatewayIsDownArrives(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.SetGatewayDown(true)
	w.alice.SendDM("rock")
	w.ok(w.fake.WaitUntil(w.ctx, func() bool { return w.fake.Stats().RefusedSockets >= 6 }))
	w.fake.SetGatewayDown(false)
	w.until("reconnected", w.Ready)
	if stats := w.fake.Stats(); stats.Identifies != 1 {
		t.Fatalf("it identified %d times, and resumed %d", stats.Identifies, stats.Resumes)
	}
	equal(t, w.next().Action.(chat.Typed).Text.Body, "rock")
}

func TestAnAnswerOutlastsTwoSecondsOfServerErrors(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes two seconds")
	}
	t.Parallel()
	w := connected(t, noLimits)
	run, input := w.command(w.games, "hands help")
	w.fake.Inject(discordtest.Fault{Effect: discordtest.ServerError, For: 2 * time.Second})
	w.ok(errorOf(input.Reply.Private(w.ctx, note("help"))))
	equal(t, texts(run.Replies()), []string{"help"})
}

// settled waits until no "thinking" placeholder is left, and returns what alice then sees.
func (w *world) settled() []string {
	w.t.Helper()
	w.until("settled", func() bool {
		shown := w.alice.Ephemeral()
		return len(shown) == 0 || !shown[0].Loading()
	})
	return texts(w.alice.Ephemeral())
}

func TestADeferralIsFilledAfterItsAnswerHasFailed(t *testing.T) {
	help := func(ctx context.Context, r chat.Responder) error { return errorOf(r.Private(ctx, note("help"))) }
	nothing := func(ctx context.Context, r chat.Responder) error { return r.Acknowledge(ctx) }
	for name, c := range map[string]struct {
		answer func(context.Context, chat.Responder) error
		fault  discordtest.Fault
		want   []string
	}{
		"server error":    {help, discordtest.Fault{Effect: discordtest.ServerError, Times: 1000}, []string{"help"}},
		"rate limit":      {help, discordtest.Fault{Effect: discordtest.RateLimit, Times: 1000}, []string{"help"}},
		"nothing to say":  {nothing, discordtest.Fault{Effect: discordtest.BadGateway, Times: 1000}, nil},
		"lasting refusal": {help, discordtest.Fault{Effect: discordtest.Refuse, Code: 50013}, []string{chat.TextOf(apology("").Sections[0].Lines[0][0])}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := impatient(t)
			run, input := w.command(w.games, "hands help")
			w.answer(run)
			fault := w.fake.Inject(c.fault)
			ctx, giveUp := context.WithCancel(w.ctx)
			defer giveUp()
			ended := make(chan error)
			go func() { ended <- c.answer(ctx, input.Reply) }()
			if c.fault.Times > 0 {
				w.ok(fault.Wait(w.ctx, 1))
				giveUp()
			}
			equal(t, <-ended != nil, true)
			fault.Release()
			equal(t, w.settled(), c.want)
		})
	}
}

func TestNothingIsDeferredOnceTheAnswerHasFailed(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.RateLimit, Route: discordtest.RouteCallback, RetryAfter: time.Minute})
	_, input := w.command(w.games, "hands help")
	w.wantError(errorOf(input.Reply.Private(w.ctx, note("help"))), "rate limited")
	input.Reply.(*responder).deferIfWaiting()
	equal(t, len(w.alice.Ephemeral()), 0)
}

func TestARejectedCallbackIsSurvivedWhetherOrNotItUsesTheInteraction(t *testing.T) {
	for _, uses := range []bool{false, true} {
		options := userInstall
		options.RejectionUsesInteraction = uses
		w := connected(t, options)
		reject := func() { w.refuse(discordtest.RouteCallback, 400, codeInvalidForm, 1) }

		_, input := w.command(w.games, "hands help")
		reject()
		w.ok(errorOf(input.Reply.Private(w.ctx, note("help"))))
		equal(t, texts(w.alice.Ephemeral()), []string{"help"})

		_, shown := w.post(w.games, board("old"))
		_, input = w.press(shown)
		reject()
		w.ok(input.Reply.Replace(w.ctx, board("new")))
		equal(t, texts(w.games.Messages()), []string{"### Duel\nnew"})

		_, input = w.command(w.games, "hands play")
		reject()
		_, err := input.Reply.Announce(w.ctx, board("announced"))
		equal(t, []bool{errors.Is(err, errors.ErrUnsupported), len(w.games.Messages()) == 1}, []bool{uses, uses}) // the bot then posts it

		friends, _, _ := w.guestPlaces()
		_, input = w.command(friends, "hands play")
		reject()
		w.ok(errorOf(input.Reply.Announce(w.ctx, board("as a guest"))))
		equal(t, texts(friends.Messages()), []string{"### Duel\nas a guest"})
	}
}

func TestAPictureOrFileIsSurvivedWhetherOrNotAnEditCanAddOne(t *testing.T) {
	for _, refused := range []bool{false, true} {
		w := connected(t, discordtest.Options{NoRateLimits: true, NoUploadsInEdits: refused})
		posted, shown := w.post(w.games, board("a"))
		w.ok(w.Edit(w.ctx, posted, pictured(board("b"), "png")))
		equal(t, outline(shown.Latest()), map[bool]string{false: "container(text text gallery row)", true: "container(text text text row)"}[refused])

		_, input := w.command(w.games, "hands stats")
		must(input.Reply.Private(w.ctx, note("first")))
		export := note("results")
		export.File = &chat.File{Name: "results.csv", Data: []byte("a,b")}
		must(input.Reply.Private(w.ctx, export))
		equal(t, texts(w.alice.Ephemeral()), []string{"first", "results"})
		equal(t, string(last(w.alice.Ephemeral()).Attachments[0].Data), "a,b")
	}
}
