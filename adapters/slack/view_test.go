package slack_test

import (
	"fmt"
	"testing"

	"handplay/adapters/slack/slacktest"
	"handplay/bot/chat"
)

var challengeForm = chat.Form{ID: "form:1", Title: "Challenge", Submit: "Send", Fields: []chat.Field{
	{Name: "game", Label: "Game", Kind: chat.MenuField, Value: "duel", Choices: []chat.Choice{{Label: "Chopsticks", Value: "chopsticks"}, {Label: "Duel", Value: "duel"}}},
	{Name: "rules", Label: "Rules", Help: "Such as best_of=3", Kind: chat.TextField, Optional: true},
	{Name: "penalty", Label: "Penalty", Kind: chat.TextField, Optional: true},
	{Name: "who", Label: "Opponents", Kind: chat.PeopleField, Optional: true},
	{Name: "where", Label: "Channel", Kind: chat.ChannelField},
}}

func (r *rig) pressOnHome() chat.Input {
	r.Helper()
	sent := r.alice.OpenHome()
	opened := r.next()
	equal[chat.Action](r, opened.Action, chat.HomeOpened{})
	r.ok(opened.Reply.Replace(r.ctx, say("Home", "New")))
	r.alice.PressView(r.answer(sent).View, "New")
	return r.next()
}

func (r *rig) submitForm() (chat.Input, *slacktest.Delivery) {
	r.Helper()
	r.ok(r.pressOnHome().Reply.Ask(r.ctx, challengeForm))
	r.ok(r.alice.Fill("Rules", "a<b\u00a0&amp;"))
	r.ok(r.alice.Fill("Opponents", r.bob.ID))
	r.ok(r.alice.Fill("Channel", r.games.ID))
	sent := r.alice.Submit()
	return r.next(), sent
}

func (r *rig) modal() slacktest.View {
	view, _ := r.alice.Modal()
	return view
}

func (r *rig) home() slacktest.View {
	view, _ := r.alice.Home()
	return view
}

func TestAForm(t *testing.T) {
	inBothModes(t, func(r *rig) {
		input, sent := r.submitForm()
		equal[chat.Action](r, input.Action, chat.Submission{
			Form: "form:1", On: chat.Home, Values: map[string]string{"game": "duel", "rules": "a<b &amp;", "penalty": ""},
			People: []chat.User{unseen(r.user(r.bob))}, Channel: r.channelID(r.games),
		})
		r.ok(input.Reply.Correct(r.ctx, "rules", "No such rule"))
		equal(r, r.answer(sent).View.Fields[1].Error, "No such rule")

		r.alice.Submit()
		input = r.next()
		r.tell(input, say("Sent"))
		r.tell(input, say("Cannot post there"))
		r.ok(input.Reply.Acknowledge(r.ctx))
		r.ok(r.fake.WaitAcked(r.ctx))
		equal(r, r.modal().Text, "Cannot post there")
	})
}

func TestAcknowledgeClosesAForm(t *testing.T) {
	r := running(t)
	input, sent := r.submitForm()
	r.ok(input.Reply.Acknowledge(r.ctx))
	equal(t, r.answer(sent).Kind, slacktest.Deleted)
}

func TestPressesOnHomeAndInItsModal(t *testing.T) {
	r := running(t)
	input := r.pressOnHome()
	equal[chat.Action](t, input.Action, chat.Press{Button: "New:" + secret, On: chat.Home})
	r.tell(input, say("First"))
	r.tell(input, say("Sure?", "Confirm"))
	r.ok(input.Reply.Replace(r.ctx, say("Home again")))
	equal(t, []string{r.home().Text, r.modal().Text}, []string{"Home again", "Sure?"})

	r.alice.PressView(r.modal(), "Confirm")
	input = r.next()
	equal[chat.Action](t, input.Action, chat.Press{Button: "Confirm:" + secret, On: chat.Private})
	r.ok(input.Reply.Replace(r.ctx, say("Done")))
	equal(t, r.modal().Text, "Done")
	r.tell(input, say("And more"))
	equal(t, []string{r.home().Text, r.modal().Text}, []string{"Home again", "And more"})
}

func TestAnAnswerThatNoModalCanShowGoesToTheDM(t *testing.T) {
	r := running(t)
	input, sent := r.submitForm()
	r.tell(input, say("Sent"))
	r.acked(sent)
	r.alice.CloseModal()
	r.tell(input, say("After closing"))

	r.fake.Inject(slacktest.Fault{Method: "views.open", Effect: slacktest.Refuse, Code: "expired_trigger_id"})
	r.tell(r.pressOnHome(), say("Too late"))
	dms := r.alice.DMs()
	equal(t, []string{dms[0].Text, dms[1].Text}, []string{"After closing", "Too late"})
}

func TestACrowdedHomeFits(t *testing.T) {
	r := running(t)
	home := chat.Card{Title: "Handplay", Footer: "Foot"}
	for n := range 45 {
		section := say(fmt.Sprint("Match ", n)).Sections[0]
		for row := range 3 {
			section.Buttons = append(section.Buttons, []chat.Button{{ID: chat.ButtonID(fmt.Sprint(n, "/", row)), Label: "Go"}})
		}
		home.Sections = append(home.Sections, section)
	}
	r.alice.OpenHome()
	r.ok(r.next().Reply.Replace(r.ctx, home))
	equal(t, len(r.home().Buttons), 135)
	contains(t, r.home().Text, "Match 44", "Foot")
}
