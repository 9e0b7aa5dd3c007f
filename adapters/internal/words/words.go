// Package words spells the parts of a card with no markup, in the card's language.
package words

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"handplay/bot/chat"
)

// Of is a run as plain text. Times are in UTC, and a channel's name is not known.
func Of(run chat.Span, locale chat.Locale) string {
	switch run := run.(type) {
	case chat.Mention:
		return cmp.Or(run.Name, chat.TextID("platform.someone").In(locale))
	case chat.Deadline:
		return Say(locale, "platform.at_time", chat.Args{"Time": time.Time(run).UTC().Format("15:04:05 UTC")})
	case chat.Moment:
		return Say(locale, "hosting.moment", chat.Args{"Day": Of(chat.Date(run), locale), "Time": time.Time(run).UTC().Format("15:04 UTC")})
	case chat.Date:
		year, month, day := time.Time(run).UTC().Date()
		return Say(locale, "platform.date", chat.Args{"Day": strconv.Itoa(day), "Month": months[month-1].In(locale), "Year": strconv.Itoa(year)})
	}
	return chat.TextOf(run)
}

var months = [...]chat.TextID{
	"platform.month_1", "platform.month_2", "platform.month_3", "platform.month_4", "platform.month_5", "platform.month_6",
	"platform.month_7", "platform.month_8", "platform.month_9", "platform.month_10", "platform.month_11", "platform.month_12",
}

// Line is Of for each run.
func Line(line chat.Line, locale chat.Locale) string {
	var text strings.Builder
	for _, run := range line {
		text.WriteString(Of(run, locale))
	}
	return text.String()
}

// Say words a message of the catalogue.
func Say(locale chat.Locale, id chat.TextID, args chat.Args) string {
	return Line(locale.Line(id, args), locale)
}

// Label is a button's emoji and label.
func Label(button chat.Button) string {
	return strings.TrimSpace(button.Icon.Emoji + " " + button.Label)
}

// Width is how many columns the text takes in a fixed-width font.
func Width(text string) int { return uniseg.StringWidth(text) }
