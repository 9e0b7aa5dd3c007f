package discord

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"

	"handplay/bot/chat"
)

const (
	ellipsis = "…"
	// invisible is a zero-width space. It breaks up what a backslash cannot.
	invisible = "\u200b"
)

var (
	// blockStart ends on the character that would open a heading, subtext, quote or list.
	blockStart = regexp.MustCompile(`^\s*(?:(#)#*(?:\s|$)|([-+])(?:#|\s|$)|(>)|\d+([.)])(?:\s|$))`)
	emojiName  = regexp.MustCompile(`^:[a-zA-Z][\w+-]*:`)
	// Discord makes a link of an invite even without "https://".
	inviteTail = regexp.MustCompile(`^\.(?i:gg|com|gift|new)/`)
)

// length counts as the strictest of Discord's limits do, in UTF-16 units.
func length(text string) int {
	count := 0
	for _, r := range text {
		count += utf16.RuneLen(r)
	}
	return count
}

// clip shortens text to a length of at most limit, which must be positive.
func clip(text string, limit int) string {
	if len(text) <= limit || length(text) <= limit {
		return text
	}
	for i, r := range text {
		if limit -= utf16.RuneLen(r); limit < 1 {
			return text[:i] + ellipsis
		}
	}
	return text
}

// oneLine removes what would break a line or turn the rest of it backwards.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		case r >= '\u202a' && r <= '\u202e', r >= '\u2066' && r <= '\u2069':
			return -1
		}
		return r
	}, text)
}

// escape makes text show as written. It at most doubles its length.
func escape(text string) string {
	text = oneLine(text)
	opener := blockOpener(text)
	var out strings.Builder
	copied := 0
	for i := range len(text) {
		guard := guardFor(text, i)
		if i == opener {
			guard = `\`
		}
		if guard != "" {
			out.WriteString(text[copied:i])
			out.WriteString(guard)
			copied = i
		}
	}
	if copied == 0 && out.Len() == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}

// blockOpener returns the index of the character that would make the text a block, or -1.
func blockOpener(text string) int {
	if start := strings.TrimLeft(text, " "); start == "" || !strings.Contains("#-+>0123456789", start[:1]) {
		return -1
	}
	opener := -1
	for i, index := range blockStart.FindStringSubmatchIndex(text) {
		if i >= 2 && i%2 == 0 {
			opener = max(opener, index)
		}
	}
	return opener
}

// guardFor returns what must come before the byte at i for it to mean nothing to Discord.
func guardFor(text string, i int) string {
	rest := text[i:]
	switch text[i] {
	case '\\', '*', '_', '~', '`', '|', '[', ']':
		return `\`
	case '<':
		if !strings.HasPrefix(rest, "< ") {
			return `\`
		}
	case ':':
		if !strings.HasPrefix(rest, ": ") && (strings.HasPrefix(rest, "://") || emojiName.MatchString(rest)) {
			return `\`
		}
	case '.':
		if len(rest) > 1 && rest[1] != ' ' && inviteTail.MatchString(rest) {
			return invisible
		}
	case 'e', 'h':
		if i > 0 && text[i-1] == '@' && (strings.HasPrefix(rest, "everyone") || strings.HasPrefix(rest, "here")) {
			return invisible
		}
	}
	return ""
}

func strong(text string) string {
	if strings.TrimSpace(text) == "" {
		return escape(text)
	}
	return "**" + escape(text) + "**"
}

// code relies on the fence alone, as a backslash does nothing inside one.
func code(text string) string {
	text = oneLine(text)
	switch {
	case strings.TrimSpace(text) == "":
		return text
	case strings.Contains(text, "`"):
		return "`` " + spaceBackticks(text) + " ``"
	}
	return "`" + text + "`"
}

func spaceBackticks(text string) string { return strings.ReplaceAll(text, "`", "`"+invisible) }

func mention(user chat.UserID) string { return "<@" + string(user) + ">" }

func timestamp(at time.Time, style string) string {
	return "<t:" + strconv.FormatInt(at.Unix(), 10) + ":" + style + ">"
}

// fit spells text within the room, clipping it first so that no markup is cut in two.
func fit(spell func(string) string, text string, room int) string {
	const fence = len("``  ``")
	if spelt := spell(text); len(spelt) <= room || length(spelt) <= room {
		return spelt
	}
	if room < fence+2 {
		return ""
	}
	return spell(clip(text, (room-fence)/2))
}

// asPlain returns the text of a run that shows as ordinary text.
func asPlain(run chat.Run, pinged []chat.UserID) (string, bool) {
	switch run := run.(type) {
	case chat.Plain:
		return string(run), true
	case chat.Mention:
		// Unless a message pings them, a phone shows someone whom it has not loaded as a number.
		_, isUser := parseSnowflake(run.ID)
		return run.Name, !isUser || run.Name != "" && !slices.Contains(pinged, run.ID)
	case chat.ChannelName:
		_, isDM := splitChannel(chat.ChannelID(run))
		return "a DM", isDM
	}
	return "", false
}

// spellLine returns a line in Discord's markup, at most room long.
func spellLine(line chat.Line, pinged []chat.UserID, room int) string {
	var out strings.Builder
	put := func(piece string) {
		if size := length(piece); size <= room {
			out.WriteString(piece)
			room -= size
		}
	}
	// Neighbouring plain runs are escaped together, since markup could span them.
	plain := ""
	for _, run := range line {
		if text, ok := asPlain(run, pinged); ok {
			plain += text
			continue
		}
		put(fit(escape, plain, room))
		plain = ""
		piece := spellRun(run, room)
		if piece != "" && strings.Contains("*`", piece[:1]) && strings.HasSuffix(out.String(), piece[:1]) {
			piece = invisible + piece // two fences must not run together
		}
		put(piece)
	}
	put(fit(escape, plain, room))
	return out.String()
}

func spellRun(run chat.Run, room int) string {
	switch run := run.(type) {
	case chat.Strong:
		return fit(strong, string(run), room)
	case chat.Code:
		return fit(code, string(run), room)
	case chat.Mention:
		return mention(run.ID)
	case chat.ChannelName:
		return "<#" + string(run) + ">"
	case chat.Deadline:
		return timestamp(time.Time(run), "R")
	case chat.Date:
		return timestamp(time.Time(run), "D")
	case chat.Link:
		channel, direct := splitChannel(run.Message.Channel)
		server := cmp.Or(string(run.Server), "@me")
		if direct {
			server = "@me"
		}
		return "[" + escape(run.Label) + "](https://discord.com/channels/" + server + "/" + channel + "/" + string(run.Message.ID) + ")"
	}
	return ""
}
