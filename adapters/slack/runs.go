package slack

import (
	"cmp"
	"slices"
	"strings"
	"time"

	slackgo "github.com/slack-go/slack"

	"handplay/bot/chat"
)

// pen writes lines as rich text, in which Slack parses nothing: a name cannot format, link or ping.
type pen struct {
	home   string // the workspace's address
	notify []chat.UserID
	now    time.Time
	style  style
}

func (w *workspace) pen(s style, notify []chat.UserID) pen {
	return pen{home: cmp.Or(w.URL, "https://slack.com/"), notify: notify, now: w.Now(), style: s}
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

func (p pen) runs(lines []chat.Line) richText {
	var text richText
	for i, line := range lines {
		if i > 0 {
			text.write("\n", nil)
		}
		for _, run := range line {
			if element := p.element(run); element != nil {
				text = append(text, element)
			} else {
				text.write(words(run))
			}
		}
	}
	return text
}

// element returns nil for a run that is only words.
func (p pen) element(run chat.Run) slackgo.RichTextSectionElement {
	switch run := run.(type) {
	case chat.Mention:
		if slices.Contains(p.notify, run.ID) {
			return slackgo.NewRichTextSectionUserElement(bare(run.ID), nil)
		}
	case chat.ChannelName:
		return slackgo.NewRichTextSectionChannelElement(bare(run), nil)
	case chat.Deadline:
		format := "at {time_secs}"
		if time.Time(run).Sub(p.now) > 12*time.Hour {
			format = "on {date_short} at {time_secs}"
		}
		return slackgo.NewRichTextSectionDateElement(time.Time(run).Unix(), format, nil, new(spell(chat.Line{run})))
	case chat.Date:
		return slackgo.NewRichTextSectionDateElement(time.Time(run).Unix(), "{date_short}", nil, new(spell(chat.Line{run})))
	case chat.Address:
		return slackgo.NewRichTextSectionLinkElement(string(run), string(run), nil)
	case chat.Link:
		if run.Message.ID != "" {
			path := "/archives/" + bare(run.Message.Channel) + "/p" + strings.Replace(string(run.Message.ID), ".", "", 1)
			return slackgo.NewRichTextSectionLinkElement(strings.TrimRight(p.home, "/")+path, run.Label, nil)
		}
	}
	return nil
}

// words is a run with no markup.
func words(run chat.Run) (string, *slackgo.RichTextSectionTextStyle) {
	switch run := run.(type) {
	case chat.Plain:
		return string(run), nil
	case chat.Strong:
		return string(run), boldStyle
	case chat.Code:
		return string(run), codeStyle
	case chat.Usage:
		return run.String(), codeStyle
	case chat.Mention:
		return cmp.Or(run.Name, "someone"), nil
	case chat.Deadline:
		return time.Time(run).UTC().Format("at 15:04:05 UTC"), nil
	case chat.Date:
		return time.Time(run).UTC().Format("2 Jan 2006"), nil
	case chat.Address:
		return string(run), nil
	case chat.Link:
		return run.Label, nil
	}
	return "", nil
}

func spell(line chat.Line) string {
	var text strings.Builder
	for _, run := range line {
		part, _ := words(run)
		text.WriteString(part)
	}
	return text.String()
}
