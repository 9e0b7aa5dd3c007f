package discord

import (
	"regexp"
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
	// hardSpace pads a number in code. No client trims it or breaks a line at it.
	hardSpace = "\u00a0"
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
	if start := strings.TrimLeft(words, " 0123456789"); start == "" || !strings.Contains("#-+>.)", start[:1]) {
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
	case strings.Trim(words, " ") == "":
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

// fit writes text within the room, clipping it first so that no markup is cut in two.
func fit(write func(string) string, words string, room int) string {
	const fence = len("``  ``")
	if written := write(words); len(written) <= room || text.Length(written) <= room {
		return written
	}
	if room < fence+2 {
		return ""
	}
	return write(text.Clip(words, (room-fence)/2))
}
