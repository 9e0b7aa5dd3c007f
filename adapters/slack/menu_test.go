package slack_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

var gameChoices = []chat.Choice{{Label: "Duel", Value: "duel", Help: "Attack or defend"}, {Label: "Chopsticks", Value: "chopsticks"}}

func withMenu(menu chat.Menu) chat.Card {
	menu.ID, menu.Label = "menu", "Choose"
	card := say("Panel", "Edit")
	card.Sections[0].Menu = &menu
	return card
}

// showPrivately answers a command of alice's with a card, and returns it as she sees it.
func (r *rig) showPrivately(in *slacktest.Channel, card chat.Card) slacktest.Message {
	sent := r.alice.Command(in, "/hands")
	r.tell(r.next(), card)
	return r.answer(sent).Message
}

func TestMenus(t *testing.T) {
	r := running(t)
	alice, bob := r.user(r.alice), unseen(r.user(r.bob))
	for name, test := range map[string]struct {
		menu   chat.Menu
		choose []string
		want   chat.Selection
	}{
		"a choice": {chat.Menu{Choices: gameChoices}, []string{"duel"}, chat.Selection{Values: []string{"duel"}}},
		"choices":  {chat.Menu{Choices: gameChoices, Most: 2}, []string{"duel", "chopsticks"}, chat.Selection{Values: []string{"duel", "chopsticks"}}},
		"emptied":  {chat.Menu{Choices: gameChoices, Most: 2, Chosen: chat.Selection{Values: []string{"duel"}}}, nil, chat.Selection{}},
		"a person": {chat.Menu{Kind: chat.PeopleMenu}, []string{r.bob.ID}, chat.Selection{People: []chat.User{bob}}},
		"people":   {chat.Menu{Kind: chat.PeopleMenu, Most: 5}, []string{r.bob.ID, r.alice.ID}, chat.Selection{People: []chat.User{bob, alice}}},
		"channel":  {chat.Menu{Kind: chat.ChannelMenu}, []string{r.games.ID}, chat.Selection{Channel: r.channelID(r.games)}},
	} {
		t.Log(name)
		before := r.showPrivately(r.games, withMenu(test.menu))
		r.ok(r.alice.ChooseOn(before, "Choose", test.choose...).Err())
		input := r.next()
		equal[chat.Action](t, input.Action, chat.Press{Button: "menu", On: chat.Private, Chosen: &test.want})
		equal(t, input.Channel, r.channelID(r.games))

		test.menu.Chosen = test.want
		r.ok(input.Reply.Replace(r.ctx, withMenu(test.menu)))
		after, _ := r.fake.Message(before.TS)
		equal(t, after.Menus[0].Values, test.choose)
		equal(t, after.Menus[0].BlockID != before.Menus[0].BlockID, true)
	}
}

func TestAMenuOnHome(t *testing.T) {
	r := running(t)
	r.alice.OpenHome()
	r.ok(r.next().Reply.Replace(r.ctx, withMenu(chat.Menu{Choices: gameChoices})))
	equal(t, r.home().Menus[0].Options[0], slacktest.Option{Label: "Duel", Value: "duel", Help: "Attack or defend"})
	equal[chat.Action](t, r.take(r.alice.Choose(r.home(), "menu", "Duel")).Action,
		chat.Press{Button: "menu", On: chat.Home, Chosen: &chat.Selection{Values: []string{"duel"}}})
}

var nameForm = chat.Form{ID: "Edit", Title: "Game night", Fields: []chat.Field{{Name: "name", Label: "Name", Kind: chat.TextField, Value: "Friday"}}}

// submitFrom opens a form by a press, and has another process take its submission.
func (r *rig) submitFrom(message slacktest.Message) chat.Input {
	r.ok(r.alice.Press(message, "Edit").Err())
	r.ok(r.next().Reply.Ask(r.ctx, nameForm))
	equal(r, strings.Contains(r.modal().PrivateMetadata, "/actions/"), false)
	r.ok(r.fake.WaitAcked(r.ctx))
	r.start()
	r.ok(r.alice.Submit().Err())
	return r.next()
}

func (r *rig) wantFormClosed() {
	r.Helper()
	r.ok(r.fake.WaitAcked(r.ctx))
	_, open := r.alice.Modal()
	equal(r, open, false)
}

func TestAFormReplacesThePrivateCardThatOpenedIt(t *testing.T) {
	r := overHTTP(t)
	input := r.submitFrom(r.showPrivately(r.games, say("Panel", "Edit")))
	equal[chat.Action](t, input.Action, chat.Submission{Form: "Edit", On: chat.Private, Values: map[string]string{"name": "Friday"}})
	equal(t, input.Channel, r.channelID(r.games))

	r.ok(input.Reply.Correct(r.ctx, "name", "Taken"))
	r.ok(r.fake.WaitAcked(r.ctx))
	equal(t, []string{r.modal().Fields[0].Error, r.modal().Fields[0].Values[0]}, []string{"Taken", "Friday"})

	r.alice.Submit()
	r.ok(r.next().Reply.Replace(r.ctx, say("Saved")))
	equal(t, ephemeralsOf(r.alice), []string{"Saved"})
	r.wantFormClosed()
}

func TestAFormLeavesASharedMessageAlone(t *testing.T) {
	r := overHTTP(t)
	board, shown := r.post(say("Board", "Edit"))
	input := r.submitFrom(shown)
	equal(t, input.Action.(chat.Submission).On, chat.Posted)
	r.tell(input, say("Saved"))
	r.advance(time.Hour) // the press's response_url is dead
	r.ok(input.Reply.Replace(r.ctx, say("Again")))
	equal(t, append(ephemeralsOf(r.alice), r.shown(board).Text), []string{"Saved", "Again", "Board"})
	equal(t, input.Reply.EditToken(), nil)
	r.wantFormClosed()
}

func TestAGuestsFormCanAnnounce(t *testing.T) {
	r := overHTTP(t)
	friends := r.team.AddChannel("friends", slacktest.DMBetweenPeople)
	input := r.submitFrom(r.showPrivately(friends, say("Panel", "Edit")))
	equal(t, input.Reach, chat.AsGuest)
	must(input.Reply.Announce(r.ctx, say("Invitation")))
	equal(t, friends.Messages()[0].Text, "Invitation")
	r.wantFormClosed()
}

func TestAFormReplacesTheHomePage(t *testing.T) {
	r := running(t)
	input, _ := r.submitForm()
	r.ok(input.Reply.Replace(r.ctx, say("Saved")))
	equal(t, r.home().Text, "Saved")
	r.wantFormClosed()
}

func TestAFormStartsWithItsValues(t *testing.T) {
	r := running(t)
	r.ok(r.pressOnHome().Reply.Ask(r.ctx, chat.Form{ID: "form", Title: "Challenge", Fields: []chat.Field{
		{Name: "who", Label: "Who", Kind: chat.PeopleField, People: []chat.User{r.user(r.bob)}},
		{Name: "where", Label: "Where", Kind: chat.ChannelField, Value: string(r.channelID(r.games))},
		{Name: "when", Label: "When", Kind: chat.TextField, Example: "Friday 18:00"},
	}}))
	fields := r.modal().Fields
	equal(t, []string{fields[0].Values[0], fields[1].Values[0], fields[2].Placeholder}, []string{r.bob.ID, r.games.ID, "Friday 18:00"})
}

func TestAFormThatIsTooLateLeavesRoomForAnAnswer(t *testing.T) {
	r := running(t)
	_, input := r.pressBoard()
	r.fake.Inject(slacktest.Fault{Method: "views.open", Effect: slacktest.Refuse, Code: "expired_trigger_id"})
	equal(t, errors.Is(input.Reply.Ask(r.ctx, nameForm), chat.ErrTooLate), true)
	r.tell(input, say("Press again"))
	equal(t, ephemeralsOf(r.alice), []string{"Press again"})
}
