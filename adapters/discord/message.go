package discord

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

// Discord's limits on a message.
const (
	maxComponents = 40   // nested ones too
	maxText       = 4000 // of all its components together
	maxRowButtons = 5
	maxLabel      = 80
	maxAlt        = 1024

	// These two bound a message without flagComponentsV2.
	maxContent = 2000
	maxRows    = 5
)

// flagComponentsV2 makes a message of components alone. It can never be taken off.
const flagComponentsV2 discordgo.MessageFlags = 1 << 15

// message is a card as Discord takes it. An edit keeps any part that is left
// out, and missing allowed_mentions allows them all.
type message struct {
	Content         json.RawMessage                  `json:"content,omitempty"`
	Embeds          json.RawMessage                  `json:"embeds,omitempty"`
	Components      []component                      `json:"components"`
	Attachments     []attachment                     `json:"attachments"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags           `json:"flags,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`

	uploads [][]byte // one for each attachment
}

type componentType int

const (
	rowType         componentType = 1
	buttonType      componentType = 2
	stringMenuType  componentType = 3
	textInputType   componentType = 4
	userMenuType    componentType = 5
	channelMenuType componentType = 8
	sectionType     componentType = 9
	textType        componentType = 10
	galleryType     componentType = 12
	fileType        componentType = 13
	separatorType   componentType = 14
	containerType   componentType = 17
	labelType       componentType = 18
)

// component is any of the types, each of which has a few of these fields.
type component struct {
	Type       componentType `json:"type"`
	Content    string        `json:"content,omitempty"`
	Accent     int           `json:"accent_color,omitempty"`
	Components []component   `json:"components,omitempty"`
	Accessory  *component    `json:"accessory,omitempty"`
	Items      []galleryItem `json:"items,omitempty"`
	File       *media        `json:"file,omitempty"`

	Style    discordgo.ButtonStyle `json:"style,omitempty"`
	Emoji    *emoji                `json:"emoji,omitempty"`
	Label    string                `json:"label,omitempty"`
	CustomID chat.ButtonID         `json:"custom_id,omitempty"`
	Disabled bool                  `json:"disabled,omitempty"`

	*inputFields
}

type galleryItem struct {
	Media       *media `json:"media"`
	Description string `json:"description,omitempty"`
}

type media struct {
	URL string `json:"url"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// measure returns what the components take of maxComponents and of maxText.
func measure(list []component) (count, length int) {
	for i := range list {
		c := &list[i]
		inner, words := measure(c.Components)
		count, length = count+1+inner, length+words+text.Length(c.Content)
		if c.Accessory != nil {
			count++
		}
	}
	return count, length
}

// attach returns how a component names the upload.
func (m *message) attach(name, alt string, data []byte) *media {
	m.Attachments = append(m.Attachments, attachment{strconv.Itoa(len(m.uploads)), name, alt})
	m.uploads = append(m.uploads, data)
	return &media{"attachment://" + name}
}

func (m *message) files() []*discordgo.File {
	if m == nil {
		return nil
	}
	var files []*discordgo.File
	for i, data := range m.uploads {
		files = append(files, &discordgo.File{
			Name: m.Attachments[i].Filename, ContentType: http.DetectContentType(data), Reader: bytes.NewReader(data),
		})
	}
	return files
}
