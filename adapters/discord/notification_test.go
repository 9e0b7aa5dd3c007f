package discord

import (
	"strconv"
	"strings"
	"testing"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

// onPhone is what a message's notification said.
func onPhone(m discordtest.Message) string {
	if m.Notification == nil {
		return "(none)"
	}
	return m.Notification.Text
}

func (w *world) invitation() chat.Card {
	card := board("Best of 3")
	card.Notify, card.Notice = []chat.UserID{userID(w.bob)}, "Alice challenges you."
	return card
}

func TestAPingHasWordsOnAPhoneByEveryRoute(t *testing.T) {
	w := connected(t, userInstall)
	friends, _, _ := w.guestPlaces()
	parent, _ := w.post(w.games, board("event"))
	announce := func(in *discordtest.Channel, deferred bool) discordtest.Message {
		_, input := w.command(in, "hands play")
		if deferred {
			w.ok(input.Reply.Acknowledge(w.ctx))
		}
		must(input.Reply.Announce(w.ctx, w.invitation()))
		return last(in.Messages())
	}
	must(w.PostUnder(w.ctx, parent, "", w.invitation()))
	inThread := last(last(w.games.Messages()).Thread().Messages())
	before := w.fake.Stats().TotalCalls()
	_, posted := w.post(w.games, w.invitation())
	equal(t, w.fake.Stats().TotalCalls()-before, 1)

	for _, shown := range []discordtest.Message{posted, inThread, announce(w.games, false), announce(friends, false), announce(friends, true)} {
		equal(t, onPhone(shown), "Alice challenges you. "+mention(userID(w.bob))+"\n### Duel\nBest of 3")
		_, input := w.press(shown)
		equal(t, input.Action.(chat.Press).Current, true)
		w.ok(input.Reply.Replace(w.ctx, board("begun")))
		equal(t, outline(shown.Latest())+" "+shown.Latest().Text(), "container(text text row) ### Duel\nbegun")
	}

	reminder := says(chat.Mention{ID: userID(w.bob), Name: "bob"}, chat.Plain(", it is your move."))
	reminder.Notify = []chat.UserID{userID(w.bob)}
	_, shown := w.post(w.games, reminder)
	equal(t, onPhone(shown), mention(userID(w.bob))+", it is your move.")
}

func TestANewDMHasWordsOnAPhoneButNeverAPick(t *testing.T) {
	w := connected(t, noLimits)
	turn, picked := board("Your move"), board("You picked rock")
	turn.Spoken, picked.Spoken, picked.HoldsPick = "Your move", "You picked rock", true
	invitation := w.invitation()
	for _, c := range []struct {
		card             chat.Card
		unasked, inReply string
	}{
		{turn, "### Duel\nYour move", "### Duel\nYour move"},
		{picked, "(none)", "(none)"},
		{invitation, "Alice challenges you.\n### Duel\nBest of 3", "(none)"},
		{note("A pick is final."), "A pick is final.", "(none)"},
	} {
		must(w.PostDirect(w.ctx, userID(w.alice), "", c.card))
		equal(t, onPhone(last(w.alice.DMs())), c.unasked)
		w.alice.SendDM("rock")
		must(w.next().Reply.Private(w.ctx, c.card))
		equal(t, onPhone(last(w.alice.DMs())), c.inReply)
	}
	w.refuse(discordtest.RouteCreateMessage, 400, codeInvalidForm, 1)
	must(w.PostDirect(w.ctx, userID(w.alice), "", picked))
	equal(t, onPhone(last(w.alice.DMs())), "(none)")
}

func TestANotificationKeepsItsLayoutButtonsAndPicture(t *testing.T) {
	w := newWorld(t, noLimits)
	card := pictured(board("first"), "png")
	card.Footer = "Match 7"
	card.Sections = append(card.Sections, chat.Section{Divided: true, Size: chat.Large, Lines: []chat.Line{{chat.Icon{Emoji: "✊"}}}})
	rowsOf := func(count, width int) (rows [][]chat.Button) {
		for range count {
			rows = append(rows, nil)
			for i := range width {
				rows[len(rows)-1] = append(rows[len(rows)-1], chat.Button{ID: chat.ButtonID(strconv.Itoa(len(rows)*10 + i)), Label: "b"})
			}
		}
		return rows
	}
	for _, c := range []struct {
		rows, width int
		want        string
	}{{2, 2, "row row row"}, {7, 3, "row row row row row"}, {5, 5, "container("}} {
		card.Sections[1].Buttons = rowsOf(c.rows, c.width)
		must(w.PostDirect(w.ctx, userID(w.bob), "", card))
		shown := last(w.bob.DMs())
		equal(t, []any{strings.HasPrefix(outline(shown), c.want), len(shown.Buttons()), shown.Attachments[0].Description}, []any{true, 1 + c.rows*c.width, "A chart"})
	}
	equal(t, onPhone(w.bob.DMs()[0]), "### Duel\nfirst\n\n## ✊\n-# Match 7")
}

func TestALongPingIsCutButPingsEveryone(t *testing.T) {
	w := newWorld(t, noLimits)
	card := w.invitation()
	for range maxPings - 1 {
		card.Notify = append(card.Notify, userID(w.fake.AddUser(discordtest.Profile{Username: "entrant"})))
		card.Sections[0].Lines = append(card.Sections[0].Lines, chat.Line{chat.Plain(strings.Repeat("n", 32))})
	}
	_, shown := w.post(w.games, card)
	equal(t, []any{len(shown.Pings.Users), strings.HasPrefix(onPhone(shown), card.Notice), len(shown.Buttons())}, []any{maxPings, true, 1})
}
