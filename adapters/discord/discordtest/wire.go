package discordtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"time"
)

// What the fake sends is spliced from parts that are already JSON, because encoding/json would
// scan each board again on every press.

const (
	timeLayout = "2006-01-02T15:04:05.000000-07:00"
	longAgo    = `"2020-01-01T00:00:00.000000+00:00"`
)

// encode is for the fake's own values, which always encode.
func encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func textOrNull(text string) []byte {
	if text == "" {
		return []byte("null")
	}
	return encode(text)
}

func timeOrNull(t time.Time) []byte {
	if t.IsZero() {
		return []byte("null")
	}
	return encode(t.UTC().Format(timeLayout))
}

func joinJSON(items [][]byte) []byte { return bytes.Join(items, []byte(",")) }

func listJSON(raw json.RawMessage) []byte {
	if raw == nil {
		return []byte("[]")
	}
	return raw
}

func userJSON(u *User) []byte {
	bot := ""
	if u.Bot {
		bot = `,"bot":true`
	}
	return fmt.Appendf(nil, `{"id":"%d","username":%s,"global_name":%s,"discriminator":"0","avatar":null%s}`,
		u.ID, encode(u.Username), textOrNull(u.GlobalName), bot)
}

// memberFields are the fields that full and partial members share.
func (g *Guild) memberFields(u *User) []byte {
	return fmt.Appendf(nil, `"nick":%s,"roles":%s,"flags":0,"joined_at":%s`, textOrNull(g.members[u].Nick), g.heldJSON(u), longAgo)
}

func (g *Guild) unavailableJSON() []byte {
	return fmt.Appendf(nil, `{"id":"%d","unavailable":true}`, g.ID)
}

func (g *Guild) wire() []byte {
	var channels, threads [][]byte
	for _, c := range g.channels {
		switch {
		case c.gone() || c.thread.Archived || c.thread.Private:
		case c.Parent != nil:
			threads = append(threads, c.wire())
		default:
			// As on Discord, these have no guild_id. SetBotPermissions shows as an overwrite for the bot.
			channels = append(channels, fmt.Appendf(nil, `{"id":"%d","type":%d,"name":%s,"position":0,"parent_id":null,`+
				`"permission_overwrites":[{"id":"%d","type":1,"allow":"%d","deny":"%d"}]}`,
				c.ID, c.kind(), encode(c.Name), g.server.bot.ID, c.permissions&^DefaultPermissions, DefaultPermissions&^c.permissions))
		}
	}
	bot, system := g.server.bot, ""
	if g.system != nil {
		system = g.system.ID.String()
	}
	locale, features := g.language()
	return fmt.Appendf(nil, `{"id":"%d","name":%s,"icon":null,"owner_id":"%d","unavailable":false,"large":false,`+
		`"joined_at":%s,"member_count":%d,"preferred_locale":%q,"features":[%s],"system_channel_id":%s,"emojis":[],"stickers":[],`+
		`"roles":[%s],"members":[{"user":%s,%s}],"channels":[%s],"threads":[%s],"presences":[],"voice_states":[]}`,
		g.ID, encode(g.Name), g.owner, longAgo, len(g.server.users), locale, features, textOrNull(system), g.rolesJSON(),
		bot.wire, g.memberFields(bot), joinJSON(channels), joinJSON(threads))
}

// language is the guild's locale, and the feature that lets it choose one.
func (g *Guild) language() (locale, features string) {
	if g.Locale == "" {
		return "en-US", ""
	}
	return g.Locale, `"COMMUNITY"`
}

// kind is the type of a guild's channel.
func (c *Channel) kind() int {
	const text, voice, publicThread, privateThread = 0, 2, 11, 12
	switch {
	case c.voice:
		return voice
	case c.Parent == nil:
		return text
	case c.thread.Private:
		return privateThread
	}
	return publicThread
}

func (c *Channel) wire() []byte {
	switch {
	case len(c.People) > 2:
		return fmt.Appendf(nil, `{"id":"%d","type":3}`, c.ID)
	case c.People != nil:
		return fmt.Appendf(nil, `{"id":"%d","type":1}`, c.ID)
	case c.Guild == nil:
		return fmt.Appendf(nil, `{"id":"%d","type":1,"recipients":[%s]}`, c.ID, c.Recipient.wire)
	case c.Parent == nil:
		return fmt.Appendf(nil, `{"id":"%d","type":%d,"guild_id":"%d","name":%s,"position":0,"parent_id":null}`,
			c.ID, c.kind(), c.Guild.ID, encode(c.Name))
	}
	return fmt.Appendf(nil, `{"id":"%d","type":%d,"guild_id":"%d","name":%s,"parent_id":"%d","thread_metadata":`+
		`{"archived":%t,"locked":%t,"auto_archive_duration":1440,"archive_timestamp":%s}}`,
		c.ID, c.kind(), c.Guild.ID, encode(c.Name), c.Parent.ID, c.thread.Archived, c.thread.Locked, longAgo)
}

// guildField is the guild_id that gateway events carry outside DMs, with its comma.
func (c *Channel) guildField() string {
	if c.Guild == nil {
		return ""
	}
	return `"guild_id":"` + c.Guild.ID.String() + `",`
}

// wire is the message object; extra is further fields, each with its comma.
func (m Message) wire(extra string) []byte {
	var mentions, attachments [][]byte
	for _, u := range m.Mentions.Users {
		mentions = append(mentions, u.wire)
	}
	for _, a := range m.Attachments {
		url := fmt.Sprintf("http://%s/attachments/%d", m.Channel.server.address, a.ID)
		attachments = append(attachments, fmt.Appendf(nil,
			`{"id":"%d","filename":%s,"description":%s,"size":%d,"url":%q,"proxy_url":%[5]q}`,
			a.ID, encode(a.Filename), textOrNull(a.Description), len(a.Data), url))
	}
	if m.ReplyTo != 0 {
		extra += fmt.Sprintf(`"webhook_id":"%d","application_id":"%[1]d",`, m.Author.ID)
	}
	return fmt.Appendf(make([]byte, 0, 640+len(extra)+len(m.Content)+len(m.embeds)+len(m.components)),
		`{%s"id":"%d","type":%d,"channel_id":"%d","author":%s,"content":%s,"timestamp":%s,"edited_timestamp":%s,`+
			`"flags":%d,"tts":false,"pinned":false,"mention_everyone":%t,"mentions":[%s],"mention_roles":[],`+
			`"attachments":[%s],"embeds":%s,"components":%s}`,
		extra, m.ID, m.kind, m.Channel.ID, m.Author.wire, encode(m.Content), timeOrNull(m.ID.Time()), timeOrNull(m.Edited),
		m.flags, m.Mentions.Everyone, joinJSON(mentions), joinJSON(attachments), listJSON(m.embeds), listJSON(m.components))
}

// wire is the INTERACTION_CREATE payload.
func (i *Interaction) wire(data []byte) []byte {
	c, u := i.Channel, i.User
	var pressed []byte
	if i.pressed != nil {
		pressed = i.pressed.wire("")
	}
	out := make([]byte, 0, 1280+len(data)+len(pressed))
	out = fmt.Appendf(out, `{%s"id":"%d","application_id":"%d","type":%d,"token":"%s","version":1,"locale":%q,`+
		`"entitlements":[],"attachment_size_limit":%d,"app_permissions":"%d","channel_id":"%d","channel":%s,"data":%s,`,
		c.guildField(), i.ID, u.server.bot.ID, i.kind, i.Token(), cmp.Or(u.Locale, "en-US"), maxFileSize, c.botPermissions(), c.ID, c.wire(), data)
	out = fmt.Appendf(out, `"context":%d,"authorizing_integration_owners":%s,`, c.context(), i.owners())
	if g := c.Guild; g != nil {
		locale, features := g.language()
		out = fmt.Appendf(out, `"guild_locale":%q,"guild":{"id":"%d","locale":%q,"features":[%s]},`+
			`"member":{"user":%s,"permissions":"%d","deaf":false,"mute":false,%s}`,
			locale, g.ID, locale, features, u.wire, c.memberPermissions(u), g.memberFields(u))
	} else {
		out = fmt.Appendf(out, `"user":%s`, u.wire)
	}
	if pressed != nil {
		out = append(append(out, `,"message":`...), pressed...)
	}
	return append(out, '}')
}

// callbackJSON answers a callback that asked for with_response.
func (i *Interaction) callbackJSON() []byte {
	var about, resource []byte
	if m := cmp.Or(i.original, i.pressed); m != nil {
		about = fmt.Appendf(nil, `,"response_message_id":"%d","response_message_loading":%t,"response_message_ephemeral":%t`,
			m.ID, m.Loading(), m.Ephemeral())
		if i.answer.Type == Reply || i.answer.Type == Update || i.answer.Type == DeferredReply {
			resource = fmt.Appendf(nil, `,"message":%s`, m.wire(""))
		}
	}
	return fmt.Appendf(nil, `{"interaction":{"id":"%d","type":%d%s},"resource":{"type":%d%s}}`,
		i.ID, i.kind, about, i.answer.Type, resource)
}
