package discordtest

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// checker keeps the first rule that a body breaks.
type checker struct{ refused *refusal }

func (c *checker) require(ok bool, format string, args ...any) {
	if !ok && c.refused == nil {
		c.refused = invalidForm(format, args...)
	}
}

func (c *checker) count(what string, n, least, most int) {
	c.require(least <= n && n <= most, "%s is %d; it must be from %d to %d", what, n, least, most)
}

func (c *checker) length(what, text string, least, most int) {
	c.count("the length of "+what, utf8.RuneCountInString(text), least, most)
}

func (p *payload) check() *refusal {
	var embeds []Embed
	var components []component
	c := checker{cmp.Or(unmarshal(listJSON(p.Embeds), &embeds), unmarshal(listJSON(p.Components), &components))}
	c.length("content", p.text, 0, 2000)
	c.length("nonce", strings.Trim(string(p.Nonce), `"`), 0, 25)
	c.require(p.callback != DeferredReply || p.Flags&^flagEphemeral == 0, "a deferred reply takes no flag but ephemeral")
	c.require(p.callback == Modal || p.CustomID+p.Title == "", "only a modal has a custom_id or a title")
	c.require(p.callback != Suggestions || p.Choices != nil, "choices is required")
	c.choices(p.Choices)
	c.embeds(embeds)
	if p.Attachments != nil {
		for _, a := range *p.Attachments {
			c.length("an attachment's description", a.Description, 0, 1024)
		}
	}
	if a := p.AllowedMentions; a != nil {
		c.count("the number of allowed users or roles", max(len(a.Users), len(a.Roles)), 0, 100)
		for _, kind := range a.Parse {
			c.require(kind == "everyone" || kind == "users" && len(a.Users) == 0 || kind == "roles" && len(a.Roles) == 0,
				"allowed_mentions.parse has %q, which is unknown or also listed by id", kind)
		}
	}
	return c.refused
}

func (c *checker) choices(choices []Choice) {
	c.count("the number of choices", len(choices), 0, 25)
	for _, choice := range choices {
		c.length("a choice's name", choice.Name, 1, 100)
		c.require(present(choice.Value) != nil, "a choice needs a value")
		c.length("a choice's value", choice.Text(), 0, 100)
	}
}

func (c *checker) embeds(embeds []Embed) {
	c.count("the number of embeds", len(embeds), 0, 10)
	var all strings.Builder
	for _, e := range embeds {
		c.length("an embed's title", e.Title, 0, 256)
		c.length("an embed's description", e.Description, 0, 4096)
		c.length("an embed's footer", e.Footer.Text, 0, 2048)
		c.length("an embed's author", e.Author.Name, 0, 256)
		c.count("an embed's color", e.Color, 0, 0xFFFFFF)
		c.count("the number of fields", len(e.Fields), 0, 25)
		for _, f := range e.Fields {
			c.length("a field's name", strings.TrimSpace(f.Name), 1, 256)
			c.length("a field's value", strings.TrimSpace(f.Value), 1, 1024)
		}
		text := strings.Join(e.texts(), "")
		c.require(strings.TrimSpace(text)+e.Image.URL+e.Thumbnail.URL != "", "an embed is empty")
		all.WriteString(text)
	}
	c.length("all embeds together", all.String(), 0, 6000)
}

// oneEmoji has the shape of a keycap, a flag, or pictographs joined into one.
var oneEmoji = regexp.MustCompile(`^(?:[#*0-9]\x{FE0F}?\x{20E3}|[\x{1F1E6}-\x{1F1FF}]{2}|` +
	pictograph + `(?:\x{200D}` + pictograph + `)*)$`)

const pictograph = `[©®‼⁉™ℹ〰〽㊗㊙\x{2194}-\x{21AA}\x{231A}-\x{27BF}\x{2934}-\x{2B55}\x{1F004}-\x{1FAFF}]` +
	`[\x{FE0F}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]*`

func (c *checker) button(b Button) {
	const linkStyle = 5
	c.count("a button's style", b.Style, 1, linkStyle)
	c.length("a button's label", b.Label, 0, 80)
	c.require(strings.TrimSpace(b.Label) != "" || b.Emoji != nil, "a button needs a label or an emoji")
	c.require(b.Emoji == nil || b.Emoji.ID != 0 || oneEmoji.MatchString(b.Emoji.Name), "a button's emoji is invalid")
	if b.Style == linkStyle {
		c.length("a button's url", b.URL, 1, 512)
		scheme, _, _ := strings.Cut(b.URL, "://")
		c.require(slices.Contains([]string{"http", "https", "discord"}, scheme), "a button's url is not a link")
		c.require(b.CustomID == "", "a link button has a custom_id")
		return
	}
	c.length("a custom_id", b.CustomID, 1, 100)
	c.require(b.URL == "", "only a link button may have a url")
}

// knownKeys ends with the two that discordgo adds to every edit.
var knownKeys = strings.Fields(`content embeds components attachments allowed_mentions flags nonce
	enforce_nonce message_reference tts sticker_ids poll shared_client_theme username avatar_url thread_name
	applied_tags choices custom_id title ID Channel`)

// unknownKey finds a misspelt key, which Discord would drop without a word.
func unknownKey(r *request) string {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(r.body, &fields)
	if r.route == RouteCallback {
		data := fields["data"]
		clear(fields)
		_ = json.Unmarshal(data, &fields)
	}
	for key := range fields {
		if !slices.Contains(knownKeys, key) {
			return key
		}
	}
	return ""
}
