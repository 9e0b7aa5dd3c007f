package gallery

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"handplay/bot"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/games"
	"handplay/store"
)

// stage is where the scenes are played. After its first error nothing more is sent.
type stage struct {
	*recorder
	ctx     context.Context
	bot     *bot.Bot
	records store.Store
	games   games.Catalog
	// cast holds the server's one admin first.
	cast Cast
	dice *rand.Rand
	// asGuest makes the channel one that the bot is not in.
	asGuest  bool
	inputs   int
	exhibits []Exhibit
	err      error
}

func (s *stage) fail(err error) { s.err = cmp.Or(s.err, err) }

func (s *stage) show(name string, place Place, card chat.Card) chat.Card {
	if card.Title == "" && len(card.Sections) == 0 {
		s.fail(fmt.Errorf("the bot showed no %s", name))
	}
	s.exhibits = append(s.exhibits, Exhibit{Name: name, Place: place, At: s.Now(), Card: card})
	return card
}

func (s *stage) showAnswer(name string, a *answer) chat.Card {
	return s.show(name, InPrivate, a.last())
}

// showPosted shows a lasting message as it now stands.
func (s *stage) showPosted(name string, m *message) {
	place := InDM
	if m.reader != "" {
		place = InPrivate
	} else if m.Channel == s.ids.Channel {
		place = InChannel
	}
	s.show(name, place, m.card)
}

func (a *answer) last() chat.Card {
	if len(a.cards) == 0 {
		return chat.Card{}
	}
	return a.cards[len(a.cards)-1]
}

// wait lets time pass in steps that the bot does not take for downtime.
func (s *stage) wait(d time.Duration) {
	const step = 30 * time.Second
	for range d / step {
		s.settleAfter(step)
	}
}

// send makes an input in the channel, after any changes to it, and waits for all that follows from it.
func (s *stage) send(by chat.User, action chat.Action, changes ...func(*chat.Input)) *answer {
	reply := &answer{platform: s.recorder, user: by.ID, admin: by.ID == s.cast[0].ID}
	if s.err != nil {
		return reply
	}
	if press, ok := action.(chat.Press); ok {
		reply.pressed, reply.onPrivate = press.Message, press.On == chat.Private
	}
	s.inputs++
	s.pass(100 * time.Millisecond)
	in := chat.Input{
		Platform: s.Name(), ID: strconv.Itoa(s.inputs), Time: s.Now(), Server: s.ids.Server, Channel: s.ids.Channel,
		User: by, SeemsAdmin: reply.admin, Action: action, Reply: reply,
	}
	if s.asGuest {
		in.Server, in.Reach, reply.guest = "", chat.AsGuest, true
	}
	for _, change := range changes {
		change(&in)
	}
	s.bot.Submit(in)
	s.fail(s.bot.Settle(s.ctx))
	return reply
}

// command reads a line such as "hands stats @", in which each @ is the next of the people.
func command(line string, people ...chat.User) chat.CommandLine {
	root, words, _ := strings.Cut(line, " ")
	return chat.CommandLine{Root: chat.Root(root), Text: chat.Text{Body: strings.ReplaceAll(words, "@", chat.MentionMark), Mentions: people}}
}

func (s *stage) run(by chat.User, line string, people ...chat.User) *answer {
	return s.send(by, command(line, people...))
}

// press presses a button of a lasting message. For anyone's private board, it takes the presser's own.
func (s *stage) press(by chat.User, on *message, b button.Button) *answer {
	if on.reader != "" {
		return s.send(by, chat.Press{Button: b.Encode(), On: chat.Private, Message: s.privateBoard(by).Message})
	}
	return s.send(by, chat.Press{Button: b.Encode(), On: chat.Posted, Message: on.Message, Current: true})
}

// tap presses a button of a private card.
func (s *stage) tap(by chat.User, b button.Button) *answer {
	return s.send(by, chat.Press{Button: b.Encode(), On: chat.Private})
}

// buttons lists those of a card's buttons that are for one of the actions, or all when none is named.
func buttons(card chat.Card, actions ...button.Action) (found []button.Button) {
	for _, section := range card.Sections {
		all := slices.Concat(section.Buttons...)
		if section.Beside != nil {
			all = append(all, *section.Beside)
		}
		for _, b := range all {
			if meaning, _ := button.Decode(b.ID); !b.Disabled && (actions == nil || slices.Contains(actions, meaning.Action)) {
				found = append(found, meaning)
			}
		}
	}
	return found
}

// offered returns a card's last button for an action.
func (s *stage) offered(card chat.Card, action button.Action) button.Button {
	found := buttons(card, action)
	if len(found) == 0 {
		s.fail(fmt.Errorf("no %s button on %q, after %s", action, card.Title, s.exhibits[len(s.exhibits)-1].Name))
		return button.Button{}
	}
	return found[len(found)-1]
}

// latest returns the newest lasting message in a channel, or in a user's DM.
func (s *stage) latest(channel chat.ChannelID) *message {
	for _, m := range slices.Backward(s.messages) {
		if m.Channel == channel && m.reader == "" {
			return m
		}
	}
	return &message{}
}

// privateBoard returns a user's newest.
func (s *stage) privateBoard(of chat.User) *message {
	for _, m := range slices.Backward(s.messages) {
		if m.reader == of.ID {
			return m
		}
	}
	return &message{}
}
