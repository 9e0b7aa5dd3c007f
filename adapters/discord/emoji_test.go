package discord

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

// blankIcon is its own fingerprint.
type blankIcon string

func (i blankIcon) Fingerprint() string { return string(i) }

func (blankIcon) PNG() ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 128, 128)))
	return file.Bytes(), err
}

func withArt(_ *world, c *Config) {
	c.Icons = map[string]Icon{"rock": blankIcon("aaaa"), "paper": blankIcon("bbbb")}
}

func rockCard(rocks int) chat.Card {
	rock := chat.Icon{Name: "rock", Emoji: "✊"}
	card := chat.Card{Sections: []chat.Section{{Lines: slices.Repeat([]chat.Line{{rock}}, rocks)}}}
	card.Sections[0].Buttons = [][]chat.Button{{{ID: "a", Icon: rock, Label: "Rock"}}}
	return card
}

func (w *world) awaitEmoji(names ...string) {
	w.t.Helper()
	w.until("synced", func() bool {
		return len(*w.emoji.Load()) > 0 && slices.EqualFunc(w.fake.Emoji(), names, func(e discordtest.ApplicationEmoji, name string) bool { return e.Name == name })
	})
}

func TestArtIsSyncedWhilePlayGoesOn(t *testing.T) {
	w := newWorld(t, noLimits, withArt)
	for _, name := range []string{"party", "rock_hp0000", "paper_hpbbbb"} {
		w.fake.AddEmoji(name)
	}
	upload := w.fake.Inject(discordtest.Fault{Effect: discordtest.Hold, Route: discordtest.RouteCreateEmoji})
	w.connect()
	w.ok(upload.Wait(w.ctx, 1))
	_, shown := w.post(w.games, rockCard(1))
	equal(t, []string{shown.Text(), shown.Buttons()[0].Caption()}, []string{"✊", "✊ Rock"})

	upload.Release()
	w.awaitEmoji("party", "paper_hpbbbb", "rock_hpaaaa")
	rock := last(w.fake.Emoji()).Emoji
	_, shown = w.post(w.games, rockCard(1))
	equal(t, shown.Text(), "<:rock_hpaaaa:"+rock.ID.String()+">")
	equal(t, *shown.Buttons()[0].Emoji, rock)
	equal(t, w.fake.Stats().Calls[discordtest.RouteCreateEmoji], 1)
	equal(t, len(w.Check(w.ctx)), 0)

	_, shown = w.post(w.games, rockCard(200)) // too many to spell by id
	equal(t, strings.Count(shown.Text(), "✊"), 200)
}

type memoryVault struct{ notes sync.Map }

func (v *memoryVault) Get(_ context.Context, key string) ([]byte, error) {
	stored, _ := v.notes.Load(key)
	note, _ := stored.([]byte)
	return note, nil
}

func (v *memoryVault) Put(_ context.Context, key string, value []byte) error {
	v.notes.Store(key, value)
	return nil
}

func TestAFailedSyncIsLoggedAndShowsInDoctorUntilOneWorks(t *testing.T) {
	w := newWorld(t, noLimits, withArt, func(_ *world, c *Config) { c.Vault = &memoryVault{} })
	w.emojiSyncPause = time.Millisecond
	full := w.fake.Inject(discordtest.Fault{Effect: discordtest.Refuse, Route: discordtest.RouteCreateEmoji, Status: 400, Code: 30008, Times: math.MaxInt})
	w.connect()
	w.ok(full.Wait(w.ctx, 2))
	equal(t, w.logged("could not sync") > 0, true)
	_, shown := w.post(w.games, rockCard(1))
	equal(t, shown.Text(), "✊")
	w.wantError(errors.Join(w.Check(w.ctx)...), "code 30008")
	full.Release()
	w.until("mended", func() bool { return len(w.Check(w.ctx)) == 0 })
}

func TestDeletedEmojiCostNoCardAndAreUploadedAgain(t *testing.T) {
	w := newWorld(t, noLimits, withArt)
	w.emojiSyncPause = time.Millisecond
	w.connect()
	w.awaitEmoji("paper_hpbbbb", "rock_hpaaaa")
	w.fake.ClearEmoji()
	_, shown := w.post(w.games, rockCard(1))
	equal(t, []string{outline(shown), shown.Text(), shown.Buttons()[0].Label}, []string{"text row", "✊", "✊ Rock"})
	w.awaitEmoji("paper_hpbbbb", "rock_hpaaaa")
}
