package discord

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"handplay/adapters/internal/text"
	"handplay/bot/chat"
)

// maxLine leaves room for a line even in the plainest form.
const maxLine = maxContent - maxTitle - 16

// usualLine is the bytes that most lines fit in.
const usualLine = 96

// markupWriter writes a card's spans in Discord's markup.
type markupWriter struct {
	style
	pinged []chat.UserID
	// asContent is set when all the texts will be joined into one.
	asContent bool
	// These two save characters: no custom emoji in the text, and code in place of many escapes.
	stockIcons, tight bool
}

// asPlain returns the text of a span that shows as ordinary text.
func (s markupWriter) asPlain(span chat.Span) (string, bool) {
	switch span := span.(type) {
	case chat.Plain:
		return string(span), true
	case chat.Icon:
		return span.Emoji, s.stockIcons || s.emoji[span.Name] == nil
	case chat.Mention:
		// Unless a message pings them, a phone shows someone whom it has not loaded as a number.
		_, isUser := parseSnowflake(span.ID)
		return span.Name, !isUser || span.Name != "" && !slices.Contains(s.pinged, span.ID)
	case chat.ChannelName:
		_, isDM := splitChannel(chat.ChannelID(span))
		return "a DM", isDM
	}
	return "", false
}

// line returns at most maxLine characters.
func (s markupWriter) line(line chat.Line) string {
	var out strings.Builder
	out.Grow(usualLine)
	room := maxLine
	put := func(piece string) {
		if piece != "" && (piece[0] == '*' || piece[0] == '`') && strings.HasSuffix(out.String(), piece[:1]) {
			piece = invisible + piece // two fences must not span together
		}
		if size := text.Length(piece); size <= room {
			out.WriteString(piece)
			room -= size
		}
	}
	// Neighbouring plain spans are escaped together, since markup could span them.
	plain := ""
	for _, span := range line {
		if words, ok := s.asPlain(span); ok {
			plain += words
			continue
		}
		put(fit(s.plain, plain, room))
		plain = ""
		put(s.span(span, room))
	}
	put(fit(s.plain, plain, room))
	return out.String()
}

func (s markupWriter) plain(words string) string {
	escaped := escape(words)
	if s.tight && len(code(words)) < len(escaped) {
		return code(words)
	}
	return escaped
}

func (s markupWriter) span(span chat.Span, room int) string {
	switch span := span.(type) {
	case chat.Strong:
		return fit(strong, string(span), room)
	case chat.Code:
		return fit(code, string(span), room)
	case chat.Icon:
		return "<:" + s.emoji[span.Name].Name + ":" + s.emoji[span.Name].ID + ">"
	case chat.Usage:
		return s.usage(span)
	case chat.Mention:
		return mention(span.ID)
	case chat.ChannelName:
		return "<#" + string(span) + ">"
	case chat.Deadline:
		return timestamp(time.Time(span), "R")
	case chat.Date:
		return timestamp(time.Time(span), "D")
	case chat.Moment:
		return timestamp(time.Time(span), "F")
	case chat.Address:
		return "<" + string(span) + ">"
	case chat.Link:
		channel, direct := splitChannel(span.Message.Channel)
		server := string(cmp.Or(span.Server, s.server, "@me"))
		if direct {
			server = "@me"
		}
		return "[" + escape(span.Label) + "](https://discord.com/channels/" + server + "/" + channel + "/" + string(span.Message.ID) + ")"
	}
	return ""
}

// usage names each option, since Discord drops bare words. A tap on the mention starts the command.
func (s markupWriter) usage(usage chat.Usage) string {
	root, _, _ := chat.Spec(usage.Name)
	command, options := "/"+string(root.Root)+" "+string(usage.Name), strings.Join(usage.NamedOptions(s.appLocale), " ")
	switch id := s.commands[root.Root]; {
	case id == "":
		return code(strings.TrimSpace(command + " " + options))
	case options == "":
		return "<" + command + ":" + id + ">"
	default:
		return "<" + command + ":" + id + "> " + code(options)
	}
}
