package slack

import (
	"cmp"
	"slices"
	"strings"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/adapters/internal/words"
	"handplay/bot/chat"
)

// renderer is how one card is written.
type renderer struct {
	home   string // the workspace's address
	notify []chat.UserID
	now    time.Time
	style  style
	locale chat.Locale
	// needsRichText has the first text that can be rich text written so, whatever its size.
	needsRichText bool
}

func (w *workspace) renderer(card chat.Card, s style) renderer {
	return renderer{home: cmp.Or(w.URL, "https://slack.com/"), now: w.Now(), style: s, locale: card.Locale}
}

var (
	boldStyle = &slackgo.RichTextSectionTextStyle{Bold: true}
	codeStyle = &slackgo.RichTextSectionTextStyle{Code: true}
)

// richText gathers elements, joining neighbouring text of one style. Slack refuses empty text.
type richText []slackgo.RichTextSectionElement

func (t *richText) write(text string, style *slackgo.RichTextSectionTextStyle) {
	if text == "" {
		return
	}
	if n := len(*t); n > 0 {
		if last, ok := (*t)[n-1].(*slackgo.RichTextSectionTextElement); ok && last.Style == style {
			last.Text += text
			return
		}
	}
	*t = append(*t, slackgo.NewRichTextSectionTextElement(text, style))
}

// runs writes lines as rich text, in which Slack parses nothing: a name cannot format, link or ping.
func (l *layout) runs(lines []chat.Line) richText {
	var text richText
	for i, line := range lines {
		if i > 0 {
			text.write("\n", nil)
		}
		for _, run := range line {
			if element := l.element(run); element != nil {
				text = append(text, element)
			} else {
				text.write(words.Of(run, l.locale), styleOf(run))
			}
		}
	}
	return text
}

// element returns nil for a span that is only words.
func (l *layout) element(run chat.Span) slackgo.RichTextSectionElement {
	switch run := run.(type) {
	case chat.Mention:
		if slices.Contains(l.notify, run.ID) {
			l.pinged = append(l.pinged, run.ID)
			return slackgo.NewRichTextSectionUserElement(bare(run.ID), nil)
		}
	case chat.ChannelName:
		return slackgo.NewRichTextSectionChannelElement(bare(run), nil)
	case chat.Deadline:
		format := words.Say(l.locale, "platform.at_time", chat.Args{"Time": "{time_secs}"})
		if time.Time(run).Sub(l.now) > 12*time.Hour {
			format = words.Say(l.locale, "platform.on_day_at_time", chat.Args{"Day": "{date_short}", "Time": "{time_secs}"})
		}
		return slackgo.NewRichTextSectionDateElement(time.Time(run).Unix(), format, nil, new(words.Of(run, l.locale)))
	case chat.Date:
		return slackgo.NewRichTextSectionDateElement(time.Time(run).Unix(), "{date_short}", nil, new(words.Of(run, l.locale)))
	case chat.Moment:
		format := words.Say(l.locale, "hosting.moment", chat.Args{"Day": "{date_long}", "Time": "{time}"})
		return slackgo.NewRichTextSectionDateElement(time.Time(run).Unix(), format, nil, new(words.Of(run, l.locale)))
	case chat.Address:
		return slackgo.NewRichTextSectionLinkElement(string(run), string(run), nil)
	case chat.Link:
		if run.Message.ID != "" {
			path := "/archives/" + bare(run.Message.Channel)
			if run.Message.ID != chat.UnknownMessage {
				path += "/p" + strings.Replace(string(run.Message.ID), ".", "", 1)
			}
			if run.Thread != "" {
				path += "?thread_ts=" + string(run.Thread) + "&cid=" + bare(run.Message.Channel)
			}
			return slackgo.NewRichTextSectionLinkElement(strings.TrimRight(l.home, "/")+path, run.Label, nil)
		}
	}
	return nil
}

func styleOf(run chat.Span) *slackgo.RichTextSectionTextStyle {
	switch run.(type) {
	case chat.Strong:
		return boldStyle
	case chat.Code, chat.Usage:
		return codeStyle
	}
	return nil
}

func (p renderer) spell(lines ...chat.Line) string {
	spelt := make([]string, len(lines))
	for i, line := range lines {
		spelt[i] = words.Line(line, p.locale)
	}
	return strings.Join(spelt, "\n")
}
