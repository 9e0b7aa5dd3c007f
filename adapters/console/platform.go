// Package console is a chat platform in a terminal or a pipe: one server with
// one channel, where everyone is an admin and the clock can be moved on.
package console

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// Config is what a console needs.
type Config struct {
	// Vault keeps the open boards and the clock's offset between runs.
	Vault chat.KeyValueStore
	// Clock is the real time, to which the console adds its offset.
	Clock func() time.Time
	// Folder is where files are saved; empty means the current one.
	Folder string
	// Games names the games in a terminal's greeting, the default one first.
	Games []string
}

// Console is a chat.Platform. Give the bot its Now, and then drive it through a Session.
type Console struct {
	chat.BasePlatform
	config  Config
	offset  atomic.Int64 // a time.Duration
	started time.Time
	// stoppedAt holds the clock still during a wait, so that nothing falls due between its steps.
	stoppedAt atomic.Pointer[time.Time]
	// wake has a value while something may be waiting to be printed.
	wake chan struct{}

	mu      sync.Mutex
	pending []write
}

// write is a post, an edit or an answer that is still to be printed.
type write struct {
	*message
	edit   bool
	answer bool // to the line in hand
	time   time.Time
}

// New restores the console's clock.
func New(ctx context.Context, config Config) (*Console, error) {
	c := &Console{config: config, wake: make(chan struct{}, 1)}
	var offset time.Duration
	if err := load(ctx, config.Vault, offsetKey, &offset); err != nil {
		return nil, err
	}
	c.offset.Store(int64(offset))
	c.started = c.Now()
	return c, nil
}

// Now is the real time plus every wait so far.
func (c *Console) Now() time.Time {
	if stopped := c.stoppedAt.Load(); stopped != nil {
		return *stopped
	}
	return c.config.Clock().Add(time.Duration(c.offset.Load()))
}

// Name implements chat.Platform.
func (c *Console) Name() chat.PlatformName { return Name }

// Capabilities implements chat.Platform.
func (c *Console) Capabilities() chat.Capabilities {
	return chat.Capabilities{FileBytes: 64 << 20, Unthrottled: true}
}

// ConnectedSince implements chat.Platform.
func (c *Console) ConnectedSince(chat.ServerID) (time.Time, bool) { return c.started, true }

// CatchUp implements chat.Liveness. A line is submitted as it is read, so none is ever on its way.
func (c *Console) CatchUp(context.Context, chat.ServerID) error { return nil }

// Post implements chat.Platform.
func (c *Console) Post(_ context.Context, channel chat.ChannelID, key string, card chat.Card) (chat.Message, error) {
	at := chat.Message{Channel: channel, ID: postPrefix + chat.MessageID(key)}
	if strings.HasPrefix(string(channel), directPrefix) {
		at.ID = directPrefix + chat.MessageID(key)
	}
	c.queue(write{message: newMessage(at, card)})
	return at, nil
}

// PostDirect implements chat.Platform.
func (c *Console) PostDirect(ctx context.Context, user chat.UserID, key string, card chat.Card) (chat.Message, error) {
	return c.Post(ctx, directChannel(user), key, card)
}

// PostUnder implements chat.Platform. Whatever is printed stands under all that came before.
func (c *Console) PostUnder(ctx context.Context, parent chat.Message, key string, card chat.Card) (chat.Message, error) {
	return c.Post(ctx, parent.Channel, key, card)
}

// Delete implements chat.Platform. What is printed stays, but can no longer be pressed.
func (c *Console) Delete(ctx context.Context, at chat.Message) error {
	return c.Edit(ctx, at, chat.Card{})
}

// Edit implements chat.Platform.
func (c *Console) Edit(_ context.Context, at chat.Message, card chat.Card) error {
	c.queue(write{message: newMessage(at, card), edit: true})
	return nil
}

func (c *Console) queue(w write) {
	w.time = c.Now()
	c.mu.Lock()
	c.pending = append(c.pending, w)
	c.mu.Unlock()
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *Console) takePending() []write {
	c.mu.Lock()
	defer c.mu.Unlock()
	taken := c.pending
	c.pending = nil
	return taken
}

// saveFile writes a download under a name that is still free, and returns that name.
func (c *Console) saveFile(file *chat.File) (string, error) {
	extension := filepath.Ext(file.Name)
	stem := strings.TrimSuffix(filepath.Base(file.Name), extension)
	for name, n := stem+extension, 2; ; name, n = fmt.Sprintf("%s-%d%s", stem, n, extension), n+1 {
		out, err := os.OpenFile(filepath.Join(c.config.Folder, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = out.Write(file.Data)
		return name, errors.Join(err, out.Close())
	}
}

// responder answers one line.
type responder struct {
	chat.BaseResponder
	console *Console
	user    chat.UserID
	channel chat.ChannelID
	pressed *message
	shown   *message  // by Private, last
	form    *openForm // that was submitted
	typed   bool      // the line is a message in the DM, whose answer lasts
	secret  bool
}

func (r *responder) Private(_ context.Context, card chat.Card) (chat.Message, error) {
	m := newMessage(chat.Message{Channel: r.channel, ID: chat.MessageID(rand.Text())}, card)
	m.Reader = r.user
	if !r.typed {
		m.surface = chat.Private
	}
	r.shown, m.secret = m, r.secret && !m.isBoard()
	r.show(write{message: m}, card.File)
	return m.At, nil
}

func (r *responder) Replace(_ context.Context, card chat.Card) error {
	if r.pressed == nil {
		return errors.ErrUnsupported
	}
	m := newMessage(r.pressed.At, card)
	m.Reader, m.surface = r.pressed.Reader, r.pressed.surface
	m.secret = r.secret && !m.isBoard()
	r.show(write{message: m, edit: true}, card.File)
	return nil
}

func (r *responder) Ask(_ context.Context, form chat.Form) error {
	if r.pressed == nil {
		return errors.ErrUnsupported
	}
	r.showAs(formID, (&openForm{NewFilling(form), r.pressed}).layOut("", ""))
	return nil
}

func (r *responder) Correct(_ context.Context, field, reason string) error {
	if r.form == nil {
		return errors.ErrUnsupported
	}
	r.showAs(formID, r.form.layOut(field, reason))
	return nil
}

// at is the place of the user's open menu or form.
func (r *responder) at(id string) chat.Message {
	return chat.Message{Channel: r.channel, ID: chat.MessageID(id + ":" + string(r.user))}
}

func (r *responder) showAs(id string, m *message) {
	m.At, m.Reader, m.surface = r.at(id), r.user, chat.Private
	r.show(write{message: m}, nil)
}

// Remove implements chat.Responder. What is printed stays, so a note takes the message's place.
func (r *responder) Remove(ctx context.Context) error {
	if r.pressed == nil {
		return errors.ErrUnsupported
	}
	return r.Replace(ctx, chat.Card{Footer: chat.TextID("platform.deleted").In(r.pressed.Locale)})
}

func (r *responder) show(w write, file *chat.File) {
	if file != nil {
		name, err := r.console.saveFile(file)
		note := words.Say(w.Locale, "platform.saved", chat.Args{"File": name})
		if err != nil {
			note = words.Say(w.Locale, "platform.not_saved", chat.Args{"Reason": err.Error()})
		}
		w.Rows = append(w.Rows, textRow(note, ""))
	}
	w.answer = true
	r.console.queue(w)
}

func (r *responder) IsAdmin(context.Context) (bool, error) { return true, nil }
