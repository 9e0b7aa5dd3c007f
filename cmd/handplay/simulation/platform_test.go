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
	err5xx      = fmt.Errorf("%w: 502 Bad Gateway", errInjected)
	errArchived = fmt.Errorf("%w: %w", errInjected, &chat.PermanentError{Reason: chat.ChannelClosed})
	errTimeout  = fmt.Errorf("%w: %w", errInjected, context.DeadlineExceeded)
)

// message is a lasting message, in a channel or a DM, or else a private one.
type message struct {
	chat.Message
	server chat.ServerID
	// reader is the only one who sees it, or nil if a whole channel does.
	reader         *person
	card, previous chat.Card
	// about is the match or event that it shows, version which of its states, and form in what way.
	about   store.ID
	version int
	form    form
	// was is what it was last about, which the version still refers to.
	was store.ID
	// owner is the arena or practice whose private board it has been, and newestMatch the latest that it has shown as one.
	owner, newestMatch store.ID
	// recorded is set once a commit has named it.
	recorded bool
	deleted  time.Time
	// barred is set while the last write to it was refused.
	barred bool
	// looks counts the looks that were planned, so that only the latest is taken.
	looks int
}

func (m *message) name() string {
	if m.isPrivate() {
		return "a private message to " + m.reader.Name
	}
	return string(m.ID)
}

type messages struct {
	all     map[chat.MessageID]*message
	order   []*message
	byKey   map[string]*message
	people  map[chat.UserID]*person
	servers map[chat.ChannelID]chat.ServerID
	readers map[chat.ChannelID]*person
	// archived holds when each channel that is closed opens again.
	archived map[chat.ChannelID]time.Time
	// announced holds the board of each contest in a guest's place, whose id the bot may not know.
	announced map[store.ID]*message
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
		servers: map[chat.ChannelID]chat.ServerID{}, readers: map[chat.ChannelID]*person{}, archived: map[chat.ChannelID]time.Time{},
		announced: map[store.ID]*message{},
	}
}

// platform is the chat platform as one process has it.
type platform struct{ *process }

func (platform) Name() chat.PlatformName { return platformName }
func (p platform) Capabilities() chat.Capabilities {
	return chat.Capabilities{FileBytes: 1 << 20, Roles: p}
}

func (p platform) Installed(_ context.Context, server chat.ServerID) (bool, error) {
	if p.world.weather.connected.Load() < 0 {
		return false, err5xx
	}
	return p.world.weather.removedFrom.Load() != server, nil
}

func (platform) HasChannel(context.Context, chat.ChannelID) (bool, error) { return true, nil }

// threadMark stands in a thread's id between its channel and its first message.
const threadMark = "/thread-"

func (p platform) PostUnder(_ context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	w := p.world
	return p.sendAsMember(parent.Channel, "post under "+key, func() (chat.Message, error) {
		if under := w.messages.all[parent.ID]; !w.quirks.threads || under == nil || !under.deleted.IsZero() || w.isArchived(parent.Channel) {
			return chat.Message{}, &chat.PermanentError{Reason: chat.NeedsPermission}
		}
		thread := parent.Channel + threadMark + chat.ChannelID(parent.ID)
		w.messages.servers[thread] = w.messages.servers[parent.Channel]
		return w.post(thread, key, card)
	})
}

func (p platform) Delete(_ context.Context, at chat.Message) error {
	w := p.world
	_, err := p.sendAsMember(at.Channel, "delete "+string(at.ID), func() (chat.Message, error) {
		if !w.messages.all[at.ID].deleted.IsZero() {
			return at, chat.ErrMessageGone
		}
		w.removeForBot(at)
		return at, nil
	})
	return err
}

func (p platform) Post(_ context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	return p.sendAsMember(channel, "post "+key, func() (chat.Message, error) { return p.world.post(channel, key, card) })
}

func (p platform) PostDirect(_ context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return p.send("post "+key, func() (chat.Message, error) { return p.world.post(dmChannel(user), key, card) })
}

func (p platform) Edit(_ context.Context, at chat.Message, card chat.Card) error {
	_, err := p.sendAsMember(at.Channel, "edit "+string(at.ID), func() (chat.Message, error) { return at, p.world.edit(at, card) })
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
				finish(fmt.Errorf("%w: %w", errInjected, &chat.RateLimitError{RetryAfter: w.between(100*time.Millisecond, 8*time.Second)}))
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
	w.checkMayPost(channel, key)
	reader := all.readers[channel]
	if reader != nil && reader.closedDMs {
		return chat.Message{}, &chat.PermanentError{Reason: chat.DMsClosed}
	}
	if w.isArchived(channel) {
		return chat.Message{}, errArchived
	}
	if first := all.byKey[key]; first != nil && key != "" && w.quirks.dropsRepeats {
		return first.Message, nil
	}
	m := &message{Message: chat.Message{Channel: channel, ID: chat.MessageID("m" + strconv.Itoa(len(all.all)))}, server: all.servers[channel], reader: reader}
	all.all[m.ID], all.byKey[key], all.order = m, m, append(all.order, m)
	return m.Message, w.edit(m.Message, card)
}

func (w *world) edit(at chat.Message, card chat.Card) error {
	m := w.messages.all[at.ID]
	if m == nil || m.Channel != at.Channel || !m.deleted.IsZero() {
		return chat.ErrMessageGone
	}
	if m.barred = w.isArchived(m.Channel); m.barred {
		return errArchived
	}
	m.previous, m.card = m.card, card
	w.show(m, card)
	if m.reader != nil && m.about != 0 {
		m.reader.dms[m.about] = m
	}
	if isGuest(m.Channel) && m.about != 0 {
		w.messages.announced[m.about] = m
	}
	if m.about != 0 && m.reader == nil && w.strikes(deletedBoard) || m.reader != nil && w.strikes(deletedDM) {
		w.after(w.between(0, 20*time.Second), func() { w.remove(m) })
	}
	if w.crowd != nil {
		w.crowd.notice(m)
	}
	return nil
}

func (w *world) remove(m *message) {
	if m.deleted.IsZero() {
		w.narrate("deleted", m.name())
		m.deleted = time.Now()
	}
}

func (w *world) removeForBot(at chat.Message) {
	m := w.messages.all[at.ID]
	if f := w.ledger.histories[m.about]; f != nil && !f.dropped && w.boardOf(f.latest) == m {
		w.fail(boardsCatchUp, "the bot deleted %s, which is the board of %d", m.ID, m.about)
	}
	w.remove(m)
}

// archive closes a channel for a while, to people and to the bot.
func (w *world) archive(channel chat.ChannelID, while time.Duration) {
	w.narrate("archived", channel, "for", while)
	w.messages.archived[channel] = time.Now().Add(while)
}

func (w *world) isArchived(channel chat.ChannelID) bool {
	return time.Now().Before(w.messages.archived[channel])
}

// show lets a card be seen.
func (w *world) show(m *message, card chat.Card) {
	if w.crowd == nil {
		w.messages.shown = append(w.messages.shown, sighting{m.reader, card})
	}
	w.checkNoToken("a file", card.File)
	w.checkCard(m, card)
	if *narrating {
		w.narrate("shown in", m.Channel, m.name(), "about", m.about, strconv.Quote(words(card)))
	}
}
