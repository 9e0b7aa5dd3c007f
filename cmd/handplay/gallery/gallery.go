// Package gallery collects one of every kind of card, by playing the real bot
// on a temporary store. The play is seeded, so each run shows the same positions.
package gallery

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"handplay/bot"
	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
	"handplay/store/bolt"
)

// Place is where a card stands.
type Place int

// The places.
const (
	InChannel Place = iota
	InDM
	InPrivate // an answer that only its reader sees
	OnHome
)

// Exhibit is a card, or a form, as the bot showed it.
type Exhibit struct {
	Name  string
	Place Place
	At    time.Time
	Card  chat.Card
	Form  *chat.Form
}

// IDs makes up ids in one platform's form.
type IDs struct {
	Server   chat.ServerID
	Channel  chat.ChannelID
	User     func(n int) chat.UserID
	Message  func(n int) chat.MessageID
	showsPNG bool
}

// DiscordIDs are older than Discord, and so belong to nobody.
func DiscordIDs(channel chat.ChannelID) IDs {
	id := func(n int) string { return strconv.FormatInt(10_000_000_000_000_000+int64(n), 10) }
	return IDs{
		Server: chat.ServerID(id(0)), Channel: channel, showsPNG: true,
		User:    func(n int) chat.UserID { return chat.UserID(id(100 + n)) },
		Message: func(n int) chat.MessageID { return chat.MessageID(id(1000 + n)) },
	}
}

// SlackIDs are in the workspace of a channel, whose id is as the adapter spells it.
func SlackIDs(channel chat.ChannelID) IDs {
	team, _, _ := strings.Cut(string(channel), "/")
	return IDs{
		Server: chat.ServerID(team), Channel: channel,
		User:    func(n int) chat.UserID { return chat.UserID(fmt.Sprintf("%s/U0GALLERY%02d", team, n)) },
		Message: func(n int) chat.MessageID { return chat.MessageID(fmt.Sprintf("%d.%06d", opening.Unix(), n)) },
	}
}

// Cast is the people who play: as many as the largest tournament takes.
type Cast []chat.User

// NewCast gives each a name of 17 characters, or else the longest that a name can be, in signs that need escaping.
func NewCast(ids IDs, longest bool) Cast {
	given := strings.Fields("Adelaide Benedict Caroline Dominick Eleonora Fernando Giovanna Harrison")
	family := strings.Fields("Thompson Oyelaran Martinez Nakamura Lindgren Whitaker Kowalski Petrakis")
	cast := make(Cast, len(given)*len(family))
	for n := range cast {
		name := given[n%len(given)] + " " + family[(n+n/len(given))%len(family)]
		if longest {
			name = (name + strings.Repeat("_*&<", prose.LongestName))[:prose.LongestName]
		}
		cast[n] = chat.User{ID: ids.User(n), Name: name}
	}
	return cast
}

var opening = time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)

// Collect plays every scene.
func Collect(ctx context.Context, catalog games.Catalog, ids IDs, cast Cast) ([]Exhibit, error) {
	folder, err := os.MkdirTemp("", "handplay-gallery-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	records, err := bolt.OpenScratch(filepath.Join(folder, "store.db"))
	if err != nil {
		return nil, err
	}
	defer records.Close()

	s := &stage{recorder: &recorder{ids: ids, now: opening}, ctx: ctx, records: records, games: catalog, cast: cast, dice: rand.New(rand.NewPCG(1, 2))}
	s.bot, err = bot.New(bot.Config{
		Store: records, Games: catalog, Platforms: []chat.Platform{s.recorder}, Now: s.Now, Random: &sharedDice{Source: rand.NewPCG(3, 4)},
		PrivacyURL: "https://example.org/privacy", SupportURL: "https://example.org/support",
	})
	if err != nil {
		return nil, err
	}
	for _, scene := range scenes {
		if scene(s); s.err != nil {
			break
		}
	}
	return s.exhibits, errors.Join(s.err, s.bot.Drain(ctx))
}

type sharedDice struct {
	mu sync.Mutex
	rand.Source
}

func (d *sharedDice) Uint64() uint64 {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.Source.Uint64()
}
