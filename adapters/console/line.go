package console

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"handplay/bot/chat"
)

// LineKind says what a line asks for.
type LineKind int

// The kinds of line.
const (
	Blank   LineKind = iota // nothing, a comment, or only a speaker's name
	Command                 // a slash command: Root, then Text
	Press                   // a press on the button that Text names
	Words                   // anything else, such as a move
	Wait                    // a jump of the clock
)

// Line is one line of a conversation.
type Line struct {
	Kind LineKind
	// Speaker is a lower-case name, or empty for whoever spoke last.
	Speaker string
	// Direct is set when the line is said in the speaker's DM with the bot.
	Direct bool
	Root   chat.Root
	Text   string
	// Answer follows the brackets of a Press on a menu, or on a form's field.
	Answer string
	Wait   time.Duration
}

const (
	botName     = "handplay"
	namePattern = `[\pL\pN_](?:[\pL\pM\pN_.-]*[\pL\pM\pN_])?`
	longestName = 32
	longestWait = 366 * 24 * time.Hour
)

var (
	// A colon with a gap before it and none after starts an emoji, as in "fist :palm:".
	speakerPrefix = regexp.MustCompile(`(?i)^@?(` + namePattern + `)(\s+dm)?(?:[:：]|\s+[:：](?:\s|$))`)
	mention       = regexp.MustCompile(`(?:^|[^\pL\pN_@])(@` + namePattern + `)`)
	waitPart      = regexp.MustCompile(`^(\d*\.?\d+)\s*(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:(?:ou)?rs?)?|(d)(?:ays?)?)\s*`)
	digit         = regexp.MustCompile(`\p{Nd}`)
	waitUnits     = []time.Duration{time.Second, time.Minute, time.Hour, 24 * time.Hour}
)

var errNotAlone = errors.New("to press a button, type its label or number alone in brackets, such as [Accept] or [1]")

// Parse reads one line. An error says what to type instead, and comes with the line's speaker.
func Parse(typed string) (Line, error) {
	var line Line
	rest := strings.TrimSpace(printable(typed))
	if strings.HasPrefix(rest, "#") {
		return line, nil
	}
	if prefix := speakerPrefix.FindStringSubmatch(rest); prefix != nil {
		rest = strings.TrimSpace(rest[len(prefix[0]):])
		switch name := foldName(prefix[1]); {
		case name == "dm":
			line.Direct = true
		case name == botName:
			return line, errors.New("that name is the bot's own; start the line with another, such as alice")
		case utf8.RuneCountInString(name) > longestName:
			return line, fmt.Errorf("a name has at most %d characters; type a shorter one", longestName)
		default:
			line.Speaker, line.Direct = name, prefix[2] != ""
		}
	}
	err := line.parseBody(rest)
	return line, err
}

func (l *Line) parseBody(body string) (err error) {
	first, rest, _ := strings.Cut(body, " ")
	rest = strings.TrimSpace(rest)
	switch {
	case body == "":
	case body[0] == '/':
		l.Kind, l.Root, l.Text = Command, chat.Root(strings.ToLower(first[1:])), rest
		if l.Root != chat.Hands && l.Root != chat.Admin {
			return fmt.Errorf("there is no command %s; type /hands help", quote(first))
		}
	case body[0] == '[':
		var answer string
		label, closed := strings.CutSuffix(body[1:], "]")
		if !closed {
			label, answer, closed = strings.Cut(label, "]")
		}
		l.Kind, l.Text, l.Answer = Press, strings.TrimSpace(label), strings.TrimSpace(answer)
		if !closed || l.Text == "" {
			return errNotAlone
		}
	case strings.EqualFold(first, "wait"):
		l.Kind = Wait
		l.Wait, err = parseWait(plainDigits(strings.ToLower(rest)))
	default:
		l.Kind, l.Text = Words, body
	}
	return err
}

func parseWait(text string) (time.Duration, error) {
	var total float64
	for {
		part := waitPart.FindStringSubmatch(text)
		if part == nil {
			return 0, errors.New("say how long to wait, such as wait 30s, wait 4m, wait 2h or wait 1d")
		}
		amount, _ := strconv.ParseFloat(part[1], 64) // too many digits give infinity, which is refused below
		for i, unit := range waitUnits {
			if part[2+i] != "" {
				total += amount * float64(unit)
			}
		}
		if total > float64(longestWait) {
			return 0, errors.New("that is too long; type wait 366d or less")
		}
		if text = text[len(part[0]):]; text == "" {
			return time.Duration(total), nil
		}
	}
}

// Mentions turns each @name in the text into a mention of the user with that lower-case name.
func Mentions(text string) chat.Text {
	var body strings.Builder
	var users []chat.User
	done := 0
	for _, found := range mention.FindAllStringSubmatchIndex(text, -1) {
		start, end := found[2], found[3]
		name := foldName(text[start+1 : end])
		if utf8.RuneCountInString(name) > longestName {
			continue
		}
		body.WriteString(text[done:start] + chat.MentionMark)
		users, done = append(users, user(name)), end
	}
	return chat.Text{Body: body.String() + text[done:], Mentions: users}
}

func user(name string) chat.User {
	return chat.User{ID: chat.UserID(name), Name: name, Bot: name == botName, Self: name == botName}
}

// plainDigits lets a number be typed on any keyboard. Unicode sets each script's digits in a run from zero.
func plainDigits(text string) string {
	return digit.ReplaceAllStringFunc(text, func(typed string) string {
		value := 0
		for r := []rune(typed)[0]; unicode.IsDigit(r - 1); r-- {
			value++
		}
		return strconv.Itoa(value % 10)
	})
}

func foldName(name string) string { return norm.NFC.String(strings.ToLower(name)) }

// printable keeps text on one line, and drops whatever could steer a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), strings.ContainsRune("\ufeff\u200b"+chat.MentionMark, r):
			return -1
		}
		return r
	}, text)
}

func quote(typed string) string { return fmt.Sprintf(`"%.40s"`, typed) }
