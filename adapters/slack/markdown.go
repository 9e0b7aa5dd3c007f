package slack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	slackgo "github.com/slack-go/slack"
	"github.com/slack-go/slack/slackutilsx"

	"handplay/adapters/internal/text"
	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// emphasis is what mrkdwn has no escape for.
var emphasis = regexp.MustCompile("[*_~`]|(?m)^>")

// fitsMarkdown reports whether lines can be mrkdwn, which small print and text beside a button must be, and still show as written.
func (l *layout) fitsMarkdown(lines []chat.Line) bool {
	said := l.spell(lines...)
	return l.style < plain && !l.needsRichText && strings.TrimSpace(said) != "" && !emphasis.MatchString(said) &&
		text.Length((&layout{renderer: l.renderer}).markdown(lines).Text) <= contextText
}

func (l *layout) markdown(lines []chat.Line) *slackgo.TextBlockObject {
	marked := make([]string, len(lines))
	for n, line := range lines {
		for i, run := range line {
			marked[n] += l.mark(run, func() bool { return standsApart(l.spell(line[:i]), words.Of(run, l.locale), l.spell(line[i+1:])) })
		}
	}
	return verbatim(strings.Join(marked, "\n"))
}

// mark writes a span as the mrkdwn for its rich text.
func (l *layout) mark(run chat.Span, canStyle func() bool) string {
	escape := slackutilsx.EscapeMessage
	said := escape(literal(words.Of(run, l.locale)))
	switch element := l.element(run).(type) {
	case *slackgo.RichTextSectionUserElement:
		return "<@" + element.UserID + ">"
	case *slackgo.RichTextSectionChannelElement:
		return "<#" + element.ChannelID + ">"
	case *slackgo.RichTextSectionDateElement:
		return fmt.Sprintf("<!date^%d^%s|%s>", int64(element.Timestamp), escape(element.Format), said)
	case *slackgo.RichTextSectionLinkElement:
		return "<" + escape(element.URL) + "|" + said + ">"
	}
	switch style := styleOf(run); {
	case style == nil || !canStyle():
		return said
	case style.Code:
		return "`" + said + "`"
	default:
		return "*" + said + "*"
	}
}

// standsApart reports whether Slack would read marks around the text as a style, rather than show them.
func standsApart(before, said, after string) bool {
	previous, _ := utf8.DecodeLastRuneInString(" " + before)
	next, _ := utf8.DecodeRuneInString(after + " ")
	inWord := func(r rune) bool { return !unicode.IsSpace(r) && !unicode.IsPunct(r) }
	return said != "" && said == strings.TrimSpace(said) && !strings.Contains(said, "\n") && !slices.ContainsFunc([]rune{previous, next}, inWord)
}

// verbatim is mrkdwn in which Slack finds no mention or link of its own accord.
func verbatim(marked string) *slackgo.TextBlockObject {
	return slackgo.NewTextBlockObject(slackgo.MarkdownType, marked, false, true)
}
