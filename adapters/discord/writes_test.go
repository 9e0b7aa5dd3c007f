package discord

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func TestRepeatedPostIsShownOnce(t *testing.T) {
	w := newWorld(t, noLimits)
	for _, effect := range []discordtest.Effect{discordtest.BadGateway, discordtest.ApplyThenDrop} {
		w.fake.Inject(discordtest.Fault{Effect: effect})
		w.wantError(errorOf(w.Post(w.ctx, channelID(w.games), "key", board(secret))), "post a message")
	}
	posted := must(w.Post(w.ctx, channelID(w.games), "key", board(secret)))
	equal(t, []int{len(w.games.Messages()), w.fake.Stats().TotalCalls()}, []int{1, 3})
	equal(t, string(posted.ID), w.games.Messages()[0].ID.String())
}

func TestEditDropsTheOldPicture(t *testing.T) {
	w := newWorld(t, noLimits)
	posted, shown := w.post(w.games, pictured(board("a"), "first"))
	w.ok(w.Edit(w.ctx, posted, pictured(board("b"), "second")))
	equal(t, len(shown.Latest().Attachments), 1)
	equal(t, string(shown.Latest().Attachments[0].Data), "second")

	w.games.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.AttachFiles)
	w.ok(w.Edit(w.ctx, posted, pictured(board("c"), "third")))
	equal(t, len(shown.Latest().Attachments), 0)
	equal(t, shown.Latest().Text(), "### Duel\nc\n```\n1500 **\n1400 *\n```")
}

func TestFailedWritesAreInTheBotsTerms(t *testing.T) {
	w := newWorld(t, noLimits)
	closed := &chat.PermanentError{Reason: chat.ChannelClosed}
	hidden := &chat.PermanentError{Reason: chat.NeedsAccess}
	muted := &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: []string{"Send Messages", "Send Messages in Threads"}}
	type thread = *discordtest.Channel
	for name, c := range map[string]struct {
		change     func(thread)
		edit, post error
	}{
		"message deleted": {func(in thread) { w.fake.DeleteMessage(in.Messages()[0]) }, chat.ErrMessageGone, nil},
		"archived":        {func(in thread) { in.SetThread(discordtest.ThreadState{Archived: true}) }, chat.ErrMessageGone, nil},
		"locked":          {func(in thread) { in.SetThread(discordtest.ThreadState{Archived: true, Locked: true}) }, chat.ErrMessageGone, closed},
		"channel deleted": {func(in thread) { in.Parent.Delete() }, closed, closed},
		"hidden":          {func(in thread) { in.Parent.SetBotPermissions(0) }, hidden, hidden},
		"muted":           {func(in thread) { in.Parent.SetBotPermissions(discordtest.ViewChannel) }, nil, muted},
	} {
		t.Run(name, func(t *testing.T) {
			in := w.club.AddChannel("own").AddThread("side")
			posted, _ := w.post(in, board("a"))
			c.change(in)
			got := []error{w.Edit(w.ctx, posted, board("b")), errorOf(w.Post(w.ctx, posted.Channel, "", board("c")))}
			for i, want := range []error{c.edit, c.post} {
				if refused, ok := errors.AsType[*chat.PermanentError](want); ok {
					equal(t, errorAs[*chat.PermanentError](t, got[i]), refused)
				} else if !errors.Is(got[i], want) {
					t.Errorf("write %d: got %v, want %v", i, got[i], want)
				}
			}
		})
	}
}

func TestOldMessageCapIsARateLimitIfShortAndGoneIfLong(t *testing.T) {
	var ahead atomic.Int64
	w := newWorld(t, discordtest.Options{Now: func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }})
	old, _ := w.post(w.games, board("a"))
	ahead.Store(int64(2 * time.Hour))
	for range 3 {
		w.ok(w.Edit(w.ctx, old, board("b")))
	}
	equal(t, errorAs[*chat.RateLimitError](t, w.Edit(w.ctx, old, board("c"))).RetryAfter <= longestOldMessageWait, true)
	fresh, _ := w.post(w.games, board("d"))
	w.ok(w.Edit(w.ctx, fresh, board("e")))

	w = newWorld(t, noLimits, intercepting(map[string]http.HandlerFunc{"PATCH /channels/": answering(429, `{"code":30046,"retry_after":900}`)}))
	equal(t, errors.Is(w.Edit(w.ctx, old, board("f")), chat.ErrMessageGone), true)
}

func TestDMChannelIsOpenedOnce(t *testing.T) {
	w := newWorld(t, noLimits)
	must(w.PostDirect(w.ctx, userID(w.bob), "a", note("one")))
	must(w.PostDirect(w.ctx, userID(w.bob), "b", note("two")))
	equal(t, texts(w.bob.DMs()), []string{"one", "two"})
	equal(t, w.fake.Stats().Calls[discordtest.RouteOpenDM], 1)

	w.bob.SetDMsClosed(true)
	equal(t, errorAs[*chat.PermanentError](t, errorOf(w.PostDirect(w.ctx, userID(w.bob), "c", note("three")))).Reason, chat.DMsClosed)
}

func TestInstalledIsFalseOnlyWhenDiscordSaysSo(t *testing.T) {
	w := newWorld(t, noLimits, intercepting(map[string]http.HandlerFunc{"GET /guilds/1": answering(404, "<html>")}))
	w.wantError(errorOf(w.Installed(w.ctx, "1")), "404")
	equal(t, must(w.Installed(w.ctx, serverID(w.club))), true)
	w.club.Outage()
	w.wantError(errorOf(w.Installed(w.ctx, serverID(w.club))), "503")
	w.club.RemoveBot()
	equal(t, must(w.Installed(w.ctx, serverID(w.club))), false)
}

// flood posts once in each of the channels at the same moment, and counts those that went out.
func (w *world) flood(channels []*discordtest.Channel) int {
	var posted atomic.Int64
	var writers sync.WaitGroup
	for i, in := range channels {
		writers.Go(func() {
			_, err := w.Post(w.ctx, channelID(in), strconv.Itoa(i), note("hello"))
			if _, busy := errors.AsType[*chat.RateLimitError](err); err != nil && !busy {
				w.t.Error(err)
			} else if err == nil {
				posted.Add(1)
			}
		})
	}
	writers.Wait()
	return int(posted.Load())
}

func TestFloodDrawsNo429(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Options{})
	var same, different []*discordtest.Channel
	for range 200 {
		same, different = append(same, w.games), append(different, w.club.AddChannel("own"))
	}
	equal(t, w.flood(same), 5)
	if posted := w.flood(different); posted < 20 || posted == len(different) {
		t.Errorf("%d of %d posts went out, want about a second's worth", posted, len(different))
	}
	equal(t, w.fake.Stats().RateLimited, 0)
}

func TestGlobal429HoldsWritesButNotAnswers(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.GlobalRateLimit, RetryAfter: time.Minute})
	for _, in := range []*discordtest.Channel{w.games, w.club.AddChannel("other")} {
		if wait := errorAs[*chat.RateLimitError](t, errorOf(w.Post(w.ctx, channelID(in), "", note("a")))).RetryAfter; wait < 40*time.Second {
			t.Errorf("told to retry in %v, want about a minute", wait)
		}
	}
	equal(t, w.fake.Stats().Calls[discordtest.RouteCreateMessage], 1)
	_, input := w.command(w.games, "hands help")
	must(input.Reply.Private(w.ctx, note("help")))
}

func TestRoute429HoldsOnlyThatChannel(t *testing.T) {
	w := newWorld(t, noLimits)
	w.fake.Inject(discordtest.Fault{Effect: discordtest.RateLimit, RetryAfter: time.Minute})
	equal(t, w.flood([]*discordtest.Channel{w.games, w.games}), 0)
	equal(t, w.flood([]*discordtest.Channel{w.games, w.club.AddChannel("other")}), 1)
	equal(t, w.fake.Stats().Calls[discordtest.RouteCreateMessage], 2)
}

func TestNothingNeedsEmbedLinks(t *testing.T) {
	w := connected(t, noLimits)
	w.games.SetBotPermissions(discordtest.DefaultPermissions &^ discordtest.EmbedLinks)
	_, input := w.command(w.games, "hands play")
	equal(t, input.CannotPost, nil)
	posted, _ := w.post(w.games, w.invitation())
	w.ok(w.Edit(w.ctx, posted, pictured(board("a"), "png")))
	equal(t, strings.Contains(Setup(w.KnownLinks()), "Embed Links"), false)
}

func TestAThreadTakesTheNameThatTheCardGives(t *testing.T) {
	w := newWorld(t, noLimits)
	for given, want := range map[string]string{" Friday\ncup ": "Friday cup", "": "Duel", strings.Repeat("n", 101): strings.Repeat("n", 99) + "…"} {
		posted, shown := w.post(w.games, board("a"))
		card := board("b")
		card.ThreadName = given
		must(w.PostUnder(w.ctx, posted, "", card))
		equal(t, shown.Thread().Name, want)
	}
}

func TestOnlyDMsThatTheBotOpensCountTowardsAQuarantine(t *testing.T) {
	w := newWorld(t, discordtest.Options{NoRateLimits: true, QuarantineAfter: 1})
	w.alice.SendDM("hello")
	for _, user := range []*discordtest.User{w.alice, w.bob} {
		must(w.PostDirect(w.ctx, userID(user), "", note("a")))
	}
	carol := w.fake.AddUser(discordtest.Profile{Username: "carol"})
	w.wantError(errorOf(w.PostDirect(w.ctx, userID(carol), "", note("a"))), "DMs closed")
	equal(t, w.fake.Stats().DMsOpened, 1)
}
