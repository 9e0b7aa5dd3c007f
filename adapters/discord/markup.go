package discord

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"handplay/adapters/internal/text"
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

// oneLine removes what would break a line or turn the rest of it backwards.
func oneLine(words string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r), r == '\u2028', r == '\u2029':
			return ' '
		case r >= '\u202a' && r <= '\u202e', r >= '\u2066' && r <= '\u2069':
			return -1
		}
		return r
	}, words)
}

// escape makes text show as written. It at most doubles its length.
func escape(words string) string {
	words = oneLine(words)
	opener := blockOpener(words)
	var out strings.Builder
	copied := 0
	for i := range len(words) {
		guard := guardFor(words, i)
		if i == opener {
			guard = `\`
		}
		if guard != "" {
			out.WriteString(words[copied:i])
			out.WriteString(guard)
			copied = i
		}
	}
	if copied == 0 && out.Len() == 0 {
		return words
	}
	out.WriteString(words[copied:])
	return out.String()
}

// blockOpener returns the index of the character that would make the text a block, or -1.
func blockOpener(words string) int {
	if start := strings.TrimLeft(words, " "); start == "" || !strings.Contains("#-+>0123456789", start[:1]) {
		return -1
	}
	opener := -1
	for i, index := range blockStart.FindStringSubmatchIndex(words) {
		if i >= 2 && i%2 == 0 {
			opener = max(opener, index)
		}
	}
	return opener
}

// guardFor returns what must come before the byte at i for it to mean nothing to Discord.
func guardFor(words string, i int) string {
	rest := words[i:]
	switch words[i] {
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
		if i > 0 && words[i-1] == '@' && (strings.HasPrefix(rest, "everyone") || strings.HasPrefix(rest, "here")) {
			return invisible
		}
	}
	return ""
}

func strong(words string) string {
	if strings.TrimSpace(words) == "" {
		return escape(words)
	}
	return "**" + escape(words) + "**"
}

// code relies on the fence alone, as a backslash does nothing inside one.
func code(words string) string {
	words = oneLine(words)
	switch {
	case strings.TrimSpace(words) == "":
		return words
	case strings.Contains(words, "`"):
		return "`` " + spaceBackticks(words) + " ``"
	}
	return "`" + words + "`"
}

func spaceBackticks(words string) string { return strings.ReplaceAll(words, "`", "`"+invisible) }

func mention(user chat.UserID) string { return "<@" + string(user) + ">" }

func timestamp(at time.Time, style string) string {
	return "<t:" + strconv.FormatInt(at.Unix(), 10) + ":" + style + ">"
}

// fit spells text within the room, clipping it first so that no markup is cut in two.
func fit(spell func(string) string, words string, room int) string {
	const fence = len("``  ``")
	if spelt := spell(words); len(spelt) <= room || text.Length(spelt) <= room {
		return spelt
	}
	if room < fence+2 {
		return ""
	}
	return spell(text.Clip(words, (room-fence)/2))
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
		if size := text.Length(piece); size <= room {
			out.WriteString(piece)
			room -= size
		}
	}
	// Neighbouring plain runs are escaped together, since markup could span them.
	plain := ""
	for _, run := range line {
		if words, ok := asPlain(run, pinged); ok {
			plain += words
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
	case chat.Usage:
		return fit(code, run.String(), room)
	case chat.Mention:
		return mention(run.ID)
	case chat.ChannelName:
		return "<#" + string(run) + ">"
	case chat.Deadline:
		return timestamp(time.Time(run), "R")
	case chat.Date:
		return timestamp(time.Time(run), "D")
	case chat.Address:
		return "<" + string(run) + ">"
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
