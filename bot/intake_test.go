package bot_test

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"handplay/bot"
	"handplay/bot/bottest"
	"handplay/bot/chat"
	"handplay/games"
)

// slowGame is a game whose solves take a while, once they are no longer cached.
type slowGame struct {
	games.Game
	evicted *atomic.Bool
}

type slowVariant struct {
	games.Variant
	evicted *atomic.Bool
}

func (g slowGame) Configure(layers ...games.Settings) (games.Variant, error) {
	variant, err := g.Game.Configure(layers...)
	return slowVariant{variant, g.evicted}, err
}

func (v slowVariant) Solved() (games.Coach, bool) {
	return v.Variant.(games.Solvable).Coach(), !v.evicted.Load()
}

func (v slowVariant) Coach() games.Coach {
	time.Sleep(20 * time.Second)
	v.evicted.Store(false)
	return v.Variant.(games.Solvable).Coach()
}

// answers counts the answers that someone gets.
type answers struct {
	chat.Responder
	atomic.Int64
}

func (a *answers) Private(context.Context, chat.Card) (chat.Message, error) {
	return chat.Message{Channel: "dm", ID: chat.MessageID(fmt.Sprint(a.Add(1)))}, nil
}

func (a *answers) Announce(context.Context, chat.Card) (chat.Message, error) {
	return chat.Message{}, errors.ErrUnsupported
}

func (a *answers) Acknowledge(context.Context) error {
	a.Add(1)
	return nil
}

func (a *answers) EditToken() chat.EditToken    { return nil }
func (a *answers) PrivateToken() chat.EditToken { return nil }

func TestNoInputHoldsASlotWhileItWaitsOnASolve(t *testing.T) {
	practice := chat.Command{Name: chat.CmdPractice}
	for name, c := range map[string]struct {
		people, times int
		before, then  chat.Action
	}{
		"its own":                {300, 1, chat.Command{Name: chat.CmdHelp}, practice},
		"its sender's last move": {20, 18, practice, chat.Typed{Text: chat.Text{Body: "block"}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				h := bottest.Open(t)
				var evicted atomic.Bool
				b, err := bot.New(bot.Config{Store: h.DB.Store, Games: games.Catalog{slowGame{bottest.Games[0], &evicted}}, Platforms: []chat.Platform{h.Platform}, Now: h.Now})
				h.Must(err)
				inputs := 0
				send := func(who int, action chat.Action, reply *answers) {
					inputs++
					b.Submit(chat.Input{
						Platform: h.Platform.Name(), ID: fmt.Sprint(inputs), Time: h.Now(), Server: "club", Channel: "games",
						User: bottest.User(fmt.Sprint("player", who)), Action: action, Reply: reply,
					})
				}
				var others, waiting, bystander answers
				for who := range c.people {
					send(who, c.before, &others)
				}
				h.Must(b.Settle(t.Context()))
				evicted.Store(true)
				for n := range c.people * c.times {
					send(n%c.people, c.then, &waiting)
				}
				send(c.people, chat.Command{Name: chat.CmdHelp}, &bystander)
				time.Sleep(time.Second)
				if waiting.Load() != 0 || bystander.Load() != 1 {
					t.Errorf("during the solves, those who wait got %d answers and the bystander %d", waiting.Load(), bystander.Load())
				}
				if h.Must(b.Settle(t.Context())); waiting.Load() < int64(c.people*c.times) {
					t.Errorf("after the solves, those who waited have %d answers", waiting.Load())
				}
			})
		})
	}
}
