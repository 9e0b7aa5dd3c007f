package discord

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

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

var toneColors = map[chat.Tone]int{chat.Neutral: 0x99AAB5, chat.Waiting: 0xF0B232, chat.Live: 0x5865F2, chat.Done: 0x23A55A}

// venue is what rendering needs to know of the place where a card will stand.
type venue struct {
	direct  bool
	noFiles bool
	// server completes a link to a guest's board, of whose server the bot keeps nothing.
	server chat.ServerID
}

// purpose is what a message is sent for.
type purpose int

const (
	posting   purpose = iota // a new message for everyone there, and the only kind that pings
	confiding                // a new message for one person
	editing
)

// style is all that decides how a card is written, apart from the card.
type style struct {
	venue
	purpose purpose
	// art and commands are what Discord has of the bot's: emoji by the name of their icon, and ids by root.
	art      map[string]*emoji
	commands map[chat.Root]string
	// iconsInLabels keeps emoji out of the one place where Discord checks them.
	iconsInLabels bool
}

// newMessage returns an empty message, and the line above a titled card that pings and that a phone's notification shows.
func (s style) newMessage(card chat.Card) (m *message, pingLine string) {
	m = &message{Flags: flagComponentsV2, Attachments: []attachment{}}
	if s.purpose == editing {
		// A message of the older kind becomes this kind only as these are emptied.
		m.Content, m.Embeds = json.RawMessage("null"), json.RawMessage("[]")
	}
	if s.purpose != posting || s.direct {
		return m, ""
	}
	for _, user := range card.Notify {
		if _, isUser := parseSnowflake(user); isUser && len(m.AllowedMentions.Users) < maxPings && !slices.Contains(m.AllowedMentions.Users, user) {
			m.AllowedMentions.Users = append(m.AllowedMentions.Users, user)
			pingLine += mention(user) + " "
		}
	}
	if pingLine == "" || label(card.Title) == "" {
		return m, ""
	}
	return m, strings.TrimSpace(pingLine + fit(escape, card.Notice, maxNotice))
}

func (s style) speller(card chat.Card) speller {
	spell := speller{style: s}
	if label(card.Title) == "" && !s.direct {
		spell.pinged = card.Notify
	}
	return spell
}

// render keeps within Discord's limits by giving up looks before it gives up words.
func render(card chat.Card, s style) *message {
	m, pingLine := s.newMessage(card)
	var figures []component
	if card.Picture != nil {
		figures = append(figures, m.picture(card.Picture, s.venue))
	}
	if card.File != nil {
		figures = append(figures, component{Type: fileType, File: m.attach(card.File.Name, "", card.File.Data)})
	}
	if pingLine != "" {
		m.Components = append(m.Components, display(pingLine))
	}
	body := fitBody(card, s.speller(card), figures, maxComponents-len(m.Components)-1, maxText-text.Length(pingLine))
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
	s.art, s.iconsInLabels = nil, true
	m, _ := s.newMessage(card)
	spell := s.speller(card)
	spell.pinged = m.AllowedMentions.Users
	var figures []component
	if card.Picture != nil {
		figures = append(figures, display(pictureText(card.Picture)))
	}
	if card.File != nil {
		figures = append(figures, component{Type: fileType, File: m.attach(card.File.Name, "", card.File.Data)})
	}
	if s.purpose == editing {
		m.Components = flatten(spell.body(card, figures), maxComponents, maxText)
		return m
	}
	flat := flatten(spell.body(card, figures), maxComponents, maxContent)
	m.Content, _ = json.Marshal(flat[0].Content) // a string always encodes
	rows := slices.DeleteFunc(flat, func(c component) bool { return c.Type != rowType })
	m.Flags, m.Components = 0, rows[:min(len(rows), maxRows)]
	return m
}

// label trims text as Discord does before it refuses an empty part.
func label(words string) string { return strings.TrimSpace(oneLine(words)) }

// picture gives the text form where files are not allowed, or the picture cannot be drawn.
func (m *message) picture(picture *chat.Picture, in venue) component {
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
