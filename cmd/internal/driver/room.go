package driver

import (
	"context"
	"fmt"
	"slices"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/store"
)

// Room is a channel or a DM. In a Club it keeps all that has been seen there.
type Room struct {
	ID, Server, Name string
	// Owner is whose DM it is.
	Owner *Person

	OnDiscord *discordtest.Channel
	OnSlack   *slacktest.Channel

	state   Watched
	history []Message
	// current holds the view that each message now is, if it is one.
	current map[string]View
	// furthest holds the furthest view of each match, of which a room can show several.
	furthest map[store.ID]View
}

// see fails if a board goes backwards.
func (r *Room) see(m Message) (v View, err error) {
	r.state.Change(func() {
		if r.history == nil {
			r.current, r.furthest = map[string]View{}, map[store.ID]View{}
		}
		v = readView(m, r.current[m.ID].Of)
		r.history, r.current[m.ID] = append(r.history, m), v
		switch before, known := r.furthest[v.Of]; {
		case v.Of == 0:
		case !known || !v.isBehind(before):
			r.furthest[v.Of] = v
		case v.ID == before.ID && r.Owner == nil:
			err = fmt.Errorf("a board went back from\n%s\nto\n%s", before.Text, v.Text)
		}
	})
	return v, err
}

// History lists every version of every message so far.
func (r *Room) History() []Message {
	return Locked(&r.state, func() []Message { return slices.Clip(r.history) })
}

// Cursor is the present end of the history.
func (r *Room) Cursor() int { return len(r.History()) }

// View returns the furthest view of a match or an event.
func (r *Room) View(of store.ID) View { return Locked(&r.state, func() View { return r.furthest[of] }) }

// Views lists every message that now shows a match or an event.
func (r *Room) Views() (views []View) {
	r.state.Lock()
	defer r.state.Unlock()
	for _, v := range r.current {
		if v.Of != 0 {
			views = append(views, v)
		}
	}
	return views
}

// AwaitMessage returns the first version, from the cursor on, that matches.
func (r *Room) AwaitMessage(ctx context.Context, cursor int, matches func(Message) bool) (found Message, err error) {
	err = r.state.Until(ctx, func() bool {
		for ; cursor < len(r.history); cursor++ {
			if found = r.history[cursor]; matches(found) {
				return true
			}
		}
		return false
	})
	return found, err
}

// AwaitView returns the furthest view that matches, the one with the lowest id if there are several.
func (r *Room) AwaitView(ctx context.Context, matches func(View) bool) (found View, err error) {
	err = r.state.Until(ctx, func() bool {
		for _, v := range r.furthest {
			if matches(v) && (found.Of == 0 || v.Of < found.Of) {
				found = v
			}
		}
		return found.Of != 0
	})
	return found, err
}

// Lately quotes the last few messages, for a failure.
func (r *Room) Lately() (quoted string) {
	history := r.History()
	for _, m := range history[max(0, len(history)-3):] {
		quoted += fmt.Sprintf("\n--- %s\n%s", m.ID, m.Text)
	}
	return quoted
}
