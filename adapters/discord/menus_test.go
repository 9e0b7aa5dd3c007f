package discord

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

var clocks = []chat.Choice{{Label: "Fast", Value: "1m", Help: "A minute a move"}, {Label: "Slow", Value: "1d"}}

// showPrivately answers a command of alice's with a card.
func (w *world) showPrivately(card chat.Card) discordtest.Message {
	_, input := w.command(w.games, "hands play")
	must(input.Reply.Private(w.ctx, card))
	return last(w.alice.Ephemeral())
}

func sameMenus(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(discordtest.Menu{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestMenusAreShownAndTheirChoicesArrive(t *testing.T) {
	w := connected(t, noLimits)
	w.club.SetMember(w.bob, discordtest.Member{Nick: "Bo"})
	bob, bot, games := w.bob.ID.String(), w.fake.Bot().ID.String(), w.games.ID.String()
	card := board("Choose")
	for _, menu := range []chat.Menu{
		{ID: "clock", Label: "Clock", Choices: clocks, Chosen: chat.Selection{Values: []string{"1d"}}},
		{ID: "several", Label: "Clocks", Choices: clocks, Most: 9},
		{ID: "people", Label: "Who", Kind: chat.PeopleMenu, Most: 3, Chosen: chat.Selection{People: []chat.User{{ID: userID(w.bob)}, {ID: "computer"}}}},
		{ID: "channel", Label: "Where", Kind: chat.ChannelMenu, Chosen: chat.Selection{Channel: channelID(w.games)}},
	} {
		card.Sections = append(card.Sections, chat.Section{Menu: &menu})
	}
	shown := w.showPrivately(card)
	wantSentAsEncodingJSONWould(t, shown, render(card, style{purpose: postingPrivately}))
	fast, slow := discordtest.MenuOption{Label: "Fast", Value: "1m", Description: "A minute a move"}, discordtest.MenuOption{Label: "Slow", Value: "1d"}
	chosenSlow := slow
	chosenSlow.Default = true
	menus := shown.Menus()
	sameMenus(t, menus, []discordtest.Menu{
		{CustomID: "clock", Kind: discordtest.StringMenu, Placeholder: "Clock", Options: []discordtest.MenuOption{fast, chosenSlow}, Chosen: []string{"1d"}, Least: 1, Most: 1},
		{CustomID: "several", Kind: discordtest.StringMenu, Placeholder: "Clocks", Options: []discordtest.MenuOption{fast, slow}, Most: 2},
		{CustomID: "people", Kind: discordtest.UserMenu, Placeholder: "Who", Chosen: []string{bob}, Most: 3},
		{CustomID: "channel", Kind: discordtest.ChannelMenu, Placeholder: "Where", Chosen: []string{games}, Least: 1, Most: 1},
	})

	for _, c := range []struct {
		menu   discordtest.Menu
		values []string
		want   chat.Selection
	}{
		{menus[0], []string{"1m"}, chat.Selection{Values: []string{"1m"}}},
		{menus[1], nil, chat.Selection{Values: []string{}}},
		{menus[2], []string{bob, bot}, chat.Selection{People: []chat.User{
			{ID: userID(w.bob), Name: "bob", Username: "bob", Nickname: "Bo"},
			{ID: userID(w.fake.Bot()), Name: "Handplay", Username: "Handplay", Bot: true, Self: true},
		}}},
		{menus[3], []string{games}, chat.Selection{Channel: channelID(w.games)}},
	} {
		must(w.alice.Choose(shown, c.menu, c.values...))
		input := w.next()
		equal[chat.Action](t, input.Action, chat.Press{Button: chat.ButtonID(c.menu.CustomID), On: chat.Private, Current: true, Chosen: &c.want})
		w.ok(input.Reply.Replace(w.ctx, card))
	}

	w.wantError(errorOf(w.alice.Choose(shown, menus[0], "2m")), "does not offer")
	w.wantError(errorOf(w.alice.Choose(shown, menus[0])), "takes 1 to 1")
	for _, other := range []*discordtest.Channel{w.club.AddVoiceChannel("lounge"), w.games.AddThread("side"), w.alice.DM()} {
		w.wantError(errorOf(w.alice.Choose(shown, menus[3], other.ID.String())), "does not offer")
	}
	equal(t, resolved{inServer: true}.selection(channelMenuType, []string{"7"}, ""), &chat.Selection{})
}

func TestAMenuKeepsItsOwnRowInEveryLayout(t *testing.T) {
	w := connected(t, noLimits)
	for _, sections := range []int{2, 9} {
		card := chat.Card{Title: "Setup"}
		for i := range sections {
			id := chat.ButtonID(strconv.Itoa(i))
			card.Sections = append(card.Sections, note("line").Sections[0], chat.Section{Buttons: [][]chat.Button{{{ID: id + "b", Label: "b"}}}})
			card.Sections[2*i].Menu = &chat.Menu{ID: id, Label: strings.Repeat("l", 200), Choices: clocks}
		}
		private := w.showPrivately(card)
		must(w.PostDirect(w.ctx, userID(w.bob), "", card))
		_, input := w.command(w.games, "hands play")
		must(input.Reply.Private(w.ctx, board("old")))
		w.refuse(discordtest.RouteEditReply, 400, codeInvalidForm, 1)
		w.ok(input.Reply.PrivateToken().Edit(w.ctx, card))
		for _, shown := range []discordtest.Message{private, last(w.bob.DMs()), last(w.alice.Ephemeral())} {
			equal(t, []int{len(shown.Menus()), len(shown.Buttons()), strings.Count(shown.Text(), "line")}, []int{sections, sections, sections})
		}
	}
}

func (w *world) form() chat.Form {
	return chat.Form{ID: "form", Title: "Game night", Fields: []chat.Field{
		{Name: "name", Label: "Name", Help: "Shown to all", Kind: chat.TextField, Example: "Friday Fight"},
		{Name: "prize", Label: strings.Repeat("p", 60), Kind: chat.TextField, Value: "cake", Optional: true},
		{Name: "clock", Label: "Clock", Choices: clocks, Value: "1m", Optional: true},
		{Name: "who", Label: "Who", Kind: chat.PeopleField, People: []chat.User{{ID: userID(w.bob)}}},
		{Name: "where", Label: "Where", Kind: chat.ChannelField, Value: string(channelID(w.games)), Optional: true},
	}}
}

// openForm has alice press a card, and answers that with the form.
func (w *world) openForm(on discordtest.Message) discordtest.Form {
	_, input := w.press(on)
	w.ok(input.Reply.Ask(w.ctx, w.form()))
	w.ok(input.Reply.Acknowledge(w.ctx))
	form, open := w.alice.Form()
	equal(w.t, open, true)
	return form
}

func TestAFormIsOpenedAndItsSubmissionArrives(t *testing.T) {
	w := connected(t, noLimits)
	form := w.openForm(w.showPrivately(board("panel")))
	sameMenus(t, form.Fields[0], discordtest.FormField{Label: "Name", Description: "Shown to all", Required: true, Menu: discordtest.Menu{
		CustomID: "name", Kind: discordtest.TextInput, Placeholder: "Friday Fight", Least: 1, Most: 1,
	}})
	w.wantError(errorOf(w.alice.Submit(form, nil)), `"name" is required`)

	bob := []chat.User{{ID: userID(w.bob), Name: "bob", Username: "bob"}}
	must(w.alice.Submit(form, map[string][]string{"name": {"<@1> cup" + chat.MentionMark}}))
	input := w.next()
	equal[chat.Action](t, input.Action, chat.Submission{
		Form: "form", On: chat.Private, Values: map[string]string{"name": "<@1> cup", "prize": "cake", "clock": "1m"}, People: bob, Channel: channelID(w.games),
	})
	equal(t, []any{input.Server, input.Channel}, []any{serverID(w.club), channelID(w.games)})
	wantIs(t, input.Reply.Correct(w.ctx, "name", "Too long"), errors.ErrUnsupported)
	wantIs(t, input.Reply.Ask(w.ctx, w.form()), errors.ErrUnsupported)
	w.ok(input.Reply.Acknowledge(w.ctx))

	must(w.alice.Submit(form, map[string][]string{"name": {"cup"}, "prize": nil, "clock": nil, "where": nil}))
	input = w.next()
	equal[chat.Action](t, input.Action, chat.Submission{Form: "form", On: chat.Private, Values: map[string]string{"name": "cup", "prize": "", "clock": ""}, People: bob})
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestASubmissionIsAnsweredAsItsPressWouldBe(t *testing.T) {
	w := connected(t, userInstall)
	submit := func(on discordtest.Message, deferred bool) chat.Input {
		must(w.alice.Submit(w.openForm(on), map[string][]string{"name": {"cup"}, "where": nil}))
		input := w.next()
		if deferred {
			input.Reply.(*responder).deferIfWaiting()
		}
		return input
	}
	for _, deferred := range []bool{false, true} {
		panel := w.showPrivately(board("panel"))
		w.ok(submit(panel, deferred).Reply.Replace(w.ctx, board("saved")))
		equal(t, panel.Latest().Text(), "### Duel\nsaved")

		_, posted := w.post(w.games, board("welcome"))
		input := submit(posted, deferred)
		equal(t, input.Action.(chat.Submission).On, chat.Posted)
		must(input.Reply.Private(w.ctx, note("mistake")))
		equal(t, []string{posted.Latest().Text(), last(w.alice.Ephemeral()).Text()}, []string{"### Duel\nwelcome", "mistake"})

		w.ok(w.alice.Install())
		friends := w.fake.AddPrivateChannel(w.alice, w.bob)
		_, input = w.command(friends, "hands play")
		must(input.Reply.Private(w.ctx, board("menu")))
		must(submit(last(w.alice.Ephemeral()), deferred).Reply.Announce(w.ctx, board("invited")))
		equal(t, texts(friends.Messages()), []string{"### Duel\ninvited"})
	}
}

func TestAFormThatCannotOpenLeavesAPrivateAnswerWorking(t *testing.T) {
	w := connected(t, noLimits)
	panel := w.showPrivately(board("panel"))
	_, input := w.press(panel)
	input.Reply.(*responder).deferIfWaiting()
	wantIs(t, input.Reply.Ask(w.ctx, w.form()), chat.ErrTooLate)
	must(input.Reply.Private(w.ctx, note("late")))

	_, input = w.press(panel)
	w.refuse(discordtest.RouteCallback, 400, codeInvalidForm, 1)
	equal(t, errorAs[*chat.PermanentError](t, input.Reply.Ask(w.ctx, w.form())).Reason, chat.Rejected)
	must(input.Reply.Private(w.ctx, note("rejected")))
	_, open := w.alice.Form()
	equal(t, []any{open, texts(w.alice.Ephemeral())[1:]}, []any{false, []string{"late", "rejected"}})
}

func TestJoinedIsSentOnlyForANewServer(t *testing.T) {
	w := connected(t, noLimits)
	w.club.Outage()
	w.club.Restore()
	w.ok(w.CatchUp(w.ctx, serverID(w.club)))
	w.fake.InvalidateSessions(false)
	w.until("identified again", func() bool { return w.fake.Stats().Identifies == 2 && w.CatchUp(w.ctx, serverID(w.club)) == nil })
	equal(t, len(w.inputs), 0)

	all := discordtest.DefaultPermissions
	for granted, mayWrite := range map[discordtest.Permissions]bool{all: true, all &^ discordtest.SendMessages: false, all &^ discordtest.ViewChannel: false} {
		server := w.fake.AddGuildWithoutBot("New")
		server.Locale = "de"
		server.AddChannel("rules")
		system := server.AddChannel("general")
		system.SetBotPermissions(granted)
		server.SetSystemChannel(system)
		server.Restore()
		input := w.next()
		equal(t, []any{input.Action, input.Server, input.ServerLocale, input.Reply}, []any{chat.Joined{}, serverID(server), chat.Locale("de"), nil})
		equal(t, input.Channel, map[bool]chat.ChannelID{true: channelID(system)}[mayWrite])
	}
	w.fake.AddGuild("Without a system channel")
	input := w.next()
	equal(t, []any{input.Action, input.Channel, input.ServerLocale}, []any{chat.Joined{}, chat.ChannelID(""), chat.Locale("")})
}
