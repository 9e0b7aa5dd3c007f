package render

import (
	"strconv"
	"strings"
	"time"

	"handplay/bot/chat"
	"handplay/bot/prose"
	"handplay/games"
	"handplay/store"
)

// Renderer makes cards in one language.
type Renderer struct {
	Writer prose.Writer
	Locale chat.Locale
}

// In returns a renderer for a locale, or for English if there is no such locale. It is cheap to call.
func In(locale chat.Locale) Renderer { return Renderer{prose.In(locale), locale} }

// Line words a message for a card.
func (r Renderer) Line(id games.MessageID, with games.Args) chat.Line {
	return r.Writer.Line(games.Say(id, with))
}

// Lines words each phrase as a line.
func (r Renderer) Lines(phrases ...games.Phrase) []chat.Line { return r.Writer.Lines(phrases) }

// Text words a message for a place that takes no markup.
func (r Renderer) Text(id games.MessageID, with games.Args) string {
	return r.Writer.Text(games.Say(id, with))
}

// Facts makes a title or a footer.
func (r Renderer) Facts(facts ...games.Value) string { return r.Writer.Join(games.Facts.Of(facts...)) }

// Answer is a card of one message.
func (r Renderer) Answer(id games.MessageID, with games.Args) chat.Card {
	return r.Paragraph([]chat.Line{r.Line(id, with)})
}

// Section is a paragraph of one message.
func (r Renderer) Section(id games.MessageID, with games.Args) chat.Section {
	return chat.Section{Lines: []chat.Line{r.Line(id, with)}}
}

// Heading is a line that stands out.
func (r Renderer) Heading(words games.Value) chat.Line {
	return r.Line("format.heading", games.Args{"Text": words})
}

// Linked ends a line with a link to the board, once there is one.
func (r Renderer) Linked(words chat.Line, contest *store.Contest) chat.Line {
	if contest.Board.Message == "" || contest.Boardless {
		return words
	}
	board := chat.Message{Channel: chat.ChannelID(contest.Board.Channel), ID: chat.MessageID(contest.Board.Message)}
	return append(words, chat.Plain(" "), chat.Link{Label: r.Text("match.link", nil), Server: chat.ServerID(contest.Server.ID), Message: board, Thread: chat.MessageID(contest.Thread)})
}

// ID spells the id that stands at the foot of a board.
func ID(id store.ID) string { return strconv.FormatUint(uint64(id), 10) }

// matchID names a match by the id that an admin's commands take.
func matchID(id store.ID) games.Phrase {
	return games.Say("match.id", games.Args{"ID": games.Literal(ID(id))})
}

// eventID is matchID for an event.
func eventID(id store.ID) games.Phrase {
	return games.Say("event.id", games.Args{"ID": games.Literal(ID(id))})
}

// Date is a day as a value.
func Date(at store.Time) games.Value { return prose.Span{Span: chat.Date(at.Time())} }

// Deadline is a time soon to come as a value.
func Deadline(at time.Time) games.Value { return prose.Span{Span: chat.Deadline(at)} }

// Channel is a channel as a value.
func Channel(id store.ChannelID) games.Value { return prose.Span{Span: chat.ChannelName(id)} }

// ListOf makes a list of what each item shows as.
func ListOf[Item any](join games.Join, items []Item, show func(Item) games.Value) games.List {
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
		reason.WriteString(chat.TextOf(run))
	}
	return reason.String()
}
