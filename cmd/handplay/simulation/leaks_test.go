package simulation

import (
	"context"
	"slices"
	"testing"

	"handplay/bot"
	"handplay/bot/chat"
)

// leaks each put a sign of a pick into one field of a card. The sign is a number that differs between any two picks.
var leaks = map[string]func(card *chat.Card, pick string, sign int){
	"title": func(card *chat.Card, pick string, _ int) { card.Title += pick },
	"icon": func(card *chat.Card, pick string, _ int) {
		add(card, chat.Section{Lines: []chat.Line{{chat.Icon{Name: pick, Emoji: "✋"}}}})
	},
	"button's icon": func(card *chat.Card, pick string, _ int) {
		add(card, chat.Section{Beside: &chat.Button{Icon: chat.Icon{Name: pick}}})
	},
	"button's colour": func(card *chat.Card, _ string, sign int) {
		add(card, chat.Section{Buttons: [][]chat.Button{{{Style: chat.Style(sign)}}}})
	},
	"card's colour": func(card *chat.Card, _ string, sign int) { card.Tone += chat.Tone(sign) },
	"size":          func(card *chat.Card, _ string, sign int) { add(card, chat.Section{Size: chat.Size(sign)}) },
	"table": func(card *chat.Card, pick string, _ int) {
		add(card, chat.Section{Table: &chat.Table{Columns: []chat.Column{{Heading: pick}}}})
	},
	"spoken text": func(card *chat.Card, pick string, _ int) { card.Spoken += pick },
	"urgency":     func(card *chat.Card, _ string, sign int) { card.Urgency = chat.Urgency(sign) },
	"picture's bytes": func(card *chat.Card, pick string, _ int) {
		card.Picture = &chat.Picture{PNG: func() ([]byte, error) { return []byte(pick), nil }}
	},
	"graph": func(card *chat.Card, _ string, sign int) {
		card.Picture = &chat.Picture{Graph: &chat.Graph{Series: []chat.Series{{Values: []float64{float64(sign)}}}}}
	},
}

func add(card *chat.Card, section chat.Section) {
	card.Sections = append(slices.Clip(card.Sections), section)
}

func TestALeakedPickIsADifference(t *testing.T) {
	for name, leakInto := range leaks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			leaky := telling(func(_ *bot.Config, card *chat.Card, pick string) {
				sign := 0
				for _, letter := range pick {
					sign = (31*sign + int(letter)) % 1_000_003
				}
				leakInto(card, pick, sign)
			})
			if leak(t, setup{seed: 1, plant: leaky.breaking(cardsSecret)}, seating{"duel", 3, false}, endings["the others resign"]) == "" {
				t.Error("it made no difference")
			}
		})
	}
}

func TestALeakInAGuestsPlaceIsADifference(t *testing.T) {
	// The subject picks again, and what they are then told also goes on the shared board.
	leaky := plant{breaks: cardsSecret, reply: func(d *delivery) chat.Responder {
		return riggedReply{d, func(ctx context.Context, card chat.Card) (chat.Message, error) {
			if _, pressed := d.in.Action.(chat.Press); pressed && d.move.Arg == "rock" {
				_ = d.Replace(ctx, card) // no fault strikes here
			}
			return d.Private(ctx, card)
		}}
	}}
	for _, parity := range guestKinds {
		if leak(t, setup{seed: parity, plant: leaky}, seating{whoLoses, 3, true}, unthrown["the opener cancels"]) == "" {
			t.Error("a first pick on the shared board made no difference")
		}
	}
}
