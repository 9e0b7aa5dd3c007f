package discord

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

const (
	// These are below Discord's limits, to leave room for the body.
	maxTitle       = 256
	maxFooter      = 512
	maxNotice      = 256
	maxPictureText = 1800
	maxPings       = 64 // a full tournament; Discord allows 100

	pictureName = "picture.png"
)

// pingsNobody has an empty list, since Discord takes null for its default.
var pingsNobody = discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}

var toneColors = map[chat.Tone]int{chat.Neutral: 0x99AAB5, chat.Waiting: 0xF0B232, chat.Live: 0x5865F2, chat.Done: 0x23A55A}

// place is what rendering needs to know about where a card will be shown.
type place struct {
	direct  bool
	noFiles bool
	// server completes a link to a guest's board, of whose server the bot keeps nothing.
	server chat.ServerID
	// appLocale is the language of the reader's client, if the card has one reader and that is known.
	appLocale chat.Locale
}

// purpose is what a message is sent for.
type purpose int

const (
	posting          purpose = iota // a new message for everyone there, and the only kind that pings
	postingPrivately                // a new message for one person
	editing
)

// style is all that decides how a card is written, apart from the card.
type style struct {
	place
	purpose purpose
	// emoji has the application's own by icon name, and commands the registered ids.
	emoji    map[string]*emoji
	commands map[chat.Root]string
	// iconsInLabels keeps emoji out of the one place where Discord checks them.
	iconsInLabels bool
}

// blank returns an empty message, with the flags and pings that the card needs.
func (s style) blank(card chat.Card) *message {
	m := &message{Flags: flagComponentsV2, Attachments: []attachment{}, AllowedMentions: pingsNobody}
	switch {
	case s.purpose == editing:
		// A message with content becomes one of components only as these are emptied.
		m.Content, m.Embeds = json.RawMessage("null"), json.RawMessage("[]")
	case s.purpose == postingPrivately:
	case card.HoldsPick: // a notification can show on a locked screen
		m.Flags |= discordgo.MessageFlagsSuppressNotifications
	case !s.direct:
		for _, user := range card.Notify {
			if _, isUser := parseSnowflake(user); isUser && len(m.AllowedMentions.Users) < maxPings && !slices.Contains(m.AllowedMentions.Users, string(user)) {
				m.AllowedMentions.Users = append(m.AllowedMentions.Users, string(user))
			}
		}
	}
	return m
}

// notifies reports whether the message will reach a phone: it pings someone, or is a new DM.
func (s style) notifies(m *message) bool {
	return s.purpose == posting && m.Flags&discordgo.MessageFlagsSuppressNotifications == 0 && (s.direct || len(m.AllowedMentions.Users) > 0)
}

// headline goes above a titled card that notifies. It says why, and pings.
func headline(card chat.Card, pinged []string) string {
	if label(card.Title) == "" {
		return ""
	}
	line := fit(escape, card.Notice, maxNotice)
	for _, user := range pinged {
		line += " " + mention(chat.UserID(user))
	}
	return strings.TrimSpace(line)
}

func (s style) markupWriter(card chat.Card) markupWriter {
	writer := markupWriter{style: s}
	writer.appLocale = cmp.Or(s.appLocale, card.Locale)
	if label(card.Title) == "" && !s.direct {
		writer.pinged = card.Notify
	}
	return writer
}

// figures attaches the card's picture and file, and returns the components that show them.
func (m *message) figures(card chat.Card, in place) (figures []component) {
	if card.Picture != nil {
		figures = append(figures, m.picture(card.Picture, in))
	}
	if card.File != nil {
		figures = append(figures, component{Type: fileType, File: m.attach(card.File.Name, "", card.File.Data)})
	}
	return figures
}

// render keeps within Discord's limits by giving up looks before it gives up words.
//
// A phone's notification shows only a message's content, which one of components cannot have.
// So a message that notifies is written as content, and becomes components at its first edit.
func render(card chat.Card, s style) *message {
	m := s.blank(card)
	figures := m.figures(card, s.place)
	var above string
	if s.notifies(m) {
		above = headline(card, m.AllowedMentions.Users)
		if body, fits := fitContent(card, s.markupWriter(card), figures, above); fits {
			m.setContent(body)
			return m
		}
	}
	if above != "" {
		m.Components = append(m.Components, display(above))
	}
	body := fitBody(card, s.markupWriter(card), figures, maxComponents-len(m.Components)-1, maxText-text.Length(above))
	if label(card.Title) == "" && card.Tone == chat.Neutral { // a short answer needs no frame
		m.Components = append(m.Components, body...)
	} else {
		m.Components = append(m.Components, component{Type: containerType, Accent: toneColors[card.Tone], Components: body})
	}
	return m
}

// renderPlain is for a card that Discord has rejected: one text, its buttons and
// its file. A new message also does without flagComponentsV2, which an edit cannot.
func renderPlain(card chat.Card, s style) *message {
	s.emoji, s.iconsInLabels, s.noFiles = nil, true, true
	m := s.blank(card)
	body := s.markupWriter(card).body(card, m.figures(card, s.place))
	if s.purpose == editing {
		m.Components = flatten(body, maxComponents, maxText)
		return m
	}
	if s.notifies(m) {
		body = slices.Insert(body, 0, display(headline(card, m.AllowedMentions.Users)))
	}
	m.setContent(body)
	return m
}

// setContent writes a body without flagComponentsV2: its texts as content, then its attachments,
// then its buttons. It cuts what does not fit.
func (m *message) setContent(body []component) {
	flat := flatten(body, maxComponents, maxContent)
	m.Content, _ = json.Marshal(flat[0].Content) // a string always encodes
	m.Flags &^= flagComponentsV2
	if m.Components = rowsIn(body); len(m.Components) > maxRows || slices.ContainsFunc(body, isSection) {
		packed := rowsIn(flat)
		m.Components = packed[:min(len(packed), maxRows)]
	}
}

// label trims text as Discord does before it refuses an empty part.
func label(words string) string { return strings.TrimSpace(oneLine(words)) }

// picture gives the text form where files are not allowed, or the picture cannot be drawn.
func (m *message) picture(picture *chat.Picture, in place) component {
	if picture.PNG != nil && !in.noFiles {
		if png, err := picture.PNG(); err == nil {
			alt := text.Clip(label(picture.Alt), maxAlt)
			return component{Type: galleryType, Items: []galleryItem{{m.attach(pictureName, alt, png), alt}}}
		}
	}
	return display(pictureText(picture))
}

func pictureText(picture *chat.Picture) string {
	if len(picture.Text) == 0 {
		return cmp.Or(fit(escape, label(picture.Alt), maxPictureText), invisible)
	}
	return "```\n" + text.Clip(spaceBackticks(strings.Join(picture.Text, "\n")), maxPictureText) + "\n```"
}
