// Package kit holds what every card is made of: lines, names, buttons and simple layouts.
package kit

import (
	"strconv"
	"time"

	"handplay/bot/chat"
	"handplay/bot/say/prose"
	"handplay/games"
	"handplay/store"
)

type (
	args    = games.Args
	phrase  = games.Phrase
	number  = games.Int
	literal = games.Literal
	line    = chat.Line
)

// Voice makes cards in one language.
type Voice struct {
	Writer prose.Writer
	Locale chat.Locale
}

// In returns the voice of a locale, or of English if there is no such locale. It costs next to nothing.
func In(locale chat.Locale) Voice { return Voice{prose.In(locale), locale} }

// Line words a message for a card.
func (v Voice) Line(id games.MessageID, with args) line { return v.Writer.Line(games.Say(id, with)) }

// Lines words each phrase as a line.
func (v Voice) Lines(phrases ...phrase) []line { return v.Writer.Lines(phrases) }

// Text words a message for a place that takes no markup.
func (v Voice) Text(id games.MessageID, with args) string { return v.Writer.Text(games.Say(id, with)) }

// Facts makes a title or a footer.
func (v Voice) Facts(facts ...games.Value) string { return v.Writer.Join(games.Facts.Of(facts...)) }

// Answer is a card of one message.
func (v Voice) Answer(id games.MessageID, with args) chat.Card {
	return v.Paragraph([]line{v.Line(id, with)})
}

// Section is a paragraph of one message.
func (v Voice) Section(id games.MessageID, with args) chat.Section {
	return chat.Section{Lines: []line{v.Line(id, with)}}
}

// Heading is a line that stands out.
func (v Voice) Heading(words games.Value) line { return v.Line("format.heading", args{"Text": words}) }

// Linked ends a line with a link to the board, once there is one.
func (v Voice) Linked(words line, venue *store.Venue) line {
	if venue.Board.Message == "" || venue.Boardless {
		return words
	}
	board := chat.Message{Channel: chat.ChannelID(venue.Board.Channel), ID: chat.MessageID(venue.Board.Message)}
	return append(words, chat.Plain(" "), chat.Link{Label: v.Text("match.link", nil), Server: chat.ServerID(venue.Server.ID), Message: board, Thread: chat.MessageID(venue.Thread)})
}

// ID spells the id that stands at the foot of a board.
func ID(id store.ID) string { return strconv.FormatUint(uint64(id), 10) }

// IDFact names a match by its id.
func IDFact(id store.ID) phrase { return games.Say("match.id", args{"ID": literal(ID(id))}) }

// Date is a day as a value.
func Date(at store.Time) games.Value { return prose.Run{Run: chat.Date(at.Time())} }

// Deadline is a time soon to come as a value.
func Deadline(at time.Time) games.Value { return prose.Run{Run: chat.Deadline(at)} }

// Channel is a channel as a value.
func Channel(id store.ChannelID) games.Value { return prose.Run{Run: chat.ChannelName(id)} }

// ListOf makes a list of what each item shows as.
func ListOf[Item any](join games.Join, items []Item, show func(Item) games.Value) games.List {
	list := games.List{Join: join, Items: make([]games.Value, len(items))}
	for i, item := range items {
		list.Items[i] = show(item)
	}
	return list
}
