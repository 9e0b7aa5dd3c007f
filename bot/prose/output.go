package prose

import (
	"strings"

	"handplay/bot/chat"
	"handplay/bot/locales"
)

// output gathers one line, and makes one run of each stretch in one style.
type output struct {
	Writer
	flat bool // all becomes one text
	runs chat.Line

	// The stretch in hand. Most are short, and an array keeps their pieces off the heap.
	style  locales.Style
	pieces [12]string
	count  int
}

func (o *output) text(text string, style locales.Style) {
	if style != o.style && !o.flat {
		o.flush()
		o.style = style
	}
	if o.count == len(o.pieces) {
		o.pieces[0], o.count = o.take(), 1
	}
	o.pieces[o.count] = text
	o.count++
}

func (o *output) run(run chat.Span) {
	if o.flat {
		o.text(chat.TextOf(run), locales.Plain)
		return
	}
	o.flush()
	if o.runs == nil {
		o.runs = make(chat.Line, 0, 4)
	}
	o.runs = append(o.runs, run)
}

func (o *output) take() string {
	pieces := o.pieces[:o.count]
	o.count = 0
	return strings.Join(pieces, "")
}

func (o *output) flush() {
	switch text := o.take(); {
	case text == "":
	case o.style == locales.Strong:
		o.runs = append(o.runs, chat.Strong(text))
	case o.style == locales.Code:
		o.runs = append(o.runs, typed(text))
	default:
		o.runs = append(o.runs, chat.Plain(text))
	}
}
