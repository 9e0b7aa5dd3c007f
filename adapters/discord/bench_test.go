package discord

import (
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/goccy/go-json"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

// duelBoard is as large as a real one: two players, a reveal and thirteen buttons.
func duelBoard(w *world) chat.Card {
	player := func(u *discordtest.User) chat.Line {
		return chat.Line{chat.Mention{ID: userID(u), Name: u.Username}, chat.Plain(" ▰▰▰▰▰▰▱▱▱▱ "), chat.Strong("12 HP"), chat.Plain(" · locked in")}
	}
	section := chat.Section{Lines: []chat.Line{
		player(w.alice), player(w.bob),
		{chat.Plain("Round 3: bob's parry turned alice's 6 back on her.")},
		{chat.Plain("Time runs out "), chat.Deadline(time.Now())},
	}, Buttons: make([][]chat.Button, 3)}
	for i := range 13 {
		section.Buttons[i/5] = append(section.Buttons[i/5], chat.Button{ID: chat.ButtonID("move:8f3k2a:3:" + strconv.Itoa(i)), Label: "☝️ thumb+index 6"})
	}
	return chat.Card{Title: "Duel", Tone: chat.Live, Sections: []chat.Section{section}, Footer: "Match 8f3k2a"}
}

// BenchmarkPress times a press answered with a new board, 50 at once, the fake's own work included.
func BenchmarkPress(b *testing.B) {
	const inFlight = 50
	w := connected(b, discordtest.Options{Load: true, NoRateLimits: true})
	card := duelBoard(w)
	presses := make(chan struct{})
	var workers sync.WaitGroup
	for range inFlight {
		_, message := w.post(w.club.AddChannel("own"), card)
		workers.Go(func() {
			for range presses {
				must(w.alice.PressID(message, "move:8f3k2a:3:7"))
				if err := (<-w.inputs).Reply.Replace(w.ctx, card); err != nil {
					b.Error(err)
				}
			}
		})
	}
	b.ReportAllocs()
	for b.Loop() {
		presses <- struct{}{}
	}
	close(presses)
	workers.Wait()
}

func BenchmarkRender(b *testing.B) {
	card := duelBoard(newWorld(b, noLimits))
	b.ReportAllocs()
	for b.Loop() {
		must(json.MarshalWithOption(render(card, style{purpose: editing}), json.DisableHTMLEscape()))
	}
}
