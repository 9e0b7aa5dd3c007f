package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"handplay/adapters/discord"
	"handplay/adapters/slack"
	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/cmd/handplay/gallery"
	"handplay/cmd/internal/catalog"
)

type galleryCommand struct {
	Folder   string         `arg:"" help:"Where to write discord.json and slack.json."`
	Only     *regexp.Regexp `help:"Write only the cards whose names match." placeholder:"REGEXP"`
	Longest  bool           `help:"Give the players the longest names, in place of 17 characters."`
	Language chat.Locale    `help:"Word the cards in a language, such as pt-BR." placeholder:"TAG"`
	NoEmoji  bool           `help:"Draw Discord's cards as when our emoji could not be uploaded."`
}

// sample is a payload as it is sent, with what a client would look up to draw it. Bytes are in base64.
type sample struct {
	Platform  chat.PlatformName `json:"platform"`
	Title     string            `json:"title"`
	Body      any               `json:"body"`
	Files     map[string][]byte `json:"files,omitempty"`
	Emojis    map[string][]byte `json:"emojis,omitempty"`
	Names     map[string]string `json:"names"`
	Now       int64             `json:"now"`
	Ephemeral bool              `json:"ephemeral,omitempty"`
}

func (c galleryCommand) Run(ctx context.Context, in *invocation) error {
	if _, known := locales.Find(string(c.Language)); !known && c.Language != "" {
		return fmt.Errorf("there is no language %q: docs/languages.md lists them", c.Language)
	}
	if err := os.MkdirAll(c.Folder, 0o755); err != nil {
		return err
	}
	forDiscord, err := c.forDiscord()
	if err != nil {
		return err
	}
	if err := c.write(ctx, in, "discord", gallery.DiscordIDs("10000000000000001"), forDiscord); err != nil {
		return err
	}
	return c.write(ctx, in, "slack", gallery.SlackIDs("T0GALLERY/C0GALLERY"), forSlack)
}

func (c galleryCommand) forDiscord() (func(gallery.Exhibit) sample, error) {
	sampler, drawn := discord.NewSampler(discordIcons()), map[string][]byte{}
	if c.NoEmoji {
		sampler = discord.NewSampler(nil)
	}
	for id, icon := range sampler.Icons {
		png, err := icon.PNG()
		if err != nil {
			return nil, err
		}
		drawn[id] = png
	}
	return func(e gallery.Exhibit) sample {
		if e.Form != nil && len(e.Form.Fields) <= chat.MaxFields {
			return sample{Body: discord.FormPayload(*e.Form)}
		}
		if e.Form != nil || e.Place == gallery.OnHome {
			return sample{}
		}
		sampler := sampler
		if e.Place == gallery.InPrivate {
			sampler = sampler.Privately()
		}
		body, files := sampler.Payload(e.Card, e.Place == gallery.InDM)
		used := maps.Clone(drawn)
		maps.DeleteFunc(used, func(id string, _ []byte) bool { return !bytes.Contains(body, []byte(id)) })
		return sample{Body: body, Files: files, Emojis: used}
	}, nil
}

func forSlack(e gallery.Exhibit) sample {
	switch {
	case e.Form != nil:
		return sample{Body: slack.FormPayload(*e.Form)}
	case e.Place == gallery.OnHome:
		return sample{Body: slack.HomePayload(e.Card, e.At)}
	}
	return sample{Body: slack.Payload(e.Card, e.At)}
}

// write leaves out the exhibits to which render gives no body.
func (c galleryCommand) write(ctx context.Context, in *invocation, platform chat.PlatformName, ids gallery.IDs, render func(gallery.Exhibit) sample) error {
	cast := gallery.NewCast(ids, c.Longest)
	for i := range cast {
		cast[i].Locale = c.Language
	}
	exhibits, err := gallery.Collect(ctx, catalog.Games, ids, cast)
	if err != nil {
		return err
	}
	bare := func(id string) string { return id[strings.LastIndex(id, "/")+1:] }
	names := map[string]string{bare(string(ids.Channel)): "games"}
	for _, user := range cast {
		names[bare(string(user.ID))] = user.Name
	}
	samples := []sample{}
	for _, e := range exhibits {
		if c.Only != nil && !c.Only.MatchString(e.Name) {
			continue
		}
		if s := render(e); s.Body != nil {
			s.Platform, s.Title, s.Names, s.Now, s.Ephemeral = platform, e.Name, names, e.At.Unix(), e.Place == gallery.InPrivate
			samples = append(samples, s)
		}
	}
	encoded, err := json.Marshal(samples)
	if err != nil {
		return err
	}
	file := filepath.Join(c.Folder, string(platform)+".json")
	if err = os.WriteFile(file, encoded, 0o644); err == nil {
		_, err = fmt.Fprintf(in.stdout, "%s: %d cards\n", file, len(samples))
	}
	return err
}
