package discord

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/discord/rest"
	"handplay/bot/chat"
)

// outline names a message's components, without the buttons in its rows.
func outline(m discordtest.Message) string {
	names := map[componentType]string{
		rowType: "row", sectionType: "section", textType: "text", galleryType: "gallery",
		fileType: "file", separatorType: "separator", containerType: "container",
	}
	var spell func([]component) string
	spell = func(list []component) string {
		var parts []string
		for _, c := range list {
			part := names[c.Type]
			if c.Accessory != nil {
				part += "(" + spell(c.Components) + " button)"
			} else if c.Type == containerType {
				part += "(" + spell(c.Components) + ")"
			}
			parts = append(parts, part)
		}
		return strings.Join(parts, " ")
	}
	var sent struct{ Components []component }
	if err := json.Unmarshal(m.Payload(), &sent); err != nil {
		panic(err)
	}
	return spell(sent.Components)
}

func TestACrowdedCardLosesNoWordAndNoButton(t *testing.T) {
	w := newWorld(t, noLimits)
	for _, c := range []struct {
		sections, buttons int
		divided, beside   bool
		keeps             string
	}{
		{sections: 38, keeps: "text text"},
		{sections: 39, keeps: "container(text)"},
		{sections: 12, buttons: 21, divided: true, keeps: "container(text row row row row row row row)"},
		{sections: 2, buttons: 30, keeps: "container(text row row row row row row)"},
		{sections: 12, beside: true, keeps: "section(text button)"},
		{sections: 20, beside: true, keeps: "container(text row row row row)"},
	} {
		card, buttons := chat.Card{Title: "Crowd"}, c.buttons
		for i := range c.sections {
			card.Sections = append(card.Sections, chat.Section{Divided: c.divided, Lines: []chat.Line{{chat.Plain("line")}}})
			if c.beside {
				card.Sections[i].Beside = &chat.Button{ID: chat.ButtonID("b" + strconv.Itoa(i)), Label: "Open"}
				buttons++
			}
		}
		for i := range c.buttons / 3 {
			id := chat.ButtonID(strconv.Itoa(i))
			rows := &card.Sections[c.sections-1].Buttons
			*rows = append(*rows, []chat.Button{{ID: id + "a", Label: "a"}, {ID: id + "b", Label: "b"}, {ID: id + "c", Label: "c"}})
		}
		_, shown := w.post(w.games, card)
		equal(t, []int{strings.Count(shown.Text(), "line"), len(shown.Buttons())}, []int{c.sections, buttons})
		if !strings.Contains(outline(shown), c.keeps) {
			t.Errorf("%+v: got %s", c, outline(shown))
		}
	}
}

func TestTableRowsLineUp(t *testing.T) {
	table := &chat.Table{
		Columns: []chat.Column{{Heading: "#", Numbers: true}, {Heading: "Player"}, {Heading: "Elo", Numbers: true}},
		Rows: [][]chat.Line{
			{{chat.Icon{Emoji: "🥇"}, chat.Plain("1")}, {chat.Mention{ID: "7", Name: "a_b"}}, {chat.Strong("1831")}},
			{{chat.Plain("10")}, {chat.Plain("# bob")}, {chat.Plain("998")}},
		},
	}
	equal(t, strings.Split(strings.ReplaceAll(markupWriter{}.table(table), hardSpace, " "), "\n"), []string{
		"` #` ` Elo` **Player**",
		"` 1` `1831` 🥇 a\\_b",
		"`10` ` 998` \\# bob",
	})
}

func TestUsageMentionsTheRegisteredCommand(t *testing.T) {
	w := connected(t, noLimits)
	var id string
	for _, command := range w.fake.Commands() {
		if command.Name == "hands" {
			id = command.ID.String()
		}
	}
	_, shown := w.post(w.games, says(chat.Usage{Name: chat.CmdChallenge, Args: []chat.Argument{{Option: chat.OptOpponent, Value: "@bob"}}}))
	equal(t, shown.Text(), "</hands challenge:"+id+"> `opponent:@bob`")
}

func TestAButtonBesideTextIsCurrent(t *testing.T) {
	w := connected(t, noLimits)
	card := note("a match")
	card.Sections[0].Beside = &chat.Button{ID: secret, Label: "Go"}
	_, shown := w.post(w.games, card)
	_, input := w.press(shown)
	equal(t, input.Action.(chat.Press).Current, true)
	w.ok(input.Reply.Acknowledge(w.ctx))
}

func TestABoardOfEmbedsTurnsIntoComponentsByEveryRoute(t *testing.T) {
	w := connected(t, noLimits)
	old := json.RawMessage(`{"content":"ping","embeds":[{"title":"Duel"}],` +
		`"components":[{"type":1,"components":[{"type":2,"style":2,"label":"Go","custom_id":"go"}]}]}`)
	for route, write := range map[string]func(chat.Input) error{
		"callback": func(in chat.Input) error { return in.Reply.Replace(w.ctx, board("new")) },
		"deferred": func(in chat.Input) error {
			w.ok(in.Reply.Acknowledge(w.ctx))
			return in.Reply.Replace(w.ctx, board("new"))
		},
		"token": func(in chat.Input) error {
			w.ok(in.Reply.Acknowledge(w.ctx))
			return in.Reply.EditToken().Edit(w.ctx, board("new"))
		},
		"edit": func(in chat.Input) error {
			w.ok(in.Reply.Acknowledge(w.ctx))
			return w.Edit(w.ctx, in.Action.(chat.Press).Message, board("new"))
		},
	} {
		must(w.rest.Send(w.ctx, rest.Call{}, http.MethodPost, discordgo.EndpointChannelMessages(w.games.ID.String()), old))
		shown := last(w.games.Messages())
		_, input := w.press(shown)
		w.ok(write(input))
		equal(t, route+": "+outline(shown.Latest())+" "+shown.Latest().Text(), route+": container(text text row) ### Duel\nnew")
	}
}

func TestAFollowUpKeepsItsFilesWhereANewOneMayHaveNone(t *testing.T) {
	w := connected(t, noLimits)
	run, input := w.command(w.games, "hands stats")
	must(input.Reply.Private(w.ctx, note("first")))
	card := pictured(board("second"), "png")
	card.File = &chat.File{Name: "results.csv", Data: []byte("a,b")}
	must(input.Reply.Private(w.ctx, card))
	equal(t, len(run.Replies()), 2)
	shown := last(run.Replies())
	equal(t, outline(shown), "container(text text gallery file row)")
	equal(t, shown.Ephemeral(), true)
}
