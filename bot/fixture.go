package bot

import (
	"iter"
	"time"

	"handplay/bot/chat"
	"handplay/bot/say"
	"handplay/store"
)

// fixture is a match or an event: something with a board, that gathers players and is then played.
type fixture interface {
	venue() *store.Venue
	// players lists everyone whom its cards name.
	players() []store.PlayerNo
	displays() iter.Seq2[slot, *store.Display]
	// card draws what belongs in a slot.
	card(at slot, people say.People, now store.Time) (chat.Card, error)
	// wakeAt is when tick next has something to do, or zero.
	wakeAt() store.Time
	// tick does what is due, and saves the fixture if that changed it.
	tick(u *update) error
	// callOff ends the fixture with no result.
	callOff(u *update, ending store.Ending) error
	// stage adds the fixture's record, or its removal, to the changes.
	stage(changes *store.Changes, drop bool)

	gathering
}

// slot is one of a fixture's messages. A slot above zero is that seat's DM.
type slot int

const (
	boardSlot slot = 0
	pingSlot  slot = -1
)

// target is one message of one fixture.
type target struct {
	id   store.ID
	slot slot
}

// fixture returns the match or event with an id, or nil.
func (r *reading) fixture(id store.ID) (fixture, error) {
	record, err := r.store.Match(id)
	if record == nil {
		if err != nil {
			return nil, err
		}
		return r.event(id)
	}
	return r.bot.wrap(record)
}

func displayOf(f fixture, wanted slot) *store.Display {
	for at, display := range f.displays() {
		if at == wanted {
			return display
		}
	}
	return nil
}

func behind(d *store.Display) bool { return d.Shown < d.Want }

// owing yields the messages that are behind. The rest wait until the board is posted, since they link to it.
func owing(f fixture) iter.Seq2[slot, *store.Display] {
	board := &f.venue().Board
	return func(yield func(slot, *store.Display) bool) {
		for at, display := range f.displays() {
			if behind(display) && !yield(at, display) || board.Message == "" && behind(board) {
				return
			}
		}
	}
}

// touch leaves a message behind, for delivery to bring up to date.
func touch(v *store.Venue, d *store.Display) {
	v.Version++
	d.Want = v.Version
}

func touchBoard(v *store.Venue) { touch(v, &v.Board) }

// giveUp stops trying to bring a message up to date.
func giveUp(d *store.Display) {
	d.Shown, d.Claimant, d.NotBefore, d.Failures = d.Want, "", 0, 0
}

// claimFor is how long a claim keeps other processes off a message.
const claimFor = 8 * time.Second

// claim takes or renews the right to write a message, unless another process has it or a retry is not yet due.
func (u *update) claim(d *store.Display) bool {
	me := u.bot.store.Claimant()
	if d.Claimant != me && d.NotBefore > u.now {
		return false
	}
	d.Claimant, d.NotBefore = me, u.now.Add(claimFor)
	return true
}

// visible names a fixture's players, and reports whether the input may know of
// it: one on the input's server, or one that its sender is part of.
func (r *reading) visible(in *chat.Input, f fixture) (bool, error) {
	if f == nil {
		return false, nil
	}
	return r.mayKnow(in, f.venue().Server, f.players())
}

func (r *reading) mayKnow(in *chat.Input, server store.ServerKey, players []store.PlayerNo) (bool, error) {
	if server.Platform != r.platform.name {
		return false, nil
	}
	if err := r.name(players...); err != nil {
		return false, err
	}
	return server.ID != "" && server.ID == store.ServerID(in.Server) || r.find(in.User, players) >= 0, nil
}
