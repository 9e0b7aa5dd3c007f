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

// speller writes a card's runs in Discord's markup.
type speller struct {
	style
	pinged []chat.UserID
	// asContent is set when all the texts will be joined into one.
	asContent bool
	// These two save characters: no art in the text, and code in place of many escapes.
	stockIcons, tight bool
}

// asPlain returns the text of a run that shows as ordinary text.
func (s speller) asPlain(run chat.Span) (string, bool) {
	switch run := run.(type) {
	case chat.Plain:
		return string(run), true
	case chat.Icon:
		return run.Emoji, s.stockIcons || s.art[run.Name] == nil
	case chat.Mention:
		// Unless a message pings them, a phone shows someone whom it has not loaded as a number.
		_, isUser := parseSnowflake(run.ID)
		return run.Name, !isUser || run.Name != "" && !slices.Contains(s.pinged, run.ID)
	case chat.ChannelName:
		_, isDM := splitChannel(chat.ChannelID(run))
		return "a DM", isDM
	}
	return "", false
}

// line returns at most maxLine characters.
func (s speller) line(line chat.Line) string {
	var out strings.Builder
	room := maxLine
	put := func(piece string) {
		if piece != "" && (piece[0] == '*' || piece[0] == '`') && strings.HasSuffix(out.String(), piece[:1]) {
			piece = invisible + piece // two fences must not run together
		}
		if size := text.Length(piece); size <= room {
			out.WriteString(piece)
			room -= size
		}
	}
	// Neighbouring plain runs are escaped together, since markup could span them.
	plain := ""
	for _, run := range line {
		if words, ok := s.asPlain(run); ok {
			plain += words
			continue
		}
		put(fit(s.plain, plain, room))
		plain = ""
		put(s.run(run, room))
	}
	put(fit(s.plain, plain, room))
	return out.String()
}

func (s speller) plain(words string) string {
	escaped := escape(words)
	if s.tight && len(code(words)) < len(escaped) {
		return code(words)
	}
	return escaped
}

func (s speller) run(run chat.Span, room int) string {
	switch run := run.(type) {
	case chat.Strong:
		return fit(strong, string(run), room)
	case chat.Code:
		return fit(code, string(run), room)
	case chat.Icon:
		return "<:" + s.art[run.Name].Name + ":" + s.art[run.Name].ID + ">"
	case chat.Usage:
		return s.usage(run)
	case chat.Mention:
		return mention(run.ID)
	case chat.ChannelName:
		return "<#" + string(run) + ">"
	case chat.Deadline:
		return timestamp(time.Time(run), "R")
	case chat.Date:
		return timestamp(time.Time(run), "D")
	case chat.Moment:
		return timestamp(time.Time(run), "F")
	case chat.Address:
		return "<" + string(run) + ">"
	case chat.Link:
		channel, direct := splitChannel(run.Message.Channel)
		server := string(cmp.Or(run.Server, s.server, "@me"))
		if direct {
			server = "@me"
		}
		return "[" + escape(run.Label) + "](https://discord.com/channels/" + server + "/" + channel + "/" + string(run.Message.ID) + ")"
	}
	return ""
}

// usage names each option, since Discord drops bare words. A tap on the mention starts the command.
func (s speller) usage(usage chat.Usage) string {
	root, _, _ := chat.Spec(usage.Name)
	command, options := "/"+string(root.Root)+" "+string(usage.Name), ""
	for _, arg := range usage.Args {
		options += " " + string(arg.Option) + ":" + arg.Value
	}
	switch id := s.commands[root.Root]; {
	case id == "":
		return code(command + options)
	case options == "":
		return "<" + command + ":" + id + ">"
	default:
		return "<" + command + ":" + id + "> " + code(options[1:])
	}
}
