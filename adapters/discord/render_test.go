package discord

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func TestEscape(t *testing.T) {
	for _, ordinary := range []string{
		"bob's parry turned alice's 6 back on her (4 HP left).", "Duel: round 2, at 14:05", "5 10 15 20", "+12", "-3", "#1 of 9",
		"3 < 4 > 2", "1.5 - 2", "✊✋ call 10", "best of 3 · @bob", "/hands play thumb+index",
	} {
		equal(t, escape(ordinary), ordinary)
	}
	for text, want := range map[string]string{
		"**a** _b_ ~~c~~ ||d|| `e` \\": "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\\\",
		"[win](https://x.test)":        `\[win\](https\://x.test)`,
		"discord.gg/abc":               "discord" + invisible + ".gg/abc",
		"@everyone @here":              "@" + invisible + "everyone @" + invisible + "here",
		"<@1> <@&2> <#3> <t:4:R>":      `\<@1> \<@&2> \<#3> \<t:4:R>`,
		":skull:":                      `\:skull:`,
		"## big":                       `\## big`,
		"-# small":                     `\-# small`,
		"  - item":                     `  \- item`,
		">>> quote":                    `\>>> quote`,
		"12. item":                     `12\. item`,
		"a\n# b\u202ec":                "a # bc",
	} {
		equal(t, escape(text), want)
	}
}

func TestSpansAreWrittenAsMarkup(t *testing.T) {
	at := time.Unix(1800000000, 0)
	for want, line := range map[string]chat.Line{
		"**a\\*** `x*y` n <#8>":                       {chat.Strong("a*"), chat.Plain(" "), chat.Code("x*y"), chat.Plain(" "), chat.Mention{ID: "7", Name: "n"}, chat.Plain(" "), chat.ChannelName("8")},
		"<t:1800000000:R><t:1800000000:D>":            {chat.Deadline(at), chat.Date(at)},
		"[board](https://discord.com/channels/1/2/3)": {chat.Link{Label: "board", Server: "1", Message: chat.Message{Channel: "2", ID: "3"}}},
		"[DM](https://discord.com/channels/@me/2/3)":  {chat.Link{Label: "DM", Server: "1", Message: chat.Message{Channel: directChannel("2"), ID: "3"}}},
		`https\://x.test`:                             {chat.Plain("https:"), chat.Plain("//x.test")},
		"`` a`" + invisible + "b ``":                  {chat.Code("a`b")},
		"**a**" + invisible + "**b**":                 {chat.Strong("a"), chat.Strong("b"), chat.Strong("")},
		"`/hands challenge opponent:@bob`":            {chat.Usage{Name: chat.CmdChallenge, Args: []chat.Argument{{Option: chat.OptOpponent, Value: "@bob"}}}},
		"Computer":                                    {chat.Mention{ID: "computer", Name: "Computer"}},
	} {
		equal(t, markupWriter{}.line(line), want)
	}
}

func TestCardLayout(t *testing.T) {
	w := newWorld(t, noLimits)
	card := board("first")
	card.Tone, card.Footer = chat.Done, "best_of 3"
	card.Sections = append(card.Sections, chat.Section{
		Size: chat.Large, Lines: []chat.Line{{chat.Plain("# large")}},
	}, chat.Section{
		Size: chat.Small, Lines: []chat.Line{{chat.Plain("-# small")}},
		Beside: &chat.Button{ID: "c", Label: "Open", Style: chat.Success, Icon: chat.Icon{Emoji: "🖐️✌️"}},
	}, chat.Section{
		Divided: true,
		Lines:   []chat.Line{{chat.Plain("second")}, {chat.Plain("third")}},
		Buttons: [][]chat.Button{{{ID: "a", Label: "Accept", Style: chat.Primary, Icon: chat.Icon{Name: "rock", Emoji: "✊"}}, {ID: "b", Label: "Resign", Style: chat.Danger, Disabled: true}}},
	})
	_, shown := w.post(w.games, pictured(card, "png"))
	equal(t, outline(shown), "container(text text row text section(text button) separator text gallery row text)")
	equal(t, shown.Text(), "### Duel\nfirst\n## \\# large\n-# \\-# small\nsecond\nthird\n-# best\\_of 3")
	equal(t, strings.Contains(string(shown.Payload()), `"accent_color":`+strconv.Itoa(toneColors[chat.Done])), true)
	equal(t, shown.Attachments[0].Description, "A chart")
	equal(t, shown.Rows(), [][]discordtest.Button{
		{{Label: "Go", CustomID: secret, Style: 2}},
		{{Label: "🖐️✌️ Open", CustomID: "c", Style: 3}},
		{{Label: "Accept", CustomID: "a", Style: 1, Emoji: &discordtest.Emoji{Name: "✊"}}, {Label: "Resign", CustomID: "b", Style: 4, Disabled: true}},
	})

	short := note("It is not your turn.")
	short.Picture = &chat.Picture{Text: []string{"x"}, PNG: func() ([]byte, error) { return nil, errors.New("no font") }}
	short.Footer = "Match 7"
	_, shown = w.post(w.games, short)
	equal(t, outline(shown), "text text text")
	equal(t, shown.Text(), "It is not your turn.\n```\nx\n```\n-# Match 7")
}

func TestOnlyNotifyPings(t *testing.T) {
	w := newWorld(t, noLimits)
	alice, bob := chat.Mention{ID: userID(w.alice), Name: "Alice"}, chat.Mention{ID: userID(w.bob), Name: "b_ob"}
	for _, title := range []string{"", "Duel"} {
		card := says(alice, chat.Plain(" challenges @everyone "+mention(alice.ID)+" "), bob)
		card.Title, card.Notify, card.Notice = title, []chat.UserID{bob.ID, bob.ID}, "@here challenges you."
		posted, shown := w.post(w.games, card)
		if pings := shown.Pings; len(pings.Users) != 1 || pings.Users[0] != w.bob || pings.Everyone {
			t.Errorf("titled %q: pinged %+v, want only bob", title, pings)
		}
		if title != "" {
			above, body, _ := strings.Cut(shown.Text(), "\n### Duel\n")
			equal(t, above, "@"+invisible+"here challenges you. "+mention(bob.ID))
			equal(t, strings.HasPrefix(body, "Alice ") && strings.HasSuffix(body, `b\_ob`), true)
		}
		w.ok(w.Edit(w.ctx, posted, card))
		equal(t, len(shown.Latest().Mentions.Users), 0)
		equal(t, !strings.Contains(shown.Latest().Text(), mention(bob.ID)), title != "")
	}
	must(w.PostDirect(w.ctx, alice.ID, "k", says(chat.Plain("against "), bob)))
	equal(t, texts(w.alice.DMs()), []string{`against b\_ob`})
}

func TestLongCardKeepsEveryLineThatFits(t *testing.T) {
	w := newWorld(t, noLimits)
	card := chat.Card{Title: "Leaderboard", Footer: "end", Sections: make([]chat.Section, 1)}
	for range 70 {
		card.Sections[0].Lines = append(card.Sections[0].Lines, chat.Line{chat.Plain(strings.Repeat("_", 32) + " 1500")})
	}
	_, shown := w.post(w.games, card)
	equal(t, strings.Count(shown.Text(), strings.Repeat("_", 32)+" 1500"), 70)
	equal(t, strings.HasSuffix(shown.Text(), "end"), true)
}

func wantSentAsEncodingJSONWould(t *testing.T, shown discordtest.Message, m *message) {
	t.Helper()
	var got, want struct{ Components any }
	if err := errors.Join(json.Unmarshal(shown.Payload(), &got), json.Unmarshal(must(json.Marshal(m)), &want)); err != nil {
		t.Fatal(err)
	}
	equal(t, got, want)
}

// The fake refuses any message that breaks a limit.
func TestNoCardBreaksALimit(t *testing.T) {
	w := newWorld(t, noLimits)
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"*", "`", "😀", "a", " ", "\n", "<@1>", "@everyone", "\xff"}
	var lengths []int
	text := func() string {
		return strings.Repeat(pieces[random.IntN(len(pieces))], lengths[random.IntN(len(lengths))])
	}
	for range 200 {
		sections := []int{0, 1, 2, 3, 30}[random.IntN(5)]
		if lengths = []int{0, 1, 40, 300, 1000, 2040, 3800}; sections > 3 {
			lengths = lengths[:3]
		}
		card := chat.Card{Title: text(), Footer: text(), Sections: make([]chat.Section, sections)}
		for i := range card.Sections {
			for range random.IntN(3) {
				runs := chat.Line{chat.Plain(text()), chat.Strong(text()), chat.Code(text()), chat.Mention{ID: userID(w.bob)}}
				card.Sections[i].Lines = append(card.Sections[i].Lines, runs[random.IntN(len(runs)):])
			}
			card.Sections[i].Divided, card.Sections[i].Size = random.IntN(2) == 0, chat.Size(random.IntN(3))
			switch random.IntN(6) {
			case 0:
				card.Sections[i].Beside = &chat.Button{ID: chat.ButtonID("b" + strconv.Itoa(i)), Label: text(), Icon: chat.Icon{Emoji: text()}}
			case 1:
				cells := []chat.Line{{chat.Plain(text())}, {chat.Plain(text())}}
				card.Sections[i].Table = &chat.Table{Columns: []chat.Column{{Heading: text()}, {Numbers: true}}, Rows: [][]chat.Line{cells, cells[:1]}}
			}
			card.Sections[i].Buttons = [][]chat.Button{{}, {{ID: chat.ButtonID(strconv.Itoa(i)), Label: text()}}}
		}
		if random.IntN(4) == 0 {
			card = pictured(card, "png")
			card.Picture.Alt = text()
		} else if random.IntN(4) == 0 {
			card.Picture = &chat.Picture{Text: []string{text()}}
		}
		posted, shown := w.post(w.games, card)
		wantSentAsEncodingJSONWould(t, shown, render(card, style{}))
		w.refuse(discordtest.RouteEditMessage, 400, codeInvalidForm, 1)
		w.ok(w.Edit(w.ctx, posted, card))
		w.refuse(discordtest.RouteCreateMessage, 400, codeInvalidForm, 1) // for its plainest form
		w.ok(errorOf(w.Post(w.ctx, channelID(w.games), "", card)))
	}
}

func TestAQuotedChoiceIsInTheLanguageOfItsReadersClient(t *testing.T) {
	w := connected(t, noLimits)
	card := says(chat.Usage{Name: chat.CmdSettings, Args: []chat.Argument{{Option: chat.OptSetting, Value: "block"}}})
	greta := w.fake.AddUser(discordtest.Profile{Username: "greta", Locale: "de"})
	must(greta.Run(w.games, "hands help"))
	reply := w.next().Reply
	must(reply.Announce(w.ctx, card))
	must(reply.Private(w.ctx, card))
	_, shared, _ := strings.Cut(last(w.games.Messages()).Text(), "`")
	_, private, _ := strings.Cut(last(greta.Ephemeral()).Text(), "`")
	equal(t, []string{shared, private}, []string{"setting:block`", "setting:blockieren`"})
}
