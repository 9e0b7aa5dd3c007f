package simulation

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"handplay/bot/chat"
	"handplay/store"
)

// A guest's place is one that people share and the bot is not in. Where every answer can be a lasting
// message it belongs to no server, as on Discord. Elsewhere it is a server's, as on Slack.

const guestChannel = "friends-"

func isGuest(channel chat.ChannelID) bool { return strings.HasPrefix(string(channel), guestChannel) }

// What happens in guests' places.
const (
	serverlessMatches = "matches as a guest with no server"
	hostedMatches     = "matches as a guest on a server"
	caughtUpByPress   = "guests' boards that a press caught up"
	daysWaited        = "days that guests' boards waited"
)

// asGuest moves an input to where the people of its server meet without the bot.
func (w *world) asGuest(i *intent) {
	channel := chat.ChannelID(guestChannel + i.in.Server)
	if w.quirks.announces {
		i.in.Server = ""
	}
	w.messages.servers[channel] = i.in.Server
	i.at(channel)
}

// at has an input come from the channel of a card, if that has one.
func (i *intent) at(channel chat.ChannelID) *intent {
	if i.in.Channel = cmp.Or(channel, i.in.Channel); isGuest(channel) {
		i.in.Reach = chat.AsGuest
	}
	if parent, _, inThread := strings.Cut(string(channel), threadMark); inThread {
		i.in.Parent = chat.ChannelID(parent)
	}
	return i
}

// sendAsMember is send, for what only a member of a channel can do.
func (p *process) sendAsMember(channel chat.ChannelID, name string, apply func() (chat.Message, error)) (chat.Message, error) {
	if isGuest(channel) {
		p.world.fail(guestsOnlyAnswer, "the bot tried to %s in %s", name, channel)
		return chat.Message{}, &chat.PermanentError{Reason: chat.NeedsPermission}
	}
	return p.send(name, apply)
}

// waitedADay reports whether a guest's match is old enough to go on without its board.
func (w *world) waitedADay(v *version) bool {
	return v.Guest && w.hostTime().Sub(v.Opened.Time()) >= 24*time.Hour
}

// awaitsPress reports whether a guest's board lacks something that only a press can bring it.
func awaitsPress(v *version) bool { return v.Guest && v.Board.Behind() }

// expectCatchUp holds a guest's board, where nothing fails, to showing soon after a press what was so before it.
func (w *world) expectCatchUp(d *delivery) {
	press, _ := d.in.Action.(chat.Press)
	board := w.messages.all[press.Message.ID]
	if !w.healthy || board == nil || !isGuest(board.Channel) || d.from.cheats {
		return
	}
	f := w.ledger.histories[board.about]
	if f == nil || w.waitedADay(f.latest) || w.current(board.about, nil, board.card) {
		return
	}
	since := slices.IndexFunc(f.versions, func(v *version) bool { return v.Version == f.latest.Version })
	w.after(timeoutWithin, func() {
		if shown, _ := w.find(f.versions[since:], nil, board.card); shown >= 0 {
			w.counts[caughtUpByPress]++
		} else if board.deleted.IsZero() && !w.isArchived(board.Channel) && !board.barred {
			w.fail(pressesCatchUp, "%s pressed %s on %s, which still says\n%s", d.from.Name, press.Button, board.ID, words(board.card))
		}
	})
}

// outwaitGuests lets days pass while guests' boards wait for a press. The bots are off
// meanwhile, since it would take seconds to simulate a day of their polling.
func (w *world) outwaitGuests() {
	// Each turn that nobody is shown can take a day.
	const mostDays = 12
	open := func(f *history) bool { return !f.dropped && mayWaitDays(f.latest) }
	for day := 0; day < mostDays && !w.failed() && w.resting() && slices.ContainsFunc(w.ledger.order, open); day++ {
		w.counts[daysWaited]++
		w.healthy = false // a day's downtime rightly puts deadlines off
		for _, p := range slices.Clone(w.processes) {
			w.crash(p, 24*time.Hour)
		}
		w.wait(24 * time.Hour)
		w.ledger.changed = time.Now()
		w.comeToRest()
	}
}

// mayWaitDays reports whether a contest can rightly stand still for a day or more.
func mayWaitDays(v *version) bool { return sleeps(v) || isPractice(v) }

func isPractice(v *version) bool {
	return v.match != nil && v.Phase != store.Gathering && !slices.ContainsFunc(v.match.Seats[1:], func(seat store.Seat) bool { return seat.Player != 0 })
}

// resting reports whether all that is left open waits for a press, and none is coming.
func (w *world) resting() bool {
	busy := func(f *history) bool {
		return !f.dropped && (!mayWaitDays(f.latest) || f.latest.Due.Sub(store.TimeOf(w.hostTime())) < time.Hour)
	}
	return len(w.agenda) == 0 && !slices.ContainsFunc(w.ledger.order, busy)
}

// guestPlants take a guest's place for another kind.
var guestPlants = map[string]plant{
	"a guest's private card in place of the shared board": {breaks: cardsSecret, in: amongFriends, reply: privateOnBoard},
	"a guest that edits as a member would": {breaks: guestsOnlyAnswer, in: amongFriends, reply: rigTokens(func(h *token) cardWriter {
		return func(ctx context.Context, card chat.Card) error { return platform{h.holder}.Edit(ctx, h.message, card) }
	})},
	"presses that bring a guest no way to write": {breaks: pressesCatchUp, in: amongFriends, reply: func(d *delivery) chat.Responder { return mute{d} }},
}

const guestPlay = "play in guests' places"

var amongFriends = conditions{healthy: true, often: guestPlay}

// privateOnBoard answers as in the bot's own DM, where a private card replaces the one that was pressed.
func privateOnBoard(d *delivery) chat.Responder {
	return riggedReply{d, func(ctx context.Context, card chat.Card) (chat.Message, error) {
		if d.in.Reach == chat.AsGuest {
			return chat.Message{}, d.Replace(ctx, card)
		}
		return d.Private(ctx, card)
	}}
}

// mute takes presses, and changes no message for them.
type mute struct{ *delivery }

func (mute) EditToken() chat.EditToken { return nil }

func (m mute) Replace(ctx context.Context, _ chat.Card) error {
	return cmp.Or(m.Acknowledge(ctx), err5xx)
}
