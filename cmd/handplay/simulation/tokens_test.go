package simulation

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"handplay/bot/button"
	"handplay/bot/chat"
	"handplay/store"
)

// quirks are how a platform behaves, where real ones differ.
type quirks struct {
	// dropsRepeats is set on one that answers a repeated post with the first.
	dropsRepeats bool
	// announces is set where any answer can be a lasting message, and threads where a message can have one.
	// Elsewhere only a guest's can, and it comes with neither an id nor a token.
	announces, threads bool
	// editsUnpressed is set where a private answer can be edited before it has been pressed. Elsewhere each such edit is a new message.
	editsUnpressed bool
	// tokenEdits is how many edits a token allows, and tokenLife for how long.
	tokenEdits int
	tokenLife  time.Duration
}

func (w *world) someQuirks() quirks {
	// Real tokens outlast the short matches that are played here.
	m := quirks{dropsRepeats: w.chance(0.5), threads: w.chance(0.5), tokenEdits: 4, tokenLife: oneOf(w, 5*time.Second, 40*time.Second, 15*time.Minute)}
	if m.announces = w.seed%2 == 0; m.announces {
		m.tokenEdits, m.editsUnpressed = chat.Unlimited, true
	}
	return m
}

// tokenMark is in the secret of every token.
const tokenMark = "t0ken"

// token is a way to edit one message, which an input brought to one process.
type token struct {
	secret  string
	holder  *process
	message chat.Message
	// private is the message, if it is a private one. unpressed is set if that was the input's answer, and not what it pressed.
	private        *message
	reader         *person
	unpressed      bool
	given, expires time.Time
	left           atomic.Int64
	// told is set once the bot has been told that it is spent.
	told atomic.Bool
}

// What can become of a token.
const (
	tokenEdits    = "edits through a token"
	expiredTokens = "tokens that expired"
	usedUpTokens  = "tokens that ran out"
	lostTokens    = "tokens lost in a crash"
	announced     = "boards that were announced"
)

func (d *delivery) Announce(_ context.Context, card chat.Card) (chat.Message, error) {
	everywhere := d.to.world.quirks.announces
	if !everywhere && d.in.Reach != chat.AsGuest {
		return chat.Message{}, errors.ErrUnsupported
	}
	posted, err := d.answer(&card, func(w *world) (chat.Message, error) {
		w.counts[announced]++
		return w.post(d.in.Channel, "", card)
	})
	if !everywhere && err == nil {
		posted.ID = chat.UnknownMessage
	}
	d.announced = posted
	return posted, err
}

func (d *delivery) EditToken() chat.EditToken {
	at := d.announced
	if at.ID == "" && d.pressedPrivately != nil && !d.doomed {
		return d.privateToken(d.pressedPrivately, false)
	}
	if press, _ := d.in.Action.(chat.Press); press.Message.ID != "" && at.ID == "" {
		at = press.Message
	}
	if at.ID == "" || at.ID == chat.UnknownMessage || d.doomed {
		return nil
	}
	return d.newToken(at)
}

func (d *delivery) newToken(at chat.Message) *token {
	quirks := d.to.world.quirks
	h := &token{secret: fmt.Sprint(tokenMark, d.number), holder: d.to, message: at, given: time.Now(), expires: d.arrived.Add(quirks.tokenLife)}
	h.left.Store(int64(quirks.tokenEdits))
	d.to.tokens.Add(1)
	return h
}

// Left does not know of the last moments of its life, which is a little shorter than promised.
func (h *token) Left() int {
	if time.Since(h.expires) > time.Second {
		return 0
	}
	return int(h.left.Load())
}

func (h *token) Edit(_ context.Context, card chat.Card) error {
	w := h.holder.world
	if h.told.Load() {
		w.fail(tokensDropped, "a token for %s was tried again after it was refused", h.message.ID)
	}
	name := string(h.message.ID)
	if h.reader != nil {
		name = h.reader.Name
		h.reader.writes.Add(1)
		defer h.reader.writes.Add(-1)
	}
	_, err := h.holder.send("edit by token "+name, func() (chat.Message, error) {
		switch {
		case time.Now().After(h.expires):
			w.counts[expiredTokens]++
		case h.left.Load() == 0 || w.strikes(refusedToken):
		case w.strikes(limitedToken):
			return h.message, &chat.RateLimitError{RetryAfter: w.between(100*time.Millisecond, 30*time.Second)}
		default:
			if w.counts[tokenEdits]++; w.quirks.tokenEdits != chat.Unlimited && h.left.Add(-1) == 0 {
				w.counts[usedUpTokens]++
			}
			if h.private != nil {
				return h.message, h.editPrivate(card)
			}
			return h.message, w.edit(h.message, card)
		}
		return h.message, chat.ErrTokenSpent
	})
	h.told.Store(errors.Is(err, chat.ErrTokenSpent))
	return err
}

// holdsToken searches all the text and bytes of a value for a token's secret.
func holdsToken(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.String:
		return strings.Contains(v.String(), tokenMark)
	case reflect.Pointer, reflect.Interface:
		return holdsToken(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if holdsToken(v.Field(i)) {
				return true
			}
		}
	case reflect.Map:
		return slices.ContainsFunc(v.MapKeys(), func(key reflect.Value) bool { return holdsToken(key) || holdsToken(v.MapIndex(key)) })
	case reflect.Slice:
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return strings.Contains(string(v.Bytes()), tokenMark)
		}
		for i := range v.Len() {
			if holdsToken(v.Index(i)) {
				return true
			}
		}
	default:
	}
	return false
}

// checkNoToken looks at all that is committed, which is what a backup holds, and at each file that is sent.
func (w *world) checkNoToken(where string, value any) {
	if holdsToken(reflect.ValueOf(value)) {
		w.fail(tokensSecret, "a token is in %s", where)
	}
}

// enterMessages notes the DMs that the bot has a record of.
func (w *world) enterMessages(v *version) {
	displays := []store.TrackedMessage{v.Board}
	if v.match != nil {
		for _, seat := range v.match.Seats {
			displays = append(displays, seat.DM, seat.OldDM)
		}
	}
	for _, d := range displays {
		if m := w.messages.all[chat.MessageID(d.Message)]; m != nil {
			m.recorded = true
		}
	}
}

// checkFollowed holds each DM that the bot takes for up to date to showing the match.
func (w *world) checkFollowed(v *version) {
	for _, seat := range v.match.Seats {
		m := w.messages.all[chat.MessageID(seat.DM.Message)]
		if seat.FollowsDM && !seat.DM.Behind() && m != nil && m.deleted.IsZero() && m.about != v.ID {
			w.fail(boardsCatchUp, "%s follows match %d in %s, which says %q", m.reader.Name, v.ID, m.ID, words(m.card))
		}
	}
}

// checkDMsTidy looks, once every match is over, for a DM that still asks for a move.
func (w *world) checkDMsTidy() {
	for _, m := range w.messages.order {
		if m.reader == nil || m.about == 0 || !m.deleted.IsZero() || len(buttonsOf(m.card, button.Pick)) == 0 {
			continue
		}
		v := w.ledger.histories[m.about].versions[m.version]
		switch {
		case m.form == typedDM:
			// It is worded to stay true, and a press on it brings it up to date.
		case v.Channel == store.ChannelID(m.Channel) && m.reader.dms[v.ID] != m:
			// A practice board in a DM gives way to the answer to each typed move, and is treated in the same way.
		case !m.recorded && !w.healthy:
			// The post's answer, or the commit of it, was lost.
		case slices.ContainsFunc(w.forgottenOf(v), func(player store.PlayerNo) bool { return w.personOf(player) == m.reader }):
			// Where their DM is was erased with them.
		default:
			w.fail(dmsTidied, "%s's DM %s still offers turn %d of match %d on %q", m.reader.Name, m.ID, v.match.Turn, v.ID, v.Server.ID)
		}
	}
}
