package discordtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	gojson "github.com/goccy/go-json"
)

const (
	flagEphemeral    = 1 << 6
	flagLoading      = 1 << 7
	flagSilent       = 1 << 12
	flagComponentsV2 = 1 << 15
)

// Message is a message as it was at one moment. Treat its slices as read-only.
type Message struct {
	ID      ID
	Channel *Channel
	Author  *User
	// OnlyFor is the audience of an ephemeral message or a DM; nil means the whole channel.
	OnlyFor *User
	// ReplyTo is the interaction that the message answers or follows up, if any.
	ReplyTo     ID
	Content     string
	Attachments []Attachment
	// Pings is who was notified when the message was posted. Edits notify nobody.
	Pings Mentions
	// Mentions is who the present content highlights.
	Mentions Mentions
	Edited   time.Time
	Deleted  bool
	// Dismissed is set on an ephemeral message that its reader no longer sees.
	Dismissed bool
	// Notification is what phones showed when the message was posted, or nil if it notified nobody.
	Notification *Notification

	kind       int
	flags      int
	embeds     json.RawMessage
	components json.RawMessage
	post       *post
	// installer is whose own installation the message came by, and its presses will.
	installer *User
}

// Notification is a phone's notice of a ping or a DM.
type Notification struct {
	// Text is the message's content, so it is empty for a message of version 2 components.
	Text string
}

// Mentions is what is left of a message's mentions after allowed_mentions and permissions.
type Mentions struct {
	Users    []*User
	Roles    []ID
	Everyone bool // @everyone or @here
}

// Attachment is an uploaded file.
type Attachment struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
	Data        []byte `json:"-"`
}

// Embed is a rich embed.
type Embed struct {
	Title       string
	Description string
	URL         string
	Color       int
	Author      struct{ Name string }
	Footer      struct{ Text string }
	Image       struct{ URL string }
	Thumbnail   struct{ URL string }
	Fields      []Field
}

// Field is a field of an embed.
type Field struct {
	Name   string
	Value  string
	Inline bool
}

// Button is a button.
type Button struct {
	Label    string `json:"label"`
	CustomID string `json:"custom_id"`
	URL      string `json:"url"`
	Style    int    `json:"style"`
	Disabled bool   `json:"disabled"`
	Emoji    *Emoji `json:"emoji"`
}

// Emoji is a Unicode emoji in Name, or a custom one with an ID.
type Emoji struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

// Caption is what the button shows: its emoji, if any, and its label.
func (b Button) Caption() string {
	if b.Emoji == nil {
		return b.Label
	}
	return strings.TrimSpace(b.Emoji.Name + " " + b.Label)
}

// decodeList gives what it can: outside load runs, the list was checked when it arrived.
func decodeList[T any](raw json.RawMessage) (list []T) {
	_ = gojson.Unmarshal(listJSON(raw), &list)
	return list
}

// Ephemeral reports whether the message is marked "Only you can see this".
func (m Message) Ephemeral() bool { return m.flags&flagEphemeral != 0 }

// Loading reports whether the message is still the "thinking" placeholder of a deferred reply.
func (m Message) Loading() bool { return m.flags&flagLoading != 0 }

// Embeds decodes the embeds.
func (m Message) Embeds() []Embed { return decodeList[Embed](m.embeds) }

// Version2 reports whether the message is made of components alone.
func (m Message) Version2() bool { return m.flags&flagComponentsV2 != 0 }

// Payload is the body that would post the message as it stands.
func (m Message) Payload() json.RawMessage {
	return fmt.Appendf(nil, `{"flags":%d,"content":%s,"embeds":%s,"components":%s}`, m.flags, encode(m.Content), listJSON(m.embeds), listJSON(m.components))
}

// Rows decodes the buttons, row by row. One that stands beside a text is a row of its own.
func (m Message) Rows() [][]Button {
	var rows [][]Button
	walk(decodeList[component](m.components), func(c *component) {
		switch c.Type {
		case componentRow, componentSection:
			rows = append(rows, nil)
		case componentButton:
			rows[len(rows)-1] = append(rows[len(rows)-1], c.Button)
		}
	})
	return slices.DeleteFunc(rows, func(row []Button) bool { return row == nil }) // those of menus
}

// Buttons decodes the buttons, in reading order.
func (m Message) Buttons() []Button { return slices.Concat(m.Rows()...) }

// Button finds the button with that label or caption.
func (m Message) Button(label string) (Button, bool) {
	for _, b := range m.Buttons() {
		if b.Label == label || b.Caption() == label {
			return b, true
		}
	}
	return Button{}, false
}

// Text is the content and the words of the text displays and embeds, a line for each part, with markup as sent.
func (m Message) Text() string {
	parts := []string{m.Content, displayed(decodeList[component](m.components))}
	for _, e := range m.Embeds() {
		parts = append(parts, e.texts()...)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

func (e Embed) texts() []string {
	parts := []string{e.Author.Name, e.Title, e.Description}
	for _, f := range e.Fields {
		parts = append(parts, f.Name, f.Value)
	}
	return append(parts, e.Footer.Text)
}
