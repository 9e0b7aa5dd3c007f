// Package prose puts phrases into a language. It is the one place that fills in
// messages and spells lists, numbers, times and quotations.
package prose

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"handplay/bot/chat"
	"handplay/bot/locales"
	"handplay/games"
)

// Span is a mention, a link, a date or the like, as a value for a message.
type Span struct{ chat.Span }

// IsValue makes it a games.Value.
func (Span) IsValue() {}

// Writer turns values into text in one locale.
type Writer struct {
	Locale *locales.Locale
	// Seats holds how each seat is shown, seat 1's first. Any other seat goes by its number.
	Seats []chat.Span
}

// In returns a writer for a locale, or for English if there is no such locale.
func In(locale chat.Locale) Writer { return Writer{Locale: locales.In(string(locale))} }

// Line renders a value as a line of a card.
func (w Writer) Line(value games.Value) chat.Line {
	out := output{Writer: w}
	out.value(value, locales.Plain)
	out.flush()
	return out.spans
}

// Lines renders each phrase as a line.
func (w Writer) Lines(phrases []games.Phrase) []chat.Line {
	lines := make([]chat.Line, len(phrases), len(phrases)+1)
	for i, phrase := range phrases {
		out := output{Writer: w}
		out.phrase(phrase, locales.Plain)
		out.flush()
		lines[i] = out.spans
	}
	return lines
}

// Text renders a phrase as plain text, for a place that takes no markup, such as a title or a label.
func (w Writer) Text(phrase games.Phrase) string {
	out := output{Writer: w, flat: true}
	out.phrase(phrase, locales.Plain)
	return out.take()
}

// Join is Text for a list.
func (w Writer) Join(list games.List) string {
	out := output{Writer: w, flat: true}
	out.list(list, locales.Plain)
	return out.take()
}

// Explain puts the refusal in an error into English, for the command line.
func Explain(err error) error {
	refusal, refused := errors.AsType[*games.Refusal](err)
	if !refused {
		return err
	}
	return errors.New(strings.Replace(err.Error(), refusal.Error(), In("").Text(refusal.Reason), 1))
}

// Clip shortens text to a number of characters, with an ellipsis.
func Clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

const longestQuote = 40

var ordinals = []games.MessageID{
	"format.place_1", "format.place_2", "format.place_3", "format.place_4",
	"format.place_5", "format.place_6", "format.place_7", "format.place_8",
	"format.place_9", "format.place_10", "format.place_11", "format.place_12",
	"format.place_13", "format.place_14", "format.place_15", "format.place_16",
}

func (o *output) value(value games.Value, style locales.Style) {
	switch value := value.(type) {
	case games.Phrase:
		o.phrase(value, style)
	case games.Literal:
		o.text(string(value), style)
	case games.Int:
		o.text(o.Locale.Number(int(value)), style)
	case games.Seat:
		if int(value) > len(o.Seats) {
			o.phrase(games.Say("game.seat", games.Args{"Number": games.Int(value)}), style)
		} else {
			o.span(o.Seats[value-1])
		}
	case games.Icon:
		o.span(chat.Icon(value))
	case Span:
		o.span(value.Span)
	case games.List:
		o.list(value, style)
	case games.Quoted:
		o.phrase(games.Say("format.quoted", games.Args{"Text": games.Literal(Clip(string(value), longestQuote))}), style)
	case games.Percent:
		o.phrase(games.Say("format.percent", games.Args{"Number": percent(float64(value))}), style)
	case games.Period:
		o.list(period(time.Duration(value)), style)
	case games.Ordinal:
		if int(value) > len(ordinals) {
			o.value(games.Int(value), style)
		} else {
			o.phrase(games.Say(ordinals[value-1], nil), style)
		}
	}
}

func (o *output) phrase(phrase games.Phrase, style locales.Style) {
	if phrase.ID == "" {
		return
	}
	segments, ok := o.Locale.Fixed(string(phrase.ID))
	if !ok {
		count, _ := phrase.Args["Count"].(games.Int)
		segments = o.Locale.Message(string(phrase.ID), int(count), slices.Collect(maps.Keys(phrase.Args)))
	}
	for _, segment := range segments {
		if segment.Arg == "" {
			o.text(segment.Text, max(style, segment.Style))
		} else {
			o.value(phrase.Args[segment.Arg], max(style, segment.Style))
		}
	}
}

func (o *output) list(list games.List, style locales.Style) {
	for i, item := range list.Items {
		join := list.Join.Between
		if i == len(list.Items)-1 {
			join = list.Join.Last
		}
		if i > 0 && join != "" {
			o.phrase(games.Say(join, nil), style)
		}
		o.value(item, style)
	}
}

// percent keeps 0 and 100 for what is certain.
func percent(probability float64) games.Int {
	const rounding = 1e-9
	rounded := games.Int(math.Round(100 * probability))
	if rounding < probability && probability < 1-rounding {
		return max(1, min(99, rounded))
	}
	return rounded
}

// period leaves out empty units, as in "3m" or "1h30m".
func period(d time.Duration) games.List {
	var units games.List
	hours, minutes, seconds := games.Int(d/time.Hour), games.Int(d/time.Minute%60), games.Int(d/time.Second%60)
	if hours > 0 {
		units.Items = append(units.Items, games.Say("format.hours", games.Args{"Count": hours}))
	}
	if minutes > 0 {
		units.Items = append(units.Items, games.Say("format.minutes", games.Args{"Count": minutes}))
	}
	if seconds > 0 || units.Items == nil {
		units.Items = append(units.Items, games.Say("format.seconds", games.Args{"Count": seconds}))
	}
	return units
}
