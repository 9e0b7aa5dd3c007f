package simulation

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

var (
	err5xx     = fmt.Errorf("%w: 502 Bad Gateway", errInjected)
	errTimeout = fmt.Errorf("%w: %w", errInjected, context.DeadlineExceeded)
)

// message is a lasting message, in a channel or a DM.
type message struct {
	chat.Message
	server chat.ServerID
	// reader is whose DM it is in, or nil in a channel.
	reader         *person
	card, previous chat.Card
	// about is the match or event that it shows, and version which of its states.
	about   store.ID
	version int
	deleted time.Time
	// looks counts the looks that were planned, so that only the latest is taken.
	looks int
}

type messages struct {
	all     map[chat.MessageID]*message
	byKey   map[string]*message
	people  map[chat.UserID]*person
	servers map[chat.ChannelID]chat.ServerID
	readers map[chat.ChannelID]*person
	// dropsRepeats is set on a platform that answers a repeated post with the first.
	dropsRepeats bool
	// shown holds every card that reached anyone.
	shown []sighting
}

// sighting is a card as it reached one person, or with no reader a whole channel.
type sighting struct {
	reader *person
	card   chat.Card
}

func newMessages() messages {
	return messages{
		all: map[chat.MessageID]*message{}, byKey: map[string]*message{}, people: map[chat.UserID]*person{},
		servers: map[chat.ChannelID]chat.ServerID{}, readers: map[chat.ChannelID]*person{},
	}
}

// platform is the chat platform as one process has it.
type platform struct{ *process }

func (platform) Name() chat.PlatformName { return platformName }
func (platform) Traits() chat.Traits     { return chat.Traits{FileBytes: 1 << 20} }

func (p platform) Installed(_ context.Context, server chat.ServerID) (bool, error) {
	if p.world.weather.connected.Load() < 0 {
		return false, err5xx
	}
	return p.world.weather.removedFrom.Load() != server, nil
}

func (p platform) ConnectedSince(chat.ServerID) (time.Time, bool) {
	since := p.world.weather.connected.Load()
	return time.UnixMilli(max(since, p.started.UnixMilli())), since >= 0
}

func (platform) Now() time.Time { return time.Now() }

func (p platform) CatchUp(context.Context, chat.ServerID) error {
	if p.world.weather.connected.Load() < 0 {
		return errTimeout
	}
	return nil
}

func (platform) HasChannel(context.Context, chat.ChannelID) (bool, error) { return true, nil }

func (platform) PostUnder(context.Context, chat.Message, string, chat.Card) (chat.Message, error) {
	return chat.Message{}, &chat.Barrier{Kind: chat.NeedsPermission}
}

func (platform) Delete(context.Context, chat.Message) error { return nil }

func (p platform) Post(_ context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	return p.send("post "+key, func() (chat.Message, error) { return p.world.post(channel, key, card) })
}

func (p platform) PostDirect(_ context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return p.send("post "+key, func() (chat.Message, error) { return p.world.post(dmChannel(user), key, card) })
}

func (p platform) Edit(_ context.Context, at chat.Message, card chat.Card) error {
	_, err := p.send("edit "+string(at.ID), func() (chat.Message, error) { return at, p.world.edit(at, card) })
	return err
}

// writeTimeout is how long a send hangs before it is given up. One that is applied at all is applied by then.
const writeTimeout = 5 * time.Second

// send takes one request to the platform, through whatever befalls it.
func (p *process) send(name string, apply func() (chat.Message, error)) (chat.Message, error) {
	w, posted := p.world, make(chan chat.Message, 1)
	err := p.await(name, func(finish func(error)) {
		delay := 50 * time.Millisecond
		if w.strikes(slowSend) {
			delay = w.between(time.Second, writeTimeout)
		} else if w.weather.stormy {
			delay = w.between(10*time.Millisecond, 400*time.Millisecond)
		}
		timeOut := func() { w.after(writeTimeout-delay, func() { finish(errTimeout) }) }
		w.after(delay, func() {
			w.narrate(p.name, name)
			switch {
			case p.dead():
			case w.strikes(crashBeforeSend):
				w.crash(p, w.downtime())
			case w.weather.sendsFail || w.strikes(serverError):
				finish(err5xx)
			case w.strikes(rateLimit):
				finish(&chat.Busy{RetryAfter: w.between(100*time.Millisecond, 8*time.Second)})
			case w.strikes(lostRequest):
				timeOut()
			default:
				w.counts["sends"]++
				message, err := apply()
				posted <- message
				switch {
				case w.strikes(crashAfterSend):
					w.crash(p, w.downtime())
				case w.strikes(lostResponse):
					timeOut()
				default:
					finish(err)
				}
			}
		})
	})
	if err != nil {
		return chat.Message{}, err
	}
	return <-posted, nil
}

func dmChannel(user chat.UserID) chat.ChannelID { return chat.ChannelID("dm-" + user) }

func (w *world) post(channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	all := &w.messages
	reader := all.readers[channel]
	if reader != nil && reader.closedDMs {
		return chat.Message{}, &chat.Barrier{Kind: chat.DMsClosed}
	}
	if first := all.byKey[key]; first != nil && key != "" && all.dropsRepeats {
		return first.Message, nil
	}
	m := &message{Message: chat.Message{Channel: channel, ID: chat.MessageID("m" + strconv.Itoa(len(all.all)))}, server: all.servers[channel], reader: reader}
	all.all[m.ID], all.byKey[key] = m, m
	return m.Message, w.edit(m.Message, card)
}

func (w *world) edit(at chat.Message, card chat.Card) error {
	m := w.messages.all[at.ID]
	if m == nil || m.Channel != at.Channel || !m.deleted.IsZero() {
		return chat.ErrMessageGone
	}
	m.previous, m.card = m.card, card
	w.show(m, card)
	if m.reader != nil && m.about != 0 {
		m.reader.dms[m.about] = m
	}
	if m.about != 0 && m.reader == nil && w.strikes(deletedBoard) || m.reader != nil && w.strikes(deletedDM) {
		w.after(w.between(0, 20*time.Second), func() {
			w.narrate("deleted", m.ID)
			m.deleted = time.Now()
		})
	}
	if w.crowd != nil {
		w.crowd.notice(m)
	}
	return nil
}

// show lets a card be seen. A private answer comes in a message that is not kept.
func (w *world) show(m *message, card chat.Card) {
	if *narrating {
		w.narrate("shown in", m.Channel, m.ID, strconv.Quote(words(card)))
	}
	if w.crowd == nil {
		w.messages.shown = append(w.messages.shown, sighting{m.reader, card})
	}
	w.checkCard(m, card)
}
