package simulation

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

type person struct {
	chat.User
	// manages is the server on which they are an admin.
	manages   chat.ServerID
	closedDMs bool
	// cheats is set for someone who would rather not lose, and spams for one who is only here to be in the way.
	cheats, spams bool
	// heard is when they sent the input that arrived last.
	heard time.Time
	// dms holds their latest DM about each match.
	dms map[store.ID]*message
	// boards holds their latest private board in each arena and practice.
	boards map[store.ID]*message
	// tokens holds all that the bots were given for their private messages. The world's mutex guards it.
	tokens []*token
	// writes counts the answers and private edits that are on their way to them.
	writes atomic.Int64
}

func (w *world) person(name string) *person {
	id := chat.UserID("id-" + name)
	if w.messages.people[id] == nil {
		p := &person{User: chat.User{ID: id, Name: name}, dms: map[store.ID]*message{}, boards: map[store.ID]*message{}}
		w.messages.people[id], w.messages.readers[dmChannel(id)] = p, p
	}
	return w.messages.people[id]
}

// intent is one thing that a person did. The platform may deliver it more than once.
type intent struct {
	from *person
	in   chat.Input
	// pressedPrivately is the private message that it is a press on, if any.
	pressedPrivately *message
	// move is the move that it makes, if any. A typed one names no match or turn.
	move button.Button
	// anyMove is set when there is no telling what it means.
	anyMove bool
	// doomed is set when the platform will fail all that the bot asks or answers about it.
	doomed bool
	// applied is set once a typed move is found in a match.
	applied   bool
	delivered bool
	// pending counts the deliveries that are on their way or unanswered.
	pending int
	answers []chat.Card
}

// intend makes an input in a server's channel, or with no server in the person's DM.
func (w *world) intend(from *person, server chat.ServerID, action chat.Action) *intent {
	w.intents++
	in := chat.Input{
		Platform: platformName, ID: "input" + strconv.Itoa(w.intents), Time: time.Now(), User: from.User, Action: action,
		Server: server, Channel: dmChannel(from.ID), Reach: chat.InBotDM,
	}
	if server != "" {
		in.Channel, in.Reach = chat.ChannelID("games-"+server), chat.InServer
		for w.isArchived(in.Channel) {
			in.Channel += "-spare"
		}
		w.messages.servers[in.Channel] = server
	}
	i := &intent{from: from, in: in}
	if press, ok := action.(chat.Press); ok {
		if pressed, _ := button.Decode(press.Button); isMove(pressed) {
			i.move = pressed
		}
	}
	return i
}

func isMove(b button.Button) bool { return b.Action == button.Pick || b.Action == button.Play }

// command reads a line such as "challenge @ duel", in which each @ stands for one of the people.
func command(root chat.Root, line string, people ...*person) chat.CommandLine {
	text := chat.Text{Body: strings.ReplaceAll(line, "@", chat.MentionMark)}
	for _, p := range people {
		text.Mentions = append(text.Mentions, p.User)
	}
	return chat.CommandLine{Root: root, Text: text}
}

func (w *world) press(from *person, on *message, id chat.ButtonID) *intent {
	if on.isPrivate() {
		i := w.intend(from, on.server, chat.Press{Button: id, On: chat.Private}).at(on.Channel)
		if i.pressedPrivately = on; on.reader == nil { // it stands for any card that has the button
			i.pressedPrivately = &message{Message: chat.Message{Channel: i.in.Channel}, server: on.server, reader: from}
		}
		return i
	}
	current := slices.ContainsFunc(allButtons(on.card), func(b chat.Button) bool { return b.ID == id })
	return w.intend(from, on.server, chat.Press{Button: id, On: chat.Posted, Message: on.Message, Current: current}).at(on.Channel)
}

// typeMove types a move in the DM, or after /hands play on a server.
func (w *world) typeMove(from *person, server chat.ServerID, move string) *intent {
	var action chat.Action = chat.Typed{Text: chat.Text{Body: move}}
	if server != "" {
		action = command(chat.Hands, "play "+move)
	}
	i := w.intend(from, server, action)
	i.move.Arg = move
	return i
}

// typeBeside types a move after /hands play, where a board is.
func (w *world) typeBeside(from *person, board *message, move string) *intent {
	if !isGuest(board.Channel) {
		return w.typeMove(from, board.server, move)
	}
	i := w.intend(from, board.server, command(chat.Hands, "play "+move)).at(board.Channel)
	i.move.Arg = move
	return i
}

// submit sends an intent on its way, to arrive once or more, sooner or later.
func (w *world) submit(i *intent) *intent {
	if w.isArchived(i.in.Channel) {
		return i
	}
	var delay time.Duration
	if w.strikes(lateInput) {
		delay = w.between(time.Second, 30*time.Second)
	} else if w.weather.stormy && w.chance(0.5) {
		delay = w.between(0, 300*time.Millisecond)
	}
	delays := []time.Duration{delay}
	if w.strikes(twinInput) {
		delays = append(delays, delay)
	}
	if w.strikes(retriedInput) {
		delays = append(delays, delay+oneOf(w, time.Second, 5*time.Second, time.Minute, 5*time.Minute))
	}
	for _, delay := range delays {
		i.pending++
		w.after(delay, func() { w.socket.carry(func(arrives bool) { w.deliver(i, arrives) }) })
	}
	return i
}

func (w *world) deliver(i *intent, arrives bool) {
	if !arrives || w.weather.reachable.IsZero() {
		i.pending--
		return
	}
	w.counts["inputs"]++
	if i.in.Time.Before(i.from.heard) && !i.delivered {
		w.counts[reorderedInputs]++
	}
	i.from.heard, i.delivered = i.in.Time, true
	d := &delivery{intent: i, to: oneOf(w, w.processes...), number: w.counts["inputs"], arrived: time.Now()}
	w.inFlight = append(w.inFlight, d)
	in := i.in
	in.Reply = d
	if w.plant.reply != nil {
		in.Reply = w.plant.reply(d)
	}
	w.narrate(d.to.name, "takes", d.number, in.ID, "from", i.from.Name, "in", in.Channel, in.Action)
	w.expectCatchUp(d)
	d.to.bot.Submit(in)
}

// delivery is one arrival of an intent at a process, and the way to answer it.
type delivery struct {
	*intent
	to        *process
	number    int
	arrived   time.Time
	ended     bool
	announced chat.Message
	// shownPrivately is the latest private message that was made to answer it.
	shownPrivately *message
	// toldMore is set once a second answer has followed the first.
	toldMore bool
}

func (d *delivery) end() {
	if w := d.to.world; !d.ended {
		d.ended = true
		d.pending--
		w.inFlight = slices.DeleteFunc(w.inFlight, func(other *delivery) bool { return other == d })
	}
}

// answer judges what the bot says, whether or not it then gets through, and sends it.
func (d *delivery) answer(card *chat.Card, apply func(*world) (chat.Message, error)) (chat.Message, error) {
	w, name := d.to.world, fmt.Sprintf("answer %07d", d.number)
	d.from.writes.Add(1)
	defer d.from.writes.Add(-1)
	err := d.to.await(name, func(finish func(error)) {
		if !d.ended {
			w.checkServed(d, card)
		}
		if !d.ended && d.move.Arg != "" {
			w.checkAnswerToMove(d, card)
		}
		d.toldMore = d.ended
		d.end()
		finish(nil)
	})
	if err != nil {
		return chat.Message{}, err
	}
	return d.to.send(name, func() (chat.Message, error) {
		if d.doomed {
			return chat.Message{}, err5xx
		}
		if card != nil {
			d.answers = append(d.answers, *card)
		}
		return apply(w)
	})
}

func (d *delivery) Private(_ context.Context, card chat.Card) (chat.Message, error) {
	return d.answer(&card, func(w *world) (chat.Message, error) {
		if _, typed := d.in.Action.(chat.Typed); typed {
			return w.post(d.in.Channel, "", card)
		}
		d.showPrivately(card)
		return chat.Message{}, nil
	})
}

func (d *delivery) Replace(_ context.Context, card chat.Card) error {
	_, err := d.answer(&card, func(w *world) (chat.Message, error) {
		if press, _ := d.in.Action.(chat.Press); press.Message.ID != "" {
			return chat.Message{}, w.edit(press.Message, card)
		}
		if d.pressedPrivately != nil {
			w.editPrivate(d.pressedPrivately, card)
		} else {
			d.showPrivately(card)
		}
		return chat.Message{}, nil
	})
	return err
}

func (d *delivery) Acknowledge(context.Context) error {
	_, err := d.answer(nil, func(*world) (chat.Message, error) { return chat.Message{}, nil })
	return err
}

// Remove does not count as an answer, since it says nothing of what came of the press.
func (d *delivery) Remove(context.Context) error {
	w := d.to.world
	_, err := d.to.send(fmt.Sprint("remove ", d.number), func() (chat.Message, error) {
		w.counts["stray boards that were removed"]++
		w.removeForBot(d.in.Action.(chat.Press).Message)
		return chat.Message{}, nil
	})
	return err
}

func (d *delivery) Suggest(ctx context.Context, _ []chat.Choice) error { return d.Acknowledge(ctx) }

func (d *delivery) Ask(ctx context.Context, form chat.Form) error {
	_, err := d.Private(ctx, chat.Card{Title: form.Title})
	return err
}

func (d *delivery) Correct(ctx context.Context, _, reason string) error {
	_, err := d.Private(ctx, chat.Card{Sections: []chat.Section{{Lines: []chat.Line{{chat.Plain(reason)}}}}})
	return err
}

func (d *delivery) IsAdmin(ctx context.Context) (bool, error) {
	if d.doomed {
		<-ctx.Done()
		return false, errTimeout
	}
	return d.in.Server != "" && d.in.Server == d.from.manages, nil
}
