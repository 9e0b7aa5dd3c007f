package driver

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"time"

	"handplay/adapters/discord/discordtest"
	"handplay/bot/chat"
)

func (d *Discord) Since(cursor int) (shown []Message, next int) {
	for _, change := range d.Fake.Changes(cursor) {
		if cursor = change.Next; change.Message.Author == d.Fake.Bot() {
			shown = append(shown, d.read(change))
		}
	}
	return shown, cursor
}

func (d *Discord) Follow(ctx context.Context, see func(Message)) {
	_, _ = d.Fake.WaitFor(ctx, 0, func(change discordtest.Change) bool { // ends only with ctx or the fake
		if change.Message.Author == d.Fake.Bot() {
			see(d.read(change))
		}
		return false
	})
}

// discordMarkup finds what a client does not show as written.
var discordMarkup = regexp.MustCompile("(?m)\\\\\\pP|\\\\\\pS|```\n?|`[^`\n]+`|<[@#]\\d+>|<t:\\d+:\\w>|<[:/][\\w -]+:\\d+>|\\[[^]\n]*\\]\\([^)]*\\)|\\*+|__|~~|\\|\\||^-# |^#{1,3} |\u200b|\n\n")

func (d *Discord) read(change discordtest.Change) Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	sent := change.Message
	m := Message{
		ID: sent.ID.String(), Room: d.roomsByID[sent.Channel.ID.String()],
		Posted: change.Kind == discordtest.Created, Deleted: change.Kind == discordtest.Deleted, Seen: time.Now(), OnDiscord: sent,
	}
	if m.InThread = m.Room == nil; m.InThread {
		m.Room = d.roomsByID[sent.Channel.Parent.ID.String()]
	}
	m.Text = discordMarkup.ReplaceAllStringFunc(sent.Text(), func(found string) string { return d.unmark(m.Room.Server, found) })
	if sent.Ephemeral() {
		m.OnlyFor = d.peopleByID[sent.OnlyFor.ID.String()]
	}
	for _, b := range sent.Buttons() {
		if b.Emoji != nil && b.Emoji.ID != 0 {
			b.Emoji = &discordtest.Emoji{Name: artName(b.Emoji.Name)}
		}
		m.Buttons = append(m.Buttons, chat.Button{ID: chat.ButtonID(b.CustomID), Label: b.Caption(), Disabled: b.Disabled})
	}
	for _, menu := range sent.Menus() {
		m.Menus = append(m.Menus, d.readMenu(menu))
	}
	for _, file := range sent.Attachments {
		m.Files = append(m.Files, chat.File{Name: file.Filename, Data: file.Data})
		if file.Description != "" {
			m.Text += "\n" + file.Description // as a screen reader has it
		}
	}
	for _, user := range sent.Pings.Users {
		m.Pings = append(m.Pings, user.Username)
	}
	if sent.Pings.Everyone || len(sent.Pings.Roles) > 0 {
		m.Pings = append(m.Pings, "everyone")
	}
	return m
}

// artName spells one of the bot's own emoji without its fingerprint, as in ":left_3:".
func artName(emoji string) string { return ":" + emoji[:max(strings.LastIndex(emoji, "_"), 0)] + ":" }

func (d *Discord) unmark(server, found string) string {
	switch found[0] {
	case '\\', '\n':
		return found[1:]
	case '`':
		return strings.ReplaceAll(strings.Trim(found, "`\n"), "\u00a0", " ")
	case '[':
		return found[1:strings.Index(found, "]")]
	case '<':
		if name, _, _ := strings.Cut(found[2:], ":"); found[1] == '/' {
			return "/" + name
		} else if found[1] == ':' {
			return artName(name)
		}
		id := found[2 : len(found)-1]
		if p := d.peopleByID[id]; p != nil {
			return "@" + cmp.Or(d.members[[2]string{server, p.Handle}].Nick, d.personas[p.Handle].Name, p.Handle)
		} else if r := d.roomsByID[id]; r != nil {
			return "#" + r.Name
		} else if found[1] == 't' {
			return "(time)"
		}
		return found
	}
	return ""
}
