package discord

import (
	"errors"
	"strings"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

var userInstall = discordtest.Options{NoRateLimits: true, UserInstall: true}

// guestPlaces gives alice the application, and returns each kind of place that lacks the bot.
func (w *world) guestPlaces() (friends, group, server *discordtest.Channel) {
	w.ok(w.alice.Install())
	carol := w.fake.AddUser(discordtest.Profile{Username: "carol"})
	return w.fake.AddPrivateChannel(w.alice, w.bob), w.fake.AddPrivateChannel(w.alice, w.bob, carol),
		w.fake.AddGuildWithoutBot("Elsewhere").AddChannel("chat")
}

func TestUserInstallIsRegisteredOnlyWhenItIsOn(t *testing.T) {
	for on, want := range map[bool]map[string][2][]int{
		false: {"hands": {{0}, {0, 1}}, "Challenge": {{0}, {0}}, "hands-admin": {{0}, {0}}},
		true:  {"hands": {{0, 1}, {0, 1, 2}}, "Challenge": {{0, 1}, {0, 1, 2}}, "hands-admin": {{0}, {0}}},
	} {
		w := connected(t, discordtest.Options{NoRateLimits: true, UserInstall: on})
		got := map[string][2][]int{}
		for _, command := range w.fake.Commands() {
			got[command.Name] = [2][]int{command.IntegrationTypes, command.Contexts}
		}
		equal(t, got, want)
		equal(t, w.Check(w.ctx), []error{})
		equal(t, strings.Contains(w.KnownLinks().AccountAdvice(), "tick it"), !on)
		equal(t, strings.Contains(w.Capabilities().InstallURL, w.fake.Bot().ID.String()+"&scope=bot"), true)
	}
}

func TestAGuestHasNoServerAndOnlyTokens(t *testing.T) {
	w := connected(t, userInstall)
	friends, group, server := w.guestPlaces()
	server.Guild.SetMember(w.alice, discordtest.Member{Nick: "Al", Permissions: discordtest.ManageServer})
	server.Guild.SetMember(w.bob, discordtest.Member{Nick: "Bo"})
	for _, in := range []*discordtest.Channel{friends, group, server} {
		equal(t, errorOf(w.bob.Run(in, "hands play")) != nil, true)
		equal(t, errorOf(w.alice.Run(in, "hands-admin settings")) != nil, true)
		_, input := w.command(in, "hands challenge", discordtest.UserArg("opponent", w.bob))
		equal(t, []any{input.Reach, input.Server, input.CannotPost == nil, must(input.Reply.IsAdmin(w.ctx))}, []any{chat.AsGuest, chat.ServerID(""), true, false})
		equal(t, append(input.Action.(chat.Command).Users, input.User), []chat.User{{ID: userID(w.bob), Name: "bob", Username: "bob"}, {ID: userID(w.alice), Name: "Alice", Username: "alice", Locale: "en-US"}})

		invitation := board("invited")
		invitation.Notify = []chat.UserID{userID(w.bob)}
		announced := must(input.Reply.Announce(w.ctx, invitation))
		equal(t, last(in.Messages()).Pings.Users[0].ID, w.bob.ID)
		equal(t, errorAs[*chat.PermanentError](t, w.Edit(w.ctx, announced, board("by the bot's token"))).Reason, chat.NeedsAccess)
		_ = errorAs[*chat.PermanentError](t, errorOf(w.Post(w.ctx, announced.Channel, "", note("by the bot's token"))))

		must(w.bob.Press(last(in.Messages()), "Go"))
		press := w.next()
		equal(t, []any{press.Reach, press.Action.(chat.Press).Message}, []any{chat.AsGuest, announced})
		w.ok(press.Reply.Replace(w.ctx, board("pressed")))
		w.ok(press.Reply.EditToken().Edit(w.ctx, board("later")))
		for range 5 {
			must(press.Reply.Private(w.ctx, note(secret)))
		}
		equal(t, errorAs[*chat.PermanentError](t, errorOf(press.Reply.Private(w.ctx, note(secret)))).Reason, chat.NeedsAccess)
		in.ExpireTokens()
		wantIs(t, press.Reply.EditToken().Edit(w.ctx, board("too late")), chat.ErrTokenSpent)
		equal(t, texts(in.Messages()), []string{"### Duel\nlater"})
	}
	for in, want := range map[*discordtest.Channel]chat.Reach{w.games: chat.InServer, w.alice.DM(): chat.InBotDM} {
		_, input := w.command(in, "hands play")
		equal(t, input.Reach, want)
	}
}

func TestALinkToAGuestsBoardNamesItsServer(t *testing.T) {
	w := connected(t, userInstall)
	_, _, server := w.guestPlaces()
	_, input := w.command(server, "hands play")
	must(input.Reply.Private(w.ctx, says(chat.Link{Label: "Board", Message: chat.Message{Channel: input.Channel, ID: "7"}})))
	equal(t, texts(w.alice.Ephemeral()), []string{"[Board](https://discord.com/channels/" + server.Guild.ID.String() + "/" + server.ID.String() + "/7)"})
}

func TestAGuestAnnouncesEvenAfterADeferral(t *testing.T) {
	w := newWorld(t, userInstall)
	w.deferAfter = time.Millisecond
	w.connect()
	friends, _, _ := w.guestPlaces()
	run, input := w.command(friends, "hands play")
	w.answer(run)
	must(input.Reply.Announce(w.ctx, board("first")))
	w.ok(input.Reply.EditToken().Edit(w.ctx, board("first, edited")))

	run, input = w.press(last(friends.Messages()))
	w.answer(run)
	must(input.Reply.Announce(w.ctx, board("rematch")))
	w.ok(input.Reply.EditToken().Edit(w.ctx, board("rematch, edited")))
	equal(t, texts(friends.Messages()), []string{"### Duel\nfirst, edited", "### Duel\nrematch, edited"})
	equal(t, texts(w.alice.Ephemeral()), nil)
}

func TestABoardThatIsForcedPrivateIsRemoved(t *testing.T) {
	for _, deferAfter := range []time.Duration{time.Minute, time.Millisecond} {
		w := newWorld(t, userInstall)
		w.deferAfter = deferAfter
		w.connect()
		_, _, server := w.guestPlaces()
		server.DenyExternalApps()
		run, input := w.command(server, "hands play")
		if deferAfter < time.Second {
			w.answer(run)
		}
		err := errorOf(input.Reply.Announce(w.ctx, board("hidden")))
		equal(t, []any{errorAs[*chat.PermanentError](t, err).Reason, errors.Is(err, errors.ErrUnsupported)}, []any{chat.ForcedPrivate, false})
		equal(t, input.Reply.EditToken(), nil)
		must(input.Reply.Private(w.ctx, note("why")))
		equal(t, texts(append(server.Messages(), w.alice.Ephemeral()...)), []string{"why"})
	}
}

func TestCatchingUpWithNoServerCoversEveryShard(t *testing.T) {
	options := userInstall
	options.Shards = 2
	w := connected(t, options)
	_, _, server := w.guestPlaces()
	equal(t, server.Guild.Shard(2), 1)
	before := w.fake.Stats().Heartbeats
	must(w.alice.Run(server, "hands play"))
	w.ok(w.CatchUp(w.ctx, ""))
	equal(t, []bool{len(w.inputs) == 1, w.fake.Stats().Heartbeats >= before+2}, []bool{true, true})
}
