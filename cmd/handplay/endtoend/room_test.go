//go:build unix

package endtoend

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"handplay/adapters/discord/discordtest"
	"handplay/adapters/slack/slacktest"
	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// message is one version of a message, as people read it. Its exported fields are kept in fixtures.
type message struct {
	ID      string
	Text    string
	Buttons []control `json:",omitempty"`

	onlyFor   store.UserID // set if it is ephemeral
	onDiscord discordtest.Message
	onSlack   slacktest.Message
}

// control is a button that can be pressed.
type control struct{ Label, ID string }

func (c control) meaning() button.Button {
	meaning, _ := button.Decode(chat.ButtonID(c.ID))
	return meaning
}

func (m message) says(words string) bool { return strings.Contains(m.Text, words) }

func (m message) controls(actions ...button.Action) []control {
	return slices.DeleteFunc(slices.Clone(m.Buttons), func(c control) bool { return !slices.Contains(actions, c.meaning().Action) })
}

// view is a board, or a player's DM, read for how far its match or event has come.
type view struct {
	message
	id      store.ID
	turn    int // zero before the start
	awaited []string
	over    bool
}

var (
	footer     = regexp.MustCompile(`\bid (\d+)`)
	waitingFor = regexp.MustCompile(`(?:Waiting for|challenges) ([^.]*)\.`)
	playerName = regexp.MustCompile(`player\d+`)
)

// readView takes the name of the person whose DM the message is in, if it is in one.
func readView(m message, owner string) (view, bool) {
	found := footer.FindStringSubmatch(m.Text)
	if found == nil || m.onlyFor != "" {
		return view{}, false
	}
	id, _ := strconv.Atoi(found[1])
	// On Discord, the line above an invitation says "challenges you".
	awaited := playerName.FindAllString(strings.Join(waitingFor.FindAllString(m.Text, -1), " "), -1)
	v := view{message: m, id: store.ID(id), awaited: awaited}
	v.over = len(m.controls(button.Pick, button.Cancel, button.Leave)) == 0
	if moves := m.controls(button.Pick); len(moves) > 0 {
		v.turn = moves[0].meaning().N
	}
	if m.says("Your move.") {
		v.awaited = []string{owner}
	}
	return v, true
}

// shows reports whether the view has taken in a person's move in a turn. Accepting is the move of turn zero.
func (v view) shows(by *person, turn int) bool {
	return v.id != 0 && (v.over || v.turn > turn || v.turn == turn && !slices.Contains(v.awaited, by.name))
}

func (v view) isBehind(other view) bool {
	if v.over || other.over {
		return !v.over
	}
	return cmp.Or(v.turn-other.turn, len(other.awaited)-len(v.awaited)) < 0
}

// room is all that has been seen in a channel or a DM.
type room struct {
	watched
	id      string
	owner   string
	history []message
	// views holds the furthest view of each match. There can be two on Slack,
	// which cannot drop a post that is repeated after a kill.
	views map[store.ID]view
}

func (r *room) see(m message) (err error) {
	r.change(func() {
		r.history = append(r.history, m)
		v, ok := readView(m, r.owner)
		switch before, known := r.views[v.id]; {
		case !ok:
		case !known || !v.isBehind(before):
			r.views[v.id] = v
		case v.ID == before.ID && r.owner == "":
			err = fmt.Errorf("a board went back from\n%s\nto\n%s", before.Text, v.Text)
		}
	})
	return err
}

func (r *room) cursor() int { return locked(r, func() int { return len(r.history) }) }

func (r *room) view(id store.ID) view { return locked(r, func() view { return r.views[id] }) }

// awaitMessage returns the first version, from the cursor on, that matches.
func (r *room) awaitMessage(ctx context.Context, cursor int, matches func(message) bool) (found message, err error) {
	err = r.until(ctx, func() bool {
		for ; cursor < len(r.history); cursor++ {
			if found = r.history[cursor]; matches(found) {
				return true
			}
		}
		return false
	})
	return found, err
}

// awaitView returns the view that matches, the one with the lowest id if there are several.
func (r *room) awaitView(ctx context.Context, matches func(view) bool) (found view, err error) {
	err = r.until(ctx, func() bool {
		for _, v := range r.views {
			if matches(v) && (found.id == 0 || v.id < found.id) {
				found = v
			}
		}
		return found.id != 0
	})
	return found, err
}

// lasting lists the messages that are not ephemeral, as they are now, oldest first.
func (r *room) lasting() (messages []message) {
	r.Lock()
	defer r.Unlock()
	for _, m := range r.history {
		if at := slices.IndexFunc(messages, func(older message) bool { return older.ID == m.ID }); at >= 0 {
			messages[at] = m
		} else if m.onlyFor == "" {
			messages = append(messages, m)
		}
	}
	return messages
}

// lately quotes the last few messages, for a failure.
func (r *room) lately() (quoted string) {
	r.Lock()
	defer r.Unlock()
	for _, m := range r.history[max(0, len(r.history)-3):] {
		quoted += fmt.Sprintf("\n--- %s %s\n%s", m.ID, m.onlyFor, m.Text)
	}
	return quoted
}
