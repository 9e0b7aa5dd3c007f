package discord

import (
	"fmt"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func TestCommandBecomesInput(t *testing.T) {
	w := connected(t, noLimits)
	w.club.SetMember(w.alice, discordtest.Member{Nick: "Queen"})
	run, input := w.command(w.games, "hands challenge",
		discordtest.UserArg("opponent7", w.fake.Bot()), discordtest.Arg("game", "duel"), discordtest.UserArg("opponent", w.bob))
	w.ok(input.Reply.Acknowledge(w.ctx))
	input.Reply = nil
	equal(t, input, chat.Input{
		Platform: "discord", ID: run.ID.String(), Time: run.ID.Time(), Server: serverID(w.club), Channel: channelID(w.games),
		User: chat.User{ID: userID(w.alice), Name: "Alice", Username: "alice", Nickname: "Queen", Roles: []chat.RoleID{}, Locale: "en-US"},
		Action: chat.Command{
			Name:  chat.CmdChallenge,
			Users: []chat.User{{ID: userID(w.bob), Name: "bob", Username: "bob"}, {ID: userID(w.fake.Bot()), Name: "Handplay", Username: "Handplay", Bot: true, Self: true}},
			Args:  map[chat.OptionName]chat.Text{chat.OptGame: {Body: "duel"}},
		},
	})
}

func TestEveryCommandInTheTableArrives(t *testing.T) {
	w := connected(t, noLimits)
	w.club.SetMember(w.alice, discordtest.Member{Permissions: discordtest.ManageServer})
	role := w.club.SetRole(discordtest.Role{Name: secret})
	for _, root := range chat.Roots {
		for _, spec := range root.Commands {
			want := chat.Command{Name: spec.Name, Args: map[chat.OptionName]chat.Text{}}
			var args []discordtest.Argument
			for _, option := range spec.Options {
				if option.People > 0 {
					args = append(args, discordtest.UserArg(string(option.Name), w.bob))
					want.Users = []chat.User{{ID: userID(w.bob), Name: "bob", Username: "bob"}}
					continue
				}
				value := last(append([]string{secret}, option.Choices...))
				args = append(args, discordtest.Arg(string(option.Name), value))
				if option.Role {
					value = role.String()
				}
				want.Args[option.Name] = chat.Text{Body: value}
			}
			_, input := w.command(w.games, string(root.Root)+" "+string(spec.Name), args...)
			equal[chat.Action](t, input.Action, want)
			w.ok(input.Reply.Acknowledge(w.ctx))
		}
	}
}

func TestUserMenuGivesTheSameCommand(t *testing.T) {
	w := connected(t, noLimits)
	_, typed := w.command(w.games, "hands challenge", discordtest.UserArg("opponent", w.bob))
	must(w.alice.RunOnUser(w.games, "Challenge", w.bob))
	clicked := w.next()
	equal(t, clicked.Action, typed.Action)
	w.ok(typed.Reply.Acknowledge(w.ctx))
	w.ok(clicked.Reply.Acknowledge(w.ctx))
}

func TestCommandOfAnotherVersionIsHandedOverAsWords(t *testing.T) {
	w := connected(t, noLimits)
	w.ok(w.fake.Register(discordtest.Command{Type: discordtest.SlashCommand, Name: "hands", Description: "Play", Options: []discordtest.Option{
		{Type: discordtest.Subcommand, Name: "juggle", Description: "Juggle"},
	}}))
	_, input := w.command(w.games, "hands juggle")
	equal[chat.Action](t, input.Action, chat.CommandLine{Root: chat.Hands, Text: chat.Text{Body: "juggle"}})
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestAdminCommandsNeedAServerAndManageServer(t *testing.T) {
	w := connected(t, noLimits)
	for _, in := range []*discordtest.Channel{w.games, w.alice.DM()} {
		if _, err := w.alice.Run(in, "hands-admin log"); err == nil {
			t.Errorf("an ordinary member is offered /hands-admin in %q", in.Name)
		}
	}
	for granted, want := range map[discordtest.Permissions]bool{0: false, discordtest.ManageServer: true, discordtest.Administrator: true} {
		w.club.SetMember(w.alice, discordtest.Member{Permissions: granted})
		must(w.alice.RunOverridden(w.games, "hands-admin log"))
		reply := w.next().Reply
		equal(t, must(reply.IsAdmin(w.ctx)), want)
		w.ok(reply.Acknowledge(w.ctx))
	}
	_, input := w.command(w.alice.DM(), "hands help")
	equal(t, []bool{input.Direct(), input.Server == "", input.CannotPost == nil, must(input.Reply.IsAdmin(w.ctx))}, []bool{true, true, true, false})
	equal(t, input.User.Name, "Alice")
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestCannotPostComesFromAppPermissions(t *testing.T) {
	w := connected(t, noLimits)
	thread := w.games.AddThread("side")
	const all = discordtest.DefaultPermissions
	needs := func(names ...string) *chat.PermanentError {
		return &chat.PermanentError{Reason: chat.NeedsPermission, Permissions: names}
	}
	for _, c := range []struct {
		in      *discordtest.Channel
		granted discordtest.Permissions
		want    *chat.PermanentError
	}{
		{w.games, all &^ discordtest.AttachFiles &^ discordtest.SendMessagesInThreads, nil},
		{w.games, all &^ discordtest.SendMessages &^ discordtest.EmbedLinks, needs("Send Messages")},
		{w.games, 0, needs("View Channel", "Send Messages")},
		{w.games, discordtest.Administrator, nil},
		{thread, all &^ discordtest.SendMessagesInThreads, needs("Send Messages in Threads")},
		{thread, all &^ discordtest.SendMessages, nil},
	} {
		w.games.SetBotPermissions(c.granted)
		_, input := w.command(c.in, "hands help")
		equal(t, input.CannotPost, c.want)
		equal(t, input.Parent == channelID(w.games), c.in == thread)
		w.ok(input.Reply.Acknowledge(w.ctx))
	}
	thread.SetThread(discordtest.ThreadState{Locked: true})
	_, input := w.command(thread, "hands help")
	equal(t, input.CannotPost, &chat.PermanentError{Reason: chat.ChannelClosed})
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestMarkupInTypedTextIsUndone(t *testing.T) {
	w := connected(t, noLimits)
	typed := fmt.Sprintf("hit <@%s>%s <@!%[1]s> <:fist:123> <a:wave:4> <@&5> <#6> </hands play:7> <t:0:R> <3 %[3]s", w.bob.ID, chat.MentionMark, secret)
	const want = "hit " + chat.MentionMark + " " + chat.MentionMark + " :fist: :wave: @role #channel /hands play 1 Jan 1970 00:00 UTC <3 " + secret

	w.alice.SendDM(typed)
	text := w.next().Action.(chat.Typed).Text
	equal(t, text, chat.Text{Body: want, Mentions: []chat.User{{ID: userID(w.bob)}, {ID: userID(w.bob)}}})

	_, input := w.command(w.games, "hands play", discordtest.Arg("move", typed))
	option := input.Action.(chat.Command).Args[chat.OptMove]
	equal(t, option.Body, text.Body)
	equal(t, option.Mentions[1].ID, userID(w.bob))
	w.ok(input.Reply.Acknowledge(w.ctx))

	described := resolved{
		Users: map[chat.UserID]user{"1": {Username: "bob"}}, Roles: map[string]named{"2": {"Mods"}}, Channels: map[string]named{"3": {"games"}},
	}
	equal(t, described.text("<@1> <@&2> <#3>", "").String(), "@bob @Mods #games")
}

func TestTypedDMIsAnsweredThere(t *testing.T) {
	w := connected(t, noLimits)
	w.fake.AddUser(discordtest.Profile{Username: "robot", Bot: true}).SendDM("beep")
	sent := w.alice.SendDM("pinky")
	input := w.next()
	equal(t, []string{input.ID, input.User.Name}, []string{sent.ID.String(), "Alice"})
	equal(t, input.Time, sent.ID.Time())

	w.fake.Inject(discordtest.Fault{Effect: discordtest.ApplyThenDrop, Route: discordtest.RouteCreateMessage})
	first := must(input.Reply.Private(w.ctx, note("one")))
	must(input.Reply.Private(w.ctx, note("two")))
	w.ok(w.Edit(w.ctx, first, says(chat.Mention{ID: userID(w.bob), Name: "bob"})))
	equal(t, texts(w.alice.DMs()), []string{"pinky", "bob", "two"})

	w.alice.SendDM("block")
	equal(t, w.next().Action.(chat.Typed).Text.Body, "block") // and none of the bot's own came before it
}

func TestRedeliveredInteractionIsHandledOnce(t *testing.T) {
	w := connected(t, noLimits)
	run, input := w.command(w.games, "hands help")
	run.Redeliver()
	must(input.Reply.Private(w.ctx, note("help")))
	run.Redeliver()
	sent := w.alice.SendDM("next")
	equal(t, w.next().ID, sent.ID.String())
}

func TestRemovalIsAnInputButAnOutageIsNot(t *testing.T) {
	w := connected(t, noLimits)
	w.club.Outage()
	other := w.fake.AddGuild("Other")
	equal[chat.Action](t, w.next().Action, chat.Joined{})
	other.RemoveBot()
	input := w.next()
	equal[chat.Action](t, input.Action, chat.Removed{})
	equal(t, input.Server, serverID(other))
	equal(t, input.Reply, nil)
}

func TestAButtonIsFoundHoweverItsJSONIsSpelt(t *testing.T) {
	for raw, want := range map[string]bool{
		`[{"components":[{"custom_id":"a+b"}]}]`:          true,
		`[{"accessory": {"custom_id": "a\u002bb"}}]`:      true,
		`[{"components":[{"custom_id":"a+bc"}]}]`:         false,
		`[{"content":"\"custom_id\":\"a+b\"","type":10}]`: false,
	} {
		equal(t, hasButton([]byte(raw), "a+b"), want)
	}
}
