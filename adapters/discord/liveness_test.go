package discord

import (
	"context"
	"errors"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func TestCatchUpWaitsOutASilentGateway(t *testing.T) {
	w := newWorld(t, discordtest.Options{NoRateLimits: true, Shards: 2})
	second := w.fake.AddGuild("Second") // on the shard that carries no DMs
	w.connect()
	w.ok(w.CatchUp(w.ctx, serverID(second)))

	w.fake.SetSilent(true)
	w.alice.SendDM("in time")
	brief, cancel := context.WithTimeout(w.ctx, 50*time.Millisecond)
	defer cancel()
	equal(t, errors.Is(w.CatchUp(brief, serverID(second)), context.DeadlineExceeded), true)

	w.fake.SetSilent(false)
	w.ok(w.CatchUp(w.ctx, serverID(second)))
	equal(t, len(w.inputs), 1)
}

func TestCatchUpFailsWhereNothingIsHeard(t *testing.T) {
	w := newWorld(t, noLimits)
	w.wantError(w.CatchUp(w.ctx, serverID(w.club)), "not connected")
	w.connect()
	w.club.Outage()
	w.wantError(w.CatchUp(w.ctx, serverID(w.club)), "not connected")

	w.ok(w.CatchUp(w.ctx, ""))
	w.fake.Inject(discordtest.Fault{Effect: discordtest.AddressBanned})
	w.wantError(errorOf(w.Installed(w.ctx, serverID(w.club))), "banned")
	w.wantError(w.CatchUp(w.ctx, ""), "banned")
}

func TestCatchUpsShareTheirHeartbeats(t *testing.T) {
	t.Parallel()
	w := connected(t, discordtest.Options{})
	w.fake.SetSilent(true)
	var callers errgroup.Group
	for range 2000 {
		callers.Go(func() error { return w.CatchUp(w.ctx, serverID(w.club)) })
	}
	w.fake.SetSilent(false)
	w.ok(callers.Wait())
	if beats := w.fake.Stats().Heartbeats; beats > 30 {
		t.Errorf("%d heartbeats", beats)
	}
}

func TestNowIsDiscordsTime(t *testing.T) {
	for _, skew := range []time.Duration{-time.Hour, time.Hour} {
		w := connected(t, discordtest.Options{NoRateLimits: true, Skew: skew})
		within := func(earliest time.Time) {
			t.Helper()
			if now := w.Now(); now.Before(earliest) || now.After(time.Now().Add(skew)) {
				t.Errorf("with a skew of %s, Now is %s", skew, now)
			}
		}
		within(w.alice.ID.Time().Truncate(time.Second)) // by the Date headers alone
		w.alice.SendDM("hello")
		within(w.next().Time)
		_, posted := w.post(w.games, note("hello"))
		within(posted.ID.Time())
	}
}

func TestHasChannelAsksOnceUntilItIsDeleted(t *testing.T) {
	w := connected(t, noLimits)
	w.games.SetBotPermissions(0)
	for range 3 {
		equal(t, must(w.HasChannel(w.ctx, channelID(w.games))), true)
	}
	equal(t, w.fake.Stats().Calls[discordtest.RouteChannel], 1)
	w.games.Delete()
	w.ok(w.CatchUp(w.ctx, serverID(w.club)))
	equal(t, must(w.HasChannel(w.ctx, channelID(w.games))), false)

	w.fake.Inject(discordtest.Fault{Effect: discordtest.ServerError, Route: discordtest.RouteChannel})
	w.wantError(errorOf(w.HasChannel(w.ctx, channelID(w.club.AddChannel("other")))), "500")
}

func TestRemoveDeletesThePressedMessage(t *testing.T) {
	w := connected(t, noLimits)
	for _, answerFirst := range []bool{false, true} {
		_, stray := w.post(w.games, board("stray"))
		press, input := w.press(stray)
		if answerFirst {
			must(input.Reply.Private(w.ctx, note("gone")))
		}
		w.ok(input.Reply.Remove(w.ctx))
		if !answerFirst {
			must(input.Reply.Private(w.ctx, note("gone")))
		}
		equal(t, len(w.games.Messages()), 0)
		equal(t, texts(press.Replies()), []string{"gone"})
	}
}

func TestPressIsCurrentWhileTheMessageHasTheButton(t *testing.T) {
	w := connected(t, noLimits)
	_, message := w.post(w.games, board("round 2"))
	for button, want := range map[string]bool{secret: true, "round-1": false} {
		must(w.alice.PressID(message, button))
		input := w.next()
		equal(t, input.Action.(chat.Press).Current, want)
		w.ok(input.Reply.Acknowledge(w.ctx))
	}
}

func TestNamedPeopleAreAsTheServerKnowsThem(t *testing.T) {
	w := connected(t, noLimits)
	for member, want := range map[discordtest.Member]chat.User{
		{Nick: "Captain Bob"}: {ID: userID(w.bob), Name: "bob", Username: "bob", Nickname: "Captain Bob"},
		{Left: true}:          {ID: userID(w.bob), Name: "bob", Username: "bob", Absent: true},
	} {
		w.club.SetMember(w.bob, member)
		_, input := w.command(w.games, "hands challenge", discordtest.UserArg("opponent", w.bob))
		equal(t, input.Action.(chat.Command).Users, []chat.User{want})
		w.ok(input.Reply.Acknowledge(w.ctx))
	}
	_, input := w.command(w.alice.DM(), "hands challenge", discordtest.UserArg("opponent", w.bob))
	equal(t, input.Action.(chat.Command).Users[0].Absent, false) // a DM has no members
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestEditedDMIsANewInput(t *testing.T) {
	w := connected(t, noLimits)
	sent := w.alice.SendDM("thumv")
	first := w.next()
	must(first.Reply.Private(w.ctx, note("not a move")))
	w.fake.Unfurl(sent)
	edited := w.alice.EditDM(sent, "thumb")
	second := w.next()
	equal(t, second.Action.(chat.Typed).Text.Body, "thumb")
	equal(t, second.Time, edited.Edited)
	equal(t, second.ID == first.ID, false)
	must(second.Reply.Private(w.ctx, note("locked in")))
	equal(t, texts(w.alice.DMs()[1:]), []string{"not a move", "locked in"})

	w.fake.Unfurl(sent)
	w.alice.SendDM("next")
	equal(t, w.next().Action.(chat.Typed).Text.Body, "next")
}
