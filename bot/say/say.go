// Package say makes every card that the bot shows, from records and views, in the
// reader's language. It reads no store, and holds no wording: that is in say/locales.
package say

import (
	"strconv"
	"strings"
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
type Voice struct{ writer prose.Writer }

// In returns the voice of a locale, or of English if there is no such locale. It costs next to nothing.
func In(locale chat.Locale) Voice { return Voice{prose.In(locale)} }

func (v Voice) line(id games.MessageID, with args) line { return v.writer.Line(games.Say(id, with)) }

func (v Voice) lines(phrases ...phrase) []line { return v.writer.Lines(phrases) }

func (v Voice) text(id games.MessageID, with args) string { return v.writer.Text(games.Say(id, with)) }

// facts makes a title or a footer.
func (v Voice) facts(facts ...games.Value) string { return v.writer.Join(games.Facts.Of(facts...)) }

// answer is a card of one message.
func (v Voice) answer(id games.MessageID, with args) chat.Card {
	return paragraph([]line{v.line(id, with)})
}

// section is a paragraph of one message.
func (v Voice) section(id games.MessageID, with args) chat.Section {
	return chat.Section{Lines: []line{v.line(id, with)}}
}

func (v Voice) heading(words games.Value) line { return v.line("format.heading", args{"Text": words}) }

// linked ends a line with a link to the board, once there is one.
func (v Voice) linked(words line, venue *store.Venue) line {
	if venue.Board.Message == "" || venue.Boardless {
		return words
	}
	board := chat.Message{Channel: chat.ChannelID(venue.Board.Channel), ID: chat.MessageID(venue.Board.Message)}
	return append(words, chat.Plain(" "), chat.Link{Label: v.text("match.link", nil), Server: chat.ServerID(venue.Server.ID), Message: board})
}

// ID spells the id that stands at the foot of a board.
func ID(id store.ID) string { return strconv.FormatUint(uint64(id), 10) }

func idFact(id store.ID) phrase { return games.Say("match.id", args{"ID": literal(ID(id))}) }

func date(at store.Time) games.Value { return prose.Run{Run: chat.Date(at.Time())} }

func deadline(at time.Time) games.Value { return prose.Run{Run: chat.Deadline(at)} }

func channel(id store.ChannelID) games.Value { return prose.Run{Run: chat.ChannelName(id)} }

// listOf makes a list of what each item shows as.
func listOf[Item any](join games.Join, items []Item, show func(Item) games.Value) games.List {
	list := games.List{Join: join, Items: make([]games.Value, len(items))}
	for i, item := range items {
		list.Items[i] = show(item)
	}
	return list
}

// Reason gives a short answer as plain text, for a place that shows nothing else.
func Reason(card chat.Card) string {
	var reason strings.Builder
	for _, run := range card.Sections[0].Lines[0] {
		reason.WriteString(prose.Plain(run))
	}
	return reason.String()
}
