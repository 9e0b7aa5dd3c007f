package render

import (
	"handplay/bot/chat"
	"handplay/games"
)

// ModeratorNote says what keeps a moderator from gaining by something that they have done.
type ModeratorNote games.MessageID

// The notes.
const (
	RemovalLapses  ModeratorNote = "moderation.removal_lapses"
	BanCostsTitles ModeratorNote = "moderation.ban_costs_titles"
)

// WithNote adds a note in small print to the end of a card.
func (r Renderer) WithNote(card chat.Card, note ModeratorNote) chat.Card {
	card.Sections = append(card.Sections, chat.Section{Size: chat.Small, Lines: []chat.Line{r.Line(games.MessageID(note), nil)}})
	return card
}
