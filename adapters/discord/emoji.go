package discord

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"runtime/debug"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/timing"
	"handplay/bot/chat"
)

// longestEmojiWait is how long a call about emoji waits for its turn, which comes after all play.
const longestEmojiWait = 10 * time.Minute

const emojiFailureKey = "discord/emoji/failure"

// Icon is one of the bot's own pictures.
type Icon interface {
	// PNG draws it at 128 by 128 pixels.
	PNG() ([]byte, error)
	// Fingerprint is at least four hex digits that change when the drawing does.
	Fingerprint() string
}

func iconNames(icons map[string]Icon) []string { return slices.Sorted(maps.Keys(icons)) }

// emojiNameOf holds the fingerprint, since an emoji's image cannot be changed. It is short, as it counts towards a message's length.
func emojiNameOf(name string, icon Icon) string { return name + "_hp" + icon.Fingerprint()[:4] }

// emoji is a Unicode emoji in Name, or one of the application's.
type emoji = discordgo.ComponentEmoji

var (
	// ourEmoji tells the bot's names from those of any emoji that the host has added.
	ourEmoji = regexp.MustCompile(`_hp[0-9a-f]{4}$`)
	// oneEmoji is narrow, since Discord refuses a whole message for a button's emoji that it does not know.
	oneEmoji = regexp.MustCompile(`^(?:[\x{1F300}-\x{1FAFF}✊✋✅❌❓⭐⚡⏳]\x{FE0F}?|[\x{2190}-\x{2BFF}]\x{FE0F})$`)
)

func isOneEmoji(words string) bool { return words != "" && oneEmoji.MatchString(words) }

func emojiURL(app application) string { return discordgo.EndpointApplication(app.ID) + "/emojis" }

// keepEmojiSynced syncs the emoji now, and again after a failure or when Discord refuses one, until ctx ends.
func (a *Adapter) keepEmojiSynced(ctx context.Context, app application) {
	for len(a.config.Icons) > 0 {
		err := a.syncEmoji(ctx, app)
		if ctx.Err() == nil {
			a.noteSync(ctx, err)
		}
		if timing.Sleep(ctx, a.emojiSyncPause) != nil {
			return
		}
		if err == nil {
			select {
			case <-a.emojiRefused:
			case <-ctx.Done():
				return
			}
		}
	}
}

// noteSync stores a failure for doctor, which is another process, or clears it.
func (a *Adapter) noteSync(ctx context.Context, failure error) {
	var note []byte
	if failure != nil {
		a.config.Log.Warn("could not sync the application's emoji, so cards may show stock emoji", "error", failure)
		note = []byte(failure.Error())
	}
	if a.config.Vault == nil {
		return
	}
	before, err := a.config.Vault.Get(ctx, emojiFailureKey)
	if err == nil && !bytes.Equal(before, note) {
		err = a.config.Vault.Put(ctx, emojiFailureKey, note)
	}
	if err != nil && ctx.Err() == nil {
		a.config.Log.Warn("could not note the state of the emoji for doctor", "error", err)
	}
}

// syncEmoji uploads what is missing and then deletes what is stale. Cards get the emoji all at once, so that a board does not mix two styles.
func (a *Adapter) syncEmoji(ctx context.Context, app application) error {
	unused, err := a.listEmoji(ctx, app)
	if err != nil {
		return err
	}
	byIcon := map[string]*emoji{}
	for _, icon := range iconNames(a.config.Icons) {
		name := emojiNameOf(icon, a.config.Icons[icon])
		if byIcon[icon] = unused[name]; byIcon[icon] == nil {
			if byIcon[icon], err = a.uploadEmoji(ctx, app, name, a.config.Icons[icon]); err != nil {
				return fmt.Errorf("%s: %w", icon, err)
			}
		}
		delete(unused, name)
	}
	a.emoji.Store(&byIcon)
	debug.FreeOSMemory() // or an idle bot would keep the megabytes that drawing and registering took
	for _, stale := range unused {
		_, failed := waitOutRateLimits(ctx, func() ([]byte, error) {
			return a.rest.Send(ctx, emojiCall("delete an emoji"), http.MethodDelete, emojiURL(app)+"/"+stale.ID, nil)
		})
		if rest.AsAPIError(failed).Status != http.StatusNotFound { // another process was first
			err = errors.Join(err, failed)
		}
	}
	return err
}

func emojiCall(route rest.Route) rest.Call {
	return rest.Call{Route: route, Key: string(route), Urgency: chat.NobodyWaits}
}

// waitOutRateLimits waits out rate limits, and nothing else.
func waitOutRateLimits[T any](ctx context.Context, attempt func() (T, error)) (value T, err error) {
	for giveUp := time.Now().Add(longestEmojiWait); ; {
		value, err = attempt()
		limit, wait := errors.AsType[*chat.RateLimitError](err)
		if !wait || time.Until(giveUp) < limit.RetryAfter || timing.Sleep(ctx, limit.RetryAfter) != nil {
			return value, err
		}
	}
}

// listEmoji returns the bot's own, by name.
func (a *Adapter) listEmoji(ctx context.Context, app application) (map[string]*emoji, error) {
	type list struct {
		Items []emoji `json:"items"`
	}
	all, err := waitOutRateLimits(ctx, func() (list, error) {
		return rest.Fetch[list](ctx, a.rest, emojiCall("list the emoji"), http.MethodGet, emojiURL(app), nil)
	})
	ours := map[string]*emoji{}
	for _, e := range all.Items {
		if ourEmoji.MatchString(e.Name) {
			ours[e.Name] = &e
		}
	}
	return ours, err
}

func (a *Adapter) uploadEmoji(ctx context.Context, app application, name string, icon Icon) (*emoji, error) {
	png, err := icon.PNG()
	if err != nil {
		return nil, err
	}
	upload := discordgo.EmojiParams{Name: name, Image: "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)}
	made, err := waitOutRateLimits(ctx, func() (emoji, error) {
		return rest.Fetch[emoji](ctx, a.rest, emojiCall("upload an emoji"), http.MethodPost, emojiURL(app), upload)
	})
	if rest.AsAPIError(err).Code == codeInvalidForm { // the name is taken if another process was first
		if listed, _ := a.listEmoji(ctx, app); listed[name] != nil {
			return listed[name], nil
		}
	}
	return &made, err
}

// checkEmoji reports a failure of the running bot's last sync. It also finds the emoji, for the cards that doctor posts.
func (a *Adapter) checkEmoji(ctx context.Context, app application) error {
	if len(a.config.Icons) == 0 {
		return nil
	}
	listed, err := a.listEmoji(ctx, app)
	if err != nil {
		return fmt.Errorf("cards show stock emoji, as the application's own cannot be listed: %w", err)
	}
	byIcon := map[string]*emoji{}
	for name, icon := range a.config.Icons {
		byIcon[name] = listed[emojiNameOf(name, icon)]
	}
	a.emoji.Store(&byIcon)
	if a.config.Vault == nil {
		return nil
	}
	failure, err := a.config.Vault.Get(ctx, emojiFailureKey)
	if failure != nil {
		return fmt.Errorf("the bot's emoji could not be synced, so cards may show stock emoji (%s): the bot keeps trying while it runs", failure)
	}
	return err
}
