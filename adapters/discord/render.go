package discord

import (
	"bytes"
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/discord/rest"
	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

// Discord's limits on a message.
const (
	maxContent     = 2000
	maxTitle       = 256
	maxDescription = 4096
	maxEmbeds      = 6000 // all their text together
	maxRows        = 5
	maxRowButtons  = 5
	maxLabel       = 80
	maxAlt         = 1024
)

const (
	// These two are below Discord's limits, to leave room for the body.
	maxFooter      = 512
	maxPictureText = 1800
	// maxPings is as many mentions as fit in the content.
	maxPings    = 80
	pictureName = "picture.png"
)

var (
	toneColors = map[chat.Tone]int{chat.Neutral: 0x99AAB5, chat.Waiting: 0xF0B232, chat.Live: 0x5865F2, chat.Done: 0x23A55A}

	buttonStyles = map[chat.Style]discordgo.ButtonStyle{
		chat.Ordinary: discordgo.SecondaryButton,
		chat.Primary:  discordgo.PrimaryButton,
		chat.Danger:   discordgo.DangerButton,
	}
)

// message is a card as Discord takes it. No part is ever left out or null:
// an edit would keep the old one, and missing allowed_mentions allows them all.
type message struct {
	Content         string                 `json:"content"`
	Embeds          []embed                `json:"embeds"`
	Components      []row                  `json:"components"`
	Attachments     []attachment           `json:"attachments"`
	AllowedMentions allowedMentions        `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`

	uploads [][]byte // one for each attachment
}

type embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color"`
	Footer      struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Image struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

type row struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []button                `json:"components"`
}

type button struct {
	Type     discordgo.ComponentType `json:"type"`
	Style    discordgo.ButtonStyle   `json:"style"`
	Label    string                  `json:"label"`
	CustomID chat.ButtonID           `json:"custom_id"`
	Disabled bool                    `json:"disabled,omitempty"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type allowedMentions struct {
	Parse [0]string     `json:"parse"`
	Users []chat.UserID `json:"users,omitempty"`
}

// venue is what rendering needs to know of the place where a card will stand.
type venue struct {
	direct  bool
	noFiles bool
}

// render makes a message that pings nobody.
func render(card chat.Card, in venue) *message {
	m := &message{Embeds: []embed{}, Components: rows(card), Attachments: []attachment{}}
	card.Title, card.Footer = label(card.Title), label(card.Footer)
	var pinged []chat.UserID
	if card.Title == "" && !in.direct {
		pinged = card.Notify
	}
	lines := bodyLines(card, pinged, maxDescription-len("\n\n"+ellipsis))
	pictured := card.Picture != nil && !in.noFiles && m.attachPicture(card.Picture)
	if card.Picture != nil && !pictured {
		lines = append(lines, pictureText(card.Picture))
	}
	if card.File != nil {
		m.attach(card.File.Name, "", card.File.Data)
	}
	if card.Title == "" && !pictured {
		content := strings.Join(lines, "\n")
		if card.Footer != "" {
			content += "\n-# " + escape(card.Footer)
		}
		if content = strings.TrimSpace(content); text.Length(content) <= maxContent {
			m.Content = cmp.Or(content, invisible)
			return m
		}
	}
	m.Embeds = embeds(card, lines)
	if pictured {
		m.Embeds[len(m.Embeds)-1].Image.URL = "attachment://" + pictureName
	}
	return m
}

// renderPlain is for a card that Discord has rejected: its words as far as they fit, its buttons and its file.
func renderPlain(card chat.Card, in venue) *message {
	m := &message{Embeds: []embed{}, Components: rows(card), Attachments: []attachment{}}
	var pinged []chat.UserID
	if !in.direct {
		pinged = card.Notify
	}
	const room = maxContent - len("\n"+ellipsis)
	lines := slices.Concat([]string{fit(escape, label(card.Title), maxTitle)}, bodyLines(card, pinged, room-maxTitle-len("\n\n")))
	if card.Picture != nil {
		lines = append(lines, pictureText(card.Picture))
	}
	if card.Footer != "" {
		lines = append(lines, fit(escape, card.Footer, maxFooter))
	}
	content, lost := takeLines(lines, room)
	if len(lost) > 0 {
		content += "\n" + ellipsis
	}
	m.Content = cmp.Or(content, invisible)
	if card.File != nil {
		m.attach(card.File.Name, "", card.File.Data)
	}
	return m
}

// label trims text as Discord does before it refuses an empty part.
func label(words string) string { return strings.TrimSpace(oneLine(words)) }

// bodyLines spells the sections, with an empty line between two.
func bodyLines(card chat.Card, pinged []chat.UserID, lineRoom int) []string {
	var lines []string
	for _, section := range card.Sections {
		if len(lines) > 0 && len(section.Lines) > 0 {
			lines = append(lines, "")
		}
		for _, line := range section.Lines {
			lines = append(lines, spellLine(line, pinged, lineRoom))
		}
	}
	return lines
}

// embeds lays the lines out in one embed, or two when escaping has made them too long for one.
func embeds(card chat.Card, lines []string) []embed {
	all := []embed{{Title: fit(escape, card.Title, maxTitle), Color: toneColors[card.Tone]}}
	footer := text.Clip(card.Footer, maxFooter) // a footer shows no markup
	room := maxEmbeds - text.Length(all[0].Title) - text.Length(footer)
	all[0].Description, lines = takeLines(lines, maxDescription)
	if len(lines) > 0 {
		more, lost := takeLines(lines, min(maxDescription, room-text.Length(all[0].Description))-len("\n"+ellipsis))
		if len(lost) > 0 {
			more = strings.TrimSpace(more + "\n" + ellipsis)
		}
		if more != "" {
			all = append(all, embed{Description: more, Color: all[0].Color})
		}
	}
	if all[0].Title == "" && all[0].Description == "" && len(all) > 1 {
		all = all[1:]
	}
	all[len(all)-1].Footer.Text = footer
	return all
}

// takeLines joins as many whole lines as fit in the room.
func takeLines(lines []string, room int) (taken string, rest []string) {
	count := 0
	for ; count < len(lines); count++ {
		if room -= text.Length(lines[count]) + 1; room < 0 {
			break
		}
	}
	return strings.TrimSpace(strings.Join(lines[:count], "\n")), lines[count:]
}

func rows(card chat.Card) []row {
	all := []row{}
	for _, section := range card.Sections {
		for _, line := range section.Buttons {
			for chunk := range slices.Chunk(line, maxRowButtons) {
				buttons := make([]button, len(chunk))
				for i, b := range chunk {
					caption := cmp.Or(text.Clip(label(b.Label), maxLabel), invisible)
					buttons[i] = button{discordgo.ButtonComponent, buttonStyles[b.Style], caption, b.ID, b.Disabled}
				}
				all = append(all, row{discordgo.ActionsRowComponent, buttons})
			}
		}
	}
	return all[:min(len(all), maxRows)]
}

// attachPicture reports false when the picture cannot be drawn. Its text form then serves.
func (m *message) attachPicture(picture *chat.Picture) bool {
	if picture.PNG == nil {
		return false
	}
	png, err := picture.PNG()
	if err == nil {
		m.attach(pictureName, picture.Alt, png)
	}
	return err == nil
}

func pictureText(picture *chat.Picture) string {
	if len(picture.Text) == 0 {
		return fit(escape, picture.Alt, maxPictureText)
	}
	return "```\n" + text.Clip(spaceBackticks(strings.Join(picture.Text, "\n")), maxPictureText) + "\n```"
}

func (m *message) attach(name, alt string, data []byte) {
	m.Attachments = append(m.Attachments, attachment{strconv.Itoa(len(m.uploads)), name, text.Clip(alt, maxAlt)})
	m.uploads = append(m.uploads, data)
}

func (m *message) files() []*discordgo.File {
	var files []*discordgo.File
	for i, data := range m.uploads {
		files = append(files, &discordgo.File{
			Name: m.Attachments[i].Filename, ContentType: http.DetectContentType(data), Reader: bytes.NewReader(data),
		})
	}
	return files
}

func (m *message) encode() (rest.Body, error) { return rest.Encode(m, m.files()...) }

// ping makes the message notify these users. A mention in an embed notifies
// nobody, so they are then named above it, with the notice that their phones show.
func (m *message) ping(users []chat.UserID, notice string) {
	var mentions []string
	for _, user := range users {
		if _, isUser := parseSnowflake(user); isUser && len(mentions) < maxPings && !slices.Contains(m.AllowedMentions.Users, user) {
			m.AllowedMentions.Users = append(m.AllowedMentions.Users, user)
			mentions = append(mentions, mention(user))
		}
	}
	if len(m.Embeds) > 0 && len(mentions) > 0 {
		m.Content = strings.Join(mentions, " ")
		m.Content = strings.TrimSpace(m.Content + " " + fit(escape, notice, maxContent-len(m.Content)-1))
	}
}
