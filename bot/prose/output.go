package prose

import (
	"strings"

	"handplay/bot/chat"
	"handplay/bot/locales"
)

// output builds one line, and merges neighbouring text of the same style into one span.
type output struct {
	Writer
	flat  bool // all becomes one text
	spans chat.Line

	// The span being built. Most are short, and an array keeps their pieces off the heap.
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

func (o *output) span(span chat.Span) {
	if o.flat {
		o.text(chat.TextOf(span), locales.Plain)
		return
	}
	o.flush()
	if o.spans == nil {
		o.spans = make(chat.Line, 0, 4)
	}
	o.spans = append(o.spans, span)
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
		o.spans = append(o.spans, chat.Strong(text))
	case o.style == locales.Code:
		o.spans = append(o.spans, codeSpan(text))
	default:
		o.spans = append(o.spans, chat.Plain(text))
	}
}
