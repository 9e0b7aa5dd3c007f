package console

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"handplay/bot/chat"
)

const (
	offsetKey = "console/offset"
	boardsKey = "console/boards"
	// recentMessages is how many messages can be pressed besides the open boards.
	recentMessages = 500
)

func boardKey(at chat.Message) string {
	return boardsKey + "/" + string(at.Channel) + "/" + string(at.ID)
}

// load leaves the value alone when the key has none.
func load[T any](ctx context.Context, vault chat.KeyValueStore, key string, value *T) error {
	data, err := vault.Get(ctx, key)
	if err == nil && data != nil {
		err = json.Unmarshal(data, value)
	}
	if err != nil {
		return fmt.Errorf("reading %s: %w", key, err)
	}
	return nil
}

func save[T any](ctx context.Context, vault chat.KeyValueStore, key string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return vault.Put(ctx, key, data)
}

// transcript is the messages whose buttons can be pressed. Only the open
// boards outlast a run, so the vault never holds a private card.
type transcript struct {
	vault    chat.KeyValueStore
	messages []*message     // the one printed last comes last
	stored   []chat.Message // the boards that the vault lists, in the same order
}

func loadTranscript(ctx context.Context, vault chat.KeyValueStore) (*transcript, error) {
	t := &transcript{vault: vault}
	if err := load(ctx, vault, boardsKey, &t.stored); err != nil {
		return nil, err
	}
	for _, at := range t.stored {
		var board message
		if err := load(ctx, vault, boardKey(at), &board); err != nil {
			return nil, err
		}
		if board.isOpenBoard() {
			t.messages = append(t.messages, &board)
		}
	}
	return t, nil
}

// record puts writes in the order in which they are printed, and keeps their messages.
func (t *transcript) record(ctx context.Context, writes []write) error {
	if len(writes) == 0 {
		return nil
	}
	sortWrites(writes)
	latest := map[chat.Message]*message{}
	for _, w := range writes {
		t.drop(w.At)
		if len(w.buttons()) > 0 {
			t.messages = append(t.messages, w.message)
		}
		latest[w.At] = w.message
	}
	if old := len(t.messages) - recentMessages; old > 0 {
		kept := slices.DeleteFunc(slices.Clone(t.messages[:old]), func(m *message) bool { return !m.isOpenBoard() })
		t.messages = append(kept, t.messages[old:]...)
	}
	return t.store(ctx, latest)
}

func (t *transcript) store(ctx context.Context, changed map[chat.Message]*message) error {
	for at, m := range changed {
		var err error
		if m.isOpenBoard() {
			err = save(ctx, t.vault, boardKey(at), m)
		} else if slices.Contains(t.stored, at) {
			err = t.vault.Put(ctx, boardKey(at), nil)
		}
		if err != nil {
			return err
		}
	}
	var open []chat.Message
	for _, m := range t.messages {
		if m.isOpenBoard() {
			open = append(open, m.At)
		}
	}
	if slices.Equal(open, t.stored) {
		return nil
	}
	t.stored = open
	return save(ctx, t.vault, boardsKey, open)
}

// sortWrites fixes an order for what the bot delivers side by side: private
// answers, DMs, boards that are over, open boards, then pings. That leaves the
// board in play, and not its copy in a DM, as the newest message with buttons.
func sortWrites(writes []write) {
	const answers, directs, closedBoards, waitingBoards, liveBoards, pings = 0, 1, 2, 3, 4, 5
	ranks := map[chat.Message]int{} // by a message's last write, so that its writes stay together
	for _, w := range writes {
		switch {
		case !w.isPost() && w.answer:
			ranks[w.At] = answers
		case !w.isPost():
			ranks[w.At] = directs
		case w.isOpenBoard() && w.Tone == chat.Live:
			ranks[w.At] = liveBoards
		case w.isOpenBoard():
			ranks[w.At] = waitingBoards
		case w.edit || len(w.buttons()) > 0:
			ranks[w.At] = closedBoards
		default:
			ranks[w.At] = pings
		}
	}
	slices.SortStableFunc(writes, func(a, b write) int {
		if ranks[a.At] == answers || ranks[a.At] != ranks[b.At] {
			return cmp.Compare(ranks[a.At], ranks[b.At])
		}
		return cmp.Or(cmp.Compare(a.Reader, b.Reader), cmp.Compare(len(a.At.ID), len(b.At.ID)), cmp.Compare(a.At.ID, b.At.ID))
	})
}

// find returns the button that a Press means, and its message. In a DM, only the DM is searched.
// A line with an answer can only mean a menu or a field.
func (t *transcript) find(user chat.UserID, line Line) (*message, chat.Button, error) {
	var visible []*message
	var buttons [][]chat.Button
	for _, m := range slices.Backward(t.messages) {
		seen := line.Direct && m.At.Channel == directChannel(user) || !line.Direct && !m.wiped && m.isFor(user)
		if seen && (line.Answer == "" || m.menus != nil) {
			visible, buttons = append(visible, m), append(buttons, m.buttons())
		}
	}
	if line.Answer != "" && visible == nil {
		return nil, chat.Button{}, errNotAlone
	}
	i, button, err := FindButton(buttons, line.Text)
	if err != nil {
		return nil, button, err
	}
	if _, isMenu := visible[i].menus[button.ID]; line.Answer != "" && !isMenu {
		return nil, button, errNotAlone
	}
	return visible[i], button, nil
}

// drop makes some messages impossible to press.
func (t *transcript) drop(places ...chat.Message) {
	t.messages = slices.DeleteFunc(t.messages, func(m *message) bool { return slices.Contains(places, m.At) })
}

// liveBoard returns the newest board in play that the user can see, or nil.
func (t *transcript) liveBoard(user chat.UserID) *message {
	for _, m := range slices.Backward(t.messages) {
		if m.isBoard() && m.Tone == chat.Live && m.isFor(user) {
			return m
		}
	}
	return nil
}
